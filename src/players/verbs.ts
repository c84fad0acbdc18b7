// The requests that change only what the players see. Their records have no effects.
import { unknownName } from '../play/mismatch';
import { namesIn } from '../play/several';
import { nearest } from '../record/names';
import { listed } from '../record/prose';
import { Refusal, type Plan, type Verb } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';

export type Cue =
  | { readonly kind: 'reveal' | 'conceal'; readonly names: string[]; readonly alias?: string }
  | { readonly kind: 'scene'; readonly title: string };

const CUE = /^(?:(reveal|conceal)\s+(.+?)(?:\s+as\s+(.+))?|scene(?:\s+(.+))?)$/i;

/** Read from the request each time, so that mending an alias by hand mends the recap. */
export function readCue(phrase: string, game: GameState): Cue | undefined {
  const [whole, verb, who = '', alias, title = ''] = CUE.exec(phrase) ?? [];
  if (whole === undefined) return undefined;
  if (verb === undefined) return { kind: 'scene', title };
  const list = game.find(who) === undefined ? who.replace(/,?\s+and\s+/gi, ', ') : who;
  const names = namesIn(list, game).map((name) => game.find(name) ?? name);
  return { kind: verb.toLowerCase() === 'reveal' ? 'reveal' : 'conceal', names, alias };
}

export function playersVerbs(game: GameState): Verb[] {
  const plan: Verb['plan'] = (args) => planOf(readCue(args.rewritten({}), game), game);
  return [
    { pattern: 'reveal <who...> [as <alias:rest>]', plan },
    { pattern: 'conceal <who...>', plan },
    // The slot for a name takes no run such as `Goblin 1-3`.
    {
      pattern: 'reveal|conceal <several:rest>',
      when: (args) => /\d ?- ?\d/.test(args.text('several') ?? ''),
      plan,
    },
    { pattern: 'scene [<title:rest>]', plan },
  ];
}

function planOf(cue: Cue | undefined, game: GameState): Plan {
  const plan = (title: string, note: string): Plan => ({
    title,
    notes: [note],
    sum: [],
    settle: () => ({}),
  });
  if (!cue) throw new Refusal('Name someone, as in "reveal Ogre".');
  if (cue.kind === 'scene')
    return plan('Begin a scene', "Its title heads it in the players' recap.");
  const stranger = cue.names.find((name) => game.find(name) === undefined);
  if (stranger !== undefined)
    throw new Refusal(unknownName(stranger, nearest(stranger, game.names())).message);
  const who = listed(cue.names, 'and');
  if (cue.kind === 'conceal')
    return plan(`Conceal ${who}`, 'The players see no more of them until an attack or a "reveal".');
  return plan(
    `Reveal ${who}${cue.alias === undefined ? '' : ` as ${cue.alias}`}`,
    'The players see what they do and how hurt they look, and never their numbers.',
  );
}
