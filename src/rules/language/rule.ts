// Definitions and their rules, as plain data. The library is compiled to this at build time.
import type { TimeUnit } from '../../record/duration';

/** Dice and arithmetic with names in it. One that is only a number is kept as one. */
export type Formula = number | string;

export type Comparator = '<' | '<=' | '=' | '>=' | '>';

/** What follows `when`. `bearer` covers the words on the line too, and `foe` is the other side. */
export type Test =
  | { readonly test: 'and' | 'or'; readonly of: readonly Test[] }
  | { readonly test: 'not'; readonly of: Test }
  | {
      readonly test: 'bearer' | 'foe' | 'weapon' | 'against' | 'skill' | 'choice';
      readonly tag: string;
    }
  | { readonly test: Comparator; readonly left: Formula; readonly right: Formula };

/** A number is added to, or with `becomes` it is replaced. */
export interface Modifier {
  readonly kind: 'modifier';
  readonly number: string;
  readonly amount: Formula;
  readonly type?: string;
  /** Of extra damage: `fire`, `precision`. */
  readonly damageType?: string;
  readonly becomes?: true;
}

export interface RollChange {
  readonly kind: 'roll change';
  readonly change: 'uses' | 'fails' | 'passed' | 'failed' | 'doubled' | 'dice' | 'with';
  readonly roll: string;
  /** The ability that is used, the damage that is taken, the new dice, or the situation that holds. */
  readonly to?: string;
}

/** A tag that names a definition brings that definition's rules with it. */
export interface Tag {
  readonly kind: 'tag';
  readonly tag: string;
  readonly on: 'bearer' | 'blows';
}

export interface Protection {
  readonly kind: 'protection';
  readonly protection:
    | 'dr'
    | 'resist'
    | 'immune'
    | 'vulnerable'
    | 'takes half'
    | 'regeneration'
    | 'fast healing'
    | 'miss chance'
    | 'ignores damage'
    | 'images'
    | 'sr';
  readonly amount?: Formula;
  readonly against?: string;
  /** A blow passes with every tag of any one of these. */
  readonly passedBy?: readonly (readonly string[])[];
}

export interface Uses {
  readonly kind: 'uses';
  readonly amount: Formula;
  readonly per: 'day' | 'week' | 'ever';
  /** The rest that gives them back, where that is not a night's. */
  readonly rest?: { readonly name: string; readonly hours: number };
}

/** A feature that comes once a value, such as a class's level, is this high. */
export interface Grant {
  readonly kind: 'grant';
  readonly value: string;
  readonly level: number;
  readonly name: string;
}

export type ActionPart =
  | 'save ends'
  | 'kept up by'
  | 'save'
  | 'second save'
  | 'save dc'
  | 'touch'
  | 'checks sr'
  | 'times'
  | 'targets'
  | 'most targets'
  | 'total hit dice'
  | 'half damage'
  | 'choices'
  | 'choice'
  | 'sustained'
  | 'to hit'
  | 'threatens on'
  | 'on being hit'
  | 'revives'
  | 'counters'
  | 'wears out after'
  | 'affects'
  | 'needs'
  | 'amount'
  | 'spends'
  | 'recharge'
  | 'repeats'
  | 'incubates'
  | 'saves to end'
  | 'immune for'
  | 'opposed'
  | 'check'
  | 'on hit'
  | 'hits'
  | 'casts'
  | 'casts at'
  | 'dispels'
  | 'summons'
  | 'chance'
  | 'option';

/** One part of how something is used. What it then does is in triggers on `use`. */
export interface ActionRule {
  readonly kind: 'action';
  readonly part: ActionPart;
  readonly word?: string;
  /** Of a save: `half`, `negates`, `partial` or `harmless`. */
  readonly onSuccess?: string;
  readonly amount?: Formula;
  readonly test?: Test;
  readonly lasts?: Lasting;
}

export interface Prohibition {
  readonly kind: 'prohibition';
  readonly deed: string;
}

