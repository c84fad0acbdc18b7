// Armour class: from the sheet, or from a written total and what has changed in it.
import { lowered } from '../../../record/names';
import { signed } from '../../../record/prose';
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import type { Guard } from '../../contract/crossing';
import type { Field } from '../../contract/fields';
import type { Definition } from '../../language/rule';
import type { RuleSet } from '../../language/rule-set';
import { bonusesTo, namedBonus, stacked, type Bonus } from '../../language/stacking';
import type { Body } from '../character/body';
import { sizeBonus } from '../character/races';
import { DENIED_DEX } from '../character/vocabulary';
import type { Worn } from '../character/worn';
import type { WrittenAc } from '../character/written-ac';

const AC_NUMBERS = ['ac', 'armour', 'shield', 'natural armour'];
/** A touch passes these, as numbers and as types of bonus. */
const SOLID = AC_NUMBERS.slice(1);

export function sizeAddend({ size }: Body): Addend[] {
  return unlessZero(sizeBonus(size), 'size', `A ${size} creature`);
}

export function checkPenalty(body: Body): number {
  return body.value('check penalty') ?? 0;
}

/** The condition that the word on an attack's line gives its target. */
export function flatFootedIn({ book }: RuleSet): Definition[] {
  return [book.find('flat-footed', ['conditions'])].flatMap((each) => each ?? []);
}

/** With no score given, the Dexterity in a written AC is what being flat-footed takes from it. */
function dexterityOf(body: Body): number {
  const {
    unlisted,
    ac: { ac = 0, flatFooted = ac, parts },
  } = body.build;
  const dodge = bonusOf(parts.filter(({ type }) => type === 'dodge'));
  const hidden =
    unlisted.includes('dex') && body.scores.dex > 0 ? Math.max(0, ac - flatFooted - dodge) : 0;
  return body.modifier('dex') + hidden;
}

/** An enhancement adds only what the piece's own magic does not give already. */
function beyondOwnMagic(bonus: Bonus, worn: readonly Worn[]): Bonus {
  const own = worn.find(
    ({ isShield }) => bonus.of === (isShield ? 'shield' : 'armour'),
  )?.enhancement;
  return own ? { ...bonus, amount: Math.max(0, bonusOf([bonus]) - own) } : bonus;
}

/** Force and ghost touch armour count against the touch of the incorporeal. */
function stopsGhosts({ worn, scope }: Body, { label, reason }: Bonus): boolean {
  const { holdings, book } = scope.bearer.rules;
  const isForce = ({ name, countsAs, spell }: Definition): boolean =>
    lowered(name) === label &&
    [...(countsAs ?? []), ...(spell?.descriptors ?? [])].includes('force');
  const ghostTouch = book.find('ghost touch', ['armour properties']);
  return (
    holdings.some(({ definition }) => isForce(definition)) ||
    worn.some(
      ({ name, properties }) =>
        name === reason && properties.some(({ definition }) => definition === ghostTouch),
    )
  );
}

function fromSheet(body: Body, touch: boolean, maxDex: number): Addend[] {
  const { worn, scope } = body;
  const isDenied = scope.is(DENIED_DEX);
  const pieces = worn.map(({ name, bonus, isShield }): Bonus => {
    const type = isShield ? 'shield' : 'armour';
    return { amount: bonus, label: type, reason: name, type };
  });
  const isGhostly = touch && scope.occasion.weapon?.includes('incorporeal') === true;
  const given = bonusesTo(scope, touch && !isGhostly ? ['ac'] : AC_NUMBERS).map((each) =>
    beyondOwnMagic(each, worn),
  );
  const anyTouch = isGhostly ? bonusesTo(scope, ['ac']) : [];
  const isSolid = (bonus: Bonus): boolean =>
    SOLID.includes(bonus.type ?? '') ||
    (isGhostly && !anyTouch.some(({ label }) => label === bonus.label) && given.includes(bonus));

  const all = [...pieces, ...body.build.ac.parts, ...given].filter(
    (bonus) => !touch || !isSolid(bonus) || (isGhostly && stopsGhosts(body, bonus)),
  );
  const isLost = (bonus: Bonus): boolean =>
    isDenied && bonus.type === 'dodge' && bonusOf([bonus]) > 0;
  const terms = stacked(all.filter((bonus) => !isLost(bonus)));
  const usual = Math.min(dexterityOf(body), maxDex, ...worn.map((piece) => piece.maxDex));
  const lost = [
    ...(isDenied && usual > 0 ? [`${signed(usual)} from Dexterity`] : []),
    ...all.filter(isLost).map(namedBonus),
  ];
  const isPiece = ({ label }: Addend): boolean => label === 'armour' || label === 'shield';
  return [
    {
      amount: 10,
      label: 'base',
      reason: "Everyone's",
      leftOut:
        lost.length > 0
          ? lost.map((each) => `${each} is left out, as ${body.name} cannot dodge`)
          : undefined,
    },
    ...terms.filter(isPiece),
    ...unlessZero(isDenied ? Math.min(0, usual) : usual, 'dex', `Dexterity ${body.scores.dex}`),
    ...sizeAddend(body),
    ...terms.filter((term) => !isPiece(term)),
    ...body.adjustment(['ac']),
  ];
}

/** `always` is what a system adds to every AC that is not written as a total. */
export function armourClass(
  own: Body,
  guard: Guard,
  always: readonly Addend[] = [],
  maxDex = Infinity,
): Addend[] {
  const { ac, touch, flatFooted } = own.build.ac;
  const isTouch = guard.touch === true;
  const scope =
    guard.scope ??
    (guard.flatFooted ? own.on({ definitions: flatFootedIn(own.rules) }) : own).scope;
  // A written flat-footed total knows of losses that the sheet may not.
  const fromFlat =
    !isTouch && flatFooted !== undefined && (guard.flatFooted === true || scope.is(DENIED_DEX));
  const body = own.within(scope, fromFlat ? { definitions: flatFootedIn(own.rules) } : {});
  const total = isTouch ? (touch ?? touchWithout(own.build.ac)) : fromFlat ? flatFooted : ac;
  if (total === undefined) return [...fromSheet(body, isTouch, maxDex), ...always];
  return body.fromTotal({ amount: total, label: 'ac', reason: 'As the block gives it' }, (each) =>
    fromSheet(each, isTouch, each === body ? maxDex : Infinity),
  );
}

export function imageAc(body: Body): number {
  return 10 + bonusOf(sizeAddend(body)) + dexterityOf(body);
}

/** Where a total is printed with its parts and no touch AC. */
function touchWithout({ ac, parts }: WrittenAc): number | undefined {
  return ac === undefined || parts.length === 0
    ? undefined
    : ac - bonusOf(parts.filter(({ type = '' }) => SOLID.includes(type)));
}

/** A written AC gets what play has changed on top, so one that is copied from the sheet counts that twice. */
export function checkCopiedAc(body: Body, block: Field): void {
  const { ac } = body.build.ac;
  // What will soon end may match by chance, and is not what a GM copies.
  if (ac === undefined || body.activeEffects.held.some(({ until }) => until !== undefined)) return;
  const [now, written] = [body, body.asWritten].map((each) =>
    bonusOf(fromSheet(each, false, Infinity)),
  ) as [number, number];
  if (now !== ac || now === written) return;
  block
    .get('ac')
    .warn(
      `Play has changed ${body.name}'s AC by ${signed(now - written)}, and that is added to this ${ac}. If you copied it from the sheet, take the key out or write ${written}.`,
      { code: 'bad-value', fix: String(written) },
    );
}
