// Plain d20 with printed totals, for monsters.
import { keyOf, nearest } from '../../record/names';
import { capitalised } from '../../record/prose';
import type { Guard } from '../crossing';
import {
  ABILITIES,
  readSaves,
  SAVE_ABILITY,
  SAVE_NAMES,
  SAVE_WORDS,
  scoreField,
} from '../d20/abilities';
import { armourClass, writtenAc } from '../d20/armour-class';
import { Body, BODY_FIELDS } from '../d20/body';
import { DEFINITIONS, readCatalogue, type Catalogue } from '../d20/catalogue';
import { D20 } from '../d20/checks';
import { Creature, GLOSSARY } from '../d20/creature';
import { HitPoints } from '../d20/hit-points';
import { skillEntries } from '../d20/levels';
import { naturalHealing } from '../d20/natural-healing';
import { hideBonus } from '../d20/races';
import { PATHFINDER_SKILLS, SkillList, SKILLS, type Skill } from '../d20/skills';
import { didYouMean, Field } from '../fields';
import { bonusOf, Refusal, unlessZero, type Addend } from '../plan';
import type { Actor, RuleSystem, Seat } from '../system';
import { damageOnly, readHitDice, rollHitPoints } from './hit-dice';

/** A monster may be met by a party of either edition. */
const EVERY_SKILL = new SkillList(PATHFINDER_SKILLS).with(SKILLS).all;

export const srd: RuleSystem = {
  name: 'srd',
  title: 'SRD',
  family: 'd20',
  stock: true,
  fields: [
    ...BODY_FIELDS,
    'hp',
    'hit dice',
    'saves',
    ...SAVE_WORDS,
    'skills',
    'initiative',
    'init',
    'bab',
    'unique',
  ],
  definitions: DEFINITIONS,
  options: [],
  glossary: {
    ...GLOSSARY,
    ama: "The party's ability modifier average, taken off a monster's skills",
  },
  lasts: (_, block) => (new Field(block.written).get('unique').flag() ? 'ever' : 'battle'),
  rules(house) {
    const catalogue = readCatalogue(house, { skills: EVERY_SKILL });
    return { actor: (seat) => monster(seat, catalogue) };
  },
};

/** A monster may have a skill that no list holds. */
function readPrinted(
  block: Field,
  known: SkillList,
): { skills: SkillList; printed: Map<string, number> } {
  const own: Skill[] = [];
  const printed = new Map<string, number>();
  for (const { typed, field } of skillEntries(block.get('skills'))) {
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

function monster(seat: Seat, catalogue: Catalogue): Actor {
  const { name, block, tally, table } = seat;
  const body = new Body(seat, catalogue);
  const isUnique = block.get('unique').flag();
  const saves = readSaves(block);
  const hitDice = readHitDice(block);
  const { skills, printed } = readPrinted(block, catalogue.skills);
  const [bab, initiative] = [
    block.get('bab').number(),
    block.get('initiative', 'init').about('initiative').number(),
  ];
  const lacks = (what: string, example: string): never => {
    throw new Refusal(`${name} has no ${what}. Give it in a character block, as in "${example}".`);
  };
  const total = (
    amount: number,
    label: string,
    sum: (each: Body) => readonly Addend[],
  ): Addend[] => [{ amount, label, reason: 'As printed' }, ...body.since(sum)];

  const max = Number(tally.changed('max hp', hitDice.usual ?? 0));
  const health = hitDice.usual === undefined ? damageOnly(seat) : new HitPoints(body, max);
  const base = new Creature(body, {
    health,
    skills,
    base:
      bab === undefined
        ? undefined
        : [{ amount: bab, label: 'bab', reason: 'As printed' }, ...body.bonuses('bab')],
    trained: new Map([...printed.keys()].map((skill) => [skill, ''])),
    skill(skill) {
      const sum = (each: Body): Addend[] => [
        ...(skill.ability ? each.abilityBonus(skill.ability) : []),
        ...each.bonuses('checks', skill.name),
      ];
      const bonus = printed.get(skill.name);
      const size =
        skill.name === 'Hide'
          ? unlessZero(hideBonus(body.size), 'size', `A ${body.size} creature`)
          : [];
      const own =
        bonus === undefined ? [...sum(body), ...size] : total(bonus, keyOf(skill.name), sum);
      return {
        sum: [D20, ...own, ...(table.party().includes(name) ? [] : table.handicap())],
        forbidden:
          bonus === undefined && skill.trainedOnly
            ? `${skill.name} needs training, and ${name} has none.`
            : undefined,
      };
    },
    save: (save) =>
      total(
        saves[save] ?? lacks(`${SAVE_NAMES[save]} save`, `saves: { ${save}: +2 }`),
        save,
        (each) => [...each.abilityBonus(SAVE_ABILITY[save]), ...each.bonuses('saves', save)],
      ),
    armourClass(guard: Guard) {
      const written = writtenAc(block);
      if (written.ac === undefined) lacks('AC', 'ac: 15');
      const canDerive = scoreField(block, 'dex').present;
      if (guard.touch && written.touch === undefined && !canDerive) lacks('touch AC', 'touch: 11');
      if (guard.flatFooted && written.flatFooted === undefined && !canDerive)
        lacks('flat-footed AC', 'flat-footed: 14');
      return armourClass(body, guard);
    },
    initiative() {
      const sum = (each: Body): Addend[] => [
        ...each.abilityBonus('dex'),
        ...each.bonuses('initiative'),
      ];
      return initiative === undefined ? sum(body) : total(initiative, 'initiative', sum);
    },
  }).actor();

  const perNight = Math.max(
    1,
    hitDice.dice?.terms.reduce(
      (sum, { value }) => sum + (value.kind === 'pool' ? Number(value.count) : 0),
      0,
    ) ?? 1,
  );
  return {
    ...base,
    verbs: [
      rollHitPoints(seat, hitDice, max),
      naturalHealing(body, health, perNight, 'a point a hit die'),
      // A companion in the party must not stop an award to the rest of it.
      {
        pattern: 'award [<n>] [advancement] [points|point]',
        plan: () => ({
          title: 'Award',
          sum: [],
          settle: () => ({ text: 'a monster earns nothing' }),
        }),
      },
      ...base.verbs,
    ],
    // Nobody rolls for a fallen goblin each round.
    at: isUnique ? base.at : undefined,
    adjustable: [...base.adjustable, 'hp', 'max hp'],
    values() {
      const unlisted: string[] = ABILITIES.filter(
        (ability) => !scoreField(block, ability).present && body.scores[ability] === 10,
      );
      const values = Object.entries(base.values()).filter(([value]) => !unlisted.includes(value));
      const bonuses = [...printed].map(([skill, bonus]) => [keyOf(skill), bonus] as const);
      return Object.fromEntries([
        ...values,
        ...bonuses,
        ...(bab === undefined ? [] : [['bab', bab + bonusOf(body.bonuses('bab'))] as const]),
      ]);
    },
    summary: () => capitalised(`${body.size} ${body.race.name || 'creature'}`),
  };
}
