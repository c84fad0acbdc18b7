import { signed } from '../../../record/prose';
import type { Verdict } from '../../../record/record';
import { NONLETHAL } from '../../common/health';
import { strike } from '../../common/strike';
import {
  addendsOf,
  bonusOf,
  partsOf,
  Refusal,
  unlessZero,
  type Plan,
  type Roll,
  type Args,
  type Verb,
} from '../../contract/plan';
import type { ActorContext } from '../../contract/system';
import { D20, decisive } from '../character/checks';
import type { Health } from '../character/numbers';
import type { Arms } from './arms';
import { exchangePlan } from './exchange';

export const ORDINALS = ['second', 'third', 'fourth'];

const DOWN = ['dead', 'dying', 'unconscious'];

export const BLOW = '[touch] [flat-footed] [<bonus>] [damage <added:bonus>]';

export function attackVerb(
  context: ActorContext,
  arms: Arms,
  plainCriticals = false,
  health?: Health,
): Verb {
  return {
    pattern: `[full] [touch] attack [with] [<weapon>] [full] [${ORDINALS.join('|')}] [thrown] [nonlethal|subdual] ${BLOW} [<dc>] [vs|versus|against <who>]`,
    words: { weapon: arms.words },
    plan(args): Plan {
      const plan = planAttack(context, arms, args, plainCriticals);
      const down = health?.conditions().find((each) => DOWN.includes(each));
      return down ? { ...plan, forbidden: `${context.name} is ${down}.` } : plan;
    },
  };
}

/** Each attack of a full attack, as the words that follow `attack`. */
function fullAttack(arms: Arms, name: string | undefined): string[] {
  return arms.routine(name).flatMap((weapon) => [
    weapon,
    ...arms
      .weapon(weapon)
      .iteratives.slice(0, ORDINALS.length)
      .map((_, at) => `${weapon} ${ORDINALS[at]}`),
  ]);
}

function planAttack(
  { name, game }: ActorContext,
  arms: Arms,
  args: Args,
  plainCriticals: boolean,
): Plan {
  const [first = args.text('weapon'), ...rest] = args.has('full')
    ? fullAttack(arms, args.text('weapon'))
    : [];
  const weapon = arms.weapon(first, args.has('thrown'));
  const ordinal = args.text('second');
  if (ordinal && args.has('full'))
    throw new Refusal(`A full attack starts from the first, so leave out "${ordinal}".`);
  const nth = ORDINALS.indexOf(ordinal ?? '');
  const iterative = nth < 0 ? 0 : (weapon.iteratives[nth] ?? -5 * (nth + 1));

  const foe = args.text('who');
  const guard = { touch: args.has('touch') || weapon.touch, flatFooted: args.has('flat-footed') };
  const defence = foe === undefined || args.has('dc') ? undefined : game.actor(foe).defence(guard);
  const target = args.number('dc') ?? (defence && bonusOf(defence.sum));
  const kind = [guard.flatFooted && 'flat-footed', guard.touch && 'touch', 'AC']
    .filter(Boolean)
    .join(' ');
  const against =
    target === undefined ? '' : ` vs ${foe === undefined ? '' : `${foe}, `}${kind} ${target}`;
  const forbidden = !arms.find(first)
    ? `${name} has no ${weapon.name}. List it under "weapons", or play "gain ${weapon.name}".`
    : nth >= weapon.iteratives.length
      ? `${name} has no ${ordinal} attack with the ${weapon.name}.`
      : undefined;

  const subdues = args.has('nonlethal');
  if (subdues && defence && !defence.countsNonlethal)
    throw new Refusal(`${foe}'s rules have no nonlethal damage. Leave that word out.`);

  const multiplies = !plainCriticals && !defence?.plainCriticals;
  const range = weapon.threat < 20 ? `${weapon.threat} to 20` : '20';
  const bonus = bonusOf(weapon.attack);
  return exchangePlan(
    {
      title: `${weapon.name}${against}`,
      topic: { kind: 'attack', name: weapon.name },
      sum: [
        D20,
        ...weapon.attack,
        ...unlessZero(iterative, 'iterative', `The ${ordinal} attack`),
        ...unlessZero(subdues && !weapon.subdues ? -4 : 0, NONLETHAL, 'The weapon is made to kill'),
        ...addendsOf(args.dice('bonus'), 'A circumstance'),
      ],
      target,
      forbidden,
      notes: [
        `A natural 20 hits and a 1 misses. It threatens on ${range}${multiplies ? `, for ×${weapon.multiplier}` : ''}.`,
        ...(weapon.iteratives.length > 0
          ? [
              `A full attack is ${[0, ...weapon.iteratives].map((each) => signed(bonus + each)).join('/')}.`,
            ]
          : []),
        ...(defence
          ? [
              `${kind} ${target}: ${partsOf(defence.sum)
                .map(({ amount, reason }) => `${amount} (${reason})`)
                .join(' ')
                .slice(1)}.`,
            ]
          : []),
        ...(weapon.notes ?? []),
      ],
    },
    {
      weapon: subdues ? { ...weapon, subdues: 'always' } : weapon,
      added: addendsOf(args.dice('added')),
      multiplies,
      judge: (roll) => judge(roll, target),
      foiled: 'miss',
      threatens: (natural) => natural >= weapon.threat,
      land: (hit) => strike(game, foe, hit),
    },
    rest.map(
      (next) =>
        `${name}: ${args.rewritten({ attack: `attack ${next}`, with: '', weapon: '', full: '' })}`,
    ),
  );
}

function judge(roll: Roll, target: number | undefined): Verdict | undefined {
  if (target === undefined) return undefined;
  return decisive(roll) >= target ? 'hit' : 'miss';
}
