// Rules in plain words, for the sheet and for hovers.
import { capitalised, listed, plural } from '../../record/prose';
import { DEEDS } from './kinds/prohibition';
import { CHOSEN } from './read-test';
import {
  THE_BATTLE,
  type ActionPart,
  type ActionRule,
  type Comparator,
  type Definition,
  type Formula,
  type Lasting,
  type Protection,
  type Rule,
  type Test,
  type TriggerEvent,
} from './rule';

const EVENTS: Readonly<Record<TriggerEvent, string>> = {
  start: 'when it is gained',
  end: 'when it ends',
  'turn start': 'as each turn begins',
  'turn end': 'as each turn ends',
  attack: 'after each attack',
  cast: 'after each spell',
  rest: 'after rest',
  again: 'gained again',
  use: 'for its target',
  used: 'after each use',
};

const COMPARED: Readonly<Record<Comparator, string>> = {
  '<': 'is under',
  '<=': 'is at most',
  '=': 'is',
  '>=': 'is at least',
  '>': 'is over',
};

export function describeTest(test: Test, isNegated = false, isInner = false): string {
  const not = isNegated ? 'not ' : '';
  switch (test.test) {
    case 'and':
    case 'or': {
      const text = test.of.map((each) => describeTest(each, false, true)).join(` ${test.test} `);
      return isNegated || isInner ? `${not}(${text})` : text;
    }
    case 'not':
      return describeTest(test.of, !isNegated, isInner);
    case 'bearer':
      return not + test.tag;
    case 'foe':
      return `the foe is ${not}${test.tag === CHOSEN ? 'the one chosen' : test.tag}`;
    case 'weapon':
    case 'skill':
      return `the ${test.test} is ${not}${test.tag === CHOSEN ? 'the one chosen' : test.tag}`;
    case 'against':
      return `${not}against ${test.tag}`;
    default:
      return `${not}${test.left} ${COMPARED[test.test]} ${test.right}`;
  }
}

/** `cold iron and good`, or `-` when nothing passes. */
export function printPassing(passedBy: Protection['passedBy'] = []): string {
  return passedBy.map((way) => way.join(' and ')).join(' or ') || '-';
}

/** `amount` is what its formula comes to, where that is known. */
export function describeProtection(rule: Protection, amount: Formula = rule.amount ?? 0): string {
  const { protection, against = '', passedBy } = rule;
  switch (protection) {
    case 'dr':
      return `damage reduction ${amount}/${printPassing(passedBy)}`;
    case 'regeneration':
      return `regeneration ${amount}/${printPassing(passedBy)}`;
    case 'resist':
      return `${against} resistance ${amount}`;
    case 'immune':
      return `immune to ${against}`;
    case 'vulnerable':
      return `vulnerable to ${against}`;
    case 'takes half':
      return `half damage from ${against}`;
    case 'fast healing':
      return `fast healing ${amount}`;
    case 'miss chance':
      return `${amount}% miss chance`;
    case 'sr':
      return `spell resistance ${amount}`;
  }
}

function describeAction({ part, word = '', onSuccess, amount, test, lasts }: ActionRule): string {
  const [tested, time] = [test && describeTest(test), lasts && describeTime(lasts)];
  const words: Record<ActionPart, string> = {
    save: `${capitalised(word)} ${onSuccess === 'harmless' ? 'negates (harmless)' : onSuccess}`,
    'save dc': `DC ${amount}`,
    touch: `${word} touch`,
    'checks sr': `spell resistance applies${word === 'harmless' ? ' (harmless)' : ''}`,
    times: `${amount} times`,
    targets: word === 'area' ? 'fills an area' : word === 'self' ? 'for its user' : 'for the party',
    affects: `works only when ${tested}`,
    needs: `needs ${tested}`,
    amount: `the amount is ${amount}`,
    spends: `spends ${amount}${word && ` of ${word}`}`,
    recharge: `recharges in ${time}`,
    repeats: `comes again after ${time}`,
    'on hit': `follows a hit${tested ? ` when ${tested}` : ''}`,
    option:
      word === 'up to'
        ? `the amount is up to ${amount}`
        : word === 'stance'
          ? 'can be kept up'
          : `said on ${word === 'attack' ? 'an' : 'a'} ${word}`,
  };
  return words[part];
}

