// Preparing is optional. A prepared spell holds a slot, and any other slot is open to any spell.
import { count, type Effect } from '../../../record/effect';
import { listed } from '../../../record/prose';
import { squash } from '../../contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import { askedSpell, spellAlone, type AskedSpell } from './asked-spell';
import type { Caster } from './casters';
import { metamagicIndex } from './metamagic';
import { spellIndex } from './spells';

export interface Slot {
  readonly caster: Caster;
  readonly level: number;
  readonly left: number;
}

interface Prepared {
  readonly value: string;
  readonly spell: string;
  readonly level: number;
  readonly caster: string;
  readonly times: number;
}

const PREPARED = /^(.+) prepared \(level (\d) (.+)\)$/i;

/** A cleric turns a prepared spell into a cure or its reverse, and a druid into a summoning. */
export function isConvertible({ name }: AskedSpell, { table }: Caster): boolean {
  if (table === 'druid') return /^summon nature/i.test(name);
  return table === 'cleric' && /^(?:mass )?(?:cure|inflict) /i.test(name);
}

export class PreparedSpells {
  constructor(private readonly creature: CreatureParts) {}

  levelOf({ name }: AskedSpell, caster: Caster): number | undefined {
    return this.named(name).find((each) => each.caster === caster.name)?.level;
  }

  /** The prepared spell that a cast uses up: itself, or one that it takes the place of. */
  spending(
    asked: AskedSpell,
    slot: Slot,
    replaced: AskedSpell | undefined,
  ): { effects: Effect[]; forbidden?: string } {
    const held = this.within(slot);
    const own = held.find(({ spell }) => squash(spell) === squash((replaced ?? asked).name));
    if (own) return { effects: [count(own.value, -1)] };
    if (held.reduce((sum, { times }) => sum + times, 0) < slot.left || held.length === 0)
      return { effects: [] };
    const [only, other] = isConvertible(asked, slot.caster) && !replaced ? held : [];
    if (only && other)
      throw new Refusal(
        `Which prepared spell does ${asked.name} replace? Add "instead of ${only.spell}" or the like.`,
        held.map(({ spell }) => `instead of ${spell}`),
      );
    return only
      ? { effects: [count(only.value, -1)] }
      : {
          effects: [],
          forbidden: `${this.creature.name} has not prepared ${(replaced ?? asked).name}, and the level ${slot.level} slots hold ${this.print(slot)}.`,
        };
  }

  print(slot: Slot): string {
    const names = this.within(slot).map(({ spell, times }) =>
      times > 1 ? `${spell} ×${times}` : spell,
    );
    return names.length > 0 ? listed(names, 'and') : '';
  }

  values(): Record<string, number> {
    return Object.fromEntries(this.all().map(({ value, times }) => [value.toLowerCase(), times]));
  }

  verbs(slotFor: (asked: AskedSpell) => Slot & { readonly forbidden?: string }): Verb[] {
    const { body } = this.creature;
    const { book, classes } = body.catalogue;
    const terms = '[level <spellLevel:n>] [as <class>] [[with] <metamagic...>]';
    const words = { ...metamagicIndex(book).words, class: classes.map(({ name }) => name) };
    const plan = (args: Args): Plan =>
      this.preparing(
        args.list('spell').map((name) => {
          const asked = askedSpell(body, args, name);
          return { name: asked.name, ...slotFor(asked) };
        }),
      );
    return [
      {
        pattern: `prepare [<metamagic>] <spell:known...> ${terms}`,
        words: { ...words, known: spellIndex(book).words },
        when: () => true,
        plan,
      },
      { pattern: `prepare [<metamagic:prefix>] <spell:text...> ${terms}`, words, plan },
      {
        pattern: 'forget|unprepare <spell:text>',
        plan: (args) => this.forgetting(spellAlone(body, args.text('spell') ?? '').name),
      },
    ];
  }

  private preparing(spells: readonly (Slot & { name: string; forbidden?: string })[]): Plan {
    const { name } = this.creature;
    const reasons = spells.flatMap((slot, at) => {
      const { caster, level, left, forbidden } = slot;
      const earlier = spells
        .slice(0, at)
        .filter((each) => each.caster === caster && each.level === level);
      const held = this.within(slot).reduce((sum, { times }) => sum + times, earlier.length);
      return [
        forbidden,
        ['sorcerer', 'bard'].includes(caster.table) && `A ${caster.name} has no need to prepare.`,
        held >= left && `${name} has no open level ${level} slot for ${slot.name}.`,
      ];
    });
    return {
      title: `Prepare ${listed(
        spells.map((each) => each.name),
        'and',
      )}`,
      sum: [],
      notes: ['Each holds a slot until it is cast, or given up with "forget".'],
      forbidden: reasons.find((reason) => typeof reason === 'string'),
      settle: () => ({
        effects: spells.map((each) =>
          count(`${each.name} prepared (level ${each.level} ${each.caster.name})`, 1),
        ),
      }),
    };
  }

  private forgetting(spell: string): Plan {
    const [held] = this.named(spell);
    if (!held) throw new Refusal(`${this.creature.name} has not prepared ${spell}.`);
    return {
      title: `Forget ${held.spell}`,
      sum: [],
      settle: () => ({ effects: [count(held.value, -1)] }),
    };
  }

  private named(name: string): Prepared[] {
    return this.all().filter(({ spell, times }) => times > 0 && squash(spell) === squash(name));
  }

  private within({ caster, level }: Slot): Prepared[] {
    return this.all().filter(
      (each) => each.times > 0 && each.level === level && each.caster === caster.name,
    );
  }

  private all(): Prepared[] {
    const { tally } = this.creature;
    return tally.countedNames(PREPARED).flatMap((value) => {
      const [, spell, level, caster = ''] = PREPARED.exec(value) ?? [];
      return spell === undefined
        ? []
        : { value, spell, level: Number(level), caster, times: tally.count(value) };
    });
  }
}
