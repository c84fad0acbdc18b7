// The sheet's controls for what a hero does between fights: spending XP, teaching and crafting.
import { plural } from '../../../record/prose';
import type { Choice } from '../../contract/guide';
import { choiceButton, type Button, type SheetRow } from '../../contract/sheet';
import { ABILITIES, ABILITY_NAMES, HIGHEST_SCORE } from './abilities';
import type { Hero } from './hero';
import { mentourOf } from './house';
import { ABILITY_POINT, priceOf } from './learning';
import { MENTOUR, type Skill, type Ware } from './skills';

function unlessEmpty(label: string, before: string, choices: readonly Choice[]): Button[] {
  return choices.length > 0 ? [choiceButton(label, before, choices)] : [];
}

/** Each choice is the XP that the next rise still needs. */
export function learningButtons(hero: Hero, skills: readonly Skill[]): Button[] {
  const rises = [
    ...skills.flatMap((skill) => {
      const points = hero.points(skill);
      if (points === undefined) return [];
      const xp = priceOf(hero, skill) - hero.xp(skill.name);
      return { label: `${xp} on ${skill.name}`, detail: `to ${plural(points + 1, 'point')}` };
    }),
    ...ABILITIES.filter((each) => hero.permanent[each] < HIGHEST_SCORE).map((each) => ({
      label: `${ABILITY_POINT - hero.xp(each)} on ${ABILITY_NAMES[each]}`,
      detail: `to ${hero.permanent[each] + 1}`,
    })),
  ];
  const unknown = skills
    .filter((skill) => hero.points(skill) === undefined)
    .map((skill) => ({
      label: skill.name,
      detail: `${priceOf(hero, skill) - hero.xp(skill.name)} XP`,
    }));
  return [...unlessEmpty('Spend', 'spend ', rises), ...unlessEmpty('Learn', 'learn ', unknown)];
}

export function downtimeRows(
  hero: Hero,
  skills: readonly Skill[],
  wares: readonly Ware[],
): SheetRow[] {
  const { name, game, rules } = hero;
  const knows = (skill: Skill): boolean => hero.points(skill) !== undefined;
  const subjects = hero
    .learned()
    .filter(({ name: each }) => !each.startsWith(MENTOUR.name))
    .filter((skill) => knows(MENTOUR) || knows(hero.skill(mentourOf(skill).name)));
  const lessons = game
    .party()
    .filter((pupil) => game.find(pupil) !== name && game.plays(pupil, 'legendary'))
    .flatMap((pupil) =>
      subjects.map((skill) => ({ label: `${pupil} ${skill.name} 4 hours vs 10` })),
    );
  const works = wares.flatMap((ware) => {
    const skill = hero.skill(ware.craft);
    if (!skill.craft || !knows(skill)) return [];
    return { label: `${ware.name} vs ${skill.craft.dv}`, detail: plural(ware.hours, 'hour') };
  });
  const practice = skills
    .filter((skill) => rules.options['self-teaching'] && !knows(skill))
    .map((skill) => ({ label: `${skill.name} 8 hours` }));
  const buttons = [
    ...unlessEmpty('Teach', 'teach ', lessons),
    ...unlessEmpty('Craft', 'craft ', works),
    ...unlessEmpty('Practise', 'practise ', practice),
  ];
  return buttons.length > 0 ? [{ label: 'Downtime', value: '', buttons }] : [];
}
