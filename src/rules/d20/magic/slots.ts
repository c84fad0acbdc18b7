// The daily slots that classes give, and casting by them.
import { count, counted, type Effect } from '../../../record/effect';
import { capitalised } from '../../../record/prose';
import { Refusal, together, type Consequence, type Plan, type Verb } from '../../contract/plan';
import { gaugeOf, type SheetRow } from '../../contract/sheet';
import type { CreatureParts } from '../character/numbers';
import { casterFor, levelOf, spellAlone, type AskedSpell } from './asked-spell';
import { casterLevelOf, domainsOf, levelInClass, levelsInDomains, type Caster } from './casters';
import { Casting, castPlan } from './casting';
import { levelsAdded } from './metamagic';
import { isConvertible, PreparedSpells, type Slot } from './prepared-spells';
import type { Spellcasting } from './spellcasting';
import { spellsPerDay } from './spells-per-day';

/** What a system gives for a slot that is spent, and its sentence for the hover. */
export interface CastingReward {
  earns(caster: Caster, level: number): Consequence;
  note(caster: Caster): string;
}

interface Pool extends Slot {
  readonly value: string;
  readonly max: number;
  readonly left: number;
  /** One of its slots is only for a spell of a domain, or of a specialist's school. */
  readonly reserved?: { readonly what: string; readonly value: string; readonly isOpen: boolean };
}

export class SpellSlots implements Spellcasting {
  readonly terms =
    '[in|using [a] level <slot:n> slot] [instead of <replaced:known>] [in place of <replaced:known>] [spontaneously]';
  private readonly prepared: PreparedSpells;

  constructor(
    private readonly creature: CreatureParts,
    readonly casters: readonly Caster[],
    private readonly reward?: CastingReward,
  ) {
    this.prepared = new PreparedSpells(creature);
  }

  plan(asked: AskedSpell): Plan {
    const [{ body }, { args, name, facts }] = [this.creature, asked];
    const caster = this.casterOf(asked);
    const { level, forbidden } = levelOf(body, asked, caster);
    const [least, usual] = [level + levelsAdded(asked.metamagic), casterLevelOf(caster)];
    const typed = args.text('replaced');
    const replaced = typed === undefined ? undefined : spellAlone(body, typed);
    const pool = this.poolOf(
      caster,
      args.number('slot') ??
        (replaced &&
          (this.prepared.levelOf(replaced, caster) ?? levelOf(body, replaced, caster).level)) ??
        least,
    );
    const { reserved, left, max } = pool;
    const [isFitting, isOnlyFitting] = this.fitsReserved(asked, caster);
    const takesReserved = isFitting && reserved?.isOpen === true && !replaced;
    const preparation = this.prepared.spending(asked, pool, replaced);
    const casterLevel = args.number('casterLevel') ?? usual;
    const slots = `level ${pool.level} ${caster.name} slots`;
    const reasons = [
      forbidden,
      pool.level < least && `${name} needs a slot of level ${least} or more.`,
      max === 0 && `${body.name} has no level ${pool.level} slots as a ${caster.name}.`,
      caster.table === 'wizard' &&
        body.build.magic.opposed.includes(facts.school ?? '') &&
        `${name} is of ${facts.school ?? ''}, which ${body.name} has given up.`,
      (replaced ?? args.has('spontaneously')) &&
        !isConvertible(asked, caster) &&
        `A ${caster.name} cannot cast ${name} in place of another spell.`,
      left === 0 && `${body.name} has used all ${max} of today's ${slots}.${this.higherSlot(pool)}`,
      left === 1 &&
        reserved?.isOpen &&
        !takesReserved &&
        `The last of ${body.name}'s ${slots} is for ${reserved.what}.`,
      isOnlyFitting &&
        !takesReserved &&
        `${name} takes a domain slot, and ${body.name} has used that of level ${pool.level}.`,
      preparation.forbidden,
      casterLevel > usual &&
        `${body.name}'s caster level is ${usual}, so ${casterLevel} is out of reach.`,
    ];
    const dc = 10 + level + body.modifier(caster.ability);
    return castPlan(new Casting(this.creature, asked, { level, casterLevel, dc, caster }), {
      brief: `level ${pool.level}, ${left} of ${max} slots`,
      notes: [
        `Spends ${takesReserved ? `the level ${pool.level} slot for ${reserved.what}` : `a level ${pool.level} slot`}: ${left} of ${max} left.`,
        ...(this.reward ? [this.reward.note(caster)] : []),
      ],
      forbidden: reasons.find((reason) => typeof reason === 'string'),
      pay: () =>
        together(
          {
            effects: [
              ...(max > 0 ? [count(pool.value, -1)] : []),
              ...(takesReserved ? [count(reserved.value, 1)] : []),
              ...preparation.effects,
            ],
          },
          left > 0 ? this.reward?.earns(caster, level) : undefined,
        ),
    });
  }

