// What comes again, as a poison's second save does. An effect on the victim keeps the time between.
import {
  inLargestUnit,
  seconds,
  SECONDS_IN,
  unitOf,
  type Duration,
} from '../../../record/duration';
import { begin, end } from '../../../record/effect';
import { forRolledTime } from '../../common/effects/gain';
import type { FollowUp } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import {
  unlessRefused,
  type Args,
  type Consequence,
  type Outcome,
  type Verb,
} from '../../contract/plan';
import type { GameView } from '../../contract/system';
import type { ActiveEffect } from '../../contract/tally';
import { nameOfHolding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { Bearer } from '../../language/scope';
import type { CreatureParts } from '../character/numbers';
import { reaching } from './stages';
import {
  ownedName,
  ownerIn,
  partOf,
  printTold,
  scopeOfUse,
  TOLD_AGAIN,
  toldIn,
  useNamed,
  type Told,
  type Use,
} from './use';

/** A long wait catches up with no more comings than this. */
const MOST_OVERDUE = 30;
const AFFLICTIONS = ['poison', 'disease'];
/** Each further dose has its own time: `Wyvern's Poison dose 2`. */
const DOSE = / dose \d+$/;

const isDisease = ({ holding }: Use): boolean =>
  partsOfAction(holding.definition, 'incubates').length > 0;

/** The use that a name such as `Wyvern's Poison` means, if that comes again. */
function repeatingUse(game: GameView, text: string, told: Told): Use | undefined {
  const [user, name = ''] = ownerIn(text.replace(DOSE, ''), game) ?? [];
  const use =
    user === undefined ? undefined : unlessRefused(() => useNamed(game.actor(user), name, told));
  return use && (isDisease(use) || partsOfAction(use.holding.definition, 'repeats').length > 0)
    ? use
    : undefined;
}

function toldBy({ detail = '' }: ActiveEffect): Told {
  const after = (word: string): number | undefined =>
    Number(new RegExp(`${word} (\\d+)`).exec(detail)?.[1]) || undefined;
  return {
    casterLevel: after('caster level'),
    dc: after('DC'),
    again: after('again') ?? (/\bagain\b/.test(detail) ? 1 : undefined),
    passed: after('passed'),
  };
}

/** Its steps are the victim's own, so that however many comings follow, they stand at one depth. */
function next(last: Use, target: Bearer, late: number): Consequence {
  const again = (last.told.again ?? 0) + 1;
  const use = { ...last, told: { ...last.told, again, overdue: undefined } };
  const goesOn = isDisease(use) || partOf(scopeOfUse(use, target), use.holding, 'repeats');
  const rounded = late > SECONDS_IN.hour ? late - (late % SECONDS_IN.hour) : late;
  const overdue = goesOn && late > 0 && again < MOST_OVERDUE ? inLargestUnit(rounded) : undefined;
  const due = { ...use, told: { ...use.told, overdue } };
  const { follows = [] } = reaching(due, target);
  return {
    follows: caughtUp(
      due,
      target,
      follows.map(({ verb, args }) => ({ verb, args })),
    ),
  };
}

/** The steps of one coming. Where the time until the next is past too, that one follows at once. */
export function caughtUp(
  use: Use,
  target: Bearer,
  steps: readonly FollowUp[],
): readonly FollowUp[] {
  const { overdue } = use.told;
  if (!overdue) return steps;
  return steps.flatMap((each) => {
    const { verb, args } = each;
    const [, amount, word = ''] = /^(\d+) (\w+)$/.exec(String(args.at(-1))) ?? [];
    const unit = unitOf(word);
    if (verb !== 'gain' || args[0] !== ownedName(use) || !unit) return each;
    const late = seconds(overdue) - seconds({ amount: Number(amount), unit });
    const { passed } = toldBy({ name: '', detail: args.join(' ') });
    return late < 0
      ? each
      : (next({ ...use, told: { ...use.told, passed } }, target, late).follows ?? []);
  });
}

/** The next coming, when the effect that kept its time ended `ago` seconds ago. */
export function comingAgain(
  game: GameView,
  target: Bearer,
  effect: ActiveEffect,
  ago = 0,
): Consequence {
  const use = repeatingUse(game, effect.name, toldBy(effect));
  return use ? next(use, target, ago) : {};
}

function awaiting(
  { body, activeEffects, health }: CreatureParts,
  use: Use,
  wait: Duration,
): Outcome {
  const { user, holding, told } = use;
  const left = seconds(wait) - (told.overdue ? seconds(told.overdue) : 0);
  if (health.beyondHelp) return { text: 'past harm' };
  if (left <= 0) return next(use, body, -left);
  const first = `${user.name}'s ${nameOfHolding(holding)}`;
  if (isDisease(use) && activeEffects.find(first)) return { text: 'has it already' };
  let name = first;
  for (let dose = 2; activeEffects.find(name); dose++) name = `${first} dose ${dose}`;
  const kind = isDisease(use)
    ? 'disease'
    : AFFLICTIONS.find((each) => holding.definition.countsAs?.includes(each));
  const detail =
    [kind, printTold({ ...told, overdue: undefined })].filter(Boolean).join(' ') || undefined;
  return {
    effects: [begin(name, { detail, duration: told.overdue ? inLargestUnit(left) : wait })],
  };
}

/** `lose poison` ends every dose that is still to come. */
export function cureVerb({ activeEffects }: CreatureParts): Verb {
  const comingOf = (args: Args): ActiveEffect[] =>
    activeEffects.held.filter(({ detail }) => detail?.split(' ')[0] === args.text('poison'));
  return {
    pattern: `lose [the] ${AFFLICTIONS.join('|')}`,
    when: (args) => comingOf(args).length > 0,
    plan: (args) => ({
      title: `Lose the ${args.text('poison') ?? ''}`,
      sum: [],
      settle: () => ({ effects: comingOf(args).map(({ name }) => end(name)) }),
    }),
  };
}

export function awaitingVerb(creature: CreatureParts): Verb {
  const { game } = creature;
  return {
    pattern: `gain <source:text> ${TOLD_AGAIN} for <dice> rounds|round|minutes|minute|hours|hour|days|day|weeks|week`,
    when: (args) => repeatingUse(game, args.text('source') ?? '', {}) !== undefined,
    plan(args) {
      const source = args.text('source') ?? '';
      const use = repeatingUse(game, source, toldIn(args));
      const unit = unitOf(args.text('rounds') ?? '') ?? 'round';
      return forRolledTime(source, addendsOf(args.dice('dice')), unit, game, (wait) => ({
        title: `${source} will come again`,
        sum: [],
        notes: ['It comes again when this time is up. To cure it before then, lose it.'],
        settle: () => (use ? awaiting(creature, use, wait) : {}),
      }));
    },
  };
}
