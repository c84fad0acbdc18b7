// What a save leads to: `Will DC 19 or shaken 4d6 rounds`, `Will vs 17 ends Hold Person`.
import { unitOf } from '../../../record/duration';
import { keyOf } from '../../../record/names';
import { asTyped, printAction, step, type FollowUp } from '../../contract/action';
import {
  Refusal,
  together,
  unlessRefused,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
} from '../../contract/plan';
import type { Catalogue } from '../character/catalogue';
import type { CreatureParts } from '../character/numbers';

type Saver = Pick<CreatureParts, 'name' | 'game'>;

export const SEQUEL = '[or <sequel:rest>] [ends <ended:rest>]';

/** The save, followed by its own steps for either verdict. A re-roll that turns it undoes those played. */
export function withSequels(plan: Plan, stepsIf: (hasSaved: boolean) => readonly FollowUp[]): Plan {
  // Whoever is immune makes no roll, and nothing follows.
  if (plan.sum.length === 0) return plan;
  return {
    ...plan,
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      if (outcome.verdict === undefined) return outcome;
      const sequels = stepsIf(outcome.verdict === 'success').map((action): Consequence => {
        const played = before?.later.find(
          ({ phrase }) => keyOf(phrase) === keyOf(printAction(action)),
        );
        return played ? { effects: played.record.effects } : { follows: [action] };
      });
      return { ...outcome, ...together(outcome, ...sequels) };
    },
  };
}

const TIMED = /^(.+?) (?:for )?((?:\d*d)?\d+(?: ?[-+] ?\d+)? \p{L}+)$/u;

/** The request that a GM's words after "or" stand for. Throws a `Refusal`. */
function requestIn(words: string, { name, game }: Saver): FollowUp {
  const bare = words.replace(/^(?:be|become)\s+/i, '').replace(/^(?:die|death)$/i, 'dead');
  const [, thing, time] = TIMED.exec(bare) ?? [];
  const gain = `gain ${thing !== undefined && unitOf(keyOf(time ?? '').replace(/.* /, '')) ? `${thing} for ${time}` : bare}`;
  const readings = /^\d|^d\d/.test(bare)
    ? [`take ${bare}`, `take ${bare} damage`, gain]
    : [words, gain];
  const isGain = (phrase: string): boolean => phrase === gain;
  // A bare name, such as `rage` or `Hide`, is something that is gained, and not a deed.
  const request = readings.find(
    (phrase) =>
      isGain(phrase) ||
      (/ /.test(phrase) && unlessRefused(() => game.plan(name, phrase)) !== undefined),
  );
  const { forbidden } = game.plan(name, request ?? gain);
  if (forbidden && isGain(request ?? gain)) throw new Refusal(forbidden);
  return asTyped(request ?? gain);
}

/** What the line itself says that a save leads to. */
export function withTypedSequels(plan: Plan, args: Args, creature: Saver): Plan {
  const [sequel, ended] = [args.text('sequel'), args.text('ended')];
  if (sequel === undefined && ended === undefined) return plan;
  if (
    plan.topic?.kind !== 'save' &&
    unlessRefused(() => creature.game.plan(creature.name, sequel ?? ''))?.topic?.kind ===
      plan.topic?.kind &&
    plan.topic
  )
    throw new Refusal(
      `Which do they roll: ${plan.topic.name ?? plan.title}, or ${sequel ?? ''}? Name one.`,
    );
  if (plan.sum.length > 0 && plan.target === undefined)
    throw new Refusal('This save needs its DC, as in "Will DC 15 or shaken".');
  const onFailure = sequel === undefined ? [] : [requestIn(sequel, creature)];
  const onSuccess = ended === undefined ? [] : [step('lose', ended)];
  const whole = withSequels(plan, (hasSaved) => (hasSaved ? onSuccess : onFailure));
  const losing =
    ended === undefined
      ? undefined
      : unlessRefused(() => creature.game.plan(creature.name, `lose ${ended}`));
  return losing?.isMoot ? { ...whole, forbidden: losing.forbidden, isMoot: true } : whole;
}

/** The hazard in the words after "or": a save against being shaken is against fear. */
export function hazardsInSequel(args: Args, { book }: Catalogue): string[] {
  const words = args.text('sequel') ?? args.text('ended') ?? '';
  const definition = book.gainable(
    TIMED.exec(words)?.[1]?.replace(/^(?:be|become|gain)\s+/i, '') ?? words,
  );
  return definition ? [definition.name, ...(definition.countsAs ?? [])] : [];
}
