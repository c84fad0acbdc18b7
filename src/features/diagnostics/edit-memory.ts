// Some corrections leave no trace in the text: a record does not say what armour class a blow met.
// While a note is open, its records are compared with what they were, so those are marked too.
import type { RollBlock } from '../../notes/note';
import type { Part } from '../../notes/roll-parts';
import { requestOf } from '../../play/own-requests';
import { Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { withoutMarks } from '../../record/line';
import { printStep } from '../../record/print';
import { printStamp } from '../../record/stamp';
import { scriptOf, type Page } from '../../workspace/page';
import { CORRECT, CORRECT_AFRESH, correctionsOf, preview, substanceOf } from '../mending';
import { BlockMemory } from './copied-figures';
import type { Remedy } from './problem';

interface Edited {
  /** The places of the line that was edited, and of its request. */
  readonly index: number;
  readonly head: number;
  readonly remedies: readonly Remedy[];
}

const requestIn = ({ who, phrase }: ScriptLine): string => `${who}: ${withoutMarks(phrase)}`;
const recordIn = ({ record }: ScriptLine): string => (record ? printStep(record) : '');
const rollsIn = ({ record }: ScriptLine): string =>
  record ? printStep({ ...record, text: undefined, effects: [] }) : '';

export class EditMemory {
  readonly blocks = new BlockMemory();
  /** By stamp: each played line, as it last agreed with its record. */
  private readonly agreed = new Map<string, ScriptLine>();
  /** The records of those lines. An edit elsewhere leaves each the same object. */
  private readonly records = new WeakSet<object>();
  /** The parts of blocks in which every line is so. */
  private readonly settled = new WeakSet<object>();

  editedIn(page: Page, roll: RollBlock): Edited[] {
    return roll.parts.flatMap((part) =>
      this.settled.has(part.identity) ? [] : this.editedInPart(page, roll, part),
    );
  }

  private editedInPart(page: Page, roll: RollBlock, { first, next, identity }: Part): Edited[] {
    const script = scriptOf(page, roll);
    const byRequest = new Map<number, number[]>();
    roll.lines.slice(first, next).forEach((line, at) => {
      if (!line.record || line.fault || this.records.has(line.record)) return;
      const was = this.was(line);
      if (was.record === line.record || page.campaign.journal.copies(line.record.stamp).length > 1)
        return this.agree(line);
      if (requestIn(was) === requestIn(line) && recordIn(was) === recordIn(line))
        return void this.records.add(line.record);
      const head = requestOf(script, first + at);
      byRequest.set(head, [...(byRequest.get(head) ?? []), first + at]);
    });
    if (byRequest.size === 0) this.settled.add(identity);

    return [...byRequest].flatMap(([head, places]): Edited[] => {
      // A line that is half typed may still come to anything.
      if (!preview(script, head, true)) return [];
      const remedies = this.remediesFor(script, head, places);
      if (remedies.length > 0) return [{ index: places[0] ?? head, head, remedies }];
      for (const at of places) this.agree(script.lines[at]);
      return [];
    });
  }

  private remediesFor(script: Script, head: number, places: readonly number[]): Remedy[] {
    const differs = (by: (line: ScriptLine) => string): boolean =>
      places.some(
        (at) => script.lines[at] && by(script.lines[at]) !== by(this.was(script.lines[at])),
      );
    const remedies = correctionsOf(script, head);
    if (differs(rollsIn)) return remedies.includes(CORRECT) ? remedies : [];
    // Effects that were changed by hand, or by a correction, count as they are written.
    if (differs(recordIn) || remedies.length === 0) return [];

    // Only the request differs. A rename leaves the old one with no meaning, and is no correction.
    const asAsked = script.lines.map((line) => {
      const { who, phrase } = this.was(line);
      return { ...line, who, phrase };
    });
    const before = preview(new Script(asAsked, script.game, script.local), head, true);
    const after = preview(script, head, true);
    if (!before || !after || substanceOf(before.lines) === substanceOf(after.lines)) return [];
    return remedies.includes(CORRECT_AFRESH) ? remedies.toReversed() : remedies;
  }

  private was(line: ScriptLine): ScriptLine {
    return (line.record && this.agreed.get(printStamp(line.record.stamp))) ?? line;
  }

  private agree(line: ScriptLine | undefined): void {
    if (!line?.record) return;
    const stamp = printStamp(line.record.stamp);
    this.records.delete(this.agreed.get(stamp)?.record ?? {});
    this.agreed.set(stamp, line);
    this.records.add(line.record);
  }
}
