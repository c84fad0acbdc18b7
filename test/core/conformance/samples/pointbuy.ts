import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'points: 150',
    'abilities: { str: 10, dex: 10, con: 16, int: 14, wis: 10, cha: 10 }',
    'hit dice: [d8, d6, d4, d4, d4]',
    'vp: 33',
    'bab: 1',
    'skills: { Spellcraft: 5 }',
    'weapons: { quarterstaff: 1d6 }',
    'spell level: 3',
    'spells: { Fireball: { level: 3, school: evocation } }',
  ],
  check: 'Spellcraft vs 15',
  save: 'Ref vs 13',
  attack: 'attack quarterstaff',
  forbidden: 'Open Lock vs 20',
  own: [
    'fall 30 ft',
    'receive Cure Serious Wounds caster level 5',
    'study',
    'prepare Fireball',
    'cast Fireball caster level 5',
    'buy d6',
  ],
};
