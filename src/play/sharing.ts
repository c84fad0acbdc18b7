// `party: gain 100 gp, split evenly`: the words that say how an amount goes to several.
import { Refusal } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';

const HOW =
  /,? (?:(each|apiece)|(?:(?:split|divided|shared)(?: evenly| equally)?(?: (?:between|among) them)?|(?:between|among) them))$/i;
const AMOUNT = /(?<= )\d+(?:,\d{3})*(?= ?(?!d\d)\p{L}|$)/u;

/** What each of the living is asked, if the phrase says how it is shared. The first get what is left over. */
export function sharesOf(
  phrase: string,
  names: readonly string[],
  game: GameState,
): Map<string, string> | undefined {
  const [how, isEach] = HOW.exec(phrase) ?? [];
  const hasAmount = /^\S+ (?:\S+ )?d?\d/.test(phrase);
  if (how === undefined || !(hasAmount || (isEach && names.length > 1))) return undefined;
  const request = phrase.slice(0, -how.length);
  const living = names.filter((name) => game.fallOf(name) !== 'dead');
  const sharers = living.length > 0 ? living : names;
  if (isEach) return new Map(sharers.map((name) => [name, request]));
  if (names.length < 2)
    throw new Refusal('Name all who share it before the colon, or write "party".');
  const amount = /\dd\d|\bd\d/i.test(request) ? undefined : AMOUNT.exec(request)?.[0];
  if (amount === undefined) throw new Refusal('Roll the amount first, and then split the total.');
  const whole = Number(amount.replaceAll(',', ''));
  const shareOf = (at: number): number =>
    Math.floor(whole / sharers.length) + Number(at < whole % sharers.length);
  return new Map(sharers.map((name, at) => [name, request.replace(AMOUNT, String(shareOf(at)))]));
}
