// ELO and level-up, a question at a time. Each offers only what the rules allow.
import { capitalised } from '../../../record/prose';
import { choices, type Asking, type Guide } from '../../contract/guide';
import { ABILITIES, ABILITY_NAMES, abilityOf } from '../../d20/character/abilities';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { featOf } from '../../d20/character/feats';
import { amountOf, overspent } from './budget';
import type { Build } from './build';
import { ELO, ELO_OPTIONS, TIES, type EloOption } from './elo';
import { bearsOn } from './elo-tie';
import { Gains, stepSkills } from './gains';
import { SKILLFUL } from './house';
import type { Languages } from './languages';
import { ChangeList } from './level-book';
import {
  bonusFeats,
  featsOwed,
  newFeatures,
  openTo,
  takesChoice,
  type OwedFeat,
} from './level-features';
import { POINTS_A_LEVEL } from './levelling';
import { rankAt } from './ranks';

const LATER = 'Decide later';

const OPTION_DETAILS: Readonly<Record<EloOption, string>> = {
  basics: 'Proficiencies, hit points, base saves and base attack',
  skills: "The level's skill upgrades",
  feature: 'One class feature',
  feat: "The level's feat",
  rerolls: 'One more general and one more skill re-roll, this session',
};

export function guidesOf(build: Build, languages: Languages): Guide[] {
  return [
    ...(build.tally.missing(ELO) > 0 ? [] : [{ title: 'ELO', ask: () => askElo(build) }]),
    ...(build.advancement < POINTS_A_LEVEL
      ? []
      : [{ title: 'Level up', ask: () => askLevelUp(build, languages) }]),
    ...featsOwed(build)
      .slice(0, 1)
      .map((owed) => ({ title: 'Take a feat', ask: () => askOwed(build, owed) })),
  ];
}

function* askClass({
  name,
  levels,
  nextClass,
  next,
  rules,
}: Build): Asking<CharacterClass | undefined> {
  if (nextClass) return nextClass;
  const all = [...new Set([...levels.keys(), ...rules.catalogue.classes])];
  const offered = all.map((each) => ({
    label: capitalised(each.name),
    detail: `Level ${(levels.get(each) ?? 0) + 1}, d${each.hitDie}`,
  }));
  return named(
    all,
    yield { prompt: `${name}: the class of level ${next.level}`, choices: offered },
  );
}

function* askSkills(build: Build, gains: Gains, withLevel: boolean): Asking<string[]> {
  const { name, next, training, rules } = build;
  const grants = gains.allowance(withLevel);
  const early = next.list('skills');
  const picked: string[] = [];
  for (let left = amountOf(grants) - early.length; left > 0; left--) {
    const fits = (skill: string): boolean =>
      !stepSkills(build, new ChangeList(), [...picked, skill], 1) &&
      !overspent(build, [...early, ...picked, skill], grants);
    const offered = [...new Set([...training.skills(), ...rules.catalogue.skills.names])]
      .filter(fits)
      .map((label) => {
        const steps = training.own(label) + picked.filter((skill) => skill === label).length;
        return { label, detail: `${rankAt(steps)} → ${rankAt(steps + 1)}` };
      });
    const later = picked.length > 0 || withLevel ? choices([LATER]) : [];
    const answer = yield {
      prompt: `${name}: a skill to upgrade (${left} left)`,
      choices: [...offered, ...later],
    };
    if (answer === LATER) break;
    const isFamily = rules.catalogue.skills.find(answer)?.family === answer;
    picked.push(
      isFamily
        ? `${answer} (${yield { prompt: `${answer}: type the speciality`, choices: [], open: true }})`
        : answer,
    );
  }
  return picked;
}

function skillsClause(skills: readonly string[]): string {
  return skills.length > 0 ? ` skills ${skills.join(', ')}` : '';
}

/** One of these, with its weapon or the like where it needs one. Nothing if it is left for later. */
function* askAmong(build: Build, what: string, offered: readonly string[]): Asking<string> {
  const feat = yield { prompt: `${build.name}: ${what}`, choices: choices(offered), open: true };
  if (feat === LATER) return '';
  if (!takesChoice(build, feat)) return feat;
  const isForWeapon = /Weapon|Critical/.test(feat);
  const weapons = build.body.build.weapons
    .map(({ kind }) => kind.name)
    .filter((name) => isForWeapon && !build.body.has(feat, name));
  return `${feat} (${yield { prompt: `${feat}: ${isForWeapon ? 'with which weapon' : 'for what'}?`, choices: choices(weapons), open: true }})`;
}

