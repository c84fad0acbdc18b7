// What a secret line began stays secret in the open lines after it, in any later session too.
import type { Effect } from '../record/effect';
import { keyOf } from '../record/names';
import type { StampedStep } from '../record/record';
import { printStamp } from '../record/stamp';
import type { Entry } from '../state/entries';
import type { Journal } from '../state/journal';
import type { LineReader, ReadLine } from './recap-lines';
import { labelsIn } from './recap-screen';

/** "Ann: Bless ends" */
const ENDING = /^([^:]+): (.+) ends$/;

/** What these mend, such as a secret poison's damage, is not news that the GM chose to give. */
const TIME_PASSES = /^(?:rest|wait)\b/i;

type Way = 'begin' | 'up' | 'down';

const causeKey = (owner: string | undefined, name: string, way: Way): string =>
  [keyOf(owner ?? ''), keyOf(name), way].join('\0');

function wayOf(effect: Effect): Way | undefined {
  if (effect.kind === 'count') return effect.by > 0 ? 'up' : 'down';
  return effect.kind === 'begin' ? 'begin' : undefined;
}

function wayUndone(effect: Effect, phrase: string): Way | undefined {
  if (effect.kind === 'count' && TIME_PASSES.test(phrase)) return effect.by > 0 ? 'down' : 'up';
  return effect.kind === 'end' ? 'begin' : undefined;
}

/** A session's records without their traces of secrets. One that only ends a secret has none left. */
export async function withoutTraces(
  played: readonly ReadLine[],
  journal: Journal,
  reader: LineReader,
): Promise<Map<ReadLine, StampedStep | undefined>> {
  const waiting = new Map(
    played.map((line) => [line.record && printStamp(line.record.stamp), line]),
  );
  const session = played[0]?.record?.stamp.session ?? 0;
  const causes = new Map<string, Entry>();
  const isSecret: IsSecret = async (owner, name, way) => {
    const cause = way && causes.get(causeKey(owner, name, way));
    const [line] = cause ? await reader.at([cause]) : [];
    return line !== undefined && reader.isSecret(line);
  };

  const records = new Map<ReadLine, StampedStep | undefined>();
  for (const earlier of journal.played().filter((each) => each <= session)) {
    for (const entry of journal.inSession(earlier)) {
      const line = earlier === session ? waiting.get(printStamp(entry.stamp)) : undefined;
      if (line?.record) records.set(line, await untraced(line, line.record, isSecret));
      for (const effect of entry.effects) {
        const way = wayOf(effect);
        if (way) causes.set(causeKey(effect.owner ?? entry.actor, effect.name, way), entry);
      }
    }
  }
  // `party: lose curse` names it as plainly as each member's line does.
  for (const [{ parent, phrase }, record] of records)
    if (!record && parent?.phrase === phrase) records.set(parent, undefined);
  return records;
}

/** Whether the last record that did this was on a secret line. */
type IsSecret = (owner: string | undefined, name: string, way?: Way) => Promise<boolean>;

async function untraced(
  { owner, phrase }: ReadLine,
  record: StampedStep,
  isSecret: IsSecret,
): Promise<StampedStep | undefined> {
  const effects: Effect[] = [];
  for (const effect of record.effects) {
    if (!(await isSecret(effect.owner ?? owner, effect.name, wayUndone(effect, phrase))))
      effects.push(effect);
    else if (effect.kind === 'end' && /^lose\b/i.test(phrase)) return undefined;
  }

  const clauses: string[] = [];
  for (const clause of record.text?.split('; ') ?? []) {
    const [, name, thing] = ENDING.exec(clause) ?? [];
    if (thing === undefined || !(await isSecret(name, thing, 'begin'))) clauses.push(clause);
  }

  // With only the one term left out, the sum would not add up, and would show its size.
  const sums = { sum: record.sum, kept: record.kept };
  for (const part of ['sum', 'kept'] as const) {
    const { terms = [], total = 0 } = sums[part] ?? {};
    for (const label of labelsIn(terms))
      if (await isSecret(owner, label, 'begin')) sums[part] = { terms: [], total };
  }
  return { ...record, ...sums, text: clauses.join('; ') || undefined, effects };
}
