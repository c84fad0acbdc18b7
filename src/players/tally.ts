// What the session came to for each hero: loot, levels and luck, from the deeds that were told.
import { luckOf } from '../play/luck';
import { Script } from '../play/script';
import type { Effect } from '../record/effect';
import { keyOf, sameName } from '../record/names';
import { grouped } from '../record/prose';
import { unlessRefused } from '../rules/contract/plan';
import type { SheetRow } from '../rules/contract/sheet';
import { thingName } from './deeds';
import type { Knowledge } from './knowledge';
import type { ToldBeat } from './teller';

export interface HeroTally {
  readonly name: string;
  /** Such as "+1 longsword" and "120 gold". */
  readonly loot: readonly string[];
  /** Such as "rogue 3". */
  readonly levels: readonly string[];
  /** The face of each d20 whose working was told. */
  readonly d20s: readonly number[];
}

export function talliesOf(told: readonly ToldBeat[], knowledge: Knowledge): HeroTally[] {
  return knowledge.known.party().map((hero) => {
    const own = (beats: readonly ToldBeat[]): Effect[] =>
      beats.flatMap(({ effects = [] }) =>
        effects.filter(({ owner = '' }) => sameName(owner, hero)),
      );
    const isFromFellow = ({ parent }: ToldBeat['line']): boolean =>
      /^(?:give|hand)\b/i.test(parent?.meant ?? '') && knowledge.isHero(parent?.doer);
    const gains = own(
      told.filter(({ line }) => /^(?:gain|adjust)\b/i.test(line.meant) && !isFromFellow(line)),
    );
    return {
      name: knowledge.nameOf(hero) ?? hero,
      loot: lootOf(hero, gains, knowledge),
      levels: levelsOf(hero, own(told), knowledge),
      d20s: d20sOf(hero, told, knowledge),
    };
  });
}

function lootOf(hero: string, gains: readonly Effect[], knowledge: Knowledge): string[] {
  const sections = unlessRefused(() => knowledge.known.actor(hero).sections()) ?? [];
  const row = (title: string, name: string): SheetRow | undefined =>
    sections.find((each) => each.title === title)?.rows.find(({ label }) => sameName(label, name));
  const things = new Set<string>();
  const amounts = new Map<string, number>();
  for (const effect of gains) {
    const { name } = effect;
    if (effect.kind === 'count' && effect.by > 0 && row('Counters', name))
      amounts.set(name, (amounts.get(name) ?? 0) + effect.by);
    if (effect.kind !== 'begin' || effect.duration) continue;
    // No rule knows a ruby, and none knows "cursed", so only the form of the word tells them apart.
    const held = row('In effect', name);
    const isObject = held !== undefined && !held.note && !/^\S+[^e]ed\b/i.test(name);
    if (isObject || row('Items', name)) things.add(thingName(name, knowledge));
  }
  return [
    ...things,
    ...[...amounts].map(([name, amount]) => `${grouped(amount)} ${thingName(name, knowledge)}`),
  ];
}

/** A level is a number that has risen, and that the line under the hero's name counts. */
function levelsOf(hero: string, effects: readonly Effect[], { known }: Knowledge): string[] {
  const summary = keyOf(unlessRefused(() => known.actor(hero).summary()) ?? '');
  const reached = new Map<string, { from: number; to: number }>();
  for (const effect of effects) {
    if (effect.kind !== 'change' || !/^\d/.test(summary.split(`${keyOf(effect.name)} `)[1] ?? ''))
      continue;
    const from = reached.get(effect.name)?.from ?? Number(effect.from);
    reached.set(effect.name, { from, to: Number(effect.to) });
  }
  return [...reached].flatMap(([name, { from, to }]) => (to > from ? `${name} ${to}` : []));
}

function d20sOf(hero: string, told: readonly ToldBeat[], { known }: Knowledge): number[] {
  const scripts = new Map<object, Script>();
  return told.flatMap(({ beat, line: { roll, index, doer = '' } }) => {
    if (beat.kind !== 'deed' || beat.side !== 'hero' || !sameName(doer, hero)) return [];
    const terms = beat.roll.sum?.terms ?? [];
    const lead = terms[0]?.operand;
    if (lead?.kind !== 'faces') return [];
    const script = scripts.get(roll) ?? new Script(roll.lines, known);
    scripts.set(roll, script);
    if (!/^1?d20(?!\d)/.test(luckOf(script, index)?.dice ?? '')) return [];
    return lead.faces[0]?.face ?? [];
  });
}
