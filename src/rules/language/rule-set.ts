// All the rules that one character has, indexed for play.
import { extended } from '../../record/extended';
import { squash } from '../contract/fields';
import { ALIGNMENTS } from './damage-types';
import { isSameThing, nameOfHolding, type Holding } from './holding';
import type { Definition, RuleBody, RuleOf } from './rule';
import type { RuleBook } from './rule-book';

export interface Held<Kind extends RuleBody['kind'] = RuleBody['kind']> {
  readonly rule: RuleOf<Kind>;
  readonly holding: Holding;
  /** The tag on which it depends, when its definition is granted only at times. */
  readonly gate?: string;
}

const NONE: readonly never[] = [];

function grantOf(definition: Definition, by: Holding): Holding {
  return extended(by, {
    definition,
    grantedBy: by.grantedBy ?? (by.definition.section === 'everyone' ? undefined : by.definition),
  });
}

export class RuleSet {
  readonly holdings: Holding[] = [];
  /** The values that its rules read. */
  readonly reads = new Set<string>();
  /** By squashed name: what is always so, and else the rules that make it so at times. */
  private readonly always = new Set<string>();
  private readonly sometimes = new Map<string, Held<'tag'>[]>();
  private readonly index = new Map<string, Held[]>();
  private readonly extended = new Map<string, RuleSet>();

  constructor(
    readonly book: RuleBook,
    private readonly given: readonly Holding[],
    private readonly tags: readonly string[] = [],
    /** A total that a block writes knows nothing of these, so they are left out to tell what it holds. */
    private readonly everyone = book.everyone,
  ) {
    for (const tag of tags) this.always.add(squash(tag));
    const seen = new Set<string>();
    const granted: Held<'tag'>[] = [];
    const hold = (holding: Holding, gate?: string): void => {
      const { definition, choice = '', amount } = holding;
      // Two rings of one kind are both held, and stacking picks the better.
      const grade = definition.section === 'items' ? amount : undefined;
      const key = `${definition.section}:${squash(definition.name)}:${squash(choice)}:${grade ?? ''}`;
      if (seen.has(key) && !(definition.stacks && gate === undefined)) return;
      seen.add(key);
      if (gate === undefined) {
        if (definition.section !== 'everyone') this.always.add(squash(definition.name));
        this.holdings.push(holding);
      }
      for (const rule of definition.rules) {
        this.enter({ rule, holding, gate });
        if (rule.kind !== 'tag' || rule.on !== 'bearer' || rule.onTarget) continue;
        const next = grantedBy(rule.tag, book);
        const tag = squash(next?.name ?? rule.tag);
        if (rule.when || gate !== undefined) {
          const held = { rule, holding, gate };
          this.sometimes.set(tag, [...(this.sometimes.get(tag) ?? []), held]);
          granted.push(held);
        } else {
          this.always.add(tag);
          if (next) hold(grantOf(next, holding));
        }
      }
    };
    for (const holding of given) hold(holding);
    for (const definition of everyone) hold({ definition });
    // What is granted only at times comes last, so that it yields to the same had always.
    for (const { rule, holding } of granted) {
      const definition = grantedBy(rule.tag, book);
      if (definition) hold(grantOf(definition, holding), definition.name);
    }
  }

  /** The same with more in force, such as the situations of one roll. What is said replaces what is held. */
  with(more: readonly (Definition | Holding)[]): RuleSet {
    if (more.length === 0) return this;
    const added = more.map((each) => ('definition' in each ? each : { definition: each }));
    const key = added
      .map((each) => `${each.definition.section}:${nameOfHolding(each)}${each.isSaid ? '!' : ''}`)
      .join();
    const isReplaced = (old: Holding): boolean =>
      added.some((each) => each.isSaid && isSameThing(each, old));
    const set =
      this.extended.get(key) ??
      new RuleSet(
        this.book,
        [...this.given.filter((old) => !isReplaced(old)), ...added],
        this.tags,
        this.everyone,
      );
    this.extended.set(key, set);
    return set;
  }

  isAlways(key: string): boolean {
    return this.always.has(key);
  }

  givers(key: string): readonly Held<'tag'>[] {
    return this.sometimes.get(key) ?? NONE;
  }

  /** Modifiers are listed by their number, and every other rule by its kind. */
  under<Kind extends RuleBody['kind']>(kind: Kind, number = ''): readonly Held<Kind>[] {
    return (this.index.get(kind === 'modifier' ? number : `:${kind}`) ??
      NONE) as readonly Held<Kind>[];
  }

  private enter(held: Held): void {
    const { rule } = held;
    for (const name of rule.reads ?? NONE) this.reads.add(name);
    const key = rule.kind === 'modifier' ? squash(rule.number) : `:${rule.kind}`;
    const list = this.index.get(key);
    if (list) list.push(held);
    else this.index.set(key, [held]);
  }
}

/** A paladin is good, and has not the subtype of that name, which would align their blows. */
function grantedBy(tag: string, book: RuleBook): Definition | undefined {
  return ALIGNMENTS.includes(squash(tag)) ? undefined : book.find(tag);
}
