// Trips, bull rushes and overruns: Strength against whatever keeps the other side on its feet.
import { begin, ownedBy } from '../../../record/effect';
import { step, stepFor } from '../../contract/action';
import { unlessZero, type Addend } from '../../contract/addend';
import { together, type Args, type Consequence, type Plan, type Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import {
  boutOf,
  isImproved,
  mightOf,
  moveVerb,
  opening,
  proofAgainst,
  provoking,
  TERMS,
  tooLarge,
  typedIn,
  wonFor,
  type Bout,
} from './bout';
import { contestPlan, touchPlan, type Contest } from './contest';
import { canTrip } from './held-weapons';
import { isManoeuvre } from './manoeuvres';

const PRONE = 'prone';
const STABLE = '[four legs] [stable]';
const STABILITY = 4;

/** A stat block does not count legs, so hooves or a word on the line must tell. */
function extraLegs({ foe, args }: Bout): Addend[] {
  const hasHooves = foe.body.arms.carried.some(({ name }) => /\bhoo(?:f|ves)\b/i.test(name));
  const isStable = hasHooves || args.has('four') || args.has('stable');
  return unlessZero(
    isStable && !foe.body.scope.is('Stability') ? STABILITY : 0,
    'stability',
    'More than two legs',
  );
}

function shove(bout: Bout, contest: Pick<Contest, 'won'> & Partial<Contest>): Plan {
  const { move, own, foe, args } = bout;
  const legs = extraLegs(bout);
  const isBeast = foe.body.arms.carried.some(({ isNatural }) => isNatural);
  const isCharge = move === 'bull rush' && (own.body.scope.is('charge') || args.has('charging'));
  const unscored = [own, foe].filter(({ body }) => body.build.unlisted.includes('str'));
  const plan = contestPlan(bout, {
    topic: { kind: 'move', name: move, deeds: ['act'], scope: own.body.scope },
    own: () => [
      ...mightOf(own, ['str'], [move]),
      ...unlessZero(isCharge ? 2 : 0, 'charge', 'A charge'),
      ...typedIn(args, false),
    ],
    theirs: () => [
      ...mightOf(foe, move === 'bull rush' ? ['str'] : ['str', 'dex'], [`${move} defence`]),
      ...legs,
    ],
    manoeuvre: legs.map((each) => ({ ...each, amount: -STABILITY })),
    ...contest,
  });
  return {
    ...plan,
    reasons: () => [
      ...unscored.map(({ name }) => `${name}'s block gives no Strength, so it counts as 10.`),
      ...(isBeast && legs.length === 0 && !foe.body.scope.is('Stability')
        ? [`If ${foe.name} has more than two legs, add "four legs" to the line.`]
        : []),
    ],
  };
}

const felling = ({ foe }: Bout): Consequence => ({ effects: ownedBy(foe.name, [begin(PRONE)]) });

function obstacleTo(bout: Bout): string | undefined {
  const { foe, move } = bout;
  const isDown = move === 'trip' && foe.body.scope.is(PRONE);
  return (
    proofAgainst(bout, move === 'bull rush' ? undefined : PRONE) ??
    tooLarge(bout) ??
    (isDown ? `${foe.name} is prone already.` : undefined)
  );
}

/** As an attack, which a condition may forbid and which ends an invisibility. */
function asAttack({ own, move }: Bout, plan: Plan): Plan {
  return { ...plan, topic: { kind: 'attack', name: move, scope: own.body.scope } };
}

function tripCheck(bout: Bout): Plan {
  const { own, foe, args } = bout;
  const [isAnswer, weapon] = [args.has('back'), args.text('weapon')];
  const attack = step('attack', weapon, args.text('second'), 'vs', foe.name);
  const hasAttack = isImproved(bout) && !isAnswer && !isManoeuvre(bout);
  // A trip that follows a wolf's bite gets no answer.
  const isFree = own.body.scope
    .applying('action')
    .some(({ rule }) => rule.part === 'opposed' && rule.word === 'trip');
  const dropping = weapon === undefined ? '' : `, unless ${own.name} drops the ${weapon}`;
  return shove(bout, {
    forbidden: obstacleTo(bout),
    won: () =>
      together(felling(bout), wonFor(bout), {
        follows: hasAttack ? [stepFor(own.name, attack)] : [],
      }),
    lost: isAnswer || isFree ? undefined : `${foe.name} may trip back${dropping}`,
    botched: { text: `fails by 10, and falls${dropping}`, effects: [begin(PRONE)] },
  });
}

function tripPlan(creature: CreatureParts, args: Args): Plan {
  const bout = boutOf(creature, 'trip', args);
  if (args.has('check') || args.has('back')) return tripCheck(bout);
  const named = args.text('weapon');
  const weapon = named === undefined ? undefined : creature.body.arms.choose(named);
  if (isManoeuvre(bout)) return opening(bout, asAttack(bout, tripCheck(bout)));
  const check = step(
    'trip',
    'check',
    weapon && `with ${weapon.name}`,
    args.text('second'),
    args.has('four') && 'four legs',
    args.text('stable'),
    'vs',
    bout.foe.name,
    args.has('anyway') && 'anyway',
  );
  const unfit = weapon && !canTrip(weapon) ? `A ${weapon.name} cannot trip.` : undefined;
  const plan = touchPlan(bout, check, obstacleTo(bout) ?? unfit);
  return opening(bout, plan, weapon ? '' : provoking(bout));
}

function bullRushPlan(creature: CreatureParts, args: Args): Plan {
  const bout = boutOf(creature, 'bull rush', args);
  const { own, foe } = bout;
  const plan = shove(bout, {
    forbidden: obstacleTo(bout),
    won(margin) {
      const feet = 5 + 5 * Math.floor(margin / 5);
      const further = feet > 5 ? `, or up to ${feet} ft if ${own.name} follows` : '';
      return { text: `${foe.name} is pushed back 5 ft${further}` };
    },
    lost: `${own.name} moves back 5 ft`,
  });
  return opening(bout, asAttack(bout, plan));
}

function overrunPlan(creature: CreatureParts, args: Args): Plan {
  const bout = boutOf(creature, 'overrun', args);
  const { own, foe } = bout;
  if (args.has('back'))
    return shove(bout, {
      own: () => [...mightOf(own, ['str'], []), ...typedIn(args, false)],
      theirs: () => mightOf(foe, ['str', 'dex'], []),
      won: () => felling(bout),
    });
  const isPathfinder = isManoeuvre(bout);
  const plan = shove(bout, {
    forbidden: obstacleTo(bout),
    won: (margin) =>
      together({ text: `${own.name} moves past` }, isPathfinder && margin < 5 ? {} : felling(bout)),
    lost: `${own.name} moves back 5 ft, and ${foe.name} may overrun back`,
  });
  const notes = isImproved(bout) ? [] : [`${foe.name} may step aside, and then nobody rolls.`];
  // In 3.5 the feat only stops the other side from stepping aside.
  const remark = provoking(bout, isPathfinder && isImproved(bout));
  return opening(
    bout,
    asAttack(bout, { ...plan, notes: [...(plan.notes ?? []), ...notes] }),
    remark,
  );
}

export function footingVerbs(creature: CreatureParts): Verb[] {
  return [
    moveVerb(
      creature,
      `trip [attack] [check] [back] [with] [<weapon>] ${STABLE} ${TERMS} [for <power>]`,
      tripPlan,
    ),
    moveVerb(creature, `[charging] bull rush ${STABLE} ${TERMS}`, bullRushPlan),
    moveVerb(creature, `bullrush ${STABLE} ${TERMS}`, bullRushPlan),
    moveVerb(creature, `overrun [back] ${STABLE} ${TERMS}`, overrunPlan),
  ];
}
