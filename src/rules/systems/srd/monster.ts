// A monster now: its printed totals, and what play has changed in them.
import { keyOf, lowered, nearest } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import type { Guard } from '../../contract/crossing';
import { didYouMean, Field } from '../../contract/fields';
import { bonusOf, Refusal, unlessZero, type Addend, type Verb } from '../../contract/plan';
import type { Actor, ActorContext } from '../../contract/system';
import {
  ABILITIES,
  ABILITY_NAMES,
  abilityOf,
  isNoScore,
  readSaves,
  SAVE_ABILITY,
  SAVE_NAMES,
  scoreField,
  type Ability,
} from '../../d20/character/abilities';
import { Body } from '../../d20/character/body';
import type { Catalogue } from '../../d20/character/catalogue';
import { D20 } from '../../d20/character/checks';
import { Creature } from '../../d20/character/creature';
import { skillEntries } from '../../d20/character/levels';
import { hideBonus } from '../../d20/character/races';
import type { Skill, SkillList } from '../../d20/character/skills';
import { armourClass, writtenAc } from '../../d20/combat/armour-class';
import { HitPoints } from '../../d20/combat/hit-points';
import { naturalHealing } from '../../d20/combat/natural-healing';
import { weaponKey } from '../../d20/combat/weapon-notes';
import { Gaps, isMarkedUnknown } from './gaps';
import { damageOnly, diceIn, readHitDice, rollHitPoints } from './hit-dice';
import { swarmPlan, swarmRow } from './swarm';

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

