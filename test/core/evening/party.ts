import { character, Notes } from '../fixture';

/** Spot is half the level for the untrained: +2, +1 and +0. */
export const PARTY =
  character(
    'name: Ann',
    'classes: { fighter: 4 }',
    'abilities: { dex: 14 }',
    'hp: 30',
    'weapons: [longsword]',
  ) +
  character('name: Bo', 'classes: { rogue: 2 }', 'hp: 10') +
  character('name: Cy', 'classes: { wizard: 1 }', 'hp: 4') +
  character('name: Goblin', 'system: srd', 'hp: 5', 'ac: 15');

export const evening = (...more) => new Notes(PARTY + more.join(''));
