import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'level: 3',
    'hit die: d10',
    'abilities: { str: 16, dex: 12, con: 14, wis: 13 }',
    'saves: [str, con]',
    'skills: [Athletics]',
    'weapons: [longsword]',
  ],
  check: 'Athletics vs 15',
  save: 'Dex save vs 13',
  attack: 'attack longsword',
  forbidden: 'death save',
  own: [
    'Wis save vs 15 with advantage',
    'take 30 damage',
    'death save',
    'regain 3',
    'spend hit die',
    'short rest',
    'long rest',
    'level up',
  ],
};
