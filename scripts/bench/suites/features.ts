// Every feature that follows a key or a click, over real LSP, in notes that are hard in different ways.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Editor, now, type Trip } from '../editor';
import { fence, generate, playedScene, type Generated } from '../generate';
import { figure, median, reportBounds, timed } from '../measure';

const ROUNDS = 11;
/** As long as between two keys, in which the server sends its diagnostics. */
const PAUSE_MS = 100;
const GOAL_MS = 16;

const REQUEST = 'Aldith: attack longsword vs Goblin 1';

/** As a GM would say it. Each goblin lasts for a few. */
const blow = (count: number): string =>
  `Borric: attacks Goblin ${10 + Math.floor(count / 5)} with longsword`;
/** A digit of a record follows it. */
const GOLD = '{gold +1';
const OLD_NOTE = 'sessions/session-2.md';
const BESTIARY = 'bestiary.md';
const beast = (number: number): string =>
  `## Beast ${'ABCDEFGHIJ'[number % 10]}${'abcdefghij'[Math.floor(number / 10)]}

Large Animal

**Hit Dice:** 4d8+11 (29 hp)
**Initiative:** +1
**Armor Class:** 16 (-1 size, +7 natural), touch 9, flat-footed 16
**Attack:** Bite +8 melee (2d8+7 plus poison)
**Saves:** Fort +6, Ref +0, Will +1
**Abilities:** Str 21, Dex 8, Con 15, Int 2, Wis 10, Cha 7

${'It hunts by night along the river, and sleeps by day. '.repeat(15)}

**Poison (Ex):** Injury, Fortitude DC 14, initial and secondary damage 1d6 Con.

`;
const RULES = 'rules.md';
const HEALED = 'Aldith: regain 9999 => 9999 {hp +9999} @1.1-aaa';

const ASKS: Record<string, (editor: Editor, end: number) => Promise<unknown>> = {
  lenses: (editor) => editor.lenses(),
  hints: (editor, end) => editor.ask('inlayHint', end),
  hover: (editor, end) => editor.hover(end - 15),
  completion: (editor, end) => editor.completions(end - 'Goblin 1'.length),
  'marks and fixes': (editor, end) => editor.fixes(end),
  folding: (editor, end) => editor.ask('foldingRange', end),
  outline: (editor, end) => editor.ask('documentSymbol', end),
  sheet: (editor) => editor.sheet('Aldith'),
  'side bar': (editor) => editor.sideBar(),
  "players' screen": (editor) => editor.screen(),
};

/** By cause, and then by answer. */
type Times = Record<string, Record<string, number>>;

/** What the round trips take beyond the server's time, in ms. */
const transport: number[] = [];

async function timesIn(campaign: Generated): Promise<{ opening: number; times: Times }> {
  const write = (note: string, text: string): void =>
    writeFileSync(path.join(campaign.folder, note), text);
  write(BESTIARY, Array.from({ length: 100 }, (_, at) => beast(at)).join(''));
  write(RULES, fence('rules', 'conditions:', '  glum: { will: -1 }'));
  const editor = await new Editor(campaign).start();
  const opening = await timed(() => editor.open().then(() => editor.lenses()));
  let end = campaign.text.lastIndexOf(REQUEST) + REQUEST.length;
  const record = campaign.text.indexOf(GOLD) + GOLD.length;
  let keys = 0;
  const digitAt = (at: number, document?: TextDocument): void =>
    editor.type(at, String(1 + (++keys % 9)), at + 1, document);
  const beside = new Map<string, TextDocument>();
  const digitIn = async (note: string, lead: string): Promise<void> => {
    const document = beside.get(note) ?? (await editor.openBeside(note));
    beside.set(note, document);
    digitAt(document.getText().indexOf(lead) + lead.length, document);
  };
  const click = async (): Promise<number> => {
    const { command } =
      (await editor.lenses()).findLast((lens) => lens.command.title === 'Roll') ??
      assert.fail(JSON.stringify(await editor.fixes(end - 15)));
    const start = performance.now();
    await editor.execute(command);
    return editor.editedAt - start;
  };
  const causes: Record<string, () => unknown> = {
    'a key in a request': () => digitAt(end - 1),
    'a roll': async () => {
      editor.type(editor.document.getText().length, fence('roll', blow(clicks.length)));
      await sleep(PAUSE_MS);
      clicks.push(await click());
    },
    "a key in the session's first records": () => digitAt(record),
    'a key in a record of session 2': () => digitIn(OLD_NOTE, GOLD),
    'a new line at the top of the note': () => {
      editor.type(0, '\n');
      end++;
    },
    'a key in the length of a rest of session 2': () => digitIn(OLD_NOTE, '{table: days +'),
    "a key in a hero's block": () => digitIn('party.md', 'hp: 8'),
    'a key in a bestiary of 100 stat blocks': () => digitIn(BESTIARY, 'Armor Class:** 1'),
    'a key in a rule': () => digitIn(RULES, 'will: -'),
  };

  const [times, clicks]: [Times, number[]] = [{}, []];
  for (const [cause, bringAbout] of Object.entries(causes))
    for (const [name, ask] of Object.entries(ASKS)) {
      const trips: Trip[] = [];
      for (let round = 0; round < ROUNDS; round++, await sleep(PAUSE_MS)) {
        await bringAbout();
        const sent = now();
        await ask(editor, end);
        trips.push([sent, now()]);
      }
      const inServer = median(await editor.inServer(trips));
      (times[cause] ??= {})[name] = inServer;
      transport.push(median(trips.map(([sent, answered]) => answered - sent)) - inServer);
    }
  editor.stop();
  times['a roll']['its own edit, from the click'] = median(clicks);
  return { opening, times };
}

