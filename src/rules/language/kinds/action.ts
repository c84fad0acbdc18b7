// What decides whether a spell, a breath or a poison takes effect: `save: ref half`, `touch: ranged`.
import { keyOf } from '../../../record/names';
import { readLasting } from '../lasting';
import { plainAmount, readTest } from '../read-test';
import type { ActionPart, ActionRule } from '../rule';
import { oneOfWords, type RuleKind, type RuleText } from '../vocabulary';

const SAVES = ['fort', 'ref', 'will'];
const ON_SUCCESS = ['negates', 'half', 'partial', 'disbelief', 'harmless'];
const WORDS: Partial<Record<ActionPart, readonly string[]>> = {
  touch: ['melee', 'ranged'],
  sustained: ['yes'],
  opposed: ['grapple', 'trip'],
  'checks sr': ['yes', 'harmless'],

  targets: ['self', 'party', 'area'],
  option: ['attack', 'full attack', 'stance'],
};

const KEYS: readonly (readonly [ActionPart, string, string])[] = [
  ['save', 'The save that a target makes, and what passing it does.', 'ref half'],
  [
    'save dc',
    "The DC of that save. A spell's comes from its caster.",
    '10 + floor(level / 2) + con',
  ],
  ['touch', 'It needs a touch attack.', 'ranged'],
  ['checks sr', "It must overcome a target's spell resistance.", 'yes'],
  ['times', 'How many missiles or rays the targets share.', 'min(5, ceil(caster level / 2))'],
  ['targets', 'Whom it is for when the line names nobody, or "area" for a blast.', 'party'],
  ['most targets', 'How many it can reach.', 'caster level'],
  ['total hit dice', 'The Hit Dice that its targets share, the weakest first.', '2d4'],
  ['half damage', 'A target of whom this holds takes half, before any save.', 'not first target'],
  [
    'second save',
    'A target that fails the first makes this one, and "again" holds.',
    'fort partial',
  ],
  ['choices', 'What may stand in brackets after its name.', '[acid, cold]'],
  ['choice', 'What is chosen when the line does not say.', 'foe when not ally'],
  ['sustained', 'It stays with its user while it lasts, to be used again at no cost.', 'yes'],
  ['to hit', 'It makes its own attack, or "opposed" check, with this bonus.', 'bab + wis'],
  ['threatens on', 'The least natural roll with which its attack threatens.', '19'],
  ['on being hit', 'It comes "again" over whoever hits its bearer, if this holds.', 'melee'],
  ['revives', 'It brings the dead back with this many hit points.', 'target hit dice'],
  [
    'wears out after',
    'It ends once its "dr" or "resist" has stopped this much.',
    '10 * caster level',
  ],
  ['affects', 'It does nothing to a target of whom this is not so.', 'target humanoid'],
  ['needs', 'It is refused unless this holds.', 'melee'],
  ['amount', 'What "amount" stands for when the line gives no number.', 'floor(level / 4)'],
  ['spends', 'What one use costs: a number, a pool that it shares, or both.', 'Bardic Music'],
  ['recharge', 'How long until it can be used again.', '1d4 rounds'],
  ['repeats', 'It comes over its target "again" after this long.', '1 minute when not again'],
  ['incubates', 'It is a disease, which strikes after this long and then daily.', '1d3 days'],
  ['saves to end', 'It stops coming again after this many passed saves in a row.', '2'],
  ['immune for', 'Its target is then safe from it for this long.', '24 hours when saved'],
  ['opposed', 'Its user must first win this check against the target.', 'grapple'],
  ['check', 'Its user rolls a d20 and adds this, against any DC on the line.', 'druid + cha'],
  ['hits', 'With "on hit": it follows only this many hits on one target in a round.', '2'],
  ['on hit', 'It follows each hit of which this holds, unasked.', 'weapon is natural'],
  ['casts', 'A spell that an item casts, with any cost above one use.', 'Wall of Fire for 2'],
  ['casts at', 'The caster level of those spells.', '8'],
  ['dispels', 'It ends spells on its target, by a check with this bonus.', 'min(caster level, 10)'],
  ['counters', 'On a target who is under this spell, the two cancel.', 'Slow'],
  ['summons', 'It brings in a creature that the line names, or so many of one kind.', 'yes'],
  ['chance', 'How often a summoning works.', '35%'],
  [
    'option',
    "It is a word on an attack's line. A stance can also be kept up.",
    '[stance, up to bab]',
  ],
];

