// The SRD's hit points: disabled at 0, dying below it, dead at -10.
import { SECONDS_IN } from '../../../record/duration';
import { begin, counted, type Effect } from '../../../record/effect';
import type { Harm } from '../../common/damage';
import { HEALTH_BUTTONS } from '../../common/health';
import type { Mending } from '../../common/mending';
import { TEMPORARY_HP } from '../../common/temporary-hp';
import { bonusOf, partsOf, unlessZero, type Addend } from '../../contract/addend';
import { together, type Consequence, type Verb } from '../../contract/plan';
import type { SheetRow } from '../../contract/sheet';
import type { ActorContext, TableEvent } from '../../contract/system';
import { NONLETHAL } from '../../language/damage-types';
import { greatest, protectionsIn, REGENERATES_ALL } from '../../language/protections';
import { modifier } from '../character/abilities';
import type { Body } from '../character/body';
import type { Health } from '../character/numbers';
import { DESTROYED_AT_0, GASEOUS, GASEOUS_ESCAPE, PATHFINDER } from '../character/vocabulary';
import { bleeding, DEATH, stabiliseVerb, STABLE } from './bleeding';
import { chanceToComeRound, comeRoundVerb, comingRound, CONSCIOUS } from './coming-round';
import { massiveDamageSave } from './massive-damage';

const SEARED = 'seared';

/** A creature's maximum, before `adjust`. */
export interface Maximum {
  /** Its parts hold the counts on `max hp` already. */
  readonly isWhole?: true;
  readonly parts: readonly Addend[];
  /** Its Hit Dice. An hour mends this much nonlethal damage. */
  readonly dice: number;
}

/** `base` with what Constitution and rules change in it. A written total holds what its block lists. */
export function maximumOf(
  body: Body,
  base: readonly Addend[],
  dice: number,
  isWritten: boolean,
  gained = 0,
): Maximum {
  const passing = (each: Body): number => each.modifier('con') - modifier(each.permanent.con);
  const change = dice * (passing(body) - (isWritten ? passing(body.asWritten) : 0));
  // No die falls below 1.
  const con = Math.max(Math.min(0, dice - bonusOf(base) - gained), change);
  const given = (each: Body): Addend[] => each.bonuses('max hp');
  return {
    dice,
    parts: [
      ...base,
      ...unlessZero(con, 'con', `Constitution is ${body.scores.con} for now`),
      ...(isWritten ? body.fromTotal({ amount: 0 }, given).slice(1) : given(body)),
    ],
  };
}

/** How hit points leave someone, and the conditions that come of it. */
const STATES = {
  sound: [],
  staggered: ['staggered'],
  disabled: ['disabled'],
  unconscious: ['unconscious'],
  dying: ['dying'],
  gaseous: [GASEOUS],
  dead: ['dead'],
  destroyed: ['destroyed', 'dead'],
} as const;

export class HitPoints implements Health {
  readonly countsNonlethal = true;
  readonly max: number;
  private readonly state: keyof typeof STATES;

  /** Nobody rolls each round for a fallen goblin, which is one that never `bleeds`. */
  constructor(
    private readonly body: Body,
    private readonly context: ActorContext,
    private readonly maximum: Maximum,
    private readonly bleeds = true,
  ) {
    const { tally } = context;
    this.max = bonusOf(maximum.parts) + (maximum.isWhole ? 0 : tally.count('max hp'));
    this.state = tally.gist(() => this.stateNow());
  }

  get left(): number {
    return this.max - this.context.tally.missing('hp');
  }

  get nonlethal(): number {
    return Math.max(0, this.context.tally.count(NONLETHAL));
  }

  get isDying(): boolean {
    return this.state === 'dying';
  }

  get isDead(): boolean {
    return this.state === 'dead' || this.isDestroyed;
  }

  private get isDestroyed(): boolean {
    return this.state === 'destroyed';
  }

  private get isGaseous(): boolean {
    return this.state === 'gaseous';
  }

  private get mayComeRound(): boolean {
    if (this.state !== 'unconscious') return false;
    const stable = this.body.activeEffects.find(STABLE);
    return stable !== undefined && stable.detail !== CONSCIOUS && this.left < 0;
  }

  /** Pathfinder's regeneration, which keeps it alive until it is stopped. */
  private get isRegrowing(): boolean {
    const { scope, activeEffects } = this.body;
    return (
      scope.is(REGENERATES_ALL) &&
      !activeEffects.find(SEARED) &&
      greatest(protectionsIn(scope), 'regeneration') !== undefined
    );
  }

  private stateNow(): keyof typeof STATES {
    const { body, left, nonlethal } = this;
    const { tally } = this.context;
    if (tally.count(NONLETHAL) < 0)
      tally.doubt(NONLETHAL, `This mends more nonlethal damage than ${body.name} had.`);
    const escapes = left <= 0 && body.scope.is(GASEOUS_ESCAPE);
    if (left <= 0 && !escapes && body.scope.is(DESTROYED_AT_0)) return 'destroyed';
    const death = body.scope.is(PATHFINDER) ? -body.scores.con : DEATH;
    if ((left <= death && !this.isRegrowing) || body.isDead) return 'dead';
    if (escapes) return 'gaseous';
    if (left < 0) {
      const stable = body.activeEffects.find(STABLE);
      if (stable?.detail === CONSCIOUS && nonlethal === 0) return 'disabled';
      return this.isRegrowing || stable ? 'unconscious' : 'dying';
    }
    const standing = left + (nonlethal > 0 ? Math.max(0, tally.count(TEMPORARY_HP)) : 0);
    if (nonlethal > standing) return 'unconscious';
    if (left === 0) return 'disabled';
    return nonlethal === standing ? 'staggered' : 'sound';
  }

