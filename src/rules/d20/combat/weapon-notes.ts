// A weapon as a GM writes it: `1d12/x3`, `+11/+6 2d8+7`, a bare name, or a map of these parts.
import type { Sum } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { keyOf } from '../../../record/names';
import { withDamageTypes } from '../../common/damage';
import { unenchanted } from '../../common/effects/active-effects';
import { addendsOf, type Addend } from '../../contract/addend';
import { squash, type Field } from '../../contract/fields';
import { joinedIn } from '../../contract/wording';
import { PHYSICAL_TYPES } from '../../language/damage-types';
import type { Holding } from '../../language/holding';
import type { RuleBook } from '../../language/rule-book';
import { propertiesIn } from '../character/properties';
import type { Size } from '../character/races';
import { NATURAL_WEAPONS } from '../character/vocabulary';
import {
  damageTypesOf,
  GRIPS,
  RESIZED,
  TRAININGS,
  USES,
  WEAPONS,
  type WeaponKind,
} from '../library/equipment';
import { inPlainWords } from '../library/famous';
import { baseOf, enhancementOf, singular, weaponKey } from './weapon-names';

export interface Carried {
  /** What a request calls it: its name less any `+1` in front. */
  readonly name: string;
  readonly kind: WeaponKind;
  /** Whether the rules know what kind of weapon it is. */
  readonly isKnown: boolean;
  /** Written attack bonuses, which are final. */
  readonly attacks: readonly number[];
  /** Its own dice first. Each term has its type. */
  readonly damage: readonly Addend[];
  /** The definitions that words of its name stand for, such as `flaming`. */
  readonly properties: readonly Holding[];
  /** What a rule's `weapon is` finds it to be, squashed. */
  readonly traits: readonly string[];
  readonly isNatural: boolean;
  /** The text of an attack that could not be read. */
  readonly unread?: string;
  /** Whether the damage, as written, already holds the wielder's bonuses. */
  readonly isFinal: boolean;
  /** What a stat block prints after the damage: the `poison` of `1d4 plus poison`. */
  readonly rider?: string;
  readonly threat: number;
  readonly multiplier: number;
  readonly enhancement: number;
  readonly masterwork: boolean;
  readonly keen: boolean;
  readonly touch: boolean;
  /** It hits with no attack roll, as a swarm does. */
  readonly automatic: boolean;
  /** How many of it a full attack uses: `2 claws`. */
  readonly count: number;
}

