// Embers: roll 2d6 and a trait against a number. Harm puts out embers, and a spark rekindles them.
import { pool } from '../../../src/dice/expression';
import { count, counted } from '../../../src/record/effect';
import { capitalised, signed } from '../../../src/record/prose';
import { againstDamage, FOR_HALF } from '../../../src/rules/common/area-damage';
import { strike } from '../../../src/rules/common/damage';
import {
  ActiveEffects,
  EffectNames,
  type EffectHolder,
} from '../../../src/rules/common/effects/active-effects';
import { effectSections } from '../../../src/rules/common/effects/sheet';
import { effectVerbs } from '../../../src/rules/common/effects/verbs';
import { step } from '../../../src/rules/contract/action';
import { control } from '../../../src/rules/contract/sheet';
import { RuleSet } from '../../../src/rules/language/rule-set';
import { HEALTH_BUTTONS, regainVerb, restVerb, takeVerb } from '../../../src/rules/common/health';
import { initiativeVerb } from '../../../src/rules/common/initiative';
import { damageIn, type Hit } from '../../../src/rules/contract/crossing';
import { meets, versus, type Consequence, type Verb } from '../../../src/rules/contract/plan';
import { addendsOf, bonusOf, partsOf, type Addend } from '../../../src/rules/contract/addend';
import type { Actor, RuleSystem } from '../../../src/rules/contract/system';

const TRAITS = ['grit', 'wits'];
const EMBERS = 6;

export const embers: RuleSystem = {
  name: 'embers',
  title: 'Embers',
  about: 'Two dice and a trait, until the fire goes out',
  starter: { lines: ['grit: <2>', 'wits: <1>'], check: 'grit vs 9', attack: 'attack' },
  family: 'embers',
  fields: [...TRAITS, 'items'],
  definitions: [],
  options: [],
  glossary: { grit: 'Strength and nerve', wits: 'Quickness and cunning' },
  buildCounters: [],
  rules({ book }) {
    const names = new EffectNames(book);
    return {
      compile(name, block) {
        const traits = Object.fromEntries(
          TRAITS.map((each) => [each, block.get(each).number(0) ?? 0]),
        );
        const items = names.readItems(block);
        return {
          lasts: () => 'ever',
          derive(changes) {
            const activeEffects = new ActiveEffects(names, changes, items);
            const rules = new RuleSet(book, activeEffects.holdings());
            return {
              act: (context) =>
                actor(
                  {
                    ...context,
                    name,
                    activeEffects,
                    bearer: { name, rules, value: context.value },
                  },
                  traits,
                ),
            };
          },
        };
      },
    };
  },
};

function actor(holder: EffectHolder, traits: Record<string, number>): Actor {
  const { name, tally, game, activeEffects } = holder;
  const [left, sparks] = [EMBERS - tally.missing('embers'), tally.count('sparks')];

  const sumOf = (trait: string): Addend[] => [
    { amount: pool(2, 6), reason: 'The dice' },
    { amount: traits[trait] ?? 0, label: trait, reason: `${name}'s ${trait}` },
  ];
  const hit = ({ parts }: Hit): Consequence => ({
    effects: counted('embers', -Math.min(left, Math.ceil(damageIn(parts) / 3))),
  });
  const rekindled = counted('embers', EMBERS - left);

  const check: Verb = {
    pattern: `<trait> [<bonus>] [<dc>] ${FOR_HALF}`,
    words: { trait: TRAITS },
    plan(args) {
      const [trait = '', target] = [args.text('trait'), args.number('dc')];
      return againstDamage(
        {
          title: capitalised(trait) + versus(target),
          sum: [...sumOf(trait), ...addendsOf(args.dice('bonus'))],
          target,
          settle: ({ total }) => ({ verdict: meets(total, target) }),
        },
        args,
        { hit },
      );
    },
  };
  const attack: Verb = {
    pattern: 'attack vs <who>',
    plan(args) {
      const foe = args.text('who') ?? '';
      const target = bonusOf(game.actor(foe).defence({}).sum);
      return {
        title: `Attack ${foe}`,
        sum: sumOf('grit'),
        target,
        settle: ({ total }) =>
          total < target
            ? { verdict: 'miss' }
            : {
                verdict: 'hit',
                ...strike(game, foe, { parts: [{ amount: 1 + total - target }], tags: [] }),
              },
      };
    },
  };
  const rekindle: Verb = {
    pattern: 'rekindle',
    plan: () => ({
      title: 'Rekindle',
      sum: [],
      forbidden: sparks > 0 ? undefined : `${name} has no spark to spend.`,
      settle: () => ({ effects: [count('sparks', -1), ...rekindled] }),
    }),
  };
  const award: Verb = {
    pattern: 'award <n>',
    plan: (args) => ({
      title: 'Award sparks',
      sum: [],
      settle: () => ({ effects: counted('sparks', args.number('n') ?? 0) }),
    }),
  };

  return {
    name,
    verbs: () => [
      check,
      attack,
      rekindle,
      award,
      takeVerb({ hit }),
      regainVerb(() => ({ effects: [count('embers', 1)] })),
      restVerb(({ nights }) => ({ effects: nights > 0 ? rekindled : [] })),
      initiativeVerb(() => sumOf('wits')),
      ...effectVerbs(holder),
    ],
    defence: () => ({ sum: [{ amount: 7 + bonusOf(sumOf('wits')), reason: '7 and wits' }] }),
    hit,
    inDice: (trait) => (TRAITS.includes(trait) ? traits[trait] : undefined),
    values: () => ({ ...traits, embers: left, sparks }),
    adjustable: () => ['sparks'],
    fallen: () => (left > 0 ? undefined : 'down'),
    conditions: () => [...(left > 0 ? [] : ['ashen']), ...activeEffects.conditions()],
    summary: () => 'A keeper of the fire',
    sections: () => [
      {
        title: 'Traits',
        layout: 'tiles',
        rows: TRAITS.map((trait) => ({
          label: capitalised(trait),
          value: signed(bonusOf(sumOf(trait))),
          parts: partsOf(sumOf(trait)),
          control: control('check', step(trait)),
        })),
      },
      {
        title: 'Fire',
        layout: 'list',
        rows: [
          {
            label: 'Embers',
            value: `${left} of ${EMBERS}`,
            gauge: { left, max: EMBERS, style: 'pips' },
            buttons: HEALTH_BUTTONS,
          },
          { label: 'Sparks', value: String(sparks) },
        ],
      },
      ...effectSections(holder),
    ],
  };
}
