// A request as a value, for the steps that follow a line and for the controls of a sheet.

export interface Action {
  /** The word that it begins with, such as `take`. */
  readonly verb: string;
  readonly args: readonly (string | number)[];
}

/** A step to add under a line. With no actor it belongs to the line. */
export interface FollowUp extends Action {
  readonly actor?: string;
  /** One of its arguments. If they fall before the step is reached, it waits for another target. */
  readonly target?: string;
}

/** Arguments that are absent are left out. */
export function step(
  verb: string,
  ...args: readonly (string | number | false | undefined)[]
): FollowUp {
  return {
    verb,
    args: args.filter(
      (arg): arg is string | number => arg !== undefined && arg !== false && arg !== '',
    ),
  };
}

export function stepFor(actor: string, action: Action): FollowUp {
  return { actor, ...action };
}

/** A GM's own words, put to someone else or asked again. */
export function asTyped(phrase: string): FollowUp {
  const space = phrase.indexOf(' ');
  return space < 0 ? step(phrase) : step(phrase.slice(0, space), phrase.slice(space + 1));
}

export function printAction({ verb, args }: Action): string {
  return args.length === 0 ? verb : `${verb} ${args.join(' ')}`;
}
