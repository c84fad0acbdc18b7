// A GM plays, copies the sheet into the block, and mends the block. The oracle is a fresh campaign in which
// they did what they meant. ROLLBOOK_SEED and ROLLBOOK_RUNS search further.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { applyEdits, fixesOf } from '../../../src/features';
import { character, Notes, roll } from '../fixture';

interface Hero {
  /** A block, with `{name}` for each value of the sheet that it holds. */
  lines: string[];
  start: Record<string, number>;
  plays: string[];
  /** The values that no rule of these plays turns on, so that the oracle may replay them with another. */
  mendable: string[];
}

const SHARED = ['adjust gold +50', 'lose 35 gold', 'adjust str +2', 'adjust max hp +3'];
const SCORES = 'abilities: { str: {str}, dex: 12, con: {con}, int: 12 }';
const FIGHTER = {
  lines: ['classes: { fighter: {fighter} }', SCORES, 'advancement: {advancement}'],
  start: { fighter: 2, str: 14, con: 12, advancement: 1 },
  plays: [...SHARED, 'award 3', 'level up', 'level up', 'elo basics'],
};

const HEROES: Record<string, Hero> = {
  use: {
    ...FIGHTER,
    lines: [...FIGHTER.lines, 'hp: {max hp}'],
    start: { ...FIGHTER.start, 'max hp': 27 },
    mendable: ['gold', 'str', 'con', 'max hp'],
  },
  'use, with no hp': { ...FIGHTER, mendable: ['gold', 'str', 'con'] },
  tier: {
    lines: ['tier: {tier}', 'xp: {xp}', 'classes: { fighter: {fighter} }', SCORES],
    start: { tier: 3, xp: 20_000, fighter: 1, str: 14, con: 12 },
    plays: [...SHARED.slice(0, 3), 'award 4000', 'adjust tier +1', 'buy fighter'],
    mendable: ['gold', 'str', 'xp'],
  },
  pointbuy: {
    lines: ['points: {points}', SCORES, 'hit dice: [d8]', 'vp: {max vp}', 'bab: {bab}'],
    start: { points: 150, str: 14, con: 12, 'max vp': 9, bab: 0 },
    plays: [...SHARED.slice(0, 3), 'award 10', 'buy d6', 'buy bab'],
    mendable: ['gold', 'str', 'con', 'max vp', 'points'],
  },
  skill20: {
    lines: [SCORES, 'hp: {max hp}', 'skills: { Swim: {swim} }', 'hashes: { Swim: {swim hashes} }'],
    start: { str: 14, con: 12, 'max hp': 20, swim: 2, 'swim hashes': 1 },
    plays: [...SHARED, 'award 3 Swim'],
    mendable: ['gold', 'max hp'],
  },
  legendary: {
    lines: [
      'abilities: { str: {str}, dex: 4, rea: 4, pre: 4, con: 3 }',
      'hp: {max hp}',
      'skills: { Tinker: {tinker} }',
      'xp: { Tinker: {tinker xp}, pool: {xp} }',
    ],
    start: { str: 4, 'max hp': 30, tinker: 1, 'tinker xp': 10, xp: 5 },
    plays: [...SHARED, 'award 35 Tinker', 'award 20'],
    mendable: ['gold', 'max hp', 'xp'],
  },
};

class Table {
  readonly notes = new Notes('');
  private stamps = 0;

  constructor(
    private readonly system: string,
    private readonly hero: Hero,
    readonly written: Record<string, number>,
  ) {
    this.notes.write(`${character('name: Bob', `system: ${system}`, ...this.lines())}\n${roll()}`);
  }

  private lines() {
    return [...this.hero.lines, 'gold: {gold}'].map((line) =>
      line.replace(/\{([a-z ]+)\}/g, (_, name) => String(this.written[name])),
    );
  }

  edit(name, value) {
    this.written[name] = value;
    const lines = this.lines();
    const text = this.notes.text().split('\n');
    this.notes.write(text.toSpliced(3, lines.length, ...lines).join('\n'));
  }

  async play(request) {
    const text = `${this.notes.text().slice(0, -4)}Bob: ${request} anyway\n\`\`\`\n`;
    this.notes.write(text);
    const chance = { dice: () => 4, stamps: () => this.stamps++ % 36 };
    const line = text.split('\n').length - 3;
    const played = (await this.notes.view()).play({ kind: 'play' }, line, chance);
    if ('error' in played) assert.fail(`${this.system}: ${request}: ${played.error}`);
    this.notes.write(applyEdits(text, played.edits));
  }

  async sheet() {
    return (await this.notes.character('Bob')).values as Record<string, number>;
  }

  async marks() {
    const problems = await (await this.notes.view()).problems();
    return problems.filter(({ code }) => code === 'edited-value');
  }
}

const number = fc.noBias(fc.nat(999));
const kinds = fc.constantFrom('play', 'play', 'play', 'copy', 'copy all', 'start', 'now');
const steps = fc.array(fc.tuple(kinds, number, number), { maxLength: 14, size: 'max' });

async function evening(system, hero: Hero, all) {
  const start: Record<string, number> = { ...hero.start, gold: 100 };
  const [real, played] = [new Table(system, hero, { ...start }), []];
  /** A figure that the sheet or the block has shown is taken for a copy, so a mend is never one. */
  const seen = new Set(Object.entries(start).map(String));
  for (const [kind, a, b] of all) {
    const pick = (list) => list[a % list.length];
    const sheet = await real.sheet();
    for (const entry of Object.entries(sheet)) seen.add(String(entry));
    if (kind === 'play') {
      played.push(pick(hero.plays));
      await real.play(played.at(-1));
    } else if (kind.startsWith('copy')) {
      const names = Object.keys(start).filter((name) => sheet[name] >= 0);
      for (const name of kind === 'copy' ? [pick(names)] : names) real.edit(name, sheet[name]);
    } else {
      const name = pick(hero.mendable);
      const value = (kind === 'now' ? sheet[name] : start[name]) + 1 + (b % 4);
      if (seen.has(String([name, value])) || value < 0) continue;
      seen.add(String([name, value]));
      // Whoever writes what a value is now means that it began higher by as much.
      start[name] = kind === 'now' ? start[name] + value - sheet[name] : value;
      real.edit(name, value);
    }

    const oracle = new Table(system, hero, { ...start });
    for (const request of played) await oracle.play(request);
    const [meant, marks, text] = [await oracle.sheet(), await real.marks(), real.notes.text()];
    if (kind === 'play' || kind.startsWith('copy')) assert.deepEqual(marks, [], text);
    for (const { edit } of marks.flatMap(fixesOf)) {
      real.notes.write(applyEdits(text, [edit]));
      if (isDeepStrictEqual(await real.sheet(), meant)) break;
    }
    assert.deepEqual(await real.sheet(), meant, text);
    assert.deepEqual(await real.marks(), [], text);
  }
}

describe('A block that is edited between plays', () => {
  for (const [title, hero] of Object.entries(HEROES))
    it(`is what the GM meant, or is marked with a fix that makes it so, in ${title}`, async function () {
      const { ROLLBOOK_SEED = 1, ROLLBOOK_RUNS } = process.env;
      if (ROLLBOOK_RUNS) this.timeout(0);
      await fc.assert(
        fc.asyncProperty(steps, (all) => evening(title.split(',')[0], hero, all)),
        {
          includeErrorInReport: true,
          seed: Number(ROLLBOOK_SEED),
          numRuns: Number(ROLLBOOK_RUNS ?? 6),
        },
      );
    });
});
