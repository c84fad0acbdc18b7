// Every way that one request can go, found by putting each roll to its plan and following the steps.
import { boundsOf } from '../../dice/bounds';
import { seededSource, type FaceSource } from '../../dice/source';
import { ownedBy, type Effect } from '../../record/effect';
import { sameName } from '../../record/names';
import { onceEach } from '../../record/once-each';
import { numberTerm, type StampedStep, type Sum } from '../../record/record';
import { printAction, type FollowUp } from '../../rules/contract/action';
import { bonusOf, diceOf, isRolled, printAddends } from '../../rules/contract/addend';
import { rollOf, type Outcome, type Plan, type Roll } from '../../rules/contract/plan';
import type { HarmCounter } from '../../rules/contract/system';
import type { GameState } from '../../state/game-state';
import { stepDepth } from '../play';
import { actorOf } from '../result';
import type { Work } from '../resumable';
import { Rolls } from '../rolls';
import { obstacleTo, Script } from '../script';
import { rollSum } from '../working';
import { changeReader, NO_CHANGE, plus, type NetChange } from './net-change';

export interface Branch {
  readonly chance: number;
  readonly change: NetChange;
  /** The requests that are still to be played, each with its actor. */
  readonly pending: readonly FollowUp[];
}

export interface Branches {
  readonly ends: Map<string, Branch>;
  /** The mean of the damage that is rolled, and of that which the victim rolls against. */
  rolled: number;
  resisted: number;
  /** A step that rolls on a table, as for an injury, deals no damage and is not followed. */
  skipsTable?: true;
  /** The chance of coming to each roll of damage. */
  readonly damages: Map<Plan, number>;
}

/** Exact odds would take too long. */
export class TooMuchWork extends Error {}

/** Work is in rolls put to a rule. It is counted, not timed, so every machine gives the same answer. */
const WORK_OF_PLANNING = 15;
const LONGEST_CHAIN = 40;

interface Fall {
  readonly roll: Roll;
  readonly outcome: Outcome;
  readonly chance: number;
}

export function printRequests(requests: readonly FollowUp[]): string {
  return requests.map((each) => `${each.actor ?? ''}:${printAction(each)}`).join('\n');
}

function stampIn({ session, entry }: GameState): StampedStep['stamp'] {
  return { session, entry: entry + 1, tail: '' };
}

/** A working that reads back as this roll. */
function sumOf({ total, natural, faces, parts }: Roll): Sum {
  if (natural === undefined) return { total, terms: (parts ?? []).map((part) => numberTerm(part)) };
  const shown = (faces ?? [natural]).map((face, at) => ({ face, as: at === 0 ? natural : 0 }));
  const die = { sign: 1, operand: { kind: 'faces', faces: shown } } as const;
  return { total, terms: [die, numberTerm(total - natural)] };
}

export class Walker {
  private work = 0;
  private readonly statesAfter = onceEach<GameState, Map<string, GameState>>(() => new Map());
  private readonly changeOf: ReturnType<typeof changeReader>;

  /** What happens to `bystanders` is left out. With `dice`, each line is rolled once instead. */
  constructor(
    private readonly victim: string | undefined,
    private readonly bystanders: readonly string[],
    private readonly budget: number,
    private readonly dice?: FaceSource,
    harm?: HarmCounter,
  ) {
    const random = seededSource(1);
    this.changeOf = changeReader(
      victim,
      () => random(1, 2 ** 19) * 2 ** 19 + random(1, 2 ** 19),
      harm,
    );
  }

  /** Many rolls come to the same effects, and one state for them all shares its actors and their plans. */
  stateAfter(game: GameState, effects: readonly Effect[]): GameState {
    if (effects.length === 0) return game;
    const [known, key] = [this.statesAfter(game), JSON.stringify(effects)];
    const state = known.get(key) ?? game.after({ effects, stamp: stampIn(game) }, undefined);
    known.set(key, state);
    return state;
  }

  get isSpent(): boolean {
    return this.work > this.budget;
  }

  spend(work: number): void {
    this.work += work;
    if (this.isSpent && !this.dice) throw new TooMuchWork();
  }

