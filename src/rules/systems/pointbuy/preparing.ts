// Study, pre-learned spells and a sorcerer's daily slots: the ways around the Spellcraft roll.
import { printDuration, seconds, SECONDS_IN, type Duration } from '../../../record/duration';
import { count, counted, type Effect } from '../../../record/effect';
import { capitalised, plural } from '../../../record/prose';
import { step } from '../../contract/action';
import { unlessZero, type Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import { gaugeOf, button, type SheetRow } from '../../contract/sheet';
import { askedSpell, levelOf, spellAlone } from '../../d20/magic/asked-spell';
import { casterOf, type Caster } from '../../d20/magic/casters';
import { levelsAdded, metamagicIndex } from '../../d20/magic/metamagic';
import { spellsPerDay } from '../../d20/magic/spells-per-day';
import type { Build } from './build';

const STUDIES = 'hours studied';
const SPONTANEOUS = ['sorcerer', 'bard'];
const PREPARED = /^(.+) prepared \(level (\d)\)$/i;

const slotName = (level: number): string => `level ${level} slots`;
const preparedName = (spell: string, level: number): string => `${spell} prepared (level ${level})`;

export class Preparation {
  readonly isSpontaneous: boolean;
  /** Their tradition, as far as they have bought it. */
  readonly caster: Caster | undefined;
  private readonly slots: ReadonlyMap<number, number>;

  constructor(private readonly build: Build) {
    const { tradition, level, spellLevel, body } = build;
    const casting = spellLevel > 0 ? tradition?.casting : undefined;
    this.isSpontaneous = SPONTANEOUS.includes(casting?.table ?? '');
    const [caster] = tradition && casting ? casterOf(tradition, level) : [];
    this.caster = caster && { ...caster, highest: spellLevel };
    const table = casting ? spellsPerDay(casting.table, level, body.scores[casting.ability]) : [];
    this.slots = new Map([...table].filter(([each]) => each <= spellLevel));
  }

  /** Everyone is taken to have studied just as the clock began. */
  daysUnstudied(): number {
    const { tally, game, spellLevel } = this.build;
    const since = game.clock - (tally.when(STUDIES) ?? 0);
    return this.isSpontaneous || spellLevel === 0
      ? 0
      : Math.max(0, Math.floor(since / SECONDS_IN.day));
  }

  penalty(): Addend[] {
    const days = this.daysUnstudied();
    return unlessZero(-2 * days, 'unstudied', `${plural(days, 'day')} without an hour of study`);
  }

  /** What casting this with no roll would spend, if it can be. */
  ready(spell: string, level: number): Effect | undefined {
    if (this.isSpontaneous)
      return this.slotsLeft(level) > 0 ? count(slotName(level), -1) : undefined;
    return this.build.tally.count(preparedName(spell, level)) > 0
      ? count(preparedName(spell, level), -1)
      : undefined;
  }

  /** A night gives back every slot that does not still hold a spell. */
  refill(): Effect[] {
    return [...this.slots.keys()].flatMap((level) => {
      const held = this.prepared().reduce(
        (sum, each) => sum + (each.level === level ? each.times : 0),
        0,
      );
      return counted(
        slotName(level),
        Math.max(0, this.build.tally.missing(slotName(level)) - held),
      );
    });
  }

  verbs(helpless: string | undefined): Verb[] {
    const { body } = this.build;
    const study = (takes: Duration = { amount: 1, unit: 'hour' }): Plan => ({
      title: `Study for ${printDuration(takes)}`,
      sum: [],
      takes,
      notes: ['It clears the penalty to Spellcraft, which returns after 24 hours.'],
      forbidden:
        helpless ?? (seconds(takes) < SECONDS_IN.hour ? 'Study takes an hour.' : undefined),
      settle: () => ({ effects: [count(STUDIES, Math.ceil(seconds(takes) / SECONDS_IN.hour))] }),
    });
    return [
      {
        pattern: 'study|meditate|pray [[for] <duration>]',
        plan: (args) => study(args.duration('duration')),
      },
      {
        pattern:
          'prepare|pre-learn [<metamagic:prefix>] [<metamagic:prefix>] <spell:text> [level <spellLevel:n>] [[with] <metamagic...>] [<metamagic...>]',
        words: metamagicIndex(body.catalogue.book).words,
        plan: (args) => {
          const spell = askedSpell(body, args);
          const level = levelOf(body, spell, this.caster).level + levelsAdded(spell.metamagic);
          if (level > 9) throw new Refusal('Spell levels run from 0 to 9.');
          return this.prepare(spell.name, level, helpless);
        },
      },
      {
        pattern: 'forget|unprepare <spell:text>',
        plan: (args) => this.forget(spellAlone(body, args.text('spell') ?? '').name),
      },
    ];
  }

  values(): Record<string, number> {
    return Object.fromEntries([
      [STUDIES, this.build.tally.count(STUDIES)],
      ['days unstudied', this.daysUnstudied()],
      ...[...this.slots.keys()].map((level) => [slotName(level), this.slotsLeft(level)]),
      ...this.prepared().map(({ spell, level, times }) => [
        preparedName(spell, level).toLowerCase(),
        times,
      ]),
    ] as [string, number][]);
  }

  rows(): SheetRow[] {
    const days = this.daysUnstudied();
    const study: SheetRow = {
      label: 'Study',
      value: days === 0 ? 'up to date' : `${-2 * days} to cast`,
      buttons: [button('Study', step('study'))],
    };
    const held = (level: number): string[] =>
      this.prepared().flatMap((each) => (each.level === level && each.times > 0 ? each.spell : []));
    const slots = [...this.slots].map(([level, max]): SheetRow => ({
      label: capitalised(slotName(level)),
      buttons: held(level).map((spell) => button(`Forget ${spell}`, step('forget', spell))),
      value: `${this.slotsLeft(level)} of ${max}`,
      note:
        this.prepared()
          .filter((each) => each.level === level && each.times > 0)
          .map(({ spell, times }) => (times > 1 ? `${spell} ×${times}` : spell))
          .join(', ') || undefined,
      gauge: gaugeOf(this.slotsLeft(level), max),
    }));
    return [...(this.isSpontaneous || this.build.spellLevel === 0 ? [] : [study]), ...slots];
  }

  slotsLeft(level: number): number {
    return Math.max(0, (this.slots.get(level) ?? 0) - this.build.tally.missing(slotName(level)));
  }

  private prepared(): { spell: string; level: number; times: number }[] {
    const { tally } = this.build;
    return tally.countedNames().flatMap((name) => {
      const [, spell, level] = PREPARED.exec(name) ?? [];
      return spell === undefined ? [] : { spell, level: Number(level), times: tally.count(name) };
    });
  }

  private forget(name: string): Plan {
    const held = this.prepared().find(
      ({ spell, times }) => times > 0 && squash(spell) === squash(name),
    );
    if (!held) throw new Refusal(`${this.build.name} has not prepared ${name}.`);
    return {
      title: `Forget ${held.spell}`,
      sum: [],
      notes: ["Its slot is free after a night's rest."],
      settle: () => ({ effects: [count(preparedName(held.spell, held.level), -1)] }),
    };
  }

  private prepare(spell: string, level: number, helpless: string | undefined): Plan {
    const { name, rules } = this.build;
    const most = this.slots.get(level) ?? 0;
    const reasons = [
      helpless,
      this.isSpontaneous &&
        `${name} has no need to prepare: the day's slots skip the roll by themselves.`,
      most === 0 && `${name} has no level ${level} slots.`,
      this.slotsLeft(level) === 0 &&
        `${name} has no level ${level} slot left of today's ${most}. A night's rest frees those that were cast.`,
    ];
    return {
      title: `Prepare ${spell}`,
      sum: [],
      takes: { amount: 5 * level || rules.options['cantrip minutes'], unit: 'minute' },
      notes: [
        'It can then be cast once with no roll, at its usual cost.',
        ...(level === 0 ? [`A cantrip's time is ${ownValue('cantrip minutes')}.`] : []),
      ],
      forbidden: reasons.find((reason) => typeof reason === 'string'),
      settle: () => ({
        effects: [count(slotName(level), -1), count(preparedName(spell, level), 1)],
      }),
    };
  }
}
