// Puts another tool's modifiers into Rollbook's notation, so that one parser serves all.

/** A modifier as a tool spells it, and Rollbook's spelling. `null` is one that Rollbook cannot roll. */
export type Spelling = readonly [RegExp, ((...parts: string[]) => string) | null];

export type Translation = { readonly dice: string } | { readonly refusal: string };

export const asItIs = (whole: string): string => whole;
export const passedOver = (): string => '';

/** Makes a pattern that matches only where the last modifier ended. */
export function spelling(source: string, ours: Spelling[1]): Spelling {
  return [new RegExp(source, 'iy'), ours];
}

const LABEL_OR_DIE = /\[[^[\]]*\]|(?<![a-z])d(\d+|%|f|\{[^{}]*\})/gi;
const MORE_MODIFIERS = /[a-z!<>=]/i;

/** Nothing if the tool has no such modifier, which shows that the dice are not from it. */
export function translate(
  text: string,
  tool: string,
  spellings: readonly Spelling[],
): Translation | undefined {
  let [dice, at] = ['', 0];
  for (const { 0: die, 1: sides, index } of text.matchAll(LABEL_OR_DIE)) {
    if (sides === undefined || index < at) continue;
    // No other tool reads d66 as two digits.
    dice += text.slice(at, index) + (sides === '66' ? 'd066' : die);
    at = index + die.length;
    for (let next; (next = modifierAt(text, at, spellings)); at += next.parts[0].length) {
      const { parts, ours } = next;
      if (!ours) return { refusal: `Rollbook cannot roll "${parts[0]}" as ${tool} does.` };
      dice += ours(...parts);
    }
    if (MORE_MODIFIERS.test(text.charAt(at))) return undefined;
  }
  return { dice: dice + text.slice(at) };
}

function modifierAt(
  text: string,
  at: number,
  spellings: readonly Spelling[],
): { parts: RegExpExecArray; ours: Spelling[1] } | undefined {
  for (const [pattern, ours] of spellings) {
    pattern.lastIndex = at;
    const parts = pattern.exec(text);
    if (parts) return { parts, ours };
  }
  return undefined;
}
