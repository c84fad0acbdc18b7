// What a character has gained and not lost: items, spells and conditions.
import { printDuration, roughly } from '../../record/duration';
import { begin, end, type Effect } from '../../record/effect';
import { nearest } from '../../record/names';
import { capitalised, signed } from '../../record/prose';
import { didYouMean, findName, squash } from '../fields';
import { Refusal, type Plan, type Said, type Verb } from '../plan';
import type { SheetRow, SheetSection } from '../sheet';
import type { Seat, Thing } from '../system';
import { INITIATIVE } from './initiative';
import type { Known, Lore } from './lore';

/** `longsword` for `+1 longsword`. */
export function unenchanted(name: string): string {
  return name.replace(/(?:^|\s)\+\d+(?=\s|$)/, '').trim();
}

export function casterLevelOf({ detail }: Thing): number | undefined {
  const level = /^caster level (\d+)$/.exec(detail ?? '')?.[1];
  return level === undefined ? undefined : Number(level);
}

export class Belongings<T extends Known = Known> {
  readonly held: readonly Thing[];
  private readonly written: readonly string[];

  /** `gear` is what the block lists outside `items`, and which may be lost too. */
  constructor(
    private readonly seat: Seat,
    private readonly lore: Lore<T>,
    private readonly gear: readonly string[] = [],
  ) {
    const { block, tally } = seat;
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
    const kept = this.written.filter((name) => !tally.ended(name)).map((name): Thing => ({ name }));
    const gained = tally.things().filter(({ name }) => name !== INITIATIVE);
    this.held = [
      ...new Map([...kept, ...gained].map((thing) => [squash(thing.name), thing])).values(),
    ];
  }

  known(name: string): T | undefined {
    return this.lore.get(squash(name));
  }

  /** The weapon or armour that a name means: `longsword` for `+1 flaming longsword`. */
  gearOf(name: string): T | undefined {
    const words = unenchanted(name).split(/\s+/);
    const isFine = /^(?:\+\d+|masterwork|mwk?)\s/i.test(name);
    return (isFine ? words : words.slice(0, 1))
      .map((_, at) => this.known(words.slice(at).join(' ')))
      .find((known) => known?.isGear);
  }

  find(name: string): Thing | undefined {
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
  verbs(onGain: (name: string) => readonly Effect[] = () => []): Verb[] {
    return [
      {
        pattern:
          'gain <thing:text> [caster level <casterLevel:n>] [cl <casterLevel:n>] [for <duration>]',
        plan: (said) => this.gain(said.text('thing') ?? '', said, onGain),
      },
      {
        pattern: 'gain|lose <signed> <thing:text> [for <duration>]',
        plan: (said) => {
          const [amount, what] = [signed(said.number('signed') ?? 0), said.text('thing') ?? ''];
          const name = `${amount} ${what}`;
          if (!this.gearOf(name) && !this.known(name))
            throw new Refusal(
              `"${name}" is not a weapon or armour. A counter changes with "adjust ${what} ${amount}".`,
            );
          return said.text('gain') === 'gain' ? this.gain(name, said, onGain) : this.lose(name);
        },
      },
      { pattern: 'lose <thing:text>', plan: (said) => this.lose(said.text('thing') ?? '') },
    ];
  }

  sections(): SheetSection[] {
    const { clock, roundUnit } = this.seat.table;
    const row = ({ name, detail, until }: Thing): SheetRow => ({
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

  private isItem({ name }: Thing): boolean {
    return (
      (this.known(name) ?? this.gearOf(name))?.isItem ??
      findName(name, [...this.written, ...this.gear]) !== undefined
    );
  }

  /** The known name that this one misses by a slip of the finger, which would lose its effect. */
  private slip(name: string): string | undefined {
    if (name.length < 7 || this.known(name) || this.gearOf(name)) return undefined;
    return nearest(
      name,
      [...this.lore.values()].map((known) => known.name),
      name.length < 12 ? 1 : 2,
    );
  }

  private gain(typed: string, said: Said, onGain: (name: string) => readonly Effect[]): Plan {
    const known = this.known(typed);
    const name = known?.name ?? this.find(typed)?.name ?? typed;
    const level = said.number('casterLevel');
    if (squash(name) === INITIATIVE) throw new Refusal('Initiative is rolled: leave out "gain".');
    if (known?.needsLevel && !level) {
      throw new Refusal(`${name} depends on its caster. Add "caster level 5" or the like.`);
    }
    const times = known?.perLevel ? level : 1;
    const usual =
      known?.lasts && times ? { ...known.lasts, amount: known.lasts.amount * times } : undefined;
    const duration = said.duration('duration') ?? usual;
    const detail = level === undefined ? undefined : `caster level ${level}`;
    const fix = this.slip(typed);
    return {
      title: `Gain ${name}${duration ? ` for ${printDuration(duration)}` : ''}`,
      sum: [],
      notes: [
        (known ?? this.gearOf(typed))?.about ??
          `No rule gives "${name}" a meaning, so it changes no number.`,
      ],
      forbidden: fix && `"${typed}" would do nothing as it is spelt.${didYouMean(fix)}`,
      settle: () => ({ effects: [begin(name, { detail, duration }), ...onGain(name)] }),
    };
  }

  private lose(typed: string): Plan {
    const gear = this.gear.filter((name) => !this.seat.tally.ended(name));
    const found = this.find(typed)?.name ?? findName(unenchanted(typed), gear);
    const fix = nearest(typed, [...this.held.map(({ name }) => name), ...gear]);
    return {
      title: `Lose ${found ?? typed}`,
      sum: [],
      forbidden: found
        ? undefined
        : `${this.seat.name} does not have "${typed}".${didYouMean(fix)}`,
      settle: () => ({ effects: [end(found ?? typed)] }),
    };
  }
}
