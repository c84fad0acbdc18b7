// `rolls: d20 as 2d20kh1`, `rolls: exploding when critical`, `advantage on: [attack, Stealth]`
import type { Pool } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { findName } from '../../contract/fields';
import { rollNamed, rollNames } from '../roll-names';
import type { RollChange } from '../rule';
import { Mistake, type RuleKind } from '../vocabulary';

/** Stands for the dice that are changed, where all of them are. */
export const ANY_DICE = 'dice';
export const [DOUBLED, MAXIMISED] = ['doubled', 'maximised'];

const WORDS: Readonly<Record<string, string>> = {
  exploding: '!',
  doubled: DOUBLED,
  maximised: MAXIMISED,
  maximized: MAXIMISED,
};

/** One pool of dice, and nothing else. */
export function poolIn(text: string): Pool | undefined {
  const parsed = parseDice(text);
  const [only, ...more] = 'sum' in parsed && parsed.target === undefined ? parsed.sum.terms : [];
  const isBare = only?.sign === 1 && only.label === undefined && more.length === 0;
  return isBare && only.value.kind === 'pool' ? only.value : undefined;
}

function readDice(text: string): Pick<RollChange, 'roll' | 'to'> {
  const [, from, to = ''] = /^(.+?) as (.+)$/i.exec(text) ?? [];
  if (from !== undefined) {
    const wrong = [from, to].find((each) => !poolIn(each));
    if (wrong !== undefined)
      throw new Mistake(`"${wrong}" is not one kind of dice, such as d20 or 2d20kh1.`, wrong);
    return { roll: from, to };
  }
  const word = WORDS[findName(text, Object.keys(WORDS)) ?? ''];
  if (word !== undefined || (/^\D/.test(text) && poolIn(`9d100${text}`)))
    return { roll: ANY_DICE, to: word ?? text };
  throw new Mistake(
    'Write "d20 as 2d20kh1", "exploding", "doubled", "maximised", or a modifier such as "ro<3".',
    text,
  );
}

export function describeDiceChange({ roll, to = '' }: RollChange): string {
  if (roll !== ANY_DICE) return `rolls ${roll} as ${to}`;
  if (to === '!') return 'dice explode';
  return to === DOUBLED || to === MAXIMISED ? `dice are ${to}` : `dice are rolled with ${to}`;
}

export const diceChangeKind: RuleKind = {
  keys: (vocabulary) => [
    {
      key: 'rolls',
      about:
        'Changes the dice of a roll. End it in "when roll is damage" or the like to say which.',
      example: 'd20 as 2d20kh1',
      words: ['exploding', DOUBLED, MAXIMISED],
    },
    ...(vocabulary.situations ?? []).map((name) => ({
      key: `${name} on`,
      about: `These rolls are made with ${name}, though the line does not say so.`,
      example: 'attack',
      words: rollNames(vocabulary),
    })),
  ],
  claims: (key, { situations = [] }) =>
    findName(key, ['rolls', ...situations.map((name) => `${name} on`)]),
  read: ({ key, text, vocabulary }): RollChange =>
    key === 'rolls'
      ? { kind: 'roll change', change: 'dice', ...readDice(text) }
      : {
          kind: 'roll change',
          change: 'with',
          roll: rollNamed(text, vocabulary),
          to: key.slice(0, -' on'.length),
        },
};
