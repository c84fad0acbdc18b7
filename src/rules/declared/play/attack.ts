// An attack in a declared system, and the damage that follows it.
import { keyOf } from '../../../record/names';
import {
  againstProtections,
  partsRolled,
  protectionNotes,
  strike,
  tagsIn,
  withDamageTypes,
} from '../../common/damage';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, type Addend } from '../../contract/addend';
import { findName, squash } from '../../contract/fields';
import {
  Refusal,
  together,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Roll,
  type Verb,
} from '../../contract/plan';
import { blastOf, diceOfBlast, stepsOf } from '../../d20/powers/outcomes';
import { ridersOf } from '../../d20/powers/riders';
import { reaching, saveAgainst } from '../../d20/powers/stages';
import { amountOfPart, scopeOfUse, useOf, type Use } from '../../d20/powers/use';
import { happeningTo } from '../../contract/crossing';
import { WEAPON } from '../../language/damage-types';
import type { AttackEntry } from '../../language/declaration';
import { describeDefinition } from '../../language/describe';
import { partsOfAction } from '../../language/roles';
import { amountOf, Scope, type Bearer } from '../../language/scope';
import { bonusesTo } from '../../language/stacking';
import { CRITICAL, EXTRA_ATTACKS } from '../words';
import type { Arm } from './arms';
import { rolling, type Judgement, type Rolling } from './roll';
import type { Roller } from './roller';
import { situationWords, WITH, withDiceChanged } from './situations';

export interface Attacker extends Roller {
  readonly attack: AttackEntry;
  readonly arms: readonly Arm[];
  readonly routines: readonly (readonly string[])[];
}

/** A weapon as it is used in one attack. */
interface Blow extends Arm {
  readonly isSpell?: boolean;
  /** What follows a hit, in place of its rider. */
  follows?(target: Bearer): Consequence;
}

const MOST_BLOWS = 20;

export function scopeOfArm(bearer: Bearer, { name, tags }: Arm, isThrown = false): Scope {
  const reach = isThrown || tags.includes('ranged') ? 'ranged' : 'melee';
  return new Scope(bearer, { facts: [reach], weapon: [name, reach, ...tags].map(squash) });
}

/** Throws a `Refusal`. */
export function weaponIn(
  { figures }: Attacker,
  { damage, formula }: Arm,
  scope: Scope,
): readonly Addend[] {
  return formula === undefined ? damage : (figures.terms([{ formula }], scope) ?? []);
}

function enhancement({ plus }: Arm): Addend[] {
  return plus ? [{ amount: plus, label: 'magic', reason: "The weapon's enhancement" }] : [];
}

export function attackRoll(
  attacker: Attacker,
  arm: Arm,
  scope: Scope,
  more: { args?: Args; usualTarget?: (scope: Scope) => number | undefined } = {},
): Rolling {
  const rolled = rolling(attacker, attacker.attack, {
    ...more,
    scope,
    locals: { weapon: weaponIn(attacker, arm, scope) },
    total: arm.total,
  });
  return { ...rolled, plan: { ...rolled.plan, sum: [...rolled.plan.sum, ...enhancement(arm)] } };
}

/** What has no type of its own is of the weapon's. Throws a `Refusal`. */
export function damageOf(
  attacker: Attacker,
  arm: Arm,
  outer: Scope,
  typed: readonly Addend[] = [],
): Addend[] {
  const [{ attack, bearer }, { figures, scope }] = [attacker, attacker.figures.within(outer)];
  const weapon = withDamageTypes(weaponIn(attacker, arm, scope), bearer);
  const isWhole = arm.total !== undefined;
  if (isWhole && weapon.length === 0) return [];
  const own = isWhole ? weapon : (figures.terms(attack.damage, scope, { weapon }) ?? []);
  const all = [
    ...figures.withBonuses([...own, ...enhancement(arm)], scope, ['damage'], isWhole),
    ...typed,
  ];
  return all.map((each) => {
    const damageType = weapon.includes(each)
      ? each.damageType
      : (each.damageType ??
        withDamageTypes([each], bearer)[0]?.damageType ??
        weapon[0]?.damageType);
    return { ...each, damageType };
  });
}

