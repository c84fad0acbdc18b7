// Whom a GM means to bring into the fight by `3 goblins` or `Goblin 1-2`: always someone new.
import { itemsOf, namesIn } from '../../play/several';
import { fullNames } from '../../play/short-names';
import { orderOf } from '../../play/turns';
import { listed, singulars } from '../../record/prose';
import type { GameState } from '../../state/game-state';

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNT = `\\d{1,4}|an?|another|${NUMBERS.join('|')}`;
const COUNT_FIRST = new RegExp(`^(?<count>${COUNT})(?: ?[x×])? (?:more )?(?<kind>.+)$`, 'i');
const COUNT_LAST = /^(?<kind>.+?) [x×] ?(?<count>\d{1,4})$/i;

export type Newcomers = { readonly request: string } | { readonly error: string };

function counted(item: string, game: GameState): { kind: string; count: number } | undefined {
  const { kind, count } = (COUNT_FIRST.exec(item) ?? COUNT_LAST.exec(item))?.groups ?? {};
  if (kind === undefined || count === undefined || game.find(item) !== undefined) return undefined;
  const forms = [kind, ...singulars(kind)];
  const [known = kind] = [
    ...forms.flatMap((each) => game.find(each) ?? []),
    ...forms
      .map((each) => fullNames(each, game, () => []))
      .flatMap((all) => (all.length === 1 ? all : [])),
  ];
  const number = /^\d/.test(count) ? Number(count) : NUMBERS.indexOf(count.toLowerCase()) + 1 || 1;
  return { kind: known, count: number };
}

/** The request by which they roll initiative. A name that nobody has is left for it to refuse. */
export function newcomers(game: GameState, typed: string): Newcomers {
  const placed = new Set(orderOf(game).map(({ name }) => name));
  const taken = game.monstersInPlay();
  const joining: string[] = [];
  const kindOf = (name: string): string => game.character(name)?.copyOf?.name ?? name;
  const fresh = (kind: string, count: number): string => {
    const own = [...taken, ...joining.flatMap((each) => namesIn(each, game))]
      .map((each) => game.find(each) ?? each)
      .filter((each) => kindOf(each) === kind);
    // One who came in with no number counts as the first.
    const last = Math.max(0, ...own.map((each) => Number(each.slice(kind.length)) || 1));
    return count === 1 ? `${kind} ${last + 1}` : `${kind} ${last + 1}-${last + count}`;
  };

  const named: string[] = [];
  const groups = itemsOf(typed.trim().replace(/\s+/g, ' '), game).flatMap((item) => {
    const group = counted(item, game);
    if (!group) named.push(item);
    return group ?? [];
  });
  const everyone = namesIn(named.join(', '), game).map((name) => game.find(name) ?? name);
  const absent = everyone.filter((name) => !placed.has(name));
  joining.push(...(absent.length === everyone.length ? named : absent));
  // Asked for again, monsters that are all in the fight stand for as many more.
  const again =
    absent.length === 0 ? everyone.filter((name) => game.isStock(name)).map(kindOf) : [];
  for (const kind of new Set(again))
    groups.push({ kind, count: again.filter((each) => each === kind).length });

  for (const { kind, count } of groups) {
    if (count < 1) return { error: 'Bring in one at least.' };
    if (game.isStock(kind)) joining.push(fresh(kind, count));
    else if (count > 1 && game.find(kind) !== undefined)
      return { error: `There is only one ${kind}.` };
    else if (placed.has(kind)) everyone.push(kind);
    else joining.push(kind);
  }
  if (joining.length > 0) return { request: `${joining.join(', ')}: initiative` };
  if (everyone.length === 0) return { error: 'Say whom to bring in, such as "3 goblins".' };
  return {
    error: `${listed(everyone, 'and')} ${everyone.length > 1 ? 'are' : 'is'} in the fight already.`,
  };
}
