// The three things that the players may learn from a request: what is done, to whom, and its target.
import { looksLikeDice } from '../dice/parse';
import { MELEE, withUsualVerb } from '../play/idioms';
import { withoutMarkup } from '../play/mismatch';
import { tokenise, type Token } from '../play/tokens';
import type { GameState } from '../state/game-state';

export interface Request {
  /** The words that it opens with, such as "attack longsword". They hold no figure and no name. */
  readonly action: string;
  /** What kind of request it is, is told from this. It is never shown. */
  readonly meant: string;
  /** Those whom it names, each after the word that joins them to it, if one does. */
  readonly named: readonly { readonly name: string; readonly joint?: string }[];
  readonly target?: string;
}

const JOINTS = /^(?:vs|versus|against|on|at|to)$/;
/** After one of these, the name of the action is over. */
const CLOSERS = /^(?:for|by|from|dc|dv|ac|take|taught|half|negates|power|caster|cl|range|because)$/;
/** Any skill may take a remark in brackets, and only with these is it part of the skill's name. */
const SPECIALITY = /^(?:knowledge|craft|perform|profession) ?\([\p{L} ]+\)/iu;
const TAKING = /^takes? [12]0 (?:on )?(?!.*\b(?:damage|hp|vp|wp)\b)(?=\p{L})/iu;
const TARGET = /(?:\b(?:vs\.?|versus|dc|dv|ac)[\s:]*|\s>=\s*|\d>=)([-+]?\d+)(?![\dd])/i;
const DICE = /\d*d(?:\d+|%|f\b)/i;
/** In tokens. */
const LONGEST_NAME = 8;

export function readRequest(whole: string, game: GameState): Request {
  const phrase = withoutMarkup(whole).normalize('NFKC').replace(TAKING, '');
  const meant = withUsualVerb(phrase);
  const target = TARGET.exec(phrase)?.[1];
  if (looksLikeDice(meant))
    return { action: `rolls ${DICE.exec(phrase)?.[0] ?? 'dice'}`, meant, named: [], target };

  const tokens = tokenise(phrase);
  // A spell may bear a creature's name, so its own runs on to the next joint.
  const isCast = isSpell({ meant });
  const named: Request['named'][number][] = [];
  let end: number | undefined;
  for (let at = 1; at < tokens.length; at++) {
    const before = tokens[at - 1]?.key ?? '';
    const joint = JOINTS.test(before) ? before : undefined;
    const isListed = named.length > 0 && /^(?:,|and)$/.test(before);
    const mayName = joint !== undefined || isListed || (end === undefined && !isCast);
    const found = mayName ? nameAt(phrase, tokens, at, game) : undefined;
    if (found || !goesOn(tokens, at)) end ??= at;
    if (!found) continue;
    named.push({ name: found.name, joint });
    at = found.next - 1;
  }
  const action = SPECIALITY.exec(phrase)?.[0] ?? phrase.slice(0, tokens[end ?? -1]?.start);
  // The players need not know which spells someone is under.
  const shown = /^dispel\b/i.test(meant) ? 'dispel' : action.trim();
  return { action: tokens[0]?.kind === 'word' ? shown : '', meant, named, target };
}

function goesOn(tokens: readonly Token[], at: number): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!before || !token || token.kind === 'number') return false;
  if (token.kind === 'mark')
    return /^[-']$/.test(token.key) && before.end === token.start && after?.kind === 'word';
  const isDie = token.key === 'd' && after?.start === token.end;
  const addsDamage = token.key === 'damage' && after?.kind === 'mark';
  return !isDie && !addsDamage && !JOINTS.test(token.key) && !CLOSERS.test(token.key);
}

function nameAt(
  phrase: string,
  tokens: readonly Token[],
  at: number,
  game: GameState,
): { name: string; next: number } | undefined {
  for (let next = Math.min(tokens.length, at + LONGEST_NAME); next > at; next--) {
    const name = game.find(phrase.slice(tokens[at]?.start, tokens[next - 1]?.end));
    if (name !== undefined) return { name, next };
  }
  return undefined;
}

/** Where the players roll to defend, the one whom they name is the attacker. */
export function isAttack({ meant }: Request): boolean {
  if (MELEE.test(meant)) return true;
  return /^(?:(?:full|touch|power|sneak|melee|ranged) )*(?:attack|touch)\b|^(?:charge|pounce|cleave|smite|flurry|rapid shot|stunning fist|throw|hurl|shoot|coup de grace)s?\b|^defen(?:d|[cs]e)\b/i.test(
    meant,
  );
}

export function isSpell({ meant }: Pick<Request, 'meant'>): boolean {
  return /^cast\b/i.test(meant);
}
