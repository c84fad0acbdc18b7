// Spells that a block lists, and the daily slots that classes give.
import { count, counted, type Effect } from '../../../record/effect';
import { nearest } from '../../../record/names';
import { capitalised, listed } from '../../../record/prose';
import { step } from '../../contract/action';
import { didYouMean, squash, type Field } from '../../contract/fields';
import {
  Refusal,
  together,
  type Args,
  type Consequence,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { control, type SheetRow, type SheetSection } from '../../contract/sheet';
import type { Tally } from '../../contract/tally';
import type { Body } from '../character/body';
import type { CharacterClass } from '../character/classes';
import { spellsPerDay } from './spells-per-day';

export interface Spell {
  readonly name: string;
  readonly level?: number;
  /** The rest of its entry, such as its school. */
  readonly entry: Field;
}

/** `{ Fireball: 3 }` or `{ Fireball: { level: 3, school: evocation } }` */
export function readSpells(block: Field): Spell[] {
  return block
    .get('spells')
    .entries()
    .map((written) => {
      const field = written.about(written.key);
      const entry = field.isMap ? field : field.holding(new Map([['level', field.written ?? '']]));
      const level = entry.get('level').number(0);
      if (level !== undefined && level > 9)
        entry.get('level').error('Spell levels run from 0 to 9.');
      return { name: field.key, level, entry };
    });
}

/** The spell that a request names: the block's own, or any other with the level that it gives. */
export function spellOf(
  args: Args,
  spells: readonly Spell[],
  name = args.text('spell') ?? '',
): Partial<Spell> & { name: string } {
  const known = spells.find((spell) => squash(spell.name) === squash(name));
  const level = args.number('spellLevel') ?? known?.level;
  if (level !== undefined && level > 9) throw new Refusal('Spell levels run from 0 to 9.');
  return { name, ...known, level };
}

/** The whole name of a spell such as Protection from Evil, whose "from" leads to no item. */
function ownFrom(args: Args, spells: readonly Spell[]): string | undefined {
  const [first = '', rest] = [args.text('spell'), args.text('item')];
  if (rest === undefined || / from /i.test(rest)) return undefined;
  const name = `${first} from ${rest}`;
  const isListed = spells.some((spell) => squash(spell.name) === squash(name));
  return isListed || /\b(?:protection|hide)$/i.test(first) ? name : undefined;
}

export function levelOf(
  { name, level }: { name: string; level?: number },
  spells: readonly Spell[],
): number {
  if (level !== undefined) return level;
  const hint = didYouMean(
    nearest(
      name,
      spells.map((spell) => spell.name),
    ),
  );
  throw new Refusal(
    `What level is ${name}? Add "level 2" to the line, or list it under "spells".${hint}`,
  );
}

export function spellRows(spells: readonly Spell[]): SheetRow[] {
  return spells.map(({ name, level }) => ({
    label: name,
    value: level === undefined ? '' : `level ${level}`,
    control: control('cast', step('cast', name)),
  }));
}

export interface Caster {
  readonly name: string;
  /** The most of each spell level in a day. */
  readonly slots: ReadonlyMap<number, number>;
}

export function casterOf(
  { name, casting }: CharacterClass,
  level: number,
  { scores }: Body,
): Caster[] {
  return casting
    ? [{ name, slots: spellsPerDay(casting.table, level, scores[casting.ability]) }]
    : [];
}

/** What a system gives for a casting, and its sentence for the hover. */
export interface CastingReward {
  earns(caster: Caster, level: number | undefined): Consequence;
  note(args: Args): string;
}

export class SpellSlots {
  constructor(
    private readonly body: Body,
    private readonly tally: Tally,
    readonly spells: readonly Spell[],
    readonly casters: readonly Caster[],
  ) {}

  /** Without a `reward`, a cast must spend a slot. */
  verb(reward?: CastingReward): Verb {
    return {
      pattern:
        'cast <spell:text> [level <spellLevel:n>] [on|at|vs <who...>] [as <class>] [from <item:text>]',
      words: { class: this.body.catalogue.classes.map(({ name }) => name) },
      plan: (args): Plan => {
        const named = ownFrom(args, this.spells);
        const spell = spellOf(args, this.spells, named);
        const noted = reward ? [reward.note(args)] : [];
        if (args.has('item') && named === undefined)
          return {
            title: `Cast ${spell.name}`,
            sum: [],
            topic: { kind: 'item', name: spell.name, deeds: ['act'] },
            notes: ['An item spends no slot.', ...noted],
            settle: () => ({}),
          };
        const level = reward ? spell.level : levelOf(spell, this.spells);
        const caster = this.caster(args.text('class'));
        const slot = level === undefined ? undefined : slotName(caster.name, level);
        const most = caster.slots.get(level ?? 0) ?? 0;
        const spent = slot === undefined ? 0 : this.tally.missing(slot);
        const short =
          most === 0
            ? `has no level ${level} slots as a ${caster.name}`
            : `has used all ${most} of today's level ${level} ${caster.name} slots`;
        return {
          title: `Cast ${spell.name}`,
          topic: { kind: 'cast', name: spell.name },
          sum: [],
          notes: [
            slot === undefined
              ? 'Its level is not given, so no slot is spent.'
              : `Spends a level ${level} slot: ${Math.max(0, most - spent)} of ${most} left.`,
            ...noted,
          ],
          forbidden:
            slot !== undefined && spent >= most ? `${this.body.name} ${short}.` : undefined,
          settle: () =>
            together(
              { effects: slot === undefined ? [] : [count(slot, -1)] },
              reward?.earns(caster, level),
            ),
        };
      },
    };
  }

  /** What a night's rest gives back. */
  refill(): Effect[] {
    return this.pools().flatMap(({ value }) => counted(value, this.tally.missing(value)));
  }

  values(): Record<string, number> {
    return Object.fromEntries(this.pools().map(({ value, left }) => [value, left]));
  }

  sections(): SheetSection[] {
    const slots = this.pools().map(({ value, left, max }): SheetRow => ({
      label: capitalised(value),
      value: `${left} of ${max}`,
      gauge: { left, max, style: 'pips' },
    }));
    return [{ title: 'Spells', layout: 'list', rows: [...slots, ...spellRows(this.spells)] }];
  }

  private caster(name: string | undefined): Caster {
    // A low-level paladin has nothing to cast with yet.
    const able = this.casters.filter(({ slots }) => slots.size > 0 || this.casters.length === 1);
    const found =
      name === undefined && able.length === 1
        ? able[0]
        : this.casters.find((each) => each.name === name);
    if (found) return found;
    const choices = this.casters.map((each) => `"as ${each.name}"`);
    const mend =
      choices.length > 0 ? `Add ${listed(choices, 'or')}.` : 'No class of theirs casts spells.';
    throw new Refusal(
      `${name === undefined ? `As what does ${this.body.name} cast?` : `${this.body.name} does not cast as a ${name}.`} ${mend}`,
    );
  }

  private pools(): { value: string; left: number; max: number }[] {
    return this.casters.flatMap(({ name, slots }) =>
      [...slots].map(([level, max]) => {
        const value = slotName(name, level);
        return { value, max, left: Math.max(0, max - this.tally.missing(value)) };
      }),
    );
  }
}

function slotName(caster: string, level: number): string {
  return `level ${level} ${caster} slots`;
}
