// What every d20 creature has, whichever system gives it its skills and its levels.
import { keyOf, lowered } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { ActiveEffects } from '../../common/active-effects';
import { Field, squash } from '../../contract/fields';
import { unlessZero, type Addend } from '../../contract/plan';
import type { ActorContext, Tally } from '../../contract/system';
import { weaponKey } from '../combat/weapon-notes';
import type { Feature } from '../library/conditions';
import {
  ABILITIES,
  ABILITY_NAMES,
  ABILITY_WORDS,
  eachAbility,
  modifier,
  readScores,
  SAVES,
  type Ability,
  type Scores,
} from './abilities';
import { named, type Catalogue } from './catalogue';
import { FEAT_BONUSES, featOf, printFeat, readFeats, type Feat } from './feats';
import { listedArmour } from './listed-armour';
import { warnOfMisplaced } from './misplaced';
import { PLAIN_RACE, SIZES, type Race, type Size } from './races';

export const BODY_FIELDS = [
  'abilities',
  ...ABILITY_WORDS,
  'race',
  'size',
  'feats',
  'features',
  'items',
  'weapons',
  'full attack',
  'ac',
  'touch',
  'flat-footed',
  'armour',
  'armor',
  'shield',
];

/** The values that `bonuses` takes `adjust` into. */
export const ADJUSTABLE = [...ABILITIES, 'ac', 'bab', ...SAVES];

/** Something that changes numbers, by the names that `Body.bonuses` takes. */
export interface Source {
  readonly name: string;
  readonly bonuses: Readonly<Record<string, number>>;
  readonly type?: string;
}

const STACKING_TYPES = ['', 'dodge', 'circumstance', 'untyped'];

const SIZE_BY_LETTER = Object.fromEntries(SIZES.map((size) => [size.charAt(0), size]));

const UNTOUCHED: Tally = {
  missing: () => 0,
  count: () => 0,
  changed: (_, written) => written,
  activeEffects: () => [],
  when: () => undefined,
  ended: () => false,
  touched: () => [],
  doubt: () => undefined,
};

export class Body {
  readonly name: string;
  readonly race: Race;
  readonly size: Size;
  readonly activeEffects: ActiveEffects<Feature>;
  readonly feats: readonly Feat[];
  /** Class features, among them bonus feats. */
  readonly features: readonly Feat[];
  /** The block's scores, with the rises that play has given. */
  readonly permanent: Scores;
  /** The same with everything that is in effect now. */
  readonly scores: Scores;
  private readonly sources: readonly Source[];
  private written: Body | undefined;

  /** `own` are the system's own sources, such as a bonus for tier. */
  constructor(
    readonly context: ActorContext,
    readonly catalogue: Catalogue,
    private readonly own: readonly Source[] = [],
  ) {
    const { block, tally } = context;
    this.name = context.name;
    this.race = readRace(block.get('race'), catalogue);
    this.size = block.get('size').choice(SIZES, SIZE_BY_LETTER) ?? this.race.size;
    warnOfMisplaced(block, catalogue);
    this.activeEffects = new ActiveEffects(context, catalogue.boons, [
      ...block
        .get('weapons')
        .entries()
        .map(({ key }) => weaponKey(key).name),
      ...listedArmour(block, catalogue),
    ]);
    this.feats = gathered(
      readFeats(block.get('feats'), catalogue.feats),
      tally,
      'feat',
      catalogue.feats,
    );
    this.features = gathered(
      readFeats(block.get('features'), catalogue.feats),
      tally,
      'feature',
      catalogue.feats,
    );
    this.sources = [...own, ...[...this.feats, ...this.features].map(featSource), ...this.boons()];
    const listed = readScores(block);
    this.permanent = eachAbility((ability) => Number(tally.changed(ability, listed[ability])));
    this.scores = eachAbility((ability) => {
      const bonus = this.bonuses(ability).reduce((sum, { amount }) => sum + Number(amount), 0);
      return Math.max(0, this.permanent[ability] + bonus - this.damageTo(ability));
    });
  }

  /** The same creature before any record, to tell what play has changed in a written total. */
  get asWritten(): Body {
    const block = new Field(this.context.block.written);
    return (this.written ??= new Body(
      { ...this.context, block, tally: UNTOUCHED },
      this.catalogue,
      this.own,
    ));
  }

  damageTo(ability: Ability): number {
    return Math.max(0, this.context.tally.count(`${ability} damage`));
  }

  modifier(ability: Ability): number {
    return modifier(this.scores[ability]);
  }