const isYes = (text: string): boolean => /^(?:yes|true|always)$/i.test(text);

function readSave({ text }: RuleText): Pick<ActionRule, 'word' | 'onSuccess'> {
  const [typed = '', ...rest] = text.replace(/[()]/g, '').split(' ');
  const word =
    SAVES.find((save) => keyOf(typed).startsWith(save)) ?? oneOfWords(typed, SAVES, 'a save');
  const words = rest.map((each) => oneOfWords(each, ON_SUCCESS, 'what passing a save does'));
  return { word, onSuccess: words.at(-1) ?? 'negates' };
}

function readPart(part: ActionPart, rule: RuleText): Omit<ActionRule, 'kind' | 'part'> {
  const { text } = rule;
  switch (part) {
    case 'save':
    case 'second save':
      return readSave(rule);
    case 'chance':
      return { amount: plainAmount(rule, text.replace(/%$/, '')) };
    case 'summons':
      return { word: isYes(text) ? undefined : text };
    case 'counters':
      rule.refer('begun', text);
      return { word: text };
    case 'choices':
    case 'choice':
      return { word: text };
    case 'amount':
    case 'total hit dice':
      return { amount: plainAmount(rule, text, 'dice allowed') };
    case 'most targets':
    case 'to hit':
    case 'threatens on':
    case 'revives':
    case 'wears out after':
    case 'save dc':
    case 'times':
    case 'hits':
    case 'check':
    case 'saves to end':
    case 'casts at':
    case 'dispels':
      return { amount: plainAmount(rule, text) };
    case 'half damage':
    case 'affects':
    case 'needs':
      return { test: readTest(text, rule) };
    case 'on hit':
    case 'on being hit':
      return isYes(text) ? {} : { test: readTest(text, rule) };
    case 'recharge':
    case 'repeats':
    case 'incubates':
    case 'immune for':
      return { lasts: readLasting(text, rule) };
    case 'casts': {
      const [, spell = '', cost] = /^(.+?)(?: for (\d+)(?: charges?| uses?)?)?$/i.exec(text) ?? [];
      rule.refer('begun', spell);
      return { word: spell, amount: Number(cost ?? 1) };
    }
    case 'spends': {
      const [, amount, pool] = /^(\d+|amount)?\s*(.*)$/i.exec(text) ?? [];
      if (pool) rule.refer('given', pool);
      return { amount: plainAmount(rule, amount ?? '1'), word: pool || undefined };
    }
    default: {
      const most = part === 'option' ? /^up to (.+)$/i.exec(text)?.[1] : undefined;
      if (most !== undefined) return { word: 'up to', amount: plainAmount(rule, most) };
      const words = WORDS[part] ?? [];
      const isPlain = isYes(text) && ['option', 'checks sr', 'sustained'].includes(part);
      return { word: isPlain ? words[0] : oneOfWords(text, words, `a value of "${part}"`) };
    }
  }
}

export const actionKind: RuleKind = {
  keys: ({ numbers }) =>
    'attack' in numbers
      ? KEYS.map(([key, about, example]) => ({
          key,
          about,
          example,
          words: key.endsWith('save') ? [...SAVES, ...ON_SUCCESS] : WORDS[key],
        }))
      : [],
  read(rule): ActionRule {
    const part = rule.key as ActionPart;
    return { kind: 'action', part, ...readPart(part, rule) };
  },
};