function anyFeat(build: Build, next?: CharacterClass): string[] {
  return [
    SKILLFUL,
    ...openTo(build, build.rules.catalogue.feats, next).filter((name) => name !== SKILLFUL),
  ];
}

function* askFeat(build: Build, gains: Gains, optional: boolean): Asking<string> {
  const feat = yield* askAmong(build, 'a feat', [
    ...(optional ? [LATER] : []),
    ...anyFeat(build, gains.chosen),
  ]);
  gains.feat(feat || undefined);
  return feat;
}

function* askOwed(build: Build, { book, options }: OwedFeat): Asking {
  const feat = yield* askAmong(
    build,
    `the ${options ? 'bonus ' : ''}feat of level ${book.level}`,
    options ? openTo(build, options) : anyFeat(build),
  );
  yield { request: `${build.name}: take feat ${feat}` };
}

function* askElo(build: Build): Asking {
  const { name, next, rules } = build;
  const chosen = yield* askClass(build);
  if (!chosen) return;
  const gains = new Gains(build, chosen);
  const open = ELO_OPTIONS.filter(
    (option) => !next.list('elo').includes(option) && (option !== 'feat' || next.level % 3 === 0),
  );
  const offered = open.map((option) => ({
    label: capitalised(option),
    detail: OPTION_DETAILS[option],
  }));
  const option = (yield {
    prompt: `${name}: what to take early of ${chosen.name}`,
    choices: offered,
  }).toLowerCase();
  let rest = ` ${option}`;
  if (option === 'skills') rest = skillsClause(yield* askSkills(build, gains, true));
  if (option === 'feat' || option === 'feature') {
    const taken =
      option === 'feat'
        ? yield* askFeat(build, gains, false)
        : yield* askAmong(build, 'a class feature', [
            ...new Set([...newFeatures(build, chosen), ...bonusFeats(build, chosen)]),
            ...(chosen.casting ? ['spellcasting'] : []),
          ]);
    rest += ` ${taken}`;
    if (taken === SKILLFUL)
      rest += skillsClause(yield* askSkills(build, gains, next.list('elo').includes('skills')));
    else if (bearsOn(featOf(taken, rules.catalogue.feats), rules.catalogue).length === 0) {
      const rolls = [
        LATER,
        ...TIES.slice(0, 3),
        'Fort',
        'Ref',
        'Will',
        ...rules.catalogue.skills.names,
      ];
      const tie = yield {
        prompt: `Which roll does ${taken} bear on? The ELO's re-roll goes to it`,
        choices: choices(rolls),
      };
      if (tie !== LATER) rest += ` for ${tie}`;
    }
  }
  if (rest !== '') yield { request: `${name}: elo ${chosen.name}${rest}` };
}

function* askLevelUp(build: Build, languages: Languages): Asking {
  const { name, next, body } = build;
  const chosen = yield* askClass(build);
  if (!chosen) return;
  const gains = new Gains(build, chosen);
  const feat =
    next.level % 3 === 0 && !next.first('feat') ? yield* askFeat(build, gains, true) : '';
  const options = bonusFeats(build, chosen).filter((each) => each !== feat);
  const bonus =
    options.length > 0
      ? yield* askAmong(build, `a ${chosen.name}'s bonus feat`, [LATER, ...options])
      : '';
  const scores = ABILITIES.map((each) => ({
    label: ABILITY_NAMES[each],
    detail: `${body.permanent[each]} → ${body.permanent[each] + 1}`,
  }));
  const ability =
    next.level % 4 === 0
      ? abilityOf(yield { prompt: `${name}: an ability to raise`, choices: scores })
      : undefined;
  gains.ability(ability);
  const skills = yield* askSkills(build, gains, true);
  const tongue =
    languages.slotsAtLevelUp(skills) > 0
      ? yield { prompt: `${name}: type a language to learn`, choices: choices([LATER]), open: true }
      : LATER;
  yield {
    request: `${name}: level up ${chosen.name}${skillsClause(skills)}${feat && ` feat ${feat}`}${bonus && ` feature ${bonus}`}${ability ? ` ability ${ability}` : ''}${tongue === LATER ? '' : ` language ${tongue}`}`,
  };
}
