// Beginning an effect: how long it lasts, what it spends, and what comes with it.
import {
  atTable,
  LONGEST_TIME,
  printDuration,
  seconds,
  type Duration,
  type TimeUnit,
} from '../../../record/duration';
import { begin, end } from '../../../record/effect';
import { keyOf, sameName } from '../../../record/names';
import { bonusOf, isRolled, type Addend } from '../../contract/addend';
import { didYouMean, squash } from '../../contract/fields';
import { Refusal, together, type Args, type Outcome, type Plan } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { asInForce } from '../../language/as-cast';
import { describeDefinition, describeProtection } from '../../language/describe';
import { isSameThing, type Holding } from '../../language/holding';
import { A_BATTLE, termsOfLasting } from '../../language/lasting';
import { immunityTo, namedProtection } from '../../language/protections';
import { acts, isOptionFor, isSustained, lastingRulesRead } from '../../language/roles';
import { THE_BATTLE, type Definition, type TriggerEvent } from '../../language/rule';
import { Scope } from '../../language/scope';
import { wearUndone } from '../../language/wearing-out';
import { INITIATIVE } from '../initiative';
import { ARTICLE, printCasting, type EffectHolder } from './active-effects';
import { obstacleToUsing } from './needs';
import { triggersOf } from './triggers';
import { costOf } from './uses';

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

/** Its own `lasts`, worked out with it in force. A stance is kept up until it is lost. */
function usualTime(holder: EffectHolder, holding: Holding): Addend[] | undefined {
  const { lasts } = holding.definition;
  if (!lasts || isOptionFor(holding.definition, 'stance')) return undefined;
  if (lasts.perLevel && !holding.casterLevel) return undefined;
  return termsOfLasting(
    lasts,
    new Scope(holder.with?.(holding) ?? holder.bearer).valuesFor(holding),
  );
}

/** A spell that depends on its caster, where no line says who that is, has the least who can cast it. */
function leastCaster(definition: Definition | undefined): number | undefined {
  const levels = Object.values(definition?.spell?.levels ?? {});
  return definition?.origin && levels.length > 0 && lastingRulesRead(definition, 'caster level')
    ? Math.max(1, 2 * Math.min(...levels) - 1)
    : undefined;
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
  const [named, bare] = [names.holding(typed), typed.replace(ARTICLE, '')];
  const casting = {
    casterLevel: args.number('casterLevel') ?? leastCaster(named?.definition),
    dc: args.number('saveDc'),
  };
  const [holding, definition] = [named && { ...named, ...casting }, named?.definition];
  const name =
    names.known(typed)?.name ??
    activeEffects.find(typed)?.name ??
    (names.gearOf(bare) ? bare : typed);
  if (squash(name) === INITIATIVE) throw new Refusal('Initiative is rolled: leave out "gain".');
  if (!casting.casterLevel && definition && lastingRulesRead(definition, 'caster level'))
    throw new Refusal(`${name} depends on its caster. Add "caster level 5" or the like.`);
  const immunity =
    args.has('anyway') || (definition && isSustained(definition))
      ? undefined
      : immunityTo(new Scope(holder.bearer), definition?.name ?? name);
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
  const isForBattle = args.has('battle') || (!time && definition?.lasts?.isBattle === true);
  const detail =
    isForBattle && game.inBattle
      ? THE_BATTLE
      : (printCasting(casting, args.text('source')) ?? holder.replacing?.(name));
  const lasting = (duration: Duration | undefined): Plan =>
    beginning(holder, name, holding, detail, duration, args.has('anyway'));
  if (isForBattle)
    return lasting(game.inBattle ? undefined : { amount: A_BATTLE.amount, unit: A_BATTLE.unit });
  // A caster level that is only supposed must not cut it short.
  const isSupposed = !args.has('casterLevel') && casting.casterLevel && definition?.lasts?.perLevel;
  const usual = time || !holding || isSupposed ? undefined : usualTime(holder, holding);
  return usual && definition?.lasts
    ? forRolledTime(name, usual, definition.lasts.unit, game, lasting)
    : lasting(time);
}

