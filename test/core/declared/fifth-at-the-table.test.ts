import assert from 'node:assert/strict';
import { campaign, character, fence } from '../fixture';
import { Table } from '../table/cast';

// Ann has Athletics +5 and Stealth +1. The goblin has Athletics -1, Acrobatics +2 and Perception -1.
const fifth = (...more) =>
  new Table(
    campaign('system: 5e') +
      fence('rules', 'spells:', '  Bolt: { level: 1, deals: (slot)d6 fire }') +
      character(
        ...['name: Ann', 'hp: 30', 'abilities: { str: 16, dex: 12 }', 'skills: [Athletics]'],
        ...['weapons: [longbow]', 'slots: [2, 2]', ...more],
      ) +
      character(
        'name: Goblin',
        'cr: 1',
        'hp: 20',
        'ac: 15',
        'abilities: { str: 8, dex: 14, wis: 8 }',
      ),
  );

describe('A fifth-edition contest', () => {
  it('is against the skill that opposes it', async () => {
    assert.match(await fifth().say('Ann: Stealth vs Goblin', 10, 10), /= 11 vs .* wis = 9 success/);
  });

  it("grapples against the rival's better skill", async () => {
    const won = await fifth().say('Ann: grapple Goblin', 10, 10);
    assert.match(won, /= 15 vs .* dex = 12 success\n {2}Goblin: gain grappled/);
    assert.doesNotMatch(await fifth().say('Ann: grapple Goblin', 7, 10), /gain grappled/);
  });
});

describe('Fifth-edition armour', () => {
  it('adds its enhancement', () =>
    fifth('armour: +1 plate', 'shield: +2 shield').has('Ann', { ac: 19 + 4 }));

  it('replaces the armour within a written AC', async () => {
    const notes = fifth('ac: 16');
    await notes.say('Ann: gain leather armor');
    await notes.has('Ann', { ac: 16 });
    await notes.say('Ann: gain plate armor');
    await notes.has('Ann', { ac: 18 });
  });
});

describe('In fifth edition', () => {
  it('a long rest ends temporary hit points, and a short one does not', async () => {
    const notes = fifth();
    await notes.plays('Ann: gain 5 temp', 'Ann: short rest');
    await notes.has('Ann', { 'temporary hp': 5 });
    await notes.say('Ann: long rest');
    await notes.has('Ann', { 'temporary hp': 0 });
  });

  it('the unconscious roll saves and no checks', async () => {
    const notes = fifth();
    await notes.say('Ann: take 30 damage');
    await notes.refuses('Ann: Athletics', /Ann is unconscious/);
    assert.match(await notes.say('Ann: Con save vs 10', 12), /success/);
  });

  it('disadvantage takes 5 off passive Perception, once', async () => {
    const notes = fifth();
    await notes.plays('Ann: gain poisoned', 'Ann: gain frightened');
    await notes.has('Ann', { 'passive perception': 5 });
  });

  it('nobody dodges while grappled', async () => {
    const notes = fifth();
    await notes.plays('Ann: Dodge', 'Ann: gain grappled');
    assert.match(await notes.say('Ann: Dex save', 7), /= 8$/);
  });

  it('a fall deals a d6 for each 10 feet', async () => {
    assert.match(await fifth().say('Ann: falls 35 ft', 1, 2, 3), /\+prone.*\n.*hp -6\}$/);
  });

  it('a protection is gained by its name', async () => {
    const notes = fifth();
    await notes.say('Ann: gain resistance to fire');
    assert.match(await notes.say('Ann: take 9 fire'), /hp -4\}$/);
  });

  for (const slot of ['at 2nd level', 'using a 2nd-level slot'])
    it(`a spell is cast ${slot}`, async () => {
      assert.match(await fifth().say(`Ann: cast Bolt on Goblin ${slot}`, 3, 4), /level 2 slots -1/);
    });

  it('a shot at long range has disadvantage', async () => {
    assert.match(await fifth().say('Ann: attack Goblin at long range', 18, 2), /= 5 miss/);
  });

  it('a passive score meets a target with no dice', async () => {
    assert.match(await fifth().say('Ann: passive perception vs 12'), /= 10 failure$/);
  });

  it('to hit someone is to attack them', async () => {
    assert.match(await fifth().say('Ann: hit Goblin', 2), /= 5 miss/);
  });

  it('taking 10 is no damage', () => fifth().refuses('Ann: take 10 on Perception', /./));
});

describe('Inspiration', () => {
  it('is spent for advantage', async () => {
    const notes = fifth();
    await notes.plays('Ann: gain inspiration');
    assert.match(await notes.say('Ann: Athletics using inspiration', 4, 12), /\[~4, 12\].* = 17/);
    await notes.refuses('Ann: Athletics with inspiration', /no inspiration left/);
  });
});

describe('Someone dying in fifth edition', () => {
  for (const typed of ['stabilize Ann', 'first aid on Ann'])
    it(`is made stable by a Medicine check of 10: ${typed}`, async () => {
      const notes = fifth();
      await notes.refuses(`Goblin: ${typed}`, /only for when Ann is dying/);
      await notes.plays('Ann: take 30 damage');
      assert.doesNotMatch(await notes.say(`Goblin: ${typed}`, 10), /gain stable/);
      assert.match(await notes.say(`Goblin: ${typed}`, 11), /= 10 success\n {2}Ann: gain stable/);
    });

  it('wakes after four hours in all, once stable', async () => {
    const notes = fifth();
    await notes.plays('Ann: take 30 damage', 'Ann: gain stable', 'wait 3 hours');
    await notes.has('Ann', { hp: 0 });
    await notes.plays('wait 1 hour');
    await notes.has('Ann', { hp: 1 });
  });
});

describe('A choice of two checks', () => {
  it('is asked about', () =>
    fifth().refuses('Ann: Athletics or Acrobatics vs 12', /Which do they roll/));
});
