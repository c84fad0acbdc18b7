// Hovers whose odds follow a whole full attack or spell, over real LSP, each in a new server.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor } from '../editor';
import { fenced, TROLL, VETERANS } from '../fighters';
import { figure, median, timed } from '../measure';

const GOAL_MS = 16;
const ROUNDS = 3;
/** From the last key to a hover: a hand goes to the mouse, and the editor waits for it to rest. */
const REACH_MS = 1_500;
const TIA = fenced('character', [
  'name: Tia',
  'system: tier',
  'tier: 4',
  'classes: { fighter: 11 }',
  'abilities: { str: 18, con: 14 }',
  'armour: chainmail',
  'weapons: [longsword]',
]);
const REQUESTS = [
  'Grok: full attack vs Troll 1',
  'Troll 1: full attack vs Grok',
  'Mira: cast Fireball vs Troll 1-4',
  'Troll 1: full attack vs Tia',
];

/** An editor that shows the request, and has asked for all that goes on the page. */
async function showing(folder: string, request: string): Promise<[Editor, at: number]> {
  const text = [...VETERANS, TIA, TROLL, fenced('roll', [request])].join('\n');
  const editor = await new Editor({ folder, note: 'fight.md', text, bytes: text.length }).start();
  const at = text.lastIndexOf(request) + 1;
  await editor.open();
  await Promise.all([editor.lenses(), editor.fixes(at), editor.ask('inlayHint', at)]);
  return [editor, at];
}

async function timesOf(folder: string, request: string): Promise<number[]> {
  const [patient, at] = await showing(folder, request);
  await sleep(REACH_MS);
  const prepared = await timed(() => patient.hover(at));
  patient.stop();

  const [hasty] = await showing(folder, request);
  let isDone = false;
  const hover = timed(() => hasty.hover(at)).finally(() => (isDone = true));
  const waits: number[] = [];
  for (; !isDone; await sleep(10)) waits.push(await timed(() => hasty.lenses()));
  const atOnce = await hover;
  hasty.stop();
  return [prepared, atOnce, median(waits), Math.max(...waits)];
}

async function main(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const table: Record<string, object> = {};
  for (const request of REQUESTS) {
    const runs: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) runs.push(await timesOf(folder, request));
    const [prepared, atOnce, wait, worst] = runs[0].map((_, at) =>
      figure(median(runs.map((run) => run[at]))),
    );
    if (Math.max(prepared, wait) > GOAL_MS) process.exitCode = 1;
    table[request] = {
      'after a pause': prepared,
      'at once': atOnce,
      'lenses meanwhile': wait,
      'at worst': worst,
    };
  }
  console.log(`\nThe first hover on a line, in ms; the goal is ${GOAL_MS}`);
  console.table(table);
  rmSync(folder, { recursive: true });
}

void main();
