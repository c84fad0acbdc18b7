// A monster's hit points: `29`, `4d8+11`, or `4d8+11 (29 hp)`. Each copy may roll its own.
import { boundsOf } from '../../../dice/bounds';
import type { Sum } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { change, counted } from '../../../record/effect';
import { HEALTH_BUTTONS } from '../../common/health';
import { addendsOf, isRolled } from '../../contract/addend';
import type { Field } from '../../contract/fields';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import type { ActorContext } from '../../contract/system';
import type { Health } from '../../d20/character/numbers';

export interface HitDice {
  readonly dice?: Sum;
  /** The printed figure, or else the average. Absent when the block gives neither. */
  readonly usual?: number;
}

function read(field: Field): HitDice {
  const text = field.text();
  if (text === undefined) return {};
  const parsed = parseDice(text);
  if ('fault' in parsed) {
    field.error(`"${field.key}" takes a number or dice, such as "4d8+11". ${parsed.fault.message}`);
    return {};
  }
  const { min, max } = boundsOf(parsed.sum);
  const printed = /\((\d[\d,]*)[^)]*\)\s*$|^(\d[\d,]*)\s*\(/
    .exec(text)
    ?.slice(1)
    .join('')
    .replaceAll(',', '');
  const usual = printed === undefined ? Math.max(1, Math.floor((min + max) / 2)) : Number(printed);
  if (!Number.isFinite(usual)) field.error('Hit dice cannot explode.');
  return { usual, dice: isRolled(addendsOf(parsed.sum)) ? parsed.sum : undefined };
}

export function readHitDice(block: Field): HitDice {
  const [points, dice] = [read(block.get('hp').unhurt()), read(block.get('hit dice'))];
  return { usual: points.usual ?? dice.usual, dice: points.dice ?? dice.dice };
}

/** How many hit dice there are, which stands for a level in healing. */
export function diceIn({ dice }: HitDice): number {
  const counts = dice?.terms.map(({ value }) => (value.kind === 'pool' ? Number(value.count) : 0));
  return Math.max(
    1,
    (counts ?? []).reduce((sum, each) => sum + each, 0),
  );
}

/** With no hit points given, damage is counted, and the GM says when it is enough. */
export function damageOnly({ tally }: ActorContext, gap?: string): Health {
  const taken = tally.missing('hp');
  return {
    beyondHelp: undefined,
    suffer: ({ lethal, nonlethal }) => ({ text: gap, effects: counted('hp', -lethal - nonlethal) }),
    heal: (amount) => ({ effects: counted('hp', Math.min(amount, taken)) }),
    at: (_, { regenerated, healed }) => ({
      effects: counted('hp', Math.min(regenerated + healed, taken)),
    }),
    verbs: () => [],
    conditions: () => [],
    values: (): Record<string, number> => (gap ? {} : { hp: 0 - taken }),
    rows: () => [
      { label: 'Damage taken', value: String(taken), note: gap, buttons: HEALTH_BUTTONS },
    ],
  };
}

export function rollHitPoints(name: string, { dice }: HitDice, now: number, gap?: string): Verb {
  return {
    pattern: '[roll] hp|hitpoints',
    plan(): Plan {
      if (!dice)
        throw new Refusal(gap ?? `${name} has no hit dice. Give "hp" as dice, such as "4d8+11".`);
      return {
        title: 'Hit points',
        sum: addendsOf(dice),
        settle: ({ total }) => ({ effects: [change('max hp', now, Math.max(1, total))] }),
      };
    },
  };
}
