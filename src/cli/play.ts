import { existsSync, readFileSync } from 'node:fs';
import {
  applyEdits,
  givenSource,
  secureSource,
  seededSource,
  splitLines,
  type Chance,
} from '../features';
import { Failure, openTarget, readGiven } from './target';
import { whyUnwritten, writeWhole } from './whole-file';

export interface PlayOptions {
  readonly json?: boolean;
  readonly write?: boolean;
  readonly line?: number;
  readonly dice?: number[];
  readonly seed?: number;
}

type Report =
  | { line: number; total: number | null; verdict: string | null; text: string }
  | { line: number; error: string };

export async function play(given: string, options: PlayOptions): Promise<void> {
  const { workspace, path, isFolder } = await openTarget(given);
  const file = isFolder ? undefined : await readGiven(path);
  if (!file) throw new Failure(`${given} is a folder. "play" takes one note.`, 2);
  if (file.trouble !== undefined) throw new Failure(`${given}: ${file.trouble}`, 1);

  const random = options.seed === undefined ? secureSource() : seededSource(options.seed);
  let faces = options.dice ?? [];
  let text = file.text;
  workspace.edit(path, text);
  const lines =
    options.line === undefined ? (await workspace.view(path)).unplayed() : [options.line - 1];

  const reports: Report[] = [];
  let added = 0;
  for (const line of lines) {
    const view = await workspace.view(path);
    const ahead = view.sessionAhead(line + added);
    // A refused line uses up none of the given faces.
    const left = [...faces];
    const chance: Chance = { dice: givenSource(left, random), stamps: random };
    const played = view.play({ kind: 'play' }, line + added, chance);
    if ('error' in played) {
      reports.push({ line: line + 1, error: played.error });
      continue;
    }
    if (ahead !== undefined) {
      console.error(
        `${given}:${line + 1}: played in session ${view.session}, because session ${ahead} has not been started.`,
      );
    }
    reports.push({
      line: line + 1,
      total: played.total ?? null,
      verdict: played.verdict ?? null,
      text: played.text,
    });
    faces = left;
    added += splitLines(played.text).length - 1;
    text = applyEdits(text, played.edits);
    workspace.edit(path, text);
  }

  if (options.write && text !== file.text) save(given, file.text, text);
  process.stdout.write(options.json ? `${JSON.stringify(reports)}\n` : text);
  for (const report of reports) {
    if (!('error' in report)) continue;
    process.exitCode = 1;
    if (!options.json) console.error(`${given}:${report.line}: ${report.error}`);
  }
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
