// A whole hover on dice not seen before. Each measure has a process of its own, so neither side
// has a cached answer or code that was compiled for it.
import assert from 'node:assert/strict';
import { roll } from '@yipe/dice/builder';
import { Workspace } from '../../../src/features';
import { hoverMarkdown } from '../../../src/views/hover';
import { figure, inFreshProcess, median, race, report } from '../measure';

interface Timed {
  readonly ms: number;
  readonly mean: number;
  readonly estimate?: boolean;
}

const PEER: Record<string, () => { mean(): number }> = {
  '1000d6': () => roll(1000).d(6).toPMF(),
  '80d10kh40': () => roll(1).d(10).keepHighest(80, 40).toPMF(),
  '100d20kh10': () => roll(1).d(20).keepHighest(100, 10).toPMF(),
};

const HUGE = [
  '10000d6',
  '1d100000 vs 777',
  '10000d1000000',
  '1000d1000kh500',
  '1d1000000*1d1000000',
  '1000d100!kh500',
  '(1d1000)d1000',
];

async function hover(dice: string): Promise<Timed> {
  const workspace = new Workspace({ read: async () => undefined, list: async () => [] });
  const start = performance.now();
  workspace.edit('/note.md', `\`\`\`roll\n${dice}\n\`\`\`\n`);
  const content = (await workspace.view('/note.md')).hover(1, 0)?.content;
  assert.ok(content?.kind === 'request' && content.odds, `${dice} has no odds`);
  const markdown = hoverMarkdown({ content });
  const ms = performance.now() - start;
  assert.match(markdown, /data:image/);
  const { mean, estimate } = content.odds.distribution;
  return { ms, mean, estimate };
}

function peer(distribution: () => { mean(): number }): Timed {
  const start = performance.now();
  const result = distribution();
  return { ms: performance.now() - start, mean: result.mean() };
}

/** Both sides first answer for everyday dice, as they would have in an open editor. */
async function measure(side: string, dice: string): Promise<Timed> {
  if (side === 'peer') {
    peer(() => roll(1).d(6).keepHighest(4, 3).plus(2).toPMF());
    return peer(PEER[dice]);
  }
  await hover('4d6kh3+2');
  return hover(dice);
}

function compare(): void {
  const races = Object.keys(PEER).map((dice) => {
    const means: number[] = [];
    const time = (side: string) => (): number => {
      const { ms, mean, estimate } = inFreshProcess<Timed>(side, dice);
      means.push(mean);
      // The peer's mean of 80d10kh40 is off in the fourth decimal place.
      assert.ok(!estimate && Math.abs(mean - means[0]) < 1e-3, `the two disagree on ${dice}`);
      return ms;
    };
    return race(dice, 5, time('hover'), time('peer'));
  });
  report('A whole hover against a bare distribution, in ms', '@yipe/dice', 10, races);

  console.log('\nA whole hover on huge dice, in ms');
  const rows = HUGE.map((dice) => {
    const runs = Array.from({ length: 3 }, () => inFreshProcess<Timed>('hover', dice));
    return [dice, { Rollbook: figure(median(runs.map(({ ms }) => ms))), exact: !runs[0].estimate }];
  });
  console.table(Object.fromEntries(rows));
}

const [side, dice] = process.argv.slice(2);
if (side) void measure(side, dice).then((timed) => console.log(JSON.stringify(timed)));
else compare();
