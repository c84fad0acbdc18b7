// What a character has gained and not lost: items, spells and conditions.
import { LONGEST_TIME, printDuration, roughly, unitOf } from '../../record/duration';
import { begin, end, type Effect } from '../../record/effect';
import { nearest } from '../../record/names';
import { capitalised, signed } from '../../record/prose';
import { didYouMean, findName, squash } from '../contract/fields';
import {
  addendsOf,
  isRolled,
  Refusal,
  together,
  type Plan,
  type Args,
  type Verb,
} from '../contract/plan';
import type { SheetRow, SheetSection } from '../contract/sheet';
import type { ActorContext, ActiveEffect } from '../contract/system';
import { INITIATIVE } from './initiative';
import type { Known, NameIndex } from './name-index';

/** `longsword` for `+1 longsword`. */
export function unenchanted(name: string): string {
  return name.replace(/(?:^|\s)\+\d+(?=\s|$)/, '').trim();
}

export function casterLevelOf({ detail }: ActiveEffect): number | undefined {
  const level = /^caster level (\d+)$/.exec(detail ?? '')?.[1];
  return level === undefined ? undefined : Number(level);
}

type OnGain = (name: string) => readonly Effect[];

const CASTING = '[[at] caster level <casterLevel:n>] [cl <casterLevel:n>]';
const UNITS = 'rounds|round|bursts|minutes|minute|hours|hour|days|day|weeks';
const ARTICLE = /^(?:an?|the)\s+/i;

/** Several things begun or ended on one line. */
function allOf(plans: readonly Plan[]): Plan {
  return {
    title: plans.map(({ title }) => title).join('; '),
    sum: [],
    notes: plans.flatMap(({ notes }) => notes ?? []),
    forbidden: plans.find(({ forbidden }) => forbidden)?.forbidden,
    settle: (roll) => together(...plans.map((plan) => plan.settle(roll))),
  };
}

export class ActiveEffects<T extends Known = Known> {
  readonly held: readonly ActiveEffect[];
  private readonly written: readonly string[];

  /** `gear` is what the block lists outside `items`, and which may be lost too. */
  constructor(
    private readonly context: ActorContext,
    private readonly index: NameIndex<T>,
    private readonly gear: readonly string[] = [],
  ) {
    const { block, tally } = context;
    this.written = block
      .get('items')
      .list()
      .flatMap((item) => {
        const name = item.text();
        const fix = name && this.slip(name);
        if (fix)
          item.warn(`"${name}" does nothing as it is spelt.${didYouMean(fix)}`, {
            code: 'unknown-key',
            fix,
          });
        return name === undefined ? [] : (this.known(name)?.name ?? name);
      });
    const kept = this.written
      .filter((name) => !tally.ended(name))
      .map((name): ActiveEffect => ({ name }));
    const gained = tally.activeEffects().filter(({ name }) => name !== INITIATIVE);
    this.held = [
      ...new Map([...kept, ...gained].map((thing) => [squash(thing.name), thing])).values(),
    ];
  }

  known(name: string): T | undefined {
    return this.index.get(squash(name)) ?? this.index.get(squash(name.replace(ARTICLE, '')));
  }

  /** The weapon or armour that a name means: `longsword` for `+1 flaming longsword`. */
  gearOf(name: string): T | undefined {
    const words = unenchanted(name).split(/\s+/);
    const isFine = /^(?:\+\d+|masterwork|mwk?)\s/i.test(name);
    return (isFine ? words : words.slice(0, 1))
      .map((_, at) => this.known(words.slice(at).join(' ')))
      .find((known) => known?.isGear);
  }

  find(name: string): ActiveEffect | undefined {
    const key = squash(this.known(name)?.name ?? name);
    return this.held.find((thing) => squash(thing.name) === key);
  }

  /** Its end, if it is held. */
  ending(name: string): Effect[] {
    return this.find(name) ? [end(name)] : [];
  }

  conditions(): string[] {
    return this.held.filter((thing) => !this.isItem(thing)).map(({ name }) => name);
  }

  /** `onGain` adds what a system does when something begins. */
  verbs(onGain: OnGain = () => []): Verb[] {
    const gain = (args: Args): Plan => this.gain(args.text('thing') ?? '', args, onGain);
    // "Bow and arrows" is one thing, so a list is only of names that mean something.
    const isList = (args: Args, test: (name: string) => unknown): boolean =>
      args.list('thing').length > 1 && args.list('thing').every(test);
    return [
      {
        // Whatever the sheet shows can be lost, though it be "50 ft. of rope, silk".
        pattern: 'lose <thing:rest>',
        when: (args) => this.find(args.text('thing') ?? '') !== undefined,
        plan: (args) => this.lose(args.text('thing') ?? ''),
      },
      {
        pattern: 'lose <thing:text...>',
        when: (args) => isList(args, (name) => this.find(name) ?? this.known(name)),
        plan: (args) => allOf(args.list('thing').map((name) => this.lose(name))),
      },
      {
        pattern: `gain <thing:text...> ${CASTING} [[for] <duration>]`,
        when: (args) => isList(args, (name) => this.known(name)),
        plan: (args) => allOf(args.list('thing').map((name) => this.gain(name, args, onGain))),
      },
      {
        pattern: `gain <thing:text...> ${CASTING} for <dice> ${UNITS}`,
        when: (args) =>
          isRolled(addendsOf(args.dice('dice'))) &&
          (args.list('thing').length === 1 || isList(args, (name) => this.known(name))),
        plan: (args) => this.gainForDice(args, onGain),
      },
      {
        pattern: `gain <thing:text> ${CASTING} [[for] <duration>]`,
        when: (args) => this.known(args.text('thing') ?? '') !== undefined,
        plan: gain,
      },
      {
        pattern:
          'gain <thing:text> [caster level <casterLevel:n>] [cl <casterLevel:n>] [for <duration>]',
        plan: gain,
      },
      {
        pattern: 'gain|lose <signed> <thing:text> [for <duration>]',
        plan: (args) => {
          const [amount, what] = [signed(args.number('signed') ?? 0), args.text('thing') ?? ''];
          const name = `${amount} ${what}`;
          if (!this.gearOf(name) && !this.known(name))
            throw new Refusal(
              `"${name}" is not a weapon or armour. A counter changes with "adjust ${what} ${amount}".`,
            );
          return args.text('gain') === 'gain' ? this.gain(name, args, onGain) : this.lose(name);
        },
      },
      { pattern: 'lose <thing:text>', plan: (args) => this.lose(args.text('thing') ?? '') },
    ];
  }

