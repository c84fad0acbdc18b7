// Starting a grapple, the checks within it, and getting out.
import { begin, end, ownedBy } from '../../../record/effect';
import { listed } from '../../../record/prose';
import { step, stepFor } from '../../contract/action';
import { unlessZero, type Addend } from '../../contract/addend';
import {
  Refusal,
  together,
  type Args,
  type Consequence,
  type Plan,
  type Result,
  type Verb,
} from '../../contract/plan';
import type { Body } from '../character/body';
import { checkPlan, D20 } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import {
  baseAttackOf,
  boutOf,
  bulkOf,
  likeAnAttack,
  moveVerb,
  occasionOf,
  opening,
  proofAgainst,
  sideOf,
  TERMS,
  tooLarge,
  typedIn,
  wonFor,
  type Bout,
  type Side,
} from './bout';
import { contestPlan, touchPlan, type Contest } from './contest';
import { crushOf, damageStep, isMonk } from './grapple-damage';
import {
  GRAPPLING,
  holds,
  isGrappling,
  isLockedWith,
  isPinnedBy,
  parting,
  partnersOf,
  PINNED,
  takingHold,
} from './grips';
import { isManoeuvre, manoeuvreBonus } from './manoeuvres';

const HARM = '[lethal] [nonlethal]';
const DAMAGE = step('damage');

export function grappleBonus(side: Side): Addend[] {
  if (side.body.figure('cmb') !== undefined && side.body.figure('grapple') === undefined)
    return manoeuvreBonus(side, 'grapple');
  const sum = (body: Body): Addend[] => [
    ...body.abilityBonus('str'),
    ...bulkOf(body),
    ...likeAnAttack(body, 'grapple'),
  ];
  const amount = side.actor.inDice('grapple');
  return amount === undefined
    ? [...baseAttackOf(side, ' or "grapple: +7"'), ...sum(side.body)]
    : side.body.fromTotal({ amount, label: 'grapple', reason: 'As the block gives it' }, (each) => [
        ...each.bonuses('bab'),
        ...sum(each),
      ]);
}

const lostAbove = ({ verdict }: Result): string | undefined =>
  verdict === 'failure' ? 'The grapple check was lost.' : undefined;

function checkIn(bout: Bout, contest: Pick<Contest, 'won'> & Partial<Contest>): Plan {
  const { own, foe, args, creature } = bout;
  const isLethal = args.has('lethal') && !isMonk(bout) && crushOf(bout).length === 0;
  return contestPlan(bout, {
    title: 'Grapple check',
    topic: { kind: 'move', name: 'grapple', deeds: ['act'], scope: own.body.scope },
    own: () => [
      ...grappleBonus(own),
      ...unlessZero(isLethal ? -4 : 0, 'lethal', 'A grapple is nonlethal by nature'),
      ...typedIn(args),
    ],
    theirs: () => [...grappleBonus(foe), ...foe.body.bonuses('grapple defence')],
    manoeuvre: unlessZero(holds(creature.game, own.name, foe.name) ? 5 : 0, 'hold', 'It has hold'),
    steps: (result) => [damageStep(bout, lostAbove(result))],
    ...contest,
  });
}

const crushing = (bout: Bout): Consequence => ({
  follows: crushOf(bout).length > 0 ? [DAMAGE] : [],
});

function obstacleTo(bout: Bout): string | undefined {
  return proofAgainst(bout, GRAPPLING) ?? (isManoeuvre(bout) ? undefined : tooLarge(bout));
}

/** A hold that follows a monster's hit `hurts` only by a rule of its own. */
function holdPlan(bout: Bout, hurts: boolean): Plan {
  const { creature, own, foe } = bout;
  const isNew = !partnersOf(creature.game, own.name).includes(foe.name);
  return checkIn(bout, {
    forbidden: isNew ? obstacleTo(bout) : undefined,
    won: () =>
      together(
        { effects: isNew ? takingHold(creature.game, own.name, foe.name) : [] },
        hurts ? { follows: [DAMAGE] } : crushing(bout),
        wonFor(bout),
      ),
  });
}

function pinning({ creature, own, foe }: Bout): Consequence {
  const duration = { amount: 1, unit: creature.game.roundUnit };
  return { effects: ownedBy(foe.name, [begin(PINNED, { detail: `by ${own.name}`, duration })]) };
}

function escaping({ creature: { game }, own, foe }: Bout, again: string): Consequence {
  if (isPinnedBy(game, own.name, foe.name))
    return { text: 'out of the pin, but still grappling', effects: [end(PINNED)] };
  const [next] = partnersOf(game, own.name).filter((each) => each !== foe.name);
  return {
    effects: parting(game, own.name, [foe.name]),
    follows: next === undefined ? [] : [stepFor(own.name, step(again, 'vs', next))],
  };
}

/** The line does not say what the check is for, so a step under it does. */
function openCheck(bout: Bout): Plan {
  const { creature, own, foe } = bout;
  const isPinned = isPinnedBy(creature.game, own.name, foe.name);
  const choice = (pattern: string, result: Result, outcome: Consequence): Verb => ({
    pattern,
    plan: () => ({
      title: `With the check won: ${pattern}`,
      sum: [],
      forbidden: lostAbove(result),
      settle: () => outcome,
    }),
  });
  return checkIn(bout, {
    won: () =>
      isPinned
        ? escaping(bout, 'escape')
        : crushOf(bout).length > 0
          ? crushing(bout)
          : { text: 'may add a step: damage, pin or escape' },
    steps: (result) => [
      damageStep(bout, lostAbove(result)),
      choice('pin', result, pinning(bout)),
      choice('escape', result, escaping(bout, 'escape')),
    ],
  });
}

