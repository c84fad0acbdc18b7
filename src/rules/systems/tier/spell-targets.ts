// A player rolls their own save against a spell. Anyone else's is a fixed number, which the caster rolls against.
import { ownedBy } from '../../../record/effect';
import { printAction, step, stepFor, type FollowUp } from '../../contract/action';
import { bonusOf, unlessZero } from '../../contract/addend';
import { Refusal, together, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { D20 } from '../../d20/character/checks';
import { spellNamed } from '../../d20/magic/spell-facts';
import type { Build } from './build';
import { isPlayer, judge } from './players-roll';

export const BASE_DC = 10;

/** A save's line, as the one who rolls it plays it. */
export function rolledBy(build: Build, line: FollowUp): FollowUp {
  const { actor } = line;
  return actor === undefined || isPlayer(build, actor)
    ? line
    : stepFor(build.name, step('overcome', `${actor}:`, printAction(line)));
}

/** The same plan, with each save against a spell of this caster's turned into their own roll. */
export function withCasterRolling(build: Build, plan: Plan): Plan {
  const owner = `${build.name}'s `;
  const isSave = ({ args: [joint, source] }: FollowUp): boolean =>
    typeof source === 'string' &&
    source.startsWith(owner) &&
    joint === 'vs' &&
    spellNamed(build.body.catalogue.book, source.slice(owner.length)) !== undefined &&
    !build.body.powerNames.includes(source.slice(owner.length));
  return {
    ...plan,
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      return outcome.follows?.some(isSave)
        ? {
            ...outcome,
            follows: outcome.follows.map((each) => (isSave(each) ? rolledBy(build, each) : each)),
          }
        : outcome;
    },
  };
}

export function overcomeVerb({ game, rules }: Build): Verb {
  return {
    pattern: 'overcome <who> <their>',
    plan(args): Plan {
      const foe = args.text('who') ?? '';
      const theirs = game.plan(foe, args.text('their') ?? '');
      const ofFoe = (
        { text, effects = [], follows = [] }: Outcome,
        hasSaved: boolean,
      ): Outcome => ({
        verdict: hasSaved ? 'failure' : 'success',
        ...together(
          { text: `${foe} ${hasSaved ? 'saves' : 'fails the save'}` },
          {
            text,
            effects: ownedBy(foe, effects),
            // The roll of damage is a step of this line still.
            follows: follows.map((each) =>
              each.verb === 'damage' ? each : { actor: foe, ...each },
            ),
          },
        ),
      });
      if (theirs.sum.length === 0)
        return { ...theirs, settle: (roll) => ofFoe(theirs.settle(roll), true) };
      const dc = theirs.target;
      if (theirs.topic?.kind !== 'save' || dc === undefined)
        throw new Refusal(`Give the save and its DC, as in "overcome ${foe}: Will vs 15".`);
      const target = rules.options['npc roll'] + bonusOf(theirs.sum);
      const stepOfFoe = (verb: Verb): Verb => ({
        ...verb,
        plan(said): Plan {
          const plan = verb.plan(said);
          return {
            ...plan,
            settle(roll): Outcome {
              const { effects = [], follows = [], ...rest } = plan.settle(roll);
              return {
                ...rest,
                effects: ownedBy(foe, effects),
                follows: follows.map((each) => ({ actor: foe, ...each })),
              };
            },
          };
        },
      });
      return {
        title: `Overcome ${foe}'s ${theirs.title.replace(/ vs .*/, '')}, DC ${target}`,
        sum: [D20, ...unlessZero(dc - BASE_DC, 'margin', 'What the casting check passed by')],
        target,
        reasons: theirs.reasons,
        settle(roll): Outcome {
          const hasSaved = judge(roll, target) === 'failure' && !theirs.doomed;
          return ofFoe(theirs.settle({ total: hasSaved ? dc : dc - 1 }), hasSaved);
        },
        steps: (result) =>
          (
            theirs.steps?.({
              ...result,
              verdict: result.verdict === 'success' ? 'failure' : 'success',
            }) ?? []
          ).map(stepOfFoe),
      };
    },
  };
}
