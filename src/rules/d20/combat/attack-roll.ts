// The roll to hit with one weapon.
import { extended } from '../../../record/extended';
import { signed } from '../../../record/prose';
import type { Verdict } from '../../../record/record';
import { strike } from '../../common/damage';
import type { FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, partsOf, unlessZero } from '../../contract/addend';
import type { Defence, Weapon } from '../../contract/crossing';
import { also, Refusal, type Args, type Plan, type Roll } from '../../contract/plan';
import { NONLETHAL } from '../../language/damage-types';
import { D20, decisive } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { damagePlan, multiplierOf, type Blow } from './blow';
import { exchangePlan } from './exchange';
import { ORDINALS } from './full-attack';

function describeDefence(kind: string, { sum }: Defence): string {
  const terms = partsOf(sum).map(({ amount, reason }) => `${amount} (${reason})`);
  return `${kind} ${bonusOf(sum)}: ${terms.join(' ').slice(1)}.`;
}

function judge(roll: Roll, target: number | undefined): Verdict | undefined {
  if (target === undefined) return undefined;
  return decisive(roll) >= target ? 'hit' : 'miss';
}

/** `rest` are the later blows of a full attack, and `deeds` what else this one is, such as a charge. */
export function attackWith(
  { name, game }: CreatureParts,
  weapon: Weapon,
  args: Args,
  rest: readonly FollowUp[] = [],
  deeds: readonly string[] = [],
): Plan {
  const foe = args.text('who');
  const subdues = args.has('nonlethal');
  const blow: Blow = {
    weapon: subdues ? { ...weapon, subdues: 'always' } : weapon,
    added: addendsOf(args.dice('added')),
    source: name,
    land: (hit) => strike(game, foe, hit),
  };
  if (weapon.automatic) return automaticPlan(blow, args);

  const ordinal = args.text('second');
  const nth = ORDINALS.indexOf(ordinal ?? '');
  const iterative = nth < 0 ? 0 : (weapon.iteratives[nth] ?? -5 * (nth + 1));
  const { guard } = weapon;
  const defence = args.has('dc') || foe === undefined ? undefined : game.actor(foe).defence(guard);
  const target = args.number('dc') ?? (defence && bonusOf(defence.sum));
  const kind = `${guard.flatFooted ? 'flat-footed ' : ''}${guard.touch ? 'touch ' : ''}AC`;
  const against =
    target === undefined ? '' : ` vs ${foe === undefined ? '' : `${foe}, `}${kind} ${target}`;
  if (subdues && defence && !defence.countsNonlethal)
    throw new Refusal(`${foe}'s rules have no nonlethal damage. Leave that word out.`);
  const typed = addendsOf(args.dice('bonus'), 'A circumstance');
  const allDeeds = [
    ...deeds,
    ...(rest.length > 0 || nth >= 0 || args.has('extra') ? ['full attack'] : []),
    ...(typed.some(({ label = '' }) => /^charg/i.test(label)) ? ['charge'] : []),
  ];
  const [range, times, bonus] = [
    weapon.threat < 20 ? `${weapon.threat} to 20` : '20',
    multiplierOf(weapon),
    bonusOf(weapon.attack),
  ];

  const plan = exchangePlan(
    {
      title: `${weapon.name}${against}`,
      topic: { kind: 'attack', name: weapon.name, deeds: allDeeds, scope: weapon.scope },
      sum: [
        D20,
        ...weapon.attack,
        ...unlessZero(iterative, 'iterative', `The ${ordinal} attack`),
        ...unlessZero(subdues && !weapon.subdues ? -4 : 0, NONLETHAL, 'The weapon is made to kill'),
        ...typed,
      ],
      target,
      forbidden:
        nth >= weapon.iteratives.length
          ? `${name} has no ${ordinal} attack with the ${weapon.name}.`
          : undefined,
      notes: [
        `A natural 20 hits and a 1 misses. It threatens on ${range}${times > 1 ? `, for ×${times}` : ''}.`,
        ...(weapon.iteratives.length > 0
          ? [
              `A full attack is ${[0, ...weapon.iteratives].map((each) => signed(bonus + each)).join('/')}.`,
            ]
          : []),
        ...(defence && defence.sum.length > 1 ? [describeDefence(kind, defence)] : []),
        ...(weapon.notes ?? []),
      ],
    },
    extended(blow, {
      judge: (roll: Roll) => judge(roll, target),
      foiled: 'miss',
      wouldHitImage: (roll: Roll) => judge(roll, defence?.imageAc?.()) === 'hit',
      threatens: (natural: number) => natural >= weapon.threat,
    }),
    rest,
  );
  return defence?.remark ? also(plan, () => ({ text: defence.remark })) : plan;
}

/** A swarm makes no attack roll: it deals its damage to whoever shares its space. */
function automaticPlan(blow: Blow, args: Args): Plan {
  const { name, notes = [], scope } = blow.weapon;
  return {
    ...damagePlan(blow, addendsOf(args.dice('bonus'))),
    topic: { kind: 'damage', name, deeds: ['act', 'attack'], scope },
    notes: ['It needs no attack roll.', ...notes],
  };
}
