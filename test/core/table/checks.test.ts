import assert from 'node:assert/strict';
import { near } from '../fixture';
import { table } from './cast';

describe('Checks and saves', () => {
  for (const [request, faces, record] of [
    ['Fort vs 15', [9], '[9] + 5 base + 1 con = 15 success'],
    ['Reflex save DC 15', [10], '[10] + 2 base + 2 dex = 14 failure'],
    ['Will vs 30', [20], '[20] + 2 base = 22 success'],
    ['Fort vs 2', [1], '[1] + 5 base + 1 con = 7 failure'],
    ['Strength check vs DC 13', [10], '[10] + 3 str = 13 success'],
    ['Str vs 24', [20], '[20] + 3 str = 23 failure'],
    ['Climb +2 rope -1d4 rain vs 15', [9, 3], '[9] + 6 level + 2 rope - [3] rain = 14 failure'],
    ['Climb vs 15 +2 rope', [7], '[7] + 6 level + 2 rope = 15 success'],
    ['Climb take 10 vs 16', [], '10 taken + 6 level = 16 success'],
    ['take 20 on Search', [], '20 taken + 3 half level = 23'],
    ['Str take 10 vs 14', [], '10 taken + 3 str = 13 failure'],
    ['1d12 + str', [5], '[5] + 3 str = 8'],
  ]) {
    it(`${request} on [${faces}]`, () => table().writes(`Ann: ${request}`, faces, record));
  }

  it('take only 10 or 20', () => table().refuses('Ann: Climb take 15', /take 10 or take 20/));

  it('give a save one chance in twenty either way', async () => {
    near(await table().chance('Ann: Will vs 40'), 1 / 20);
    near(await table().chance('Ann: Will vs 1'), 19 / 20);
  });

  it('say that a save needs a number', () =>
    table().refuses('Ann: Fort vs Ogre', /A number must follow "vs" here, not "Ogre"\.$/));
});

describe('Opposed checks', () => {
  it('know what resists Hide', () =>
    table().writes(
      'Bo: Hide vs Ogre',
      [9, 12],
      '[9] + 4 level = 13 vs [12] + 2 spot = 14 failure',
    ));

  it('ask what resists Climb', () => table().refuses('Ann: Climb vs Ogre', /What does Ogre roll/));

  it('give a tie to the higher modifier', async () => {
    assert.match(await table().say('Ann: Climb vs Ogre: Climb', 9, 10), /15 vs .* 15 success$/);
    assert.match(await table().say('Ogre: Climb vs Ann: Climb', 10, 9), /15 vs .* 15 failure$/);
  });

  it('roll a tie of equals again', () =>
    table().writes(
      'Ogre 1: Climb vs Ogre 2: Climb',
      [7, 7, 3, 2],
      '[7] + 5 climb = 12 vs [7] + 5 climb = 12 "a tie"',
      '  tiebreak => [3] + 5 climb = 8 vs [2] + 5 climb = 7 success',
    ));

  it('have the odds of counting pairs', async () => {
    // With 2 in hand and the ties, Bo loses only when the ogre's die is 3 or more higher.
    near(await table().chance('Bo: Hide vs Ogre'), 1 - (17 * 18) / 2 / 400);
    near(await table().chance('Ogre 1: Climb vs Ogre 2: Climb'), 1 / 2);
  });

  for (const rivals of ['Ogre 1-2', 'party', 'party: Spot']) {
    it(`have one rival, and not ${rivals}`, () =>
      table().refuses(`Bo: Hide vs ${rivals}`, /is several/));
  }

  it('still take a penalty after a numbered copy', async () => {
    assert.match(await table().say('Bo: Hide vs Ogre 1 -2 bright', 9, 1), /- 2 bright = 11 vs/);
  });
});

describe('Checks for several', () => {
  for (const who of ['party', 'Ann, Bo', 'party, ann']) {
    it(`give each of "${who}" a line`, () =>
      table().writes(
        `${who}: Spot vs 15`,
        [12, 12],
        '',
        '  Ann: Spot vs 15 => [12] + 3 half level = 15 success',
        '  Bo: Spot vs 15 => [12] + 2 half level = 14 failure',
      ));
  }

  it("follow the campaign block's party", () =>
    table(['party: [Bo]']).writes('party: Dex', [4], '', '  Bo: Dex => [4] + 3 dex = 7'));

  it('play for nobody when one name is wrong', () =>
    table().refuses('Ann, Boo: Spot vs 15', /Nobody is named "Boo"/));
});
