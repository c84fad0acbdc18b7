// A character of a declared system, from their block to their actor.
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { underRules } from '../../common/effects/deeds';
import { effectValues } from '../../common/effects/sheet';
import { afterEffect, effectsAt } from '../../common/effects/triggers';
import { effectVerbs } from '../../common/effects/verbs';
import { TEMPORARY_HP } from '../../common/temporary-hp';
import type { Hit } from '../../contract/crossing';
import { together, type Consequence, type Outcome, type Plan } from '../../contract/plan';
import type { Actor, ActingContext, CompiledCharacter, TableEvent } from '../../contract/system';
import { VerbList } from '../../contract/verb-list';
import { useOf } from '../../d20/powers/use';
import type { Holding } from '../../language/holding';
import { RuleSet } from '../../language/rule-set';
import { Scope, type Bearer } from '../../language/scope';
import { MONSTER } from '../words';
import { advancementVerbs } from './advancement';
import type { Attacker } from './attacker';
import { attackVerbs, powerAttack } from './attack-verbs';
import { characterSections, healthRows } from './character-sheet';
import { checkVerbs, inTheirWords, savesDue } from './checks';
import { Figures } from './figures';
import { fallOf, harmCounterOf, healthVerbs, hitOn } from './health';
import { lifetimeOf, poolVerbs, refillsAt } from './pools';
import { powerNamed, powerVerbs, type PowerUser } from './powers';
import { rechargesAt } from './recharges';
import { rerolls } from './reroll';
import { withStepsMerged, type Roller } from './roller';
import { adjustableIn, DEFENCES, figureValues, statesOf } from './sheet';
import { derive, granted, isStanding, type Cast, type Derived } from './derived';
import { released } from './kept-up';
import { initiativeVerb } from './initiative';

/** Where a system declares neither. */
const USUAL_DEFENCE = 10;

export function compiledCharacter(cast: Cast): CompiledCharacter {
  const { build, index, isMonster } = cast;
  const tags = [
    ...build.words.flatMap((text) => [text, ...text.split(/[^\p{L}\p{M}-]+/u)]).filter(Boolean),
    ...(isMonster ? [MONSTER] : []),
  ];
  const items = build.items.flatMap((name) => build.names.holding(name) ?? []);
  const listed = new RuleSet(
    build.names.book,
    [...build.holdings.filter(isStanding), ...items],
    tags,
    [],
  );
  return {
    lasts: (value) =>
      isMonster && !build.isUnique ? 'battle' : (lifetimeOf(index, value) ?? 'ever'),
    derive(changes) {
      const derived = derive(cast, listed, tags, changes);
      return { act: (context) => actorOf(derived, context) };
    },
  };
}

/** What ends on a line of theirs takes with it whatever it kept up, before anything new begins. */
function withReleases(roller: Roller, outcome: Outcome): Outcome {
  const follows = (outcome.effects ?? []).flatMap(({ kind, owner, name }) => {
    const effect =
      kind === 'end' && owner === undefined ? roller.activeEffects.find(name) : undefined;
    return effect ? released(roller, effect) : [];
  });
  return follows.length === 0
    ? outcome
    : { ...outcome, follows: [...follows, ...(outcome.follows ?? [])] };
}

