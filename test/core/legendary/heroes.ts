import assert from 'node:assert/strict';
import { campaign, character, Notes } from '../fixture';

/** 25 stamina a burst and 15 hit points. Effort: 13 for Tinker, swords and Acid Arrow, 12 for Leather and potions, 11 for Cure. */
export const pip = (skills = '', ...more) =>
  character(
    'name: Pip',
    'abilities: { str: 4, dex: 5, rea: 4, pre: 4, con: 3 }',
    `skills: { ${skills} }`,
    ...more,
  );

/** 27 stamina a burst and 25 hit points. Effort: 10 for Mentour and React, 11 for Will Power. */
export const hal = (skills = '', ...more) =>
  character(
    'name: Hal',
    'abilities: { str: 6, dex: 4, rea: 3, pre: 3, con: 5 }',
    `skills: { ${skills} }`,
    ...more,
  );

export const OGRE = character(
  'name: Ogre',
  'system: srd',
  'hp: 29',
  'ac: 16',
  'saves: { fort: +6, ref: +0, will: +1 }',
  'skills: { Spot: +2 }',
  'weapons: { greatclub: +8 2d8+7 }',
);

export const ANN = character(
  'name: Ann',
  'system: use',
  'classes: { fighter: 4 }',
  'hp: 30',
  'weapons: [longsword]',
);

/** A Legendary Heroes campaign. What is not a block is a line of the campaign block. */
export function table(...parts) {
  const isBlock = (part) => part.startsWith('```');
  const rules = campaign('system: legendary', ...parts.filter((part) => !isBlock(part)));
  return new Notes([rules, ...parts.filter(isBlock)].join('\n'));
}

/** Plays a request, and asserts what is written after its arrow, a line at a time. */
export async function plays(notes, request, faces, record, ...steps) {
  assert.deepEqual((await notes.say(request, ...faces)).split('\n'), [
    `${request} => ${record}`,
    ...steps.map((step) => `  ${step}`),
  ]);
}

export async function refuses(notes, request, pattern) {
  const said = await notes.say(request);
  assert.match(said, /^refused/);
  assert.match(said, pattern);
}

/** The hover on a request that is not yet played. */
export async function hoverOn(notes, request) {
  const before = notes.text();
  notes.write(`${before}\n\`\`\`roll\n${request}\n\`\`\`\n`);
  const hover = await notes.hover(request.replace(/^.*?: /, ''));
  notes.write(before);
  return hover;
}

/** The rows of a hover's table that start with a DV. */
export async function ladderOf(notes, request) {
  return (await hoverOn(notes, request))
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
    .filter(([dv = '', ...rest]) => /^(?:▸ )?\d+$/.test(dv) && rest.length === 3);
}

export async function rowOf(notes, name, label) {
  const { sections } = (await notes.character(name)).sheet;
  return sections.flatMap(({ rows }) => rows).find((row) => row.label === label);
}
