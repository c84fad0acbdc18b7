// The parts of a sheet that are Tier's own.
import type { Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised, grouped, signed } from '../../../record/prose';
import { step } from '../../contract/action';
import { bonusOf, partsOf, unlessZero, type Addend } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import {
  amountButton,
  button,
  choiceButton,
  control,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import { manoeuvreDefence } from '../../d20/moves/manoeuvres';
import type { Build } from './build';
import { nextPrice } from './class-prices';
import { combatBonus } from './combat';
import { featsEarned, xpSpent, xpToLeave } from './experience';
import { fatigueOf, RECOVERY } from './fatigue';
import { burdenOf } from './load';
import { ranksSpent, skillBudget } from './skill-points';

/** The Base Combat Bonus counts once, though it is both the attack and the defence in it. */
function cmdOf(build: Build): Addend[] {
  return manoeuvreDefence(build.body, combatBonus(build));
}

function paceOf({ body, written: { speed: written } }: Build, speed: number): Addend[] {
  const base = written ?? body.race.speed;
  const reason = written === undefined ? 'The pace of the race' : 'As the block gives it';
  return [
    { amount: base, label: 'base', reason },
    ...unlessZero(speed - base, 'slowed', 'By a load, or an injured leg or foot'),
  ];
}

export function ownValues(build: Build): Record<string, Value> {
  const { tier, levels, ranks, xp, rules, tally } = build;
  const skills = [...rules.catalogue.skills.names, ...ranks.keys()];
  const { speed, load } = burdenOf(build);
  return {
    tier,
    ...Object.fromEntries([...levels].map(([{ name }, level]) => [name, level])),
    bcb: bonusOf(combatBonus(build)),
    cmd: bonusOf(cmdOf(build)),
    speed,
    load,
    fatigue: fatigueOf(build),
    [RECOVERY]: tally.count(RECOVERY),
    xp,
    'xp spent': xpSpent(build),
    'skill points': bonusOf(skillBudget(build)),
    ...Object.fromEntries(skills.map((skill) => [keyOf(skill), ranks.get(skill) ?? 0])),
  };
}

export function ownSections(build: Build, defence: readonly Addend[]): SheetSection[] {
  const { tier, levels, xp, body, rules } = build;
  const [budget, bcb, { speed, load }] = [skillBudget(build), combatBonus(build), burdenOf(build)];
  const classes = [...levels].map(([{ name }, level]): SheetRow => ({
    label: capitalised(name),
    value: String(level),
    note: `next for ${grouped(nextPrice(level, [...levels.values()]))} XP`,
    buttons:
      nextPrice(level, [...levels.values()]) <= xp - xpSpent(build)
        ? [button('Buy', step('buy', name))]
        : [],
  }));
  const prices = rules.catalogue.classes.map((each) => ({
    label: each.name,
    detail: `${grouped(nextPrice(levels.get(each) ?? 0, [...levels.values()]))} XP`,
  }));
  return [
    {
      title: 'Combat',
      place: 'defences',
      layout: 'tiles',
      rows: [
        {
          label: 'Defend',
          value: signed(bonusOf(defence)),
          parts: partsOf(defence),
          control: control('defence', step('defend')),
        },
        { label: 'BCB', value: signed(bonusOf(bcb)), parts: partsOf(bcb) },
        {
          label: 'CMD',
          value: String(bonusOf(cmdOf(build))),
          parts: partsOf(cmdOf(build)),
        },
        {
          label: 'Speed',
          value: String(speed),
          note: `${load} load`,
          parts: partsOf(paceOf(build, speed)),
        },
      ],
    },
    {
      title: 'Experience',
      layout: 'list',
      rows: [
        {
          label: 'XP',
          value: grouped(xp),
          note: `${grouped(xp - xpSpent(build))} to spend`,
          gauge: rules.options['tier by xp']
            ? { left: xp, max: xpToLeave(tier), style: 'bar' }
            : undefined,
          buttons: [amountButton('Award', 'award '), choiceButton('Buy', 'buy ', prices)],
        },
        ...classes,
        {
          label: 'Skill points',
          value: `${ranksSpent(build)} of ${bonusOf(budget)}`,
          note: `${tier + 3} ranks a skill at most`,
          parts: partsOf(budget),
        },
        {
          label: 'Feats',
          value: `${body.feats.length} of ${featsEarned(build, xp)}`,
          parts: partsOf([
            { amount: featsEarned(build, xp), label: 'by XP', reason: ownValue('feat xp') },
          ]),
        },
      ],
    },
  ];
}
