import { existsSync, readFileSync } from 'node:fs';
import { applyEdits, givenSource, secureSource, seededSource, type Edit } from '../features';
import { Failure, openTarget, readGiven } from './target';
import { whyUnwritten, writeWhole } from './whole-file';

interface PlayOptions {
  readonly json?: boolean;
  readonly write?: boolean;
  readonly line?: number;
  readonly dice?: number[];
  readonly seed?: number;
}

type Report =
  | { line: number; total: number | null; verdict: string | null; text: string }
  | { line: number; error: string };

const linesAddedBy = ({ line, endLine = line, text }: Edit): number =>
  text.split('\n').length - 1 - (endLine - line);

export async function play(given: string, options: PlayOptions): Promise<void> {
  const { workspace, path, isFolder } = await openTarget(given);
  const file = isFolder ? undefined : await readGiven(path);
  if (!file) throw new Failure(`${given} is a folder. "play" takes one note.`, 2);
  if (file.trouble !== undefined) throw new Failure(`${given}: ${file.trouble}`, 1);

  const random = options.seed === undefined ? secureSource() : seededSource(options.seed);
  let faces = options.dice ?? [];
  workspace.edit(path, file.text);
  const view = await workspace.view(path);
  const run = view.run();
  const reports: Report[] = [];
  const edits: Edit[] = [];
  for (const line of options.line === undefined ? view.unplayed() : [options.line - 1]) {
    const ahead = run.sessionAhead(line);
    // A refused line uses up none of the given faces.
    const left = [...faces];
    const played = run.play(line, { dice: givenSource(left, random), stamps: random });
    if ('error' in played) {
      reports.push({ line: line + 1, error: played.error });
      continue;
    }
    if (ahead !== undefined) {
      console.error(
        `${given}:${line + 1}: played in session ${run.session}, because session ${ahead} has not been started.`,
      );
    }
    reports.push({
      line: line + 1,
      total: played.total ?? null,
      verdict: played.verdict ?? null,
      text: played.text,
    });
    faces = left;
    edits.push(...played.edits);
  }

  const text = applyEdits(file.text, edits);
  if (options.write && text !== file.text) save(given, file.text, text);
  process.stdout.write(options.json ? `${JSON.stringify(reports)}\n` : text);
  for (const report of reports) {
    if (!('error' in report)) continue;
    process.exitCode = 1;
    if (options.json) continue;
    // Steps that were written above it have moved the line down.
    const above = options.write ? edits.filter(({ line }) => line < report.line - 1) : [];
    const moved = above.reduce((sum, edit) => sum + linesAddedBy(edit), 0);
    console.error(`${given}:${report.line + moved}: ${report.error}`);
  }

  workspace.edit(path, text);
  const after = await workspace.view(path);
  for (const line of stepsAmong(after.unplayed(), edits)) {
    const tried = after.run().play(line, { dice: seededSource(1), stamps: seededSource(1) });
    if ('error' in tried) console.error(`${given}:${line + 1}: left unplayed. ${tried.error}`);
  }
}

/** Those of some lines of the edited note that the edits have added. */
function stepsAmong(lines: readonly number[], edits: readonly Edit[]): number[] {
  let shift = 0;
  return edits
    .toSorted((a, b) => a.line - b.line)
    .flatMap((edit) => {
      const [first, added] = [edit.line + shift, linesAddedBy(edit)];
      shift += added;
      return lines.filter((line) => line > first && line <= first + added);
    });
}

function save(file: string, before: string, after: string): void {
  const assertUnchanged = (): void => {
    if (!existsSync(file) || readFileSync(file, 'utf8') !== before)
      throw new Failure(`${file} changed while it was being played, so nothing was written.`, 1);
  };
  try {
    assertUnchanged();
    writeWhole(file, after, assertUnchanged);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`${file} could not be written, and is as it was. ${whyUnwritten(error)}`, 1);
  }
}