async function main(): Promise<void> {
  const home = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const usual = await generate(path.join(home, 'usual'), 1_000, 10_000);
  const large = await generate(path.join(home, 'large'), 10_000, 100_000);
  const inNote = (campaign: Generated, text: string): Generated => {
    writeFileSync(path.join(campaign.folder, campaign.note), text);
    return { ...campaign, text };
  };
  const session = /session-(\d+)/.exec(usual.note)?.[1];
  const stamped = (lines: readonly string[]): string[] =>
    [`new session ${session} => @1.1-aaa`, ...lines].map((line, at) =>
      line.replace(/@\d+\.\d+-/, `@${session}.${at + 1}-`),
    );
  const scene = (await playedScene()).flat();
  const long = Array.from({ length: 5_000 }, (_, at) => scene[at % scene.length]);
  const charms = Array.from({ length: 40 }, (_, at) => `Charm ${at}`);
  const notes: Record<string, () => Generated> = {
    usual: () => inNote(usual, usual.text + fence('roll', REQUEST)),
    large: () => inNote(large, large.text + fence('roll', REQUEST)),
    '5,000 lines': () =>
      inNote(
        usual,
        fence(
          'roll',
          ...stamped([...long, 'end battle => {table: -battle} @1.1-aaa', HEALED]),
          REQUEST,
        ),
      ),
    '40 effects': () =>
      inNote(
        usual,
        fence(
          'rules',
          'conditions:',
          ...charms.map(
            (name) => `  ${name}: { attack: +1 luck, saves: +1, damage: +1 when flanking }`,
          ),
        ) +
          fence(
            'roll',
            ...stamped([
              'Dagny: adjust gold +12 => 12 {gold +12} @1.1-aaa',
              ...charms.map((name) => `Aldith: gain ${name} => {+${name}} @1.1-aaa`),
            ]),
            REQUEST,
          ),
      ),
  };
  // The SRDs are not part of the project, so whoever has their pages names the folder.
  const more = process.env.ROLLBOOK_BENCH_NOTES;
  if (more)
    notes['with more notes'] = () => {
      cpSync(more, path.join(usual.folder, 'more'), { recursive: true });
      return inNote(usual, usual.text + fence('roll', REQUEST));
    };
  const [tables, openings]: [Record<string, Times>, string[]] = [{}, []];
  for (const [note, make] of Object.entries(notes)) {
    const { opening, times } = await timesIn(make());
    openings.push(`${note} ${figure(opening)}`);
    for (const [cause, answers] of Object.entries(times))
      for (const [answer, time] of Object.entries(answers)) {
        ((tables[cause] ??= {})[answer] ??= {})[note] = figure(time);
        if (time > GOAL_MS) process.exitCode = 1;
      }
  }
  console.log(`\nOpening the note, with the index, in ms: ${openings.join(', ')}`);
  console.log(
    `A round trip adds ${figure(median(transport))} ms, and at most ${figure(Math.max(...transport))}`,
  );
  for (const [cause, table] of Object.entries(tables)) {
    console.log(`\nFrom ${cause} to each answer, in ms in the server; the goal is ${GOAL_MS}`);
    console.table(table);
  }

  const editor = await new Editor(inNote(large, large.text)).start();
  await editor.open().then(() => editor.lenses());
  const start = performance.now();
  await editor.ask('rename', large.text.lastIndexOf('Aldith:'), { newName: 'Edith' });
  const time = performance.now() - start;
  reportBounds(`Rename in the large campaign takes ${figure(time)} ms`, [
    ['peak resident / 250 MB', (await editor.memory()).peak, 250, 1],
  ]);
  editor.stop();
  rmSync(home, { recursive: true });
}

void main();
