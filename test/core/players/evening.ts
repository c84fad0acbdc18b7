import assert from 'node:assert/strict';
import { DomUtils } from 'htmlparser2';
import { campaign, character, Notes, roll } from '../fixture';
import { elementsOf, recapPage } from '../recap-page';

export const hero = (name) =>
  character(
    `name: ${name}`,
    'classes: { fighter: 2 }',
    'abilities: { str: 14 }',
    'hp: 20',
    'weapons: [longsword]',
    'gold: 10',
  );
const foe = (name, hp = 20, ...more) =>
  character(
    `name: ${name}`,
    'system: srd',
    `hp: ${hp}`,
    'ac: 12',
    'saves: { fort: +3, ref: +1, will: +1 }',
    'skills: { Hide: +9, Spot: +2 }',
    'weapons: { club: +4 1d6+2 }',
    ...more,
  );

export const CAST =
  `//- campaign.md\n${campaign('party: [Mira, Bo]')}${hero('Mira')}${hero('Bo')}` +
  `//- foes.md\n${foe('Ogre')}${foe('Assassin')}${foe('Goblin', 5)}${hero('Vorlag')}`;

/** Each request is played with the faces that follow it. */
export async function evening(...plays: (string | [string, ...number[]])[]) {
  const notes = new Notes(`${CAST}//- one.md\n`);
  for (const play of plays) {
    const [request, ...faces] = typeof play === 'string' ? [play] : play;
    assert.doesNotMatch(await notes.say(request, ...faces), /^refused/);
  }
  return notes;
}

/** Each record gets the next stamp of session 1, unless it has one. */
export const stamped = (...lines) =>
  lines.map((line, at) =>
    /=>/.test(line) && !/@\d/.test(line) ? line.replace(/( +# .*)?$/, ` @1.${at + 1}-aaa$1`) : line,
  );

export const written = (...lines) => new Notes(`${CAST}//- one.md\n${roll(...stamped(...lines))}`);

/** All that a reader sees, a line each, with two spaces for each level of a step. */
export async function page(notes, ...include) {
  return elementsOf(await recapPage(notes, include))
    .filter(({ parent }) => parent && 'name' in parent && parent.name === 'section')
    .map((element) => {
      const level = Number(/rb-level-(\d)/.exec(element.attribs.class ?? '')?.[1] ?? 0);
      const lead = element.name === 'h2' ? '## ' : '  '.repeat(level);
      return lead + DomUtils.textContent(element).trim();
    });
}

/** The same without the numbered headings and the tallies. */
export async function story(notes, ...include) {
  const lines = await page(notes, ...include);
  const end = lines.findIndex((line) => /^## (?:Loot|Levels|Luck)/.test(line));
  return lines.slice(0, end < 0 ? undefined : end).filter((line) => !/^## Scene/.test(line));
}

export async function screen(notes) {
  const shown = await (await notes.view()).screen();
  if ('error' in shown) assert.fail(shown.error);
  return shown;
}
