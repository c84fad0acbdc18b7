import { campaign, character, DIMWIT } from '../fixture';

export const GOBLIN = character(
  'name: Goblin',
  'system: srd',
  'hp: 5',
  'ac: 15',
  'skills: { Hide: +5, Spot: +2 }',
  'weapons: { morningstar: +2 1d6 }',
);

const TOBB = character(
  'name: Old Tobb',
  'classes: { cleric: 3 }',
  'abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 16, cha: 10 }',
  'spells: { Bless: 1, Cure Light Wounds: 1 }',
  'items: [lantern]',
);

const WEATHER =
  '## Road weather\n\n| d4 | Sky |\n|---|---|\n| 1-2 | Rain |\n| 3-4 | Sun |\n\n^sky\n';

/** A campaign of DimWit, Old Tobb, goblins and a table, with this as its session's note. */
export const withCast = (note) =>
  `//- campaign.md\n${campaign('party: [DimWit, Old Tobb]')}` +
  `//- party.md\n${DIMWIT.replace(/```\n$/, 'weapons: { greataxe: 1d12/x3 }\n```\n')}\n${TOBB}` +
  `//- prep.md\n${GOBLIN}\n${WEATHER}` +
  `//- session.md\n${note}`;