  /** The line and the steps that belong to it. Steps with a name are left pending. */
  *branches(script: Script, index: number, isAllowed = false): Work<Branches> {
    const all: Branches = { ends: new Map(), rolled: 0, resisted: 0, damages: new Map() };
    yield* this.line(
      script,
      index,
      [],
      { chance: 1, change: NO_CHANGE, pending: [] },
      all,
      isAllowed,
    );
    return all;
  }

  private *line(
    script: Script,
    index: number,
    queue: readonly FollowUp[],
    from: Branch,
    all: Branches,
    isAllowed = false,
  ): Work<void> {
    this.spend(WORK_OF_PLANNING);
    const planning = script.plan(index);
    if (
      'fault' in planning ||
      (obstacleTo(planning) && !isAllowed) ||
      index - planning.head > LONGEST_CHAIN
    )
      return yield* this.steps(script, index, queue, from, all);
    const { plan } = planning;
    if (plan.topic?.kind === 'dice') {
      all.skipsTable = true;
      return yield* this.steps(script, index, queue, from, all);
    }
    const actor = actorOf(script.lines, index) ?? '';
    yield;
    const falls = this.fallsOf(plan);
    const { kind, damage = 0 } = plan.topic ?? {};
    if (sameName(actor, this.victim ?? '')) all.resisted += from.chance * damage;
    if (kind === 'damage' || (kind === 'harm' && isRolled(plan.sum))) {
      all.damages.set(plan, from.chance + (all.damages.get(plan) ?? 0));
      for (const { roll, chance } of falls)
        all.rolled += from.chance * chance * Math.max(roll.total, Number(kind === 'damage'));
    }

    for (const fall of yield* this.distinct(falls, script, index, actor)) {
      const { follows = [] } = fall.outcome;
      const named = follows.filter((each) => each.actor !== undefined && this.counts(each.actor));
      const next = [...follows.filter((each) => each.actor === undefined), ...queue];
      const branch = {
        chance: from.chance * fall.chance,
        change: plus(from.change, this.changeIn(fall.outcome, actor)),
        pending: [...named, ...from.pending],
      };
      const played = next.length > 0 ? this.played(script, index, fall, actor) : script;
      yield* this.steps(played, index + 1, next, branch, all);
    }
  }

  private *steps(
    script: Script,
    index: number,
    [step, ...queue]: readonly FollowUp[],
    branch: Branch,
    all: Branches,
  ): Work<void> {
    if (step) return yield* this.line(withStep(script, index, step), index, queue, branch, all);
    const key = `${branch.change.key} ${printRequests(branch.pending)}`;
    all.ends.set(key, { ...branch, chance: branch.chance + (all.ends.get(key)?.chance ?? 0) });
  }

  private counts(name: string): boolean {
    return !this.bystanders.includes(name);
  }

  private changeIn({ effects = [] }: Outcome, actor: string): NetChange {
    if (effects.length === 0) return NO_CHANGE;
    return this.changeOf(ownedBy(actor, effects).filter(({ owner = '' }) => this.counts(owner)));
  }

  private fallsOf(plan: Plan): Fall[] {
    const { dice } = this;
    if (dice) {
      const [sum, against] = [plan.sum, plan.against].map(
        (addends) => addends && rollSum(addends, dice),
      );
      const roll = rollOf({ sum, against });
      return [{ roll, outcome: plan.settle(roll), chance: 1 }];
    }
    // A penalty can bring a weapon's own part up against its least, so the types must be told apart.
    const isMixed = new Set(plan.sum.map(({ damageType }) => damageType)).size > 1;
    const splits = isMixed && (plan.needsFaces === true || bonusOf(plan.sum) < 0);
    const rolls = new Rolls(splits ? { ...plan, splits } : plan);
    this.spend(rolls.estimate ? Infinity : rolls.count);
    const falls: Fall[] = [];
    rolls.settle(
      (roll) => plan.settle(roll),
      (outcome, chance, roll) => {
        if (chance > 0 && !outcome.tied) falls.push({ roll, outcome, chance });
      },
      () => false,
    );
    const whole = falls.reduce((sum, { chance }) => sum + chance, 0);
    return falls.map((fall) => ({ ...fall, chance: fall.chance / whole }));
  }

