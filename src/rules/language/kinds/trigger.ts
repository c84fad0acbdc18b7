// `at turn start: take 1d6 fire damage`, `then: fatigued`, `after 8 hours of rest: lose fatigued`
import { unitOf } from '../../../record/duration';
import { keyOf } from '../../../record/names';
import { findName } from '../../contract/fields';
import type { Trigger, TriggerEvent } from '../rule';
import { Mistake, type RuleKind, type RuleText } from '../vocabulary';

const EVENTS: Readonly<Record<string, readonly [TriggerEvent, string, string]>> = {
  'at start': ['start', 'Plays a step when it is gained.', 'gain 1d8 temporary hp'],
  'at end': ['end', 'Plays a step when it ends.', 'take 1d6 damage'],
  'at turn start': ['turn start', "Plays a step as each of its bearer's turns begins.", 'regain 1'],
  'at turn end': [
    'turn end',
    "Plays a step as each of its bearer's turns ends.",
    'take 1d6 fire damage',
  ],
  'after attack': ['attack', 'Plays a step after each attack of its bearer.', 'lose Invisibility'],
  'after cast': ['cast', 'Plays a step after each spell of its bearer.', 'take 1 damage'],
  'after 8 hours of rest': [
    'rest',
    'Plays a step after a rest of this many hours or more.',
    'lose fatigued',
  ],
  then: ['end', 'What is gained when it ends.', 'fatigued'],
  'worsens to': [
    'again',
    'What also begins when it is gained, if "when" held before.',
    'exhausted when fatigued',
  ],
};

const REST = /^after (\d{1,4}) hours? of rest$/;
const FORMS =
  'A step is "gain" or "lose" with a name or an amount, "take … damage", "regain", or a save such as "Fort vs 15 negates 1d6 con".';

function readStep(rule: RuleText): Pick<Trigger, 'action' | 'amount' | 'what' | 'duration'> {
  const [, word = '', rest = ''] = /^(\S+)\s+(.+)$/s.exec(rule.text) ?? [];
  const action = word.toLowerCase();
  const [, save, harm] =
    /^((?:fort|ref|will)\w* (?:vs|dc)[\p{L} ]* \d+ (?:half|negates)) (.+)$/iu.exec(rule.text) ?? [];
  if (save !== undefined || action === 'take' || action === 'regain') {
    const { amount, label } = rule.formula(harm ?? rest, 'dice allowed');
    if (action === 'take' && !/\b(?:damage|drain)$/i.test(label ?? ''))
      throw new Mistake(
        'End it in "damage", as in "take 1d6 fire damage".',
        rule.text,
        `${rule.text} damage`,
      );
    return { action: save ?? action, amount, what: label };
  }
  if (action !== 'gain' && action !== 'lose') throw new Mistake(FORMS, word || rule.text);
  const [, thing = rest, duration] = /^(.+?)\s+for\s+((?:\d+d)?\d+ \p{L}+)$/iu.exec(rest) ?? [];
  if (duration !== undefined && !unitOf(duration.split(' ')[1] ?? ''))
    throw new Mistake(`"${duration}" is not a time, such as "5 rounds".`, duration);
  if (!/^[\d(]/.test(thing)) {
    if (action === 'gain') rule.refer('begun', thing);
    return { action, what: thing, duration };
  }
  const { amount, label } = rule.formula(thing, 'dice allowed');
  if (label === undefined)
    throw new Mistake('Say what is counted, as in "gain 5 temporary hp".', thing);
  return { action, amount, what: label, duration };
}

export const triggerKind: RuleKind = {
  keys: () => Object.entries(EVENTS).map(([key, [, about, example]]) => ({ key, about, example })),
  claims: (key) => (REST.test(keyOf(key)) ? keyOf(key) : findName(key, Object.keys(EVENTS))),
  read(rule): Trigger {
    const hours = REST.exec(rule.key)?.[1];
    if (hours !== undefined)
      return { kind: 'trigger', event: 'rest', hours: Number(hours), ...readStep(rule) };
    const [event = 'end'] = EVENTS[rule.key] ?? [];
    const isName = !rule.key.startsWith('a') && !/^gain\s/i.test(rule.text);
    return {
      kind: 'trigger',
      event,
      ...readStep(isName ? { ...rule, text: `gain ${rule.text}` } : rule),
    };
  },
};
