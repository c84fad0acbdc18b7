// What each golden note comes to. Every figure is worked out from the note's blocks and records by the
// manual's rules, with the arithmetic left in view. None is copied from what Rollbook prints.
import { HOUR, MINUTE, ROUND } from '../states';

export const STATES = {
  edits: {
    session: 2,
    clock: 3 * ROUND,
    characters: {
      Odo: {
        values: {
          // The block's 150 was copied from the sheet before the last `adjust`, so the 50 counts once.
          gold: 100 + 50 - 20,
          fighter: 2,
          rogue: 0 + 1,
          'max hp': 18 + 4,
          advancement: 4 - 3,
          'open lock': 'skilled',
          hide: 'skilled',
          // The chain shirt, and not the leather.
          ac: 10 + 4,
        },
      },
      // Both effects were gained for 2 rounds in round 1, and it is now Odo's turn in round 3.
      // Petra's began on Quill's turn, which has not come yet.
      Petra: { values: { 'max hp': 18 + 5, hp: 18 + 5 - 45 + 40 }, conditions: ['wary'] },
      Quill: { values: { level: 2 + 1 - 1, 'max hp': 10 + 2 - 2, advancement: 4 - 3 } },
    },
  },
  spells: {
    session: 1,
    clock: MINUTE,
    characters: {
      // The SRD's slots for the level, and one more for a high score.
      Ilse: {
        values: {
          hp: 20 - 13 + 5,
          ac: 10 + 4,
          'level 1 wizard slots': 3 + 1 - 1 - 1,
          'level 3 wizard slots': 1 + 1 - 1,
          'wand of magic missile uses': 10 - 1,
        },
        conditions: ['bless', 'mage armor'],
      },
      // A cleric also has a domain slot. Second Breath has ended, and fatigue costs 2 Strength.
      Tam: {
        values: {
          'level 1 cleric slots': 2 + 1 + 1 - 1 - 1,
          'second breath uses': 2 - 1,
          str: 12 - 2,
        },
        conditions: ['bless', 'fatigued'],
      },
      Kestrel: { values: { fatigue: 0 } },
      Sable: { values: { 'level 1 wizard slots': 1 + 1 - 1, 'wizard hashes': 1 } },
      Ulric: { values: { vp: 33 - 1, 'vp drain': 1 } },
      Giant: { values: { hp: 120 - 8 - 3 - 5 - 4 - 3 - 3 } },
    },
  },
  monsters: {
    session: 1,
    clock: MINUTE,
    characters: {
      // The poison's minute and the breath's 4 rounds are over.
      Garrick: { values: { hp: 50 - 12 - 6, 'dex damage': 3 + 3, dex: 16 - 3 - 3 } },
      'Fen Wyrm': { values: { hp: 51 - 9 } },
    },
  },
  declared: {
    session: 1,
    clock: 20 * MINUTE,
    characters: {
      Nell: {
        values: { arm: 3 - 1, wit: 1 + 1, rope: 3 - 1, xp: 1 + 6 - 4, bruises: 3 - 1 },
        conditions: ['soaked'],
      },
    },
  },
  '5e': {
    session: 1,
    clock: HOUR,
    characters: {
      // Ward ended with Edda's concentration.
      Corin: {
        values: { hp: 36 - 11 - 3 + 5, ac: 14, 'hit dice': 4 - 1, exhaustion: 1 },
      },
      Edda: {
        values: {
          hp: 22 - 3 - 19,
          'level 1 slots': 4 - 1,
          'level 2 slots': 3,
          'level 3 slots': 2 - 1,
          'death successes': 1 - 1,
        },
        conditions: ['stable', 'unconscious'],
      },
      // A monster is whole again after a battle.
      'Bog Hound': { values: { hp: 60 } },
    },
  },
};
