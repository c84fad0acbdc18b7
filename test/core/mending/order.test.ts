import assert from 'node:assert/strict';
import { fence, roll } from '../fixture';
import { CAST, played, Table } from './table';

const HIT = ['Ann: attack longsword vs Goblin 1', 12, 8];
const SAVE = 'Ref vs 13 half 2d6';

describe('A step', () => {
  for (const above of [
    HIT,
    ['Ann: Str vs 10', 5],
    [`Ann: ${SAVE}`, 20, 1, 1],
    ['Ann: attack longsword vs 20', 2],
  ])
    it(`does not pass to "${above[0]}" when its own line is deleted`, async () => {
      const table = await played(above, [`Bob: ${SAVE}`, 2, 3, 4]);
      const { hp } = (await table.character('Ann')).values;
      table.write(table.text().replace(/^Bob: Ref.*\n/m, ''));
      await table.has('Ann', { hp });
      await table.mend(/was not played on the line above/);
    });

  it('that is a re-roll is not paid for by the name above', async () => {
    const table = await played(['Ann: Str vs 10', 5], ['Bob: Will vs 20', 2]);
    await table.click('Re-roll', 'Bob: Will', 9);
    const { values } = await table.character('Ann');
    table.write(table.text().replace(/^Bob: Will.*\n/m, ''));
    await table.has('Ann', values);
    await table.mend(/was not played on the line above/);
  });

  it('keeps its owner when another line is typed above it', async () => {
    const table = await played([`Bob: ${SAVE}`, 2, 3, 4]);
    table.edit('\n  damage', '\nAnn: Str vs 10\n  damage');
    await table.has('Bob', { hp: 23 });
    assert.match((await table.messages()).join(), /still counts for Bob/);
  });

  it('that was played late still counts when the record before it is taken back', async () => {
    const table = await played([`Ann: ${SAVE} => [2]`], ['Bob: Str vs 10', 5]);
    await table.play('  damage', 3, 4);
    await table.takeBack('Bob: Str');
    await table.has('Ann', { hp: 23 });
    assert.deepEqual(await table.messages(), []);
  });
});

describe('A request that the editor has indented', () => {
  it('is played at the margin', async () => {
    const table = await played(
      HIT,
      ['  Bob: attack longsword vs Ogre', 12, 1],
      ['\tround'],
      ['  1d6', 3],
    );
    const indents = table.lines().map((line) => line.search(/\S/));
    assert.deepEqual(indents, [0, 2, 0, 2, 0, 0]);
  });

  it('meets a new roll of its rival, and spends its own time', async () => {
    const table = await played(
      ['party: Hide vs Ogre: Spot', 5, 6, 7],
      ['  Ann: Hide vs Ogre: Spot', 8, 9],
    );
    assert.match(table.lines().at(-1), /^Ann: .* vs \[9\]/);
    await table.say('rest 1 hour');
    await table.say('  Ann: rest 1 hour');
    assert.equal((await table.view()).state.clock, 7_200);
  });

  it('goes below the steps that it was typed among', async () => {
    const table = await played([`Bob: ${SAVE}`, 2, 3, 4]);
    table.edit('\n  damage', '\n  Ann: take 1 damage # a dart\n  damage');
    await table.play('Ann: take');
    assert.equal(table.lines()[2], 'Ann: take 1 damage => 1 {hp -1} # a dart');
    assert.deepEqual(await table.messages(), []);
  });

  it('stays a step where the line above called for it', async () => {
    const table = await played([`party: ${SAVE} => [3, 4]`]);
    await table.play('Bob: Ref', 5);
    assert.match(table.lines()[2], /^ {2}Bob: Ref .* failure/);
  });
});

describe('A re-roll whose moment has passed', () => {
  const reroll = (table, text, ...faces) =>
    table.act({ kind: 'step', step: 'reroll' }, table.lineOf(text), faces);

  it('is refused after its battle, as is a step that was left waiting', async () => {
    const table = await played(
      ['battle'],
      HIT,
      ['Bob: attack longsword vs Goblin 2 => [15]'],
      ['end battle'],
      ['battle'],
    );
    assert.match(
      await reroll(table, 'damage => '),
      /^refused: The moment has passed: that battle is over/,
    );
    assert.match(await table.play('  damage'), /^refused: The moment has passed/);
    const offers = await table.lenses('damage => ');
    assert.deepEqual(
      offers.map(({ title }) => title),
      [],
    );
  });

  it('is refused once what it changed has changed again, or time has gone by', async () => {
    const save = ['Ann: Ref vs 15 negates 10', 2];
    const healed = await played(save, ['Ann: regain 10'], ['Ann: take 12 damage']);
    assert.match(await reroll(healed, 'Ann: Ref'), /^refused: .*Ann's hp has changed since/);
    const rested = await played(save, ['wait 10 minutes']);
    assert.match(await reroll(rested, 'Ann: Ref'), /^refused: .*more than a minute/);
  });

  it('is otherwise settled by the state in which its line was played', async () => {
    const table = await played(
      ['Ann: gain 6 temporary hp'],
      ['Ann: Ref vs 15 negates 10', 2],
      ['Ann: gain shaken'],
    );
    await table.has('Ann', { hp: 26 });
    assert.match(
      await reroll(table, 'Ann: Ref', 14),
      /= 15, keep 15 success .*temporary hp \+6, hp \+4/,
    );
  });
});

describe('A trial block', () => {
  async function trial() {
    const table = await played(['battle'], HIT);
    const before = await (await table.view()).overview();
    table.write(
      `${table.text()}\n${fence('roll trial', 'Bob: attack longsword vs Goblin 1', 'Goblin 1: attack club vs Bob', 'end battle', 'new session')}`,
    );
    return { table, before };
  }

  it('plays against the campaign and its own records, and counts nowhere else', async () => {
    const { table, before } = await trial();
    assert.match(await table.play('Bob: attack', 12, 3), /Goblin 1 (?:falls|is)/);
    assert.match(await table.play('Goblin 1: attack'), /^refused: Goblin 1 is dying/);
    await table.play('end battle');
    await table.play('new session');
    assert.deepEqual(await (await table.view()).overview(), before);
    await table.has('Goblin 1', { hp: 2 });
    await table.say('1d6', 1);
    assert.match(table.allStamps().at(-1), /^@1\.4-/);
  });

  it('is rolled whole without touching the blocks after it', async () => {
    const { table } = await trial();
    await table.act({ kind: 'all' }, table.lineOf('roll trial'), [12, 3]);
    assert.equal((await table.view()).session, 1);
    await table.has('Goblin 1', { hp: 2 });
  });

  it('takes no quick roll, and follows the campaign into a later session', async () => {
    const table = new Table(
      CAST +
        roll('new session 3 => @3.1-aaa') +
        fence('roll trial', 'Ann: take 29 damage => 29 {hp -29} @1.1-aaa', 'Ann: take 2 damage'),
    );
    assert.match(await table.play('take 2 damage'), /Ann falls/);
    assert.match(table.allStamps().at(-1), /^@3\./);
    const { edits } = (await table.view()).playAtEnd('Ann: take 1 damage', {
      dice: () => 1,
      stamps: () => 1,
    });
    assert.equal(edits[0].line, table.lineOf('new session') + 1);
  });
});
