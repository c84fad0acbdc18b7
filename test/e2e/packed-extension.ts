import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { packExtension } from '../../scripts/vsix';

let packed: Promise<string> | undefined;

/** The .vsix of dist/ as it stands, packed once a run. */
export function packedExtension() {
  if (packed) return packed;
  const folder = mkdtempSync(path.join(tmpdir(), 'rollbook-vsix-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return (packed = packExtension(path.join(folder, 'rollbook.vsix')));
}
