// The requests that gain potions, scrolls and wands, and that part with them.
import { begin, counted } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { listed, plural } from '../../../record/prose';
import { findName } from '../../contract/fields';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import { usesValue } from '../../language/kinds/uses';
import type { CreatureParts } from '../character/numbers';
import { partingWith, spellItemNamed, suppliesOf, supplyOf, type Supply } from './spell-items';

const KIND_ALONE =
  /^(?:(?:an?|the|one|his|her|their) )?(potion|oil|scroll|wand)$|^(\d+) (potion|oil|scroll)s?$/;

export function supplyVerbs(creature: CreatureParts): Verb[] {
  const { book } = creature.body.catalogue;
  return [
    {
      pattern: 'gain <item:rest>',
      when: (args) => spellItemNamed(args.text('item') ?? '', book) !== undefined,
      plan: (args) => gainPlan(creature, args.text('item') ?? ''),
    },
    {
      pattern: 'lose <item:rest>',
      when: (args) => suppliesCalled(creature, args.text('item') ?? '').length > 0,
      plan: (args) => losePlan(creature, args.text('item') ?? ''),
    },
  ];
}

/** A second potion adds to the first, where a second ring would not. */
function gainPlan(creature: CreatureParts, typed: string): Plan {
  const item = spellItemNamed(typed, creature.body.catalogue.book);
  if (!item) throw new Refusal(`"${typed}" is not a potion, a scroll or a wand.`);
  const { name, uses, kind } = item;
  const held = suppliesOf(creature).find((each) => each.name === name);
  const entry = spellItemNamed(name, creature.body.catalogue.book)?.uses ?? 1;
  return {
    title: `Gain ${name}`,
    sum: [],
    notes: [`That is ${plural(uses, kind === 'wand' ? 'charge' : kind)}.`],
    settle: () => ({
      effects: held
        ? counted(held.value, uses)
        : [
            begin(name),
            ...counted(usesValue(name), uses - entry - creature.tally.count(usesValue(name))),
          ],
    }),
  };
}

/** One of several wands of a spell is lost as any other item is, by its own entry. */
function suppliesCalled(creature: CreatureParts, typed: string): Supply[] {
  const [, one, , kind = one] = KIND_ALONE.exec(keyOf(typed)) ?? [];
  if (kind !== undefined) return suppliesOf(creature).filter((each) => each.kind === kind);
  const item = spellItemNamed(typed, creature.body.catalogue.book);
  const supply = item && supplyOf(creature, item);
  const isOneOfSeveral =
    supply?.kind === 'wand' && supply.entries.length > 1 && findName(typed, supply.entries);
  return supply && !isOneOfSeveral ? [supply] : [];
}

/** The doses or the charges that some words ask for. A wand goes whole unless they name its charges. */
function usesIn({ body }: CreatureParts, typed: string, { kind, left }: Supply): number {
  if (kind === 'wand' && !/\bcharge/i.test(typed)) return left;
  return spellItemNamed(typed, body.catalogue.book)?.uses ?? (parseInt(typed) || 1);
}

function losePlan(creature: CreatureParts, typed: string): Plan {
  const all = suppliesCalled(creature, typed);
  const [supply] = all;
  const choices = all.flatMap(({ kind, name, entries }) =>
    kind === 'wand' && entries.length > 1 ? entries : name,
  );
  if (!supply || choices.length > 1)
    throw new Refusal(`Which? ${creature.name} has ${listed(choices, 'and')}.`);
  const { kind, name, left, entries } = supply;
  const asked = usesIn(creature, typed, supply);
  const count = Math.min(asked, left);
  const doses = count > 1 ? `${count} ${name.replace(' of ', 's of ')}` : name;
  const lost = kind === 'wand' ? `${name} (${plural(count, 'charge')})` : doses;
  return {
    title: `Lose ${lost}`,
    sum: [],
    forbidden:
      asked > left && !findName(typed, entries) ? `${creature.name} has only ${left}.` : undefined,
    asGiven: () => ({ name: lost }),
    settle: () => ({
      effects: count < left ? counted(supply.value, -count) : partingWith(creature, supply),
    }),
  };
}
