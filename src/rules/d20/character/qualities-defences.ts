// Each kind of defence that a list of qualities may hold, and the rules that it comes to.
import {
  DAMAGE_TYPES,
  ENERGIES,
  IMMUNITIES,
  PASSES_REDUCTION,
  PASSES_REGENERATION,
  wordFor,
  wordsFor,
} from './qualities-words';

export interface Qualities {
  /** Keys and values of the rule language, such as `dr` and `5/magic`. */
  readonly rules: readonly (readonly [key: string, value: string])[];
  /** Each of the rest, as it is printed. */
  readonly others: readonly string[];
}

export interface Defence {
  /** Its first group is what is left to read. */
  readonly forms: readonly RegExp[];
  /** Whether the text after a comma is more of its list. */
  readonly goesOn?: (text: string) => boolean;
  /** Nothing, unless it is sure. */
  read(text: string): Qualities | undefined;
}

const DASH = /^(?:[-‐-―−]+|none|nothing)$/i;

export const partsOf = (list: string): string[] =>
  list.split(/(?:^|,? )(?:and|or|&) (?![^(]*\))|(?:, ?|\/)(?![^(]*\))/i).filter(Boolean);

function rulesFor(key: string, values: readonly (string | undefined)[]): Qualities | undefined {
  const rules = values.flatMap((value) => (value === undefined ? [] : [[key, value] as const]));
  return rules.length > 0 && rules.length === values.length ? { rules, others: [] } : undefined;
}

/** `good and silver or cold iron`, in which `and` binds tighter. */
function passedBy(text: string, among: readonly string[]): string | undefined {
  if (DASH.test(text)) return '-';
  const choices = text.split(/,? or |, ?/i).map((choice) => {
    const words = choice.replace(/^and /i, '').split(/ (?:and|&) /i);
    const found = words.map((each) => wordsFor(each, among));
    if (found.includes(undefined)) return undefined;
    // No blow is of two energies, so `fire and acid` means either.
    const areEnergies = found.flat().filter((word) => ENERGIES.includes(word ?? '')).length > 0;
    return found.map((each) => each?.join(' and ')).join(areEnergies ? ' or ' : ' and ');
  });
  return choices.includes(undefined) ? undefined : choices.join(' or ');
}

function reduction(text: string): Qualities | undefined {
  const [, amount, rest = ''] = /^(\d+) ?\/ ?(.+)$/.exec(text) ?? [];
  const passes = passedBy(rest, PASSES_REDUCTION);
  return rulesFor('dr', [passes && `${amount}/${passes}`]);
}

const EACH_ROUND = /(?<=\d)(?: ?hp| hit points?| points?)?(?: ?\/ ?| (?:per|a|each) )(?:round|rd)/i;

function regeneration(printed: string): Qualities | undefined {
  const text = printed.replace(EACH_ROUND, '');
  if (/^\d+$/.test(text)) return rulesFor('regeneration', [text]);
  const [, amount, slashed, bracketed = ''] = /^(\d+) ?(?:\/ ?(.+)|\((.+)\))$/.exec(text) ?? [];
  const rest = bracketed.replace(/^(?:except|not|(?:bypassed|overcome|stopped) by) /i, '');
  const passes = passedBy(slashed ?? rest, PASSES_REGENERATION);
  return rulesFor('regeneration', [passes && `${amount}/${passes}`]);
}

function resisted(part: string): [type: string | undefined, amount: string | undefined] {
  const [, before, type = '', after] =
    /^(?:(\d+) (?:to )?)?(\D*?)(?: \(?(\d+)\)?)?$/.exec(part) ?? [];
  return [wordFor(type, ENERGIES), after ?? before];
}

/** In `acid and cold 5` the one figure serves both, as it does in `5 to acid and cold`. */
function resistances(text: string): Qualities | undefined {
  const parts = partsOf(text).map(resisted);
  const opening = /^\d+/.exec(text)?.[0];
  const values = parts.map(([type], at) => {
    const amount = parts.slice(at).find(([, each]) => each !== undefined)?.[1] ?? opening;
    return type && amount && `${type} ${amount}`;
  });
  return rulesFor('resist', values);
}

