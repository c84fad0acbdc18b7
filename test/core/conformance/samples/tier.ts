import type { Sample } from '../sample';

export const sample: Sample = {
  block: [
    'tier: 3',
    'xp: 22000',
    'classes: { wizard: 3, fighter: 1 }',
    'abilities: { str: 10, dex: 14, con: 12, int: 16, wis: 10, cha: 10 }',
    'feats: [Hard to Kill, Skilled Combatant]',
    'skills: { Spellcraft: 6 }',
    'weapons: { longsword: 1d8/19-20 }',
    'spells: { Scorching Ray: 2 }',
  ],
  check: 'Spellcraft vs 20',
  save: 'Ref vs 13',
  attack: 'attack longsword',
  forbidden: 'Disable Device vs 20',
  own: ['cast Scorching Ray power 3', 'buy fighter', 'take 7 damage critical', 'defend vs Dummy'],
};
