import type { Command } from 'vscode-languageserver';
import type { Lens } from '../features';
import type { Commands } from '../protocol';
import { unpackLenses, type PackedLenses } from '../views/lenses';
import { answer, type Context } from './context';

type Packed = PackedLenses<keyof Commands>;
type Kind = Packed['kinds'][number];

const COMMANDS: Readonly<
  Record<Lens['action']['kind'], readonly [Kind['command'], isOnLine: boolean]>
> = {
  play: ['rollbook.play', true],
  all: ['rollbook.playAll', true],
  again: ['rollbook.again', true],
  takeBack: ['rollbook.takeBack', true],
  correct: ['rollbook.correct', true],
  show: ['rollbook.show', true],
  step: ['rollbook.step', true],
  session: ['rollbook.startSession', true],
  convert: ['rollbook.convert', true],
  request: ['rollbook.request', false],
  sheet: ['rollbook.sheet', false],
  guide: ['rollbook.guide', false],
};

function kindOf({ title, action: { kind, ...more } }: Lens): Kind {
  const [command, isOnLine] = COMMANDS[kind];
  return { title, command, isOnLine, more: kind === 'guide' ? { ...more, title } : more };
}

export function commandOf(lens: Lens, uri: string, version: number): Command {
  const { title, command, isOnLine, more } = kindOf(lens);
  const place = isOnLine ? { uri, version, line: lens.span.line } : { uri };
  return { title, command, arguments: [{ ...place, ...more }] };
}

function pack(lenses: readonly Lens[], version: number): Packed {
  const [kinds, places]: [Kind[], number[]] = [[], []];
  const known = new Map<string, number>();
  for (const lens of lenses) {
    const key = `${lens.title}\n${Object.values(lens.action).join('\n')}`;
    const kind = known.get(key) ?? kinds.push(kindOf(lens)) - 1;
    known.set(key, kind);
    places.push(lens.span.line, lens.span.start, lens.span.end, kind);
  }
  return { version, kinds, places };
}

export function serveLenses(context: Context): void {
  const packed = async ({ uri }: { uri: string }): Promise<Packed | null> => {
    const snapshot = await context.notes.snapshot(uri);
    return snapshot ? pack(snapshot.view.lenses(), snapshot.version) : null;
  };
  answer(context, 'rollbook/lenses', packed);
  context.connection.onCodeLens(async ({ textDocument }) =>
    unpackLenses(await packed(textDocument), textDocument.uri),
  );
}
