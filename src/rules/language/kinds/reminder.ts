// `remind: It flees if it can.`, `remind on saves: +2 against traps.`
import { findName, squash } from '../../contract/fields';
import type { Reminder } from '../rule';
import type { RuleKind } from '../vocabulary';

/** The rolls that a reminder can stand on, besides a skill. `defence` and `damage` befall its bearer. */
const ROLLS = [
  ...['attack', 'defence', 'damage', 'saves', 'fort', 'ref', 'will'],
  ...['initiative', 'cast', 'turn'],
];

export const reminderKind: RuleKind = {
  isProse: true,
  keys: () => [
    {
      key: 'remind',
      about: 'Words for the sheet, on what is left to the GM.',
      example: 'Half speed.',
    },
    ...ROLLS.map((roll) => ({
      key: `remind on ${roll}`,
      about:
        'Words for the sheet, and for the hover of that roll. A skill can stand after "on" too.',
      example: 'Yours to apply.',
    })),
  ],
  claims(key, vocabulary) {
    if (squash(key) === 'remind') return 'remind';
    const typed = /^remind on (.+)$/i.exec(key)?.[1]?.replace(/^defense$/i, 'defence');
    if (typed === undefined) return undefined;
    const roll = findName(typed, ROLLS) ?? (vocabulary.isSkill(typed) ? typed : undefined);
    return roll && `remind on ${roll}`;
  },
  read: ({ key, text }): Reminder => ({
    kind: 'reminder',
    text,
    roll: /^remind on (.+)$/.exec(key)?.[1],
  }),
};
