// A system that is only a note is held to all that a built-in one is.
import { startsWell } from '../conformance/starter';
import { conforms } from '../conformance/suite';
import { declaredIn } from './pages';

const SAMPLES = {
  embers: {
    page: 'systems/embers.md',
    block: ['grit: 2', 'wits: 1'],
    check: 'grit vs 9',
    save: 'wits vs 8',
    attack: 'attack',
    forbidden: 'rekindle',
    own: ['award 1', 'take 4 damage', 'rekindle'],
  },
  lanterns: {
    page: 'own-system.md',
    block: ['body: 3', 'mind: 1', 'heart: 2', 'weapons: [cudgel]'],
    check: 'heart vs 1',
    save: 'body vs 1',
    attack: 'attack cudgel',
    forbidden: 'raise mind',
    own: ['mind with a flare', 'award 6', 'raise mind', 'take 2 damage', 'breather'],
  },
  fathom: {
    page: 'own-system.md',
    block: [
      'brawn: 60',
      'nerve: 50',
      'skills: { Notice: 45, Fight: 70 }',
      'weapons: { knife: 1d6 }',
    ],
    check: 'Notice',
    save: 'Swim',
    attack: 'attack knife',
    forbidden: 'spend 99 air',
    own: ['d100 vs sanity', 'Notice with bad light', 'lose 2 air', 'refill air'],
  },
};

describe('Conformance of declared systems', () => {
  for (const [name, { page, ...sample }] of Object.entries(SAMPLES)) {
    describe(name, () => {
      const { note, system } = declaredIn(page, name);
      startsWell(system, note);
      conforms(system, { ...sample, note });
    });
  }
});
