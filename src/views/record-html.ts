// A request and its record as HTML, for the preview and the recap alike.
import { printDuration } from '../record/duration';
import type { Effect } from '../record/effect';
import { signed } from '../record/prose';
import type { Face, Operand, Step, Sum, Term } from '../record/record';
import { escapeHtml, spaced, span } from './html';

interface DrawnLine {
  readonly who?: string;
  readonly phrase: string;
  readonly step?: Step;
  readonly isSecret?: boolean;
  readonly comment?: string;
}

/** The style sheets indent no further. */
const DEEPEST = 4;

export function levelClass(level: number): string {
  return `rb-level-${Math.min(level, DEEPEST)}`;
}

/** The inside of a line's element. `more` is HTML that follows the result. */
export function lineHtml({ who, phrase, step, isSecret, comment }: DrawnLine, more = ''): string {
  const request = spaced([
    span('who', who),
    escapeHtml(phrase),
    isSecret && span('secret', 'secret'),
  ]);
  const result = spaced([step && stepHtml(step), more]);
  return spaced([
    request && `<span class="rb-request" dir="auto">${request}</span>`,
    result && `<span class="rb-result">${result}</span>`,
    span('comment', comment),
  ]);
}

function stepHtml({ sum, against, kept, verdict, text, effects }: Step): string {
  return spaced([
    sum && sumHtml(sum, kept ? 'passed-over' : 'total'),
    against && `${span('sign', 'vs')} ${sumHtml(against, 'total')}`,
    kept && `${span('sign', 'keep')} ${sumHtml(kept, 'total')}`,
    verdict && span(`verdict rb-${verdict}`, verdict),
    span('text', text),
    ...effects.map((effect) => span('effect', effectText(effect))),
  ]);
}

function sumHtml({ terms, total }: Sum, kind: string): string {
  const figure = span(kind, String(total));
  return terms.length > 0 ? `${termsHtml(terms)} ${span('sign', '=')} ${figure}` : figure;
}

function termsHtml(terms: readonly Term[]): string {
  const drawn = terms.map(({ sign, operand, label }, index) => {
    const mark = sign < 0 ? '−' : index > 0 ? '+' : '';
    const parts = [span('sign', mark), operandHtml(operand), span('label', label)];
    return `<span class="rb-term">${spaced(parts)}</span>`;
  });
  return spaced(drawn);
}

function operandHtml(operand: Operand): string {
  switch (operand.kind) {
    case 'number':
      return String(operand.value);
    case 'faces': {
      const count = operand.count && `${operandHtml(operand.count)} ${span('sign', 'dice:')}`;
      return spaced([count, ...operand.faces.map(faceHtml)]);
    }
    case 'group':
      return `(${termsHtml(operand.terms)})`;
    case 'product': {
      const operator = span('sign', operand.operator === '*' ? '×' : '/');
      return spaced([operandHtml(operand.left), operator, operandHtml(operand.right)]);
    }
    case 'call':
      return `${operand.name}(${operand.args.map(termsHtml).join(', ')})`;
  }
}

function faceHtml({ face, as, dropped, exploded }: Face): string {
  const isClamped = as !== undefined;
  const kinds = spaced([
    'rb-die',
    dropped && 'rb-dropped',
    exploded && 'rb-exploded',
    isClamped && 'rb-clamped',
  ]);
  const words = [
    `rolled ${face}`,
    exploded && 'exploded',
    isClamped && `counts as ${as}`,
    dropped && 'dropped',
  ];
  const said = words.filter(Boolean).join(', ');
  const shown = `${isClamped ? `<small>${face}→</small>${as}` : face}${exploded ? '!' : ''}`;
  return `<span class="${kinds}" role="img" aria-label="${said}" title="${said}">${shown}</span>`;
}

function effectText(effect: Effect): string {
  const owner = effect.owner === undefined ? '' : `${effect.owner}: `;
  switch (effect.kind) {
    case 'count':
      return `${owner}${effect.name} ${signed(effect.by).replace('-', '−')}`;
    case 'change':
      return `${owner}${effect.name} ${effect.from} → ${effect.to}`;
    case 'begin':
      return spaced([
        `${owner}+${effect.name}`,
        effect.detail !== undefined && `(${effect.detail})`,
        effect.duration && `for ${printDuration(effect.duration)}`,
      ]);
    case 'end':
      return `${owner}−${effect.name}`;
  }
}
