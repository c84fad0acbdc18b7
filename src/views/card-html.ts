import type { Gauge, Sheet, SheetRow, SheetSection } from '../rules/contract/sheet';
import { escapeHtml, spaced, span } from './html';

/** The inside of a stat card: a character now, set out as tightly as a printed stat block. */
export function cardHtml({ name, system, summary, conditions, sections }: Sheet): string {
  const heading = spaced([span('name', name), span('summary', summary), span('system', system)]);
  const states = spaced(conditions.map((condition) => span('condition', condition)));
  return [
    `<div class="rb-card-head">${heading}</div>`,
    states && `<div class="rb-conditions">${states}</div>`,
    ...sections.map(sectionHtml),
  ].join('');
}

function sectionHtml({ title, layout, folded, rows }: SheetSection): string {
  const body = `<div class="rb-${layout}">${spaced(rows.map(rowHtml))}</div>`;
  return folded
    ? `<details class="rb-section"><summary>${span('title', title)}</summary>${body}</details>`
    : `<div class="rb-section">${span('title', title)} ${body}</div>`;
}

function rowHtml({ label, value, note, parts = [], gauge }: SheetRow): string {
  const sum = parts.map((part) => `${part.amount} ${part.label}`).join(', ');
  const inside = spaced([
    span('key', label),
    span('value', value),
    span('label', note),
    gauge && gaugeHtml(gauge),
  ]);
  return `<span class="rb-row"${sum && ` title="${escapeHtml(sum)}"`}>${inside}</span>`;
}

/** The value beside it says the same in figures, so a screen reader passes over it. */
function gaugeHtml({ left, max, style }: Gauge): string {
  if (max <= 0) return '';
  const full = Math.max(0, Math.min(left, max));
  return style === 'pips'
    ? `<span class="rb-pips" aria-hidden="true">${'●'.repeat(full)}${'○'.repeat(max - full)}</span>`
    : `<progress class="rb-bar" aria-hidden="true" value="${full}" max="${max}"></progress>`;
}
