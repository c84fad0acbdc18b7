import * as vscode from 'vscode';
import type { Server } from './server';

/** A dialog has room for a result that a notice would cut short. */
export function registerLongResults(server: Server): vscode.Disposable {
  return server.answer('rollbook/longResult', async ({ text, button }) => {
    const [first = '', ...steps] = text.split('\n');
    const options = { modal: true, detail: steps.join('\n') };
    return (await vscode.window.showInformationMessage(first, options, button)) === button;
  });
}
