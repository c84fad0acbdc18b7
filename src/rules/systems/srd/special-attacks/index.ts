// From the Special Attacks row, and the paragraphs that explain it, to definitions in the rule language.
import { capitalised } from '../../../../record/prose';
import { findName, printYaml, type Field, type YamlValue } from '../../../contract/fields';
import { nameOf, paragraph, sentencesOf, type Paragraph } from '../stat-paragraphs';
import { isNothing, piecesOf, tidy } from '../stat-text';
import type { Entries } from '../stat-values';
import { isTrueDragon } from '../true-dragons';
import {
  groupsIn,
  weaponsIn,
  weaponsNamedIn,
  weaponTest,
  type Ability,
  type Reading,
  type Rules,
} from './ability';
import { readDisease, readEnergyDrain, readPoison, readScoreLoss } from './afflictions';
import { dragonAbilities, frightfulPresence } from './dragons';
import { abilitiesNamed, withListedAbilities, type Entry } from './entry';
import { damageTypeOf, hitPointsIn, scoresIn } from './harms';
import {
  readBane,
  readConstrict,
  readGrab,
  readHeldAttack,
  readLingering,
  readPowerfulCharge,
  readRake,
  readRend,
  readSneakAttack,
  readSwallow,
  readTrample,
  readTrip,
  readWeb,
} from './maulings';
import { readRetort, readSave } from './saves';
import { readSummonings } from './summonings';
import { howOften, reminderOf } from './terms';

/** These are the business of the block's spells. */
const MAGIC = /^(?:spells|spell-like abilities|psionics|see text)$/;
/** A quality of these kinds is an attack in all but its row. */
const OFFENSIVE =
  /\b(?:aura|stench|throes|presence|gaze|breath weapon|cloud|barbed defense|slime|heat)\b/;
/** What a weapon may print after its damage though the row leaves it out. */
const RIDERS = /\b(?:poison|disease|paralysis|energy drain|grab|trip)\b/g;

const isCrush = ({ name, text }: Ability): boolean =>
  name === 'constrict' || (/^(?:rend|impale)$/.test(name) && /\bgrapple check\b/.test(text));

function read(ability: Ability, all: readonly Ability[]): Reading | undefined {
  const { name, text, figures } = ability;
  const said = { ...ability, text: text || figures.replace(/^\(|\)$/g, '') };
  if (isCrush(ability)) return readConstrict(ability);
  if (/^(?:improved )?grab$/.test(name)) return readGrab(ability, all.some(isCrush));
  if (name === 'trip') return readTrip(ability);
  if (name === 'rend') return readRend(ability);
  if (name === 'rake') return readRake(ability);
  if (name === 'trample') return readTrample(ability);
  if (name === 'powerful charge') return readPowerfulCharge(ability);
  if (name === 'sneak attack') return readSneakAttack(ability);
  if (name === 'swallow whole') return readSwallow(ability);
  if (name === 'web') return readWeb(ability);
  if (name === 'energy drain') return readEnergyDrain(ability);
  if (/\bincubation\b/i.test(text) || /^disease$|\bfever$/.test(name)) return readDisease(said);
  if (name === 'poison' || /\bsecondary damage\b/.test(text)) return readPoison(said);
  const [fear] =
    name === 'frightful presence' && !/\b(?:frightened|shaken|panicked)\b/.test(text)
      ? groupsIn(said.text, 'DC (\\d+)')
      : [];
  if (fear) return { rules: frightfulPresence(fear) };
  return (
    readLingering(ability) ??
    readSave(said) ??
    readScoreLoss(ability) ??
    readHeldAttack(ability) ??
    readBane(ability) ??
    readRetort(ability)
  );
}

/** A constriction may also call for a save, which is then an attack of its own. */
function squeezeOf(ability: Ability): [string, Rules][] {
  const [, ...rest] = sentencesOf(ability.text);
  const rules = isCrush(ability)
    ? readSave({ ...ability, text: rest.join('. ') })?.rules
    : undefined;
  return rules?.gives?.toString()
    ? [[`${ability.name} (save)`, { ...rules, targets: false, 'on hit': 'weapon is grapple' }]]
    : [];
}

