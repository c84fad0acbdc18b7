import { campaign, character, Notes } from '../fixture';

export const FACES = Array.from({ length: 20 }, (_, at) => at + 1);

const OGRE = character(
  'name: Ogre',
  'system: srd',
  'hp: 500',
  'ac: 16',
  'skills: { Spot: +2, Hide: +0, Climb: +9 }',
  'weapons: { greatclub: +8 2d8 }',
);

const MIRA = character('name: Mira', 'skills: { Climb: 9, Open Lock: 5 }');

/** Ann has every score at 10 and nothing else, but for these lines. Mira and an ogre are at hand. */
export const ann = (...lines) => annUnder('options: {}', ...lines);

export const annUnder = (house, ...lines) =>
  new Notes(campaign('system: skill20', house) + MIRA + OGRE + character('name: Ann', ...lines));

export const valueOf = async (notes, name) => (await notes.character('Ann')).values[name];

/** What one line adds to a count of Ann's. The line is then taken out again. */
export async function earned(notes, name, request, ...faces) {
  const [text, before] = [notes.text(), await valueOf(notes, name)];
  const played = await notes.say(request, ...faces);
  if (played.startsWith('refused')) throw new Error(played);
  const after = await valueOf(notes, name);
  notes.write(text);
  return after - before;
}

export async function sheetRow(notes, label) {
  const { sections } = (await notes.character('Ann')).sheet;
  return sections.flatMap(({ rows }) => rows).find((row) => row.label === label);
}

/** The hashes that the sheet asks for a next rise. */
export const priceOf = async (notes, title) => (await sheetRow(notes, `${title} hashes`)).gauge.max;

/** The hover on a request that is not yet played. */
export async function hoverOn(notes, request) {
  const text = notes.text();
  notes.write(`${text}\n\`\`\`roll\nAnn: ${request}\n\`\`\`\n`);
  const hover = await notes.hover(request);
  notes.write(text);
  return hover;
}
