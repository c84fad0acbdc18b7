// Typing, playing and indexing in a usual campaign and in one ten times its size, over real LSP.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import markdownIt from 'markdown-it';
import { Editor } from '../editor';
import { generate, type Generated } from '../generate';
import { figure, inFreshProcess, median, reportBounds, timed } from '../measure';

const [ROUNDS, INDEXINGS] = [40, 15];
/** As long as between two keys of a quick typist, in which the server sends its diagnostics. */
const PAUSE_MS = 100;
const REQUEST = 'Aldith: Climb vs 15';

/** Lists the folder and reads each note as text, 16 at a time as the index does. */
async function onlyRead(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.md'));
  const work = async (): Promise<void> => {
    for (let name; (name = names.pop());) await readFile(path.join(folder, name), 'utf8');
  };
  await Promise.all(Array.from({ length: 16 }, work));
}

function onlyReadBlocking(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.md')) readFileSync(path.join(folder, name), 'utf8');
}

/** From opening the note to its lenses, in a new server. With `hovering`, also how long each hover takes meanwhile. */
async function indexing(campaign: Generated, hovering = false) {
  const editor = await new Editor(campaign).start();
  const hovers: number[] = [];
  let isDone = false;
  const indexed = timed(() => editor.open().then(() => editor.lenses())).finally(
    () => (isDone = true),
  );
  while (hovering && !isDone) {
    hovers.push(await timed(() => editor.hover(campaign.text.indexOf('Falling rocks'))));
    await sleep(25);
  }
  const time = await indexed;
  editor.stop();
  return { time, hovers, reports: editor.progressReports };
}

const keystroke = (where: (text: string) => number, key: string) => async (editor: Editor) => {
  const at = where(editor.document.getText());
  const time = await timed(() => (editor.type(at, key), editor.lenses()));
  editor.type(at, '', at + key.length);
  await editor.lenses();
  return time;
};

const inProse = (text: string): number => text.indexOf('\nThe ', text.length / 2) + 5;

async function play(editor: Editor): Promise<number> {
  const [{ command }] = (await editor.lenses()).filter((lens) => lens.command.title === 'Roll');
  const start = performance.now();
  await editor.execute(command);
  const time = editor.editedAt - start;
  const text = editor.document.getText();
  editor.type(text.lastIndexOf(REQUEST) + REQUEST.length, '\n', text.lastIndexOf('```'));
  await editor.lenses();
  return time;
}

const ACTIONS = {
  'a letter in prose, to fresh lenses': keystroke(inProse, 'x'),
  'a new line in prose, to fresh lenses': keystroke(inProse, '\n'),
  'a letter in a request, to fresh lenses': keystroke(
    (text) => text.lastIndexOf(REQUEST) + REQUEST.length,
    '0',
  ),
  'playing a line, to its edit': play,
};

async function main(): Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const campaigns = [
    await generate(path.join(home, 'usual'), 1_000, 10_000),
    await generate(path.join(home, 'large'), 10_000, 100_000),
  ];
  const [usual, large] = campaigns;
  console.log(
    `\nCampaigns of ${campaigns.map(({ bytes }) => `${figure(bytes / 1e6)} MB`).join(' and ')}; the open note is ${figure(usual.text.length / 1e3)} KB.`,
  );

  const editors = await Promise.all(campaigns.map((campaign) => new Editor(campaign).start()));
  for (const editor of editors) await editor.open().then(() => editor.lenses());
  const markdown = markdownIt({ html: true });
  // Both sides are warmed alike.
  for (let round = 0; round < ROUNDS; round++) {
    markdown.render(usual.text);
    for (const editor of editors) for (const action of Object.values(ACTIONS)) await action(editor);
  }
  const bounds: Parameters<typeof reportBounds>[1] = [];
  for (const [name, action] of Object.entries(ACTIONS)) {
    const times: number[][] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, editor] of editors.entries()) {
        times[at].push(await action(editor));
        await sleep(PAUSE_MS);
      }
      times[2].push(await timed(() => markdown.render(usual.text)));
    }
    const [small, big, render] = times.map(median);
    bounds.push(
      [`${name}: usual / render`, small, render, 0.5],
      [`${name}: large / render`, big, render, 0.5],
      [`${name}: large / usual`, big, small, 1.5],
    );
  }
  reportBounds('Typing and playing, in ms', bounds);

  const edit = async (count: number): Promise<{ heap: number; peak: number }> => {
    const [prose, newLine, request] = Object.values(ACTIONS);
    // Each action is two edits.
    for (let done = 0; done < count / 2; done++)
      await (done % 50 === 0 ? play : [prose, newLine, request][done % 3])(editors[1]);
    return editors[1].memory();
  };
  const [before, after] = [await edit(500), await edit(10_000)];
  for (const editor of editors) editor.stop();
  reportBounds('Memory in the large campaign, in MB', [
    ['peak resident / 250', after.peak, 250, 1],
    ['heap after 10,000 more edits / before', after.heap, before.heap, 1.05],
  ]);

  const runs = [];
  for (let round = 0; round < INDEXINGS; round++)
    runs.push([
      (await indexing(usual)).time,
      (await indexing(large)).time,
      inFreshProcess<number>(large.folder),
      inFreshProcess<number>(large.folder, 'blocking'),
    ]);
  const [small, big, read, blocking] = [0, 1, 2, 3].map((at) => median(runs.map((run) => run[at])));
  const { hovers, reports } = await indexing(large, true);
  reportBounds('Indexing, in ms', [
    ['large / only reading its files', big, read, 2.5],
    ['large / usual, for ten times the notes', big, small, 10],
  ]);
  const [first, ...later] = hovers;
  console.log(
    `Reading the files with blocking calls takes ${figure(blocking)} ms. Indexing sent ${reports} progress reports.`,
  );
  console.log(
    `Hovers meanwhile: the first ${figure(first)} ms, then ${later.length} with a median of ${figure(median(later))} ms and at worst ${figure(Math.max(...later))} ms.`,
  );
  rmSync(home, { recursive: true });
}

const [folder, isBlocking] = process.argv.slice(2);
if (folder)
  void timed(() => (isBlocking ? onlyReadBlocking(folder) : onlyRead(folder))).then(console.log);
else void main();
