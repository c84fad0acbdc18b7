// A monster now: its printed totals, and what play has changed in them.
import { keyOf, lowered } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import type { Guard } from '../../contract/crossing';
import { squash } from '../../contract/fields';
import { Refusal, type Verb } from '../../contract/plan';
import type { Actor, DerivedCharacter, GameView } from '../../contract/system';
import type { Changes } from '../../contract/tally';
import { ABILITIES, SAVE_ABILITY, SAVE_NAMES } from '../../d20/character/abilities';
import { deriveBody, type Body } from '../../d20/character/body';
import { D20 } from '../../d20/character/checks';
import { Creature } from '../../d20/character/creature';
import { FOLDED, UNFOLDED } from '../../d20/character/folded';
import type { Numbers } from '../../d20/character/numbers';
import { hideBonus } from '../../d20/character/races';
import { initiativeSum } from '../../d20/character/ranks';
import { spellingsOf } from '../../d20/character/skills';
import { armourClass } from '../../d20/combat/armour-class';
import { HitPoints, maximumOf } from '../../d20/combat/hit-points';
import { naturalHealing } from '../../d20/combat/natural-healing';
import { gapSections } from './gaps';
import { damageOnly, diceIn, rollHitPoints } from './hit-dice';
import { manoeuvreSections } from './manoeuvre-totals';
import type { MonsterBlock } from './monster-block';
import { monsterCasting } from './monster-casting';

/** Throws a `Refusal` if the figure cannot be read. */
function needs({ gaps }: MonsterBlock, figure: string | undefined): void {
  const gap = figure === undefined || gaps.size === 0 ? undefined : gaps.get(squash(figure));
  if (gap) throw new Refusal(gap);
}

/** Whether an attack needs a touch AC that the block leaves out. One that cannot be read is not guessed. */
function guessesTouch({ body, gaps }: MonsterBlock, { touch, scope }: Guard): boolean {
  if (!touch || !scope || body.ac.touch !== undefined || body.ac.ac === undefined) return false;
  const gap = gaps.get('touch');
  return gap === undefined ? body.unlisted.includes('dex') || gaps.has('dex') : !gap.includes('"');
}

function numbersOf(monster: MonsterBlock, game: GameView): Numbers {
  const { body: build, skills, printed, saves, bab, initiative, gaps } = monster;
  const { name } = build;
  const lacks = (what: string, example: string): never => {
    throw new Refusal(`${name} has no ${what}. Give it in a character block, as in "${example}".`);
  };
  const asPrinted = (amount: number, label: string): Addend => ({
    amount,
    label,
    reason: 'As printed',
  });
  return {
    skills,
    base: bab === undefined ? undefined : (body) => [asPrinted(bab, 'bab'), ...body.bonuses('bab')],
    trained: () => new Map([...printed.keys()].map((skill) => [skill, ''])),
    skill(body, skill) {
      const sum = (each: Body): Addend[] => [
        ...(skill.ability ? each.abilityBonus(skill.ability) : []),
        ...each.bonuses('checks', 'skills', ...spellingsOf(skill)),
      ];
      // A block of one game answers to the other's name for a skill.
      const [own = skill.name] = [skill.name, UNFOLDED[skill.name], FOLDED[skill.name]].filter(
        (each) => printed.has(each ?? ''),
      );
      const bonus = printed.get(own);
      if (bonus === undefined)
        for (const figure of [skill.name, skill.ability]) needs(monster, figure);
      const size =
        skill.name === 'Hide' || skill.name === 'Stealth'
          ? unlessZero(hideBonus(body.size), 'size', `A ${body.size} creature`)
          : [];
      const terms =
        bonus === undefined
          ? [...sum(body), ...size]
          : body.fromTotal(asPrinted(bonus, lowered(own)), sum);
      return {
        sum: [D20, ...terms, ...(game.party().includes(name) ? [] : game.onMonsters('skills'))],
        forbidden:
          bonus === undefined && skill.trainedOnly
            ? `${skill.name} needs training, and ${name} has none.`
            : undefined,
      };
    },
    save(body, save) {
      needs(monster, save);
      const total = saves[save] ?? lacks(`${SAVE_NAMES[save]} save`, `saves: { ${save}: +2 }`);
      return body.fromTotal(asPrinted(total, save), (each) => [
        ...each.abilityBonus(each.abilityFor(save, SAVE_ABILITY[save])),
        ...each.bonuses('saves', save),
      ]);
    },
    armourClass(body, guard) {
      if (guessesTouch(monster, guard)) return armourClass(body, guard);
      const { ac, touch, flatFooted } = build.ac;
      const [key, own] = guard.touch
        ? ['touch', touch]
        : guard.flatFooted
          ? ['flat-footed', flatFooted]
          : ['ac', ac];
      needs(monster, key);
      if (own === undefined) needs(monster, 'ac');
      if (ac === undefined && !gaps.has('ac')) lacks('AC', 'ac: 15');
      if (own === undefined && (build.unlisted.includes('dex') || gaps.has('dex')))
        lacks(`${key} AC`, `${key}: ${guard.touch ? 11 : 14}`);
      return armourClass(body, guard);
    },
    initiative(body) {
      needs(monster, 'initiative');
      if (initiative !== undefined)
        return body.fromTotal(asPrinted(initiative, 'initiative'), initiativeSum);
      needs(monster, 'dex');
      return initiativeSum(body);
    },
  };
}

