// Taking a hit. A hero may pay for one armour check and one shield check, and their dice add up.
import { count, counted } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { receive } from '../../common/damage';
import { harmOf, hitPlan, TAKE } from '../../common/health';
import { step } from '../../contract/action';
import type { Addend } from '../../contract/addend';
import type { Hit } from '../../contract/crossing';
import {
  Refusal,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Reaction,
  type Result,
  type Verb,
} from '../../contract/plan';
import { refuseOtherValues } from './abilities';
import { unlearned, unlessHelpless } from './effort';
import type { Hero } from './hero';
import { chooseRung, diceAt, LOWEST, powerOf, rungPlan, type Rung } from './ladder';
import type { Skill } from './skills';

interface Piece {
  readonly skill: Skill;
  readonly rung: Rung;
  /** When the request names one. */
  readonly dv?: number;
  /** The request, with this piece's circumstances as its own. */
  readonly args?: Args;
}

const piece = (slot: string): string =>
  `<${slot}:armour> [[reduction|damage] <${slot}-steps:signed>] [unfitted|not-fitted] [<${slot}-bonus:bonus>] [<${slot}-dv:dc>]`;

function pieceOf(hero: Hero, args: Args, slot: string): Piece {
  const skill = hero.skill(args.text(slot));
  const awkward = args.has('unfitted') && skill.kind === 'armour' ? powerOf(skill).unfitted : 0;
  const dv = args.number(`${slot}-dv`);
  return {
    skill,
    dv,
    args: { ...args, dice: (name) => args.dice(`${slot}-${name}`) },
    rung: chooseRung(skill, { dice: args.number(`${slot}-steps`), awkward }, dv),
  };
}

function checkOf(hero: Hero, { skill, rung, dv, args }: Piece): Plan {
  const check = rungPlan(hero, skill, rung, dv, args);
  const ruling = "One armour and one shield may meet each hit: Rollbook's own ruling.";
  return { ...check, notes: [...(check.notes ?? []), ruling] };
}

function damageOf(args: Args): Addend[] {
  const sum = harmOf(args);
  refuseOtherValues(sum, '-');
  return sum;
}

function guards(hero: Hero): Skill[] {
  return hero.learned().filter(({ kind }) => kind === 'armour' || kind === 'shield');
}

const wound = (amount: number): Consequence => ({ effects: [count('hp', -amount)] });

/** A hero who has armour gets a line of their own for the hit, and on it the choice to block. */
export function hitOn(hero: Hero, hit: Hit): Consequence {
  return receive(hero.bearer, hero.tally, hit, ({ lethal, nonlethal }) => {
    const amount = lethal + nonlethal;
    if (amount === 0) return {};
    return guards(hero).length > 0 ? { follows: [step('take', amount, 'damage')] } : wound(amount);
  });
}

/** Damage on the hero's own line, which their protections lessen before any armour is chosen. */
function takePlan(hero: Hero, sum: readonly Addend[]): Plan {
  const hit = (each: Hit): Consequence =>
    receive(hero.bearer, hero.tally, each, ({ lethal, nonlethal }) => wound(lethal + nonlethal));
  return hitPlan({ bearer: hero.bearer, hit }, sum);
}

export function armourVerbs(hero: Hero): Verb[] {
  const words = { armour: hero.rules.words('armour', 'shield') };
  return [
    {
      pattern: `${TAKE} with ${piece('first')} [and ${piece('second')}]`,
      words,
      plan(args): Plan {
        const first = pieceOf(hero, args, 'first');
        const second = args.has('second') ? pieceOf(hero, args, 'second') : undefined;
        if (second?.skill.kind === first.skill.kind)
          throw new Refusal('A hit is met with one armour and one shield at most.');
        const plan = guarded(hero, damageOf(args), first, second);
        return { ...plan, forbidden: plan.forbidden ?? (second && unlearned(hero, second.skill)) };
      },
    },
    {
      pattern: TAKE,
      plan: (args) => ({
        ...takePlan(hero, damageOf(args)),
        steps: (taken) => [
          {
            pattern: `block with ${piece('first')}`,
            words,
            plan: (own) => block(hero, pieceOf(hero, own, 'first'), taken),
          },
        ],
      }),
    },
    {
      pattern: `block with ${piece('first')}`,
      words,
      plan(args) {
        throw new Refusal(
          `A block is indented under a "take … damage" line. To do both at once, write "take 9 damage with ${args.text('first') ?? ''}".`,
        );
      },
    },
  ];
}

