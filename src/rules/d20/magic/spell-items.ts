// Potions, oils, scrolls and wands are known by their names: `Wand of Magic Missile (CL 5, 30 charges)`.
import { counted, end, type Effect } from '../../../record/effect';
import { sameName } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { SPELL_ITEM } from '../../common/effects/active-effects';
import type { Holding } from '../../language/holding';
import { usesValue } from '../../language/kinds/uses';
import type { RuleBook } from '../../language/rule-book';
import type { CreatureParts } from '../character/numbers';
import { spellNamed } from './spell-facts';
import { spellTitle } from './spells';

const WAND_CHARGES = 50;

export interface SpellItem {
  readonly kind: string;
  readonly spell: Holding;
  readonly casterLevel?: number;
  /** As one of them is called: `Potion of Resist Energy (fire)`. */
  readonly name: string;
  /** The doses, or a wand's charges. */
  readonly uses: number;
}

const CASTER_LEVEL =
  /\b(?:at )?(?:caster level|cl) ?(\d+)(?:st|nd|rd|th)?|\b(\d+)(?:st|nd|rd|th)(?:[- ]level)?/i;
const CHARGES = /(?:with )?(\d+) charges?(?: left)?/i;
const COUNT = /(?:\s|\()[x×] ?(\d+)|\((\d+)\)/i;

/** Nothing for an item that a rule defines, or whose spell none does. */
export function spellItemNamed(text: string, book: RuleBook): SpellItem | undefined {
  const [, number, typed = '', rest] = SPELL_ITEM.exec(text) ?? [];
  if (rest === undefined) return undefined;
  const figure = (pattern: RegExp): number | undefined => {
    const [, first, second] = pattern.exec(rest) ?? [];
    return Number(first ?? second) >= 0 ? Number(first ?? second) : undefined;
  };
  const bare = rest
    .replace(CASTER_LEVEL, '')
    .replace(CHARGES, '')
    .replace(COUNT, '')
    .replace(/\([\s,;]*\)|[\s,;]+(?=\)|$)/g, '')
    .trim();
  const [kind, casterLevel] = [typed.toLowerCase(), figure(CASTER_LEVEL)];
  const spell = spellNamed(book, bare) ?? spellNamed(book, bare.replace(/s$/, ''));
  if (!spell || book.find(`${kind} of ${bare}`, ['items'])) return undefined;
  const asides = [spell.choice, casterLevel !== undefined && `CL ${casterLevel}`].filter(Boolean);
  const count = Number(number) || (figure(COUNT) ?? 1);
  return {
    kind,
    spell: { ...spell, amount: undefined },
    casterLevel,
    name: `${capitalised(kind)} of ${spellTitle(spell.definition)}${asides.map((each) => ` (${each})`).join('')}`,
    uses: count * (kind === 'wand' ? (figure(CHARGES) ?? WAND_CHARGES) : 1),
  };
}

/** All that someone has of one such item. */
export interface Supply extends SpellItem {
  readonly value: string;
  readonly left: number;
  /** The entries among their items that it stands for. */
  readonly entries: readonly string[];
}

export function suppliesOf({ body, activeEffects, tally }: CreatureParts): Supply[] {
  const all = new Map<string, Supply>();
  for (const { name: entry } of activeEffects.held) {
    const item = spellItemNamed(entry, body.catalogue.book);
    if (!item) continue;
    const [value, known] = [usesValue(item.name), all.get(item.name)];
    const uses = item.uses + (known?.uses ?? 0);
    const left = Math.max(0, uses + tally.count(value));
    all.set(item.name, { ...item, uses, value, left, entries: [...(known?.entries ?? []), entry] });
  }
  return [...all.values()];
}

/** The one that a line means, which need not give its caster level or its choice. */
export function supplyOf(creature: CreatureParts, item: SpellItem): Supply | undefined {
  const alike = suppliesOf(creature).filter(
    ({ kind, spell, casterLevel }) =>
      kind === item.kind &&
      spell.definition === item.spell.definition &&
      (item.casterLevel ?? casterLevel) === casterLevel &&
      sameName(item.spell.choice ?? spell.choice ?? '', spell.choice ?? item.spell.choice ?? ''),
  );
  const usable = alike.filter(({ left }) => left > 0);
  return usable.find(({ name }) => name === item.name) ?? usable[0] ?? alike[0];
}

/** The end of a whole supply, which leaves no count behind. */
export function partingWith({ tally }: CreatureParts, { value, entries }: Supply): Effect[] {
  return [...entries.map(end), ...counted(value, -tally.count(value))];
}

/** The last potion takes its entry with it. An empty wand is still held. */
export function spendingOne(creature: CreatureParts, supply: Supply): Effect[] {
  const { kind, value, left } = supply;
  return kind === 'wand' || left > 1 ? counted(value, -1) : partingWith(creature, supply);
}

/** Whether they have had it, and have it no more. */
export function isUsedUp({ body, tally }: CreatureParts, item: SpellItem): boolean {
  const isAlike = (entry: string): boolean =>
    spellItemNamed(entry, body.catalogue.book)?.name === item.name;
  return (
    body.build.items.some(isAlike) ||
    tally.ended(item.name) ||
    tally.when(usesValue(item.name)) !== undefined
  );
}
