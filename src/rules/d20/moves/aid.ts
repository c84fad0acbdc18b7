// Aid another: 10 or more gives an ally +2 on their next attack, defence or check.
import { begin, end, ownedBy, type Effect } from '../../../record/effect';
import { sameName } from '../../../record/names';
import { step, stepFor } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import { also, meets, Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import type { Asked } from '../../contract/system';
import { nameOfHolding } from '../../language/holding';
import { ANYONE } from '../../language/read-test';
import { ABILITY_NAMES, ABILITY_WORDS, abilityOf } from '../character/abilities';
import { Body } from '../character/body';
import { D20, decisive } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { sideOf, type Side } from './bout';
import { inHand } from './held-weapons';

export const [AIDED_ATTACK, AIDED_AC] = ['aided attack', 'aided AC'];
/** The helper holds it, as the line need not say who is helped. Its detail is `Climb for Ann`. */
const AIDING = 'aiding';
const [DC, BONUS] = [10, 2];

/** Several helpers add up, so the effect is begun again at the higher amount. */
function aided({ body }: Side, kind: string, foe: string, creature: CreatureParts): Effect[] {
  const definition = body.catalogue.book.find(kind, ['conditions']);
  if (!definition) return [];
  const held = body.rules.holdings.find(
    (each) => each.definition === definition && each.choice === foe,
  );
  const name = nameOfHolding({ definition, choice: foe, amount: BONUS + (held?.amount ?? 0) });
  const duration = { amount: 1, unit: creature.game.roundUnit };
  return [...(held ? [end(nameOfHolding(held))] : []), begin(name, { duration })];
}

function inCombat(creature: CreatureParts, args: Args): Plan {
  const { body, game } = creature;
  const [ally, foe] = [args.text('who'), args.text('foe')];
  if (ally === undefined)
    throw new Refusal(
      'Aid whom, or with what? Write "aid Ann", "aid Ann AC" or "aid another Climb".',
    );
  const side = sideOf(game, ally);
  const kind = args.has('ac') ? AIDED_AC : AIDED_ATTACK;
  const weapon = creature.weapon(inHand(body, undefined).name);
  return {
    title: `Aid ${ally}'s ${args.has('ac') ? 'AC' : 'attack'} vs AC ${DC}`,
    topic: { kind: 'aid', name: 'aid another', deeds: ['act', 'attack'], scope: weapon.scope },
    sum: [D20, ...weapon.attack, ...addendsOf(args.dice('bonus'), 'A circumstance')],
    target: DC,
    notes: [`It gives +${BONUS} in one attack, before ${body.name}'s next turn.`],
    settle: (roll) =>
      decisive(roll) >= DC
        ? { verdict: 'success', effects: ownedBy(ally, aided(side, kind, foe ?? ANYONE, creature)) }
        : { verdict: 'failure' },
  };
}

function aidPlan(creature: CreatureParts, args: Args): Plan {
  const { name, body, skills } = creature;
  const [ally, word, aside] = [args.text('who'), args.text('skill'), args.text('aside')];
  if (ally === name) throw new Refusal(`${name} is on both sides. Name someone else.`);
  const skill = word && skills.find(aside === undefined ? word : `${word} (${aside})`);
  if (word && !skill) throw new Refusal(`${word} has no specialities.`);
  const ability = abilityOf(args.text('ability'));
  const check = skill
    ? creature.skillCheck(skill, args)
    : ability && {
        title: ABILITY_NAMES[ability],
        topic: { kind: 'ability', name: ability, deeds: ['act'] },
        sum: [D20, ...body.abilityBonus(ability), ...body.bonuses('checks')],
      };
  if (!check) return inCombat(creature, args);
  const detail = check.topic.name + (ally === undefined ? '' : ` for ${ally}`);
  const effects = [begin(AIDING, { detail, duration: { amount: 10, unit: 'minute' } })];
  return {
    ...check,
    title: `Aid ${ally ?? 'another'}: ${check.title} vs ${DC}`,
    sum: [...check.sum, ...addendsOf(args.dice('bonus'), 'A circumstance')],
    target: DC,
    notes: [`It gives +${BONUS} on ${ally ?? 'an ally'}'s next such check.`],
    settle: ({ total }) => ({ verdict: meets(total, DC), effects: total >= DC ? effects : [] }),
  };
}

export function aidVerb(creature: CreatureParts): Verb {
  return {
    pattern:
      'aid|assist [another] [[for] <who>] [with|on|in|to] [<skill> [<aside>]] [<ability>] [check] [attack] [ac|defence|defense] [<bonus>] [vs|versus|against <foe:who>]',
    words: { skill: creature.skills.words, ability: ABILITY_WORDS },
    plan: (args) => aidPlan(creature, args),
  };
}

function helpersIn({ name, game }: CreatureParts, check: string): string[] {
  const isAlly = (other: string): boolean =>
    game.party().some((each) => sameName(each, other)) ===
    game.party().some((each) => sameName(each, name));
  return game.given(AIDING).filter((other) => {
    const detail = game.activeEffects(other).find((each) => each.name === AIDING)?.detail;
    return (
      detail === `${check} for ${name}` || (detail === check && other !== name && isAlly(other))
    );
  });
}

/** A check takes the aid that waits for it, and an attack uses up the aid to its target's AC. */
export function withAid(creature: CreatureParts, plan: Plan, { args }: Asked): Plan {
  const { kind, name = '' } = plan.topic ?? {};
  if (kind === 'attack' || kind === 'defence') {
    const other = args.text('who');
    if (other === undefined) return plan;
    const [attacker, defender] =
      kind === 'attack' ? [creature.name, other] : [other, creature.name];
    const { bearer } = creature.game.actor(defender);
    if (!(bearer instanceof Body) || !bearer.activeEffects.held.length) return plan;
    const follows = bearer.rules.holdings
      .filter((each) => each.definition.name === AIDED_AC)
      .filter(({ choice }) => choice === ANYONE || choice === attacker)
      .map((each) => stepFor(defender, step('lose', nameOfHolding(each))));
    if (follows.length === 0) return plan;
    return {
      ...plan,
      settle(roll, before) {
        // They come before the next attack of a full attack.
        const { follows: own = [], ...outcome } = plan.settle(roll, before);
        const [steps, requests] = [
          own.filter(({ actor }) => !actor),
          own.filter(({ actor }) => actor),
        ];
        return { ...outcome, follows: [...steps, ...follows, ...requests] };
      },
    };
  }
  const helpers =
    (kind === 'skill' || kind === 'ability') && !args.has('aid') ? helpersIn(creature, name) : [];
  if (helpers.length === 0) return plan;
  const aid = {
    amount: BONUS * helpers.length,
    label: 'aid',
    reason: `From ${helpers.join(', ')}`,
  };
  return also({ ...plan, sum: [...plan.sum, aid] }, () => ({
    effects: helpers.flatMap((helper) => ownedBy(helper, [end(AIDING)])),
  }));
}
