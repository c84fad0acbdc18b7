// Players roll all the dice: their fixed 10 becomes a d20, and the other side's d20 becomes 10.
import type { Verdict } from '../../../record/record';
import { prohibitionOf } from '../../common/effects/deeds';
import { asTyped, stepFor } from '../../contract/action';
import { addendsOf, bonusOf, type Addend } from '../../contract/addend';
import type { Weapon } from '../../contract/crossing';
import { meets, Refusal, type Args, type Plan, type Roll, type Verb } from '../../contract/plan';
import { Body } from '../../d20/character/body';
import { D20, decisive } from '../../d20/character/checks';
import type { CreatureParts } from '../../d20/character/numbers';
import { aimOf, BLOW } from '../../d20/combat/attack-options';
import { exchangePlan } from '../../d20/combat/exchange';
import { ORDINALS } from '../../d20/combat/full-attack';
import type { Build } from './build';
import { mirroredAttack } from './mirrored-attack';

const AC_BASE = 10;

export function judge(roll: Roll, target: number | undefined): Verdict | undefined {
  return meets(decisive(roll), target);
}

export function defenceSum(ac: readonly Addend[]): Addend[] {
  return ac.flatMap((addend) => {
    if (addend.label === 'base') return [];
    return addend.label === 'ac'
      ? { ...addend, amount: bonusOf([addend]) - AC_BASE, reason: 'The AC of the block, less 10' }
      : addend;
  });
}

export function defendVerb(build: Build, creature: CreatureParts): Verb {
  const { name, game, rules } = build;
  return {
    pattern: `defend|defence|defense [full] [${ORDINALS.join('|')}] ${BLOW} [<dc>] [vs|versus|against <who> [<their>]]`,
    words: rules.catalogue.options,
    plan(args): Plan {
      const foe = args.text('who');
      const attacker = foe === undefined ? undefined : game.actor(foe);
      if (attacker?.harm && !attacker.weapon)
        return mirroredAttack(build, args, (guard) => defenceSum(creature.armourClass(guard)));
      const wielded = (arm?: string): Weapon | undefined =>
        attacker?.weapon?.(arm, { ...aimOf(args, creature.body), typed: [] });
      const [first = args.text('their'), ...others] =
        args.has('full') && attacker?.bearer instanceof Body
          ? attacker.bearer.arms.routine(args.text('their'))
          : [];
      const weapon = wielded(first);
      if (foe !== undefined && !weapon)
        throw new Refusal(`${foe}'s attacks take no defence roll. Play them as "${foe}: attack".`);
      const guard = weapon?.guard ?? {
        touch: args.has('touch'),
        flatFooted: args.has('flat-footed'),
      };
      if (weapon?.automatic)
        throw new Refusal(
          `${foe}'s ${weapon.name} hits with no attack roll. Play it as "${foe}: attack".`,
        );
      const sum = [
        D20,
        ...defenceSum(creature.armourClass(guard)),
        ...addendsOf(args.dice('bonus'), 'A circumstance'),
      ];
      if (!weapon) {
        const dc = args.number('dc');
        return {
          title: 'Defence',
          topic: { kind: 'defence' },
          sum,
          target: dc,
          settle: (roll) => ({ verdict: judge(roll, dc) }),
        };
      }
      const nth = ORDINALS.indexOf(args.text('second') ?? '');
      const bonus =
        bonusOf(weapon.attack) + (nth < 0 ? 0 : (weapon.iteratives[nth] ?? -5 * (nth + 1)));
      const target = args.number('dc') ?? rules.options['npc roll'] + bonus;
      const later = (arm?: string): string[] => ORDINALS.slice(0, wielded(arm)?.iteratives.length);
      const against = (arm: string, full: string): string =>
        args.rewritten({ full, their: '', who: `${args.typed('who') ?? ''}: ${arm}` });
      const further = [
        ...(args.has('full') ? later(first) : []).map((full) =>
          others.length > 0 ? against(weapon.name, full) : args.rewritten({ full }),
        ),
        ...others.flatMap((arm) => ['', ...later(arm)].map((ordinal) => against(arm, ordinal))),
      ];
      return exchangePlan(
        {
          title: `Defend vs ${foe ?? ''}'s ${weapon.name}, DC ${target}`,
          topic: { kind: 'defence', name: weapon.name },
          sum,
          target,
          forbidden: prohibitionOf(weapon.scope, [
            'act',
            'attack',
            ...(args.has('full') || nth >= 0 ? ['full attack'] : []),
          ]),
          notes: [
            `The attack is ${rules.options['npc roll']} ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}, and a tie goes to ${name}. A natural 20 always defends; ${weapon.threat < 20 ? `1 to ${21 - weapon.threat}` : 'a 1'} is a threat.`,
          ],
        },
        {
          weapon: {
            ...weapon,
            confirm: weapon.confirm.map((each) => ({ ...each, amount: -bonusOf([each]) })),
          },
          added: addendsOf(args.dice('added')),
          source: foe ?? '',
          judge: (roll) => judge(roll, target),
          foiled: 'success',
          threatens: (natural) => natural <= 21 - weapon.threat,
          land: creature.hit,
        },
        further.map((phrase) => stepFor(name, asTyped(phrase))),
      );
    },
  };
}

export function isPlayer({ game }: Build, name: string): boolean {
  return game.party().some((member) => game.find(member) === name);
}

/** In an opposed check with someone outside the party, only the player rolls. A boss heads the line. */
export function withStillRival(build: Build, plan: Plan, args: Args): Plan {
  const [rival = '', [die, ...bonuses] = []] = [args.text('who'), plan.against];
  const isD20 =
    typeof die?.amount === 'object' && die.amount.kind === 'pool' && die.amount.sides === 20;
  if (!isD20 || isPlayer(build, rival)) return plan;
  return {
    ...plan,
    against: [
      { amount: build.rules.options['npc roll'], label: 'taken', reason: 'Only players roll' },
      ...bonuses,
    ],
    notes: [
      ...(plan.notes ?? []).slice(0, -1),
      `A tie goes to the roller. For ${rival} to roll too, put their name first.`,
    ],
    settle: ({ total, against }) =>
      plan.doomed ? { verdict: 'failure', text: plan.doomed } : { verdict: meets(total, against) },
  };
}
