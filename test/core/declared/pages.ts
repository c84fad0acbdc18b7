// The systems that the manual declares, as a GM would copy them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readNote } from '../../../src/notes/note';
import { readSettings } from '../../../src/state/settings';

export function declaredIn(page, name) {
  const text = readFileSync(join(__dirname, '..', '..', '..', 'docs', page), 'utf8');
  const note = text
    .match(/^```system\n[^]*?^```\n/gm)
    .find((block) => block.includes(`name: ${name}\n`));
  const system = readSettings(undefined, '', [['', readNote(note).rules]]).systems.find(
    (each) => each.name === name,
  );
  assert.ok(system, `${page} does not declare ${name}`);
  return { note, system };
}
