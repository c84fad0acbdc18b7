// The price of everything, and what is wrong with a build.
import { plural } from '../../../record/prose';
import { findName, type Field } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import {
  ABILITIES,
  ABILITY_NAMES,
  isNoScore,
  SAVE_NAMES,
  SAVES,
  scoreField,
} from '../../d20/character/abilities';
import { unmetNeeds, warnOfNeeds } from '../../d20/character/feat-needs';
import { printFeat, type Feat } from '../../d20/character/feats';
import { SPELL_LEVEL, type Build } from './build';
import { groupNamed } from './weapon-groups';

export const PRICES = {
  score: 5,
  bab: 8,
  save: 5,
  unlock: 3,
  rank: 2,
  spellLevel: 10,
  'weapon group': 3,
  'weapon skill': 1,
} as const;
export const LOWEST_SCORE = 3;

export function diePrice(sides: number): number {
  return sides - 2;
}

export function diceFor(spellLevel: number): number {
  return 2 * spellLevel - 1;
}

export function paysForEachSpell({ tradition }: Build): boolean {
  return tradition?.casting?.table === 'sorcerer';
}

/** A sorcerer's spells are innate, under whichever key the block lists them. */
function spellsPaidFor(build: Build): Feat[] {
  const innate = build.lists['innate spell'].map(({ name }) => name);
  return (paysForEachSpell(build) ? build.body.build.magic.spells : [])
    .filter(({ name }) => !findName(name, innate))
    .map(({ name }) => ({ name }));
}

interface Item {
  readonly amount: number;
  readonly label: string;
  readonly reason: string;
}

const times = (label: string, count: number, price: number): Item => ({
  amount: count * price + 0,
  label,
  reason: `${count} × ${price}`,
});

/** The text prices these by another game's rules, so the GM does. */
export function pricedByGm(build: Build, feat: Feat): Item {
  const price = build.priceOf(printFeat(feat)) ?? build.priceOf(feat.name);
  return {
    amount: price ?? build.rules.options['feat price'],
    label: printFeat(feat),
    reason: price === undefined ? ownValue('prices') : "The GM's price",
  };
}

/** What was spent follows from the build alone, whatever the order of buying. */
export function itemise(build: Build): Item[] {
  const { body, rolled, dice, ranks, lists, rules } = build;
  const items = [
    ...ABILITIES.map((ability) => {
      const from = rolled?.[ability] ?? 10;
      // Rolled scores cannot be sold, and none can be sold below the lowest.
      const to = Math.max(body.permanent[ability], rolled ? from : LOWEST_SCORE);
      return times(`${ABILITY_NAMES[ability]} ${body.permanent[ability]}`, to - from, PRICES.score);
    }),
    ...[...dice].map(([sides, count]) => times(`d${sides} hit dice`, count, diePrice(sides))),
    times('BAB', build.bab, PRICES.bab),
    ...SAVES.map((save) => times(SAVE_NAMES[save], Math.max(0, build.saves[save]), PRICES.save)),
    ...[...ranks].map(([name, each]): Item => {
      const item = times(name, each, PRICES.rank);
      return rules.catalogue.skills.find(name)?.trainedOnly
        ? {
            ...item,
            amount: item.amount + PRICES.unlock,
            reason: `${item.reason}, and ${PRICES.unlock} to unlock it`,
          }
        : item;
    }),
    times('Spell levels', build.spellLevel, PRICES.spellLevel),
    times('Weapon groups', lists['weapon group'].length, PRICES['weapon group']),
    times('Single weapons', lists['weapon skill'].length, PRICES['weapon skill']),
    ...[...body.feats, ...body.features, ...lists['innate spell'], ...spellsPaidFor(build)].map(
      (feat) => pricedByGm(build, feat),
    ),
  ];
  return items.filter(({ amount }) => amount !== 0);
}

export function pointsSpent(build: Build): number {
  return itemise(build).reduce((sum, { amount }) => sum + amount, 0);
}

/** A class level is no prerequisite here, because there are no classes. */
function measuresOf({ level, bab, ranks, spellLevel }: Build): Record<string, number> {
  return {
    BAB: bab,
    level,
    'caster level': spellLevel > 0 ? level : 0,
    Ride: ranks.get('Ride') ?? 0,
  };
}

export function unmetBy(build: Build, feat: Feat): string | undefined {
  return unmetNeeds(build.body, feat, measuresOf(build));
}

export function checkBuild(build: Build, block: Field): void {
  const { name, body, points, rolled, level, bab, ranks, spellLevel, rules } = build;
  const spent = pointsSpent(build);
  if (points !== undefined && spent > points) {
    const sum = itemise(build)
      .map(({ amount, label }) => `${amount} for ${label}`)
      .join(' + ')
      .replaceAll('+ -', '- ');
    block.get('points').warn(`${spent} points spent, ${points} earned. The spending is ${sum}.`);
  }
  if (block.get('hp').present)
    block
      .get('hp')
      .warn('Point-buy has no hit points. Write "vp"; wounds come from Constitution.', {
        on: 'key',
        code: 'unknown-key',
      });
  if (level === 0)
    block
      .get('hit dice')
      .warn(`${name} needs a hit die, or has no vitality and is always staggered.`);
  for (const ability of ABILITIES.filter((each) => !isNoScore(scoreField(block, each)))) {
    const [field, score] = [scoreField(block, ability), body.permanent[ability]];
    if (rolled && score < rolled[ability])
      field.warn(
        `${ABILITY_NAMES[ability]} was rolled as ${rolled[ability]}, and a rolled score cannot be sold.`,
      );
    else if (score < LOWEST_SCORE)
      field.warn(`A score can be sold down to ${LOWEST_SCORE}, and no further.`);
  }
  if (diceFor(spellLevel) > level)
    block
      .get(SPELL_LEVEL)
      .warn(
        `Level ${spellLevel} spells need ${plural(diceFor(spellLevel), 'hit die', 'hit dice')}, and ${name} has ${level}.`,
      );

  const beyond = (what: string, value: number, most: number, rule: string): string | undefined =>
    value > most
      ? `${what} is +${value}, and no class of level ${level} passes +${most} (${rule}). The text sets no cap, so it counts.`
      : undefined;
  const caps = [
    [block.get('bab'), beyond('BAB', bab, level, 'the level')],
    ...SAVES.map(
      (save) =>
        [
          block.listed('saves', [save, SAVE_NAMES[save]]),
          beyond(
            SAVE_NAMES[save],
            build.saves[save],
            2 + Math.floor(level / 2),
            '2 + half the level',
          ),
        ] as const,
    ),
    ...[...ranks].map(
      ([skill, each]) =>
        [block.get('skills').get(skill), beyond(skill, each, level + 3, 'the level + 3')] as const,
    ),
  ] as const;
  for (const [field, message] of caps) if (message) field.warn(message);

  warnOfNeeds(block, body, measuresOf(build));
  for (const { name: group, field } of build.lists['weapon group']) {
    if (field && groupNamed(group, rules.groups) === undefined)
      block
        .at(field)
        .unknown(
          group,
          'a weapon group that Rollbook or the campaign block defines',
          rules.groups.keys(),
          { severity: 'warning', code: 'unknown-key' },
        );
  }
}
