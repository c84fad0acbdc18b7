// What the players notice without being told: a fall, a foe's wounds, a spell running out.
// Each watch notes how things stand before a record, and returns what compares them after it.
import type { Effect } from '../record/effect';
import { sameName } from '../record/names';
import { listed } from '../record/prose';
import { INITIATIVE } from '../rules/common/initiative';
import { unlessRefused } from '../rules/contract/plan';
import { thingName } from './deeds';
import { isTables, type Knowledge } from './knowledge';
import type { Sighting } from './witness';

interface News {
  readonly kind: 'news' | 'fall';
  readonly text: string;
}

export function watchHealth(effects: readonly Effect[], knowledge: Knowledge): () => News[] {
  const stateOf = (name: string): string | undefined =>
    knowledge.isHero(name) ? knowledge.fallen(name) : knowledge.lookOf(name);
  const touched = effects.flatMap((effect) => {
    if (!isTables(effect)) return effect.name === INITIATIVE ? [] : (effect.owner ?? []);
    // Time ends things, and someone may have been standing only by one of them.
    return effect.kind === 'count' ? [...knowledge.known.party(), ...knowledge.foesAtHand()] : [];
  });
  const watched = touched
    .filter((name, at) => touched.findIndex((other) => sameName(other, name)) === at)
    .filter((name) => knowledge.nameOf(name) !== undefined)
    .map((name) => ({ name, before: stateOf(name) }));
  return () =>
    watched.flatMap(({ name, before }) => {
      const [now, called = ''] = [stateOf(name), knowledge.nameOf(name)];
      if (now === before) return [];
      return (knowledge.isHero(name) ? heroNews : foeNews)(called, before, now);
    });
}

function heroNews(name: string, before: string | undefined, now: string | undefined): News {
  if (now === undefined) return { kind: 'news', text: `${name} is back up` };
  if (before !== undefined) return { kind: 'fall', text: `${name} is ${now}` };
  return { kind: 'fall', text: `${name} falls${now === 'down' ? '' : `, ${now}`}` };
}

function foeNews(name: string, before: string | undefined, now = 'unhurt'): News {
  if (now === 'down') return { kind: 'fall', text: `${name} falls` };
  return { kind: 'news', text: before === 'down' ? `${name} is back up` : `${name} looks ${now}` };
}

/** Time may end what a hero holds with no effect to say so. */
export function watchThings({ effects, isNobodys }: Sighting, knowledge: Knowledge): () => News[] {
  const held = (hero: string): string[] =>
    (unlessRefused(() => knowledge.known.activeEffects(hero)) ?? []).map(({ name }) => name);
  const heroes = effects.some(isTables) ? knowledge.known.party() : [];
  const before = heroes.map((hero) => ({ hero, things: held(hero) }));
  return () => {
    const ended = new Map<string, string[]>();
    for (const { hero, things } of before) {
      const told = isNobodys ? [] : effects.filter(({ owner = '' }) => sameName(owner, hero));
      const kept = [INITIATIVE, ...held(hero), ...told.map(({ name }) => name)];
      for (const thing of things.filter((each) => !kept.includes(each)))
        ended.set(thing, [...(ended.get(thing) ?? []), knowledge.nameOf(hero) ?? hero]);
    }
    return [...ended].map(([thing, names]) => ({
      kind: 'news',
      text: `${thingName(thing, knowledge)} ends for ${listed(names, 'and')}`,
    }));
  };
}