export function monster(context: ActorContext, catalogue: Catalogue): Actor {
  const { name, block, tally, game } = context;
  const body = new Body(context, catalogue);
  const isUnique = block.get('unique').flag();
  const saves = readSaves(block);
  const hitDice = readHitDice(block);
  const { skills, printed } = readPrinted(block, catalogue.skills);
  const [bab, initiative] = [
    block.get('bab').number(),
    block.get('initiative', 'init').about('initiative').number(),
  ];
  const gaps = new Gaps(context);
  const scoreGap = (ability: Ability): string | undefined =>
    gaps.in(scoreField(block, ability), ABILITY_NAMES[ability]);
  const hasNo = (ability: Ability): boolean => isNoScore(scoreField(block, ability));
  const needs = (ability: Ability | undefined): void => {
    if (ability) gaps.refuse(scoreField(block, ability), ABILITY_NAMES[ability]);
  };
  const lacks = (what: string, example: string): never => {
    throw new Refusal(`${name} has no ${what}. Give it in a character block, as in "${example}".`);
  };
  const total = (
    amount: number,
    label: string,
    sum: (each: Body) => readonly Addend[],
  ): Addend[] => [{ amount, label, reason: 'As printed' }, ...body.since(sum)];

  const max = Number(tally.changed('max hp', hitDice.usual ?? 0));
  const diceGap = gaps.in(block.get('hit dice'), 'hit dice');
  const pointsGap = block.get('hp').present ? gaps.in(block.get('hp'), 'hit points') : diceGap;
  const health =
    hitDice.usual === undefined || pointsGap
      ? damageOnly(context, pointsGap)
      : new HitPoints(body, max, [], diceIn(hitDice));
  const creature = new Creature(body, {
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
      if (bonus === undefined) {
        const own = block.get('skills');
        gaps.refuse(isMarkedUnknown(own) ? own : own.get(skill.name), skill.name);
        needs(skill.ability);
      }
      const size =
        skill.name === 'Hide'
          ? unlessZero(hideBonus(body.size), 'size', `A ${body.size} creature`)
          : [];
      const own =
        bonus === undefined ? [...sum(body), ...size] : total(bonus, lowered(skill.name), sum);
      return {
        sum: [D20, ...own, ...(game.party().includes(name) ? [] : game.handicap())],
        forbidden:
          bonus === undefined && skill.trainedOnly
            ? `${skill.name} needs training, and ${name} has none.`
            : undefined,
      };
    },
    save(save) {
      gaps.refuse(block.listed('saves', [save, SAVE_NAMES[save]]), `${SAVE_NAMES[save]} save`);
      return total(
        saves[save] ?? lacks(`${SAVE_NAMES[save]} save`, `saves: { ${save}: +2 }`),
        save,
        (each) => [...each.abilityBonus(SAVE_ABILITY[save]), ...each.bonuses('saves', save)],
      );
    },
    armourClass(guard: Guard) {
      const key = guard.touch ? 'touch' : guard.flatFooted ? 'flat-footed' : 'ac';
      gaps.refuse(block.get(key), key === 'ac' ? 'AC' : `${key} AC`);
      const written = writtenAc(new Field(block.written));
      if (!block.get(key).present) gaps.refuse(block.get('ac'), 'AC');
      if (!block.get('ac').present) lacks('AC', 'ac: 15');
      const canDerive = scoreField(block, 'dex').present && !scoreGap('dex');
      if (guard.touch && written.touch === undefined && !canDerive) lacks('touch AC', 'touch: 11');
      if (guard.flatFooted && written.flatFooted === undefined && !canDerive)
        lacks('flat-footed AC', 'flat-footed: 14');
      const sum = armourClass(body, guard);
      // That read the block again, and so met each `?` again.
      gaps.confine();
      return sum;
    },
    initiative() {
      const sum = (each: Body): Addend[] => [
        ...each.abilityBonus('dex'),
        ...each.bonuses('initiative'),
      ];
      gaps.refuse(block.get('initiative', 'init'), 'initiative');
      if (initiative === undefined) needs('dex');
      return initiative === undefined ? sum(body) : total(initiative, 'initiative', sum);
    },
  });
  const base = creature.actor();
  gaps.confine();

  const guarded = (verb: Verb): Verb => ({
    ...verb,
    plan(args) {
      const weapon = verb.words?.weapon && creature.arms.find(args.text('weapon'));
      if (weapon?.automatic) return swarmPlan(context, weapon, args);
      const isFull = verb.words?.weapon && args.has('full');
      const used = isFull ? creature.arms.routine(args.text('weapon')) : [weapon?.name];
      for (const entry of block.get('weapons').entries().filter(isMarkedUnknown)) {
        const own = weaponKey(entry.key).name;
        if (used.includes(own)) gaps.refuse(entry, `${own} attack`);
      }
      const plan = verb.plan(args);
      if (plan.topic?.kind === 'ability') needs(abilityOf(plan.topic.name));
      return plan;
    },
  });

  return {
    ...base,
    verbs: [
      rollHitPoints(context, hitDice, max, diceGap ?? pointsGap),
      naturalHealing(body, health, diceIn(hitDice), 'a point a hit die'),
      // A companion in the party must not stop an award to the rest of it.
      {
        pattern: 'award [<n>] [advancement] [points|point]',
        plan: () => ({
          title: 'Award',
          sum: [],
          settle: () => ({ text: 'a monster earns nothing' }),
        }),
      },
      ...base.verbs.map(guarded),
    ],
    // Nobody rolls for a fallen goblin each round.
    at: isUnique ? base.at : undefined,
    adjustable: [...base.adjustable, 'hp', 'max hp'],
    inDice(word) {
      const ability = body.inDice(word) === undefined ? undefined : abilityOf(word);
      return ability && scoreGap(ability) ? undefined : base.inDice(word);
    },
    sections: () =>
      base.sections().map((section) => {
        const rows = section.rows.flatMap((row) => {
          const ability = ABILITIES.find((each) => each === row.request);
          if (ability && scoreGap(ability)) return { label: row.label, value: '?' };
          if (ability && hasNo(ability)) return { label: row.label, value: '—' };
          const entry = block
            .get('weapons')
            .entries()
            .find(({ key }) => row.request === `attack ${weaponKey(key).name}`);
          return entry && isMarkedUnknown(entry) ? [] : row;
        });
        const swarms = creature.arms.carried.filter(({ automatic }) => automatic).map(swarmRow);
        return { ...section, rows: section.title === 'Attacks' ? [...swarms, ...rows] : rows };
      }),
    values() {
      const unlisted: string[] = ABILITIES.filter(
        (ability) =>
          scoreGap(ability) ??
          (hasNo(ability) || (!scoreField(block, ability).present && body.scores[ability] === 10)),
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
