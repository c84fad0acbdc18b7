// What a character has gained and not lost: items, spells and conditions.
import { end, type Effect } from '../../../record/effect';
import { onceForText } from '../../../record/once-each';
import { didYouMean, findName, squash, type Field } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import type { ActiveEffect, Changes } from '../../contract/tally';
import { holdingNamed, nameOfHolding, type Holding } from '../../language/holding';
import { changesBearer } from '../../language/roles';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { Bearer } from '../../language/scope';
import { INITIATIVE } from '../initiative';
import type { Known, NameIndex } from '../name-index';
import { isTimer } from '../temporary-hp';
import { protectionNamed } from './named-protections';
import { slipFor } from './slips';

/** `longsword` for `+1 longsword`. */
export function unenchanted(name: string): string {
  return name.replace(/(?:^|\s)\+\d+(?=\s|$)/, '').trim();
}

/** What an effect's detail says of its casting: `caster level 7 DC 17`. */
export function castingOf({ detail = '' }: ActiveEffect): Pick<Holding, 'casterLevel' | 'dc'> {
  const [, level, dc] = /^(?:caster level (\d+))? ?(?:DC (\d+))?(?: ?by .+)?$/.exec(detail) ?? [];
  return {
    casterLevel: level === undefined ? undefined : Number(level),
    dc: dc === undefined ? undefined : Number(dc),
  };
}

/** Whose casting an effect is: `Mira`, or `Mira's Web` for a condition that the spell gave. */
export function sourceOf({ detail = '' }: ActiveEffect): string | undefined {
  return /^caster level \d+ (?:DC \d+ )?by (.+)$/.exec(detail)?.[1];
}

export function printCasting(
  { casterLevel, dc }: Pick<Holding, 'casterLevel' | 'dc'>,
  source?: string,
): string | undefined {
  const terms = [
    casterLevel !== undefined && `caster level ${casterLevel}`,
    dc !== undefined && `DC ${dc}`,
    casterLevel !== undefined && source !== undefined && `by ${source}`,
  ];
  return terms.filter(Boolean).join(' ') || undefined;
}

/** Whether a slip in its name would lose anything. A built-in spell may only keep time. */
const isMissed = (definition: Definition): boolean =>
  !definition.spell || !definition.origin || changesBearer(definition);

/** `2 Potions of Haste`: the count, the kind and the spell. */
export const SPELL_ITEM =
  /^(?:(?:an?|the|one|(\d+) ?[x×]?) )?(?:(?:arcane|divine) )?(potion|oil|scroll|wand)s? of (.+)$/i;

/** It counts an attacker's hits on one target, for a rend: `Rend hits on Grok`. */
export const isHitCount = ({ name }: { readonly name: string }): boolean => / hits on /.test(name);

export const ARTICLE = /^(?:an?|the)\s+/i;
const ARMOUR = / armou?r$/i;

/** The names that `gain` knows in one campaign: definitions, and the weapons and armour in `gear`. */
export class EffectNames {
  private all: Definition[] | undefined;

  constructor(
    readonly book: RuleBook,
    private readonly gear: NameIndex = new Map(),
  ) {}

  /** Each effect of each character is looked up whenever they are derived or shown. */
  readonly holding = onceForText((name) => this.holdingNamed(name));

  private holdingNamed(name: string): Holding | undefined {
    const find = (each: string): Definition | undefined => this.book.gainable(each);
    const found = holdingNamed(name, find) ?? holdingNamed(name.replace(ARTICLE, ''), find);
    if (found) return found;
    const worn = ARMOUR.test(name) ? this.holding(name.replace(ARMOUR, '')) : undefined;
    if (worn?.definition.section === 'items') return worn;
    const definition = protectionNamed(name, this.book);
    return typeof definition === 'object' ? { definition } : undefined;
  }

  /** Why a name that speaks of a protection gives none. */
  whyNoProtection(name: string): string | undefined {
    const fault = this.holding(name) ? undefined : protectionNamed(name, this.book);
    return typeof fault === 'string' ? fault : undefined;
  }

  definition(name: string): Definition | undefined {
    return this.holding(name)?.definition;
  }

  /** As someone has it now. */
  holdingOf(effect: ActiveEffect): Holding | undefined {
    const holding = this.holding(effect.name);
    return holding && { ...holding, ...castingOf(effect), until: effect.until };
  }

  known(name: string): Known | undefined {
    const holding = this.holding(name);
    return (
      (holding && { name: holding.uses === undefined ? nameOfHolding(holding) : name }) ??
      this.gear.get(squash(name)) ??
      this.gear.get(squash(name.replace(ARTICLE, '')))
    );
  }

