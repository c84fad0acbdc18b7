import assert from 'node:assert/strict';
import { campaign, character, Notes, roll } from '../fixture';

const BOB = character('name: Bob', 'classes: { fighter: 2 }', 'hp: 20', 'gold: 100');
const HOME = `//- campaign.md\n${campaign('system: use')}${BOB}`;
const gold = (amount, stamp) =>
  `Bob: adjust gold +${amount} => ${amount} {gold +${amount}} @${stamp}`;
const session = (number, request = `new session ${number}`) => `${request} => @${number}.1-aaa`;

describe('A conflicted copy', () => {
  for (const copy of ['s1 2.md', 's1-LAPTOP.md', 's1 (conflicted copy 2027-01-01).md']) {
    const forked = (own, theirs) =>
      new Notes(
        `${HOME}//- ${copy}\n${roll(gold(1, '1.1-aaa'), ...theirs)}//- s1.md\n${roll(gold(1, '1.1-aaa'), ...own)}`,
      );

    for (const title of ["Keep this note's rolls", `Keep the rolls of ${copy}`])
      it(`named ${copy} is marked in both notes, until "${title}"`, async () => {
        const notes = forked([gold(50, '1.2-bbb')], [gold(7, '1.2-ccc'), gold(50, '1.3-ddd')]);
        await notes.onlyProblem(/^warning played-twice "Bob: adjust gold \+50.* also played in s1/);
        await notes.onlyProblem(/^warning played-twice .* also played in s1.md/, copy);
        await notes.fix(title);
        await notes.has('Bob', { gold: 158 });
        assert.deepEqual([await notes.problems(), await notes.problems(copy)], [[], []]);
      });

    it(`named ${copy} takes a roll from the side bar only while it is in view`, async () => {
      for (const notes of [forked([], []), forked([], [gold(7, '1.2-ccc')])])
        for (const [from, to] of [
          ['campaign.md', 's1.md'],
          ['s1.md', 's1.md'],
          [copy, copy],
        ])
          assert.equal((await notes.view(from)).destination('1d6'), `/notes/${to}`);
    });
  }

  it('is not the second part of a session', async () => {
    const notes = new Notes(
      `${HOME}//- s1 part 2.md\n${roll(gold(1, '1.2-bbb'))}//- s1.md\n${roll(gold(1, '1.1-aaa'))}`,
    );
    assert.deepEqual(await notes.problems(), []);
    assert.equal((await notes.view()).destination('1d6'), '/notes/s1 part 2.md');
  });
});

describe('Two merged branches', () => {
  it('are marked where each has the same level', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: award 6');
    await notes.say('Bob: level up', 5);
    notes.write(notes.text().replace(/(Bob: level up.*-)\w+\n/, '$1aaa\n$1bbb\n'));
    await notes.onlyProblem(/^warning played-twice ".*-bbb": .* fighter from 2 to 3 already/);
    await notes.fix('Remove this record');
    await notes.has('Bob', { fighter: 3, advancement: 3, 'max hp': 25 });
  });
});

describe('The stamps', () => {
  it('show a first session that has been put away', async () => {
    const notes = new Notes(`${HOME}//- s1.md\n${roll(gold(1, '1.1-aaa'))}//- s2.md\n`);
    await notes.say('new session 2');
    notes.write(notes.text('s1.md'), '.archive/s1.md');
    notes.write(undefined, 's1.md');
    await notes.onlyProblem(/^warning missing-session "new session 2": .* of session 1\./);
    await notes.fix('Nothing was rolled in session 1');
    assert.deepEqual(await notes.problems(), []);
  });

  it('miss nothing in a campaign that comes to Rollbook late', async () => {
    const notes = new Notes(BOB);
    await notes.say('new session 12');
    assert.deepEqual(await notes.problems(), []);
  });

  it('show "new session 30" after session 2', async () => {
    const notes = new Notes(BOB + roll(session(1), session(2)));
    await notes.say('new session 30');
    await notes.say('Bob: gain 5 gold');
    await notes.onlyProblem(/^warning missing-session .* sessions 3 to 29/);
    await notes.fix('This is session 3');
    assert.match(notes.text(), /new session 3 => \{table: session 2 -> 3\} @3\.1-.*\n.*@3\.2-/);
    assert.deepEqual(await notes.problems(), []);
  });

  for (const [typed, last] of [
    ['30.2', []],
    ['4.2', []],
    ['30.2', [gold(2, '3.3-ccc')]],
    ['2.2', [gold(2, '3.3-ccc')]],
  ] as const)
    it(`show @3.2 mistyped as @${typed}, with ${last.length} after it`, async () => {
      const notes = new Notes(
        BOB + roll(...[1, 2, 3].map((each) => session(each)), gold(1, `${typed}-bbb`), ...last),
      );
      await notes.onlyProblem(new RegExp(`^warning mistyped-stamp "@${typed}-bbb"`));
      await notes.fix('This is session 3');
      assert.deepEqual([(await notes.view()).session, await notes.problems()], [3, []]);
    });
});

describe('A comment', () => {
  const played = roll(gold(50, '1.1-aaa'));
  for (const after of ['', '\n<!-- another -->\n'])
    it(`that is left open is marked${after && ', though a later one is closed'}`, async () => {
      const notes = new Notes(`${BOB}\n<!-- ask Ann\nabout this\n\n${played}${after}`);
      await notes.onlyProblem(/^error unclosed-comment "<!--"/);
      await notes.fix('Close the comment');
      assert.match(notes.text(), /about this -->\n/);
      await notes.has('Bob', { gold: 150 });
    });

  it('that is closed may hide a block', async () =>
    assert.deepEqual(await new Notes(`${BOB}\n<!--\n${played}-->\n`).problems(), []));
});

describe('A battle', () => {
  const MONSTERS = ['Goblin', 'Wolf'].map((name) =>
    character(`name: ${name}`, 'system: srd', 'hp: 13'),
  );
  async function fought(...lines) {
    const notes = new Notes(campaign('party: [Bob, Wolf]') + BOB + MONSTERS.join(''));
    for (const line of ['battle', 'Goblin 1: take 30 damage', 'Wolf: take 4 damage', ...lines])
      assert.doesNotMatch(await notes.say(line), /^refused/);
    return notes;
  }

  it('that was never ended is over after a long rest', async () => {
    const notes = await fought('new session', 'party: rest 3 days', 'battle');
    await notes.has('Goblin 1', { hp: 13 });
  });

  it('of an earlier session is joined only when asked', async () => {
    const notes = await fought('new session');
    assert.match(await notes.say('battle'), /^refused: A battle of session 1 was never ended/);
    assert.doesNotMatch(await notes.say('round'), /^refused/);
    await notes.say('wait 2 hours');
    assert.match(await notes.say('round'), /^refused: A battle of session 2 was never ended/);
    assert.doesNotMatch(await notes.say('round anyway'), /^refused/);
  });

  it('leaves a monster of the party as it is', async () => {
    const notes = await fought('Wolf: gain 5 gold', 'end battle', 'new session');
    await notes.has('Wolf', { hp: 9, gold: 5 });
    await notes.has('Goblin 1', { hp: 13 });
  });
});
