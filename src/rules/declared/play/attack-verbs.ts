// The requests that attack: with a weapon, in a full attack, or with a power.
import { keyOf } from '../../../record/names';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import { blastOf, diceOfBlast, stepsOf } from '../../d20/powers/outcomes';
import { reaching, saveAgainst } from '../../d20/powers/stages';
import { amountOfPart, scopeOfUse, type Use } from '../../d20/powers/use';
import { happeningTo } from '../../contract/crossing';
import { partsOfAction } from '../../language/roles';
import { amountOf } from '../../language/scope';
import { bonusesTo } from '../../language/stacking';
import { EXTRA_ATTACKS } from '../words';
import type { Arm } from './arms';
import { situationWords, WITH } from './situations';
import { attackPlan, type Blow } from './attack';
import { scopeOfArm, type Attacker } from './attacker';

const MOST_BLOWS = 20;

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
  // A stat block gives a weapon's other use its own figures.
  const arm = (args.has('thrown') ? armNamed(`thrown ${asked}`) : undefined) ??
    armNamed(asked) ??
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
