import type * as vscode from 'vscode';
import { registerGuides } from './guides';
import { registerPlayKey } from './play-key';
import { Server } from './server';
import { registerSheetPanels } from './sheet-panels';
import { registerStatBlocks } from './stat-blocks';
import { whenRollbookContentAppears } from './wake-up';

let server: Server | undefined;

/** Returns at once: the Markdown preview waits for this, and must not wait for the server. */
export function activate(context: vscode.ExtensionContext): void {
  const created = new Server(context.asAbsolutePath('dist/server.js'));
  server = created;
  context.subscriptions.push(
    registerPlayKey(created),
    registerGuides(created),
    registerStatBlocks(created),
    registerSheetPanels(created, context.extensionUri),
    whenRollbookContentAppears(() => created.start()),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