function describeBody(rule: Rule, usualType: string | undefined): string {
  switch (rule.kind) {
    case 'modifier': {
      const { number, amount, damageType, type = usualType } = rule;
      if (rule.becomes) return `${number} becomes ${amount}`;
      const figure = String(amount).replace(/^(?![-+])/, '+');
      return damageType
        ? `${figure} ${damageType} damage`
        : `${figure} ${number}${type ? ` (${type})` : ''}`;
    }
    case 'roll change':
      if (rule.change === 'uses') return `${rule.roll} uses ${rule.to ?? ''}`;
      if (rule.change === 'fails') return `${rule.roll} always fails`;
      if (rule.change === 'doubled') return 'the threat range is doubled';
      return `${rule.to ?? ''} from a ${rule.change} ${capitalised(rule.roll)} save for half`;
    case 'tag':
      return rule.on === 'blows'
        ? `blows count as ${rule.tag}`
        : rule.key === 'grants'
          ? `has ${rule.tag}`
          : rule.tag;
    case 'protection':
      return describeProtection(rule);
    case 'uses':
      return rule.per === 'ever' ? `${rule.amount} charges` : `${rule.amount} a ${rule.per}`;
    case 'grant':
      return `${rule.name} at ${rule.value} ${rule.level}`;
    case 'action':
      return describeAction(rule);
    case 'prohibition':
      return `cannot ${DEEDS[rule.deed] ?? rule.deed}`;
    case 'trigger': {
      const { event, hours, action, amount, what, duration } = rule;
      if (event === 'again') return `worsens to ${what ?? ''}`;
      const step = [action, amount, what, duration && `for ${describeTime(duration)}`].filter(
        (part) => part !== undefined,
      );
      if (event === 'use') return `its target will ${step.join(' ')}`;
      return `${step.join(' ')} ${hours === undefined ? EVENTS[event] : `after ${plural(hours, 'hour')} of rest`}`;
    }
    case 'reminder':
      return rule.text.replace(/\.$/, '');
  }
}

export function describeRule(rule: Rule, usualType?: string): string {
  const body = describeBody(rule, usualType);
  return `${rule.onTarget ? 'for its target, ' : ''}${body}${rule.when ? ` when ${describeTest(rule.when)}` : ''}`;
}

export function describeLasting(lasting: Lasting): string {
  return lasting.open === 'permanent' ? 'is permanent' : `lasts ${describeTime(lasting)}`;
}

function describeTime({ amount, unit, perLevel, isBattle, open }: Lasting): string {
  if (open) return open === 'permanent' ? 'good' : 'as long as its caster concentrates';
  if (isBattle) return THE_BATTLE;
  return `${amount} ${unit}${amount === 1 ? '' : 's'}${perLevel ? ' for each caster level' : ''}`;
}

/** Its rules on one line, with immunities gathered, or else its writer's own words. */
export function describeDefinition({ about, rules, type, mistake }: Definition): string {
  const isPlainImmunity = (rule: Rule): rule is Rule<Protection> =>
    rule.kind === 'protection' && rule.protection === 'immune' && !rule.when;
  const immunities = rules.filter(isPlainImmunity).map(({ against = '' }) => against);
  const parts = [
    ...rules.filter((rule) => !isPlainImmunity(rule)).map((rule) => describeRule(rule, type)),
    ...(immunities.length > 0 ? [`immune to ${listed(immunities, 'and')}`] : []),
  ];
  const text = about ?? [...new Set(parts)].join(', ');
  return mistake === undefined
    ? text
    : `${text ? `${text}. ` : ''}One rule is left out: ${mistake}`;
}
