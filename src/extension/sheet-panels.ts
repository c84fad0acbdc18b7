import * as vscode from 'vscode';
import type { CharacterRef } from '../protocol';
import type { Server } from './server';
import { SheetPanel } from './sheet-panel';

const VIEW_TYPE = 'rollbook.sheet';

/** Keeps one panel a character, up to date, and brings the panels back after a reload. */
export function registerSheetPanels(server: Server, extensionUri: vscode.Uri): vscode.Disposable {
  const sheets = new Map<string, SheetPanel>();

  function adopt(panel: vscode.WebviewPanel, ref: CharacterRef): void {
    sheets.set(keyOf(ref), new SheetPanel(panel, ref, server, extensionUri));
    panel.onDidDispose(() => sheets.delete(keyOf(ref)));
  }

  function show(ref: CharacterRef): void {
    const open = sheets.get(keyOf(ref));
    if (open) return open.panel.reveal(undefined, true);
    // The note keeps the focus, so that Undo and the play key still reach it.
    const where = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    adopt(vscode.window.createWebviewPanel(VIEW_TYPE, ref.name, where), ref);
  }

  return vscode.Disposable.from(
    server.on('rollbook/showSheet', show),
    server.on('rollbook/changed', () => sheets.forEach((sheet) => void sheet.refresh())),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(panel, state: unknown) {
        // A hidden tab is restored only when shown, and its sheet may have been opened again since.
        if (isCharacterRef(state)) {
          sheets.get(keyOf(state))?.panel.dispose();
          adopt(panel, state);
        } else {
          panel.dispose();
        }
        return Promise.resolve();
      },
    }),
  );
}

/** Two campaigns may each have someone of the same name, so the note is part of the key. */
function keyOf({ uri, name }: CharacterRef): string {
  return `${uri} ${name.toLowerCase()}`;
}

function isCharacterRef(state: unknown): state is CharacterRef {
  const { uri, name } = (state ?? {}) as Partial<Record<keyof CharacterRef, unknown>>;
  return typeof uri === 'string' && typeof name === 'string';
}
