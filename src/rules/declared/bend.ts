// A built-in system with what a campaign's `rules` blocks add to it: pools, values, checks and changes to dice.
import { onceEach } from '../../record/once-each';
import { ActiveEffects, EffectNames } from '../common/effects/active-effects';
import { squash } from '../contract/fields';
import { Refusal, together, type Outcome, type Plan, type Verb } from '../contract/plan';
import type { Actor, ActingContext, Asked, House, Rules, RuleSystem } from '../contract/system';
import { VerbList } from '../contract/verb-list';
import { isRolled } from '../contract/addend';
import { ALL_ROLLS, rollNamesOf } from '../language/roll-names';
import type { Definition } from '../language/rule';
import { RuleSet } from '../language/rule-set';
import { Scope } from '../language/scope';
import { bonusesTo, stacked } from '../language/stacking';
import { MechanicsIndex } from './mechanics-index';
import { checkVerbs, savesDue } from './play/checks';
import { Figures } from './play/figures';
import { plainDiceWith } from './play/plain-dice';
import { lifetimeOf, poolVerbs, refillsAt } from './play/pools';
import { powerNamed, powerVerbs, type PowerUser } from './play/powers';
import { rerolls } from './play/reroll';
import { withStepsMerged } from './play/roller';
import { adjustableIn, figureSections, figureValues, statesOf } from './play/sheet';
import {
  paidFor,
  situated,
  situationsNamed,
  spellingsOf,
  withDiceChanged,
} from './play/situations';
import { blockKeys, readWritten, type Written } from './play/written';
import { CRITICAL } from './words';

interface Bends {
  readonly index: MechanicsIndex;
  readonly names: EffectNames;
  /** The situations that bear on any roll, and not only on attacks. */
  readonly situations: readonly string[];
}

const changesRolls = onceEach(({ rules }: Definition): boolean =>
  rules.some(
    (rule) =>
      (rule.kind === 'roll change' && (rule.change === 'dice' || rule.change === 'with')) ||
      (rule.kind === 'modifier' && rule.number === ALL_ROLLS),
  ),
);

/** The same request with `with advantage` or the like, which the plan's last word then heeds. */
function takingSituations(verb: Verb, bend: readonly string[]): Verb {
  return {
    ...verb,
    pattern: `${verb.pattern} [${verb.pattern.includes('<dc>') ? '[with]' : 'with'} <bend...>]`,
    words: { ...verb.words, bend },
    when: (args) => args.has('bend') && verb.when?.(args) !== false,
  };
}

/** Completion passes over a verb that has a `when`, so those with a target are listed once more without. */
function offering(verb: Verb, bend: readonly string[]): Verb[] {
  if (verb.when || !verb.pattern.includes('<dc>')) return [];
  return [{ ...verb, pattern: `${verb.pattern} with <bend...>`, words: { ...verb.words, bend } }];
}

/** One of the system's own plans, with the situations and the changes to dice that bear on it. */
function bentPlan(user: PowerUser, plan: Plan, { args, line }: Asked): Plan {
  const { topic } = plan;
  const { book } = user.bearer.rules;
  const rolls = topic && isRolled(plan.sum) ? rollNamesOf(topic) : [];
  const own = situationsNamed(book, args.list('bend'));
  const isCheck = rolls.includes(squash(ALL_ROLLS));
  if (!topic || !(isCheck || rolls.includes('damage'))) {
    if (own.length > 0)
      throw new Refusal(`This makes no roll that "${args.text('bend') ?? ''}" could change.`);
    return plan;
  }
  // What a line names holds for its confirmation, its damage and its tiebreak, and for no other step.
  const above = ['confirm', 'damage', line?.result.plan.topic?.kind].includes(topic.kind)
    ? line?.args
    : undefined;
  const said = [
    ...own,
    ...situationsNamed(book, [...(above?.list('bend') ?? []), ...(above?.list('situation') ?? [])]),
  ];
  const bare = (topic.scope ?? line?.result.plan.topic?.scope ?? new Scope(user.bearer)).with({
    skill: rolls,
    facts: topic.isCritical ? [CRITICAL] : [],
  });
  const { scope, notes } = situated(bare, said);
  const dice = withDiceChanged(plan.sum, scope, own);
  const sum = isCheck ? [...dice.sum, ...stacked(bonusesTo(scope, [ALL_ROLLS]))] : dice.sum;
  return paidFor(
    { ...plan, sum, notes: [...(plan.notes ?? []), ...notes, ...dice.notes] },
    user,
    own,
    scope,
  );
}

