// A saving throw, and the harm that it halves or negates.
import { count } from '../../../record/effect';
import { againstDamage, FOR_HALF } from '../../common/area-damage';
import { isNonlethal, NONLETHAL } from '../../common/health';
import type { Hit } from '../../contract/crossing';
import { findName } from '../../contract/fields';
import { addendsOf, type Consequence, type Plan, type Args, type Verb } from '../../contract/plan';
import {
  ABILITY_WORDS,
  abilityOf,
  SAVE_NAMES,
  SAVE_WORDS,
  saveOf,
  type Ability,
} from '../character/abilities';
import { D20, SAVE_TERMS, savePlan } from '../character/checks';
import type { CreatureParts } from '../character/numbers';

export function saveVerbs(creature: CreatureParts): Verb[] {
  const verb = { words: { save: SAVE_WORDS }, plan: (args: Args) => planSave(creature, args) };
  return [
    { ...verb, pattern: `<save> ${SAVE_TERMS}` },
    {
      ...verb,
      pattern: `<save> [save] [<bonus>] vs|against <hazard:text> <dc> [<bonus>] ${FOR_HALF}`,
      when: () => true,
    },
  ];
}

/** The label of `1d6 con` says what is harmed. In `1d6 + str`, the ability is a bonus. */
function harmedAbility(args: Args): Ability | undefined {
  const label = args.dice('dice')?.terms.at(-1)?.label ?? '';
  const isBonus = /[-+]\s*\p{L}+(?:\s+damage)?$/u.test(args.rewritten({ bonus: '', dc: '' }));
  return isBonus ? undefined : abilityOf(findName(label, ABILITY_WORDS));
}

function planSave({ body, numbers }: CreatureParts, args: Args): Plan {
  const save = saveOf(args.list('save')[0]) ?? 'fort';
  const check = {
    title: SAVE_NAMES[save],
    topic: { kind: 'save', name: save },
    sum: [D20, ...numbers.save(save)],
  };
  const ability = harmedAbility(args);
  const nonlethal =
    numbers.health.nonlethal !== undefined && isNonlethal(addendsOf(args.dice('dice')));
  const hit = ({ amount }: Hit): Consequence =>
    ability
      ? { effects: [count(`${ability} damage`, amount)] }
      : numbers.health.hit({ amount, nonlethal });
  const isHalved = save === 'ref' && args.text('half') === 'half' && body.has('Improved Evasion');
  const evades = isHalved || (save === 'ref' && body.has('Evasion'));
  return againstDamage(savePlan(check, args.number('dc'), args), args, hit, evades, {
    kind: ability ?? (nonlethal ? NONLETHAL : undefined),
    isHalved,
  });
}
