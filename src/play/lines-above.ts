// What the lines above a request say of it: whose part of a group it is, and whether its target has fallen.
import { keyOf } from '../record/names';
import type { GameState } from '../state/game-state';
import { tellsFallOf } from './falls';
import type { Planned } from './planning';
import { parentOf } from './result';
import type { ScriptLine } from './script-line';

export const PARTY_UNLESS_NAMED =
  /^(?:(?:take a )?(?:\p{L}+ )?rest|award|(?:roll\s+)?initiative)\b/iu;

/** The target of an unplayed further attack, if an earlier one of the same request felled them. */
export function fallenTarget(
  lines: readonly ScriptLine[],
  game: GameState,
  index: number,
  { plan, args, anyway }: Planned,
): string | undefined {
  const { depth = 0, record } = lines[index] ?? {};
  if (depth === 0 || record || anyway || plan.topic?.kind !== 'attack') return undefined;
  const target = args?.text('who');
  if (target === undefined || !game.fallOf(target)) return undefined;
  for (let above = index - 1, line; (line = lines[above]); above--) {
    if (tellsFallOf(target, line.record?.text)) return target;
    if (line.depth < depth) break;
  }
  return undefined;
}

/** The request to several of which a line is one member's part. */
export function groupOf(
  lines: readonly ScriptLine[],
  game: GameState,
  index: number,
): number | undefined {
  const above = parentOf(lines, index);
  const own = lines[index]?.who ?? '';
  // A member's second line is a new request, which the editor has indented.
  if (above < 0 || (own !== '' && lines.slice(above + 1, index).some((line) => line.who === own)))
    return undefined;
  const { who, phrase = '' } = lines[above] ?? {};
  if (who === undefined) return PARTY_UNLESS_NAMED.test(phrase) ? above : undefined;
  // Any way to name someone but the records' own gets a line below it.
  const name = game.find(who);
  return name !== undefined && keyOf(name) === keyOf(who) ? undefined : above;
}