  private gist(outcome: Outcome, actor: string): string {
    const { verdict, follows = [] } = outcome;
    return `${verdict} ${this.changeIn(outcome, actor).key} ${printRequests(follows)}`;
  }

  /** One roll for all that end alike and whose steps are planned alike, as a step may read its line. */
  private *distinct(
    falls: readonly Fall[],
    script: Script,
    index: number,
    actor: string,
  ): Work<Fall[]> {
    const groups = new Map<string, Fall[]>();
    for (const fall of falls) {
      const gist = this.gist(fall.outcome, actor);
      if (!groups.get(gist)?.push(fall)) groups.set(gist, [fall]);
    }
    const distinct: Fall[] = [];
    for (const group of groups.values()) {
      if (group.length > 1) yield;
      const known = new Map<Fall, string>();
      const sequel = (fall: Fall): string => {
        if (!known.has(fall) && group.length > 1)
          known.set(fall, this.sequel(script, index, fall, actor));
        return known.get(fall) ?? '';
      };
      const merged = new Map<string, Fall>();
      const cover = (run: readonly Fall[]): void => {
        const [first, last] = [run[0], run.at(-1)];
        if (!first || !last) return;
        const key = sequel(first);
        if (key !== sequel(last))
          return [run.slice(0, run.length >> 1), run.slice(run.length >> 1)].forEach(cover);
        const before = merged.get(key)?.chance ?? 0;
        merged.set(key, {
          ...first,
          chance: run.reduce((sum, { chance }) => sum + chance, before),
        });
      };
      cover(group);
      distinct.push(...merged.values());
    }
    return distinct;
  }

  /** The plans of a roll's own steps, and what each makes of its lowest and highest roll. */
  private sequel(script: Script, index: number, fall: Fall, actor: string): string {
    const own = fall.outcome.follows?.filter((each) => each.actor === undefined) ?? [];
    if (own.length === 0) return '';
    this.spend(WORK_OF_PLANNING * own.length);
    const played = this.played(script, index, fall, actor);
    return JSON.stringify(
      own.map((step) => {
        const next = withStep(played, index + 1, step);
        const planning = next.plan(index + 1);
        if ('fault' in planning) return undefined;
        const { plan } = planning;
        const { min, max } = boundsOf(diceOf(plan.sum));
        const ends = [min, max].filter(Number.isFinite).map((total) => {
          const outcome = plan.settle({ total });
          // One miss chance may stand before another, and only the last knows of a threat.
          const isRepeated = outcome.follows?.some(
            (each) => each.verb === step.verb && each.args.length > step.args.length,
          );
          const later =
            isRepeated &&
            this.sequel(next, index + 1, { roll: { total }, outcome, chance: 1 }, actor);
          return `${this.gist(outcome, actor)} ${later}`;
        });
        // A line's own words may say what a later step will read, as Tier's power level does.
        return [
          fall.outcome.text,
          plan.title,
          printAddends(plan.sum),
          plan.target,
          plan.forbidden,
          ends,
        ];
      }),
    );
  }

  private played(script: Script, index: number, { roll, outcome }: Fall, actor: string): Script {
    const { game, lines } = script;
    const { verdict, kept, effects = [] } = outcome;
    const against = roll.against === undefined ? undefined : { terms: [], total: roll.against };
    const record = { sum: sumOf(roll), against, verdict, kept, effects, stamp: stampIn(game) };
    const line = { phrase: '', depth: 0, ...lines[index], record };
    return effects.length === 0
      ? script.trying(index, line)
      : new Script(
          [...lines.slice(0, index), line],
          this.stateAfter(game, ownedBy(actor, effects)),
        );
  }
}

function withStep(script: Script, index: number, step: FollowUp): Script {
  const depth = stepDepth(script.lines, index - 1);
  return script.trying(index, { phrase: printAction(step), depth });
}
