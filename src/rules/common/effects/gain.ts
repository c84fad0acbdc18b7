// Beginning an effect: how long it lasts, what it spends, and what comes with it.
import {
  atTable,
  LONGEST_TIME,
  printDuration,
  seconds,
  type Duration,
  type TimeUnit,
} from '../../../record/duration';
import { begin, count } from '../../../record/effect';
import { bonusOf, isRolled, type Addend } from '../../contract/addend';
import { didYouMean, squash } from '../../contract/fields';
import { Refusal, together, type Args, type Outcome, type Plan } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { describeDefinition, describeProtection } from '../../language/describe';
import { termsOfFormula } from '../../language/formula';
import { immunityTo, namedProtection } from '../../language/protections';
import type { Definition, TriggerEvent } from '../../language/rule';
import { Scope } from '../../language/scope';
import { INITIATIVE } from '../initiative';
import { ARTICLE, type EffectHolder } from './active-effects';
import { triggersOf } from './triggers';
import { poolOf } from './uses';

/** Several effects begun or ended on one line. */
export function allOf(plans: readonly Plan[]): Plan {
  if (plans.some(({ sum }) => sum.length > 0))
    throw new Refusal('One of these lasts a rolled time. Give it a line of its own.');
  return {
    title: plans.map(({ title }) => title).join('; '),
    sum: [],
    notes: plans.flatMap(({ notes }) => notes ?? []),
    forbidden: plans.find(({ forbidden }) => forbidden)?.forbidden,
    slip: plans.find(({ forbidden }) => forbidden)?.slip,
    settle: (roll) => together(...plans.map((plan) => plan.settle(roll))),
  };
}

/** A plan for each length of time that some dice can give. */
export function forRolledTime(
  what: string,
  sum: readonly Addend[],
  typed: TimeUnit,
  { roundUnit }: GameView,
  lasting: (time: Duration) => Plan,
): Plan {
  const unit = atTable(typed, roundUnit);
  const at = (total: number): Plan =>
    lasting({ amount: Math.min(LONGEST_TIME, Math.max(1, total)), unit });
  if (!isRolled(sum)) return at(bonusOf(sum));
  return {
    ...at(1),
    title: `Gain ${what}, for this many ${unit}s`,
    sum,
    settle: (roll) => at(roll.total).settle(roll),
  };
}

/** Its own `lasts`, worked out with it in force. Nothing where that needs a level which is not given. */
function usualTime(
  holder: EffectHolder,
  definition: Definition,
  casterLevel: number | undefined,
): Addend[] | undefined {
  const { lasts } = definition;
  if (!lasts || (lasts.perLevel && !casterLevel)) return undefined;
  const bearer = holder.with?.(definition) ?? holder.bearer;
  const values = new Scope(bearer).valuesFor({ definition, casterLevel });
  return termsOfFormula(
    lasts.perLevel ? `(${lasts.amount}) * ${casterLevel ?? 1}` : lasts.amount,
    values,
  );
}

/** `time` is what the line gives. */
export function gainPlan(
  holder: EffectHolder,
  typed: string,
  args: Args,
  time = args.duration('duration'),
): Plan {
  const { activeEffects, game } = holder;
  const { names } = activeEffects;
  const [definition, bare] = [names.definition(typed), typed.replace(ARTICLE, '')];
  const name =
    names.known(typed)?.name ??
    activeEffects.find(typed)?.name ??
    (names.gearOf(bare) ? bare : typed);
  const casterLevel = args.number('casterLevel');
  if (squash(name) === INITIATIVE) throw new Refusal('Initiative is rolled: leave out "gain".');
  if (!casterLevel && definition?.rules.some(({ reads }) => reads?.includes('caster level')))
    throw new Refusal(`${name} depends on its caster. Add "caster level 5" or the like.`);
  const immunity = args.has('anyway') ? undefined : immunityTo(new Scope(holder.bearer), name);
  if (immunity) {
    const reasons = (): string[] => [
      `${holder.name}: ${namedProtection(immunity)}. End the line in "anyway" to overrule it.`,
    ];
    return {
      title: `Gain ${name}`,
      sum: [],
      reasons,
      settle: () => ({ text: describeProtection(immunity) }),
    };
  }
  const lasting = (duration: Duration | undefined): Plan =>
    beginning(holder, name, definition, casterLevel, duration);
  const usual = time || !definition ? undefined : usualTime(holder, definition, casterLevel);
  return usual && definition?.lasts
    ? forRolledTime(name, usual, definition.lasts.unit, game, lasting)
    : lasting(time);
}

function beginning(
  holder: EffectHolder,
  name: string,
  definition: Definition | undefined,
  casterLevel: number | undefined,
  duration: Duration | undefined,
): Plan {
  const { names } = holder.activeEffects;
  const fix = names.slip(name);
  const pool = definition && poolOf(holder, definition);
  const triggers = (event: TriggerEvent): ReturnType<typeof triggersOf> =>
    definition ? triggersOf(holder, { definition, casterLevel }, event) : [];
  const about = definition
    ? describeDefinition(definition)
    : names.gearOf(name)
      ? ''
      : `No rule gives "${name}" a meaning, so it changes no number.`;
  const detail = casterLevel === undefined ? undefined : `caster level ${casterLevel}`;
  return {
    title: `Gain ${name}${duration ? ` for ${printDuration(duration)}` : ''}`,
    sum: [],
    notes: [about, pool && `${pool.left} of ${pool.max} uses are left today.`].flatMap(
      (note) => note || [],
    ),
    slip: fix === undefined ? undefined : { typed: name, meant: fix },
    forbidden: fix
      ? `"${name}" would do nothing as it is spelt.${didYouMean(fix)}`
      : pool?.left === 0
        ? `${holder.name} has no use of ${name} left today.`
        : undefined,
    settle(): Outcome {
      const worse = triggers('again').at(-1)?.rule.what;
      const until = duration ? holder.game.clock + seconds(duration) : Infinity;
      const held = holder.activeEffects.find(name);
      // What is made worse for a while is still there afterwards.
      const outlasts =
        worse !== undefined && held !== undefined && (held.until ?? Infinity) > until;
      return {
        text: worse && `worsens to ${worse}`,
        effects: [
          ...(outlasts ? [] : [begin(name, { detail, duration })]),
          ...(worse === undefined ? [] : [begin(worse, { duration })]),
          ...(pool ? [count(pool.value, -1)] : []),
          ...(holder.onGain?.(name) ?? []),
        ],
        follows: triggers('start').flatMap(({ steps }) => steps),
      };
    },
  };
}
