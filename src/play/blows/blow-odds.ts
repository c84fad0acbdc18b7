// What a line comes to once all that follows from it has been played: the damage, and who falls.
import { seededSource } from '../../dice/source';
import { printAction, type FollowUp } from '../../rules/contract/action';
import { printAddends } from '../../rules/contract/addend';
import { Refusal, type Plan } from '../../rules/contract/plan';
import { PHYSICAL_TYPES } from '../../rules/language/damage-types';
import type { GameState } from '../../state/game-state';
import { uncertain } from '../odds';
import { MOST_MEMBERS } from '../party-odds';
import type { Planned } from '../planning';
import type { Work } from '../resumable';
import { Script } from '../script';
import { printRequests, TooMuchWork, Walker, type Branches } from './branches';
import { damageOf, eachAlike, NO_CHANGE, plus, type NetChange } from './net-change';

export interface VictimOdds {
  /** Absent when the line names no target. */
  readonly name?: string;
  /** The mean, over misses and critical hits too, after their defences. */
  readonly damage: number;
  readonly nonlethal: number;
  /** What their defences take off that mean. */
  readonly stopped: number;
  /** Absent when they have fallen already. */
  readonly fells?: number;
}

export interface BlowOdds {
  readonly victims: readonly VictimOdds[];
  /** The likeliest roll of damage of each weapon or spell, by type: `2d6+8 slashing + 1d6 fire`. */
  readonly damages: readonly { readonly name?: string; readonly dice: string }[];
  readonly estimate?: true;
}

interface State {
  readonly change: NetChange;
  chance: number;
}

interface Waiting {
  readonly requests: readonly FollowUp[];
  readonly states: Map<number, State>;
}

const MOST_REQUESTS = 400;
const [MOST_WORK, LEAST_SHARE] = [60_000, 10_000];
const WORK_OF_LOADING = 20;
const LEAST_SAMPLES = 100;
/** Adding a branch to a state costs this much less than a roll does. */
const SUMS_TO_A_ROLL = 60;

/** Sums over every way that play can go, for one victim. */
class Reckoning {
  /** Something was left out that may bear on a later blow. */
  isRough = false;
  readonly damages = new Map<Plan, number>();
  private readonly sums = { whole: 0, damage: 0, nonlethal: 0, rolled: 0, fallen: 0, standing: 0 };
  private readonly waiting = new Map<string, Waiting>();

  constructor(
    private readonly game: GameState,
    private readonly victim: string | undefined,
    private readonly walker: Walker,
  ) {}

  *follow(script: Script, index: number): Work<void> {
    const { waiting, walker } = this;
    this.add([{ change: NO_CHANGE, chance: 1 }], yield* walker.branches(script, index, true), []);
    for (let turn = 0; waiting.size > 0; turn++) {
      // The longest list goes first, so that states which come to the same list are taken together.
      const [key, { requests, states }] = [...waiting].reduce((a, b) =>
        b[1].requests.length > a[1].requests.length ? b : a,
      );
      waiting.delete(key);
      const [request, ...rest] = requests;
      if (turn > MOST_REQUESTS) walker.spend(Infinity);
      if (!request || turn > MOST_REQUESTS) yield* this.finish(states.values());
      else
        yield* eachAlike(
          states.values(),
          ({ change }) => this.branchesOf(request, change),
          areSame,
          (alike, branches) => this.add(alike, branches, rest),
        );
    }
  }

  get odds(): VictimOdds {
    const { game, victim, sums } = this;
    const { whole, fallen, standing } = sums;
    const [rolled, nonlethal] = [sums.rolled / whole, sums.nonlethal / whole];
    const damage = victim === undefined ? rolled : sums.damage / whole;
    const isSure = !this.isRough && (fallen === 0 || standing === 0);
    const fells = isSure ? Number(fallen > 0) : uncertain(fallen / whole);
    const isUp = victim !== undefined && !game.fallOf(victim);
    const harm = victim === undefined ? undefined : game.actor(victim).harm;
    // What such a counter does not take may be no defence's doing.
    const stopped = harm && (harm.isScaled || !isUp) ? 0 : Math.max(0, rolled - damage);
    return { name: victim, damage, nonlethal, stopped, fells: isUp ? fells : undefined };
  }

  /** As in play, a further attack waits once its target has fallen. */
  private *branchesOf(request: FollowUp, { effects }: NetChange): Work<Branches | undefined> {
    this.walker.spend(WORK_OF_LOADING);
    const now = this.walker.stateAfter(this.game, effects);
    const script = new Script(
      [{ who: request.actor, phrase: printAction(request), depth: 0 }],
      now,
    );
    const planning = script.plan(0);
    const isAttack = 'plan' in planning && planning.plan.topic?.kind === 'attack';
    const target = request.target ?? (isAttack ? planning.args?.text('who') : undefined);
    if (target !== undefined && now.fallOf(target) && !this.game.fallOf(target)) return undefined;
    return yield* this.walker.branches(script, 0);
  }

