import assert from 'node:assert/strict';
import { applyEdits, seededSource } from '../../../src/features';
import { campaign, roll } from '../fixture';
import { CAST, played, Table } from './table';

const HIT = ['Ann: attack longsword vs Goblin 1', 12, 8];

describe('Take back', () => {
  it('removes one old action with its steps, and nothing else', async () => {
    const table = await played(['Bob: take 3 damage'], HIT, ['Bob: Climb vs 10', 5]);
    const expected = table.text().replace(/Ann: attack.*\n {2}damage.*\n/, '');
    await table.takeBack('Ann: attack');
    assert.equal(table.text(), expected);
    assert.deepEqual(await table.messages(), []);
  });

  it('removes a re-roll with the damage that it led to, and gives the re-roll back', async () => {
    const table = await played(['Ann: attack longsword vs Goblin 1', 2]);
    const before = table.text();
    await table.click('Re-roll', 'Ann: attack', 13, 4);
    await table.takeBack('reroll');
    assert.equal(table.text(), before);
  });

  it('takes a whole group, or one member, and leaves a request that only stands under one', async () => {
    const table = await played(['party: Str vs 10', 5, 6], ['Ann: take 2 damage']);
    table.edit('\nAnn: take', '\n  Ann: take');
    await table.takeBack('Bob: Str');
    assert.equal(table.lines().length, 3);
    await table.takeBack('party:');
    assert.deepEqual(table.lines(), ['  Ann: take 2 damage => 2 {hp -2}']);
  });

  it('keeps line ends and quote marks', async () => {
    const block = roll('Ann: take 1 damage => 1 {hp -1} @1.1-aaa', '1d6 => [2] = 2 @1.2-aaa');
    const table = new Table(`${CAST}\n${block.replace(/^(?=.)/gm, '> ')}`.replaceAll('\n', '\r\n'));
    const expected = table.text().replace(/> Ann: take.*\r\n/, '');
    await table.takeBack('Ann: take');
    assert.equal(table.text(), expected);
  });

  it('is asked for by its stamp, as the log does', async () => {
    const table = await played(HIT, ['Bob: take 3 damage']);
    const source = seededSource(1);
    const done = (await table.view()).playAtEnd(`${table.allStamps()[0]} take back`, {
      dice: source,
      stamps: source,
    });
    table.write(applyEdits(table.text(), done.edits));
    assert.deepEqual(table.lines(), ['Bob: take 3 damage => 3 {hp -3}']);
  });

  it('is refused while a copy would go on counting', async () => {
    const table = await played(['Bob: take 3 damage']);
    table.write(table.text() + roll(`Bob: take 3 damage => 3 {hp -3} ${table.allStamps()[0]}`));
    assert.match(await table.takeBack('Bob: take'), /would go on counting/);
  });

  it('marks a later record that it makes impossible, until that is allowed', async () => {
    const table = await played(
      ['Bob: take 33 damage'],
      ['Bob: regain 10'],
      ['Bob: attack longsword vs 20', 3],
    );
    await table.takeBack('regain');
    assert.match((await table.messages()).join('\n'), /^This could not have been played.*dying.*$/);
    await table.fix('Allow it anyway');
    assert.deepEqual(await table.messages(), []);
  });

  it('marks a later record that would have ended otherwise, and no other', async () => {
    const table = await played(
      ['Ann: gain shaken'],
      ['Ann: Will vs 12', 11],
      ['Ann: Will vs 12', 2],
    );
    await table.takeBack('gain shaken');
    await table.mend(/would have ended otherwise/);
    assert.match(table.lines()[1], /\[11\] \+ 1 base = 12 success/);
  });

  it('points to a later record in another note', async () => {
    const table = new Table(`//- campaign.md\n${campaign()}${CAST}//- a.md\n//- b.md\n`);
    table.main = 'a.md';
    await table.say('Bob: gain dagger');
    table.main = 'b.md';
    await table.say('Bob: attack dagger vs 20', 3);
    table.main = 'a.md';
    await table.takeBack('gain dagger');
    assert.match((await table.messages()).join('\n'), /^b\.md line 3 could not have been played/);
  });

  it('is matched by a correction that fells someone who acts later', async () => {
    const table = await played(
      ['Ann: attack longsword vs Goblin 1', 12, 8],
      ['Goblin 1: attack club vs 20', 3],
    );
    table.edit('[8] + 2 str', '[8] + 20 str');
    const [mark] = await table.marks();
    await table.perform(mark.remedies[0].action, mark.span.line);
    assert.match(
      (await table.messages()).join('\n'),
      /^This could not have been played.*Goblin 1 is dead/,
    );
  });
});
