import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'race: human',
    'abilities: { str: 14, dex: 12, con: 14, int: 12, wis: 10, cha: 10 }',
    'bab: 2',
    'saves: { fort: 2, ref: 0, will: 1 }',
    'hp: 40',
    'skills: { Climb: 4 }',
    'caster levels: { wizard: 1 }',
    'hashes: { Climb: 7, str: 9 }',
    'weapons: { longsword: 1d8/19-20 }',
    'spells: { Magic Missile: 1 }',
  ],
  check: 'Climb vs 18',
  save: 'Ref vs 13',
  attack: 'attack longsword',
  forbidden: 'Open Lock vs 20',
  own: ['Climb vs 18 taught by Ally', 'cast Magic Missile as wizard', 'award 2 Climb'],
};