const PLAIN: WeaponKind = {
  name: '',
  damage: '',
  grip: 'one-handed',
  training: 'simple',
  use: 'melee',
  types: [],
};
const KIND_KEYS = ['damage', 'grip', 'training', 'use', 'reach', 'finesse', 'damage type'];
const WRITTEN =
  /^((?:[-+]\d+)(?:\s*\/\s*[-+]\d+)*(?=$|[\s(,])|automatic\b)?,?\s*(melee|ranged)?\s*(touch)?\s*(.*)$/is;
/** `4d6 ranged touch`, `1d4 ranged` */
const RANGE_LAST = /^(\d*d\d.*?),? \(?((?:melee |ranged )?touch|melee|ranged)\)?$/i;

function asMap(entry: Field): Field {
  return entry.isMap ? entry : entry.holding(new Map([['damage', entry.written ?? '']]));
}

function kindFrom(map: Field, old: WeaponKind): WeaponKind {
  const types = map.get('damage type');
  return {
    ...old,
    types: types.present
      ? types.list().flatMap((type) => type.choice(PHYSICAL_TYPES) ?? [])
      : old.types,
    grip: map.get('grip').choice(GRIPS) ?? old.grip,
    training: map.get('training').choice(TRAININGS) ?? old.training,
    use: map.get('use').choice(USES, { ranged: 'crossbow' }) ?? old.use,
    reach: map.get('reach').flag() ?? old.reach,
    finesse: map.get('finesse').flag() ?? old.finesse,
  };
}

/** A weapon that the campaign block defines. */
export function readKind(entry: Field, old: WeaponKind = PLAIN): WeaponKind {
  const map = asMap(entry);
  map.others(KIND_KEYS);
  const damage = map.get('damage').text() ?? old.damage;
  const parsed = parseDice(damage);
  if ('fault' in parsed)
    entry.error(`The damage of ${entry.key} cannot be read. ${parsed.fault.message}`);
  const usual = old.name ? old : { ...old, types: damageTypesOf(keyOf(entry.key)) };
  return { ...kindFrom(map, usual), name: old.name || entry.key, damage };
}

export function sized(damage: string, size: Size): string {
  if (size !== 'small' && size !== 'large') return damage;
  return damage.replace(/^\d+d\d+/, (dice) => RESIZED[dice]?.[size === 'small' ? 0 : 1] ?? dice);
}

/** What is needed of a catalogue to read a weapon. */
export interface Armoury {
  readonly weapons: readonly WeaponKind[];
  readonly book: RuleBook;
}

/** The `tail` and `slap` of `tail slaps`. */
export function naturalWordsIn(name: string): string[] {
  return name
    .split(/\P{L}+/u)
    .map(singular)
    .filter((word) => NATURAL_WEAPONS.includes(word));
}

/** Each part after a "plus" has a type of its own, so `1d6 plus 1 fire` is not `1d6+1 fire`. */
function typedDamage(text: string, sum: Sum): Addend[] {
  const terms = addendsOf(sum, "The weapon's damage");
  const [first = '', ...more] = text.split(/ plus /i);
  const own = more.length > 0 ? parseDice(first) : { sum };
  const length = 'sum' in own ? own.sum.terms.length : terms.length;
  return [...withDamageTypes(terms.slice(0, length)), ...withDamageTypes(terms.slice(length))];
}

export function readWeapon(written: Field, { weapons: kinds, book }: Armoury, size: Size): Carried {
  const { count, title, name } = weaponKey(written.key);
  const entry = written.about(name);
  const map = asMap(entry);
  map.others([...KIND_KEYS, 'attack', 'enhancement', 'masterwork', 'keen', 'touch', 'effect']);
  const plain = inPlainWords(title);
  const base = baseOf(unenchanted(plain), kinds);
  const text = [
    map
      .get('attack')
      .text()
      ?.replace(/^(?=\d)/, '+'),
    map.get('damage').text(),
  ]
    .filter(Boolean)
    .join(' ');
  const [, attacks, range, touch, rest = ''] =
    WRITTEN.exec(
      text
        .replace(/[‐-―−]/g, '-')
        .replace(/\s/g, ' ')
        .replace(RANGE_LAST, '$2 $1'),
    ) ?? [];
  const isRay = !base && !attacks && /\bray\b/i.test(name);
  const [dice = '', rider] = rest.replace(/^\((.*)\)$/, '$1').split(/ plus (?=\p{L}{2}\D*$)/iu);

  const parsed = parseDice(dice || (base ? sized(base.damage, size) : '0'));
  if (text.startsWith('?'))
    entry.error(
      `The ${name} attack cannot be read from "${text.slice(1).trim()}". Write it as in "+4 1d8+2".`,
    );
  else if ('fault' in parsed)
    entry.error(`The damage of ${name} cannot be read. ${parsed.fault.message}`);
  else if (!dice && joinedIn(name).filter((part) => baseOf(part, kinds)).length > 1)
    entry.error(`Put a comma between two weapons: "${joinedIn(title).join(', ')}".`, { on: 'key' });
  else if (!dice && !base && !attacks)
    entry.error(`Rollbook does not know "${name}", so it needs its damage, as in "${name}: 1d8".`, {
      on: 'key',
    });
  const { sum, critical } =
    'sum' in parsed ? parsed : { sum: { kind: 'sum', terms: [] } as const, critical: undefined };
  const usual = parseDice(base?.damage ?? '0');
  // Written totals are a stat block's, which prints every threat range but the plain one.
  const { threat = 20, multiplier = 2 } =
    critical ?? ('sum' in usual && !(attacks && dice) ? usual.critical : undefined) ?? {};
  const enhancement = map.get('enhancement').number(0) ?? enhancementOf(plain);
  const automatic = attacks?.toLowerCase() === 'automatic';
  const kind = kindFrom(
    map,
    base ?? {
      ...PLAIN,
      name,
      types: damageTypesOf(keyOf(name)),
      use: isRay || range?.toLowerCase() === 'ranged' ? 'crossbow' : 'melee',
    },
  );
  const naturalWords = naturalWordsIn(name);
  const isNatural = naturalWords.length > 0 || /\bunarmed\b/i.test(name);
  const isFine = kind.grip === 'light' || kind.finesse === true || isNatural;
  const keen = map.get('keen').flag() ?? /\bkeen\b/i.test(name);
  // A ray that is called "frost" is no frost weapon.
  const described =
    base || (attacks && !isNatural) ? unenchanted(plain).replace(/\bkeen\b/i, '') : '';
  const traits = [
    name,
    ...naturalWords,
    kind.name,
    kind.grip,
    kind.use,
    kind.training,
    isFine && 'finesse',
    isNatural && 'natural',
    kind.reach && 'reach',
    kind.name.startsWith('composite') && 'bow',
    !WEAPONS.some((each) => each.name === kind.name) && kind.training === 'simple' && 'unlisted',
  ];
  return {
    name,
    kind,
    isNatural,
    unread: text.startsWith('?') ? text.slice(1).trim() : undefined,
    properties: propertiesIn(`${described} ${keen ? 'keen' : ''}`, book, 'weapon properties'),
    traits: traits.flatMap((trait) => (trait ? squash(trait) : [])),
    isKnown: base !== undefined || map.get('grip').present || map.get('use').present,
    attacks: automatic ? [] : (attacks?.split('/').map((bonus) => Number(bonus) + 0) ?? []),
    automatic,
    damage: typedDamage(dice, sum),
    isFinal:
      dice !== '' &&
      (attacks !== undefined ||
        sum.terms.some(({ value, label }) => value.kind === 'constant' && !label)),
    rider: map.get('effect').text() ?? rider,
    threat,
    multiplier,
    enhancement,
    masterwork: map.get('masterwork').flag() ?? /\b(?:masterwork|mwk?|adamantine)\b/i.test(name),
    keen,
    touch: map.get('touch').flag() ?? (isRay || touch !== undefined),
    count: Number(count),
  };
}
