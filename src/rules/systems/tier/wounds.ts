// Wounds count up, and so do the states that they lead to. The text has no healing: it is Rollbook's.
import { seconds, SECONDS_IN } from '../../../record/duration';
import { begin, counted, type Effect } from '../../../record/effect';
import { plural } from '../../../record/prose';
import type { Harm } from '../../common/damage';
import { HEALTH_BUTTONS, restVerb, type Victim } from '../../common/health';
import type { Mending } from '../../common/mending';
import { step, type FollowUp } from '../../contract/action';
import { bonusOf, partsOf, printAddends, type Addend } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import {
  together,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import type { SheetRow } from '../../contract/sheet';
import type { TableEvent } from '../../contract/system';
import { D20, savePlan } from '../../d20/character/checks';
import type { Health } from '../../d20/character/numbers';
import { STABLE } from '../../d20/combat/bleeding';
import { mendAbilities } from '../../d20/combat/natural-healing';
import type { Build } from './build';
import { mendInjuries } from './injuries';
import { soakSum, soakVerbs } from './soak';

const WAKING_DC = 15;
/** Longer than anyone stays lucky: a natural 1 always fails. */
const MOST_ROUNDS = 200;
const DEEDS = ['attack', 'cast', 'skill', 'ability'];

export class Wounds implements Health {
  readonly count: number;
  readonly isDying: boolean;
  readonly beyondHelp: string | undefined;

  constructor(
    readonly build: Build,
    readonly hitDice: readonly Addend[],
    readonly fort: number,
    private readonly will: readonly Addend[],
  ) {
    this.count = Math.max(0, build.tally.count('wounds'));
    if (build.tally.count('wounds') < 0)
      build.tally.doubt('wounds', `This mends more wounds than ${build.name} had.`);
    this.beyondHelp = build.body.isDead ? `${build.name} is dead.` : undefined;
    this.isDying = this.is('dying') && !build.body.isDead;
  }

  /** The least and the most that the hit dice can show. */
  get diceRange(): { min: number; max: number } {
    const range = { min: 0, max: 0 };
    for (const { amount } of this.hitDice) {
      if (typeof amount !== 'object' || amount.kind !== 'pool') continue;
      range.min += Number(amount.count);
      range.max += Number(amount.count) * Number(amount.sides);
    }
    return range;
  }

  suffer({ lethal, nonlethal, hit: { critical } }: Harm): Consequence {
    if (this.beyondHelp) return {};
    const amount = lethal + nonlethal;
    return {
      follows: [
        amount === 0 ? step('injury') : step('take', amount, 'damage', critical && 'critical'),
      ],
    };
  }

  /** A cure mends by its dice, whatever they show. An amount with no dice counts as one. */
  heal(amount: number, sum: readonly Addend[]): Consequence {
    if (isInWounds(sum)) return this.mend(amount);
    const dice = sum.reduce(
      (all, { amount: each }) =>
        all + (typeof each === 'object' && each.kind === 'pool' ? Number(each.count) || 1 : 0),
      0,
    );
    return this.mend(Math.max(1, dice) * this.build.rules.options['wounds a die']);
  }

  at(event: TableEvent, { regenerated, healed }: Mending): Consequence {
    if (regenerated + healed > 0 && this.count > 0) return this.heal(regenerated + healed, []);
    const rounds =
      event.kind === 'time'
        ? Math.floor(event.seconds / SECONDS_IN.round)
        : Number(event.kind === 'round');
    return this.isDying && !this.is('unconscious') && rounds > 0
      ? { follows: [stayingAwake(rounds)] }
      : {};
  }

  /** First aid turns dying into disabled. */
  onGain(name: string): Effect[] {
    return name.toLowerCase() === STABLE ? this.ending('dying', 'unconscious') : [];
  }

  verbs(victim: Victim): Verb[] {
    const { name, body, tier, rules } = this.build;
    const night = rules.options['wounds a night'] ?? tier;
    return [
      ...soakVerbs(this, victim),
      {
        pattern: 'stay awake [for <duration>]',
        plan: (args) =>
          this.stayAwake(
            Math.ceil(
              seconds(args.duration('duration') ?? { amount: 1, unit: 'round' }) /
                SECONDS_IN[this.build.game.roundUnit],
            ),
          ),
      },
      {
        pattern: 'run|charge|strain',
        plan: () => this.strenuous({ title: 'A strenuous action', sum: [], settle: () => ({}) }),
      },
      restVerb((rest) => ({
        ...together(rest.nights > 0 ? this.mend(night * rest.nights) : {}, {
          effects: mendAbilities(body, rest),
        }),
        notes: [
          `A night mends ${plural(night, 'wound')} and ends being disabled: ${ownValue('wounds a night')}.`,
        ],
        forbidden:
          this.beyondHelp ??
          (this.isDying ? `${name} is dying, and needs first aid or a cure to rest.` : undefined),
      })),
    ];
  }

  /** A plan as this character's state leaves it. */
  hamper(plan: Plan): Plan {
    const { kind = '' } = plan.topic ?? {};
    if (kind === 'healing' && !isInWounds(plan.sum))
      return {
        ...plan,
        notes: [
          `Each die mends ${plural(this.build.rules.options['wounds a die'], 'wound')}, and a cure ends dying: ${ownValue('wounds a die')}.`,
        ],
      };
    if (!DEEDS.includes(kind)) return plan;
    return plan.sum.some(({ label = '' }) => /^charg/i.test(label)) ? this.strenuous(plan) : plan;
  }

  conditions(): string[] {
    return this.isDying && !this.is('disabled') ? ['disabled'] : [];
  }

  values(): Record<string, number> {
    return { wounds: this.count };
  }

  rows(): SheetRow[] {
    const sum = soakSum(this);
    const most = this.diceRange.max;
    return [
      {
        label: 'Soak',
        value: printAddends(sum),
        note: plural(this.count, 'wound'),
        brief: plural(this.count, 'wound'),
        parts: partsOf(sum),
        gauge: { left: most + bonusOf(sum), max: most + this.fort, style: 'bar' },
        buttons: HEALTH_BUTTONS.map((each) =>
          each.purpose === 'heal' ? { ...each, label: 'Cure (d8s)', unit: 'd8' } : each,
        ),
      },
    ];
  }

  private is(state: string): boolean {
    return this.build.body.activeEffects.find(state) !== undefined;
  }

  private ending(...states: string[]): Effect[] {
    return states.flatMap((state) => this.build.body.activeEffects.ending(state));
  }

  private mend(wounds: number): Consequence {
    const woken = this.isDying ? ['unconscious'] : [];
    return {
      effects: [
        ...counted('wounds', -Math.min(this.count, wounds)),
        ...this.ending('dying', 'disabled', STABLE, ...woken),
        ...(wounds >= this.count ? mendInjuries(this.build.body) : []),
      ],
    };
  }

  private strenuous(plan: Plan): Plan {
    if (!this.is('disabled') || this.isDying) return plan;
    const collapse = {
      text: 'dying, but awake',
      effects: [begin('dying'), ...this.ending(STABLE)],
    };
    return {
      ...plan,
      notes: [
        `${this.build.name} is disabled, so this leaves them dying, though awake.`,
        ...(plan.notes ?? []),
      ],
      settle(roll, before): Outcome {
        const outcome = plan.settle(roll, before);
        return { ...outcome, ...together(outcome, collapse) };
      },
    };
  }

  private stayAwake(rounds: number): Plan {
    const save = savePlan(
      {
        title: 'Will to stay awake',
        topic: { kind: 'save', name: 'will' },
        sum: [D20, ...this.will],
      },
      WAKING_DC,
    );
    return {
      ...save,
      forbidden: this.isDying ? undefined : `${this.build.name} is not dying.`,
      settle(roll): Outcome {
        const { verdict } = save.settle(roll);
        if (verdict === 'failure') return { verdict, effects: [begin('unconscious')] };
        return { verdict, follows: rounds > 1 ? [stayingAwake(rounds - 1)] : [] };
      },
    };
  }
}

/** `regain 2 wounds` means just that many. */
function isInWounds(sum: readonly Addend[]): boolean {
  return sum.some(({ label = '' }) => /^wounds?(?: points?)?$/i.test(label));
}

function stayingAwake(rounds: number): FollowUp {
  return step('stay', 'awake', rounds > 1 && `for ${Math.min(rounds, MOST_ROUNDS)} rounds`);
}
