// `give 10 gp to Bo`: the giver's loss, and a step in which the other gains the same.
import { keyOf } from '../record/names';
import { stockNamed } from '../rules/common/stocks';
import { asTyped, stepFor } from '../rules/contract/action';
import { bonusOf, isRolled } from '../rules/contract/addend';
import { Field, findName } from '../rules/contract/fields';
import {
  also,
  Refusal,
  unlessRefused,
  type Args,
  type Plan,
  type Verb,
} from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { COIN } from './idioms';

const IS_COIN = new RegExp(`^(?:${COIN})$`, 'i');

/** A record calls a block's `+1 flaming greatsword` by its kind alone. */
function asListed(game: GameState, giver: string, kind: string): string | undefined {
  const block = new Field(game.loaded(giver).compilation.block);
  return ['weapons', 'armour', 'armor', 'shield']
    .flatMap((key) => (block.get(key).isMap ? [] : block.get(key).list()))
    .map((entry) => (entry.isMap ? '' : (entry.text() ?? '')))
    .find((text) => keyOf(text).endsWith(` ${keyOf(kind)}`));
}

/** The words after "gain" for what a loss takes away. */
function nameOfLost(game: GameState, giver: Actor, loss: Plan, args: Args, typed: string): string {
  const [lost, ...more] = loss.settle({ total: args.number('n') ?? 0 }).effects ?? [];
  const [thing = '', name = thing] = [args.text('what'), lost?.name];
  if (lost?.kind === 'count' && !IS_COIN.test(name) && !findName(name, Object.keys(giver.values())))
    throw new Refusal(
      `${giver.name} has no count of "${thing}". For one thing, leave out the number.`,
    );
  if (lost?.kind !== 'end' || more.length > 0) return typed;
  const isHeld = game.activeEffects(giver.name).some((each) => each.name === name);
  const whole = (isHeld ? undefined : asListed(game, giver.name, name)) ?? name;
  // Without its article, the number of `100 gp pearl` would be taken for a count.
  const stock = stockNamed(whole);
  const isOne =
    stock && /^\d/.test(whole) && !/s$| of /.test(stock.things) && !IS_COIN.test(stock.things);
  return isOne ? `a ${whole}` : whole;
}

/** Why a gift would make something out of nothing, or come to nothing. */
function obstacleTo(
  game: GameState,
  giver: string,
  taker: string,
  loss: Plan,
  gift: string,
): string | undefined {
  const { text = '', effects = [] } = loss.settle({ total: bonusOf(loss.sum) });
  if (effects.length === 0 || /\bshort$|none left/.test(text))
    return `${giver} has too little for that.`;
  const kindOf = (name: string): string => keyOf(name.replace(/ ?\(\d+ charges?\)/i, ''));
  const gained = unlessRefused(() => game.plan(taker, `gain ${gift}`).settle({ total: 0 }).effects);
  const begun = gained?.find(({ kind }) => kind === 'begin')?.name;
  const held = game.actor(taker).bearer?.activeEffects?.held ?? [];
  return begun !== undefined && held.some(({ name }) => kindOf(name) === kindOf(begun))
    ? `${taker} has one already, and a second would not be counted.`
    : undefined;
}

function givePlan(game: GameState, actor: Actor, args: Args): Plan {
  const [giver, taker = '', thing = ''] = [actor.name, args.text('who'), args.text('what')];
  const amount = args.typed('n') ?? args.typed('signed');
  const typed = amount === undefined ? thing : `${amount} ${thing}`;
  if (taker === giver) throw new Refusal(`${giver} cannot be the one who is given it.`);
  const counter =
    amount === undefined
      ? findName(thing.replace(/^(?:the|his|her|their) /i, ''), Object.keys(actor.values()))
      : undefined;
  const loss = game.plan(giver, `lose ${typed}`);
  if (counter !== undefined && loss.forbidden !== undefined)
    throw new Refusal(`How many? Write it as "give 1 ${counter} to ${taker}".`);
  if (isRolled(loss.sum)) throw new Refusal('Roll the amount first, and then give it.');
  const { name, effects } = loss.asGiven?.() ?? {
    name: nameOfLost(game, actor, loss, args, typed),
  };
  const handing = also(loss, () => ({
    effects,
    follows: [stepFor(taker, asTyped(`gain ${name}`))],
  }));
  const forbidden = loss.forbidden ?? obstacleTo(game, giver, taker, loss, name);
  return { ...handing, forbidden, title: `Give ${name} to ${taker}` };
}

export function givingVerbs(game: GameState, actor: Actor): Verb[] {
  const plan = (args: Args): Plan => givePlan(game, actor, args);
  return [
    { pattern: 'give|hand [<n>] [<signed>] <what:text> to <who>', plan },
    { pattern: 'give|hand <who> [<n>] [<signed>] <what:text>', when: () => true, plan },
  ];
}
