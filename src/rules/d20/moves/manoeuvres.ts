// Pathfinder's form of each move: one roll with the CMB, against the other side's CMD.
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import { Refusal } from '../../contract/plan';
import { bonusesTo, stacked } from '../../language/stacking';
import type { Body } from '../character/body';
import { sizeBonus } from '../character/races';
import { DENIED_DEX, PATHFINDER } from '../character/vocabulary';
import { baseAttackOf, likeAnAttack, type Bout, type Side } from './bout';

const NOT_IN_CMD = ['armour', 'shield', 'natural armour', 'size'];

export function isManoeuvre({ own, foe }: Bout): boolean {
  return own.body.scope.is(PATHFINDER) || foe.body.scope.is(PATHFINDER);
}

function sizeOf({ size }: Body): Addend[] {
  return unlessZero(-sizeBonus(size), 'size', `A ${size} creature`);
}

/** A monster's block may give either as a total, which holds its feats. */
function unlessWritten(
  side: Side,
  label: 'cmb' | 'cmd',
  move: string,
  usual: (body: Body, base: readonly Addend[]) => Addend[],
): Addend[] {
  const { body } = side;
  const amount = body.figure(`${label} ${move}`) ?? body.figure(label);
  const sum = (each: Body, base: readonly Addend[] = []): Addend[] => [
    ...usual(each, base),
    ...each.bonuses(label === 'cmb' ? move : `${move} defence`),
  ];
  if (amount === Infinity)
    throw new Refusal(`${side.name}'s ${label.toUpperCase()} allows no ${move}.`);
  return amount === undefined
    ? sum(body, baseAttackOf(side, ` or "${label}"`))
    : body.fromTotal({ amount, label, reason: 'As the block gives it' }, sum);
}

export function manoeuvreBonus(side: Side, move: string): Addend[] {
  return unlessWritten(side, 'cmb', move, (body, base) => [
    ...base,
    ...body.abilityBonus(sizeBonus(body.size) > 1 ? 'dex' : 'str'),
    ...sizeOf(body),
    ...likeAnAttack(body),
  ]);
}

export function manoeuvreDefence(body: Body, base: readonly Addend[]): Addend[] {
  const isDenied = body.scope.is(DENIED_DEX);
  const guards = bonusesTo(body.scope, ['ac']).filter(
    (each) =>
      bonusOf([each]) < 0 ||
      !(NOT_IN_CMD.includes(each.type ?? '') || (isDenied && each.type === 'dodge')),
  );
  return [
    { amount: 10, label: 'base', reason: "Everyone's" },
    ...base,
    ...body.abilityBonus('str'),
    ...(isDenied && body.modifier('dex') > 0 ? [] : body.abilityBonus('dex')),
    ...sizeOf(body),
    ...stacked(guards),
  ];
}

export function defenceAgainst(side: Side, move: string): Addend[] {
  return unlessWritten(side, 'cmd', move, manoeuvreDefence);
}
