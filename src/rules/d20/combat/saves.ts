// A saving throw, and the harm that it halves or negates.
import { keyOf } from '../../../record/names';
import { againstDamage, FOR_HALF } from '../../common/area-damage';
import { harmOf, type Victim } from '../../common/health';
import { damageIn } from '../../contract/crossing';
import { squash } from '../../contract/fields';
import type { Args, Plan, Verb } from '../../contract/plan';
import { damageWordsIn } from '../../language/damage-types';
import { describeProtection } from '../../language/describe';
import { immunityTo, namedProtection } from '../../language/protections';
import { abilityNamed, SAVE_NAMES, SAVE_WORDS, saveOf, type Save } from '../character/abilities';
import type { Body } from '../character/body';
import type { Catalogue } from '../character/catalogue';
import { D20, lackOf, SAVE_TERMS, savePlan } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { hazardsOf } from '../powers/use';
import { loseAbility, type Loss } from './drain';
import { hazardsInSequel, SEQUEL, withTypedSequels } from './sequels';

const [PLAIN, AGAINST] = [
  `<save> ${SAVE_TERMS} ${SEQUEL}`,
  `<save> [save] [<bonus>] vs|against <hazard:text> <dc> [<bonus>] ${FOR_HALF} ${SEQUEL}`,
];

export function saveVerbs(creature: CreatureParts): Verb[] {
  const verb = {
    words: { save: SAVE_WORDS },
    plan: (args: Args) => withTypedSequels(planSave(creature, args), args, creature),
  };
  return [
    { ...verb, pattern: PLAIN },
    { ...verb, pattern: AGAINST, when: () => true },
  ];
}

/** The label of `1d6 con` says what is harmed. In `1d6 + str`, the ability is a bonus. */
function harmedAbility(args: Args): Loss | undefined {
  const [label = '', more] = keyOf(args.dice('dice')?.terms.at(-1)?.label ?? '').split(' ');
  const isBonus = /[-+]\s*\p{L}+(?:\s+damage)?$/u.test(args.rewritten({ bonus: '', dc: '' }));
  const ability = isBonus ? undefined : abilityNamed(label);
  return ability && { ability, kind: more === 'drain' ? 'drain' : 'damage' };
}

/** `a fear aura` is against fear, and `traps` against a trap. */
function hazardsIn(text: string | undefined, { book }: Catalogue): string[] {
  if (text === undefined) return [];
  const definition = book.find(text);
  const words = [
    ...keyOf(text).split(' ').filter(Boolean),
    ...(definition ? hazardsOf({ definition }) : []),
  ];
  return [
    ...new Set(
      [text, ...words].flatMap((word) => (word ? [word, word.replace(/s$/, ''), `${word}s`] : [])),
    ),
  ];
}

/** The share of the damage that a rule leaves of a save for half. */
function shareOn({ scope }: Body, verdict: 'passed' | 'failed', save: Save): number | undefined {
  const shares = scope
    .applying('roll change')
    .flatMap(({ rule }) =>
      rule.change === verdict && rule.roll === save ? Number(rule.to === 'half damage') / 2 : [],
    );
  return shares.length > 0 ? Math.min(...shares) : undefined;
}

/** `given` is what a power knows of the save against it. */
export function planSave(
  creature: CreatureParts,
  args: Args,
  given?: { readonly hazards: readonly string[]; readonly dc: number },
): Plan {
  const { numbers, health } = creature;
  const save = saveOf(args.list('save')[0]) ?? 'fort';
  const { catalogue } = creature.body;
  const hazards = given?.hazards ?? [
    ...hazardsIn(args.text('hazard'), catalogue),
    ...hazardsInSequel(args, catalogue),
  ];
  const body = creature.body.on({}, { occasion: { against: hazards.map(squash) } });
  const title = SAVE_NAMES[save];
  // An immunity to a type of damage stops that damage, and not whatever else the save is against.
  const immunity = args.has('anyway')
    ? undefined
    : immunityTo(body.scope, ...hazards.filter((word) => damageWordsIn(word).length === 0));
  if (immunity) {
    const reasons = (): string[] => [
      `${body.name}: ${namedProtection(immunity)}. End the line in "anyway" to roll.`,
    ];
    return {
      title,
      sum: [],
      reasons,
      settle: () => ({ verdict: 'success', text: describeProtection(immunity) }),
    };
  }
  const check = {
    title,
    topic: { kind: 'save', name: save, scope: body.scope },
    sum: [D20, ...numbers.save(body, save)],
    doomed: save === 'ref' ? lackOf(body, 'dex') : undefined,
  };
  const loss = harmedAbility(args);
  if (!loss) harmOf(args, health.countsNonlethal);
  const victim: Victim = loss
    ? { hit: ({ parts }) => loseAbility(body, loss, damageIn(parts)) }
    : creature;
  const isForHalf = args.text('half') === 'half';
  return againstDamage(savePlan(check, given?.dc ?? args.number('dc'), args), args, victim, {
    harms: loss && (loss.kind === 'drain' ? `${loss.ability} drain` : loss.ability),
    isArea: save === 'ref' && isForHalf,
    onSuccess: shareOn(body, 'passed', save),
    onFailure: isForHalf ? shareOn(body, 'failed', save) : undefined,
  });
}
