// The kinds of rule whose words a declared system decides: its own saves, rests and types of damage.
import { keyOf } from '../../record/names';
import { findName } from '../contract/fields';
import { damageWord, PHYSICAL_TYPES } from '../language/damage-types';
import type { Health } from '../language/declaration';
import { actionKind } from '../language/kinds/action';
import { prohibitionKind } from '../language/kinds/prohibition';
import { protectionKind } from '../language/kinds/protection';
import { rollChangeKind } from '../language/kinds/roll-change';
import { usesKind } from '../language/kinds/uses';
import { plainAmount } from '../language/read-test';
import { rollNamed } from '../language/roll-names';
import type { ActionRule, RuleBody } from '../language/rule';
import {
  keyGuide,
  oneOfWords,
  type KeyGuide,
  type RuleKind,
  type RuleText,
  type Vocabulary,
} from '../language/vocabulary';

export const REPLACED_KINDS = [
  actionKind,
  protectionKind,
  rollChangeKind,
  usesKind,
  prohibitionKind,
];

function among(kind: RuleKind, vocabulary: Vocabulary, keys: readonly string[]): KeyGuide[] {
  return kind
    .keys({ ...vocabulary, numbers: { attack: '' } })
    .filter(({ key }) => keys.includes(key));
}

/** `dex` is the check `dex save`, where there is one. Throws a `Mistake`. */
function saveNamed(typed: string, { checks = {} }: Vocabulary): string {
  const names = Object.keys(checks);
  const name = findName(`${typed} save`, names) ?? oneOfWords(typed, names, 'a check');
  return checks[name] ?? name;
}

function readPowerPart(rule: RuleText): RuleBody {
  const { key, text, vocabulary } = rule;
  const part = (more: Omit<ActionRule, 'kind'>): ActionRule => ({ kind: 'action', ...more });
  const face = key === 'recharge' ? /^([1-6])(?: ?[-–] ?6)?$/.exec(text)?.[1] : undefined;
  if (face !== undefined) return part({ part: 'recharge', amount: Number(face) });
  switch (key) {
    case 'save': {
      const [, check = text, onSuccess = 'negates'] =
        /^(.+?) (?:for )?(half|negates)$/.exec(keyOf(text)) ?? [];
      return part({ part: 'save', word: saveNamed(check, vocabulary), onSuccess });
    }
    case 'to hit':
      return /^(?:melee|ranged)$/i.test(text)
        ? part({ part: 'to hit', word: keyOf(text) })
        : part({ part: 'to hit', amount: plainAmount(rule, text) });
    case 'save ends':
      oneOfWords(text, ['yes', 'true'], 'a value of "save ends"');
      return part({ part: 'save ends' });
    case 'kept up by':
      rule.refer('given', text);
      return part({ part: 'kept up by', word: text });
    default:
      return actionKind.read(rule);
  }
}

export const powerKind: RuleKind = {
  keys: (vocabulary) => [
    ...among(actionKind, vocabulary, [
      'save dc',
      'times',
      'targets',
      'affects',
      'needs',
      'amount',
      'spends',
      'on hit',
    ]),
    keyGuide(
      'save',
      'The check that a target makes, and what passing it does.',
      `${Object.keys(vocabulary.checks ?? {})[0] ?? 'dodge'} half`,
      [...new Set(Object.values(vocabulary.checks ?? {})), ...['half', 'negates']],
    ),
    keyGuide(
      'save ends',
      'What it gives is saved against again as each turn of its target ends.',
      'yes',
    ),
    keyGuide('recharge', 'It cannot be used again until a d6 shows this, or for this long.', '5-6'),
    keyGuide('to hit', 'It is an attack with this bonus. Add "melee" if it is not ranged.', '5', [
      'melee',
    ]),
    keyGuide(
      'kept up by',
      'Its user gains this, and it ends when they lose that.',
      'concentration',
    ),
  ],
  read: readPowerPart,
};