  abilityBonus(ability: Ability): Addend[] {
    return unlessZero(
      this.modifier(ability),
      ability,
      `${ABILITY_NAMES[ability]} ${this.scores[ability]}`,
    );
  }

  /** What feats, items, spells, conditions and `adjust` add to any of these. */
  bonuses(...targets: readonly string[]): Addend[] {
    const keys = new Set(targets.map(squash));
    const all = this.sources.map(({ name, bonuses, type = '' }) => {
      const amount = Object.entries(bonuses).reduce(
        (sum, [target, each]) => sum + (keys.has(squash(target)) ? each : 0),
        0,
      );
      return { name, amount, type: squash(type) };
    });
    const addends = all.flatMap(({ name, amount, type }, at) => {
      // Of two equals, the later counts.
      const isOutdone =
        !STACKING_TYPES.includes(type) &&
        all.some(
          (other, place) =>
            other.type === type &&
            (other.amount / amount > 1 || (other.amount === amount && place > at)),
        );
      return isOutdone ? [] : unlessZero(amount, lowered(name), capitalised(name));
    });
    const adjusted = targets
      .filter((target) => ADJUSTABLE.includes(target))
      .reduce((sum, target) => sum + this.context.tally.count(target), 0);
    return [...addends, ...unlessZero(adjusted, 'adjustment', 'Adjusted by the GM')];
  }

  /** A written total holds all that its block lists. This is what has changed in it since. */
  since(sum: (body: Body) => readonly Addend[]): Addend[] {
    const changes = new Map<string | undefined, { amount: number; reason?: string }>();
    for (const [body, sign] of [
      [this, 1],
      [this.asWritten, -1],
    ] as const) {
      for (const { amount, label, reason } of sum(body)) {
        const old = changes.get(label);
        changes.set(label, {
          amount: (old?.amount ?? 0) + sign * Number(amount),
          reason: old?.reason ?? reason,
        });
      }
    }
    return [...changes].flatMap(([label = '', { amount, reason = '' }]) =>
      unlessZero(amount, label, `${reason}: a change from the block`),
    );
  }

  has(feat: string, choice?: string): boolean {
    return [...this.feats, ...this.features].some(
      (each) =>
        squash(each.name) === squash(feat) &&
        (choice === undefined || squash(each.choice ?? '') === squash(choice)),
    );
  }

  boons(): Feature[] {
    return this.activeEffects.held.flatMap(({ name }) => this.activeEffects.known(name) ?? []);
  }

  inDice(name: string): number | undefined {
    const ability = ABILITIES.find(
      (each) => name === each || name === ABILITY_NAMES[each].toLowerCase(),
    );
    return ability && this.modifier(ability);
  }
}

/** Any race may be named. One that is not known gives nothing, which a slip must not do unseen. */
function readRace(field: Field, { races }: Catalogue): Race {
  const name = field.text();
  const race = named(races, name ?? '');
  if (race || name === undefined) return race ?? PLAIN_RACE;
  const what = 'a race that the SRD or the campaign block defines, so it gives nothing';
  field.unknown(
    name,
    what,
    races.map((each) => each.name),
    { severity: 'warning', code: 'unknown-key' },
  );
  return { ...PLAIN_RACE, name };
}

/** The value that counts how many times a feat, or the like, has been taken. */
export function timesTaken(feat: Feat, kind: string): string {
  return `${printFeat(feat)} ${kind}`;
}

/** What a block lists, with what records have added or taken away: `Dodge feat 0 -> 1`. */
export function gathered(
  written: readonly Feat[],
  tally: Tally,
  kind: string,
  known: readonly string[] = [],
): Feat[] {
  const touched = tally
    .touched('change')
    .filter((name) => keyOf(name).endsWith(` ${kind}`) && !/^level \d/i.test(name));
  let all = [...written];
  for (const value of touched) {
    const feat = featOf(value.slice(0, -kind.length - 1), known);
    const isSame = (other: Feat): boolean => squash(printFeat(other)) === squash(printFeat(feat));
    const listed = all.filter(isSame);
    const times = Math.min(100, Number(tally.changed(value, listed.length)));
    all = [
      ...all.filter((other) => !isSame(other)),
      ...Array.from({ length: times }, (_, at) => listed[at] ?? feat),
    ];
  }
  return all;
}

function featSource({ name, choice = '' }: Feat): Source {
  const bonuses = Object.entries(FEAT_BONUSES[name] ?? {}).map(
    ([target, amount]) => [target.replace('*', choice || 'no weapon'), amount] as const,
  );
  return { name, bonuses: Object.fromEntries(bonuses) };
}
