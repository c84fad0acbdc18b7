import type { Guard } from '../../contract/crossing';
import type { Field } from '../../contract/fields';
import { unlessZero, type Addend } from '../../contract/plan';
import type { Body } from '../character/body';
import { named } from '../character/catalogue';
import { pieceOf } from '../character/listed-armour';
import { sizeBonus } from '../character/races';
import type { Armour } from '../library/equipment';
import { enhancementOf } from './weapon-notes';

export function sizeAddend({ size }: Body): Addend[] {
  return unlessZero(sizeBonus(size), 'size', `A ${size} creature`);
}

function fitted(piece: Armour, name: string): Armour {
  const enhancement = enhancementOf(name);
  const isFine = enhancement > 0 || /\b(?:masterwork|mwk?)\b/i.test(name);
  return {
    ...piece,
    bonus: piece.bonus + enhancement,
    penalty: Math.min(0, piece.penalty + Number(isFine)),
  };
}

function listedPiece(field: Field, { catalogue, context }: Body): Armour[] {
  const name = field.text();
  if (name === undefined || /^(?:none|no|-)$/i.test(name) || context.tally.ended(name)) return [];
  const piece = pieceOf(field, catalogue);
  if (!piece) {
    field.unknown(
      name,
      'armour that the SRD or the campaign block defines',
      catalogue.armour.map((each) => each.name),
    );
    return [];
  }
  return context.tally.ended(piece.name) ? [] : [fitted(piece, name)];
}

/** One suit and one shield. Any that was gained in play takes the place of the block's. */
export function worn(body: Body): Armour[] {
  const { block } = body.context;
  const pieces = [
    ...listedPiece(block.get('armour', 'armor'), body),
    ...listedPiece(block.get('shield'), body),
    ...body.activeEffects.held.flatMap(({ name }) => {
      const piece = named(body.catalogue.armour, body.activeEffects.gearOf(name)?.name ?? name);
      return piece ? fitted(piece, name) : [];
    }),
  ];
  return [false, true].flatMap(
    (isShield) => pieces.findLast((piece) => piece.isShield === isShield) ?? [],
  );
}

export function checkPenalty(body: Body): number {
  return worn(body).reduce((sum, { penalty }) => sum + penalty, 0);
}

function fromSheet(body: Body, { touch, flatFooted }: Guard, maxDex: number): Addend[] {
  const pieces = worn(body);
  const offGuard = flatFooted === true || body.boons().some((feature) => feature.offGuard);
  const dex = Math.min(
    body.modifier('dex'),
    offGuard ? 0 : maxDex,
    ...pieces.map((piece) => piece.maxDex),
  );
  return [
    { amount: 10, label: 'base', reason: "Everyone's" },
    ...(touch ? [] : pieces).map(({ name, bonus, isShield }) => ({
      amount: bonus,
      label: isShield ? 'shield' : 'armour',
      reason: name,
    })),
    ...unlessZero(dex, 'dex', `Dexterity ${body.scores.dex}`),
    ...sizeAddend(body),
    ...body.bonuses('ac', ...(touch ? [] : ['armour'])),
  ];
}

type WrittenAc = Readonly<Record<'ac' | 'touch' | 'flatFooted', number | undefined>>;

/** `ac: 16`, or a stat block's `16 (-1 size, +5 natural), touch 8, flat-footed 16`. */
export function writtenAc(block: Field): WrittenAc {
  const field = block.get('ac');
  const printed = /^(\d+)\s*(?:\(.*\))?,?\s*(?:touch (\d+))?,?\s*(?:flat.?footed (\d+))?$/i.exec(
    field.text() ?? '',
  );
  const part = (at: number): number | undefined =>
    printed?.[at] === undefined ? undefined : Number(printed[at]);
  return {
    ac: part(1) ?? field.number(),
    touch: block.get('touch').number() ?? part(2),
    flatFooted: block.get('flat-footed').number() ?? part(3),
  };
}

/** `always` is what a system adds to every AC that is not written as a total. */
export function armourClass(
  body: Body,
  guard: Guard,
  always: readonly Addend[] = [],
  maxDex = Infinity,
): Addend[] {
  const { ac, touch, flatFooted } = writtenAc(body.context.block);
  const sheet = (each: Body, against: Guard): Addend[] =>
    fromSheet(each, against, each === body ? maxDex : Infinity);
  const total = guard.touch ? touch : guard.flatFooted ? (flatFooted ?? ac) : ac;
  if (total === undefined) return [...sheet(body, guard), ...always];
  // The total that is written was worked out with Dexterity, unless it is the flat-footed one.
  const basis = {
    ...guard,
    flatFooted: !guard.touch && guard.flatFooted && flatFooted !== undefined,
  };
  const changes = body.since((each) => sheet(each, each === body ? guard : basis));
  return [{ amount: total, label: 'ac', reason: 'As the block gives it' }, ...changes];
}