function bentActor(
  bends: Bends,
  written: Written,
  context: ActingContext,
  act: (context: ActingContext) => Actor,
): Actor {
  const { index, names, situations } = bends;
  const { tally } = context;
  let isMade = false;
  // Until the actor is made, a rule of its own that reads a declared value sees none.
  const figures: Figures = new Figures({ index, written, tally, scope: () => scope });
  const declared = (name: string): number | undefined => (isMade ? figures.get(name) : undefined);
  const base = act({
    ...context,
    value: (name) => (index.figure(name) ? declared(name) : context.value(name)),
  });
  const { name } = base;
  const rules = base.bearer?.rules ?? new RuleSet(names.book, []);
  const value = (key: string): number | undefined =>
    (index.figure(key) && declared(key)) ??
    base.inDice(key) ??
    numberIn(base, key) ??
    context.counter(key);
  const bearer = { name, rules, value };
  const scope = new Scope(bearer);
  isMade = true;
  const user: PowerUser = {
    ...context,
    name,
    index,
    figures,
    bearer,
    activeEffects: new ActiveEffects(names, tally),
    usable: [],
  };
  let verbs: VerbList | undefined;
  return {
    ...base,
    bands: index.bands,
    verbs: () =>
      (verbs ??= new VerbList([
        () => [...checkVerbs(user, base), ...poolVerbs(user)],
        () =>
          situations.length > 0
            ? [...base.verbs()].map((verb) => takingSituations(verb, situations))
            : [],
        () => base.verbs(),
        () => (base.power ? [] : powerVerbs(user)),
        () =>
          situations.length > 0
            ? [...base.verbs()].flatMap((verb) => offering(verb, situations))
            : [],
      ])),
    power: (typed) => (base.power ? base.power(typed) : powerNamed(user, typed)),
    amend(plan, asked): Plan {
      const own = base.amend?.(plan, asked) ?? plan;
      if (!own.topic?.rolls) return bentPlan(user, own, asked);
      return {
        ...own,
        settle: (roll, before): Outcome => withStepsMerged(user, own.settle(roll, before)),
      };
    },
    reactions: (result) => [...(base.reactions?.(result) ?? []), ...rerolls(user, result)],
    at: (event) =>
      together(
        base.at?.(event),
        refillsAt(user, event),
        event.kind === 'turn end' ? { follows: savesDue(user) } : undefined,
      ),
    inDice: (key) => (index.figure(key) && declared(key)) ?? base.inDice(key),
    values: () => ({ ...figureValues(user), ...base.values() }),
    adjustable: () => [...base.adjustable(), ...adjustableIn(index)],
    conditions: () => [...new Set([...base.conditions(), ...statesOf(user)])],
    sections: (only) => [...base.sections(only), ...figureSections(user)],
  };
}

function numberIn(actor: Actor, key: string): number | undefined {
  if (key.includes(' ') && !actor.bearer?.rules.book.vocabulary.values.includes(key))
    return undefined;
  const values = actor.values();
  return Object.hasOwn(values, key) && typeof values[key] === 'number' ? values[key] : undefined;
}

/** The rules as they are, unless the campaign adds to them. */
export function bent(
  rules: Rules,
  { book, mechanics, own: definitions }: House,
  system: RuleSystem,
): Rules {
  const hasActions = system.definitions.includes('actions');
  const index = new MechanicsIndex(mechanics);
  const changing = definitions.filter(changesRolls);
  const isBent =
    index.figureNames.length > 0 ||
    changing.length > 0 ||
    book.everyone.length > 0 ||
    (!hasActions && book.all(['actions']).length > 0);
  if (!isBent) return rules;
  const situations = spellingsOf(changing.filter(({ section }) => section === 'situations'));
  const bends = { index, names: new EffectNames(book), situations };
  return {
    ...rules,
    fields: blockKeys(index),
    verbs: [...(rules.verbs ?? []), ...plainDiceWith(book)],
    compile(name, block) {
      const [own, written] = [
        rules.compile(name, block),
        readWritten(block, index, book.vocabulary),
      ];
      return {
        lasts: (value) =>
          own.lasts(value) === 'battle' ? 'battle' : (lifetimeOf(index, value) ?? own.lasts(value)),
        derive(changes) {
          const derived = own.derive(changes);
          return {
            act: (context) => bentActor(bends, written, context, (each) => derived.act(each)),
          };
        },
      };
    },
  };
}
