// What a monster's block says: its printed totals, and the figures that cannot be read.
import { extended } from '../../../record/extended';
import { nearest } from '../../../record/names';
import { didYouMean, squash, type Field } from '../../contract/fields';
import {
  ABILITIES,
  ABILITY_NAMES,
  readSaves,
  SAVE_NAMES,
  SAVES,
  scoreField,
  type Save,
} from '../../d20/character/abilities';
import { compileBody, type BodyBuild } from '../../d20/character/body-build';
import type { Catalogue } from '../../d20/character/catalogue';
import { skillEntries, writtenLevels } from '../../d20/character/levels';
import type { Skill, SkillList } from '../../d20/character/skills';
import { casterOf, type Caster } from '../../d20/magic/casters';
import { Gaps, isMarkedUnknown } from './gaps';
import { readHitDice, type HitDice } from './hit-dice';
import { manoeuvreTotals } from './manoeuvre-totals';
import { specialAttacksIn } from './special-attacks';

export interface MonsterBlock {
  readonly body: BodyBuild;
  readonly isUnique: boolean;
  readonly hitDice: HitDice;
  readonly saves: Readonly<Record<Save, number | undefined>>;
  readonly skills: SkillList;
  readonly printed: ReadonlyMap<string, number>;
  readonly bab?: number;
  readonly grapple?: number;
  readonly initiative?: number;
  /** The classes as which it casts, and else the caster level of whatever it casts. */
  readonly casters: readonly Caster[];
  readonly casterLevel?: number;
  /** Its CMB and CMD, and those for single moves. */
  readonly manoeuvres: Readonly<Record<string, number>>;
  /** Why a figure cannot be used, by its squashed name: `ac`, `str`, `fort`, `Hide`. */
  readonly gaps: ReadonlyMap<string, string>;
}

/** A monster may have a skill that no list holds. */
function readPrinted(
  block: Field,
  known: SkillList,
): { skills: SkillList; printed: Map<string, number> } {
  const own: Skill[] = [];
  const printed = new Map<string, number>();
  const entries = isMarkedUnknown(block.get('skills')) ? [] : skillEntries(block.get('skills'));
  for (const { typed, field } of entries) {
    const skill = known.find(typed) ?? { name: typed };
    if (!known.find(typed)) {
      own.push(skill);
      const fix = nearest(typed, known.names);
      if (fix)
        field.about(fix).error(`"${typed}" is not a skill.${didYouMean(fix)}`, { on: 'key', fix });
    }
    const bonus = field.about(skill.name).number();
    if (!field.present)
      field.about(skill.name).error(`Give the bonus too, as in "${typed}: +4".`, { on: 'key' });
    if (bonus !== undefined) printed.set(skill.name, bonus);
  }
  return { skills: own.length > 0 ? known.with(own) : known, printed };
}

export function compileMonster(name: string, block: Field, catalogue: Catalogue): MonsterBlock {
  const initiative = block.get('initiative', 'init');
  const casterLevel = block.get('caster level').about('cast');
  const [body, cmb, cmd] = [
    compileBody(name, block, catalogue, specialAttacksIn(block)),
    block.get('cmb'),
    block.get('cmd'),
  ];
  const isPathfinder = (cmb.present || cmd.present) && !block.get('grapple').present;
  const definition = isPathfinder
    ? catalogue.book.find('Pathfinder creature', ['features'])
    : undefined;
  const monster = {
    body: definition ? { ...body, innate: [{ definition }, ...body.innate] } : body,
    manoeuvres: { ...manoeuvreTotals(cmb, 'cmb'), ...manoeuvreTotals(cmd, 'cmd') },
    isUnique: block.get('unique').flag() ?? false,
    saves: readSaves(block),
    hitDice: readHitDice(block),
    ...readPrinted(block, catalogue.skills),
    bab: block.get('bab').number(),
    grapple: block.get('grapple').number(),
    casters: [...writtenLevels(block.get('caster levels'), catalogue)].flatMap(([each, level]) =>
      casterOf(each, level),
    ),
    casterLevel:
      casterLevel.holding(casterLevel.text()?.replace(/(?<=^\d+)(?:st|nd|rd|th)$/, '')).number(0) ||
      undefined,
    initiative: initiative.about('initiative').number(),
  };
  const gaps = new Gaps(name, block);
  gaps.confine();
  const skills = block.get('skills');
  const figures: (readonly [key: string, field: Field, what?: string])[] = [
    ['hit dice', block.get('hit dice')],
    block.get('hp').present
      ? ['hp', block.get('hp'), 'hit points']
      : ['hp', block.get('hit dice'), 'hit dice'],
    ['ac', block.get('ac'), 'AC'],
    ...['touch', 'flat-footed'].map((key) => [key, block.get(key), `${key} AC`] as const),
    ['initiative', initiative],
    ...ABILITIES.map((each) => [each, scoreField(block, each), ABILITY_NAMES[each]] as const),
    ...SAVES.map(
      (save) =>
        [
          save,
          block.listed('saves', [save, SAVE_NAMES[save]]),
          `${SAVE_NAMES[save]} save`,
        ] as const,
    ),
    ...(isMarkedUnknown(skills)
      ? monster.skills.names.map((skill) => [skill, skills] as const)
      : skills.entries().map((entry) => [entry.key, entry] as const)),
  ];
  const found = figures.flatMap(([key, field, what = key]) => {
    const gap = gaps.in(field, what);
    return gap === undefined ? [] : [[squash(key), gap] as const];
  });
  return extended(monster, { gaps: new Map(found) });
}
