import type { Command } from 'vscode-languageserver';
import type { Lens } from '../campaign';
import type { LineRef } from '../protocol';
import { command, rangeOf, type Context } from './context';

export function serveLenses({ connection, notes }: Context): void {
  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    const snapshot = await notes.snapshot(uri);
    return snapshot?.view.lenses().map((lens) => ({
      range: rangeOf(lens.span),
      command: commandOf(lens, { uri, version: snapshot.version, line: lens.span.line }),
    }));
  });
}

function commandOf({ title, action }: Lens, ref: LineRef): Command {
  switch (action.kind) {
    case 'play':
      return command(title, 'rollbook.play', ref);
    case 'all':
      return command(title, 'rollbook.playAll', ref);
    case 'again':
      return command(title, 'rollbook.again', ref);
    case 'step':
      return command(title, 'rollbook.step', { ...ref, step: action.step });
    case 'session':
      return command(title, 'rollbook.startSession', { ...ref, session: action.session });
    case 'convert':
      return command(title, 'rollbook.convert', { ...ref, name: action.name });
    case 'request':
      return command(title, 'rollbook.request', { uri: ref.uri, request: action.request });
    case 'sheet':
      return command(title, 'rollbook.sheet', { uri: ref.uri, name: action.name });
    case 'guide':
      return command(title, 'rollbook.guide', { uri: ref.uri, name: action.name, title });
  }
}
