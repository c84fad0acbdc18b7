// The Early Levelling Opportunity: once a session, one piece of the next level.
import { count } from '../../../record/effect';
import { listed } from '../../../record/prose';
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { SAVE_WORDS, saveOf, SAVES } from '../../d20/character/abilities';
import type { CharacterClass } from '../../d20/character/classes';
import { TURNING } from '../../d20/moves/turning';
import type { Build } from './build';
import { BARDIC_KNOWLEDGE } from './class-checks';
import { bearsOn, NEW_WEAPON } from './elo-tie';
import { classIn, GAINS, Gains, gainWords, HIT_DIE, hitDieSum, skillsIn } from './gains';
import { SKILLFUL } from './house';
import { skillsRaisedIn } from './level-book';
import { ELO_REROLLS, SPARE, THOSE_SKILLS, UNTIED } from './reroll-pools';
import { baseAttack, baseSave, withLevel } from './tracks';

export const ELO = 'elo';
export const ELO_OPTIONS = ['basics', 'skills', 'feature', 'feat', 'rerolls'] as const;
export type EloOption = (typeof ELO_OPTIONS)[number];

export const TIES = ['attack', 'damage', 'initiative', TURNING, BARDIC_KNOWLEDGE];

function improved({ levels }: Build, chosen: CharacterClass): string[] {
  const then = withLevel(levels, chosen);
  const saves = SAVES.filter((save) => baseSave(then, save).amount > baseSave(levels, save).amount);
  if (baseAttack(then).amount > baseAttack(levels).amount) return ['attack', ...saves];
  if (!levels.has(chosen)) return [NEW_WEAPON, ...saves];
  return saves.length > 0 ? saves : ['attack'];
}

export function eloVerb(build: Build): Verb {
  const words = gainWords(build);
  return {
    pattern: `elo [<class>] [basics] [rerolls|reroll] ${GAINS} [for <roll>]`,
    words: { ...words, roll: [...TIES, ...SAVE_WORDS, ...(words?.skill ?? [])] },
    plan: (args) => planElo(build, args),
  };
}

function planElo(build: Build, args: Args): Plan {
  const { name, next, tally } = build;
  const gains = new Gains(build, classIn(args, build));
  const feat = gains.feat(args.text('featName'));
  const asked = ELO_OPTIONS.filter(
    (each) => args.has(each) && !(each === 'skills' && feat?.name === SKILLFUL),
  );
  const [option] = asked;
  if (option === undefined || asked.length > 1 || args.list('featureName').length > 1) {
    throw new Refusal(
      `An ELO takes one thing: ${listed(['"basics"', '"skills …"', 'one "feature …"', '"feat …"', '"rerolls"'], 'or')}.`,
    );
  }
  const skills = skillsIn(args, build);
  const features = gains.features(args.list('featureName'));
  gains.skills(skills, option === 'skills' || next.list('elo').includes('skills'));
  const isRepeat =
    option === 'feature'
      ? features.length === 0
      : option !== 'rerolls' && next.list('elo').includes(option);

  const named = args.text('roll');
  const related =
    option === 'basics'
      ? improved(build, gains.chosen)
      : [
          ...skills,
          ...[...(feat ? [feat] : []), ...features].flatMap((each) =>
            bearsOn(each, build.rules.catalogue),
          ),
        ];
  const tie =
    named === undefined ? [...new Set(related)].join(', ') || UNTIED : (saveOf(named) ?? named);
  const isOwnSkills = tie === [...new Set(skillsRaisedIn(gains.effects()))].join(', ');
  const rerolls =
    option === 'rerolls'
      ? [count(SPARE, 1)]
      : [{ ...count(ELO_REROLLS, 1), detail: isOwnSkills ? THOSE_SKILLS : tie }];
  return {
    title: `ELO: ${gains.chosen.name} ${option}`,
    topic: HIT_DIE,
    sum: option === 'basics' ? hitDieSum(build, gains.chosen) : [],
    notes: [
      ...gains.notes,
      option === 'rerolls'
        ? 'One more general and one more skill re-roll, for this session.'
        : tie === UNTIED
          ? 'It gives a re-roll. Tie it with "for attack" or the like, or spend it with "reroll elo".'
          : `It gives a re-roll, spent on the next roll of: ${tie}.`,
      ...(build.nextClass ? [] : [`It fixes level ${next.level} as ${gains.chosen.name}.`]),
    ],
    forbidden: [
      tally.missing(ELO) > 0 && `${name} has used this session's ELO.`,
      isRepeat && `${name} has taken that part of level ${next.level} already.`,
      ...gains.objections,
    ].find((objection) => objection !== false),
    settle: ({ total }, before): Outcome => ({
      effects: [
        { ...count(ELO, -1), detail: gains.detail(option === 'basics', gains.chosen.name, option) },
        ...gains.effects(
          option === 'basics' ? Math.max(1, total) : undefined,
          before !== undefined,
        ),
        ...rerolls,
      ],
    }),
  };
}
