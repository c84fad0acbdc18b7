// The requests that begin and end effects.
import { unitOf } from '../../../record/duration';
import { begin, counted } from '../../../record/effect';
import { signed } from '../../../record/prose';
import { addendsOf, isRolled } from '../../contract/addend';
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { lastingRulesRead } from '../../language/roles';
import { nextTimer, spendTemporary, TEMPORARY_HP } from '../temporary-hp';
import type { EffectHolder } from './active-effects';
import { allOf, forRolledTime, gainPlan } from './gain';
import { losePlan } from './lose';

const BY_CASTER = 'caster level <casterLevel:n> [dc <saveDc:n>] [by <source:text>]';
const CASTING = `[[at] ${BY_CASTER}] [cl <casterLevel:n>] [dc <saveDc:n>]`;
const UNITS = 'rounds|round|bursts|minutes|minute|hours|hour|days|day|weeks';
const TEMPORARY = 'temporary|temp|thp [hp|hitpoints]';

export function effectVerbs(holder: EffectHolder): Verb[] {
  const { activeEffects } = holder;
  const { names } = activeEffects;
  const gain = (args: Args): Plan => gainPlan(holder, args.text('thing') ?? '', args);
  // "Bow and arrows" is one thing, so a list is only of names that mean something.
  const isList = (args: Args, test: (name: string) => unknown): boolean =>
    args.list('thing').length > 1 && args.list('thing').every(test);
  return [
    {
      pattern: `gain|lose <dice> ${TEMPORARY} [for <duration>]`,
      plan: (args) => temporaryPlan(holder, args),
    },
    {
      // Whatever the sheet shows can be lost, though it be "50 ft. of rope, silk".
      pattern: 'lose <thing:rest>',
      when: (args) => activeEffects.find(args.text('thing') ?? '') !== undefined,
      plan: (args) => losePlan(holder, args.text('thing') ?? ''),
    },
    {
      pattern: 'lose <thing:text...>',
      when: (args) => isList(args, (name) => activeEffects.find(name) ?? names.known(name)),
      plan: (args) => allOf(args.list('thing').map((name) => losePlan(holder, name))),
    },
    {
      pattern: `gain <thing:text...> ${CASTING} [[for] <duration>]`,
      when: (args) => isList(args, (name) => names.known(name) ?? names.slip(name)),
      plan: (args) => allOf(args.list('thing').map((name) => gainPlan(holder, name, args))),
    },
    {
      pattern: `gain <thing:text...> ${CASTING} for <dice> ${UNITS}`,
      when: (args) =>
        isRolled(addendsOf(args.dice('dice'))) &&
        (args.list('thing').length === 1 || isList(args, (name) => names.known(name))),
      plan: (args) => gainForDice(holder, args),
    },
    {
      // A condition has no amount, so the number of `shaken 2` is its rounds.
      pattern: 'gain <thing:text> <count:n>',
      when(args): boolean {
        const definition = names.definition(args.text('thing') ?? '');
        return (
          definition?.section === 'conditions' &&
          !lastingRulesRead(definition, 'amount') &&
          (args.number('count') ?? 0) > 0
        );
      },
      plan: (args) =>
        gainPlan(holder, args.text('thing') ?? '', args, {
          amount: args.number('count') ?? 1,
          unit: 'round',
        }),
    },
    { pattern: 'gain <thing:text> for the|this battle', when: () => true, plan: gain },
    {
      // `Power Attack 5` and `Ring of Protection +2` end in their amounts.
      pattern: `gain <thing:text> ${CASTING} [[for] <duration>]`,
      when: (args) => names.known(args.text('thing') ?? '') !== undefined,
      plan: gain,
    },
    {
      pattern: `gain <thing:text> [${BY_CASTER}] [cl <casterLevel:n>] [dc <saveDc:n>] [for <duration>]`,
      plan: gain,
    },
    {
      pattern: 'gain|lose <signed> <thing:text> [for <duration>]',
      plan: (args) => {
        const [amount, what] = [signed(args.number('signed') ?? 0), args.text('thing') ?? ''];
        const name = `${amount} ${what}`;
        if (!names.gearOf(name) && !names.known(name) && !names.slip(name))
          throw new Refusal(
            `"${name}" is not a weapon or armour. A counter changes with "adjust ${what} ${amount}".`,
          );
        return args.text('gain') === 'gain' ? gainPlan(holder, name, args) : losePlan(holder, name);
      },
    },
    { pattern: 'lose <thing:text>', plan: (args) => losePlan(holder, args.text('thing') ?? '') },
  ];
}

function gainForDice(holder: EffectHolder, args: Args): Plan {
  const things = args.list('thing');
  const unit = unitOf(args.text('rounds') ?? '') ?? 'round';
  return forRolledTime(things.join(', '), addendsOf(args.dice('dice')), unit, holder.game, (time) =>
    allOf(things.map((name) => gainPlan(holder, name, args, time))),
  );
}

function temporaryPlan({ tally }: EffectHolder, args: Args): Plan {
  const [gains, duration] = [args.text('gain') === 'gain', args.duration('duration')];
  return {
    title: 'Temporary hit points',
    sum: addendsOf(args.dice('dice')),
    notes: ['They are lost first, and no healing gives them back.'],
    settle({ total }): Outcome {
      const amount = Math.max(0, gains ? total : Math.min(total, tally.count(TEMPORARY_HP)));
      if (!gains) return { effects: spendTemporary(tally, amount) };
      const timer = duration ? [begin(nextTimer(tally), { detail: String(amount), duration })] : [];
      return { effects: [...counted(TEMPORARY_HP, amount), ...timer] };
    },
  };
}
