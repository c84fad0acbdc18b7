// From a stat block's Attack and Full Attack to the `weapons` and `full attack` of a block.
import type { YamlValue } from '../../contract/fields';
import { ABILITY_WORDS } from '../../d20/character/abilities';
import { singular, VARIANTS } from '../../d20/combat/weapon-names';
import { isNothing, piecesOf, unread, withoutAsides } from './stat-text';

interface Attack {
  readonly count: number;
  readonly name: string;
  /** The `+1` of a magic weapon. */
  readonly magic: string;
  /** `+11/+6`, `automatic`, or nothing when the attack cannot be read. */
  readonly bonuses: string;
  /** Range, touch and damage, as a block writes them. */
  readonly blow: string;
  readonly effect: string;
}

const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** `claw x2`, `tentacles (4)` */
const COUNT_AFTER =
  /(?<=^|[,;] |\b(?:and|or) )(\p{L}[\p{L} '-]*?) (?:\(x?|x)([1-9]\d?)\)?(?= [-+]\d)/giu;
const SEPARATOR = /(?:[;,] ?| )(?:and\/or|or|and) |[;,] (?!\()/;
const BONUS = String.raw`[-+]\d+(?: ?\/ ?[-+]\d+)*`;
const MODE = String.raw`(?: ?\b(?:melee|ranged|touch|attacks?|to hit|each)\b)`;
const ATTACK = new RegExp(
  String.raw`^(.*?\p{L}.*?|) ?(${BONUS})(?:(${MODE}+)|(?= ?\(| \d+d\d|$))(.*)$`,
  'iu',
);
/** The epic monsters put `melee` after the damage, and a range may follow in brackets of its own. */
const AFTER_DAMAGE = new RegExp(
  String.raw`^,? ?(\(.*?\))(${MODE}*)(?: ?\([^()]*\b(?:range|reach|ft)\b[^()]*\))?\.?$`,
  'i',
);
/** `dagger +3 melee or +4 ranged (1d4)` is two attacks with one name and one damage. */
const EITHER = new RegExp(
  String.raw`(?<=^|[,;] |\b(?:and|or) )([\p{L} '-]+) (${BONUS}) melee or (?:(${BONUS}) )?ranged (\([^()]*\))`,
  'giu',
);
const UNCLOSED = /\([^()]*?(?=[;,]? (?:and|or) [^()]*[-+]\d+ (?:melee|ranged))/gi;
const THREAT = /(?:\/|[,;]? )\s?(?:crit(?:ical)? )?(?:(1\d) ?- ?20|(?<=\/)20)(?!\d)/i;
/** `1d8/3` is a multiplier that has lost its sign: a stat block never divides. */
const MULTIPLIER = /(?:\/ ?x? ?|[,;]? (?:crit )?x|(?<=20)x)([2-6])(?![\dd/])/i;
const AMOUNT =
  /^(\d+(?:d\d+)?(?: ?[-+] ?\d+(?:d\d+)?)*)(?: points?(?: of)?)?(?: (\p{L}+(?: energy)?))??(?: damage)?$/iu;
/** `3d6 sonic or 3d6 electricity` rolls the same dice either way. */
const EITHER_KIND = /^(\d+d\d+) (\p{L}+) or (?:\1 )?(\p{L}+)$/u;
const UNSAID = 'what its description says';
const NOT_HIT_POINTS = new RegExp(
  `^(?:${ABILITY_WORDS.join('|')}|drain|bleed|levels?|rounds?)$`,
  'i',
);

/** Nothing, when the text begins as damage and is not. */
function readDamage(printed: string): { dice: string; effect: string } | undefined {
  const [threat, multiplier] = [THREAT.exec(printed)?.[1], MULTIPLIER.exec(printed)?.[1]];
  const parts = piecesOf(
    printed.replace(MULTIPLIER, '').replace(THREAT, ''),
    /,? (?:plus|and) |[,;] /,
  );
  const dice: string[] = [];
  const effects: string[] = [];
  for (const [at, { after, text }] of parts.entries()) {
    const [, either, one, other] = EITHER_KIND.exec(text) ?? [];
    const [, amount, kind] = AMOUNT.exec(either ?? (at === 0 ? withoutAsides(text) : text)) ?? [];
    const isOther = text.split(' ').some((word) => NOT_HIT_POINTS.test(word));
    // Bare dice after a comma are another damage, and not more of this one.
    if (amount && !kind && /^[,;] $/.test(after)) return undefined;
    if (/^\d+d\d+ ?\+ ?\p{L}/u.test(text)) return undefined;
    if (amount && !isOther) {
      dice.push([amount.replaceAll(' ', ''), kind?.toLowerCase()].filter(Boolean).join(' '));
      if (either) effects.push(`a choice of ${one} or ${other}`);
      if (text.includes('(')) effects.push(text.slice(text.indexOf('(')).replace(/[()]/g, ''));
    } else if (at === 0 && /[\d?]/.test(text) && !isOther) return undefined;
    else if (!isNothing(text)) effects.push(text);
  }
  const [own = '0', ...extra] = dice;
  const critical = `${threat ? `/${threat}-20` : ''}${multiplier ? `/x${multiplier}` : ''}`;
  return {
    dice: [own, ...extra].join(' plus ') + critical,
    effect: effects.join(' and ').replace(/\([^)]*$/, '$&)'),
  };
}

function readName(printed: string): Pick<Attack, 'count' | 'name' | 'magic'> {
  const text = withoutAsides(printed).toLowerCase();
  const [first = '', ...rest] = text.split(' ');
  const count = /^\d{1,2}$/.test(first) ? Number(first) : COUNTS.indexOf(first) + 1;
  const words = (count > 0 ? rest.join(' ') : text)
    .replace(
      /^\d+d\d+ |(?<=bow),? mighty(?: \+?\d+)?$|[-+]\d+|\b(?:and|or)\b|[^\p{L}\p{M}\d'-]/gu,
      ' ',
    )
    .replace(/\s+/g, ' ')
    .trim();
  const magic = /(?:^| )(\+\d+) /.exec(text)?.[1] ?? '';
  return { count: count || 1, name: words || 'primary', magic };
}

function readAttack(text: string): Attack {
  // A bonus in brackets, as in `longbow (+4 Str bonus)`, is part of the name.
  const bare = text.replace(
    /\([^()]*\)(?: \([^()]*\))?(?=[^()]*?[-+]\d+(?:[^()]*(?:melee|ranged)| \(\d))/gi,
    '',
  );
  const swarm = /^(swarm|troop)(?: attack)? ?(\(.*)$/i.exec(bare);
  const [, name, bonuses, before = '', rest = ''] = swarm
    ? ['', swarm[1], 'automatic', '', swarm[2]]
    : (ATTACK.exec(bare) ?? []);
  const [, tail = rest, after = ''] = AFTER_DAMAGE.exec(rest) ?? [];
  const mode = before + after;
  const inner = tail.trim().replace(/^[(,:] ?|\)*\.?$/g, '');
  const printed = inner.replace(/^([^()]*)\)(?= plus |\/)/, '$1');
  const damage = /\b(?:melee|ranged)\b|^[^(]*\)/i.test(printed) ? undefined : readDamage(printed);
  if (name === undefined || name.includes('(') || !bonuses || !damage) {
    const lead = /^(?:\d+ )?(?:\+\d+ )?[\p{L}\p{M}' -]*\p{L}/u.exec(text)?.[0] ?? '';
    const named = readName(lead.replace(/ (?:melee|ranged)\b.*/i, ''));
    return { ...named, bonuses: '', blow: unread(text), effect: '' };
  }
  const blow = [
    /ranged/i.test(mode) && 'ranged',
    /(?<!ghost )\btouch(?:es)?\b/i.test(`${name} ${mode}`) && 'touch',
    damage.dice,
  ];
  return {
    ...readName(name),
    bonuses: bonuses.replaceAll(' ', ''),
    blow: blow.filter(Boolean).join(' '),
    effect: printed === '' ? UNSAID : damage.effect,
  };
}

/** `4 claws +5 melee (1d4+2, 1d4+1)` gives the first its own damage, and the rest the other. */
function eachHand(text: string): string[] {
  const [, count, attack, first, rest] =
    /^([2-9]) ([^(]+)\((\d+d[^,()]+), (\d+d[^,()]+)\)$/.exec(text) ?? [];
  return count ? [`${attack}(${first})`, `${Number(count) - 1} ${attack}(${rest})`] : [text];
}

/**
 * The choices that `or` divides, each with the attacks that `and` joins. A bare semicolon divides
 * too, unless a melee attack follows it that is none of the `singles`, and so is a secondary one.
 */
function readRoutines(printed: string, singles: readonly Attack[] = []): Attack[][] {
  const routines: Attack[][] = [];
  if (isNothing(printed)) return routines;
  let begun = '';
  const isSecondary = ({ name, blow }: Attack): boolean =>
    singles.length > 0 &&
    !blow.startsWith('ranged') &&
    !singles.some((each) => singular(name).endsWith(singular(each.name)));
  const spelt = printed
    .replace(/(?<=\d)(?=melee|ranged)/gi, ' ')
    .replace(COUNT_AFTER, '$2 $1')
    .replace(
      EITHER,
      (_, name: string, melee: string, ranged: string | undefined, damage: string) =>
        `${name} ${melee} melee ${damage} or ${name} ${ranged ?? melee} ranged ${damage}`,
    )
    .replace(UNCLOSED, '$&)');
  const pieces = piecesOf(spelt, SEPARATOR);
  for (const [at, { after, text }] of pieces.entries()) {
    const isChoice = after === '; ' ? !isSecondary(readAttack(text)) : /\bor /i.test(after);
    if (!begun && (at === 0 || isChoice)) routines.push([]);
    // A comma may stand inside a name: `longbow, mighty +9 ranged`.
    const isPart = !/.[-+]\d|\(/.test(text) && pieces[at + 1]?.after === ', ';
    if (!isPart) routines.at(-1)?.push(...eachHand(begun + text).map(readAttack));
    begun = isPart ? `${begun}${text} ` : '';
  }
  return routines;
}

interface Entry {
  attack: Attack;
  /** What a request calls it. */
  name: string;
  /** What it was first printed as, in the singular. */
  readonly kind: string;
  inRoutine: boolean;
}

function isSame(a: Attack, b: Attack): boolean {
  const first = ({ bonuses }: Attack): string | undefined => bonuses.split('/')[0];
  // An Attack may leave out the damage that the Full Attack gives.
  const isBare = a.effect === UNSAID && a.blow.startsWith('ranged') === b.blow.startsWith('ranged');
  return first(a) === first(b) && (isBare || (a.blow === b.blow && a.effect === b.effect));
}

function writtenOf({ bonuses, blow, effect }: Attack): YamlValue {
  const damage = `${bonuses} ${blow}`.trim();
  if (effect === '') return damage;
  if (/^\p{L}{2}\D*$/u.test(effect) && !/ plus /.test(effect)) return `${damage} plus ${effect}`;
  return new Map(Object.entries({ damage, effect }));
}

/** One weapon with other numbers in another place, as a chimera's two bites, gets a second name. */
export function readAttacks(single: string, full: string): [string, YamlValue][] {
  const entries: Entry[] = [];
  const enter = (attack: Attack, inRoutine: boolean): Entry => {
    const kind = singular(attack.name);
    const kin = entries.filter((each) => [each.kind, singular(each.attack.name)].includes(kind));
    // A full attack may name its weapon at more length: `greataxe`, and then `huge greataxe`.
    const shorter = entries.filter(
      (each) => inRoutine && !each.inRoutine && kind.endsWith(` ${each.kind}`),
    );
    const same = [...kin, ...shorter].find(
      (each) =>
        isSame(each.attack, attack) && (!each.inRoutine || each.attack.bonuses === attack.bonuses),
    );
    if (same) {
      if (inRoutine && !same.inRoutine) {
        if (same.name === same.attack.name) same.name = attack.name;
        Object.assign(same, { attack, inRoutine });
      }
      return same;
    }
    const ranged = kin.map((each) => each.attack.blow.startsWith('ranged'));
    const name =
      kin.length === 0
        ? attack.name
        : attack.blow.startsWith('ranged') && !ranged.includes(true)
          ? `thrown ${attack.name}`
          : `${attack.name} ${VARIANTS[kin.length - 1] ?? kin.length + 1}`;
    const entry = { attack, name, kind, inRoutine };
    entries.push(entry);
    return entry;
  };

  const singles = readRoutines(single);
  const fulls = readRoutines(full, singles.flat());
  if (fulls.length > 0) for (const attack of singles.flat()) enter(attack, false);
  const routines = (fulls.length > 0 ? fulls : singles).map((routine) =>
    routine.map((attack) => ({ count: attack.count, entry: enter(attack, true) })),
  );
  if (entries.length === 0) return [];
  const counted = (count: number, name: string): string => (count > 1 ? `${count} ${name}` : name);
  const weapons = entries.map(({ attack, name }): [string, YamlValue] => [
    counted(attack.count, `${attack.magic} ${name}`.trim()),
    writtenOf(attack),
  ]);
  const text = routines
    .map((routine) => routine.map(({ count, entry }) => counted(count, entry.name)).join(' and '))
    .join(', or ');
  return [
    ['weapons', new Map(weapons)],
    ['full attack', text],
  ];
}
