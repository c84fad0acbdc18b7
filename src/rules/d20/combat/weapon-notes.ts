// A weapon as a GM writes it: `1d12/x3`, `+11/+6 2d8+7`, a bare name, or a map of these parts.
import type { Sum } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { keyOf } from '../../../record/names';
import { unenchanted } from '../../common/active-effects';
import { squash, type Field } from '../../contract/fields';
import { joinedIn } from '../../contract/wording';
import type { Size } from '../character/races';
import { GRIPS, RESIZED, TRAININGS, USES, type WeaponKind } from '../library/equipment';

export interface Carried {
  /** What a request calls it: its name less any `+1` in front. */
  readonly name: string;
  readonly kind: WeaponKind;
  /** Whether the rules know what kind of weapon it is. */
  readonly isKnown: boolean;
  /** Written attack bonuses, which are final. */
  readonly attacks: readonly number[];
  readonly damage: Sum;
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
};
const KIND_KEYS = ['damage', 'grip', 'training', 'use', 'reach', 'finesse'];
const WRITTEN =
  /^((?:[-+]\d+)(?:\s*\/\s*[-+]\d+)*(?=$|[\s(,])|automatic\b)?,?\s*(melee|ranged)?\s*(touch)?\s*(.*)$/is;
/** `4d6 ranged touch` */
const TOUCH_LAST = /^(\d*d\d.*?),? \(?((?:melee |ranged )?touch)\)?$/i;

/** What follows the name of a weapon that a creature also uses with other numbers: `bite II`. */
export const VARIANTS = ['II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'];
const VARIANT = new RegExp(` (?:${VARIANTS.join('|')})$`);

export function withoutVariant(name: string): string {
  return name.replace(VARIANT, '');
}

export function singular(name: string): string {
  return keyOf(name)
    .replace(/hooves$/, 'hoof')
    .replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, '');
}

function asMap(entry: Field): Field {
  return entry.isMap ? entry : entry.holding(new Map([['damage', entry.written ?? '']]));
}

function kindFrom(map: Field, old: WeaponKind): WeaponKind {
  return {
    ...old,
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
  return { ...kindFrom(map, old), name: old.name || entry.key, damage };
}

/** The known thing whose words all stand in a name, such as the axe in `+1 flaming greataxe`. */
export function baseOf<T extends { readonly name: string }>(
  name: string,
  all: readonly T[],
): T | undefined {
  const words = keyOf(name)
    .split(/[^\p{L}\p{M}]+/u)
    .map((word) => word.replace(/s$/, ''));
  const runs = new Set(words.flatMap((word, at) => [word, word + (words[at + 1] ?? '')]));
  const holds = (text: string): boolean => runs.has(squash(text).replace(/s$/, ''));
  const found = all.filter(
    (each) => holds(each.name) || keyOf(each.name).split(/[ -]/).every(holds),
  );
  return found.sort((a, b) => b.name.length - a.name.length)[0];
}

export function enhancementOf(name: string): number {
  return Number(/(?:^|\s)\+(\d+)(?:\s|$)/.exec(name)?.[1] ?? 0);
}

function sized(damage: string, size: Size): string {
  if (size !== 'small' && size !== 'large') return damage;
  return damage.replace(/^\d+d\d+/, (dice) => RESIZED[dice]?.[size === 'small' ? 0 : 1] ?? dice);
}

/** The parts of a key such as `2 +1 daggers`. */
export function weaponKey(key: string): { count: string; title: string; name: string } {
  const [, count = '1', title = ''] = /^(?:(\d{1,2})\s+)?(.*)$/s.exec(key) ?? [];
  return { count, title, name: unenchanted(title) };
}

export function readWeapon(written: Field, kinds: readonly WeaponKind[], size: Size): Carried {
  const { count, title, name } = weaponKey(written.key);
  const entry = written.about(name);
  const map = asMap(entry);
  map.others([...KIND_KEYS, 'attack', 'enhancement', 'masterwork', 'keen', 'touch', 'effect']);
  const base = baseOf(name, kinds);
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
        .replace(TOUCH_LAST, '$2 $1'),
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
  const enhancement = map.get('enhancement').number(0) ?? enhancementOf(title);
  const automatic = attacks?.toLowerCase() === 'automatic';
  const kind = kindFrom(
    map,
    base ?? {
      ...PLAIN,
      name,
      use: isRay || range?.toLowerCase() === 'ranged' ? 'crossbow' : 'melee',
    },
  );
  return {
    name,
    kind,
    isKnown: base !== undefined || map.get('grip').present || map.get('use').present,
    attacks: automatic ? [] : (attacks?.split('/').map((bonus) => Number(bonus) + 0) ?? []),
    automatic,
    damage: sum,
    isFinal:
      dice !== '' &&
      (attacks !== undefined ||
        sum.terms.some(({ value, label }) => value.kind === 'constant' && !label)),
    rider: map.get('effect').text() ?? rider,
    threat,
    multiplier,
    enhancement,
    masterwork: map.get('masterwork').flag() ?? /\b(?:masterwork|mwk?)\b/i.test(name),
    keen: map.get('keen').flag() ?? /\bkeen\b/i.test(name),
    touch: map.get('touch').flag() ?? (isRay || touch !== undefined),
    count: Number(count),
  };
}
