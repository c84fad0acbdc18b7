// What books print around dice without changing their total: labels, averages and critical ranges.
import type { Cursor } from './cursor';

/** A weapon's `/19-20/x2`. */
export interface Critical {
  /** The lowest natural roll that threatens. */
  readonly threat: number;
  readonly multiplier: number;
}

const THREAT = String.raw`(1?\d)\s*(?:-{1,3}|[‐-―−])\s*20(?![\dd]|,\d{3})`;
const MULTIPLIER = String.raw`[x×*]\s*([1-9]\d?)(?![\dd])`;
const CRITICALS = [
  String.raw`/\s*(?:${THREAT}|20(?=\s*/\s*[x×]))(?:\s*/?\s*${MULTIPLIER})?`,
  String.raw`/\s*${MULTIPLIER}(?:\s*/\s*${THREAT})?`,
].join('|');
const CRITICAL = new RegExp(CRITICALS, 'iy');

const WORD = String.raw`(?!(?:plus|minus)(?![\p{L}\p{M}]))\p{L}[\p{L}\p{M}'’]*`;
const WORDS = new RegExp(String.raw`(?<=[\s\p{Cf}])${WORD}(?:\s+${WORD})*`, 'iuy');
const ROUND_LABEL = /\(\s*(\p{L}[\p{L}\p{M} ]*)\)/uy;
const AVERAGE =
  /(?<=\s)\(\s*(?:(?:avg|average)\.?\s*)?\d[\d,]*(?:\.5)?(?:\s*(?:hp|hit points))?\s*\)/iy;
const STRAY_MODIFIER = /(?:[kd][hl]?|r[or]?|min|max|cs|f)(?![\p{L}\p{M}'’])/iuy;
const ADVANTAGE = /^(?:with )?(?:adv|dis|disadv|(?:dis)?advantage)$/i;
const SPELLED_OUT =
  /^(?:(?:keep|drop)\w* (?:the )?(?:high|low|best|worst)|explod(?:es?|ing)$|reroll\w* ones)/i;

export function readCritical(cursor: Cursor): Critical | undefined {
  const found = cursor.take(CRITICAL);
  if (!found) return undefined;
  const [, threat, multiplier, firstMultiplier, lastThreat] = found;
  return {
    threat: Number(threat ?? lastThreat ?? 20),
    multiplier: Number(multiplier ?? firstMultiplier ?? 2),
  };
}

/** The `(29 hp)` of `4d8+11 (29 hp)`. */
export function skipAverage(cursor: Cursor): boolean {
  return cursor.take(AVERAGE) !== null;
}

/** `[slashing]` */
export function readSquareLabel(cursor: Cursor): string {
  const start = cursor.at;
  const label = cursor.take(/\[([^[\]]*)\]/y)?.[1]?.trim();
  if (label === undefined) cursor.stop('This label has no closing "]".');
  return label || cursor.stop('This label is empty.', start, '');
}

/** `fire` or `(fire)`. Words that were meant to change the roll are refused. */
export function readWordLabel(cursor: Cursor): string | undefined {
  const start = cursor.at;
  const stray = cursor.take(STRAY_MODIFIER)?.[0];
  if (stray) {
    const gap = cursor.text.slice(0, start).trimEnd().length;
    const fix = gap < start ? stray : undefined;
    cursor.stop(
      `"${stray}" must stand right after its dice or their count, with no space.`,
      gap,
      fix,
    );
  }
  const label = (cursor.take(WORDS)?.[0] ?? cursor.take(ROUND_LABEL)?.[1])?.trim();
  if (label !== undefined && ADVANTAGE.test(label)) {
    cursor.stop('Write advantage as 2d20kh1, and disadvantage as 2d20kl1.', start);
  }
  if (label !== undefined && SPELLED_OUT.test(label)) {
    cursor.stop(
      'Write this as a modifier: 4d6dl1 drops, 2d20kh1 keeps, 1d6r1 re-rolls and 1d6! explodes.',
      start,
    );
  }
  return label;
}
