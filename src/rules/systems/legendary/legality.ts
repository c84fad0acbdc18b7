// Warnings about a hero's block, and about records that play could not have written.
import { squash, type Field } from '../../contract/fields';
import { ABILITIES, USUAL_ABILITY_POINTS } from './abilities';
import type { Hero } from './hero';
import { ABILITY_POINTS, POOL } from './hero-block';

const ARMS = ['weapons', 'armour', 'armor', 'shield', 'spells'];

export function checkHero(hero: Hero, block: Field): void {
  const { tally } = hero;
  for (const counter of tally.countedNames().filter((each) => /(?:^| )xp$/.test(each))) {
    const left = hero.xp(counter === POOL ? undefined : counter.slice(0, -' xp'.length));
    if (left < 0) tally.doubt(counter, `This leaves ${hero.name} with ${left} ${counter}.`);
  }
  checkArms(hero, block);
  checkAbilityPoints(hero, block);
}

/** A d20 block lists these apart, and here that teaches nothing. */
function checkArms(hero: Hero, block: Field): void {
  for (const key of ARMS) {
    const field = block.get(key);
    const unlearned = field
      .entries()
      .flatMap((entry) => hero.rules.skills.get(squash(entry.key)) ?? [])
      .find((skill) => hero.points(skill) === undefined);
    if (unlearned)
      field.warn(
        `${unlearned.name} is a skill in this game. To use it, put "${unlearned.name}: 0" under "skills".`,
        { on: 'key' },
      );
  }
}

function checkAbilityPoints(hero: Hero, block: Field): void {
  const {
    tally,
    written: { abilityPoints: start },
  } = hero;
  const earned = start + tally.count(ABILITY_POINTS);
  const spent = ABILITIES.reduce((sum, ability) => sum + hero.permanent[ability], 0);
  if (spent <= earned) return;
  const sum = ABILITIES.map((ability) => hero.permanent[ability]).join(' + ');
  const isUsual = start === USUAL_ABILITY_POINTS;
  block
    .get('abilities')
    .warn(
      `${spent} ability points spent (${sum}), ${earned} earned. ${isUsual ? `The ${start} of a new hero is Rollbook's own figure. ` : ''}To allow it, write "${ABILITY_POINTS}: ${start + spent - earned}" here or under options.`,
      { on: 'key' },
    );
}
