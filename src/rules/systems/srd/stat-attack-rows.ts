// The attacks of the other layouts, in the words of a 3.5 Attack row.
import { singular } from '../../d20/combat/weapon-names';
import type { Rows } from './stat-rows';
import { isNothing, piecesOf } from './stat-text';

/** A bonus outside brackets, with no word after it that says how the attack is made. */
const BARE_BONUS =
  /(?<=[\p{L})] [-+][-+/\d]+)(?=(?: touch)?(?: \(|$|,| or | and | \d+d))(?![^(]*\))/gu;

/** `+2 melee (1d6+1/x3, spear)` has the weapon's name last. */
const NAME_LAST =
  /(?<=^|[,;] |\b(?:and|or) )([-+][-+/\d]+ (?:melee|ranged)(?: touch)?) \(([^()]*?), ((?:\+?\d+ )?\p{L}[^(),]*)\)/giu;

/** The third edition has a row of attacks, and one of their damage. */
function withDamage(attacks: string, damage: string): string {
  const parts = (text: string): ReturnType<typeof piecesOf> =>
    piecesOf(text, /[,;] (?:or |and )?| or /);
  const [blows, amounts] = [parts(attacks), parts(damage).map(({ text }) => text)];
  const nameIn = (text: string): string =>
    singular(/\p{L}[\p{L} '-]*?(?= [-+\d])/u.exec(text)?.[0].toLowerCase() ?? '');
  return blows
    .map(({ after, text }, at) => {
      const named = amounts.find(
        (each) => nameIn(each) !== '' && nameIn(text).endsWith(nameIn(each)),
      );
      const own = named ?? (amounts.length === blows.length ? amounts[at] : undefined);
      const dice = own?.replace(/^(?:\+\d+ )?\p{L}[\p{L} '-]* (?=\d)/u, '');
      return after + text + (dice === undefined || /\(\d+d/.test(text) ? '' : ` (${dice})`);
    })
    .join('');
}

/** `+5 to hit, 1d8+2 slashing (19-20/x2)` has its damage outside the brackets. */
const UNBRACKETED =
  /(?<=\p{L}):? \(?([-+][-+/\d]+)\)?( (?:melee|ranged)(?: touch)?)?(?: to hit| attack)?(?:[,:;]|(?<=hit)) (?:(?:damage|dmg):? )?(\d+d\d+(?: ?[-+] ?\d+)?(?: (?!or |and |crit)\p{L}+){0,2})(?:[,/ ]+\(?(?:crit(?:ical)?:? )?(1\d-20(?:\/x\d)?|(?:20\/)?x\d)\)?)?(?![^(]*\))/giu;
/** A line break that was lost stood between two attacks. */
const UNPARTED =
  /(?<=\(\d+d[^()]*\)) (?=(?!and\b|or\b|plus\b|melee|ranged)[^(),;]*\p{L} [-+][-+/\d]+ (?:melee|ranged|touch|\())/giu;
const RANGE = /(?<=\)),? range:? \d+ ?(?:ft\.?|feet|')/gi;
const SHOOTS = /(?<=(?:bow|sling) [-+][-+/\d]+)(?= \()/gi;

/** Attacks as GMs and other layouts word them, in the order of a 3.5 row. */
export const inUsualWords = (attacks: string): string =>
  attacks
    .replace(NAME_LAST, '$3 $1 ($2)')
    .replace(
      UNBRACKETED,
      (_, bonus: string, mode: string | undefined, damage: string, critical?: string) =>
        ` ${bonus}${mode ?? ''} (${[damage, critical].filter(Boolean).join('/')})`,
    )
    .replace(RANGE, '')
    .replace(UNPARTED, ' or ')
    .replace(SHOOTS, ' ranged');

export function attacksIn(rows: Rows): string {
  const [attack = '', melee = '', ranged = '', damage = ''] = [
    'attack',
    'melee',
    'ranged',
    'damage',
  ].map((row) => rows.get(row));
  // Beside Melee, an Attack with no damage is a base attack bonus.
  const isBase = /^[-+]\d+$/.test(attack) && melee + ranged !== '';
  const listed = isBase
    ? ''
    : inUsualWords(isNothing(damage) ? attack : withDamage(attack, damage));
  return [listed, inUsualWords(melee), inUsualWords(ranged).replace(BARE_BONUS, ' ranged')]
    .filter((each) => !isNothing(each))
    .join(' or ');
}