  /** The weapon or armour that a name means: `longsword` for `+1 flaming longsword`. */
  gearOf(name: string): Known | undefined {
    const words = unenchanted(name).replace(ARTICLE, '').split(/\s+/);
    const isFine = (word: string): boolean =>
      /^(?:masterwork|mwk?|cold|iron|mithral|darkwood|burst|icy|shocking)$/i.test(word) ||
      this.book.find(word, ['weapon properties', 'armour properties']) !== undefined;
    const plain = /^(?:\+\d+|masterwork|mwk?)\s/i.test(name)
      ? words.length
      : words.findIndex((word) => !isFine(word)) + 1;
    return words
      .slice(0, plain)
      .map((_, at) => this.gear.get(squash(words.slice(at).join(' '))))
      .find(Boolean);
  }

  /** The known name that this one misses by a slip of the finger, which would lose its effect. */
  slip(name: string): string | undefined {
    if (name.length < 4 || SPELL_ITEM.test(name) || this.known(name) || this.gearOf(name))
      return undefined;
    const [start = ''] = name.split(/\s(?:and|until|while|for|from|by|\d+)\s|\s?\(/i);
    const meant = this.definition(start.replace(/^(?:feat|feature|condition) /i, ''));
    if (meant && isMissed(meant)) return meant.name;
    // So many spells have short names that one lies close to almost any word.
    const definitions = (this.all ??= this.book.allGainable().filter(isMissed)).filter(
      (each) => !each.spell || squash(each.name)[0] === squash(name)[0],
    );
    return slipFor(name, start, definitions, [...this.gear.values()]);
  }

  /** The `items` of a block, each as the rules spell it. */
  readItems(block: Field): string[] {
    return block
      .get('items')
      .list()
      .flatMap((item) => {
        const name = item.text();
        const fix = name && name.length >= 7 && this.slip(name);
        if (fix)
          item.warn(`"${name}" does nothing as it is spelt.${didYouMean(fix)}`, {
            code: 'unknown-key',
            fix,
          });
        return name === undefined ? [] : (this.known(name)?.name ?? name);
      });
  }
}

export class ActiveEffects {
  readonly held: readonly ActiveEffect[];
  /** The weapons and armour of the block that have not been lost. */
  readonly gear: readonly string[];

  /** `gear` is what the block lists outside `items`. */
  constructor(
    readonly names: EffectNames,
    changes: Changes,
    private readonly items: readonly string[] = [],
    gear: readonly string[] = [],
  ) {
    const kept = items
      .filter((name) => !changes.ended(name))
      .map((name): ActiveEffect => ({ name }));
    const gained = changes.activeEffects().filter(({ name }) => name !== INITIATIVE);
    this.held = [
      ...new Map([...kept, ...gained].map((each) => [this.keyOf(each.name), each])).values(),
    ];
    this.gear = gear.filter((name) => !changes.ended(name));
  }

  find(name: string): ActiveEffect | undefined {
    if (this.held.length === 0) return undefined;
    const key = this.keyOf(name);
    const definition = this.names.book.gainable(name);
    // `Power Attack` finds `Power Attack 5`.
    return (
      this.held.find((each) => this.keyOf(each.name) === key) ??
      (definition && this.held.find((each) => this.names.definition(each.name) === definition))
    );
  }

  /** Its end, if it is held. */
  ending(name: string): Effect[] {
    const held = this.find(name);
    return held ? [end(held.name)] : [];
  }

  /** Those that have rules. */
  holdings(): Holding[] {
    return this.held.flatMap((each) => this.names.holdingOf(each) ?? []);
  }

  isItem({ name }: ActiveEffect): boolean {
    const definition = this.names.definition(name);
    if (definition) return definition.section === 'items';
    return (
      SPELL_ITEM.test(name) ||
      this.names.gearOf(name) !== undefined ||
      findName(name, [...this.items, ...this.gear]) !== undefined
    );
  }

  conditions(): string[] {
    return this.held
      .filter((each) => !this.isItem(each) && !isTimer(each) && !isHitCount(each))
      .map(({ name }) => name);
  }

  private keyOf(name: string): string {
    return squash(this.names.known(name)?.name ?? name);
  }
}

/** Someone who has effects, at one moment. */
export interface EffectHolder extends ActorContext {
  readonly name: string;
  readonly activeEffects: ActiveEffects;
  readonly bearer: Bearer;
  /** What they can use or name on an attack: features such as rage, feats, items. */
  readonly usable?: readonly Holding[];
  /** Their values as they would be with one more definition in force. */
  with?(holding: Holding): Bearer;
  /** The detail that beginning this takes, where it puts something of the block's aside. */
  replacing?(name: string): string | undefined;
  /** What their system adds when something begins. */
  onGain?(name: string): readonly Effect[];
}
