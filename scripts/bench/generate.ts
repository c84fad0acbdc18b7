// A campaign of any size, the same each time. Its records come from real play, copied with new stamps.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { applyEdits, seededSource, Workspace } from '../../src/features';

export const fence = (kind: string, ...lines: string[]): string =>
  ['```' + kind, ...lines, '```', ''].join('\n');

const HEROES = ['Aldith', 'Borric', 'Cadmus', 'Dagny', 'Elowen'];
const CLASSES = ['fighter', 'rogue', 'cleric', 'ranger', 'barbarian'];
const PARTY = [
  ...HEROES.map((name, at) =>
    fence(
      'character',
      `name: ${name}`,
      `classes: { ${CLASSES[at]}: 9 }`,
      'abilities: { str: 16, dex: 14, con: 14, int: 12, wis: 12, cha: 10 }',
      'hp: 80',
      'skills: { Climb: skilled, Spot: expert, Listen: skilled }',
      'weapons: [longsword, longbow]',
    ),
  ),
  fence(
    'character',
    'name: Goblin',
    'system: srd',
    'hp: 60',
    'ac: 13',
    'weapons: { spear: +4 1d4 }',
  ),
].join('\n');

const SCENE = [
  'party: Spot vs 16',
  'battle',
  'Aldith, Borric, Goblin 1-2: initiative',
  ...HEROES.flatMap((name, at) => [
    `${name}: attack longsword vs Goblin ${at + 1}`,
    `Goblin ${at + 1}: attack spear vs ${name}`,
    `${name}: Climb vs ${12 + at}`,
  ]),
  'round',
  'Cadmus: Ref vs 14 half 2d4',
  'end battle',
  'Falling rocks: 2d6+3',
  'Dagny: adjust gold +12',
  'rest 1 day',
];

const WORDS =
  'the a old road tower river said under watch lantern marsh duke gate silver night cold and of to in was her their with from debt bell ferry ash oath'.split(
    ' ',
  );

export interface Generated {
  readonly folder: string;
  /** The open session's note: 100 KB, with 300 records. */
  readonly note: string;
  readonly text: string;
  readonly bytes: number;
}

/** Each request with its steps. */
export async function playedScene(): Promise<string[][]> {
  const workspace = new Workspace({ read: async () => undefined, list: async () => [] });
  const source = seededSource(1);
  let text = PARTY;
  const played: string[][] = [];
  for (const request of [...SCENE, ...SCENE, ...SCENE]) {
    workspace.edit('/scene.md', text);
    const writing = (await workspace.view('/scene.md')).playAtEnd(request, {
      dice: source,
      stamps: source,
    });
    if ('error' in writing) throw new Error(writing.error);
    text = applyEdits(text, writing.edits);
    played.push(writing.text.split('\n'));
  }
  return played;
}

export async function generate(folder: string, notes: number, records: number): Promise<Generated> {
  const random = seededSource(notes);
  const word = (): string => WORDS[random(0, WORDS.length - 1)];
  const marked = (): string =>
    [`**${word()}**`, `*${word()}*`, `[[Place ${random(1, notes)}]]`][random(0, 59)] ?? word();
  const sentence = (): string => `The ${Array.from({ length: random(6, 18) }, marked).join(' ')}.`;
  const paragraph = (): string => `${Array.from({ length: random(2, 5) }, sentence).join(' ')}\n`;
  const prose = (bytes: number): string => {
    let text = '';
    while (text.length < bytes)
      text += `${random(0, 7) === 0 ? `- ${sentence()}\n- ${sentence()}\n` : paragraph()}\n`;
    return text;
  };
  const scene = await playedScene();

  const session = (number: number, count: number, proseBytes: number): string => {
    let [entry, at] = [1, 0];
    let text = `# Session ${number}\n\n${fence('roll', `new session ${number} => @${number}.1-aaa`)}\n`;
    while (entry < count) {
      const lines = Array.from({ length: 5 }, () => scene[at++ % scene.length])
        .flat()
        .slice(0, count - entry);
      const stamped = lines.map((line) => line.replace(/@\d+\.\d+-/, `@${number}.${++entry}-`));
      text += `## The ${word()} ${word()}\n\n${prose((proseBytes * lines.length) / count)}${fence('roll', ...stamped)}\n`;
    }
    return text;
  };
  const table = (at: number): string =>
    `## Rumours ${at}\n\n| d6 | Rumour |\n|---|---|\n${[1, 2, 3, 4, 5, 6].map((face) => `| ${face} | ${sentence()} |\n`).join('')}`;
  const person = (at: number): string =>
    fence(
      'character',
      `name: Guard of ${at}th Gate`,
      'system: srd',
      'hp: 9',
      'ac: 15',
      'weapons: { halberd: +3 1d10+2 }',
    );
  const creature = (at: number): string =>
    `## Beast of ${at}th Fen\n\nHit Dice: 3d8+6 (19 hp)\nInitiative: +2\nArmor Class: 14, touch 12, flat-footed 12\nAttack: Bite +4 melee (1d6+3)\nSaves: Fort +5, Ref +5, Will +2\n`;

  let bytes = 0;
  const write = (name: string, text: string): void => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
    bytes += text.length;
  };
  const sessions = Math.round((records - 300) / 100);
  write('campaign.md', fence('campaign', 'system: use'));
  write('party.md', PARTY);
  for (let number = 1; number <= sessions; number++)
    write(`sessions/session-${number}.md`, session(number, 100, 3_000));
  for (let at = 1; at <= notes - sessions - 3; at++) {
    // As in real vaults: the median note is 1 KB, and one in a hundred is 19 KB.
    const size = at % 100 === 0 ? 19_000 : random(200, 1_600);
    const extra =
      at % 20 === 1 ? table(at) : at % 30 === 2 ? person(at) : at % 50 === 3 ? creature(at) : '';
    write(`lore/${at % 40}/Place ${at}.md`, `# Place ${at}\n\n${prose(size)}${extra}`);
  }
  const note = `sessions/session-${sessions + 1}.md`;
  const text = `${session(sessions + 1, 300, 77_000)}${fence('roll', 'Aldith: Climb vs 15')}`;
  write(note, text);
  return { folder, note, text, bytes };
}
