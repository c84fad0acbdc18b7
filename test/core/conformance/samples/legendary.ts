import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'abilities: { str: 4, dex: 5, rea: 4, pre: 4, con: 3 }',
    'skills: { Tinker: 0, Long Sword: 8, Leather: 0, Acid Arrow: 6, Cure: 2, Craft (Potion): 6 }',
  ],
  check: 'Tinker vs 15',
  save: 'Ref vs 13',
  attack: 'attack Long Sword',
  forbidden: 'Sail vs 10',
  own: [
    'cast Acid Arrow damage +1 range +1',
    'take 9 damage with Leather',
    'cast Cure',
    'craft minor healing vs 20 for 3 days',
    'award 75 Tinker',
  ],
};