  verbs(): Verb[] {
    return this.prepared.verbs((asked) => {
      const caster = this.casterOf(asked);
      const { level, forbidden } = levelOf(this.creature.body, asked, caster);
      return { ...this.poolOf(caster, level + levelsAdded(asked.metamagic)), forbidden };
    });
  }

  /** What a night's rest gives back. */
  refill(): Effect[] {
    const { tally } = this.creature;
    return this.pools().flatMap(({ value, reserved }) => [
      ...counted(value, tally.missing(value)),
      ...(reserved ? counted(reserved.value, -tally.count(reserved.value)) : []),
    ]);
  }

  /** The slots that are left. */
  counts(): Record<string, number> {
    return Object.fromEntries(this.pools().map(({ value, left }) => [value, left]));
  }

  values(): Record<string, number> {
    const { tally } = this.creature;
    const reserved = this.pools().flatMap((pool) => pool.reserved?.value ?? []);
    return {
      ...this.counts(),
      ...Object.fromEntries(reserved.map((value) => [value, tally.count(value)])),
      ...this.prepared.values(),
    };
  }

  rows(): SheetRow[] {
    return this.pools().map((pool): SheetRow => {
      const { value, left, max, reserved } = pool;
      const notes = [
        reserved?.isOpen && left > 0 && `1 for ${reserved.what}`,
        this.prepared.print(pool),
      ];
      return {
        label: capitalised(value),
        value: `${left} of ${max}`,
        note: notes.filter(Boolean).join('; ') || undefined,
        gauge: gaugeOf(left, max),
      };
    });
  }

  private casterOf(asked: AskedSpell): Caster {
    const [{ body }, named] = [this.creature, asked.args.text('class') ?? asked.listed?.class];
    const caster = casterFor(body, asked, this.casters);
    if (caster) return caster;
    throw new Refusal(
      this.casters.length === 0
        ? `No class of ${body.name}'s casts spells. For an item, add "from a wand" or the like.`
        : `${body.name} does not cast as a ${named ?? ''}.`,
      this.casters.map(({ name }) => `as ${name}`),
    );
  }

  /** Whether it may take the reserved slot, and whether it may take no other. */
  private fitsReserved({ holding, facts }: AskedSpell, caster: Caster): [boolean, boolean] {
    const { build, catalogue } = this.creature.body;
    if (caster.table === 'wizard') return [facts.school === build.magic.specialist, false];
    const isInDomain = levelsInDomains(holding.definition, caster, build.magic).length > 0;
    const isInClass = levelInClass(holding.definition, caster, catalogue.book) !== undefined;
    return [isInDomain, isInDomain && !isInClass];
  }

  private higherSlot({ caster, level }: Pool): string {
    const next = this.pools().find(
      (each) => each.caster === caster && each.level > level && each.left > 0,
    );
    return next ? ` To spend a higher one, add "in a level ${next.level} slot".` : '';
  }

  /** The table's count of a cleric's slots holds the domain's, and a specialist has one more. */
  private poolOf(caster: Caster, level: number): Pool {
    const { body, tally } = this.creature;
    const { magic } = body.build;
    const usual =
      spellsPerDay(caster.table, caster.classLevel, body.scores[caster.ability]).get(level) ?? 0;
    const school = caster.table === 'wizard' && usual > 0 ? magic.specialist : undefined;
    const kind =
      school ?? (level > 0 && domainsOf(caster, magic).length > 0 ? 'domain' : undefined);
    const [value, max] = [
      `level ${level} ${caster.name} slots`,
      usual + Number(school !== undefined),
    ];
    const marker = `level ${level} ${kind ?? ''} spells`;
    return {
      caster,
      level,
      value,
      max,
      left: Math.max(0, max - tally.missing(value)),
      reserved:
        kind === undefined
          ? undefined
          : { what: school ?? 'a domain spell', value: marker, isOpen: tally.count(marker) <= 0 },
    };
  }

  private pools(): Pool[] {
    return this.casters.flatMap((caster) =>
      Array.from({ length: caster.highest + 1 }, (_, level) => this.poolOf(caster, level)).filter(
        ({ max }) => max > 0,
      ),
    );
  }
}
