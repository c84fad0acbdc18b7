import * as vscode from 'vscode';
import type { ShownOverview } from '../protocol';
import type { CurrentTable } from './current-table';

/** What the editor would draw as an icon. A backslash before it keeps it as text. */
const ICON = /\$\([a-z\d-]+(?:~[a-z]+)?\)/gi;

/** Shows the session, the round and whose turn it is. A click runs `command`. */
export function registerStatusBar(table: CurrentTable, command: string): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('session', vscode.StatusBarAlignment.Left);
  item.name = 'Rollbook Session';
  item.command = command;
  item.tooltip = 'Show the Rollbook side bar';

  const listener = table.onChange(() => {
    const { overview } = table.now;
    if (!overview) return item.hide();
    const parts = partsOf(overview);
    item.text = `$(book) ${parts.join(' · ').replace(ICON, '\\$&')}`;
    item.accessibilityInformation = { label: `Rollbook: ${parts.join(', ')}`, role: 'button' };
    item.show();
  });
  return vscode.Disposable.from(item, listener);
}

function partsOf({ session, round, fight }: ShownOverview): string[] {
  const acting = fight.find(({ hasTurn }) => hasTurn);
  return [
    `Session ${session}`,
    ...(round > 0 ? [`Round ${round}`] : []),
    ...(acting ? [`${acting.name}'s turn`] : []),
  ];
}
