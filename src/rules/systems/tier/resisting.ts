// A monster's manoeuvre as the player rolls it: a d20 in place of the 10 in their CMD.
import { ownedBy } from '../../../record/effect';
import { addendsOf, bonusOf } from '../../contract/addend';
import { meets, Refusal, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { D20, decisive } from '../../d20/character/checks';
import { MOVES } from '../../d20/character/vocabulary';
import type { Build } from './build';

export function resistVerb({ name, game, rules }: Build): Verb {
  return {
    pattern: 'defend|defence|defense|resist <move> [<bonus>] vs|versus|against <who>',
    words: { move: MOVES },
    plan(args): Plan {
      const [move = '', foe = ''] = [args.text('move'), args.text('who')];
      const theirs = game.plan(foe, `${move} vs ${name}`);
      const { target: cmd } = theirs;
      if (cmd === undefined) throw new Refusal(`Play it as "${foe}: ${move} vs ${name}".`);
      const target = rules.options['npc roll'] + bonusOf(theirs.sum);
      return {
        title: `Defend vs ${foe}'s ${move}, DC ${target}`,
        topic: { kind: 'defence', name: move },
        sum: [
          D20,
          { amount: cmd - 10, label: 'cmd', reason: 'The CMD, less 10' },
          ...addendsOf(args.dice('bonus'), 'A circumstance'),
        ],
        target,
        notes: theirs.notes,
        forbidden: theirs.forbidden,
        settle(roll): Outcome {
          const verdict = meets(decisive(roll), target);
          const margin = target - roll.total;
          const {
            text,
            effects = [],
            follows,
          } = theirs.settle({
            total: cmd + (verdict === 'success' ? Math.min(-1, margin) : Math.max(0, margin)),
          });
          return { verdict, text, follows, effects: ownedBy(foe, effects) };
        },
        steps: (result) =>
          theirs.steps?.({
            ...result,
            verdict: result.verdict === 'success' ? 'failure' : 'success',
          }) ?? [],
      };
    },
  };
}
