// An AC that a block gives as a total.
import { keyOf } from '../../../record/names';
import type { Field } from '../../contract/fields';
import { itemsIn } from '../../contract/wording';
import type { Bonus } from '../../language/stacking';

export interface WrittenAc {
  readonly ac?: number;
  readonly touch?: number;
  readonly flatFooted?: number;
  /** The typed bonuses that are printed as its parts, with which a later one does not stack. */
  readonly parts: readonly Bonus[];
}

const PART_TYPES: readonly (readonly [RegExp, string])[] = [
  [/natural/, 'natural armour'],
  [/shield|buckler/, 'shield'],
  [/deflection|ring of protection/, 'deflection'],
  [/dodge/, 'dodge'],
  [/insight/, 'insight'],
  [/armou?r|mail|plate|leather|shirt|hide|padded|bracers/, 'armour'],
];

function partsIn(printed: string): Bonus[] {
  return itemsIn(keyOf(printed)).flatMap((part) => {
    const [, amount, reason = ''] = /^\+(\d+) (.+)$/.exec(part) ?? [];
    const type = PART_TYPES.find(([words]) => words.test(reason))?.[1];
    return type
      ? { amount: Number(amount), label: type, reason: `the printed ${reason}`, type }
      : [];
  });
}

/** `ac: 16`, or a stat block's `16 (-1 size, +5 natural), touch 8, flat-footed 16`. */
export function writtenAc(block: Field): WrittenAc {
  const field = block.get('ac');
  const [, ac, parts = '', touch, flatFooted] =
    /^(\d+)\s*(?:\((.*)\))?,?\s*(?:touch (\d+))?,?\s*(?:flat.?footed (\d+))?$/i.exec(
      field.text() ?? '',
    ) ?? [];
  const figure = (text: string | undefined): number | undefined =>
    text === undefined ? undefined : Number(text);
  return {
    ac: figure(ac) ?? field.number(),
    touch: block.get('touch').number() ?? figure(touch),
    flatFooted: block.get('flat-footed').number() ?? figure(flatFooted),
    parts: partsIn(parts),
  };
}
