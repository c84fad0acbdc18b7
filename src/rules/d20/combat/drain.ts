// Harm that is not to hit points: ability damage, ability drain and negative levels.
import { count, counted, type Effect } from '../../../record/effect';
import { harmOf, harmPlan } from '../../common/health';
import { addendsOf } from '../../contract/addend';
import type { Args, Consequence, Outcome, Plan, Verb } from '../../contract/plan';
import { describeDefinition, describeProtection } from '../../language/describe';
import { immunityTo } from '../../language/protections';
import { ABILITY_NAMES, ABILITY_WORDS, abilityOf, type Ability } from '../character/abilities';
import type { Body } from '../character/body';
import { NEGATIVE_LEVELS } from '../character/vocabulary';

export interface Loss {
  readonly ability: Ability;
  readonly kind: 'damage' | 'drain';
}

const ABILITY = ABILITY_WORDS.join('|');
const [TAKE_LOSS, REGAIN_LOSS] = [
  `take <dice> ${ABILITY} damage|drain`,
  `regain <dice> ${ABILITY} [damage|drain]`,
];

function unlessImmune(body: Body, against: readonly string[], effect: Effect): Consequence {
  const immunity = immunityTo(body.scope, ...against);
  return immunity ? { text: describeProtection(immunity) } : { effects: [effect] };
}

export function loseAbility(body: Body, { ability, kind }: Loss, amount: number): Consequence {
  const name = `${ability} ${kind}`;
  if (body.build.lacks.includes(ability))
    return { text: `has no ${ABILITY_NAMES[ability]} to lose` };
  return unlessImmune(body, [name, `ability ${kind}`], count(name, amount));
}

function lossIn(args: Args): Loss {
  return {
    ability: abilityOf(args.text('str')) ?? 'str',
    kind: args.text('damage') === 'drain' ? 'drain' : 'damage',
  };
}

function levelsPlan(body: Body, args: Args): Plan {
  const [gains, held] = [args.text('gain') !== 'lose', body.value(NEGATIVE_LEVELS) ?? 0];
  const sum = args.has('dice') ? addendsOf(args.dice('dice')) : [];
  return {
    title: 'Negative levels',
    sum,
    notes: [
      describeDefinition(
        body.catalogue.book.find('energy drained') ?? {
          name: '',
          section: 'conditions',
          rules: [],
        },
      ),
    ],
    forbidden: gains || held > 0 ? undefined : `${body.name} has no negative level.`,
    settle({ total }): Outcome {
      const amount = sum.length > 0 ? Math.max(0, total) : 1;
      if (!gains || amount === 0)
        return { effects: counted(NEGATIVE_LEVELS, -Math.min(held, amount)) };
      return unlessImmune(body, ['energy drain'], count(NEGATIVE_LEVELS, amount));
    },
  };
}

export function drainVerbs(body: Body): Verb[] {
  return [
    {
      pattern: TAKE_LOSS,
      plan: (args) => harmPlan(harmOf(args), (amount) => loseAbility(body, lossIn(args), amount)),
    },
    {
      pattern: REGAIN_LOSS,
      plan(args) {
        const { ability, kind } = lossIn(args);
        return {
          title: `Mend ${ABILITY_NAMES[ability]}`,
          sum: addendsOf(args.dice('dice')),
          settle({ total }): Outcome {
            const lost = body.damageTo(ability, kind);
            return lost > 0
              ? { effects: counted(`${ability} ${kind}`, -Math.max(0, Math.min(total, lost))) }
              : { text: `no ${ABILITY_NAMES[ability]} ${kind} to heal` };
          },
        };
      },
    },
    {
      pattern: 'gain|take|lose [a|one] [<dice>] negative level|levels',
      plan: (args) => levelsPlan(body, args),
    },
  ];
}