  /** Why no healing can help. */
  get beyondHelp(): string | undefined {
    return this.isDead
      ? `${this.body.name} is ${this.isDestroyed ? 'destroyed' : 'dead'}.`
      : undefined;
  }

  suffer(harm: Harm): Consequence {
    const { lethal, nonlethal, passesRegeneration } = harm;
    if (this.body.scope.is(GASEOUS_ESCAPE) && lethal >= this.left)
      return {
        text: this.isGaseous ? 'is mist, and takes no more' : 'turns to mist',
        effects: counted('hp', -Math.max(0, this.left)),
      };
    const save = massiveDamageSave(this.body, harm);
    return {
      effects: [
        ...counted('hp', -lethal),
        ...counted(NONLETHAL, nonlethal),
        ...(lethal > 0 ? this.body.activeEffects.ending(STABLE) : []),
        ...(passesRegeneration && this.isRegrowing ? [begin(SEARED)] : []),
      ],
      follows: save.length > 0 && this.left - lethal > DEATH && !this.isDead ? save : [],
    };
  }

  /** Any healing stops the bleeding. A cure, which has a `sum`, mends as much nonlethal damage. */
  heal(amount: number, sum: readonly Addend[] = []): Consequence {
    const stable =
      this.left + amount >= 0
        ? this.body.activeEffects.ending(STABLE)
        : this.isDying
          ? [begin(STABLE)]
          : [];
    return {
      effects: [
        ...counted('hp', Math.min(amount, this.max - this.left)),
        ...this.eased(sum.length > 0 ? amount : 0),
        ...stable,
      ],
    };
  }

  rested(healed: number, hours: number): Consequence {
    return this.bleeds && this.mayComeRound && this.left + healed < 0
      ? chanceToComeRound(hours)
      : {};
  }

  at(event: TableEvent, mending: Mending): Consequence {
    if (this.isDead || this.isGaseous) return {};
    if (!this.body.scope.is(REGENERATES_ALL)) return this.mend(event, mending);
    const healed = mending.healed + (this.isRegrowing ? mending.regenerated : 0);
    const effects = mending.regenerated > 0 ? this.body.activeEffects.ending(SEARED) : [];
    return together(this.mend(event, { regenerated: 0, healed }), { effects });
  }

  private mend(event: TableEvent, { regenerated, healed }: Mending): Consequence {
    if (this.isDying && !greatest(protectionsIn(this.body.scope), 'fast healing'))
      return together(this.bleeds ? bleeding(event) : {}, this.regenerate(regenerated, 0));
    if (event.kind !== 'time' && regenerated + healed === 0) return {};
    const { game, tally } = this.context;
    const since =
      event.kind === 'time' ? game.clock + event.seconds - (tally.when(NONLETHAL) ?? 0) : 0;
    const natural = this.maximum.dice * Math.floor(since / SECONDS_IN.hour);
    // Fast healing mends nonlethal damage first.
    const spare = Math.min(healed, Math.max(0, healed + regenerated + natural - this.nonlethal));
    const points = Math.min(spare, this.max - this.left);
    const mended = points + Math.min(this.nonlethal, healed - spare);
    return together(
      this.regenerate(regenerated, natural + healed),
      mended > 0 ? { text: `heals ${mended}` } : {},
      points > 0 ? this.heal(points) : {},
      this.bleeds && points === 0 && this.mayComeRound
        ? comingRound(event, game.clock - (tally.when(STABLE) ?? 0))
        : {},
    );
  }

  private regenerate(amount: number, besides: number): Consequence {
    const mended = Math.min(amount, this.nonlethal);
    return {
      text: mended > 0 ? `regenerates ${mended}` : undefined,
      effects: this.eased(amount + besides),
    };
  }

  private eased(amount: number): Effect[] {
    return counted(NONLETHAL, -Math.min(amount, this.nonlethal));
  }

  verbs(): Verb[] {
    return [
      stabiliseVerb(this.body.name, 'hp', () => this.left, this.isDying),
      comeRoundVerb(this.body.name, this.mayComeRound),
      this.regenerateVerb(),
    ];
  }

  private regenerateVerb(): Verb {
    return {
      pattern: 'regenerate [<n>]',
      plan: (args) => {
        const usual = greatest(protectionsIn(this.body.scope), 'regeneration')?.amount;
        const amount = args.number('n') ?? usual ?? 0;
        return {
          title: `Regenerate ${amount}`,
          sum: [],
          notes: ['It mends only nonlethal damage. "next turn" and "round" do this unasked.'],
          forbidden:
            this.beyondHelp ??
            (usual === undefined ? `${this.body.name} has no regeneration.` : undefined),
          settle: () =>
            this.nonlethal > 0 ? this.regenerate(amount, 0) : { text: 'nothing to mend' },
        };
      },
    };
  }

  conditions(): string[] {
    return [...STATES[this.state]];
  }

  values(): Record<string, number> {
    // A rule that looks here for another value has not read these.
    return Object.defineProperties(
      { hp: 0, 'max hp': this.max },
      {
        hp: { get: () => this.left },
        [NONLETHAL]: { get: () => this.nonlethal, enumerable: true },
      },
    );
  }

  rows(): SheetRow[] {
    const gained = unlessZero(
      this.max - bonusOf(this.maximum.parts),
      'from play',
      'Gained or lost since',
    );
    const gauge = { left: this.left, max: this.max, style: 'bar' } as const;
    return [
      {
        label: 'HP',
        value: `${this.left} of ${this.max}`,
        note: this.nonlethal > 0 ? `${this.nonlethal} nonlethal` : undefined,
        gauge,
        parts: partsOf([...this.maximum.parts, ...gained]),
        buttons: HEALTH_BUTTONS,
      },
    ];
  }
}
