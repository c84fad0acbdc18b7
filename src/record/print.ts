import { printDuration } from './duration';
import type { Effect, Value } from './effect';
import { signed } from './prose';
import type { Face, Operand, StampedStep, Step, Sum, Term } from './record';
import { spellDetail, spellLabel, spellName, spellTextValue } from './spelling';
import { printStamp } from './stamp';

/** All that stands after `=>`. */
export function printRecord(record: StampedStep): string {
  return `${printStep(record)} ${printStamp(record.stamp)}`.trimStart();
}

export function printStep({ sum, against, kept, verdict, text, effects }: Step): string {
  const rolls = [
    sum && printSum(sum),
    against && ` vs ${printSum(against)}`,
    kept && `, keep ${printSum(kept)}`,
  ];
  const parts = [
    rolls.join(''),
    verdict,
    text === undefined ? undefined : JSON.stringify(text),
    effects.length > 0 ? `{${printEffects(effects)}}` : undefined,
  ];
  return parts.filter(Boolean).join(' ');
}

export function printSum({ terms, total }: Sum): string {
  return terms.length > 0 ? `${printTerms(terms)} = ${total}` : String(total);
}

function printTerms(terms: readonly Term[]): string {
  return terms
    .map(({ sign, operand, label }, index) => {
      const lead = index === 0 ? (sign < 0 ? '-' : '') : sign < 0 ? ' - ' : ' + ';
      return lead + printOperand(operand) + (label === undefined ? '' : ` ${spellLabel(label)}`);
    })
    .join('');
}

export function printOperand(operand: Operand): string {
  switch (operand.kind) {
    case 'number':
      return String(operand.value);
    case 'faces': {
      const faces = `[${operand.faces.map(printFace).join(', ')}]`;
      return operand.count ? `${printOperand(operand.count)}d${faces}` : faces;
    }
    case 'group':
      return `(${printTerms(operand.terms)})`;
    case 'product': {
      const operator = operand.operator === '*' ? '×' : '/';
      return `${printOperand(operand.left)} ${operator} ${printOperand(operand.right)}`;
    }
    case 'call':
      return `${operand.name}(${operand.args.map(printTerms).join(', ')})`;
  }
}

function printFace({ face, as, dropped, exploded }: Face): string {
  return `${dropped ? '~' : ''}${face}${exploded ? '!' : ''}${as === undefined ? '' : ` as ${as}`}`;
}

export function printEffects(effects: readonly Effect[]): string {
  return effects
    .map((effect, index) => {
      const { owner } = effect;
      if (index > 0 && effects[index - 1]?.owner === owner) return `, ${printEffect(effect)}`;
      const lead = (index > 0 ? '; ' : '') + (owner === undefined ? '' : `${spellName(owner)}: `);
      return lead + printEffect(effect);
    })
    .join('');
}

export function printEffect(effect: Effect): string {
  const name = spellName(effect.name);
  const detail = effect.detail === undefined ? '' : ` [${spellDetail(effect.detail)}]`;
  switch (effect.kind) {
    case 'count':
      return `${name} ${signed(effect.by)}${detail}`;
    case 'change':
      return `${name} ${printValue(effect.from)} -> ${printValue(effect.to)}${detail}`;
    case 'begin': {
      const duration = effect.duration ? ` for ${printDuration(effect.duration)}` : '';
      const turn =
        duration && effect.turn !== undefined ? ` from turn [${spellDetail(effect.turn)}]` : '';
      return `+${name}${detail}${duration}${turn}`;
    }
    case 'end':
      return `-${name}${detail}`;
  }
}

function printValue(value: Value): string {
  return typeof value === 'number' ? String(value) : spellTextValue(value);
}
