// What a creature rolls against Intimidate.
import { unlessZero } from '../../contract/addend';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import { immunityTo } from '../../language/protections';
import { checkPlan, D20 } from './checks';
import type { CreatureParts } from './numbers';

export function resistIntimidation({ body, game }: CreatureParts): Verb {
  return {
    pattern: 'resist intimidation|Intimidate [<bonus>] [<dc>]',
    plan(args): Plan {
      const dice = body.figure('hit dice');
      if (dice === undefined)
        throw new Refusal(`${body.name} has no Hit Dice to resist with. Give a DC, as in "vs 15".`);
      const afraid = body.on({}, { occasion: { against: ['fear'] } });
      const usual = body.bonuses('saves', 'will').map(({ label }) => label);
      const check = {
        title: 'Level check against Intimidate',
        topic: { kind: 'level', name: 'intimidation' },
        sum: [
          D20,
          ...unlessZero(dice, 'level', 'Level or Hit Dice'),
          ...body.abilityBonus('wis'),
          ...afraid.bonuses('saves', 'will').filter(({ label }) => !usual.includes(label)),
        ],
        forbidden: immunityTo(afraid.scope, 'fear') && `${body.name} is immune to fear.`,
      };
      return checkPlan(game, check, args);
    },
  };
}
