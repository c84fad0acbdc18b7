// An attack, and each further one of a full attack.
import { signed } from '../../../record/prose';
import type { Verdict } from '../../../record/record';
import { strike } from '../../common/damage';
import { asTyped, step, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, partsOf, unlessZero } from '../../contract/addend';
import type { Aim, Defence } from '../../contract/crossing';
import { Refusal, type Args, type Plan, type Roll, type Verb } from '../../contract/plan';
import { NONLETHAL } from '../../language/damage-types';
import type { Bearer } from '../../language/scope';
import { D20, decisive } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { damagePlan, multiplierOf, type Blow } from './blow';
import { exchangePlan } from './exchange';

export const ORDINALS = ['second', 'third', 'fourth'];

export const BLOW =
  '[touch] [flat-footed] [<bonus>] [damage <added:bonus>] [<situation...>] [<situation...>]';

const ATTACK = `[full] [touch] attack [with] [<weapon>] [full] [${ORDINALS.join('|')}] [thrown] [nonlethal|subdual] ${BLOW} [<dc>] [vs|versus|against <who>]`;

export function attackVerb(creature: CreatureParts): Verb {
  const { arms, catalogue } = creature.body;
  return {
    pattern: ATTACK,
    words: { weapon: arms.words, situation: catalogue.situations },
    plan: (args) => planAttack(creature, args),
  };
}

/** What a line says of the attack. */
export function aimOf(args: Args, target: Bearer | undefined): Aim {
  return {
    target,
    thrown: args.has('thrown'),
    touch: args.has('touch'),
    flatFooted: args.has('flat-footed'),
    situations: args.list('situation'),
    typed: args.dice('bonus')?.terms.flatMap(({ label }) => label ?? []),
  };
}

/** Each attack of a full attack, as the words that follow `attack`. */
function fullAttack(creature: CreatureParts, name: string | undefined): string[] {
  return creature.body.arms.routine(name).flatMap((weapon) => [
    weapon,
    ...creature
      .weapon(weapon)
      .iteratives.slice(0, ORDINALS.length)
      .map((_, at) => `${weapon} ${ORDINALS[at]}`),
  ]);
}

/** The same line with another weapon. Its target stands apart, since they may fall before it. */
function furtherAttack(actor: string, weapon: string, args: Args): FollowUp {
  const MARK = '\0';
  const target = args.typed('who');
  const [before = '', after] = args
    .rewritten({ attack: `attack ${weapon}`, with: '', weapon: '', full: '', who: MARK })
    .split(MARK);
  const { verb, args: words } = asTyped(before.trim());
  return { ...step(verb, ...words, target, after?.trim()), actor, target };
}

function describeDefence(kind: string, { sum }: Defence): string {
  const terms = partsOf(sum).map(({ amount, reason }) => `${amount} (${reason})`);
  return `${kind} ${bonusOf(sum)}: ${terms.join(' ').slice(1)}.`;
}

function planAttack(creature: CreatureParts, args: Args): Plan {
  const {
    body: { name, arms },
    game,
  } = creature;
  const [first = args.text('weapon'), ...rest] = args.has('full')
    ? fullAttack(creature, args.text('weapon'))
    : [];
  const foe = args.text('who');
  const defender = foe === undefined ? undefined : game.actor(foe);
  const weapon = creature.weapon(first, aimOf(args, defender?.bearer));
  const subdues = args.has('nonlethal');
  const blow: Blow = {
    weapon: subdues ? { ...weapon, subdues: 'always' } : weapon,
    added: addendsOf(args.dice('added')),
    source: name,
    land: (hit) => strike(game, foe, hit),
  };
  if (weapon.automatic) return automaticPlan(blow, args);

  const ordinal = args.text('second');
  if (ordinal && args.has('full'))
    throw new Refusal(`A full attack starts from the first, so leave out "${ordinal}".`);
  const nth = ORDINALS.indexOf(ordinal ?? '');
  const iterative = nth < 0 ? 0 : (weapon.iteratives[nth] ?? -5 * (nth + 1));
  const { guard } = weapon;
  const defence = args.has('dc') ? undefined : defender?.defence(guard);
  const target = args.number('dc') ?? (defence && bonusOf(defence.sum));
  const kind = `${guard.flatFooted ? 'flat-footed ' : ''}${guard.touch ? 'touch ' : ''}AC`;
  const against =
    target === undefined ? '' : ` vs ${foe === undefined ? '' : `${foe}, `}${kind} ${target}`;
  const forbidden = !arms.find(first)
    ? `${name} has no ${weapon.name}. List it under "weapons", or play "gain ${weapon.name}".`
    : nth >= weapon.iteratives.length
      ? `${name} has no ${ordinal} attack with the ${weapon.name}.`
      : undefined;
  if (subdues && defence && !defence.countsNonlethal)
    throw new Refusal(`${foe}'s rules have no nonlethal damage. Leave that word out.`);
  const typed = addendsOf(args.dice('bonus'), 'A circumstance');
  const deeds = [
    ...(rest.length > 0 || nth >= 0 ? ['full attack'] : []),
    ...(typed.some(({ label = '' }) => /^charg/i.test(label)) ? ['charge'] : []),
  ];
  const [range, times, bonus] = [
    weapon.threat < 20 ? `${weapon.threat} to 20` : '20',
    multiplierOf(weapon),
    bonusOf(weapon.attack),
  ];

  return exchangePlan(
    {
      title: `${weapon.name}${against}`,
      topic: { kind: 'attack', name: weapon.name, deeds, scope: weapon.scope },
      sum: [
        D20,
        ...weapon.attack,
        ...unlessZero(iterative, 'iterative', `The ${ordinal} attack`),
        ...unlessZero(subdues && !weapon.subdues ? -4 : 0, NONLETHAL, 'The weapon is made to kill'),
        ...typed,
      ],
      target,
      forbidden,
      notes: [
        `A natural 20 hits and a 1 misses. It threatens on ${range}${times > 1 ? `, for ×${times}` : ''}.`,
        ...(weapon.iteratives.length > 0
          ? [
              `A full attack is ${[0, ...weapon.iteratives].map((each) => signed(bonus + each)).join('/')}.`,
            ]
          : []),
        ...(defence ? [describeDefence(kind, defence)] : []),
        ...(weapon.notes ?? []),
      ],
    },
    {
      ...blow,
      judge: (roll) => judge(roll, target),
      foiled: 'miss',
      threatens: (natural) => natural >= weapon.threat,
    },
    rest.map((next) => furtherAttack(name, next, args)),
  );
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

function judge(roll: Roll, target: number | undefined): Verdict | undefined {
  if (target === undefined) return undefined;
  return decisive(roll) >= target ? 'hit' : 'miss';
}
