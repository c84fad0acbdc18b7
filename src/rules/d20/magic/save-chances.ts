// Each target's chance to resist a spell, for the hover of its cast.
import { distributionOf } from '../../../dice/distribution';
import { capitalised, percent } from '../../../record/prose';
import { printAction, step, stepFor, type FollowUp } from '../../contract/action';
import { diceOf } from '../../contract/addend';
import { unlessRefused, type Plan, type Resistance } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { nameOfHolding } from '../../language/holding';
import { nearestSave } from '../powers/nearest-save';
import { chanceToIgnore, reaching, resistanceOf, saveAgainst } from '../powers/stages';
import {
  bearerNamed,
  dcOf,
  ownedName,
  partOf,
  printTold,
  scopeOfUse,
  type Use,
} from '../powers/use';

const MOST_TARGETS = 12;

/** Of a plan that is a die and its bonuses. */
export function chanceToPass(plan: Plan): number {
  const [lead, rest] = [plan.sum.slice(0, 1), plan.sum.slice(1)].map((part) => {
    if (part.length === 0) return [{ total: 0, chance: 1 }];
    const { totals, chances } = distributionOf(diceOf(part));
    return Array.from(totals, (total, at) => ({ total, chance: chances[at] ?? 0 }));
  });
  let passing = 0;
  for (const { total: natural, chance } of lead ?? [])
    for (const other of rest ?? [])
      if (plan.settle({ total: natural + other.total, natural }).verdict === 'success')
        passing += chance * other.chance;
  return Math.round(passing * 1e9) / 1e9;
}

/** The line that is played for a target's save, where a system has someone else roll it. */
export type Saving = (line: FollowUp) => FollowUp;

function chanceOf(game: GameView, line: FollowUp, target: string): number | undefined {
  const plan = unlessRefused(() => game.plan(line.actor ?? target, printAction(line)));
  return plan && (line.actor === target ? chanceToPass(plan) : 1 - chanceToPass(plan));
}

function resisting(
  game: GameView,
  uses: readonly Use[],
  name: string,
  saving: Saving,
): Resistance[] {
  const [use] = uses;
  if (!use || name === use.user.name) return [];
  const target = bearerNamed(game, name);
  const { text, follows = [] } = reaching(use, target);
  if (text && follows.length === 0) return [{ name, unaffected: text.replace(`${name}: `, '') }];
  const scope = scopeOfUse(use, target);
  const check = step('SR', 'vs', name, 'for', nameOfHolding(use.holding), printTold(use.told));
  const resists =
    partOf(scope, use.holding, 'checks sr')?.word === 'yes' && resistanceOf(target)
      ? chanceOf(game, stepFor(use.user.name, check), name)
      : undefined;
  const ignores = chanceToIgnore(use, target)?.amount;
  const save = saveAgainst(use, scope)?.word;
  const chances = (save === undefined ? [] : uses).flatMap((each) => {
    const told = printTold({ ...each.told, dc: dcOf(each, scope) });
    const line = stepFor(
      name,
      step(capitalised(nearestSave(save ?? '', target)), 'vs', ownedName(each), told),
    );
    return chanceOf(game, saving(line), name) ?? [];
  });
  const saves = chances.length > 0 ? chances.reduce((a, b) => a + b) / chances.length : undefined;
  return (resists ?? ignores ?? saves) === undefined
    ? []
    : [{ name, resists, ignores: ignores && ignores / 100, saves }];
}

export function describeResistance({
  name,
  unaffected,
  resists,
  ignores,
  saves,
}: Resistance): string {
  const figures = [
    unaffected,
    resists !== undefined && `${percent(resists)} that spell resistance stops it`,
    ignores !== undefined && `${percent(ignores)} to ignore the damage`,
    saves !== undefined && `${percent(saves)} to save`,
  ];
  return `${name}: ${figures.filter(Boolean).join(', then ')}.`;
}

/** `uses` are equally likely, where a roll sets the DC. */
export function saveChances(
  game: GameView,
  uses: readonly Use[],
  targets: readonly string[],
  saving: Saving = (line) => line,
): Resistance[] {
  return [...new Set(targets)]
    .slice(0, MOST_TARGETS)
    .flatMap((name) => unlessRefused(() => resisting(game, uses, name, saving)) ?? []);
}