/** What has no rule is named, as in `immunity to illusions`. */
function listOf(key: string, among: readonly string[], naming: string): Defence['read'] {
  return (text) => {
    const parts = partsOf(text).filter(
      (part) => !/^(?:similar )?(?:magical )?effects$/i.test(part),
    );
    return {
      rules: parts.flatMap((part) => {
        const word = wordFor(part, among);
        return word === undefined ? [] : [[key, word] as const];
      }),
      others: parts
        .filter((part) => wordFor(part, among) === undefined)
        .map((part) => (/ traits$/i.test(part) ? part : `${naming} ${part}`)),
    };
  };
}

const allOf =
  (among: readonly string[], also = /^$/): ((text: string) => boolean) =>
  (text) =>
    partsOf(text).every((part) => wordFor(part, among) !== undefined || also.test(part));

const figure =
  (key: string): Defence['read'] =>
  (text) =>
    rulesFor(key, [/^\d+$/.exec(text.replace(EACH_ROUND, ''))?.[0]]);

const UNRULED_IMMUNITY =
  /^(?:bleed|blindness|compulsion|confusion|daze|deafness|illusion|nausea|phantasm|[\p{L} -]+ effect)s?$/iu;

export const DEFENCES: readonly Defence[] = [
  {
    forms: [/^(?:damage reduction|dr)\b:? ?(.+)$/i, /^dr(\d.*)$/i, /^(\d.*) dr$/i],
    read: reduction,
  },
  {
    forms: [/^(?:spell resistance|sr):? ?\(?(\d.*?)\)?$/i, /^(\d+) (?:spell resistance|sr)$/i],
    read: figure('sr'),
  },
  { forms: [/^regen(?:eration|erates?)?:? (.+)$/i], read: regeneration },
  { forms: [/^fast[- ]?heal(?:ing)?:? (.+)$/i], read: figure('fast healing') },
  {
    forms: [
      /^(?:energy )?resist(?:s|ant|ances?)?:? (?:to |against |vs\.? )?(.+)$/i,
      /^(.+?) resist(?:ance)?:?( \(?\d+\)?)$/i,
    ],
    goesOn: (text) => partsOf(text).every((part) => resisted(part)[0] !== undefined),
    read: (text) => resistances(text.replace(/^\((.*)\)$/, '$1')),
  },
  {
    forms: [/^immun(?:e|ity|ities):? (?:to |from |against )?(.+)$/i, /^([\p{L} -]+) immunity$/iu],
    goesOn: allOf(IMMUNITIES, UNRULED_IMMUNITY),
    read: listOf('immune', IMMUNITIES, 'immunity to'),
  },
  {
    forms: [/^vulnerab(?:le|ility|ilities):? (?:to )?(.+)$/i, /^([\p{L} ]+) vulnerability$/iu],
    goesOn: allOf(DAMAGE_TYPES),
    read: listOf('vulnerable', DAMAGE_TYPES, 'vulnerability to'),
  },
  {
    forms: [/^(?:takes )?(?:only )?half(?: damage)? from (.+)$/i, /^takes half:? (.+)$/i],
    goesOn: allOf(DAMAGE_TYPES),
    read: listOf('takes half', DAMAGE_TYPES, 'half damage from'),
  },
  {
    forms: [
      /^(?:miss chance|concealment):? \(?(\d+) ?%\)?$/i,
      /^(\d+) ?% (?:miss chance|concealment)$/i,
      /^(?:displacement|blur|concealment) \((\d+) ?%(?: miss chance)?\)$/i,
    ],
    read: (text) => rulesFor('miss chance', [Number(text) <= 100 ? `${text}%` : undefined]),
  },
  {
    forms: [/^strikes as:? (.+)$/i, /^(magic|epic) strike$/i],
    goesOn: allOf(PASSES_REDUCTION),
    read: (text) =>
      rulesFor(
        'strikes as',
        partsOf(text).map((part) => wordFor(part, PASSES_REDUCTION)),
      ),
  },
];
