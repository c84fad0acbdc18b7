import * as vscode from 'vscode';
import type { CurrentNote } from './current-note';
import { newCampaign } from './new-campaign';
import { newCharacter } from './new-character';
import { newSession } from './new-session';
import type { Server } from './server';

export function registerNewThings(server: Server, note: CurrentNote): vscode.Disposable {
  // The second click of a double click must see the session that the first one began.
  let previous: Promise<unknown> = Promise.resolve();
  function nextSession(): Promise<void> {
    const done = previous.then(() => newSession(server, note));
    previous = done.catch(() => undefined);
    return done;
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.newCampaign', () => newCampaign(server)),
    vscode.commands.registerCommand('rollbook.newCharacter', () => newCharacter(server, note)),
    vscode.commands.registerCommand('rollbook.newSession', nextSession),
  );
}
