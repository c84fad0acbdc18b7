// Delaying and readying, which move someone's place in the order.
import { begin, ownedBy, type Effect } from '../record/effect';
import { sameName } from '../record/names';
import { prohibitionOf } from '../rules/common/effects/deeds';
import { INITIATIVE } from '../rules/common/initiative';
import { Refusal, together, type Args, type Plan, type Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import { Scope } from '../rules/language/scope';
import type { GameState } from '../state/game-state';
import { advance } from './clock';
import { DELAYING, orderOf, type Place } from './turns';
import { marksOf, READIED } from './waiting';

const PLACE = '[until|till|to|on|at] [count] [<n>] [after <after:who>] [before <before:who>]';

const counting = (count: number): Effect =>
  begin(INITIATIVE, { detail: String(Number(count.toFixed(4))) });

/** The counts that put someone at this index among the others. A tie has no room, so it is parted. */
function placing(others: readonly Place[], at: number, isAfter: boolean): Effect[] {
  const [above = Infinity, below = -Infinity] = [others[at - 1]?.count, others[at]?.count];
  if (above - below > 1) return [counting(isAfter ? above - 1 : below + 1)];
  if (above > below) return [counting((above + below) / 2)];
  const lower = others.find(({ count }) => count < above)?.count ?? -Infinity;
  const gap = Math.min(1, above - lower) / 4;
  const tied = others.slice(at).filter(({ count }) => count === above);
  return [
    counting(above - gap),
    ...tied.flatMap(({ name }) => ownedBy(name, [counting(above - 2 * gap)])),
  ];
}

function movePlan(game: GameState, name: string, args: Args): Plan {
  const order = orderOf(game);
  const others = order.filter((place) => place.name !== name);
  const indexIn = (all: readonly Place[], who = ''): number =>
    all.findIndex((place) => sameName(place.name, who));
  const [count, after, turn] = [args.number('n'), args.text('after'), game.turn];
  const isOwnTurn = sameName(turn ?? '', name);
  const anchor = after ?? args.text('before') ?? (count === undefined ? turn : undefined);
  if (count === undefined && anchor === undefined)
    throw new Refusal('When? Write it as in "act after Ogre", "act before Ogre" or "act on 12".');
  if (sameName(anchor ?? '', name))
    return { title: 'Act now', sum: [], settle: () => ({ effects: marksOf(game, name) }) };
  if (anchor !== undefined && indexIn(others, anchor) < 0)
    throw new Refusal(`${anchor} has no place in the fight. Play "${anchor}: initiative" first.`);

  const at =
    anchor === undefined
      ? others.filter((place) => place.count > (count ?? 0)).length
      : indexIn(others, anchor) + Number(after !== undefined);
  const [was, now] = [indexIn(order, name), indexIn(isOwnTurn ? order : others, turn)];
  const next = isOwnTurn ? others.slice(was, at).find(({ isOut }) => !isOut) : undefined;
  // Their turn has begun already, and goes on when the order comes to them.
  const resumes = next !== undefined || (!isOwnTurn && now >= 0 && was <= now && at > now);
  const duration = { amount: 1, unit: game.roundUnit };
  const effects = [
    ...(anchor === undefined ? [counting(count ?? 0)] : placing(others, at, after !== undefined)),
    ...(resumes ? [begin(DELAYING, { duration })] : marksOf(game, name)),
  ];
  const when = anchor === undefined ? `on ${count}` : `${after ? 'after' : 'before'} ${anchor}`;
  return {
    title: `Act ${when}`,
    sum: [],
    notes: ['The new place holds for the rest of the battle.'],
    forbidden:
      args.has('act') && marksOf(game, name).length === 0
        ? `${name} has not delayed or readied.`
        : isOwnTurn && at < was
          ? `That is earlier in the order than ${name} is now.`
          : undefined,
    settle: () =>
      together(
        { text: anchor === undefined ? undefined : `acts ${when}`, effects },
        next && advance(game, orderOf(game), next, true),
      ),
  };
}

function waitPlan(game: GameState, name: string, mark: string): Plan {
  const effects = [begin(mark, { duration: { amount: 1, unit: game.roundUnit } })];
  return {
    title: mark === DELAYING ? 'Delay' : 'Ready an action',
    sum: [],
    notes: [`When the moment comes, "${name}: act" moves them ahead of whoever's turn it is.`],
    settle: () => ({ effects }),
  };
}

export function delayVerbs(game: GameState, { name, bearer }: Actor): Verb[] {
  const verb = (pattern: string, plan: (args: Args) => Plan): Verb => ({
    pattern,
    plan(args): Plan {
      const own = plan(args);
      const forbidden = orderOf(game).some((place) => place.name === name)
        ? bearer && prohibitionOf(new Scope(bearer), ['act'])
        : `${name} has no place in the fight. Play "${name}: initiative" first.`;
      return { ...own, forbidden: forbidden ?? own.forbidden };
    },
  });
  return [
    verb(`delay ${PLACE}`, (args) =>
      ['n', 'after', 'before'].some((slot) => args.has(slot))
        ? movePlan(game, name, args)
        : waitPlan(game, name, DELAYING),
    ),
    verb('ready [<what:rest>]', () => waitPlan(game, name, READIED)),
    verb(`act [now] ${PLACE}`, (args) => movePlan(game, name, args)),
  ];
}
