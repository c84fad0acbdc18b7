// What the lines above a request say of it: whose part of a group it is, whether its target has fallen, whose dice it rolls, and what it takes over.
import { TABLE } from '../record/effect';
import { extended } from '../record/extended';
import { keyOf, sameName } from '../record/names';
import type { Plan, Reaction } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { tellsFallOf } from './falls';
import type { Planned, Planning } from './planning';
import { parentOf } from './result';
import { PARTY_UNLESS_NAMED, type ScriptLine } from './script-line';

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

interface Block {
  readonly lines: readonly ScriptLine[];
  plan(index: number): Planning;
}

/** A cure is rolled on its patient's line, and it is the caster who can re-roll it, and pays. */
export function withCastersDice(script: Block, index: number, planned: Planned): Planned {
  const { actor: patient, plan } = planned;
  const above = plan.topic?.kind === 'healing' ? parentOf(script.lines, index) : -1;
  const cast = above < 0 ? undefined : script.plan(above);
  const caster = cast && 'plan' in cast && cast.plan.topic?.kind === 'cast' && cast.actor;
  if (!patient || !caster || caster.name === patient.name) return planned;
  const paidFor = (reaction: Reaction): Reaction => ({
    ...reaction,
    plan(args) {
      const own = reaction.plan(args);
      return extended(own, {
        settle(roll, before) {
          const outcome = own.settle(roll, before);
          const effects = outcome.effects?.map((each) =>
            each.name.endsWith(' rerolls') ? { ...each, owner: caster.name } : each,
          );
          return extended(outcome, { effects });
        },
      } satisfies Partial<Plan>);
    },
  });
  const reactions: Actor['reactions'] = (result) => caster.reactions?.(result).map(paidFor) ?? [];
  return extended(planned, { actor: extended(patient, { reactions }) });
}

const FARTHEST_ATTACK = 60;
const TAKES_A_TURN = ['cast', 'power', 'item'];

/** The rounds that a line passes. Any other move of the clock, and a battle's end, count as many. */
function roundsPassedBy({ record }: ScriptLine): number {
  const passed = (record?.effects ?? []).map(({ owner, kind, name }) => {
    if (owner !== TABLE || (kind !== 'count' && !(kind === 'end' && name === 'battle'))) return 0;
    return /^(?:round|burst)s$/.test(name) ? 1 : Infinity;
  });
  return Math.max(0, ...passed);
}

/** What a cleave or an attack of opportunity has of the attack that its actor made on their last turn. */
export function wordsTakenOver(
  script: Block,
  index: number,
  { plan: { takesOver } }: Planned,
): readonly string[] {
  const who = script.lines[index]?.who;
  if (!takesOver || who === undefined) return [];
  for (let [at, rounds] = [index - 1, 0]; at >= index - FARTHEST_ATTACK && rounds < 2; at--) {
    const line = script.lines[at];
    if (!line) break;
    rounds += roundsPassedBy(line);
    const earlier = sameName(line.who ?? '', who) ? script.plan(at) : undefined;
    if (!earlier || 'fault' in earlier) continue;
    const { manner, topic } = earlier.plan;
    // One such attack must not pass on to the next what it took from an older turn.
    if (manner && (!earlier.plan.takesOver || rounds === 0)) return takesOver(manner);
    if (!manner && line.depth === 0 && TAKES_A_TURN.includes(topic?.kind ?? '')) break;
  }
  return [];
}
