// `at turn start: take 1d6 fire damage`, `then: fatigued`, `after 8 hours of rest: lose fatigued`
import { keyOf } from '../../../record/names';
import { findName } from '../../contract/fields';
import { readLasting } from '../lasting';
import { plainAmount } from '../read-test';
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
  'after save': ['save', 'Plays a step after each save of its bearer.', 'lose Guidance'],
  'after skill check': [
    'skill',
    'Plays a step after each skill check of its bearer.',
    'lose Guidance',
  ],
  'after effect': [
    'effect',
    'Plays a step for its user each time that it takes effect on a target.',
    'gain (dealt) temporary hp for 1 hour',
  ],
  'after check': [
    'check',
    'Plays a step after each check or save of its bearer.',
    'gain shaken when natural = 1',
  ],
  'after taking damage': [
    'hurt',
    'Plays a step each time that its bearer is hurt.',
    'gain shaken when damage >= 10',
  ],
  'after healing': ['healed', 'Plays a step each time that its bearer is healed.', 'lose shaken'],
  'after 8 hours of rest': [
    'rest',
    'Plays a step after a rest of this many hours or more.',
    'lose fatigued',
  ],
  'after 4 hours': [
    'wait',
    'Plays a step after the rest or the wait in which it has been held for so many more hours.',
    'regain 1',
  ],
  deals: ['use', 'The damage that it deals to a target, with its type or an ability.', '2d6 fire'],
  heals: ['use', 'The hit points that it gives back to a target.', '1d8 + min(5, caster level)'],
  gives: ['use', 'What a target gains by it.', 'shaken for 1d4 rounds'],
  removes: ['use', 'What a target loses by it.', 'fatigued'],
  'after use': ['used', 'Plays a step for its user each time that it is used.', 'take 1 damage'],
  then: ['end', 'What is gained when it ends.', 'fatigued'],
  'worsens to': [
    'again',
    'What also begins when it is gained, if "when" held before.',
    'exhausted when fatigued',
  ],
};

/** The keys that imply the first word of their step. */
const VERBS: Readonly<Record<string, string>> = {
  deals: 'take',
  heals: 'regain',
  gives: 'gain',
  removes: 'lose',
  then: 'gain',
  'worsens to': 'gain',
};

const REST = /^after (\d{1,4}) hours?( of rest)?$/;
/** In `Will vs dc ends it`: a save that ends the definition that holds this rule. */
export const ENDS_IT = 'ends it';
const FORMS =
  'A step is "gain" or "lose" with a name or an amount, "take … damage", "regain", "draw" with a table, or a save such as "Fort vs 15 negates 1d6 con".';

type Step = Pick<Trigger, 'action' | 'amount' | 'what' | 'duration'>;

/** A declared check: `sanity`, `Con save vs 10 + level half 2d6`, `Wis save vs dc ends it`. */
function readCheckStep(rule: RuleText): Step | undefined {
  const [, typed = '', dc, what] =
    /^(.+?)(?: (?:vs|dc) (.+?))?(?: (ends it|(?:half|negates|or) .+))?$/i.exec(rule.text) ?? [];
  const { checks = {} } = rule.vocabulary;
  const check = checks[findName(typed, Object.keys(checks)) ?? ''];
  if (check === undefined) return undefined;
  return dc === undefined
    ? { action: check, what }
    : { action: `${check} vs`, amount: plainAmount(rule, dc), what };
}

/** `lose 1d6 sanity`. The pool's name is taken off first, since the amount may read it too. */
function readPoolStep(rule: RuleText): Step | undefined {
  const [, action, rest = ''] =
    /^(gain|lose) ([\d(].*)$/i.exec(rule.text.replace(/^spend /i, 'lose ')) ?? [];
  const { pools = {} } = rule.vocabulary;
  const refilled = findName(/^refill (.+)$/i.exec(rule.text)?.[1] ?? '', Object.keys(pools));
  if (refilled !== undefined) return { action: 'refill', what: pools[refilled] };
  const [name] = Object.keys(pools)
    .filter((each) => keyOf(rest).endsWith(` ${each}`))
    .sort((a, b) => b.length - a.length);
  if (action === undefined || name === undefined) return undefined;
  const { amount, label } = rule.formula(rest.slice(0, -name.length).trim(), 'dice allowed');
  return label === undefined ? { action: keyOf(action), amount, what: pools[name] } : undefined;
}

function readStep(rule: RuleText): Step {
  const declared = readCheckStep(rule) ?? readPoolStep(rule);
  if (declared) return declared;
  const [, word = '', rest = ''] = /^(\S+)\s+(.+)$/s.exec(rule.text) ?? [];
  const action = word.toLowerCase();
  if (action === 'draw') return { action, what: rest };
  const [, save, harm] =
    /^((?:fort|ref|will)\w* (?:vs|dc)[\p{L} ]* \d+ (?:half|negates)) (.+)$/iu.exec(rule.text) ?? [];
  const [, ending, dc = ''] = /^((?:fort|ref|will)\w* vs) (.+) ends it$/i.exec(rule.text) ?? [];
  if (ending !== undefined) return { action: ending, amount: plainAmount(rule, dc), what: ENDS_IT };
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
  const [, thing = rest, time] = /^(.+?)\s+for\s+(.+)$/i.exec(rest) ?? [];
  const duration = time === undefined ? undefined : readLasting(time, rule);
  if (!/^[\d(]/.test(thing)) {
    if (action === 'gain') rule.refer('begun', thing.replace(/ ?(?:\(.*\)|\+?\d+)$/, ''));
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
    const [, hours, ofRest] = REST.exec(rule.key) ?? [];
    if (hours !== undefined)
      return {
        kind: 'trigger',
        event: ofRest ? 'rest' : 'wait',
        hours: Number(hours),
        ...readStep(rule),
      };
    const [event = 'end'] = EVENTS[rule.key] ?? [];
    const verb = VERBS[rule.key];
    const isBare = verb !== undefined && !keyOf(rule.text).startsWith(`${verb} `);
    const noun = verb === 'take' && !/\b(?:damage|drain)$/i.test(rule.text) ? ' damage' : '';
    return {
      kind: 'trigger',
      event,
      ...readStep(isBare ? { ...rule, text: `${verb} ${rule.text}${noun}` } : rule),
    };
  },
};
