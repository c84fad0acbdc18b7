// The attack of a declared system as the player rolls it: their d20 is the attacker's, turned over.
import { ownedBy } from '../../../record/effect';
import { asTyped, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, printAddends, type Addend } from '../../contract/addend';
import type { Guard } from '../../contract/crossing';
import { meets, Refusal, type Args, type Outcome, type Plan, type Roll } from '../../contract/plan';
import { parseDice } from '../../../dice/parse';
import { decisive } from '../../d20/character/checks';
import type { Build } from './build';

const FACES = 21;

/** The attacker's advantage is the defender's disadvantage. Nothing, for dice that are no d20. */
function dieAgainst({ sum, target }: Plan): Addend[] | undefined {
  const [, count, kept] = /^(\d*)d20(?:k([hl])1?)?$/.exec(printAddends(sum.slice(0, 1))) ?? [];
  const isOneDie = count !== undefined && (kept !== undefined || Number(count) <= 1);
  if (!isOneDie || target === undefined || isRolled(sum.slice(1))) return undefined;
  const parsed = parseDice(kept ? `${count}d20k${kept === 'h' ? 'l' : 'h'}1` : 'd20');
  return 'sum' in parsed ? addendsOf(parsed.sum) : undefined;
}

/** `defence` is the defender's AC, less its 10. Throws a `Refusal`. */
export function mirroredAttack(
  { name, game, rules }: Build,
  args: Args,
  defence: (guard: Guard) => Addend[],
): Plan {
  const [foe = '', situations] = [args.text('who'), args.list('situation')];
  const phrase = [
    args.has('full') && 'full',
    'attack',
    args.text('their'),
    args.has('thrown') && 'thrown',
    args.has('added') && `damage ${args.typed('added') ?? ''}`,
    situations.length > 0 && `with ${situations.join(', ')}`,
    `vs ${name}`,
  ]
    .filter(Boolean)
    .join(' ');
  if (args.has('second'))
    throw new Refusal(`${foe}'s attacks all have one bonus. Leave out "${args.text('second')}".`);
  const theirs = game.plan(foe, phrase);
  const die = dieAgainst(theirs);
  if (!die)
    return {
      title: `Defend vs ${foe}`,
      sum: [],
      notes: ['Only a lone d20 against an AC can be turned into a defence roll.'],
      settle: () => ({
        text: `${foe} rolls their own dice`,
        follows: [stepFor(foe, asTyped(phrase))],
      }),
    };
  const target = args.number('dc') ?? rules.options['npc roll'] + bonusOf(theirs.sum);
  const asAttack = (roll: Roll): Roll => {
    const margin = target - roll.total - 1;
    const isFoiled = meets(decisive(roll), target) === 'success';
    return {
      total: (theirs.target ?? 0) + (isFoiled ? Math.min(-1, margin) : Math.max(0, margin)),
      natural: roll.natural === undefined ? undefined : FACES - roll.natural,
    };
  };
  const onward = (line: FollowUp): FollowUp => {
    if (line.verb === 'damage') return line;
    if (line.verb !== 'attack' || line.target !== name) return { actor: foe, ...line };
    const arm = line.args.slice(0, -2).join(' ');
    return stepFor(name, asTyped(`defend vs ${foe}${arm && `: ${arm}`}`));
  };
  const guard = { touch: args.has('touch'), flatFooted: args.has('flat-footed') };
  return {
    title: `Defend vs ${foe}'s ${theirs.topic?.name ?? 'attack'}, DC ${target}`,
    topic: { kind: 'defence', name: theirs.topic?.name },
    sum: [
      ...die,
      ...defence(guard.flatFooted ? guard : { ...guard, scope: theirs.topic?.scope?.rival }),
      ...addendsOf(args.dice('bonus'), 'A circumstance'),
    ],
    target,
    notes: [`A tie goes to ${name}, and a natural 1 is ${foe}'s 20.`, ...(theirs.notes ?? [])],
    reasons: theirs.reasons,
    forbidden: theirs.forbidden,
    settle(roll): Outcome {
      const { verdict, text, effects = [], follows = [] } = theirs.settle(asAttack(roll));
      return {
        verdict: verdict === 'miss' ? 'success' : 'failure',
        text: text && `${foe}: ${text}`,
        effects: ownedBy(foe, effects),
        follows: follows.map(onward),
      };
    },
    steps: (result) =>
      theirs.steps?.({
        ...result,
        ...asAttack(result),
        verdict: result.verdict === 'success' ? 'miss' : 'hit',
      }) ?? [],
  };
}
