import assert from 'node:assert/strict';
import { applyEdits, givenSource, seededSource } from '../../../src/features';
import { Notes, withoutStamps } from '../fixture';

/** A pipe table from its header and rows, each without its outer pipes. */
export const pipes = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |\n`).join('');

export const html = (...rows) =>
  `<table>${rows.map((row) => `<tr><td>${row.split('|').join('</td><td>')}</td></tr>`).join('')}</table>\n`;

/** A table named Loot whose results are `r0`, `r1` and so on. */
export const keyed = (die, ...keys) =>
  new Notes(`# Loot\n\n${pipes(`${die} | Find`, ...keys.map((key, at) => `${key} | r${at}`))}`);

export const GEMS = `## Gems\n\n${pipes('d4 | Gem | Worth', '1-3 | Agate | 10', '4 | Ruby | 500')}^gems\n\n`;

/** The results of a draw and of its steps. */
export async function drawn(notes, request, ...faces) {
  const text = await notes.say(request, ...faces);
  assert.doesNotMatch(text, /^refused/);
  return [...text.matchAll(/ ("(?:[^"\\]|\\.)*")$/gm)].map(([, said]) => JSON.parse(said));
}

export async function hoverOn(notes, text) {
  const line = notes.lineOf(text);
  return (await notes.view()).hover(line, notes.text().split('\n')[line].indexOf(text));
}

/** Clicks Roll in the hover on a text, as the server does it. */
export async function rollAt(notes, text, ...faces) {
  const { request } = await hoverOn(notes, text);
  const path = (await notes.view()).destination(request);
  const dice = givenSource(faces, () => assert.fail('too few faces were given'));
  const view = await notes.workspace.view(path, request);
  const played = view.playAtEnd(request, { dice, stamps: seededSource(1) });
  if ('error' in played) assert.fail(played.error);
  const note = path.replace('/notes/', '');
  notes.write(applyEdits(notes.text(note), played.edits), note);
  return withoutStamps(played.text);
}

export const tableLenses = async (notes) =>
  (await notes.view()).lenses().filter(({ action }) => action.kind === 'request');