  sections(): SheetSection[] {
    const { clock, roundUnit } = this.context.game;
    const row = ({ name, detail, until }: ActiveEffect): SheetRow => ({
      label: capitalised(name),
      value: until === undefined ? '' : `${printDuration(roughly(until - clock, roundUnit))} left`,
      note: [detail, this.known(name)?.about].filter(Boolean).join('; ') || undefined,
      buttons: [{ label: 'Lose', request: `lose ${name}` }],
    });
    return [
      {
        title: 'In effect',
        layout: 'list',
        rows: this.held.filter((thing) => !this.isItem(thing)).map(row),
      },
      {
        title: 'Items',
        layout: 'list',
        rows: this.held.filter((thing) => this.isItem(thing)).map(row),
      },
    ];
  }

  private isItem({ name }: ActiveEffect): boolean {
    return (
      (this.known(name) ?? this.gearOf(name))?.isItem ??
      findName(name, [...this.written, ...this.gear]) !== undefined
    );
  }

  /** The known name that this one misses by a slip of the finger, which would lose its effect. */
  private slip(name: string): string | undefined {
    if (name.length < 7 || this.known(name) || this.gearOf(name)) return undefined;
    const [start = ''] = name.split(/\s(?:and|until|while|for|from|by)\s|\s?\(/i);
    const meant = this.known(start);
    if (meant && !meant.isGear) return meant.name;
    return nearest(
      name,
      [...this.index.values()].map((known) => known.name),
      name.length < 12 ? 1 : 2,
    );
  }

  private gainForDice(args: Args, onGain: OnGain): Plan {
    const typed = unitOf(args.text('rounds') ?? '') ?? 'round';
    const unit = typed === 'round' || typed === 'burst' ? this.context.game.roundUnit : typed;
    const lasting = (total: number): Plan => {
      const time = { amount: Math.min(LONGEST_TIME, Math.max(1, total)), unit };
      return allOf(args.list('thing').map((name) => this.gain(name, args, onGain, time)));
    };
    return {
      ...lasting(1),
      title: `Gain ${args.list('thing').join(', ')}, for this many ${unit}s`,
      sum: addendsOf(args.dice('dice')),
      settle: (roll) => lasting(roll.total).settle(roll),
    };
  }

  private gain(typed: string, args: Args, onGain: OnGain, time = args.duration('duration')): Plan {
    const known = this.known(typed);
    const bare = typed.replace(ARTICLE, '');
    const name = known?.name ?? this.find(typed)?.name ?? (this.gearOf(bare) ? bare : typed);
    const level = args.number('casterLevel');
    if (squash(name) === INITIATIVE) throw new Refusal('Initiative is rolled: leave out "gain".');
    if (known?.needsLevel && !level) {
      throw new Refusal(`${name} depends on its caster. Add "caster level 5" or the like.`);
    }
    const times = known?.perLevel ? level : 1;
    const usual =
      known?.lasts && times ? { ...known.lasts, amount: known.lasts.amount * times } : undefined;
    const duration = time ?? usual;
    const detail = level === undefined ? undefined : `caster level ${level}`;
    const fix = this.slip(name);
    return {
      title: `Gain ${name}${duration ? ` for ${printDuration(duration)}` : ''}`,
      sum: [],
      notes: [
        (known ?? this.gearOf(name))?.about ??
          `No rule gives "${name}" a meaning, so it changes no number.`,
      ],
      forbidden: fix && `"${typed}" would do nothing as it is spelt.${didYouMean(fix)}`,
      settle: () => ({ effects: [begin(name, { detail, duration }), ...onGain(name)] }),
    };
  }

  private lose(typed: string): Plan {
    const gear = this.gear.filter((name) => !this.context.tally.ended(name));
    const found =
      this.find(typed)?.name ??
      findName(this.known(typed)?.name ?? unenchanted(typed), gear) ??
      findName(typed, gear);
    const fix = nearest(typed, [...this.held.map(({ name }) => name), ...gear]);
    return {
      title: `Lose ${found ?? typed}`,
      sum: [],
      forbidden: found
        ? undefined
        : `${this.context.name} does not have "${typed}".${didYouMean(fix)}`,
      settle: () => ({ effects: [end(found ?? typed)] }),
    };
  }
}