/** A companion in the party must not stop an award to the rest of it. */
const AWARD: Verb = {
  pattern: 'award [<n>] [advancement] [points|point|xp]',
  plan: () => ({ title: 'Award', sum: [], settle: () => ({ text: 'a monster earns nothing' }) }),
};

/** The scores that its block does not give, or that cannot be read. */
function unknownOf({ gaps }: MonsterBlock, { build, realScores: scores }: Body): string[] {
  return ABILITIES.flatMap((each) => {
    if (gaps.has(each)) return [each, `${each} modifier`];
    return build.lacks.includes(each) || (build.unlisted.includes(each) && scores[each] === 10)
      ? each
      : [];
  });
}

export function deriveMonster(monster: MonsterBlock, changes: Changes): DerivedCharacter {
  const { hitDice, gaps, bab, grapple, printed, isUnique } = monster;
  const [dice, max] = [diceIn(hitDice), Number(changes.changed('max hp', hitDice.usual ?? 0))];
  // With no Hit Dice given, no number of negative levels is known to be too many.
  const body = deriveBody(monster.body, changes, {
    tags: ['monster'],
    values: {
      ...(hitDice.dice && { level: dice }),
      ...(bab !== undefined && { bab }),
      ...(grapple !== undefined && { grapple }),
      ...monster.manoeuvres,
    },
  });
  const isCounted = hitDice.usual !== undefined && !gaps.has('hp');
  const maximum = maximumOf(
    body,
    [{ amount: max, label: 'maximum', reason: 'As printed, or as rolled' }],
    dice,
    true,
  );
  return {
    act(context): Actor {
      const health = isCounted
        ? new HitPoints(body, context, maximum, isUnique)
        : damageOnly(context, gaps.get('hp'));
      const creature = new Creature(body, context, health, numbersOf(monster, context.game));
      const { casting, slots } = monsterCasting(creature, monster);
      const actor = creature.actor({
        casting,
        firstVerbs: () => [
          rollHitPoints(body.name, hitDice, max, gaps.get('hitdice') ?? gaps.get('hp')),
          naturalHealing(creature, dice, 'a point a hit die', slots),
          AWARD,
        ],
        verbs: () => [],
        amend(plan) {
          if (plan.topic?.kind === 'ability') needs(monster, plan.topic.name);
          return plan;
        },
        values: () => ({
          ...Object.fromEntries([...printed].map(([skill, bonus]) => [keyOf(skill), bonus])),
          ...(bab !== undefined && { bab: bab + bonusOf(body.bonuses('bab')) }),
          ...Object.fromEntries(
            Object.entries(monster.manoeuvres).filter(([key]) => !key.includes(' ')),
          ),
        }),
        unknown: () => unknownOf(monster, creature.body),
        adjustable: () => ['hp', 'max hp'],
        sections: () => [...manoeuvreSections(monster.manoeuvres), ...gapSections(gaps)],
        summary: () => capitalised(`${body.size} ${body.race.name || 'creature'}`),
      });
      return {
        ...actor,
        defence(guard) {
          const defence = actor.defence(guard);
          const remark = `${body.name}: no touch AC given, so taken as ${bonusOf(defence.sum)}`;
          return guessesTouch(monster, guard) ? { ...defence, remark } : defence;
        },
      };
    },
  };
}
