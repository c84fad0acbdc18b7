// Whole fights through ordinary lines, and the command line on long notes and large parties.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { seededSource, Workspace } from '../../../src/features';
import { play } from '../../../src/play/play';
import { printRecord } from '../../../src/record/print';
import type { GameState } from '../../../src/state/game-state';
import { root, runScript } from '../../project';
import { fenced, fighter, OGRE } from '../fighters';
import { figure, median, reportBounds } from '../measure';

/** Twenty times the 13 a second of release 1.0.0. */
const FIGHTS_A_SECOND = 260;
const LONGEST_COMMAND_MS = 2_000;

const SIDES = [
  ['Ann', 'Bo', 'Cy', 'Di'],
  ['Ogre 1', 'Ogre 2', 'Ogre 3'],
];

/** The line that moves a fight on. */
type Pace = 'round' | 'next turn';

/** Each in turn attacks the first foe who stands. Returns the records that it printed. */
function fight(start: GameState, seed: number, pace: Pace): number {
  const source = seededSource(seed);
  let [game, records] = [start, 0];
  const say = (who: string | undefined, phrase: string): void => {
    const played = play([{ who, phrase, depth: 0 }], 0, game, { dice: source, stamps: source });
    if ('fault' in played) throw new Error(played.fault.message);
    for (const { record } of played.lines) if (record && printRecord(record)) records++;
    game = played.game;
  };
  const stands = (name: string): boolean => game.fallOf(name) === undefined;
  say(undefined, 'battle');
  say(SIDES.flat().join(', '), 'initiative');
  const strikes = (name: string): boolean => {
    const foe = SIDES.find((side) => !side.includes(name))?.find(stands);
    if (foe !== undefined && stands(name)) say(name, `attack vs ${foe}`);
    return foe !== undefined;
  };
  do say(undefined, pace);
  while (
    (pace === 'round' ? SIDES.flat().every(strikes) : strikes(game.turn ?? '')) &&
    SIDES.every((side) => side.some(stands))
  );
  return records;
}

async function fightsASecond(pace: Pace): Promise<{ fights: number; records: number }> {
  const workspace = new Workspace({ read: async () => undefined, list: async () => [] });
  workspace.edit('/fight.md', [...SIDES[0].map(fighter), OGRE].join('\n'));
  const game = (await workspace.view('/fight.md')).state as GameState;
  let [seed, records] = [0, 0];
  const spell = (): number => {
    const [start, first] = [performance.now(), seed];
    while (performance.now() - start < 1_000) records += fight(game, ++seed, pace);
    return ((seed - first) * 1_000) / (performance.now() - start);
  };
  return { fights: median(Array.from({ length: 5 }, spell)), records: records / seed };
}

function commandMs(folder: string, note: string): number {
  const file = path.join(folder, 'note.md');
  writeFileSync(file, note);
  const once = (): number => {
    const start = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      [path.join(root, 'dist/cli.js'), 'play', file],
      { maxBuffer: 1e8 },
    );
    if (status !== 0) throw new Error(String(stderr));
    return performance.now() - start;
  };
  return median([once(), once(), once()]);
}

const crowd = (size: number): string =>
  [
    ...Array.from({ length: size }, (_, at) => fighter(`Guard ${at + 1}`)),
    fenced('roll', ['rest 8 hours']),
  ].join('\n');

const REQUESTS = [
  'Ann: Climb vs 15',
  'Ann: attack vs 18',
  'Ogre: Fort vs 12',
  'Ann: adjust gold +1',
  '2d6+3',
];

const longBlock = (lines: number): string =>
  [
    fighter('Ann'),
    OGRE,
    fenced(
      'roll',
      Array.from({ length: lines }, (_, at) => REQUESTS[at % REQUESTS.length]),
    ),
  ].join('\n');

runScript(async () => {
  const [byRound, byTurn] = [await fightsASecond('round'), await fightsASecond('next turn')];
  console.log(
    `\nFour fighters against three ogres; the goal is ${FIGHTS_A_SECOND} fights a second`,
  );
  console.table(
    Object.entries({ round: byRound, 'next turn': byTurn }).map(([pace, { fights, records }]) => ({
      'paced by': pace,
      'fights a second': figure(fights),
      'records a fight': figure(records),
    })),
  );
  if (byRound.fights < FIGHTS_A_SECOND) process.exitCode = 1;

  const folder = mkdtempSync(path.join(tmpdir(), 'rollbook-bench-'));
  const [idle, rest, longRest, block, longerBlock] = [
    longBlock(1),
    crowd(200),
    crowd(400),
    longBlock(2_000),
    longBlock(4_000),
  ].map((note) => commandMs(folder, note));
  rmSync(folder, { recursive: true });
  reportBounds(`"rollbook play", in ms; a note of one line takes ${figure(idle)}`, [
    ['rest for 200 characters', rest, LONGEST_COMMAND_MS, 1],
    ['for 400, against 200', longRest, rest, 2],
    ['2,000 lines in one block', block, LONGEST_COMMAND_MS, 1],
    ['4,000, against 2,000', longerBlock, block, 2],
  ]);
});
