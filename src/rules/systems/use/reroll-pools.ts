import type { Effect } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import type { Topic } from '../../contract/plan';
import type { Changes } from '../../contract/tally';
import { modifier } from '../../d20/character/abilities';
import { featOf } from '../../d20/character/feats';
import type { Skill } from '../../d20/character/skills';
import { TURNING } from '../../d20/moves/turning';
import type { Derived } from './build';
import { BARDIC_KNOWLEDGE } from './class-checks';
import { isTiedTo, type Rolled } from './elo-tie';
import { SPEAK_LANGUAGE } from './languages';
import { featsTakenIn, skillsRaisedIn } from './level-book';
import { EXPERT } from './ranks';

export interface RerollPool {
  /** The value is named `${name} rerolls`. */
  readonly name: string;
  readonly size: number;
  /** The one skill that it is for, by which a request may also name it. */
  readonly skill?: string;
  readonly about?: string;
  /** The next roll that it can pay for is made again, asked or not. */
  readonly forced?: true;
  /** It pays whenever it is named, because only the GM can say what it applies to. */
  readonly untied?: boolean;
  pays(roll: Rolled): boolean;
}

/** What this session's ELO ties its re-roll to, and the extra re-rolls of its fifth option. */
export const ELO_TIE = 'elo tie';
/** Its detail names the rolls that it is tied to. Format 1 has them in `ELO_TIE`. */
export const ELO_REROLLS = 'elo rerolls';
export const THOSE_SKILLS = 'those skills';
export const SPARE = 'spare rerolls';
export const UNTIED = 'open';

/** What each Knowledge gives a re-roll to, and when the SRD's synergy would have applied. */
const SYNERGIES: Readonly<Record<string, readonly [target: string, when?: string]>> = {
  arcana: ['Spellcraft'],
  architecture: ['Search', 'secret doors'],
  dungeoneering: ['Survival', 'underground'],
  geography: ['Survival', 'getting lost and hazards'],
  history: [BARDIC_KNOWLEDGE],
  local: ['Gather Information'],
  nature: ['Survival', 'above ground'],
  nobility: ['Diplomacy'],
  religion: [TURNING],
  'the planes': ['Survival', 'other planes'],
};
const TALKING = ['Bluff', 'Diplomacy', 'Decipher Script', 'Forgery'];
const MENTAL = ['int', 'wis', 'cha'] as const;

/** Narrowest first, which is the order in which they pay. */
export function rerollPools(build: Derived, changes: Changes): RerollPool[] {
  const { body, training, rules } = build;
  const trainedIn =
    (test: (skill: Skill) => boolean) =>
    ({ kind, name = '' }: Topic): boolean => {
      const skill = kind === 'skill' ? rules.catalogue.skills.find(name) : undefined;
      return skill !== undefined && training.boosted(name) > 0 && test(skill);
    };
  const spare = Math.max(0, changes.count(SPARE));
  const talking = Number(training.boosted(SPEAK_LANGUAGE) >= EXPERT);
  return [
    eloPool(build, changes),
    ...oneSkillPools(build).map(({ skill, ...pool }) => ({
      ...pool,
      skill,
      pays: (topic: Topic) =>
        topic.kind === 'feature'
          ? topic.name === skill
          : trainedIn(({ name, family }) => name === skill || family === skill)(topic),
    })),
    {
      name: keyOf(SPEAK_LANGUAGE),
      size: talking,
      about: TALKING.join(', '),
      pays: trainedIn(({ name }) => TALKING.includes(name)),
    },
    ...MENTAL.map((ability) => ({
      name: ability,
      size: Math.max(0, Math.ceil(modifier(body.scores[ability]) / 2)),
      pays: trainedIn((skill) => skill.ability === ability),
    })),
    { name: 'skill', size: 1 + spare, pays: trainedIn(() => true) },
    { name: 'save', size: Number(body.race.saves > 0), pays: ({ kind }) => kind === 'save' },
    { name: 'general', size: 1 + spare, pays: () => true },
  ];
}

function eloPool(build: Derived, changes: Changes): RerollPool {
  const named = changes.detail(ELO_REROLLS) ?? String(changes.changed(ELO_TIE, 'none'));
  const elo = (): readonly Effect[] =>
    changes.buildRecords().findLast((each) => each.some(({ detail }) => detail === named)) ?? [];
  const tie = named === THOSE_SKILLS ? [...new Set(skillsRaisedIn(elo()))].join(', ') : named;
  const rolls = tie.split(', ');
  return {
    name: 'elo',
    size: Number(tie !== 'none'),
    about: tie === UNTIED ? 'play "reroll elo" where it applies' : tie,
    forced: true,
    untied: tie === UNTIED,
    pays(roll) {
      const [gained] = featsTakenIn(elo());
      return isTiedTo(
        build,
        rolls,
        gained === undefined ? undefined : featOf(gained, build.rules.catalogue.feats),
        roll,
      );
    },
  };
}

type OneSkill = Omit<RerollPool, 'pays'> & { readonly skill: string };

/** Spells, then items, then what never goes: the first to end are the first to pay. */
function oneSkillPools({ body, training }: Derived): OneSkill[] {
  const { race } = body;
  const gifts = [
    ...Object.entries(SYNERGIES).flatMap(([field, [skill, when]]) =>
      training.boosted(`Knowledge (${field})`) > 0
        ? { skill, from: `Knowledge (${field})${when ? `: ${when}` : ''}` }
        : [],
    ),
    ...[
      ...Object.keys(race.skills).filter((skill) => race.skills[skill] === 1),
      ...race.sometimes,
    ].map((skill) => ({ skill, from: `${race.name} (Rollbook's own)` })),
  ];
  const lasting = [...new Set(gifts.map(({ skill }) => skill))].map((skill): OneSkill => {
    const from = gifts.filter((gift) => gift.skill === skill).map((gift) => gift.from);
    return { name: keyOf(skill), skill, size: from.length, about: from.join('; ') };
  });
  const boosted = [...new Set(training.boosts.map(({ skill }) => skill))].map((skill) => {
    const byItems = Math.max(0, training.boosted(skill, ({ isItem }) => isItem) - EXPERT);
    const name = keyOf(skill) + (lasting.some((pool) => pool.skill === skill) ? ' item' : '');
    const spells = {
      name: spellPool(skill),
      skill,
      size: Math.max(0, training.boosted(skill) - EXPERT) - byItems,
    };
    return { spells, items: { name, skill, size: byItems } };
  });
  return [...boosted.map(({ spells }) => spells), ...boosted.map(({ items }) => items), ...lasting];
}

export function spellPool(skill: string): string {
  return `${keyOf(skill)} spell`;
}