function actorOf(derived: Derived, context: ActingContext): Actor {
  const { name, declaration, index, build, activeEffects, listed, arms } = derived;
  const { tally } = context;
  const value = (key: string): number | undefined =>
    index.figure(key)
      ? figures.get(key)
      : key === TEMPORARY_HP
        ? Math.max(0, tally.count(key))
        : context.counter(key);
  const figuresUnder = (rules: RuleSet, own: Bearer['value']): Figures => {
    const scope = new Scope({ name, rules, value: own });
    return new Figures({ index, written: build.written, tally, listed, scope: () => scope });
  };
  // What a level grants may change any number, so the levels are read without it.
  let figures = figuresUnder(derived.rules, value);
  const grants = granted(derived, figures);
  const rules = derived.rules.with(grants.filter(isStanding));
  if (rules !== derived.rules) figures = figuresUnder(rules, value);

  const bearer: Bearer = { name, rules, value, activeEffects };
  const held = [...build.holdings, ...grants];
  const usable = [
    ...held,
    ...activeEffects.holdings().filter(({ definition }) => definition.section === 'items'),
  ].filter((each) => !isStanding(each));
  const user: PowerUser = {
    ...context,
    name,
    index,
    figures,
    bearer,
    activeEffects,
    usable,
    attackWith: declaration.attack && ((use, args) => powerAttack(attacker as Attacker, use, args)),
  };
  const attacker: Attacker | undefined = declaration.attack && {
    ...user,
    attack: declaration.attack,
    arms,
    routines: build.routines,
  };
  const victim = { bearer, hit: (hit: Hit): Consequence => hitOn(user, declaration, hit) };
  const power = (typed: string): Holding | undefined =>
    powerNamed(
      user,
      typed,
      arms.flatMap(({ rider }) => rider ?? []),
    );
  const at = (event: TableEvent): Consequence =>
    together(
      refillsAt(user, event, declaration.rests),
      effectsAt(user, event),
      event.kind === 'turn end' ? { follows: savesDue(user) } : undefined,
      ['turn start', 'time', 'end battle'].includes(event.kind) && !fallOf(user, declaration)
        ? rechargesAt(user, event.kind === 'turn start')
        : undefined,
    );
  const health = declaration.health.pool && keyOf(declaration.health.pool);
  let verbs: VerbList | undefined;
  return {
    name,
    ...victim,
    power,
    harm: harmCounterOf(declaration, index),
    bands: [...index.bands, ...(declaration.attack?.bands ?? []).map((band) => band.name)],
    verbs: () =>
      (verbs ??= new VerbList([
        () =>
          attacker
            ? attackVerbs(
                attacker,
                (typed, amount) =>
                  [power(typed)].map((each) => each && useOf(bearer, { ...each, amount }))[0],
              )
            : [],
        () => [initiativeVerb(user), ...checkVerbs(user, victim)],
        () => [
          ...healthVerbs(user, declaration, victim).filter(
            ({ pattern }) => !pattern.startsWith('regain'),
          ),
          ...powerVerbs(user),
        ],
        () => [
          ...poolVerbs(user, health),
          ...healthVerbs(user, declaration, victim).filter(({ pattern }) =>
            pattern.startsWith('regain'),
          ),
        ],
        () => [...advancementVerbs(user, declaration), ...effectVerbs(user)],
      ])),
    amend(plan): Plan {
      const ruled = underRules(bearer, plan);
      return {
        ...ruled,
        settle(roll, before): Outcome {
          const outcome = withStepsMerged(user, withReleases(user, ruled.settle(roll, before)));
          return { ...outcome, follows: outcome.follows?.map((each) => inTheirWords(user, each)) };
        },
      };
    },
    reactions: index.pools.some((each) => each.rerolls)
      ? (result) => rerolls(user, result)
      : undefined,
    at: (event) => (fallOf(user, declaration) === 'dead' ? {} : at(event)),
    ended: (effect, ago) => afterEffect(user, effect, ago),
    fallen: () => fallOf(user, declaration),
    defence({ scope = new Scope(bearer) }) {
      const key = DEFENCES.find((each) => index.figure(each));
      return {
        sum: key
          ? figures.parts(key, scope)
          : figures.withBonuses([{ amount: USUAL_DEFENCE, reason: 'The usual defence' }], scope, [
              'defence',
            ]),
      };
    },
    inDice: (key) => figures.get(key),
    values: () => ({ ...figureValues(user), ...effectValues(user) }),
    adjustable: () => adjustableIn(index),
    conditions() {
      const [fall, states] = [fallOf(user, declaration), statesOf(user)];
      if (fall === 'dead') return [fall];
      return [
        ...new Set([
          ...(fall === 'down' && states.length === 0 ? [fall] : states),
          ...activeEffects.conditions(),
        ]),
      ];
    },
    summary() {
      const level =
        index.figure('level') && !derived.isMonster
          ? `level ${figures.get('level') ?? '?'}`
          : undefined;
      return capitalised(
        [
          build.words.filter((word) => !word.includes(' ')).join(' '),
          ...build.words.filter((word) => word.includes(' ')),
          level,
        ]
          .filter(Boolean)
          .join(', ') || (derived.isMonster ? MONSTER : 'character'),
      );
    },
    health: () => healthRows(user, declaration),
    sections: () => characterSections(user, declaration, held, attacker),
    check(block) {
      for (const key of build.written.formulas.keys())
        if (figures.get(key) === undefined)
          block
            .get(key)
            .warn(figures.failure(key) ?? `"${key}" cannot be worked out.`, { code: 'bad-value' });
    },
  };
}
