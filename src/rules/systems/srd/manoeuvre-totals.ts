// A Pathfinder monster's CMB and CMD, as in `+9 (+13 grapple)` and `21 (25 vs. trip)`.
import type { Field } from '../../contract/fields';
import type { SheetSection } from '../../contract/sheet';
import { MOVES } from '../../d20/character/vocabulary';
import { isMarkedUnknown } from './gaps';
import { isNothing, tidy } from './stat-text';

const STEMS: Readonly<Record<string, RegExp>> = {
  grapple: /grappl|\bgrab/i,
  'bull rush': /bull.?rush/i,
};

const movesIn = (text: string): string[] =>
  MOVES.filter((move) => (STEMS[move] ?? new RegExp(move, 'i')).test(text));

/** `cmd`, then `cmd trip` for a move with a total of its own. One that cannot be tried is Infinity. */
export function manoeuvreTotals(field: Field, key: 'cmb' | 'cmd'): Record<string, number> {
  const text = tidy(field.text() ?? '');
  if (isNothing(text) || isMarkedUnknown(field)) return {};
  const [, total, rest = ''] = /^([-+]?\d+)(?:$| ?[(,;](.*))/.exec(text) ?? [];
  if (total === undefined) {
    const example = key === 'cmb' ? '+9 (+13 grapple)' : '21 (25 vs. trip)';
    field.error(`"${key}" takes a total, and any for one move, as in "${example}".`);
    return {};
  }
  const totals = { [key]: Number(total) };
  for (const [part, amount] of rest.matchAll(
    /(?:([-+]?\d+)|can(?:no|')t be|immune to)(?:(?!can(?:no|')t)[^\d])*/gi,
  )) {
    // One that holds only at times, or with one weapon, is the GM's to apply.
    if (/\b(?:with|while|if|on|in)\b|\bwhen (?!\w+ing\b\W*$)/i.test(part)) continue;
    // `21 (+4 vs. trip)` adds to the total.
    const base =
      key === 'cmd' && amount?.startsWith('+') && Number(amount) < Number(total)
        ? Number(total)
        : 0;
    for (const move of movesIn(part))
      totals[`${key} ${move}`] ??= base + Number(amount ?? Infinity);
  }
  return totals;
}

export function manoeuvreSections(totals: Readonly<Record<string, number>>): SheetSection[] {
  const rows = Object.entries(totals).map(([key, total]) => ({
    label: key.replace(/^cm./, (word) => word.toUpperCase()),
    value:
      total === Infinity ? 'immune' : `${key.startsWith('cmb') && total >= 0 ? '+' : ''}${total}`,
  }));
  return rows.length > 0 ? [{ title: 'Manoeuvres', place: 'attacks', layout: 'list', rows }] : [];
}