function defenceKind({ vulnerable, damageTypes = [] }: Health): RuleKind {
  const types = [...new Set([...damageTypes, ...PHYSICAL_TYPES])];
  const typeIn = (text: string): string | undefined => {
    const word = damageWord(text.replace(/ damage$/i, ''));
    return types.find((type) => damageWord(type) === word);
  };
  const keys = ['dr', 'resist', 'immune', 'vulnerable', 'takes half'];
  return {
    keys: (vocabulary) => [
      ...among(protectionKind, vocabulary, ['dr']),
      keyGuide(
        'resist',
        'This type of damage deals half, or with a number, that much less.',
        types[0] ?? '',
        types,
      ),
      keyGuide(
        'immune',
        'No harm comes of this type of damage, or of this condition.',
        types[0] ?? '',
        types,
      ),
      keyGuide(
        'vulnerable',
        `This type of damage deals ${vulnerable ? `${vulnerable} times as much` : 'half as much again'}.`,
        types[0] ?? '',
        types,
      ),
    ],
    claims(key, vocabulary) {
      const claimed = protectionKind.claims?.(
        key.replace(/^(?:damage|condition) (?!reduction)/i, ''),
        vocabulary,
      );
      return claimed !== undefined && keys.includes(claimed) ? claimed : undefined;
    },
    read(rule): RuleBody {
      const { key, text } = rule;
      const [, word = text, amount] = (key === 'resist' && /^(\D+?):? ([\d(].*)$/.exec(text)) || [];
      const [kind, type] = ['protection', typeIn(word)] as const;
      if (key === 'dr')
        return protectionKind.read(/^\d+$/.test(text) ? { ...rule, text: `${text}/-` } : rule);
      if (key === 'immune')
        return type ? { kind, protection: key, against: type } : protectionKind.read(rule);
      const against = type ?? oneOfWords(word, types, 'a type of damage');
      if (key === 'vulnerable') return { kind, protection: key, against, amount: vulnerable };
      return amount === undefined
        ? { kind, protection: 'takes half', against }
        : { kind, protection: 'resist', against, amount: plainAmount(rule, amount) };
    },
  };
}

const TAKEN = ['no damage', 'half damage'];
const VERDICT = /^(passed|failed) (.+)$/;

const checkChangeKind: RuleKind = {
  keys: ({ checks = {} }) => {
    const names = [...new Set(Object.values(checks))];
    return [
      keyGuide('fails', 'These checks always fail.', names[0] ?? '', names),
      ...['passed', 'failed'].map((verdict) =>
        keyGuide(
          `${verdict} ${names[0] ?? 'check'}`,
          `The damage taken when a check for half is ${verdict}. Any check can stand here.`,
          'half damage',
          TAKEN,
        ),
      ),
    ];
  },
  claims(key, { checks = {} }) {
    const [, verdict, check = ''] = VERDICT.exec(keyOf(key)) ?? [];
    const name =
      findName(`${check} save`, Object.keys(checks)) ?? findName(check, Object.keys(checks));
    return verdict && name ? `${verdict} ${checks[name] ?? name}` : findName(key, ['fails']);
  },
  read({ key, text, vocabulary }): RuleBody {
    const [, verdict, roll] = VERDICT.exec(key) ?? [];
    if (roll === undefined)
      return { kind: 'roll change', change: 'fails', roll: rollNamed(text, vocabulary) };
    const to = oneOfWords(text, TAKEN, 'an amount of damage');
    return { kind: 'roll change', change: verdict === 'passed' ? 'passed' : 'failed', roll, to };
  },
};

const restingUsesKind: RuleKind = {
  keys: (vocabulary) =>
    usesKind.keys(vocabulary).map((each) =>
      each.words
        ? {
            ...each,
            words: [
              ...each.words,
              ...Object.keys(vocabulary.rests ?? {}).map((rest) => `a ${rest}`),
            ],
          }
        : each,
    ),
  read(rule): RuleBody {
    const { rests = {} } = rule.vocabulary;
    const [, amount = '', period = ''] =
      /^(.+?)(?: times?)?(?: (?:a|per|each) | ?\/ ?)(\p{L}[\p{L} ]*)$/iu.exec(rule.text) ?? [];
    const name = findName(period, Object.keys(rests));
    if (name === undefined) return usesKind.read(rule);
    return {
      kind: 'uses',
      amount: plainAmount(rule, amount),
      per: 'day',
      rest: { name, hours: rests[name] ?? 0 },
    };
  },
};

const DEEDS = ['act', 'attack', 'full attack', 'cast'];

const deedKind: RuleKind = {
  keys: (vocabulary) => prohibitionKind.keys(vocabulary).map((each) => ({ ...each, words: DEEDS })),
  read({ text, vocabulary }): RuleBody {
    const { checks = {} } = vocabulary;
    const check =
      checks[findName(text, Object.keys(checks)) ?? ''] ??
      (vocabulary.isSkill(text) ? rollNamed(text, vocabulary) : undefined);
    return { kind: 'prohibition', deed: check ?? oneOfWords(text, DEEDS, 'a deed or a check') };
  },
};

export function declaredKinds(health: Health): RuleKind[] {
  return [powerKind, defenceKind(health), checkChangeKind, restingUsesKind, deedKind];
}
