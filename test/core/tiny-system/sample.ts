import type { Sample } from '../conformance/sample';

export const sample: Sample = {
  block: ['grit: 2', 'wits: 1'],
  check: 'grit vs 9',
  save: 'wits vs 8',
  attack: 'attack',
  forbidden: 'rekindle',
  own: ['award 1', 'take 4 damage', 'rekindle'],
};
