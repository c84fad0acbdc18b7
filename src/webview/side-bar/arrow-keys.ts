const CONTROLS = 'button, input';

/** Up and Down go to the same control of the neighbouring row, which saves a long walk by Tab. */
export function walkRows(event: KeyboardEvent): void {
  const { key, target, currentTarget: list } = event;
  if (!(target instanceof HTMLElement && list instanceof HTMLElement)) return;
  if (target instanceof HTMLSelectElement) return;
  const rows = [...list.children];
  const at = rows.findIndex((row) => row.contains(target));
  const ends = target instanceof HTMLInputElement ? {} : { Home: 0, End: rows.length - 1 };
  const places: Partial<Record<string, number>> = { ArrowUp: at - 1, ArrowDown: at + 1, ...ends };
  const [from, to] = [rows[at], rows[places[key] ?? -1]];
  if (!from || !to) return;
  event.preventDefault();
  const column = [...from.querySelectorAll(CONTROLS)].indexOf(target);
  const controls = to.querySelectorAll<HTMLElement>(CONTROLS);
  (controls[column] ?? controls[0])?.focus();
}
