import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { root } from '../project';
import { findProgram } from './programs';

const MAC_COMMAND = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

/** ROLLBOOK_EDITOR settles the choice. Without it, a desktop editor needs only a display. */
function desktopWanted(): boolean {
  const { ROLLBOOK_EDITOR: choice, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (!choice) return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
  if (choice === 'desktop' || choice === 'code-server') return choice === 'desktop';
  throw new Error(`ROLLBOOK_EDITOR is "${choice}". It may be "desktop" or "code-server".`);
}

/** The command of the user's own VS Code, if there is one to use. */
export function installedDesktop(): string | undefined {
  if (!desktopWanted()) return undefined;
  const command = findProgram('code', 'code-insiders', 'codium');
  return command ?? (existsSync(MAC_COMMAND) ? MAC_COMMAND : undefined);
}

/** The executable of a VS Code kept in .vscode-test/, if one can be had. */
export async function downloadedDesktop(): Promise<string | undefined> {
  if (!desktopWanted()) return undefined;
  try {
    const program = await downloadAndUnzipVSCode({ cachePath: path.join(root, '.vscode-test') });
    // The library still expects the name that VS Code's program once had on macOS.
    return existsSync(program) ? program : program.replace(/Electron$/, 'Code');
  } catch (error) {
    if (process.env.ROLLBOOK_EDITOR) throw error;
    console.log(`VS Code could not be downloaded (${String(error)}). Using code-server.`);
    return undefined;
  }
}
