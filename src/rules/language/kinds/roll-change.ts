// `Concentration uses: cha`, `fails: Spot`, `passed ref: no damage`, `threat range: doubled`
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { findName } from '../../contract/fields';
import type { RollChange } from '../rule';
import { oneOfWords, type RuleKind, type Vocabulary } from '../vocabulary';

const SAVES = ['fort', 'ref', 'will'];
const TAKEN = ['no damage', 'half damage'];
const USES = /^(.+?)\s+uses$/i;

function rollNamed(typed: string, vocabulary: Vocabulary): string | undefined {
  const rolls = ['attack', 'initiative', ...SAVES].filter((each) => each in vocabulary.numbers);
  return findName(typed, rolls) ?? (vocabulary.isSkill(typed) ? typed : undefined);
}

export const rollChangeKind: RuleKind = {
  keys: ({ numbers, abilities, skills }) => [
    { key: 'fails', about: 'These skill checks always fail.', example: 'Spot', words: skills },
    ...('attack' in numbers
      ? [
          {
            key: 'attack uses',
            about:
              'Attacks add another ability. A save, initiative or a skill can stand for "attack".',
            example: 'dex',
            words: abilities,
          },
          {
            key: 'threat range',
            about: 'A weapon threatens twice as often. Two such rules count as one.',
            example: 'doubled',
            words: ['doubled'],
          },
          ...SAVES.flatMap((save) =>
            ['passed', 'failed'].map((verdict) => ({
              key: `${verdict} ${save}`,
              about: `The damage taken when a ${capitalised(save)} save for half is ${verdict}.`,
              example: verdict === 'passed' ? 'no damage' : 'half damage',
              words: TAKEN,
            })),
          ),
        ]
      : []),
  ],
  claims(key, vocabulary) {
    const user = 'attack' in vocabulary.numbers ? USES.exec(key)?.[1] : undefined;
    const roll = user === undefined ? undefined : rollNamed(user, vocabulary);
    if (roll !== undefined) return `${roll} uses`;
    return findName(
      key,
      this.keys(vocabulary).map((each) => each.key),
    );
  },
  read({ key, text, vocabulary }): RollChange {
    const kind = 'roll change';
    const roll = USES.exec(key)?.[1];
    if (roll !== undefined) {
      const to = oneOfWords(
        vocabulary.spellings[capitalised(keyOf(text))] ?? text,
        vocabulary.abilities,
        'an ability',
      );
      return { kind, change: 'uses', roll, to };
    }
    if (key === 'fails') {
      const skill = vocabulary.isSkill(text)
        ? text
        : oneOfWords(text, vocabulary.skills, 'a skill');
      return { kind, change: 'fails', roll: skill };
    }
    if (key === 'threat range') {
      oneOfWords(text, ['doubled'], 'a change to a threat range');
      return { kind, change: 'doubled', roll: key };
    }
    const [verdict, save = ''] = key.split(' ');
    const to = oneOfWords(text, TAKEN, 'an amount of damage');
    return { kind, change: verdict === 'passed' ? 'passed' : 'failed', roll: save, to };
  },
};
