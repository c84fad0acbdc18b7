// Warnings about a build, each with its arithmetic.
import { grouped, plural } from '../../../record/prose';
import { bonusOf } from '../../contract/addend';
import type { Field } from '../../contract/fields';
import { saveOf } from '../../d20/character/abilities';
import { warnOfNeeds } from '../../d20/character/feat-needs';
import type { Feat } from '../../d20/character/feats';
import { printLevels, skillEntries } from '../../d20/character/levels';
import { ADULT_XP, combatBonusAt, taken, type Build } from './build';
import { combatBonus } from './combat';
import { featsEarned, xpSpent } from './experience';
import { checkHitDice } from './hit-dice';
import { SAVING_GRACE, SKILL_TRAINING, SKILLED_COMBATANT } from './house';
import { ranksSpent, skillBudget } from './skill-points';

export function checkBuild(build: Build, block: Field): void {
  const hp = block.get('hp');
  if (hp.present)
    hp.warn('Tier has no hit points. Damage is soaked with "hit dice".', {
      on: 'key',
      code: 'unknown-key',
    });
  checkHitDice(build, block.get('hit dice'));
  checkXp(build, block);
  checkSkills(build, block);
  checkFeats(build, block);
}

function checkXp(build: Build, block: Field): void {
  const { name, tally, xp, tier, levels } = build;
  const spent = xpSpent(build);
  if (build.isYoung && tier > 1)
    block
      .get('tier')
      .warn(`Under ${grouped(ADULT_XP)} XP ${name} is a youth, and a youth is tier 1.`);
  if (spent <= xp) return;
  const message = `${grouped(spent)} XP spent on ${printLevels(levels)}, ${grouped(xp)} earned.`;
  const classes = block.get('classes', 'class');
  if (classes.present) classes.warn(message, { on: 'key' });
  else for (const each of levels.keys()) tally.doubt(each.name, message);
}

function checkSkills(build: Build, block: Field): void {
  const { tier, ranks, rules } = build;
  const [spent, budget] = [ranksSpent(build), skillBudget(build)];
  if (spent > bonusOf(budget)) {
    const sum = budget.map((part) => `${bonusOf([part])} for ${part.label ?? ''}`).join(' + ');
    block
      .get('skills')
      .warn(`${plural(spent, 'skill point')} spent, ${bonusOf(budget)} earned (${sum}).`, {
        on: 'key',
      });
  }
  for (const { typed, field } of skillEntries(block.get('skills'))) {
    const own = ranks.get(rules.catalogue.skills.find(typed)?.name ?? '') ?? 0;
    if (own > tier + 3) field.warn(`${own} ranks, and the cap is ${tier + 3} (tier ${tier} + 3).`);
  }
}

function checkFeats(build: Build, block: Field): void {
  const { body, tier, xp } = build;
  const warn = (feat: Feat | undefined, message: string): void =>
    feat?.field && block.at(feat.field).warn(message);
  const earned = featsEarned(build, xp);
  if (build.tracksXp && body.feats.length > earned) {
    const source = `The text's table is missing; "feat xp" overrides Rollbook's, and a class's bonus feats go under "features".`;
    block
      .get('feats')
      .warn(
        `${plural(body.feats.length, 'feat')} taken, ${earned} earned by ${grouped(xp)} XP. ${source}`,
        { on: 'key' },
      );
  }
  warn(
    taken(build, SKILL_TRAINING)[3 * tier],
    `${SKILL_TRAINING} may be taken ${3 * tier} times at tier ${tier}: three times a tier.`,
  );

  const combatant = taken(build, SKILLED_COMBATANT);
  warn(combatant[2], `${SKILLED_COMBATANT} may be taken twice at most.`);
  if (combatant.length === 1 && combatBonusAt(tier, 1) === combatBonusAt(tier, 0))
    warn(
      combatant[0],
      `${SKILLED_COMBATANT} adds nothing at tier ${tier} until it is taken twice.`,
    );

  taken(build, SAVING_GRACE).forEach((feat, at, all) => {
    const save = saveOf(feat.choice);
    if (!save) warn(feat, `${SAVING_GRACE} needs its save, as in "${SAVING_GRACE} (Will)".`);
    else if (all.findIndex((other) => saveOf(other.choice) === save) < at)
      warn(feat, `${SAVING_GRACE} counts once for each save.`);
    else if (Math.floor(tier / 2) === Math.floor(tier / 3))
      warn(
        feat,
        `${SAVING_GRACE} adds nothing at tier ${tier}: a half and a third both come to ${Math.floor(tier / 2)}.`,
      );
  });

  warnOfNeeds(block, body, {
    BAB: bonusOf(combatBonus(build)),
    level: tier,
    Ride: build.ranks.get('Ride') ?? 0,
  });
}
