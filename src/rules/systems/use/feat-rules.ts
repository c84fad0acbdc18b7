import { nearest } from '../../../record/names';
import { plural } from '../../../record/prose';
import { didYouMean, findName, type Field } from '../../contract/fields';
import { lacking, printFeat, type Feat, type Standing } from '../../d20/character/feats';
import { timesTaken } from '../../d20/character/gathered';
import { levelValues, totalOf, type Levels } from '../../d20/character/levels';
import type { Build } from './build';
import { SKILLFUL } from './house';
import { baseAttack, withLevel } from './tracks';

const REPLACED =
  'Skill Focus, Acrobatic, Agile, Alertness, Animal Affinity, Athletic, Deceitful, Deft Hands, Diligent, Investigator, Magical Aptitude, Negotiator, Nimble Fingers, Persuasive, Self-Sufficient, Stealthy'.split(
    ', ',
  );
const REPEATABLE = [SKILLFUL, 'Toughness', 'Extra Turning', 'Spell Mastery'];

/** The feats that these classes give with no regard to what they need. */
const WAIVED: Readonly<Record<string, readonly string[]>> = {
  monk: ['Improved Grapple', 'Stunning Fist', 'Deflect Arrows', 'Improved Disarm', 'Improved Trip'],
  ranger: [
    'Rapid Shot',
    'Manyshot',
    'Improved Precise Shot',
    'Two-Weapon Fighting',
    'Improved Two-Weapon Fighting',
    'Greater Two-Weapon Fighting',
  ],
};

function standing({ body, training }: Build, levels: Levels): Standing {
  const level = totalOf(levels);
  const levelIn = (name: string): number =>
    [...levels].find(([each]) => each.name === name)?.[1] ?? 0;

  // Skilled counts as `level` ranks, and Expert as three more.
  const ride = [0, level, level + 3][training.permanent('Ride')];
  const measures = new Map([
    ['BAB', baseAttack(levels).amount],
    ['level', level],
    ['caster level', levelValues(levels)['caster level']],
    ['Ride', ride],
  ]);
  return {
    scores: body.permanent,
    feats: [
      ...body.feats,
      ...body.features,
      ...(levelIn('monk') > 0 ? [{ name: 'Improved Unarmed Strike' }] : []),
    ],
    measure: (name) => measures.get(name) ?? levelIn(name),
  };
}

/** An illegal feat still plays, with a warning. `next` is the class of a level being taken with it. */
export function illegal(build: Build, feat: Feat, next = build.nextClass): string | undefined {
  const levels = next ? withLevel(build.levels, next) : build.levels;
  if (findName(feat.name, REPLACED))
    return `USE has no ${feat.name}: the ${SKILLFUL} feat takes its place.`;
  const isWaived = [...levels.keys()].some(({ name }) => WAIVED[name]?.includes(feat.name));
  return isWaived ? undefined : lacking(feat, standing(build, levels));
}

/** Why taking a feat would be a slip. */
export function featObstacle(build: Build, feat: Feat): string | undefined {
  const { feats } = build.rules.catalogue;
  if (build.body.has(feat.name, feat.choice) && !REPEATABLE.includes(feat.name))
    return `${build.name} has ${printFeat(feat)} already.`;
  const fix =
    feats.includes(feat.name) || feat.name.length < 6 ? undefined : nearest(feat.name, feats, 1);
  return fix ? `"${feat.name}" is not a feat that Rollbook knows.${didYouMean(fix)}` : undefined;
}

export function warnOfFeats(build: Build, block: Field): void {
  const { body, tally, next, level } = build;
  for (const feat of body.feats) {
    const message = illegal(build, feat);
    if (message && feat.field) block.at(feat.field).warn(message);
    else if (message) tally.doubt(timesTaken(feat, 'feat'), message);
  }
  // Bonus feats are too various to count, but none of them is Skillful.
  const taken = body.feats.filter(({ name }) => name === SKILLFUL).length;
  const earned = 1 + Math.floor(level / 3) + Number(body.race.versatile) + next.list('feat').length;
  if (taken > earned)
    block
      .get('feats')
      .warn(
        `${SKILLFUL} is taken ${taken} times, and level ${level} has ${plural(earned, 'feat')}.`,
      );
}
