/** Works an answer out once for each object, and keeps it for as long as the object lives. */
export function onceEach<Thing extends object, Answer extends NonNullable<unknown>>(
  work: (thing: Thing) => Answer,
): (thing: Thing) => Answer {
  const answers = new WeakMap<Thing, Answer>();
  return (thing) => {
    let answer = answers.get(thing);
    if (answer === undefined) answers.set(thing, (answer = work(thing)));
    return answer;
  };
}

/** The same for each text. The answers last as long as the function that is returned. */
export function onceForText<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (!answers.has(text)) answers.set(text, work(text));
    return answers.get(text) as Answer;
  };
}
