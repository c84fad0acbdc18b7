// `at rogue 2: Evasion`, `at level 5: [Dodge, Mobility]`
import { keyOf } from '../../../record/names';
import type { Grant } from '../rule';
import type { RuleKind } from '../vocabulary';

const AT = /^at (.+) (\d{1,3})$/;

export const grantKind: RuleKind = {
  keys: ({ values }) =>
    values.includes('level')
      ? [
          {
            key: 'at level 1',
            about: 'The features that come at this level. A class can stand for "level".',
            example: '[Evasion, Trap Sense]',
          },
        ]
      : [],
  claims(key, { values }) {
    const [whole, value = ''] = AT.exec(keyOf(key)) ?? [];
    return values.includes(value) ? whole : undefined;
  },
  read(rule): Grant {
    const [, value = '', level] = AT.exec(rule.key) ?? [];
    rule.refer('given', rule.text.replace(/ ?\(.*\)$/, ''));
    return { kind: 'grant', value, level: Number(level), name: rule.text };
  },
};
