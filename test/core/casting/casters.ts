import { character, fence, type Notes } from '../fixture';
import { Table } from '../table/cast';

export const rules = (...lines) => fence('rules', ...lines);

export const monster = (name, ...lines) =>
  character(
    `name: ${name}`,
    'system: srd',
    'hit dice: 4d8',
    'hp: 60',
    'ac: 14',
    'touch: 11',
    'saves: { fort: +4, ref: +2, will: +1 }',
    ...lines,
  );

/** A wizard of caster level 7, whose DC is 14 + the spell's level. */
export const mira = (...lines) =>
  character(
    'name: Mira',
    'classes: { wizard: 7 }',
    'abilities: { int: 18, dex: 14 }',
    'hp: 26',
    'spells: [Fireball, Haste, Magic Missile]',
    ...lines,
  );

/** A cleric of caster level 3, with 4 slots of level 1 and 3 of level 2, the domain's among them. */
export const alden = (...lines) =>
  character('name: Alden', 'classes: { cleric: 3 }', 'abilities: { wis: 14 }', 'hp: 20', ...lines);

export const grok = (...lines) =>
  character('name: Grok', 'classes: { fighter: 5 }', 'hp: 50', ...lines);

export const table = (...blocks) => new Table([...blocks, monster('Orc')].join('\n'));

export async function hoverOn(notes: Notes, request) {
  const before = notes.text();
  notes.write(`${before}\n${fence('roll', request)}`);
  const hover = await notes.hover(request);
  notes.write(before);
  return hover;
}

export async function rowsOf(notes: Notes, name, title) {
  const { sheet } = await notes.character(name);
  return sheet.sections.filter((each) => each.title === title).flatMap(({ rows }) => rows);
}

export const times = (count, face) => Array.from({ length: count }, () => face);