function attackPlan(
  attacker: Attacker,
  arm: Blow,
  args: Args,
  rest: readonly FollowUp[] = [],
): Plan {
  const { name, game, bearer } = attacker;
  const foe = args.list('who')[0];
  const target = foe === undefined ? undefined : game.actor(foe);
  const facing = (): Scope => {
    const scope = scopeOfArm(bearer, arm, args.has('thrown'));
    if (target?.bearer) scope.against(target.bearer);
    return scope;
  };
  const usualTarget = (scope: Scope): number | undefined =>
    target && bonusOf(target.defence({ scope: scope.rival }).sum);
  const { plan, judge, situations } = attackRoll(attacker, arm, facing(), { args, usualTarget });
  const strikes = facing()
    .applying('tag')
    .flatMap(({ rule }) => (rule.on === 'blows' ? rule.tag : []));
  const tags = [
    ...new Set([
      ...(arm.isSpell ? [] : [WEAPON]),
      ...arm.tags.filter((tag) => tag !== WEAPON),
      ...strikes,
    ]),
  ];
  const added = addendsOf(args.dice('added'));

  const riders = (scope: Scope): Consequence => {
    const victim = target?.bearer;
    if (!victim) return {};
    const own =
      arm.follows?.(victim) ??
      (arm.rider &&
        reaching(
          useOf(bearer, { definition: arm.rider, dc: attacker.figures.get('save dc') }),
          victim,
        ));
    return together(own, arm.isSpell ? undefined : ridersOf(scope, scope.rival));
  };
  const damagePlan = (
    { scope: after }: Judgement,
    typed: readonly Addend[],
    isCalled = false,
  ): Plan => {
    const critical = isCalled || after.is(CRITICAL);
    const { facts = [], values } = after.occasion;
    const scope = facing().with(
      {
        facts: [...facts, ...(critical ? [CRITICAL] : [])],
        values: { margin: 0, ...definedIn(values) },
        skill: ['damage'],
      },
      situations,
    );
    const { sum, notes } = withDiceChanged(
      damageOf(attacker, arm, scope, [...added, ...typed]),
      scope,
    );
    const kinds = [...tags, ...tagsIn(sum).filter((tag) => tag !== WEAPON && !tags.includes(tag))];
    return {
      title: `${critical ? 'Critical damage' : 'Damage'}: ${arm.name}`,
      topic: { kind: 'damage', name: arm.name, tags: kinds, rolls: ['damage'] },
      sum,
      notes,
      ...againstProtections(target?.bearer, sum, kinds),
      settle: (roll) =>
        together(
          roll.total > 0
            ? strike(game, foe, {
                parts: partsRolled(sum, roll),
                tags: kinds,
                source: name,
                critical,
              })
            : undefined,
          riders(after),
        ),
    };
  };
  const landing = (roll: Roll): Consequence => {
    const judged = judge(roll);
    if (judged.passes === false) return {};
    const damage = damagePlan(judged, []);
    if (isRolled(damage.sum)) return { follows: [step('damage')] };
    const total = bonusOf(damage.sum);
    return together(
      { text: foe === undefined && total > 0 ? `${total} damage` : undefined },
      damage.settle({ total }),
    );
  };
  return {
    ...plan,
    title: plan.title.replace(/^Attack(?: vs (\d+))?/, (_, total?: string) =>
      [
        arm.name === 'attack' ? 'Attack' : arm.name,
        (foe ?? total) && 'vs',
        foe && total ? `${foe},` : foe,
        total,
      ]
        .filter(Boolean)
        .join(' '),
    ),
    topic: plan.topic && {
      ...plan.topic,
      name: arm.name,
      deeds: rest.length > 0 ? ['full attack'] : [],
    },
    notes: [
      ...(plan.notes ?? []),
      ...(arm.rider ? [`On a hit: ${describeDefinition(arm.rider)}.`] : []),
    ],
    reasons: () =>
      protectionNotes(target?.bearer, damagePlan(judge({ total: plan.target ?? 0 }), []).sum, tags),
    settle(roll): Outcome {
      const outcome = plan.settle(roll);
      return {
        ...outcome,
        ...together({ ...outcome, follows: [] }, landing(roll), {
          follows: [...(outcome.follows ?? []), ...rest],
        }),
      };
    },
    steps: (result) => [
      {
        pattern: '[critical|crit] damage [<bonus>]',
        plan: (asked) => ({
          ...damagePlan(judge(result), addendsOf(asked.dice('bonus')), asked.has('critical')),
          forbidden: result.verdict === 'miss' ? 'The blow did not land.' : undefined,
        }),
      },
    ],
  };
}

function definedIn(
  values: Readonly<Record<string, number | undefined>> = {},
): Record<string, number | undefined> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** The line for a later blow, with all that the first says but what is paid for. */
function furtherBlow(
  { name, bearer }: Attacker,
  words: readonly (string | undefined)[],
  args: Args,
  foe: string | undefined,
): FollowUp {
  const free = args
    .list('situation')
    .filter(
      (each) =>
        !bearer.rules.book
          .find(each, ['situations'])
          ?.rules.some(
            (rule) => rule.kind === 'uses' || (rule.kind === 'action' && rule.part === 'spends'),
          ),
    );
  const said = [
    args.has('thrown') && 'thrown',
    args.typed('bonus'),
    args.has('added') && `damage ${args.typed('added') ?? ''}`,
    free.length > 0 && `with ${free.join(', ')}`,
  ];
  return {
    ...step('attack', ...words, ...said, args.typed('dc'), foe && 'vs', foe),
    actor: name,
    target: foe,
  };
}

