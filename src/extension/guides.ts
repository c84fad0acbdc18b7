import * as vscode from 'vscode';
import type { Prompts } from '../protocol';
import type { CurrentNote } from './current-note';
import type { Server } from './server';

interface Answer extends vscode.QuickPickItem {
  readonly answer: string;
}

/** The server leads a guide. The editor only puts its questions. */
export function registerGuides(server: Server, note: CurrentNote): vscode.Disposable {
  async function guidedRequest(): Promise<void> {
    const uri = note.needed();
    if (uri !== undefined) await server.execute('rollbook.guide', { uri });
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rollbook.guidedRequest', guidedRequest),
    server.answer('rollbook/ask', ask),
  );
}

function ask({
  title,
  prompt,
  choices,
  open,
}: Prompts['rollbook/ask']['params']): Promise<string | null> {
  const listed = choices.map(({ label, detail }): Answer => ({
    answer: label,
    label: withoutIcons(label),
    detail: detail && withoutIcons(detail),
  }));
  const pick = vscode.window.createQuickPick<Answer>();
  pick.title = title;
  pick.placeholder = open && listed.length > 0 ? `${prompt} (pick one, or type your own)` : prompt;
  pick.items = listed;
  // The GM may look something up in the notes halfway through.
  pick.ignoreFocusOut = true;
  // Typed text must not be taken for a choice whose detail happens to hold it.
  pick.matchOnDetail = !open;
  if (open) pick.onDidChangeValue((value) => (pick.items = [...listed, ...asTyped(value, listed)]));

  return new Promise((resolve) => {
    pick.onDidAccept(() => {
      const [chosen] = pick.selectedItems;
      if (!chosen) return;
      resolve(chosen.answer);
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve(null);
      pick.dispose();
    });
    pick.show();
  });
}

function asTyped(value: string, listed: readonly Answer[]): Answer[] {
  const answer = value.trim();
  const isListed = listed.some((each) => each.answer.toLowerCase() === answer.toLowerCase());
  if (answer === '' || isListed) return [];
  // With the text as its label it would sort first, and Enter would take half a name for the whole.
  return [
    { answer, label: '$(edit)', description: `Use "${withoutIcons(answer)}"`, alwaysShow: true },
  ];
}

/** The editor draws `$(name)` as an icon, and choices quote notes. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, '\\$&');
}