function grapplePlan(creature: CreatureParts, args: Args): Plan {
  const { game, name, body } = creature;
  if (!args.has('who')) {
    const sum = [
      D20,
      ...grappleBonus({
        ...sideOf(game, name),
        body: body.on({ occasion: occasionOf('grapple') }),
      }),
    ];
    const topic = { kind: 'move', name: 'grapple', deeds: ['act'] };
    return checkPlan(game, { title: 'Grapple check', topic, sum }, args);
  }
  if (args.has('dc')) throw new Refusal('This roll has two targets. Leave one of them out.');
  const bout = boutOf(creature, 'grapple', args);
  const { foe } = bout;
  if (args.has('check')) return holdPlan(bout, false);
  if (isLockedWith(game, name, foe.name)) return openCheck(bout);
  if (isManoeuvre(bout)) {
    const topic = { kind: 'attack', name: 'grapple', scope: bout.own.body.scope };
    return opening(bout, { ...holdPlan(bout, false), topic });
  }
  // It is planned first, so that a missing figure is asked for before any die is rolled.
  const check = holdPlan(bout, true);
  // Whoever joins a grapple needs no touch.
  if (isGrappling(game, foe.name)) return check;
  const words = ['lethal', 'nonlethal', 'second'].map((each) => args.text(each));
  const hold = step('grapple', 'hold', ...words, 'vs', foe.name, args.has('anyway') && 'anyway');
  return opening(bout, touchPlan(bout, hold, check.forbidden));
}

/** A request that needs a grapple, and so need not name the other side. */
function within(plan: (bout: Bout) => Plan): (creature: CreatureParts, args: Args) => Plan {
  return (creature, args) => {
    const { game, name } = creature;
    const partners = partnersOf(game, name);
    const named =
      args.text('who') ?? (args.has('escape') || partners.length < 2 ? partners[0] : undefined);
    if (named === undefined)
      throw new Refusal(
        isGrappling(game, name)
          ? `Against whom? Add it, as in "vs ${partners[0] ?? 'Ogre'}".`
          : `${name} is not grappling.`,
      );
    const own = plan(boutOf(creature, 'grapple', args, named));
    const isFree = !isLockedWith(game, name, named);
    return { ...own, forbidden: isFree ? `${name} is not grappling ${named}.` : own.forbidden };
  };
}

function unlessPinned({ own }: Bout): string | undefined {
  return own.body.scope.is(PINNED) ? `${own.name} is pinned, and can only escape.` : undefined;
}

const pinPlan = within((bout) =>
  checkIn(bout, {
    title: 'Pin',
    forbidden: unlessPinned(bout),
    won: () => together(pinning(bout), crushing(bout)),
  }),
);

const hurtPlan = within((bout) =>
  checkIn(bout, { forbidden: unlessPinned(bout), won: () => ({ follows: [DAMAGE] }) }),
);

const escapePlan = within((bout) =>
  checkIn(bout, { title: 'Escape', manoeuvre: [], won: () => escaping(bout, 'escape') }),
);

const wrigglePlan = within((bout) => {
  const { creature, args } = bout;
  const skill = creature.skills.find('Escape Artist') ?? { name: 'Escape Artist' };
  const { sum, title, topic, forbidden } = creature.skillCheck(skill, args);
  return checkIn(bout, {
    title,
    topic,
    forbidden,
    instead: [...sum, ...typedIn(args, false)],
    won: () => escaping(bout, title),
  });
});

function releasePlan({ game, name }: CreatureParts, args: Args): Plan {
  const named = args.text('who');
  const others = named === undefined ? partnersOf(game, name) : [named];
  return {
    title: others.length > 0 ? `End the grapple with ${listed(others, 'and')}` : 'End the grapple',
    sum: [],
    forbidden:
      named === undefined
        ? isGrappling(game, name)
          ? undefined
          : `${name} is not grappling.`
        : isLockedWith(game, name, named)
          ? undefined
          : `${name} is not grappling ${named}.`,
    settle: () => ({ effects: parting(game, name, others) }),
  };
}

export function grappleVerbs(creature: CreatureParts): Verb[] {
  const { game, name } = creature;
  return [
    moveVerb(creature, `grapple|grab [check] ${HARM} [<dc>] ${TERMS} [for <power>]`, grapplePlan),
    moveVerb(creature, `grapple hold ${HARM} ${TERMS}`, (_, args) =>
      holdPlan(boutOf(creature, 'grapple', args), true),
    ),
    moveVerb(creature, `grapple [to] [for] damage ${HARM} ${TERMS}`, hurtPlan),
    {
      ...moveVerb(creature, `constrict ${TERMS}`, hurtPlan),
      when: () => creature.body.rules.under('modifier', 'grappledamage').length > 0,
    },
    moveVerb(creature, `[grapple] [to] pin ${TERMS}`, pinPlan),
    moveVerb(
      creature,
      `[grapple to] escape [from] [the] [grapple|pin] [from <who>] ${TERMS}`,
      escapePlan,
    ),
    {
      ...moveVerb(
        creature,
        'escape artist [check] [<bonus>] [vs|versus|against <who> [<their>]] [<bonus>]',
        wrigglePlan,
      ),
      when: (args) =>
        /^(?:grapple(?: check)?)?$/i.test(args.text('their') ?? '') &&
        args.has('who') &&
        isLockedWith(game, name, args.text('who') ?? ''),
    },
    moveVerb(creature, 'release [<who>]', releasePlan),
    moveVerb(creature, 'let go [of <who>]', releasePlan),
    moveVerb(creature, 'end [the] grapple [with <who>]', releasePlan),
    {
      ...moveVerb(creature, 'lose grappling|grappled', releasePlan),
      when: () => partnersOf(game, name).length > 0,
    },
  ];
}
