import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../../scripts/project';
import { applyEdits, seededSource } from '../../../src/features';
import { requestFor } from '../../../src/webview/side-bar/turn-requests';
import { SeededNotes } from '../conformance/seeded-play';
import { campaign, character } from '../fixture';

export const GOBLIN = character('name: Goblin', 'system: srd', 'hp: 5', 'ac: 15');

export const table = (system, ...blocks) =>
  new SeededNotes(campaign(`system: ${system}`) + blocks.join(''));

/** An example's campaign and party, with nothing played. */
export function example(system, ...more) {
  const folder = path.join(root, 'examples', system);
  const files = readdirSync(folder).filter((file) => /^(?:campaign|party)\.md$/.test(file));
  const texts = files.map((file) => readFileSync(path.join(folder, file), 'utf8'));
  return new SeededNotes([...texts, ...more].join('\n'));
}

export const overview = async (notes) => (await notes.view()).overview();

export async function sheet(notes, name) {
  const full = await (await notes.view()).sheet(name);
  if ('error' in full) assert.fail(full.error);
  return full;
}

export async function rowOf(notes, name, title, label) {
  const { sections } = (await sheet(notes, name)).sheet;
  const rows = sections.filter((each) => each.title === title).flatMap((each) => each.rows);
  return rows.find((each) => each.label === label) ?? assert.fail(`no row ${label} in ${title}`);
}

/** Plays as a button does. */
export async function click(notes, request) {
  const source = seededSource(notes.text().length);
  const played = (await notes.view()).playAtEnd(request, { dice: source, stamps: source });
  if ('error' in played) assert.fail(`${request}: ${played.error}`);
  notes.write(applyEdits(notes.text(), played.edits));
  return played.text;
}

export const ANN = character(
  'name: Ann',
  'classes: { fighter: 4 }',
  'hp: 30',
  'weapons: [longsword]',
);
export const BO = character('name: Bo', 'classes: { rogue: 4 }', 'hp: 20');

/** Returns the request that an option comes to, by its label. */
export async function giveTurn(notes, name) {
  await click(notes, `${name}: initiative +99`);
  await click(notes, 'next turn');
  const { turn } = await overview(notes);
  assert.equal(turn.name, name);
  return (label, targets, amount?, situations?) => {
    const option = turn.options.find((each) => label.test(each.label));
    return requestFor(name, option, targets, amount, situations);
  };
}
