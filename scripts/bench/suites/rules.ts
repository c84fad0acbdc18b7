// Typing in a rules block of 300 definitions, over real LSP.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor } from '../editor';
import { generate } from '../generate';
import { median, reportBounds } from '../measure';

const ROUNDS = 40;
const PAUSE_MS = 100;
const GOAL_MS = 16;

const definition = (number: number): string[] => [
  `  Charm ${number}:`,
  `    attack: +${1 + (number % 4)} luck when flanking or target prone`,
  '    saves: +max(cha, 0)',
  '    Move Silently: +2',
  '    dr: 5/magic',
];

async function main(): Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const campaign = await generate(home, 1_000, 10_000);
  const lines = Array.from({ length: 300 }, (_, at) => definition(at)).flat();
  const text = [
    '```rules',
    'items:',
    ...lines,
    '```',
    '',
    '```roll',
    'Aldith: Climb vs 15',
    '```',
    '',
  ].join('\n');
  writeFileSync(path.join(home, 'rules.md'), text);
  const editor = await new Editor({ ...campaign, note: 'rules.md', text }).start();
  await editor.open().then(() => editor.lenses());

  const at = text.indexOf(' luck', text.indexOf('Charm 150'));
  const asks: Record<string, () => Promise<unknown>> = {
    'a key, to fresh lenses': () => editor.lenses(),
    'a key, to its marks and fixes': () => editor.fixes(at),
    'a key, to completions': () => editor.completions(at + 3),
    'a key, to a hover': () => editor.hover(text.indexOf('Charm 150')),
  };
  const bounds: Parameters<typeof reportBounds>[1] = [];
  let typed = 0;
  for (const [name, ask] of Object.entries(asks)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++, await sleep(PAUSE_MS)) {
      const start = performance.now();
      editor.type(at - 2, (typed++ % 2 ? '+' : '-') + String(typed % 9), at);
      await ask();
      times.push(performance.now() - start);
    }
    bounds.push([name, median(times), GOAL_MS, 1]);
  }
  editor.stop();
  rmSync(home, { recursive: true });
  reportBounds('Typing in 300 definitions, in ms', bounds);
}

void main();
