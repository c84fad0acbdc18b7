// Rules in plain words, for the sheet and for hovers.
import { capitalised, listed, plural } from '../../record/prose';
import { describeDiceChange } from './kinds/dice-change';
import { DEEDS } from './kinds/prohibition';
import {
  THE_BATTLE,
  type ActionPart,
  type ActionRule,
  type Definition,
  type Formula,
  type Lasting,
  type Protection,
  type Reminder,
  type Rule,
  type TriggerEvent,
  type SpellHeading,
} from './rule';
import { ANY_LIST } from './spell-heading';
import { spelt, describeTest, describeWhen } from './describe-test';

const EVENTS: Readonly<Record<TriggerEvent, string>> = {
  start: 'when it is gained',
  end: 'when it ends',
  'turn start': 'as each turn begins',
  'turn end': 'as each turn ends',
  attack: 'after each attack',
  cast: 'after each spell',
  save: 'after each save',
  skill: 'after each skill check',
  effect: 'for its user, when it takes effect',
  check: 'after each check or save',
  hurt: 'after taking damage',
  healed: 'after healing',
  rest: 'after rest',
  wait: 'after a time',
  again: 'gained again',
  use: 'for its target',
  used: 'after each use',
};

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
    case 'ignores damage':
      return `${amount}% chance to ignore the damage of a spell or a power`;
    case 'images':
      return `images to draw attacks: ${amount}`;
    case 'sr':
      return `spell resistance ${amount}`;
  }
}

function describeAction({ part, word = '', onSuccess, amount, test, lasts }: ActionRule): string {
  const [tested, time] = [test && describeTest(test), lasts && describeTime(lasts)];
  const words: Record<ActionPart, string> = {
    'save ends': 'the save is tried again as each turn ends',
    'kept up by': `kept up by ${word}`,
    save: `${capitalised(word)} ${onSuccess === 'harmless' ? 'negates (harmless)' : onSuccess}`,
    'save dc': `DC ${amount}`,
    touch: `${word} touch`,
    'checks sr': `spell resistance applies${word === 'harmless' ? ' (harmless)' : ''}`,
    times: `${amount} times`,
    targets: word === 'area' ? 'fills an area' : word === 'self' ? 'for its user' : 'for the party',
    'second save': `then ${capitalised(word)} ${onSuccess}`,
    'most targets': amount === 1 ? 'one target' : `targets up to ${amount}`,
    'total hit dice': `${amount} Hit Dice in all`,
    'half damage': `half damage when ${tested}`,
    choices: `may be cast as ${word}`,
    choice: `is cast as (${word})`,
    sustained: 'can be used again while it lasts',
    'to hit': spelt(`its own bonus is ${amount}`),
    'threatens on': `threatens on ${amount}`,
    'on being hit': `answers a hit${tested ? ` when ${tested}` : ''}`,
    revives: `revives the dead with hit points equal to ${amount}`,
    'wears out after': `ends once ${amount} is used up`,
    affects: `works only when ${tested}`,
    needs: `needs ${tested}`,
    amount: `the amount is ${amount}`,
    spends: `spends ${amount}${word && ` of ${word}`}`,
    recharge: time ? `recharges in ${time}` : `recharges on ${amount} or more on a d6`,
    repeats: `comes again after ${time}`,
    incubates: `incubates for ${time}`,
    'saves to end': `ends after ${amount === 1 ? 'a passed save' : `${amount} passed saves in a row`}`,
    'immune for': `its target is safe from it for ${time}`,
    opposed: `needs a won ${word} check`,
    check: `a check of d20 + ${amount}`,
    hits: `needs ${amount} hits in a round`,
    'on hit': `follows a hit${tested ? ` when ${tested}` : ''}`,
    casts: `casts ${word}${Number(amount) === 1 ? '' : ` for ${amount}`}`,
    'casts at': `caster level ${amount}`,
    counters: `cancels ${word}`,
    dispels: `dispels, at a bonus of ${amount}`,
    summons: `summons ${word || 'a creature'}`,
    chance: `works ${amount}% of the time`,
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
      if (rule.becomes) return spelt(`${number} becomes ${amount}`);
      const figure = spelt(String(amount)).replace(/^(?![-+])/, '+');
      const what = damageType ? `${damageType} damage` : spelt(number);
      // Words in a formula would run into the name of what it changes.
      const change = /\p{L}{2}/u.test(figure) ? `${figure} to ${what}` : `${figure} ${what}`;
      return `${change}${type && !damageType ? ` (${type})` : ''}`;
    }
    case 'roll change':
      if (rule.change === 'uses') return spelt(`${rule.roll} uses ${rule.to ?? ''}`);
      if (rule.change === 'with') return `${rule.to ?? ''} on ${rule.roll}`;
      if (rule.change === 'dice') return describeDiceChange(rule);
      if (rule.change === 'fails') return `${rule.roll} always fails`;
      if (rule.change === 'doubled') return 'the threat range is doubled';
      return `${rule.to ?? ''} from a ${rule.change} ${capitalised(rule.roll)} save for half`;
    case 'tag':
      return rule.on === 'blows'
        ? `blows count as ${rule.tag}`
        : rule.key === 'grants'
          ? `has ${rule.tag}`
          : spelt(rule.tag);
    case 'protection':
      return describeProtection(rule);
    case 'uses':
      if (rule.per === 'ever') return `${rule.amount} charges`;
      return `${rule.amount === 1 ? 'once' : `${spelt(String(rule.amount))} times`} a ${rule.rest?.name ?? rule.per}`;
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
      return `${step.join(' ')} ${hours === undefined ? EVENTS[event] : `after ${plural(hours, 'hour')}${event === 'rest' ? ' of rest' : ''}`}`;
    }
    case 'reminder':
      return rule.text.replace(/\.$/, '');
  }
}