/** A name that would be carried about and do nothing, though it was surely meant for the rules. */
function whyIdle(
  { activeEffects: { names }, bearer }: EffectHolder,
  name: string,
): string | undefined {
  if (names.known(name) || names.gearOf(name)) return undefined;
  const bare = keyOf(name.replace(ARTICLE, ''));
  // `a wound` and `Swim` are the sheet's. `a spear` is a thing, though a skill may share its name.
  const asValue = ARTICLE.test(name) ? [`${bare}s`] : /^\p{Lu}/u.test(name) ? [bare] : [];
  const value = asValue.find((each) => bearer.value(each) !== undefined);
  if (/^re-?roll$/.test(bare)) return `"${name}" would change nothing. Give its pool and a number.`;
  const cause =
    value === undefined
      ? names.whyNoProtection(name)
      : `A number on the sheet changes with "adjust ${value} +1".`;
  return cause && `"${name}" would change nothing. ${cause}`;
}

function beginning(
  holder: EffectHolder,
  name: string,
  holding: Holding | undefined,
  detail: string | undefined,
  duration: Duration | undefined,
  anyway: boolean,
): Plan {
  const { names, held: all } = holder.activeEffects;
  const fix = names.slip(name);
  const definition = holding?.definition;
  // Whoever gives someone an effect or an item has paid for it already.
  const isOwn = holding && definition?.section !== 'items' && !acts(holding.definition);
  const cost = isOwn ? costOf(holder, holding) : undefined;
  const replaced = all.filter((each) => {
    const other = holding && definition?.section !== 'items' && names.holding(each.name);
    // A feat has one setting at a time, and a spell may be cast for each choice.
    const isRival =
      other &&
      (definition?.section === 'feats'
        ? other.definition === definition
        : isSameThing(other, holding));
    return isRival && !sameName(each.name, name);
  });
  const triggers = (event: TriggerEvent): ReturnType<typeof triggersOf> =>
    holding ? triggersOf(holder, holding, event) : [];
  const about = holding
    ? describeDefinition(asInForce(holding))
    : names.gearOf(name)
      ? ''
      : `No rule gives "${name}" a meaning, so it changes no number.`;
  return {
    title: `Gain ${name}${duration ? ` for ${printDuration(duration)}` : ''}`,
    sum: [],
    notes: [...(about ? [about] : []), ...(cost?.notes ?? [])],
    slip: fix === undefined ? undefined : { typed: name, meant: fix },
    forbidden: fix
      ? `"${name}" would do nothing as it is spelt.${didYouMean(fix)}`
      : (whyIdle(holder, name) ??
        cost?.forbidden ??
        (cost?.effects.length && holder.activeEffects.find(name)
          ? `${holder.name} has ${name} already.`
          : undefined) ??
        (isOwn ? obstacleToUsing(holder, holding) : undefined)),
    settle(): Outcome {
      const worse = triggers('again').at(-1)?.rule.what;
      const until = duration ? holder.game.clock + seconds(duration) : Infinity;
      const held = holder.activeEffects.find(name);
      // A short blindness is no cure for a long one.
      const keeps =
        worse !== undefined ||
        (definition?.section === 'conditions' && held?.detail !== THE_BATTLE && !anyway);
      const outlasts = keeps && held !== undefined && (held.until ?? Infinity) > until;
      return {
        text: worse ? `worsens to ${worse}` : outlasts ? 'lasts longer already' : undefined,
        effects: [
          ...replaced.map((each) => end(each.name)),
          ...(outlasts ? [] : [begin(name, { detail, duration })]),
          ...(worse === undefined ? [] : [begin(worse, { duration })]),
          ...(cost?.effects ?? []),
          ...wearUndone(holding, holder.tally),
          ...(holder.onGain?.(name) ?? []),
        ],
        follows: triggers('start').flatMap(({ steps }) => steps),
      };
    },
  };
}