function weaponPlan(attacker: Attacker, args: Args): Plan {
  const { name, arms, routines, bearer } = attacker;
  const [asked, foe] = [args.text('weapon'), args.text('who')];
  const armNamed = (word: string | undefined): Arm | undefined =>
    arms.find((each) => each.name === word);
  const isFull = args.has('full') || args.has('multiattack');
  const written = isFull
    ? routines.find((each) => asked === undefined || each.includes(asked))
    : undefined;
  const arm = armNamed(asked) ??
    written?.map(armNamed).find(Boolean) ??
    arms[0] ?? { name: 'attack', damage: [], tags: [] };
  const extra =
    isFull && !written
      ? Math.max(0, bonusOf(bonusesTo(scopeOfArm(bearer, arm), [EXTRA_ATTACKS])))
      : 0;
  const later =
    written?.toSpliced(written.indexOf(arm.name), 1) ??
    Array.from({ length: Math.min(MOST_BLOWS, extra) }, () => arm.name);
  const rest = later.map((each) =>
    armNamed(each) || each === 'attack'
      ? furtherBlow(attacker, [each === 'attack' ? undefined : each], args, foe)
      : stepFor(name, step('use', each, foe && 'vs', foe)),
  );
  const plan = attackPlan(attacker, arm, args, rest);
  if (
    asked !== undefined ||
    arms.length < 2 ||
    (arms.length === 2 && findName(attacker.attack.unarmed ?? '', [arms[1]?.name ?? '']))
  )
    return plan;
  return {
    ...plan,
    settle: (roll) => ({
      ...plan.settle(roll),
      text: [plan.settle(roll).text, `with ${arm.name}`].filter(Boolean).join('; '),
    }),
  };
}

/** A power that has `to hit`. With `times`, its further rays follow as steps. */
export function powerAttack(attacker: Attacker, use: Use, args: Args): Plan {
  const { holding } = use;
  const scope = scopeOfUse(use);
  const parts = partsOfAction(holding.definition, 'to hit');
  const bonus = parts.find(({ word }) => word === undefined);
  const hasSave = saveAgainst(use, scope) !== undefined;
  const isSpell = holding.definition.section === 'spells';
  const arm: Blow = {
    name: holding.definition.name,
    total: bonus ? amountOf({ rule: bonus, holding, owner: scope }) : 0,
    damage: hasSave ? [] : addendsOf(diceOfBlast(blastOf(use, scope))),
    tags: [
      ...(isSpell ? ['spell', 'magic'] : []),
      ...(parts.some(({ word }) => word === 'melee') ? [] : ['ranged']),
    ],
    isSpell,
    follows: (target) =>
      hasSave ? reaching(use, target) : happeningTo(target.name, { follows: stepsOf(use, target) }),
  };
  const [targets, times = 1] = [args.list('who'), amountOfPart(scope, holding, 'times')];
  const isLater = args.has('later');
  if (targets.length > (isLater ? 1 : times))
    throw new Refusal(`${arm.name} reaches ${times} at most.`);
  const rest = Array.from({ length: isLater ? 0 : Math.min(MOST_BLOWS, times) - 1 }, (_, at) =>
    furtherBlow(
      attacker,
      ['again', 'with', arm.name, holding.amount?.toString()],
      args,
      targets[(at + 1) % targets.length],
    ),
  );
  return attackPlan(attacker, arm, args, rest);
}

const TERMS = `[thrown] [<bonus>] [damage <added:bonus>] ${WITH} [<dc>] [vs|versus|against <who>]`;

/** `useNamed` finds a power of theirs, for the later rays of one that is paid for already. */
export function attackVerbs(
  attacker: Attacker,
  useNamed: (name: string, amount?: number) => Use | undefined,
): Verb[] {
  const words = {
    weapon: attacker.arms.map(({ name }) => name),
    situation: situationWords(attacker.bearer.rules.book),
  };
  const plan = (args: Args): Plan => weaponPlan(attacker, args);
  const useIn = (args: Args): Use | undefined =>
    useNamed(keyOf(args.text('source') ?? ''), args.number('amount'));
  return [
    { pattern: `[full] attack [[with] <weapon>] ${TERMS}`, words, plan },
    { pattern: `multiattack [[with] <weapon>] ${TERMS}`, words, when: () => true, plan },
    { pattern: `<weapon> ${TERMS}`, words, when: () => true, plan },
    {
      pattern: `attack again with <source:text> [<amount:n>] ${TERMS}`,
      words,
      when: (args) => useIn(args) !== undefined,
      plan(args): Plan {
        const use = useIn(args);
        if (!use) throw new Refusal(`${attacker.name} does not have that.`);
        return powerAttack(attacker, use, {
          ...args,
          has: (slot) => slot === 'later' || args.has(slot),
        });
      },
    },
  ];
}
