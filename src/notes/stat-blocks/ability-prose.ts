// What an entry says of an ability outside its first paragraph: the prose that goes on, and tables of DCs.
import { plainText, type Grid } from '../grid';

export type Paragraph = [label: string, text: string];

const ABILITY = /\((?:Ex|Su|Sp)\b/;
const OF_A_RULE = /\bDC \d|\dd\d|\bsaves?\b/;

/** Prose under an ability's paragraph is labelled `…`, and other prose that gives a DC is `DC`. */
export function withProseLabelled(paragraphs: readonly Paragraph[]): Paragraph[] {
  let isUnderAbility = false;
  return paragraphs.map(([label, text]) => {
    if (label !== '')
      isUnderAbility = ABILITY.test(label) || (isUnderAbility && /^\w+$/.test(label));
    if (label !== '' || /damage reduction/.test(text)) return [label, text];
    if (isUnderAbility && OF_A_RULE.test(text)) return ['…', text];
    return [/\bDC \d/.test(text) ? 'DC' : '', text];
  });
}

/** Each row of a table with a column of DCs, as `Size: Tiny; Fort DC: 10`. Two halves may stand side by side. */
export function rowsOfDcs({ rows }: Grid): Paragraph[] {
  const texts = (at: number): string[] => (rows[at] ?? []).map(({ text }) => plainText(text));
  const header = [0, 1, 2].find((at) => texts(at).some((text) => /\bDC$/.test(text)));
  if (header === undefined) return [];
  const labels = texts(header);
  const again = labels.indexOf(labels[0] ?? '', 1);
  const starts = again < 0 ? [0] : [0, again];
  return rows.slice(header + 1).flatMap((_, row) => {
    const cells = texts(header + 1 + row).map((text, at) => `${labels[at] ?? ''}: ${text}`);
    return starts.map((start, at): Paragraph => [
      'table',
      cells.slice(start, starts[at + 1]).join('; '),
    ]);
  });
}
