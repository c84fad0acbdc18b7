// npm start: opens a scratch copy of the example campaign, so that playing leaves the clone clean.
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { buildBundles } from './bundles';
import { startCodeServer } from './editor/code-server';
import { downloadedDesktop, installedDesktop } from './editor/desktop';
import { Profile } from './editor/profile';
import { runProgram } from './editor/programs';
import { root, runScript } from './project';
import { packExtension } from './vsix';

runScript(async () => {
  await buildBundles();
  const profile = new Profile({ 'editor.wordWrap': 'on' });
  cpSync(path.join(root, 'examples/use'), profile.notes, { recursive: true });
  const note = path.join(profile.notes, 'session-1.md');
  console.log(`Opening a copy of the example campaign, in ${profile.notes}`);

  const open = ['--new-window', `--extensionDevelopmentPath=${root}`, profile.notes, note];
  const installed = installedDesktop();
  if (installed) return runProgram(installed, open);

  const downloaded = await downloadedDesktop();
  if (downloaded) {
    // An unpacked Linux download lacks the root-owned helper that the sandbox needs.
    const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : [];
    const program = resolveCliPathFromVSCodeExecutablePath(downloaded);
    return runProgram(program, [...profile.args, ...sandbox, ...open]);
  }

  const vsix = await packExtension(path.join(profile.home, 'rollbook.vsix'));
  const password = randomBytes(12).toString('hex');
  const server = await startCodeServer(profile, { vsix, password, trusted: true });
  console.log(`\nAddress:  ${server.address({ openFile: note })}`);
  console.log(`Password: ${password}\n\nPress Ctrl+C to stop.`);
  await server.exited;
  throw new Error('code-server stopped.');
});