/** Its dice are in the attack's own damage already, as a fire's `plus 1d6 fire` is. */
function isInWeapon({ name, text, weapons }: Ability): boolean {
  const dealt = hitPointsIn(sentencesOf(text)[0] ?? '');
  const isPrinted = (part: string): boolean =>
    weapons.some((each) => each.text.includes(`plus ${part}`));
  return (
    weapons.some((each) => each.name.replace(/s$/, '') === name.replace(/s$/, '')) ||
    (dealt.length > 0 && dealt.every((part) => damageTypeOf(part) && isPrinted(part)))
  );
}

function written(rules: Rules): YamlValue {
  return new Map(
    Object.entries(rules).flatMap(([key, value]): [string, YamlValue][] => {
      if (!value || value.length === 0) return [];
      return [[key, typeof value !== 'string' && value.length === 1 ? (value[0] ?? '') : value]];
    }),
  );
}

const titled = (name: string): string => name.replace(/(?<![\p{L}'])(?!of )\p{L}+/gu, capitalised);

/** `rend 2d6+9`, `sneak attack +2d6`, `breath weapon (30-ft. cone, …)`. */
function listedIn(row: string): [name: string, figures: string][] {
  return piecesOf(isNothing(row) ? '' : row, /[,;] ?(?:and )?/).map(({ text }) => {
    const [name = text, figures = ''] = groupsIn(text, String.raw`^([^(+\d]+?) ?([(+\d].*)?$`);
    return [name.toLowerCase(), figures.replace(/^\((?:Ex|Su|Sp)\)/i, '')];
  });
}

/** The `special attacks` of a block, and the weapons that they add to it. */
function readAbilities(
  row: string,
  entry: Entry,
  qualities = '',
): { attacks: [string, YamlValue][]; weapons: [string, string][] } {
  const listed = listedIn(row).filter(([name]) => !MAGIC.test(name));
  const given = listed.flatMap(([name, figures]) => abilitiesNamed(entry, name, figures));
  const mentioned = [
    ...listedIn(qualities).filter(([name]) => OFFENSIVE.test(name)),
    ...entry.weapons
      .flatMap(({ text }) => text.match(RIDERS) ?? [])
      .map((name): [string, string] => [name, '']),
  ].filter(
    ([name]) =>
      !given.some(
        (each) =>
          each.name.includes(name) || (name === 'disease' && /\bincubation\b/.test(each.text)),
      ),
  );
  const implied = [...new Map(mentioned)].flatMap(([name, figures]) =>
    abilitiesNamed(entry, name, figures),
  );
  const all = [...given, ...implied];
  const weapons: [string, string][] = [];
  const attacks = all.flatMap((ability): [string, YamlValue][] => {
    const { name, figures, text } = ability;
    const summonings = name.startsWith('summon') ? readSummonings(ability, titled(name)) : [];
    if (summonings.length > 0) return summonings.map(([key, each]) => [key, written(each)]);
    const { rules, weapon } = read(ability, all) ?? {};
    if (weapon) weapons.push([...weapon]);
    const spoken = name === 'breath weapon' ? { 'also called': 'breathe', ...rules } : rules;
    if (rules && spoken)
      return [[name, spoken] as const, ...squeezeOf(ability)].map(([key, each]) => [
        titled(key),
        written(each),
      ]);
    if (implied.includes(ability)) return [];
    const about = reminderOf(text).remind || '';
    if (name !== 'rake' && isInWeapon(ability))
      return [[titled(name), written({ about: `In its attack already. ${String(about)}`.trim() })]];
    // With no text, the name may be one that the rules know.
    const isKnown =
      weapon !== undefined ||
      name === 'pounce' ||
      (name === 'rake' && weaponsNamedIn(name, entry.weapons).length > 0) ||
      (name === 'rage' && /day/.test(figures));
    const printed = `${titled(name)} ${weapon ? '' : figures}`.trim();
    if (isKnown || (text === '' && !/^(?:rake|rage)$/.test(name))) return [[printed, '']];
    return [[titled(name), written({ uses: howOften(text).uses, remind: about || `${printed}.` })]];
  });
  // `1d6 plus 1d4 Con` needs no paragraph.
  const claimed = attacks.map(([, value]) => printYaml(value)).join(' ');
  const bare = entry.weapons.flatMap((each): [string, YamlValue][] => {
    const [printed = ''] = groupsIn(each.text, ' plus (\\S+ \\w+(?: damage| drain)?)$');
    const deals = scoresIn(printed);
    const isClaimed =
      deals.some((part) => claimed.includes(part.replace(/ drain$/, ''))) ||
      entry.paragraphs.some((one) => scoresIn(one.text).length > 0 && /\bsave\b/.test(one.text));
    if (deals.length === 0 || isClaimed) return [];
    return [
      [
        titled(`${each.name} harm`),
        written({ 'on hit': weaponTest([each]), 'also called': printed, deals }),
      ],
    ];
  });
  return { attacks: [...attacks, ...bare], weapons };
}

/** A stat block's entries, with its special attacks as rules and any weapons that they give. */
export function withSpecialAttacks(
  entries: Entries,
  rows: ReadonlyMap<string, string>,
  paragraphs: readonly Paragraph[],
): Entries {
  const block = new Map(entries);
  const text = (key: string): string => printYaml(block.get(key));
  const old = block.get('weapons');
  const dice = [...`${text('hit dice') || text('hp')}`.matchAll(/(?<![\d/])(\d+)d\d/g)];
  const entry: Entry = {
    name: rows.get('name') ?? '',
    size: text('size'),
    hitDice: dice.length > 0 ? dice.reduce((sum, [, count]) => sum + Number(count), 0) : undefined,
    score: (ability) =>
      ability ? Number(groupsIn(text('abilities'), `${ability}: (\\d+)`)[0] ?? 10) : undefined,
    weapons: weaponsIn(old),
    paragraphs: withListedAbilities(paragraphs),
  };
  const { attacks, weapons } = readAbilities(
    rows.get('special attacks') ?? '',
    entry,
    text('qualities'),
  );
  const dragons = isTrueDragon(rows) ? dragonAbilities(rows, paragraphs, entry.size) : [];
  const all = new Map([
    ...attacks,
    ...dragons.map(([name, rules]): [string, YamlValue] => [titled(name), written(rules)]),
  ]);
  const isPlayed = (quality: string): boolean => all.has(titled(nameOf(quality)));
  block.set('special attacks', all);
  block.set(
    'qualities',
    piecesOf(text('qualities'), /, /)
      .flatMap((each) => (isPlayed(each.text) ? [] : each.text))
      .join(', '),
  );
  if (old instanceof Map) block.set('weapons', new Map([...[...old].map(asTouch), ...weapons]));
  return [...block];
}

/** A web is thrown like a net, though no stat block prints it as a touch. */
function asTouch([key, value]: [string, YamlValue]): [string, YamlValue] {
  const [bonus] = key === 'web' ? groupsIn(printYaml(value), String.raw`([-+]\d+) ranged`) : [];
  return [key, bonus ? `${bonus} ranged touch 0` : value];
}

/** A block's own `special attacks`, with those that are written as a stat block prints them read as rules. */
export function specialAttacksIn(block: Field): Field {
  const field = block.get('special attacks');
  if (!field.present) return field;
  const items = field.isMap
    ? field.entries()
    : field.list().flatMap((item) => (item.isMap ? item.entries() : item));
  const given = items.map(({ key, written: value = '' }): [string, YamlValue] =>
    key === field.key ? [printYaml(value), ''] : [key, value],
  );
  const isPrinted = ([, value]: [string, YamlValue]): boolean => typeof value === 'string';
  const own = given.filter((each) => !isPrinted(each));
  // A stat block's own names are left for the rules to know.
  if (!given.some((each) => isPrinted(each) && (each[1] !== '' || own.length === 0))) return field;
  const prose = given
    .filter(isPrinted)
    .map(([key, value]) => [tidy(key), printYaml(value)] as const);
  const weapons = block
    .get('weapons')
    .entries()
    .map(({ key, written: value = '' }) => [key, value] as const);
  const { attacks, weapons: unlisted } = readAbilities(prose.map(([key]) => key).join(', '), {
    name: '',
    size: '',
    score: () => undefined,
    weapons: weaponsIn(new Map(weapons)),
    paragraphs: prose.flatMap(([key, text]) => (text === '' ? [] : paragraph(key, text, true))),
  });
  for (const [key, value] of unlisted)
    field.warn(`This needs its weapon too. Add "${key}: ${value}" under "weapons".`, { on: 'key' });
  const isOwn = (name: string): boolean =>
    findName(
      name,
      own.map(([key]) => key),
    ) !== undefined;
  return field.holding(new Map([...attacks.filter(([name]) => !isOwn(name)), ...own]));
}
