import type { TimeUnit } from './duration';
import { TABLE, begin, change, count, end, type Effect, type Value } from './effect';
import type { Scanner } from './scanner';
import { DURATION, STRING, TEXT_VALUE } from './spelling';

const BARE = String.raw`[^\s,;:{}"[\]]+`;
const NAME = `(${STRING}|${BARE}(?:\\s+${BARE})*?)`;
const VALUE = `(${STRING}|-?\\d+|${TEXT_VALUE})`;
const effect = (form: string): RegExp => new RegExp(`${form}(?=\\s*[,;}])`, 'suy');

const DETAIL = `(?:\\s*\\[${NAME}\\])?`;

const OWNER = new RegExp(`${NAME}\\s*:`, 'suy');
const BEGIN = effect(
  `\\+${NAME}${DETAIL}(?:${DURATION}(?:\\s+(?:from\\s+turn|FROM\\s+TURN)\\s*\\[${NAME}\\])?)?`,
);
const END = effect(`-${NAME}${DETAIL}`);
const CHANGE = effect(`${NAME}\\s+${VALUE}\\s*->\\s*${VALUE}${DETAIL}`);
const COUNT = effect(`${NAME}\\s+([-+])\\s*(\\d+)${DETAIL}`);

/** Reads `{hp -7, +prone; Ogre: hp -2}`. */
export function parseEffects(scanner: Scanner): Effect[] {
  const effects: Effect[] = [];
  scanner.expect(/\{/y, '"{"');
  if (scanner.take(/\}/y)) return effects;
  do {
    const owner = scanner.take(OWNER)?.[1];
    const name = owner === undefined ? undefined : scanner.unquote(owner);
    const owned = name === undefined ? {} : { owner: name.toLowerCase() === TABLE ? TABLE : name };
    do effects.push({ ...parseEffect(scanner), ...owned });
    while (scanner.take(/,/y));
  } while (scanner.take(/;/y));
  scanner.expect(/\}/y, '"}"');
  return effects;
}

function parseEffect(scanner: Scanner): Effect {
  const text = (spelled = ''): string => scanner.unquote(spelled);
  const value = (spelled = ''): Value =>
    /^-?\d/.test(spelled) ? scanner.number(spelled) : text(spelled);
  const detailed = (effect: Effect, detail: string | undefined): Effect =>
    detail === undefined ? effect : { ...effect, detail: text(detail) };

  let found = scanner.take(BEGIN);
  if (found) {
    const [, name, detail, amount, unit, turn] = found;
    return begin(text(name), {
      ...(detail === undefined ? {} : { detail: text(detail) }),
      ...(unit
        ? { duration: { amount: scanner.number(amount), unit: unit.toLowerCase() as TimeUnit } }
        : {}),
      ...(turn === undefined ? {} : { turn: text(turn) }),
    });
  }
  if ((found = scanner.take(END))) return detailed(end(text(found[1])), found[2]);
  if ((found = scanner.take(CHANGE)))
    return detailed(change(text(found[1]), value(found[2]), value(found[3])), found[4]);
  const [, name, sign, by, detail] = scanner.expect(
    COUNT,
    'an effect such as "hp -7", "rogue 2 -> 3" or "+prone"',
  );
  const amount = sign === '-' ? 0 - scanner.number(by) : scanner.number(by);
  return detailed(count(text(name), amount), detail);
}
