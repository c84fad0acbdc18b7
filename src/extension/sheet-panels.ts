import * as vscode from 'vscode';
import type { CharacterRef } from '../protocol';
import { CurrentNote } from './current-note';
import { withoutIcons } from './guides';
import type { Server } from './server';
import { SheetPanel } from './sheet-panel';

const VIEW_TYPE = 'rollbook.sheet';

/** Keeps one panel a character, up to date, and brings the panels back after a reload. */
export function registerSheetPanels(server: Server, extensionUri: vscode.Uri): vscode.Disposable {
  const sheets = new Set<SheetPanel>();
  const note = new CurrentNote();
  let previous: Promise<unknown> = Promise.resolve();

  function adopt(panel: vscode.WebviewPanel, ref: CharacterRef): SheetPanel {
    const sheet = new SheetPanel(panel, ref, server, extensionUri);
    sheets.add(sheet);
    panel.onDidDispose(() => sheets.delete(sheet));
    return sheet;
  }

  function campaignOf(uri: string): Promise<string> {
    return server.request('rollbook/overview', { uri }).then(
      ({ campaign }) => campaign ?? uri,
      () => uri,
    );
  }

  /** Two campaigns may each have someone of the same name. Asked afresh, as notes move between them. */
  async function panelOf(ref: CharacterRef, except?: SheetPanel): Promise<SheetPanel | undefined> {
    for (const sheet of sheets) {
      const { uri, name } = sheet.ref;
      if (sheet === except || name.toLowerCase() !== ref.name.toLowerCase()) continue;
      const isSame = uri === ref.uri || (await campaignOf(uri)) === (await campaignOf(ref.uri));
      if (isSame && sheets.has(sheet)) return sheet;
    }
    return undefined;
  }

  /** Finding a panel takes a moment, in which a second click must not open another. */
  function inTurn(work: () => Promise<unknown>): Promise<unknown> {
    const done = previous.then(work);
    previous = done.catch(() => undefined);
    return done;
  }

  function show(ref: CharacterRef, preserveFocus: boolean): Promise<unknown> {
    return inTurn(async () => {
      const open = await panelOf(ref);
      if (open) {
        open.ref = ref;
        open.panel.reveal(undefined, preserveFocus);
        return open.refresh();
      }
      // Sheets share a column, so that a party's worth does not squeeze the note.
      const viewColumn = [...sheets].at(-1)?.panel.viewColumn ?? vscode.ViewColumn.Beside;
      const where = { viewColumn, preserveFocus };
      return adopt(vscode.window.createWebviewPanel(VIEW_TYPE, ref.name, where), ref);
    });
  }

  async function pickSheet(): Promise<void> {
    const uri = note.needed();
    if (uri === undefined) return;
    const { names, party } = await server.request('rollbook/overview', { uri });
    const members = party.map(({ name }) => name);
    const items = [...new Set([...members, ...names])].map((name) => ({
      name,
      label: withoutIcons(name),
      description: members.includes(name) ? 'party' : undefined,
    }));
    if (items.length === 0) {
      void vscode.window.showInformationMessage(
        'Nobody has a sheet here yet. Write a character block first.',
      );
      return;
    }
    const picked = await vscode.window.showQuickPick(items, { placeHolder: 'Whose sheet?' });
    // Whoever came by keyboard goes on by keyboard, so the sheet takes the focus.
    if (picked) await show({ uri, name: picked.name }, false);
  }

  return vscode.Disposable.from(
    note,
    vscode.commands.registerCommand('rollbook.openSheet', pickSheet),
    // After a click the note keeps the focus, so that Undo and the play key still reach it.
    server.on('rollbook/showSheet', (ref) => void show(ref, true)),
    server.on('rollbook/changed', () => sheets.forEach((sheet) => void sheet.refresh())),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, state: unknown) {
        if (isCharacterRef(state)) {
          const sheet = adopt(panel, { uri: state.uri, name: state.name });
          // A hidden tab is restored only when shown, and its sheet may have been opened again since.
          void inTurn(async () => {
            if (sheets.has(sheet)) (await panelOf(sheet.ref, sheet))?.panel.dispose();
          });
        } else {
          panel.dispose();
        }
        return Promise.resolve();
      },
    }),
  );
}

function isCharacterRef(state: unknown): state is CharacterRef {
  const { uri, name } = (state ?? {}) as Partial<Record<keyof CharacterRef, unknown>>;
  return typeof uri === 'string' && typeof name === 'string';
}
