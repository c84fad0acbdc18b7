// Awards, and raising a stat.
import { change, counted } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { poolCost } from '../../common/effects/uses';
import { bonusOf } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import type { Declaration, Raise } from '../../language/declaration';
import { describeTest } from '../../language/describe-test';
import { Scope } from '../../language/scope';
import { namesOf, type Stat } from '../mechanics-index';
import { MONSTER } from '../words';
import { levelOf, moved } from './pools';
import { stepsIn, withStepsMerged, type Roller } from './roller';
import { holdsIn } from './terms';

function raiseOf({ raises }: Declaration, { name, group = name }: Stat): Raise | undefined {
  return [name, group]
    .map((key) => raises.find((each) => findName(each.name, [key])))
    .find(Boolean);
}

function raisePlan(roller: Roller, declaration: Declaration, typed: string): Plan {
  const { index, figures, bearer, tally, name } = roller;
  const stat = index.stats.find((each) => findName(typed, namesOf(each)));
  const raise = stat && raiseOf(declaration, stat);
  if (!stat || !raise)
    throw new Refusal(`These rules do not raise ${typed}. Play "adjust ${typed} +1".`);
  if (raise.mistake !== undefined)
    throw new Refusal(`The rule for raising ${typed} has an error. ${raise.mistake}`);
  const [key, score] = [keyOf(stat.name), figures.score(stat) + 1];
  const scope = new Scope(bearer, { values: { score } });
  const price = figures.terms(raise.costs, scope);
  const cost =
    price && declaration.earns !== undefined
      ? poolCost(bearer, keyOf(declaration.earns), bonusOf(price))
      : undefined;
  // A change holds only while the value is as it says, and that leaves out what has been adjusted.
  const from = score - 1 - tally.count(key);
  return {
    title: `Raise ${key} to ${score}`,
    sum: [],
    notes: cost?.notes,
    forbidden:
      (score > (stat.most ?? Infinity)
        ? `${name}'s ${key} is at its most, ${score - 1}.`
        : undefined) ??
      (raise.needs && !holdsIn(scope, raise.needs)
        ? `${name} can raise ${key} only when ${describeTest(raise.needs)}.`
        : undefined) ??
      cost?.forbidden,
    settle: () =>
      withStepsMerged(roller, {
        effects: [change(key, from, from + 1), ...(cost?.effects ?? [])],
        follows: stepsIn(scope, raise.steps),
      }),
  };
}

export function advancementVerbs(roller: Roller, declaration: Declaration): Verb[] {
  const { index, bearer } = roller;
  const earned = index.pool(declaration.earns ?? '');
  const raised = index.stats.filter((stat) => raiseOf(declaration, stat));
  const award: Verb = {
    pattern: 'award <n> [<pool>]',
    words: { pool: index.poolWords },
    plan(args): Plan {
      const pool = index.pool(args.text('pool') ?? '') ?? earned;
      const [level, amount] = [pool && levelOf(roller, pool), args.number('n') ?? 0];
      const isMonster = !args.has('pool') && new Scope(bearer).is(MONSTER);
      return {
        title: `Award ${level?.key ?? 'points'}`,
        sum: [],
        settle: () =>
          isMonster
            ? { text: 'a monster earns nothing' }
            : { effects: level ? moved(level, amount) : counted('xp', amount) },
      };
    },
  };
  const raise: Verb = {
    pattern: 'raise <stat>',
    words: { stat: raised.flatMap(namesOf) },
    plan: (args) => raisePlan(roller, declaration, args.text('stat') ?? ''),
  };
  const levelUp: Verb = {
    pattern: 'level up',
    plan: () => raisePlan(roller, declaration, 'level'),
  };
  return [
    award,
    ...(raised.length > 0 ? [raise] : []),
    ...(raised.some(({ name }) => keyOf(name) === 'level') ? [levelUp] : []),
  ];
}
