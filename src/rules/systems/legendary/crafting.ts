// A day's work is one check. The DV is declared first, and sets how many hours a success is worth.
import { count, counted } from '../../../record/effect';
import { keyOf, nearest } from '../../../record/names';
import { percent, plural } from '../../../record/prose';
import { spellings } from '../../common/name-index';
import { asTyped } from '../../contract/action';
import { isRolled } from '../../contract/addend';
import { didYouMean, squash } from '../../contract/fields';
import {
  Refusal,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { attempt, chanceOf, EFFORT, effortPlan, reachOf } from './effort';
import type { Hero } from './hero';
import type { Craft, Ware } from './skills';

const MOST_DAYS = 365;
const MOST_ROWS = 20;

export function progressOf({ name }: Ware): string {
  return `${name} hours`;
}

export function craftVerbs(hero: Hero): Verb[] {
  const terms = `${EFFORT} [<dc>] [[for] <span:n> days|day]`;
  const wares = spellings(hero.rules.wares);
  return [
    {
      pattern: `craft [a|an] <ware> ${terms}`,
      words: { ware: wares },
      plan(args): Plan {
        const ware = hero.rules.wares.get(squash(args.text('ware') ?? ''));
        const skill = hero.skill(ware?.craft);
        if (!ware || !skill.craft) throw new Refusal(`${skill.name} is not a craft.`);
        return workPlan(hero, ware, skill.craft, args);
      },
    },
    {
      pattern: `craft [a|an] <text> ${terms}`,
      plan(args) {
        const name = args.text('text') ?? '';
        const known = wares.find((ware) => keyOf(name).startsWith(`${keyOf(ware)} `));
        if (known)
          throw new Refusal(
            `Only a DV and days can follow the name, as in "craft ${known} vs 15 for 2 days".`,
          );
        const mend =
          didYouMean(nearest(name, wares)) ||
          ` Add "crafts: { ${name}: { craft: item, hours: 4 } }" to the campaign block.`;
        throw new Refusal(`No crafting time is known for "${name}".${mend}`);
      },
    },
  ];
}

function spoilt(ware: Ware, { failure }: Craft, done: number, tried: number): Consequence {
  if (failure === 'day lost') return { text: 'the day is lost' };
  return failure === 'damaged'
    ? {
        text: `damaged: ${plural(tried, 'hour')} more to do`,
        effects: [count(progressOf(ware), -tried)],
      }
    : { text: 'the work and the materials are lost', effects: counted(progressOf(ware), -done) };
}

function workPlan(hero: Hero, ware: Ware, craft: Craft, args: Args): Plan {
  const skill = hero.skill(ware.craft);
  const [dv = craft.dv, asked = 1] = [args.number('dc'), args.number('span')];
  if (dv < craft.dv) throw new Refusal(`${skill.name} is DV ${craft.dv} at least.`);
  if (asked < 1 || asked > MOST_DAYS) throw new Refusal(`One line covers 1 to ${MOST_DAYS} days.`);
  const hoursAt = (each: number): number => craft.hours + craft.perDv * (each - craft.dv);
  const check = effortPlan(hero, skill, dv, args);
  const done = hero.tally.count(progressOf(ware));
  const daysAt = (each: number): number =>
    Math.max(1, Math.ceil((ware.hours - done) / hoursAt(each)));
  // Days that need no die are all alike, so one line holds them.
  const days = isRolled(check.sum) ? 1 : Math.min(asked, daysAt(dv));
  const tomorrow =
    asked > days ? [asTyped(args.rewritten({ span: '', days: plural(asked - days, 'day') }))] : [];
  const reach = Math.min(reachOf(hero, skill, args), craft.dv + MOST_ROWS - 1);
  const rows = Array.from(
    { length: Math.max(0, reach - craft.dv + 1) },
    (_, at) => craft.dv + at,
  ).map((each) => [
    each === dv ? `▸ ${each}` : String(each),
    String(hoursAt(each)),
    String(daysAt(each)),
    percent(chanceOf(attempt(hero, skill, each, args))),
  ]);
  return {
    ...check,
    title: `Craft ${ware.name}, DV ${dv}`,
    takes: { amount: days, unit: 'day' },
    table: { headings: ['DV', 'Hours a day', 'Days', 'Chance'], rows },
    notes: [
      `${ware.hours - done} of ${ware.hours} hours are left to do.`,
      ...(check.notes ?? []).slice(0, 1),
    ],
    settle(roll): Outcome {
      const { verdict } = check.settle(roll);
      if (verdict !== 'success') {
        const follows = craft.failure === 'materials lost' ? [] : tomorrow;
        return { verdict, ...spoilt(ware, craft, done, hoursAt(dv)), follows };
      }
      const now = done + days * hoursAt(dv);
      return now < ware.hours
        ? {
            verdict,
            text: `${plural(ware.hours - now, 'hour')} left`,
            effects: [count(progressOf(ware), now - done)],
            follows: tomorrow,
          }
        : {
            verdict,
            text: 'finished',
            effects: [...counted(progressOf(ware), -done), count(`${ware.name} made`, 1)],
          };
    },
  };
}