export type TriggerEvent =
  | 'start'
  | 'end'
  | 'turn start'
  | 'turn end'
  | 'attack'
  | 'cast'
  | 'save'
  | 'skill'
  | 'effect'
  | 'check'
  | 'hurt'
  | 'healed'
  | 'rest'
  | 'wait'
  | 'again'
  | 'use'
  | 'used';

/** In `gain fatigued for the battle`. */
export const THE_BATTLE = 'the battle';

/** What a trigger plays: `take`, `1d6` and `fire damage`, or `gain`, no amount, and `shaken`. */
export interface Trigger {
  readonly kind: 'trigger';
  readonly event: TriggerEvent;
  /** Of the rest or the wait. */
  readonly hours?: number;
  readonly action: string;
  readonly amount?: Formula;
  readonly what?: string;
  readonly duration?: Lasting;
}

export interface Reminder {
  readonly kind: 'reminder';
  readonly text: string;
  /** The roll whose hover shows it. Without one, only the sheet does. */
  readonly roll?: string;
}

export type RuleBody =
  | Modifier
  | RollChange
  | Tag
  | Protection
  | Uses
  | Grant
  | ActionRule
  | Prohibition
  | Trigger
  | Reminder;

export type Rule<Body extends RuleBody = RuleBody> = Body & {
  /** The key that it stands under, squashed. */
  readonly key: string;
  readonly when?: Test;
  /** It applies to whomever its bearer attacks, for that attack. */
  readonly onTarget?: true;
  /** The values that it reads. */
  readonly reads?: readonly string[];
};

export type RuleOf<Kind extends RuleBody['kind']> = Rule<Extract<RuleBody, { kind: Kind }>>;

/** The headings of a rules block, with what one entry under each is called. */
export const SECTIONS = {
  conditions: 'a condition',
  spells: 'a spell',
  items: 'an item',
  feats: 'a feat',
  features: 'a feature',
  'special attacks': "a monster's special attack",
  actions: 'an action that anyone can take',
  types: 'a creature type',
  'class levels': 'what a class gives',
  'racial traits': 'what a race gives',

  'weapon properties': 'a weapon property',
  'armour properties': 'an armour property',
  situations: 'a situation',
  everyone: 'a rule that applies to everyone',
} as const;

export type Section = keyof typeof SECTIONS;

export interface Lasting {
  readonly amount: Formula;
  readonly unit: TimeUnit;
  /** The amount is for each caster level. */
  readonly perLevel?: true;
  /** It lasts to the end of the battle. The amount is for when none is open. */
  readonly isBattle?: true;
  /** It has no set end, and the amount means nothing. */
  readonly open?: 'permanent' | 'concentration';
}

/** What stands at the head of a spell. `d20/magic/spell-facts.ts` reads it for a caster. */
export interface SpellHeading {
  /** By class or domain. */
  readonly levels?: Readonly<Record<string, number>>;
  readonly school?: string;
  readonly subschools?: readonly string[];
  readonly descriptors?: readonly string[];
  readonly components?: readonly string[];
}

/** A named list of rules: a condition, a spell, an item, a feat, a creature's type. */
export interface Definition {
  readonly name: string;
  readonly section: Section;
  readonly rules: readonly Rule[];
  readonly aliases?: readonly string[];
  /** The writer's own words for it, in place of a list of its rules. */
  readonly about?: string;
  /** The type of each of its bonuses that names none. */
  readonly type?: string;
  readonly lasts?: Lasting;
  readonly spell?: SpellHeading;
  /** What an immunity may call it: `fear` for shaken. */
  readonly countsAs?: readonly string[];
  /** Having it twice counts twice. */
  readonly stacks?: boolean;
  /** Why one of its rules could not be read. The others apply. */
  readonly mistake?: string;
  /** Where a built-in stands in the library. Lines count from 0, and `next` is after its last. */
  readonly origin?: { readonly page: string; readonly line: number; readonly next: number };
}

/** The name of the definition that holds the rules in a character's own block. */
export const OWN_QUALITIES = 'qualities';