  private add(from: readonly State[], branches: Branches | undefined, rest: FollowUp[]): void {
    const share = from.reduce((sum, { chance }) => sum + chance, 0);
    this.isRough ||= branches?.skipsTable === true && rest.length > 0;
    this.sums.rolled += share * (branches?.rolled ?? 0);
    this.sums.damage += share * (branches?.resisted ?? 0);
    for (const [plan, chance] of branches?.damages ?? [])
      this.damages.set(plan, share * chance + (this.damages.get(plan) ?? 0));
    for (const end of branches?.ends.values() ?? [{ chance: 1, change: NO_CHANGE, pending: [] }]) {
      this.walker.spend(from.length / SUMS_TO_A_ROLL);
      const requests = [...end.pending, ...rest];
      const key = printRequests(requests);
      const list = this.waiting.get(key) ?? { requests, states: new Map<number, State>() };
      this.waiting.set(key, list);
      for (const { change, chance } of from) {
        const known = list.states.get(change.key + end.change.key);
        if (known) known.chance += chance * end.chance;
        else {
          const state = { change: plus(change, end.change), chance: chance * end.chance };
          list.states.set(state.change.key, state);
        }
      }
    }
  }

  private *finish(states: Iterable<State>): Work<void> {
    const { game, victim, sums, walker } = this;
    yield* eachAlike(
      states,
      function* ({ change }): Work<boolean> {
        yield;
        walker.spend(WORK_OF_LOADING);
        return victim !== undefined && !!walker.stateAfter(game, change.effects).fallOf(victim);
      },
      (a, b) => a === b,
      (alike, hasFallen) => {
        for (const { change, chance } of alike) {
          sums.whole += chance;
          sums.damage += chance * damageOf(change);
          sums.nonlethal += chance * (change.harm[0] ?? 0);
          sums[hasFallen ? 'fallen' : 'standing'] += chance;
        }
      },
    );
  }
}

function areSame(a: Branches | undefined, b: Branches | undefined): boolean {
  if (!a || !b || a === b) return a === b;
  return (
    a.ends.size === b.ends.size &&
    [...a.ends].every(([key, { chance }]) => b.ends.get(key)?.chance === chance)
  );
}

/** Whom a line may harm: those whom it is aimed at, or else whoever rolls it. */
function victimsOf(script: Script, planned: Planned): (string | undefined)[] {
  const { members, plan, head } = planned;
  if (!members && !planned.actor) return [];
  const asked = members
    ? new Script([{ who: members[0]?.name, phrase: plan.title, depth: 0 }], script.game).plan(0)
    : script.plan(head);
  if ('fault' in asked || !asked.actor || asked.plan.topic?.kind === 'dice') return [];
  const { kind = '' } = asked.plan.topic ?? {};
  const targets = [...new Set(asked.args?.list('who'))];
  if (targets.length > 0 && !['defence', 'save'].includes(kind)) return targets;
  if (['attack', 'cast', 'damage'].includes(kind)) return [undefined];
  return (members ?? [asked.actor]).map(({ name }) => name);
}

/** Nothing, for a line from which no damage can follow. */
export function* blowOdds(
  typed: Script,
  index: number,
  planned: Planned,
): Work<BlowOdds | undefined> {
  const [line, { written }] = [typed.lines[index], planned];
  const script = line && written ? typed.trying(index, { ...line, ...written }) : typed;
  const victims = victimsOf(script, planned);
  if (Math.max(victims.length, planned.members?.length ?? 0) > MOST_MEMBERS) return undefined;
  function* reckon(isSampled: boolean): Work<BlowOdds | undefined> {
    const reckonings: Reckoning[] = [];
    for (const victim of victims) {
      const bystanders = victims.flatMap((each) => (each === victim ? [] : (each ?? [])));
      const budget = Math.max(LEAST_SHARE, MOST_WORK / victims.length);
      const walker = new Walker(
        victim,
        bystanders,
        budget,
        isSampled ? seededSource(1) : undefined,
        victim === undefined ? undefined : script.game.actor(victim).harm,
      );
      const reckoning = new Reckoning(script.game, victim, walker);
      reckoning.isRough = isSampled;
      let samples = 0;
      do yield* reckoning.follow(script, index);
      while (isSampled && (++samples < LEAST_SAMPLES || !walker.isSpent));
      reckonings.push(reckoning);
    }
    return summary(reckonings);
  }
  for (const isSampled of [false, true]) {
    try {
      return yield* reckon(isSampled);
    } catch (error) {
      if (error instanceof Refusal) break;
      if (!(error instanceof TooMuchWork)) throw error;
    }
  }
  return undefined;
}

function summary(reckonings: readonly Reckoning[]): BlowOdds | undefined {
  const victims = reckonings.map(({ odds }) => odds);
  const likeliest = new Map<string | undefined, [Plan, number]>();
  for (const [plan, chance] of reckonings[0]?.damages ?? []) {
    const { name } = plan.topic ?? {};
    if (chance > (likeliest.get(name)?.[1] ?? 0)) likeliest.set(name, [plan, chance]);
  }
  const damages = [...likeliest.values()].map(([plan]) => ({
    name: plan.topic?.name,
    dice: byType(plan),
  }));
  const isBlow = damages.length > 0 || victims.some(({ damage }) => damage > 0);
  const estimate = reckonings.some(({ isRough }) => isRough) || undefined;
  return isBlow ? { victims, damages, estimate } : undefined;
}

function byType({ sum, topic }: Plan): string {
  const own = topic?.tags?.filter((tag) => PHYSICAL_TYPES.includes(tag)).join('/');
  return [...new Set(sum.map(({ damageType }) => damageType))]
    .map((type) => {
      const dice = printAddends(sum.filter(({ damageType }) => damageType === type));
      return `${dice} ${type ?? own ?? ''}`.trim();
    })
    .join(' + ');
}
