// A monster casts by the slots of the classes that its block gives, or else with none to count.
import { Refusal, type Plan } from '../../contract/plan';
import type { CreatureParts } from '../../d20/character/numbers';
import { levelOf, type AskedSpell } from '../../d20/magic/asked-spell';
import { Casting, castPlan } from '../../d20/magic/casting';
import { leastCasting } from '../../d20/magic/least-casting';
import { SpellSlots } from '../../d20/magic/slots';
import type { Spellcasting } from '../../d20/magic/spellcasting';
import type { MonsterBlock } from './monster-block';

function uncountedPlan(creature: CreatureParts, monster: MonsterBlock, asked: AskedSpell): Plan {
  const { body } = creature;
  const { level, forbidden } = levelOf(body, asked);
  const casterLevel = asked.args.number('casterLevel') ?? monster.casterLevel;
  if (casterLevel === undefined) {
    const answer = `caster level ${leastCasting(asked.holding.definition).casterLevel}`;
    throw new Refusal(`${body.name} has no caster level. Add "${answer}" or the like.`, [answer]);
  }
  const best = Math.max(...(['int', 'wis', 'cha'] as const).map((each) => body.modifier(each)));
  return castPlan(new Casting(creature, asked, { level, casterLevel, dc: 10 + level + best }), {
    brief: `level ${level}`,
    notes: ['No slot is counted, and the best mental score sets the DC.'],
    forbidden,
    pay: () => ({}),
  });
}

export function monsterCasting(
  creature: CreatureParts,
  monster: MonsterBlock,
): { casting: Spellcasting; slots?: SpellSlots } {
  if (monster.casters.length === 0)
    return { casting: { casters: [], plan: (asked) => uncountedPlan(creature, monster, asked) } };
  const slots = new SpellSlots(creature, monster.casters);
  return { casting: slots, slots };
}
