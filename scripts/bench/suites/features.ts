// Every feature that follows a key or a click, over real LSP, in notes that are hard in different ways.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor } from '../editor';
import { fence, generate, playedScene, type Generated } from '../generate';
import { figure, median, reportBounds } from '../measure';

const ROUNDS = 11;
/** As long as between two keys, in which the server sends its diagnostics. */
const PAUSE_MS = 100;
const GOAL_MS = 16;
const OPENING = 'opening, with the index';
const REQUEST = 'Aldith: attack longsword vs Goblin 1';

const HEALED = 'Aldith: regain 9999 => 9999 {hp +9999} @1.1-aaa';

const ASKS: Record<string, (editor: Editor, end: number) => Promise<unknown>> = {
  lenses: (editor) => editor.lenses(),
  hints: (editor, end) => editor.ask('inlayHint', end),
  hover: (editor, end) => editor.hover(end - 15),
  completion: (editor, end) => editor.completions(end - 'Goblin 1'.length),
  'marks and fixes': (editor, end) => editor.fixes(end),
  folding: (editor, end) => editor.ask('foldingRange', end),
  outline: (editor, end) => editor.ask('documentSymbol', end),
  sheet: (editor) => editor.sheet('Aldith'),
  'side bar': (editor) => editor.sideBar(),
};

/** Each is timed from a key typed in the last request, which changes its target. */
async function timesIn(campaign: Generated): Promise<Record<string, number>> {
  const editor = await new Editor(campaign).start();
  const opened = performance.now();
  await editor.open().then(() => editor.lenses());
  const times: Record<string, number> = { [OPENING]: performance.now() - opened };
  const end = campaign.text.lastIndexOf(REQUEST) + REQUEST.length;

  const measure = async (name: string, once: (round: number) => Promise<number>): Promise<void> => {
    const all: number[] = [];
    for (let round = 0; round < ROUNDS; round++, await sleep(PAUSE_MS)) all.push(await once(round));
    times[name] = median(all);
  };
  let keys = 0;
  for (const [name, ask] of Object.entries(ASKS))
    await measure(name, async () => {
      const start = performance.now();
      editor.type(end - 1, String(1 + (++keys % 9)), end);
      await ask(editor, end);
      return performance.now() - start;
    });
  await measure('a click on Roll', async () => {
    const lenses = await editor.lenses();
    const { command } =
      lenses.findLast((lens) => lens.command.title === 'Roll') ??
      assert.fail(JSON.stringify(await editor.fixes(end - 15)));
    const start = performance.now();
    await editor.execute(command);
    const time = editor.editedAt - start;
    editor.type(end, '\n', editor.document.getText().lastIndexOf('```'));
    return time;
  });
  editor.stop();
  return times;
}

async function main(): Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const usual = await generate(path.join(home, 'usual'), 1_000, 10_000);
  const large = await generate(path.join(home, 'large'), 10_000, 100_000);
  const inNote = (campaign: Generated, text: string): Generated => {
    writeFileSync(path.join(campaign.folder, campaign.note), text);
    return { ...campaign, text };
  };
  const session = /session-(\d+)/.exec(usual.note)?.[1];
  const stamped = (lines: readonly string[]): string[] =>
    [`new session ${session} => @1.1-aaa`, ...lines].map((line, at) =>
      line.replace(/@\d+\.\d+-/, `@${session}.${at + 1}-`),
    );
  const scene = (await playedScene()).flat();
  const long = Array.from({ length: 5_000 }, (_, at) => scene[at % scene.length]);
  const charms = Array.from({ length: 40 }, (_, at) => `Charm ${at}`);
  const notes: Record<string, () => Generated> = {
    usual: () => inNote(usual, usual.text + fence('roll', REQUEST)),
    large: () => inNote(large, large.text + fence('roll', REQUEST)),
    '5,000 lines': () =>
      inNote(
        usual,
        fence(
          'roll',
          ...stamped([...long, 'end battle => {table: -battle} @1.1-aaa', HEALED]),
          REQUEST,
        ),
      ),
    '40 effects': () =>
      inNote(
        usual,
        fence(
          'rules',
          'conditions:',
          ...charms.map(
            (name) => `  ${name}: { attack: +1 luck, saves: +1, damage: +1 when flanking }`,
          ),
        ) +
          fence(
            'roll',
            ...stamped(charms.map((name) => `Aldith: gain ${name} => {+${name}} @1.1-aaa`)),
            REQUEST,
          ),
      ),
  };
  // The SRDs are not part of the project, so whoever has their pages names the folder.
  const more = process.env.ROLLBOOK_BENCH_NOTES;
  if (more)
    notes['with more notes'] = () => {
      cpSync(more, path.join(usual.folder, 'more'), { recursive: true });
      return inNote(usual, usual.text + fence('roll', REQUEST));
    };
  const table: Record<string, Record<string, number>> = {};
  for (const [note, make] of Object.entries(notes))
    for (const [feature, time] of Object.entries(await timesIn(make()))) {
      (table[feature] ??= {})[note] = figure(time);
      if (time > GOAL_MS && feature !== OPENING) process.exitCode = 1;
    }
  console.log(`\nFrom a key to each answer, in ms; the goal is ${GOAL_MS}`);
  console.table(table);

  const editor = await new Editor(inNote(large, large.text)).start();
  await editor.open().then(() => editor.lenses());
  const start = performance.now();
  await editor.ask('rename', large.text.lastIndexOf('Aldith:'), { newName: 'Edith' });
  const time = performance.now() - start;
  reportBounds(`Rename in the large campaign takes ${figure(time)} ms`, [
    ['peak resident / 250 MB', (await editor.memory()).peak, 250, 1],
  ]);
  editor.stop();
  rmSync(home, { recursive: true });
}

void main();
