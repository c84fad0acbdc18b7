// What a secret leaves on later open lines. Each is found by asking what the rules would do without it.
import { Script } from '../play/script';
import type { Effect } from '../record/effect';
import { keyOf, sameName } from '../record/names';
import { printEffects } from '../record/print';
import type { Operand, Term } from '../record/record';
import { printAction, type FollowUp } from '../rules/contract/action';
import { printAddends } from '../rules/contract/addend';
import {
  rollOf,
  unlessRefused,
  type Consequence,
  type Outcome,
  type Plan,
} from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { isTables, type Knowledge } from './knowledge';
import type { PlayedLine, ReadLine } from './lines';

function planIn(game: GameState, { roll, index }: ReadLine): Plan | undefined {
  const planning = new Script(roll.lines, game).plan(index);
  return 'plan' in planning ? planning.plan : undefined;
}

function labelsIn(terms: readonly Term[]): string[] {
  return terms.flatMap(({ label, operand }) => [...(label ? [label] : []), ...labelsOf(operand)]);
}

function labelsOf(operand: Operand): string[] {
  if (operand.kind === 'group') return labelsIn(operand.terms);
  if (operand.kind === 'call') return operand.args.flatMap(labelsIn);
  if (operand.kind === 'product') return [operand.left, operand.right].flatMap(labelsOf);
  return operand.kind === 'faces' && operand.count ? labelsOf(operand.count) : [];
}

/** Whether a secret of the one who rolls, or of anyone else `involved`, has changed the sum. */
export function secretChangesSum(
  { line, record }: PlayedLine,
  involved: readonly string[],
  knowledge: Knowledge,
): boolean {
  const secretive = involved.filter((name) => knowledge.hasSecrets(name));
  if (secretive.length === 0) return false;
  const labels = labelsIn([record.sum, record.kept].flatMap((sum) => sum?.terms ?? []));
  if (secretive.some((name) => labels.some((label) => knowledge.holdsInSecret(name, label))))
    return true;
  const working = (game: GameState): string | undefined =>
    planIn(game, line)
      ?.sum.map((addend) => `${printAddends([addend])} ${addend.label ?? ''}`)
      .join();
  return working(knowledge.truth) !== working(knowledge.known);
}

interface Untraced {
  readonly effects: readonly Effect[];
  /** The steps that follow only because of a secret, each as the key of its request. */
  readonly secretSteps: readonly string[];
  /** Whether the rules were asked, so that it depends on what the accounts hold. */
  readonly isPlanned: boolean;
}

/** An open record as it would be with no secrets: rest mends no secret poison, and no curse ends. */
export function untraced({ line, record, actor }: PlayedLine, knowledge: Knowledge): Untraced {
  const ownerOf = (effect: Effect): string => effect.owner ?? actor ?? '';
  const isTraced = (effect: Effect): boolean =>
    knowledge.isHero(ownerOf(effect)) && knowledge.hasSecrets(ownerOf(effect));
  const isAnyTraced = knowledge.known.party().some((name) => knowledge.hasSecrets(name));
  const next = line.roll.lines[line.index + 1];
  const hasSteps = (next?.depth ?? 0) > line.depth;
  const mayTrigger =
    hasSteps && (record.effects.some(isTables) || knowledge.hasSecrets(actor ?? ''));
  // A secret protection may leave a blow no effect, and then the record's text tells of it.
  const mayBeWarded = record.sum !== undefined && record.text !== undefined;
  if (!isAnyTraced || !(mayTrigger || mayBeWarded || record.effects.some(isTraced)))
    return { effects: record.effects, secretSteps: [], isPlanned: false };

  const outcome = (game: GameState): Outcome | undefined =>
    unlessRefused(() => planIn(game, line)?.settle(rollOf(record)));
  const [real, other] = [outcome(knowledge.truth), outcome(knowledge.known)];
  // What follows from a verdict is open, whatever brought the verdict about.
  const seeming = other?.verdict === real?.verdict ? other : undefined;
  const isLike = (effect: Effect, other: Effect): boolean =>
    sameName(other.name, effect.name) && sameName(ownerOf(other), ownerOf(effect));
  const like = (effect: Effect, { effects = [] }: Consequence): Effect[] =>
    effects.filter((other) => isLike(effect, other));
  const differs = (effect: Effect): boolean =>
    real !== undefined &&
    seeming !== undefined &&
    isTraced(effect) &&
    printEffects(like(effect, real)) !== printEffects(like(effect, seeming));
  const kept = record.effects.flatMap((effect) => {
    if (!isTraced(effect)) return effect;
    if (effect.kind === 'end' && knowledge.holdsInSecret(ownerOf(effect), effect.name)) {
      const held = unlessRefused(() => knowledge.known.activeEffects(ownerOf(effect))) ?? [];
      return held.some(({ name }) => sameName(name, effect.name)) ? effect : [];
    }
    return differs(effect) ? [] : effect;
  });
  const usual = seeming?.effects ?? [];
  // The order of the effects must not betray a secret either.
  const placeOf = (effect: Effect): number => usual.findIndex((other) => isLike(effect, other));
  const instead = usual.filter(differs);
  const effects =
    instead.length > 0 ? [...kept, ...instead].sort((a, b) => placeOf(a) - placeOf(b)) : kept;
  // A step of a roll is open when a secret has changed only its figures.
  const isTrigger = ({ verb, actor: doer }: FollowUp): boolean =>
    knowledge.hasSecrets(doer ?? line.doer ?? '') &&
    (!record.sum ||
      /^(?:gain|lose|take|regain)$/.test(verb) ||
      !seeming?.follows?.some((each) => each.verb === verb && each.actor === doer));
  const stepsOf = ({ follows = [] }: Consequence = {}): string[] =>
    follows
      .filter(isTrigger)
      .map((each) => keyOf([each.actor ?? [], printAction(each)].flat().join(': ')));
  const open = stepsOf(seeming);
  return {
    effects,
    isPlanned: true,
    secretSteps: seeming ? stepsOf(real).filter((each) => !open.includes(each)) : [],
  };
}
