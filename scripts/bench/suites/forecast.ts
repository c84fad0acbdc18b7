// Forecasts of whole fights, each in a process where nothing has been held or compiled yet.
import { Workspace, type NoteView } from '../../../src/features';
import { tuneEngine } from '../../../src/server/node/engine';
import { runScript } from '../../project';
import { fenced, fighter, OGRE, TROLL, VETERANS } from '../fighters';
import { figure, inFreshProcess } from '../measure';

const FIRST_ESTIMATE_MS = 200;

const CASES = {
  'four fighters, three ogres': {
    goal: 4_000,
    fights: 40_000,
    note: [
      ...['Ann', 'Bo', 'Cy', 'Di'].map(fighter),
      OGRE,
      fenced('encounter', ['name: Fight', 'creatures: [3 Ogres]']),
    ],
  },
  'five veterans, two trolls': {
    goal: 500,
    fights: 20_000,
    note: [...VETERANS, TROLL, fenced('encounter', ['name: Fight', 'creatures: [2 Trolls]'])],
  },
};

interface Timing {
  readonly firstMs: number;
  readonly usualMs: number;
  readonly overall: number;
  /** Over the second half. */
  readonly warm: number;
}

type Case = (typeof CASES)[keyof typeof CASES];

async function opened({ note }: Case): Promise<NoteView> {
  const workspace = new Workspace({ read: async () => undefined, list: async () => [] });
  workspace.edit('/fight.md', note.join('\n'));
  const view = await workspace.view('/fight.md');
  // An editor has drawn the note's lenses and marked its problems before anyone can click.
  view.lenses('newest');
  await view.problems();
  return view;
}

/** From a click on Forecast, in an editor that has shown the encounter for a while. */
async function afterHeadStart(fight: Case): Promise<{ headStartMs: number; firstMs: number }> {
  const view = await opened(fight);
  const shown = performance.now();
  await view.giveHeadStart('Fight', () => false);
  const click = performance.now();
  const forecasting = view.forecastFights({ encounters: ['Fight'] });
  if ('error' in forecasting) throw new Error(forecasting.error);
  let firstMs: number | undefined;
  await forecasting.run({
    onProgress: () => (firstMs = performance.now() - click),
    isCancelled: () => firstMs !== undefined,
  });
  return { headStartMs: click - shown, firstMs: firstMs ?? NaN };
}

async function timed(fight: Case): Promise<Timing> {
  const [view, { fights }] = [await opened(fight), fight];
  const start = performance.now();
  const forecasting = view.forecastFights({ encounters: ['Fight'], fights, seed: 1 });
  if ('error' in forecasting) throw new Error(forecasting.error);
  const marks: { ms: number; fights: number }[] = [];
  await forecasting.run({
    onProgress: ({ columns }) =>
      marks.push({ ms: performance.now() - start, fights: columns[0].fights }),
  });
  const end = { ms: performance.now() - start, fights };
  const past = (count: number): typeof end => marks.find((each) => each.fights >= count) ?? end;
  const half = past(fights / 2);
  return {
    firstMs: past(1).ms,
    usualMs: past(2_000).ms,
    overall: (1_000 * fights) / end.ms,
    warm: (1_000 * (fights - half.fights)) / (end.ms - half.ms),
  };
}

runScript(async () => {
  tuneEngine();
  const asked = Object.entries(CASES).find(([name]) => name === process.argv[2]);
  if (asked)
    return console.log(JSON.stringify(await (process.argv[3] ? afterHeadStart : timed)(asked[1])));
  const rows = Object.entries(CASES).map(([name, { goal, fights }]) => {
    const { firstMs, usualMs, overall, warm } = inFreshProcess<Timing>(name);
    const ready = inFreshProcess<Awaited<ReturnType<typeof afterHeadStart>>>(name, 'head start');
    if (overall < goal || ready.firstMs > FIRST_ESTIMATE_MS) process.exitCode = 1;
    const row = {
      fights,
      'a second': figure(overall),
      'in the second half': figure(warm),
      goal,
      'head start, ms': figure(ready.headStartMs),
      'first estimate, ms': figure(ready.firstMs),
      'with no head start': figure(firstMs),
      '2,000 fights, ms': figure(usualMs),
    };
    return [name, row];
  });
  console.log(`\nForecasts in a new process; a first estimate is due in ${FIRST_ESTIMATE_MS} ms`);
  console.table(Object.fromEntries(rows));
});
