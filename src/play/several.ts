// The ways to name several at once: `party`, `Ann and Bo`, `Goblins 1-3`, `Goblin 1, 2 and 4`.
import { keyOf } from '../record/names';
import { singulars } from '../record/prose';
import type { GameView } from '../rules/contract/system';

const MOST_COPIES = 100;

const PARTY = /^(?:the )?party$/;
const RUN = /^(.*?) ?(\d+)(?:(?: ?- ?| to )(\d+))?$/;

/** The items of a list. A name that holds a comma or an "and" stays whole. */
export function itemsOf(who: string, game: GameView): string[] {
  const apart = (text: string, joint: RegExp): string[] =>
    joint.test(text) && game.find(text) === undefined ? text.split(joint) : [text];
  return apart(who, /\s*[,，、،]\s*/)
    .flatMap((item) => apart(item, /(?:^| )(?:and|&) /i))
    .filter(Boolean);
}

/** The names that a `who` lists, with `party` and `Goblin 1-3` spelt out. */
export function namesIn(who: string, game: GameView): string[] {
  let kind = '';
  return itemsOf(who, game).flatMap((name) => {
    if (PARTY.test(keyOf(name))) return game.party();
    const [, base, first = '', last = first] = RUN.exec(keyOf(name)) ?? [];
    // A number alone is another copy of the creature before it.
    kind = base === '' ? kind : (base ?? '');
    if (kind === '' || game.find(name) !== undefined) return name;
    const length = Number(last) - Number(first) + 1;
    const one = [kind, ...singulars(kind)].find((each) => game.find(`${each} ${first}`));
    if (one === undefined || !(length > 0 && length <= MOST_COPIES)) return name;
    return Array.from({ length }, (_, at) => `${one} ${Number(first) + at}`);
  });
}

/** Why numbered copies of someone who is known cannot be had. */
export function whyNoCopies(name: string, game: GameView): string | undefined {
  const [, base = '', first = '', last = first] = RUN.exec(keyOf(name)) ?? [];
  const kind = [base, ...singulars(base)].map((each) => game.find(each)).find(Boolean);
  if (kind === undefined || game.find(`${kind} 1`) === undefined) return undefined;
  const length = Number(last) - Number(first) + 1;
  if (length < 1) return `Put the lower number first: "${kind} ${last}-${first}".`;
  return length > MOST_COPIES
    ? `"${name}" is ${length} copies, and a run may hold ${MOST_COPIES} at most.`
    : 'The number of a copy may have four digits at most.';
}
