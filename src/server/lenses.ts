import type { CodeLens, Command } from 'vscode-languageserver';
import type { Lens } from '../features';
import type { Commands } from '../protocol';
import { rangeOf, type Context } from './context';
import type { LastResults } from './forecasts';
import type { HeadStarts } from './head-starts';

const COMMANDS: Readonly<
  Record<Lens['action']['kind'], readonly [keyof Commands, isOnLine: boolean]>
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
  copy: ['rollbook.copyRule', true],
  request: ['rollbook.request', false],
  sheet: ['rollbook.sheet', false],
  forecast: ['rollbook.forecast', false],
  guide: ['rollbook.guide', false],
};

export function commandOf({ span, title, action }: Lens, uri: string, version: number): Command {
  const { kind, ...more } = action;
  const [command, isOnLine] = COMMANDS[kind];
  const place = isOnLine ? { uri, version, line: span.line } : { uri };
  return {
    title,
    command,
    arguments: [{ ...place, ...more, ...(kind === 'guide' ? { title } : {}) }],
  };
}

export function serveLenses(
  { connection, notes, client }: Context,
  results: LastResults,
  headStarts: HeadStarts,
): void {
  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    const snapshot = await notes.snapshot(uri);
    if (!snapshot) return undefined;
    const lenses = snapshot.view.lenses(client.lenses);
    headStarts.lensesShown(snapshot.view, lenses);
    return lenses.flatMap((lens): CodeLens[] => {
      const { span, above, lead } = lens;
      const range = rangeOf(above === undefined ? span : { line: above, start: 0, end: 0 });
      const own = { range, command: commandOf(lens, uri, snapshot.version) };
      const result = lens.action.kind === 'forecast' && results.of(snapshot.view, lens.action.name);
      if (result) return [own, { range, command: { ...own.command, title: result } }];
      return lead === undefined ? [own] : [{ range, command: { title: lead, command: '' } }, own];
    });
  });
}
