import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'classes: { barbarian: 5, cleric: 1 }',
    'abilities: { str: 18, dex: 12, con: 14, int: 10, wis: 12, cha: 8 }',
    'skills: { Jump: skilled, Survival: expert }',
    'weapons: { greataxe: 1d12/x3 }',
    'armour: chain shirt',
    'spells: { Bless: 1 }',
  ],
  check: 'Jump vs 15',
  save: 'Ref vs 13',
  attack: 'attack greataxe',
  forbidden: 'Open Lock vs 20',
  own: ['cast Bless', 'Climb take 10 vs 12'],
};
