import assert from 'node:assert/strict';
import { near, Notes, THEN_ONES } from '../fixture';
import { ann, dice, hoverOn, ULF, under, withAnn } from './heroes';

const MAGE = ann(
  dice(10),
  'vp: 40',
  'spell level: 5',
  'skills: { Spellcraft: 10 }',
  'feats: [Empower Spell]',
  'specialist: abjuration',
  'opposed: [necromancy]',
  'spells: { Fireball: 3 }',
);

describe('The cost of a spell', () => {
  for (const [spell, cost, reading = 'caster levels'] of [
    ['Light level 0', 1],
    ['Fireball', 3],
    ['Fireball caster level 10', 8],
    ['Fireball caster level +2', 5],
    ['Fireball school necromancy', 6],
    ['Fireball school necromancy caster level 10', 11],
    ['Daze level 0 school necromancy', 1],
    ['Shield level 1 school abjuration', 1],
    ['Shield level 1 school abjuration caster level 3', 2],
    ['Fireball with empower', 5],
    ['Fireball caster level 10', 3, 'metamagic'],
    ['Fireball school necromancy with empower', 3 + 2 + 3, 'metamagic'],
    ['Fireball dice +4', 7, 'dice'],
  ]) {
    it(`is ${cost} for ${spell}, paying for ${reading}`, async () => {
      const notes = under(`options: { levels of effect: ${reading} }`, MAGE);
      await notes.say(`Ann: cast ${spell}`, 10, THEN_ONES);
      await notes.has('Ann', { vp: 40 - cost, 'vp drain': cost });
    });
  }

  it('is worked out in the hover', async () => {
    const hover = await hoverOn(new Notes(ULF), 'Ulf: cast Fireball');
    assert.match(hover, /costs 2 VP \(3 for the level - 1 for a specialist\)/);
  });

  it('is paid for a failure, unless the campaign says not', async () => {
    for (const [costs, vp] of Object.entries({ yes: 31, no: 33 })) {
      const notes = under(`options: { failed casts cost: ${costs} }`);
      assert.match(await notes.say('Ulf: cast Fireball', 5), /= 12 failure/);
      await notes.has('Ulf', { vp });
    }
  });

  it('comes out of wounds only when the GM says so, and the spell still works', async () => {
    const notes = new Notes(ULF);
    await notes.say('Ulf: take 15 wp');
    await notes.say('Ulf: take 32 damage');
    assert.match(await notes.say('Ulf: cast Fireball'), /refused: .*1 would come out of wounds/);
    assert.match(await notes.say('Ulf: cast Fireball anyway', 6, THEN_ONES), /success/);
    assert.deepEqual(await notes.conditions('Ulf'), ['unconscious', 'bleeding']);
    await notes.say('Ulf: receive Regenerate');
    await notes.has('Ulf', { vp: 32, wp: 15, 'vp drain': 1, 'wp drain': 1 });
    await notes.say('Ulf: rest 1 week');
    await notes.has('Ulf', { vp: 33, wp: 16 });
  });
});

describe('The Spellcraft roll', () => {
  it('is against 10 + the level, at 2 less for each day unstudied', async () => {
    const notes = new Notes(ULF);
    for (const [request, faces] of [
      ['Ulf: study', 15],
      ['wait 23 hours', 15],
      ['wait 1 hour', 13],
      ['wait 2 days', 9],
      ['Ulf: meditate', 15],
    ]) {
      await notes.say(request);
      near(await notes.chance('Ulf: cast Fireball'), faces / 20);
    }
    await notes.say('wait 1 day');
    assert.match(await notes.say('Ulf: cast Fireball', 7), /- 2 unstudied = 12 failure/);
  });

  for (const [request, reason] of [
    ['Wall of Fire level 4', /has not bought level 4 spells/],
    ['Fireball caster level 6', /caster level is 5/],
    ['Fireball caster level 4', /caster level 5 or more/],
    ['Sleep level 1 with empower', /does not have Empower Spell/],
  ]) {
    it(`is refused for ${request}`, async () => {
      assert.match(await new Notes(ULF).say(`Ulf: cast ${request}`), reason);
    });
  }

  it('casts an innate spell with no spell level bought', async () => {
    const notes = withAnn(dice(1), 'skills: { Spellcraft: 0 }', 'innate spells: [Light]');
    assert.match(await notes.say('Ann: cast Light level 0', 10), /success \{vp drain \+1\}/);
  });

  it('is skipped once for a pre-learned spell, which still costs', async () => {
    const notes = new Notes(ULF);
    assert.match(await notes.say('Ulf: prepare Fireball'), /table: minutes \+15/);
    await notes.say('Ulf: rest 8 hours');
    assert.match(await notes.say('Ulf: prepare Fireball'), /refused: .*no level 3 slot left/);
    assert.match(await notes.say('Ulf: cast Fireball', THEN_ONES), /=> success .*vp drain \+2/);
    assert.match(await notes.say('Ulf: cast Fireball', 6, THEN_ONES), /= 13 success/);
    await notes.has('Ulf', { 'level 3 slots': 0 });
    await notes.say('Ulf: rest 8 hours');
    await notes.has('Ulf', { 'level 3 slots': 1, 'level 2 slots': 2 + 1, 'level 1 slots': 3 + 1 });
  });

  it("is skipped for a cantrip after a time that is Rollbook's own", async () => {
    const request = 'Ulf: prepare Light level 0';
    assert.match(await hoverOn(new Notes(ULF), request), /Rollbook's own/);
    assert.match(await new Notes(ULF).say(request), /minutes \+5/);
    assert.match(await under('options: { cantrip minutes: 2 }').say(request), /minutes \+2/);
  });

  it("is skipped for a sorcerer's daily slots, who needs no study", async () => {
    const notes = withAnn(
      dice(1),
      'vp: 9',
      'cha: 11',
      'tradition: sorcerer',
      'spell level: 1',
      'skills: { Spellcraft: 1 }',
      'spells: { Sleep: 1 }',
    );
    await notes.say('wait 3 days');
    assert.match(await notes.say('Ann: prepare Sleep'), /refused: Ann has no need to prepare/);
    for (let cast = 0; cast < 3; cast++)
      assert.match(await notes.say('Ann: cast Sleep'), /=> success/);
    assert.match(await notes.say('Ann: cast Sleep', 10), /= 11 success/);
    await notes.has('Ann', { vp: 9 - 4 });
    await notes.say('Ann: rest 8 hours');
    await notes.has('Ann', { 'level 1 slots': 3, vp: 9 });
  });
});