/** Armour declared with the hit: its checks come first, and the damage is what they leave. */
function guarded(
  hero: Hero,
  damage: readonly Addend[],
  worn: Piece,
  next?: Piece,
  isSecond = false,
): Plan {
  const { skill, rung } = worn;
  // The first piece may have used up the stamina, and the hit must land all the same.
  const check = isSecond ? unlessHelpless(checkOf(hero, worn)) : checkOf(hero, worn);
  const { damageType } = damage[0] ?? {};
  const absorbed = diceAt(powerOf(skill), rung, keyOf(skill.name)).map((each) => ({
    ...negated(each),
    damageType,
  }));
  const follows = [next ? step('block', 'with', next.skill.name) : step('damage')];
  return {
    ...check,
    settle: (roll) => ({ ...check.settle(roll), follows }),
    steps({ verdict }): Verb[] {
      const left = verdict === 'success' ? [...damage, ...absorbed] : damage;
      const last: Plan = { ...takePlan(hero, left), topic: undefined };
      return [
        ...(next
          ? [
              {
                pattern: 'block with <piece>',
                words: { piece: [next.skill.name] },
                plan: () => guarded(hero, left, next, undefined, true),
              },
            ]
          : []),
        { pattern: 'damage', plan: () => last },
      ];
    },
  };
}

function negated({ amount, ...rest }: Addend): Addend {
  return {
    ...rest,
    amount:
      typeof amount === 'number' ? -amount : { kind: 'sum', terms: [{ sign: -1, value: amount }] },
  };
}

/** Armour chosen once the damage is known gives back what it would have stopped. */
function block(hero: Hero, worn: Piece, taken: Result): Plan {
  const { skill, rung } = worn;
  const check = checkOf(hero, worn);
  const used = guards(hero).find(
    ({ name, kind }) =>
      kind === skill.kind && taken.later.some(({ phrase }) => isBlockWith(phrase, name)),
  );
  const stopped = taken.later
    .flatMap(({ record }) => record.effects)
    .reduce(
      (sum, effect) => sum + (effect.kind === 'count' && effect.name === 'hp' ? effect.by : 0),
      0,
    );
  // What protections took off the hit was never lost.
  const lost = -taken.effects.reduce(
    (sum, effect) => sum + (effect.kind === 'count' && effect.name === 'hp' ? effect.by : 0),
    0,
  );
  const absorb: Plan = {
    title: `What ${skill.name} stops`,
    sum: diceAt(powerOf(skill), rung),
    settle: ({ total }) => ({
      effects: counted('hp', Math.max(0, Math.min(total, lost - stopped))),
    }),
  };
  return {
    ...check,
    forbidden: used
      ? `${used.name} has already met this hit.`
      : stopped >= lost
        ? 'Nothing is left of this hit.'
        : check.forbidden,
    settle(roll): Outcome {
      const outcome = check.settle(roll);
      return {
        ...outcome,
        follows: outcome.verdict === 'success' ? [step(skill.name, 'absorbs')] : [],
      };
    },
    steps: () => [
      { pattern: '<piece> absorbs', words: { piece: [skill.name] }, plan: () => absorb },
    ],
  };
}

function isBlockWith(phrase: string, name: string): boolean {
  return keyOf(phrase).startsWith(keyOf(`block with ${name}`));
}

export function blocks(hero: Hero, result: Result): Reaction[] {
  if (result.plan.topic?.kind !== 'harm' || !result.plan.steps) return [];
  return guards(hero).map((skill) => ({
    step: `block with ${skill.name}`,
    pattern: 'block with <piece>',
    words: { piece: [skill.name] },
    plan: () => ({
      ...block(hero, { skill, rung: LOWEST }, result),
      title: `Block with ${skill.name}`,
    }),
  }));
}
