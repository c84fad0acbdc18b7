import assert from 'node:assert/strict';
import { Notes, THEN_ONES } from '../fixture';
import { dice, ULF, withAnn } from './heroes';

describe('Point-buy, as a GM types it', () => {
  it('holds a character with points to their weapon skills, though they have none', async () => {
    const notes = withAnn('points: 50', dice(1), 'weapons: { dagger: 1d4, bite: 1d4, ray: 1d6 }');
    assert.match(await notes.say('Ann: attack dagger vs 30', 10), /- 4 unskilled = 6 miss/);
    for (const weapon of ['bite', 'ray'])
      assert.match(await notes.say(`Ann: attack ${weapon} vs 30`, 10), /= 10 miss/);
  });

  it('warns of hit points in a block', async () => {
    await withAnn(dice(1), 'hp: 9').onlyProblem(/^warning .*Write "vp"/);
  });

  it('regains only vitality when the line says so', async () => {
    const notes = new Notes(ULF);
    await notes.say('Ulf: take 36 damage');
    await notes.say('Ulf: regain 1d8 vp', 4);
    await notes.has('Ulf', { vp: 4, wp: 13 });
  });

  it('refuses what it would misread', async () => {
    const notes = new Notes(ULF);
    for (const line of ['take 2 vp + 1 wp', 'take 1 wp + 2 vp', 'regain 2 vp + 1 wp'])
      assert.match(await notes.say(`Ulf: ${line}`), /refused: Give vitality and wounds a line/);
    assert.match(await notes.say('Ulf: adjust hp -3'), /refused: Point-buy has no hit points/);
    assert.match(await notes.say('Ulf: take 11 falling damage'), /refused: .*"fall 30 ft"/);
  });

  it('takes falling damage as a fall, and a gained cure as a cure', async () => {
    const notes = new Notes(ULF);
    assert.match(await notes.say('Ulf: take 3d6 falling damage', 1, 2, 4), /\{vp -3, wp -4\}/);
    assert.match(await notes.say('Ulf: gain Cure Light Wounds', 1), /\{vp \+2, wp \+1\}/);
  });

  it('casts at several, with a school after the level', async () => {
    const notes = new Notes(ULF + '\n```character\nname: Orc\nsystem: srd\nhp: 5\n```\n');
    assert.match(await notes.say('Ulf: cast Fireball at Orc 1, Orc 2', 10, THEN_ONES), /drain \+2/);
    assert.match(await notes.say('Ulf: cast Scare level 2 necromancy', 10), /drain \+4/);
    assert.match(await notes.say('Ulf: cast Silent Image level 1', 10), /drain \+2/);
  });

  it('prepares a spell with metamagic, and forgets one', async () => {
    const notes = withAnn(
      dice(5),
      'int: 16',
      'spell level: 3',
      'feats: [Empower Spell]',
      'spells: { Burning Hands: 1 }',
    );
    await notes.say('Ann: prepare empowered Burning Hands');
    await notes.say('Ann: prepare Burning Hands with empower');
    assert.match(
      await notes.say('Ann: cast empowered Burning Hands', THEN_ONES),
      /=> success .*drain \+3/,
    );
    await notes.say('Ann: forget burning hands');
    assert.match(await notes.say('Ann: forget Burning Hands'), /refused: Ann has not prepared/);
    await notes.say('Ann: rest');
    await notes.has('Ann', { 'level 3 slots': 2 });
  });

  it('studies for a stated time, of an hour at least', async () => {
    const notes = new Notes(ULF);
    await notes.say('wait 2 days');
    assert.match(await notes.say('Ulf: study 10 minutes'), /refused: Study takes an hour/);
    await notes.say('Ulf: study for an hour');
    await notes.has('Ulf', { 'days unstudied': 0 });
  });

  it('buys ranks by that word, and says how to buy what has no price', async () => {
    const notes = new Notes(ULF);
    assert.match(await notes.say('Ulf: buy 2 ranks in Climb'), /"for 4 points" \{Climb 0 -> 2\}/);
    assert.match(
      await notes.say('Ulf: buy Rage for 12'),
      /refused: "Rage" is not on the price list.*buy feat/,
    );
    assert.match(await notes.say('Ulf: buy Cleeve'), /Did you mean "Cleave"/);
  });
});
