// A definition as someone has it, from the words that a GM writes for it.
import { squash } from '../contract/fields';
import { partsOfAction } from './roles';
import type { Definition } from './rule';

export interface Holding {
  readonly definition: Definition;
  /** What stands in brackets after it: the weapon of Weapon Focus. */
  readonly choice?: string;
  /** The number beside its name: the 2 of `Cloak of Resistance +2`. Formulas call it `amount`. */
  readonly amount?: number;
  /** The uses or charges beside its name: `Rage 2/day`. */
  readonly uses?: number;
  readonly casterLevel?: number;
  /** The DC of the save against it. */
  readonly dc?: number;
  /** What the character really has, where this comes with it: `dying`, for `helpless`. */
  readonly grantedBy?: Definition;
  /** It is named on this attack's line, and not merely in force. */
  readonly isSaid?: true;
  /** When it ends, on the clock. */
  readonly until?: number;
  /** Counting this one, as a turn's trigger plays. */
  readonly roundsLeft?: number;
}

const USES = /(\d{1,4}) ?(?:\/ ?day|(?:times )?(?:a|per) day|charges?(?: left)?)/i;
const AMOUNT = /(?<=^|[\s(,])\+?(\d{1,4})(?:d\d+| ?ft\.?| feet)?(?=$|[\s),])/;

/** Another name that ends in a choice makes that choice: `Resist Fire`. */
function withChoiceIn(text: string, definition: Definition): Holding {
  const key = squash(text);
  const choice = partsOfAction(definition, 'choices').find(
    ({ word = '' }) => key.endsWith(squash(word)) && key !== squash(definition.name),
  )?.word;
  return choice === undefined ? { definition } : { definition, choice };
}

/** `Favored Enemy (undead +4)`, `Sneak Attack +3d6`, `Rage 2/day`. */
export function holdingNamed(
  text: string,
  find: (name: string) => Definition | undefined,
): Holding | undefined {
  const plain = find(text);
  if (plain) return plain.spell ? withChoiceIn(text, plain) : { definition: plain };
  if (!/[\d(:]/.test(text)) return undefined;
  const uses = USES.exec(text)?.[1];
  const counted = text.replace(USES, '').replace(/\((?:ex|su|sp)\)/i, '');
  // The 2 of `Dodge (Goblin 2)` is part of a name.
  const found = AMOUNT.exec(
    counted.replace(/\(\p{L}[^+)]* \d+\)/u, (name) => '_'.repeat(name.length)),
  );
  const [[figure = '', amount], index] = [found ?? [], found?.index ?? 0];
  const bare = counted.slice(0, index) + counted.slice(index + figure.length);
  const [, name = bare, choice] = /^([^(:]+)[(:][\s,]*(.*?)[\s,)]*$/.exec(bare) ?? [];
  const whole = find(bare);
  const definition = whole ?? find(name);
  return (
    definition && {
      definition,
      choice: whole ? undefined : choice || undefined,
      amount: amount === undefined ? undefined : Number(amount),
      uses: uses === undefined ? undefined : Number(uses),
    }
  );
}

/** Its name with its choice and its amount, which `holdingNamed` reads back. */
export function nameOfHolding({ definition, choice, amount }: Holding): string {
  const sign = definition.section === 'items' ? '+' : '';
  return [definition.name, choice && `(${choice})`, amount !== undefined && `${sign}${amount}`]
    .filter(Boolean)
    .join(' ');
}

/** Whether two are one thing, perhaps at two amounts. */
export function isSameThing(a: Holding, b: Holding): boolean {
  return a.definition === b.definition && squash(a.choice ?? '') === squash(b.choice ?? '');
}
