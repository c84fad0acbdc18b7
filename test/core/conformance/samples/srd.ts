import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'size: large',
    'hp: 4d8+11 (29 hp)',
    'ac: 16, touch 8, flat-footed 16',
    'bab: +3',
    'saves: { fort: +6, ref: +0, will: +1 }',
    'skills: { Climb: +5, Spot: +2 }',
    'weapons: { greatclub: +8 2d8+7 }',
  ],
  check: 'Climb vs 15',
  save: 'Ref vs 13',
  attack: 'attack greatclub',
  forbidden: 'Open Lock vs 20',
  own: ['roll hp'],
};