function describeRule(rule: Rule, usualType?: string): string {
  const body = describeBody(rule, usualType);
  const lead = rule.onTarget ? `its target ${rule.kind === 'tag' ? 'is' : 'has'} ` : '';
  return `${lead}${body}${rule.when ? ` ${describeWhen(rule.when, rule.onTarget ? 'the attacker' : 'it')}` : ''}`;
}

/** `Evocation (fire), of level 3 for sorcerer and wizard.` */
export function describeHeading({
  levels = {},
  school,
  subschools = [],
  descriptors = [],
}: SpellHeading): string {
  const kinds = [...subschools, ...descriptors];
  const ranks = [...new Set(Object.values(levels))].sort().map((level) => {
    const lists = Object.keys(levels).filter((list) => levels[list] === level && list !== ANY_LIST);
    return lists.length > 0 ? `${level} for ${listed(lists, 'and')}` : level;
  });
  const kind = `${capitalised(school ?? 'a spell')}${kinds.length > 0 ? ` (${kinds.join(', ')})` : ''}`;
  return `${kind}${ranks.length > 0 ? `, of level ${ranks.join('; ')}` : ''}.`;
}

export function describeLasting(lasting: Lasting): string {
  return lasting.open === 'permanent' ? 'is permanent' : `lasts ${describeTime(lasting)}`;
}

function describeTime({ amount, unit, perLevel, isBattle, open }: Lasting): string {
  if (open) return open === 'permanent' ? 'good' : 'as long as its caster concentrates';
  if (isBattle) return THE_BATTLE;
  return `${amount} ${unit}${amount === 1 ? '' : 's'}${perLevel ? ' for each caster level' : ''}`;
}

function describeReminder({ text, roll }: Reminder): string {
  return `${roll === undefined ? '' : `on ${spelt(roll)}: `}${text.replace(/\.$/, '')}`;
}

/** Each rule but the reminders, with the immunities that always hold gathered into one. */
function describeApplied({ rules, type }: Definition): string[] {
  const isPlainImmunity = (rule: Rule): rule is Rule<Protection> =>
    rule.kind === 'protection' && rule.protection === 'immune' && !rule.when;
  const immunities = rules.filter(isPlainImmunity).map(({ against = '' }) => against);
  const isChoice = (rule: Rule): rule is Rule<ActionRule> =>
    rule.kind === 'action' && rule.part === 'choices';
  const choices = rules.filter(isChoice);
  const word = listed(
    choices.map((rule) => `(${rule.word ?? ''})`),
    'or',
  );
  const others = [
    ...rules.filter(
      (rule) => !isPlainImmunity(rule) && !isChoice(rule) && rule.kind !== 'reminder',
    ),
    ...choices.slice(0, 1).map((rule) => ({ ...rule, word })),
  ];
  return [
    ...new Set(others.map((rule) => describeRule(rule, type))),
    ...(immunities.length > 0 ? [`immune to ${listed(immunities, 'and')}`] : []),
  ];
}

function remindersOf({ rules }: Definition): Rule<Reminder>[] {
  return rules.filter((rule) => rule.kind === 'reminder');
}

/** All that it does, a rule each. */
export function describeRules(definition: Definition): string[] {
  return [...describeApplied(definition), ...remindersOf(definition).map(describeReminder)];
}

/** Its rules on one line and then its reminders, or else its writer's own words. */
export function describeDefinition(definition: Definition): string {
  const { about, rules, mistake } = definition;
  const reminders = new Set(remindersOf(definition).map((rule) => describeRule(rule)));
  const text =
    about ?? [describeApplied(definition).join(', '), ...reminders].filter(Boolean).join('. ');
  if (mistake === undefined) return text;
  const lost = rules.length > 0 ? 'One rule is left out' : 'It does nothing until it is mended';
  return `${text ? `${text}. ` : ''}${lost}: ${mistake}`;
}
