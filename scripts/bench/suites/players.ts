// The players' screen, in a usual campaign and in one ten times its size, over real LSP.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Editor } from '../editor';
import { generate } from '../generate';
import { figure, median, reportBounds } from '../measure';

const ROUNDS = 40;
const GOAL_MS = 16;

async function main(): Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const bounds: Parameters<typeof reportBounds>[1] = [];
  for (const [name, notes] of Object.entries({ usual: 1_000, large: 10_000 })) {
    const editor = await new Editor(
      await generate(path.join(home, name), notes, 10 * notes),
    ).start();
    await editor.open().then(() => editor.lenses());
    const times: number[] = [];
    for (let round = 0; round <= ROUNDS; round++) {
      editor.type(editor.document.getText().length, '\n');
      const start = performance.now();
      await editor.screen();
      times.push(performance.now() - start);
    }
    editor.stop();
    const [first, ...later] = times;
    console.log(`Opening the screen in the ${name} campaign takes ${figure(first)} ms.`);
    bounds.push([`after an edit: ${name} / ${GOAL_MS}`, median(later), GOAL_MS, 1]);
  }
  reportBounds("The players' screen, in ms", bounds);
  rmSync(home, { recursive: true });
}

void main();
