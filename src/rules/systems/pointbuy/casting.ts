// A spell is paid for in vitality, and cast with a Spellcraft roll unless it was made ready.
import { step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, printAddends, unlessZero, type Addend } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { meets, Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import type { Check } from '../../d20/character/checks';
import { metamagicOf } from '../../d20/magic/metamagic';
import { levelOf, spellOf, type Spell } from '../../d20/magic/spells';
import { diceFor } from './budget';
import { schoolOf, SCHOOLS, type Build } from './build';
import { cureNamed } from './cures';
import { METAMAGIC, SPELL, SPELL_WORDS, type Preparation } from './preparing';
import type { Vitality } from './vitality';

export interface Magic {
  readonly build: Build;
  readonly spells: readonly Spell[];
  readonly vitality: Vitality;
  readonly preparation: Preparation;
  readonly spellcraft: () => Pick<Check, 'sum' | 'forbidden'>;
  /** Whether someone takes a cure in vitality and wounds. */
  readonly hasWounds: (name: string) => boolean;
}

export function castVerb(magic: Magic): Verb {
  const { specialist, opposed } = magic.build.written;
  return {
    pattern: `cast ${SPELL} [level <spellLevel:n> [<kind:school>]] [school <kind:school>] [[at] caster level <effect:n>] [cl <effect:n>] [caster level <over:signed>] [dice <extra:signed>] ${METAMAGIC} [<bonus>] [on|vs|at|against <who...>]`,
    words: { school: SCHOOLS, ...SPELL_WORDS },
    plan(args): Plan {
      const spell = spellOf(args, magic.spells);
      const school = args.text('kind') ?? schoolOf(spell.entry?.get('school'));
      const standing =
        school === undefined
          ? undefined
          : school === specialist
            ? 'specialist'
            : opposed.includes(school)
              ? 'opposed'
              : undefined;
      return castPlan(magic, spell.name, levelOf(spell, magic.spells), standing, args);
    },
  };
}

export function leastCasterLevel(spellLevel: number): number {
  return Math.max(1, diceFor(spellLevel));
}

function castPlan(
  magic: Magic,
  spell: string,
  own: number,
  standing: 'specialist' | 'opposed' | undefined,
  args: Args,
): Plan {
  const { build, vitality, preparation } = magic;
  const { name, body, rules } = build;
  const feats = metamagicOf(args);
  const raised = feats.reduce((sum, { levels }) => sum + levels, 0);
  const level = own + raised;
  const least = leastCasterLevel(level);
  const effect = args.number('effect') ?? least + (args.number('over') ?? 0);
  if (effect < least)
    throw new Refusal(`A level ${level} spell is cast at caster level ${least} or more.`);

  const reading = rules.options['levels of effect'];
  if (args.has('extra') && reading !== 'dice')
    throw new Refusal('More dice come with a higher "caster level", which is what is paid for.');
  const base = reading === 'metamagic' ? own : level;
  const over = {
    'caster levels': effect - least,
    metamagic: raised,
    dice: Math.max(0, args.number('extra') ?? 0),
  }[reading];
  const price: Addend[] = [
    { amount: Math.max(1, base), label: 'for the level' },
    ...unlessZero(over, 'for effect', ''),
    ...unlessZero(standing === 'opposed' ? base : 0, 'for an opposed school', ''),
    ...unlessZero(standing === 'specialist' ? -1 : 0, 'for a specialist', ''),
  ];
  const cost = Math.max(1, bonusOf(price));
  const working = price
    .map((part) => `${bonusOf([part])} ${part.label ?? ''}`)
    .join(' + ')
    .replaceAll('+ -', '- ');

  const isInnate =
    findName(
      spell,
      build.lists['innate spell'].map((each) => each.name),
    ) !== undefined;
  const ready = preparation.ready(spell, level);
  const check = ready ? undefined : magic.spellcraft();
  const unlearned = feats.find(({ feat }) => !body.has(feat));
  const reasons = [
    vitality.helpless,
    !isInnate &&
      Math.max(1, level) > build.spellLevel &&
      `${name} has not bought level ${Math.max(1, level)} spells.`,
    effect > build.level &&
      `${name}'s caster level is ${build.level}, so ${effect} is out of reach.`,
    unlearned && `${name} does not have ${unlearned.feat}.`,
    check?.forbidden,
    cost > vitality.vigour &&
      `This costs ${cost}, and ${name} has ${vitality.vigour} VP, so ${cost - vitality.vigour} would come out of wounds.`,
  ];
  const target = check && 10 + level;
  return {
    title: `Cast ${spell} at caster level ${effect}${target === undefined ? '' : `, Spellcraft vs ${target}`}`,
    topic: { kind: 'cast', name: spell },
    sum: check
      ? [...check.sum, ...preparation.penalty(), ...addendsOf(args.dice('bonus'), 'A circumstance')]
      : [],
    target,
    forbidden: reasons.find((reason) => typeof reason === 'string'),
    notes: [
      `It costs ${cost} VP (${working}), which only rest gives back. ${name} has ${vitality.vigour}.`,
      ...(ready
        ? [
            `It is ${preparation.isSpontaneous ? "one of the day's slots" : 'prepared'}, so there is no roll.`,
          ]
        : []),
    ],
    settle({ total }): Outcome {
      const verdict = meets(total, target) ?? 'success';
      const pays = verdict === 'success' || rules.options['failed casts cost'];
      return {
        verdict,
        effects: [...(ready ? [ready] : []), ...(pays ? vitality.suffer(cost, 0, 'drain') : [])],
        follows:
          verdict === 'success'
            ? args.list('who').flatMap((patient) => healing(magic, spell, effect, patient))
            : [],
      };
    },
  };
}

function healing({ hasWounds }: Magic, spell: string, level: number, patient: string): FollowUp[] {
  const cure = cureNamed(spell);
  if (!cure) return [];
  if (hasWounds(patient))
    return [stepFor(patient, step('receive', cure.name, 'caster level', level))];
  const dice = cure.allVitality ? `4d8+${Math.min(35, level)}` : printAddends(cure.sum(level));
  return [stepFor(patient, step('regain', dice))];
}
