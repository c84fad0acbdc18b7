import assert from 'node:assert/strict';
import { Notes, roll } from '../fixture';
import { recapPage, textsOf } from '../recap-page';
import { CAST, evening, page, screen, written } from './evening';

const AMBUSH: Parameters<typeof evening> = [
  'scene The old mill',
  ['Mira: Spot vs 15', 20],
  'battle',
  ['Assassin, Mira, Ogre, Bo: initiative', 19, 14, 9, 1],
  'reveal Ogre',
  'next turn',
  'next turn',
  ['Mira: attack vs Ogre', 15, 8],
  'next turn',
];

describe('A recap', () => {
  it('tells one session in order of play, across notes, and each copy once', async () => {
    const die = (face, stamp) => `1d6 shown => [${face}] = ${face} @${stamp}-aaa`;
    const notes = new Notes(
      `${CAST}//- a.md\n${roll(die(3, '1.10'), die(1, '1.1'), die(6, '2.1'))}` +
        `//- b.md\n${roll(die(2, '1.9'), die(1, '1.1'))}`,
    );
    assert.deepEqual(textsOf(await recapPage(notes, [], 1), 'rb-total'), ['1', '2', '3']);
    assert.deepEqual(textsOf(await recapPage(notes), 'rb-total'), ['6']);
    assert.deepEqual(await (await notes.view()).recap({ session: 5, include: [] }), {
      error: 'Nothing was played in session 5. The latest session is 2.',
    });
  });

  it('says that someone comes round, and not that they are stable again', async () => {
    const notes = await evening(
      'Bo: take 27 damage',
      ['Bo: stabilise', 3],
      ['Bo: rest 2 hours', 49, 4],
    );
    assert.match((await page(notes)).join('\n'), /come round.*success.*comes round/i);
  });

  it('tells scenes, rounds, turns, falls, loot, levels and luck', async () => {
    const notes = await evening(
      ...AMBUSH,
      'Bo: take 22 damage',
      'Bo: regain 5',
      'next turn',
      'next turn',
      ['Assassin: attack vs Bo', 1],
      'Ogre: take 30 damage',
      'end battle',
      'Mira: gain +1 longsword',
      'Mira: gain ruby',
      'Mira: gain prone',
      'Bo: gain 25 gold',
      'Bo: gain shaken for 1 minute',
      'wait 10 minutes',
      'Bo: award 3 secret',
      ['Bo: level up fighter anyway', 6],
    );
    const lines = await page(notes);
    assert.deepEqual(
      lines.filter((line) => !line.startsWith('Bo level up')),
      [
        '## The old mill',
        'Mira Spot 20 + 1 half level = 21 success',
        '## Scene 2: a battle',
        'Mira initiative 14 = 14',
        'Bo initiative 1 = 1',
        'Ogre appears',
        'Round 1',
        "Mira's turn",
        'Mira attack vs Ogre 15 + 2 bab + 2 str = 19 hit',
        '  damage 8 + 2 str = 10',
        'Ogre looks badly hurt',
        "Ogre's turn",
        'Bo takes damage hp −22',
        'Bo falls, dying',
        'Bo is healed 5 hp +5',
        'Bo is back up',
        "Bo's turn",
        'Round 2',
        "Assassin's turn",
        'Assassin attack vs Bo miss',
        'Ogre falls',
        '## Scene 3',
        'Mira gains +1 longsword',
        'Mira gains ruby',
        'Mira gains prone',
        'Bo gains 25 gold',
        'Bo gains shaken for 1 minute',
        '## Scene 4',
        '10 minutes later',
        'shaken ends for Bo',
        '## Loot',
        'Mira +1 longsword, ruby',
        'Bo 25 gold',
        '## Levels',
        'Bo fighter 3',
        '## Luck',
        // (20 + 14 + 15) / 3
        'Mira had a lucky evening: 3 d20 rolls, average 16.3, 1 natural 20',
        'Bo had 1 d20 roll, average 1.0, 1 natural 1',
      ],
    );
  });
});

describe("The players' screen", () => {
  it('has the order of turns, the party and the newest roll', async () => {
    const notes = await evening(...AMBUSH, 'Bo: take 6 damage', 'Bo: gain shaken', ['1d20', 7]);
    const { title, fighters, party, newest } = await screen(notes);
    assert.equal(title, 'Round 1');
    assert.deepEqual(
      fighters.map(({ name, look, hasTurn }) => [name, look, hasTurn]),
      [
        ['Mira', undefined, false],
        ['Ogre', 'badly hurt', true],
        ['Bo', undefined, false],
      ],
    );
    assert.deepEqual(
      party.map(({ name, health, conditions }) => [name, health[0].value, conditions]),
      [
        ['Mira', '20 of 20', []],
        ['Bo', '14 of 20', ['flat-footed', 'shaken']],
      ],
    );
    assert.deepEqual(
      newest.map(({ phrase, roll }) => [phrase, roll.sum.total]),
      [
        ['attack vs Ogre', 19],
        ['damage', 10],
      ],
    );
  });

  it('does not tell of the end of a secret thing whose time was over', async () => {
    const notes = written(
      'Bo: gain hexed for 1 minute secret => {+hexed for 1 minute}',
      'wait 1 hour => {table: hours +1}',
      'Bo: take 1 => 1 {hp -1}',
      'Bo: lose hexed => {-hexed}',
    );
    assert.doesNotMatch((await page(notes)).join('\n'), /hexed/);
  });

  it('stands still through the turn of someone unseen, and through secrets', async () => {
    const notes = await evening(...AMBUSH, 'next turn');
    const before = await screen(notes);
    await notes.say('next turn');
    await notes.say('Assassin: Hide vs Mira', 9, 3);
    await notes.say('Mira: take 25 damage secret');
    await notes.say('Bo: gain shaken secret');
    assert.deepEqual(await screen(notes), before);
  });

  it('follows an edit to the marks of an earlier session', async () => {
    const block = roll('Mira: take 5 damage => 5 {hp -5} @1.1-aaa');
    const notes = new Notes(
      `${CAST}//- two.md\n${roll('new session => @2.1-aaa')}//- one.md\n${block}`,
    );
    const hp = async () => (await screen(notes)).party[0].health[0].value;
    assert.equal(await hp(), '15 of 20');
    notes.write(`%%\n${block}%%\n`);
    assert.equal(await hp(), '20 of 20');
  });
});
