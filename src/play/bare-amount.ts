// `Ann: 12 damage` reads as a roll of no dice, which would look as if it had counted.
import type { Args, Plan, Verb } from '../rules/contract/plan';
import { COIN } from './idioms';
import { plainDice } from './plain-dice';

const AMOUNT = /^([-+−]?) ?(\d+) ?(\p{L}[\p{L} ]*)$/u;
const HARM = /\b(?:damage|dmg|drain)$/i;
const COUNTED = new RegExp(`^(?:[hvwx]p|hit points?|${COIN})$`, 'i');

/** `hp -5` */
const MOVED = /^\p{L}[\p{L} ]* [-+−]\d+$/u;

function requestFor(args: Args): string | undefined {
  if (MOVED.test(args.rewritten({}))) return `adjust ${args.rewritten({})}`;
  const [, sign, amount = '', label = ''] = AMOUNT.exec(args.rewritten({})) ?? [];
  if (HARM.test(label)) return `take ${amount} ${label}`;
  if (!sign && !COUNTED.test(label)) return undefined;
  return `${sign === '' || sign === '+' ? 'gain' : 'lose'} ${amount} ${label}`;
}

export const bareAmount: Verb = {
  pattern: '<dice:roll>',
  when: (args) => requestFor(args) !== undefined,
  plan(args): Plan {
    const meant = requestFor(args) ?? '';
    return {
      ...plainDice.plan(args),
      forbidden: `An amount alone changes nothing. Did you mean "${meant}"?`,
      slip: { typed: args.rewritten({}), meant },
    };
  },
};
