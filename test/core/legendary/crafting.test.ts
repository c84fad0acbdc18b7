import assert from 'node:assert/strict';
import { ladderOf, pip, plays, refuses, table } from './heroes';

describe('Legendary Heroes crafting', () => {
  it("brews the author's potion in three days at DV 15", async () => {
    const notes = table(pip('Craft (Potion): 6'));
    for (const text of ['6 hours left', '2 hours left', 'finished'])
      assert.match(await notes.say('Pip: craft minor healing vs 15'), new RegExp(`"${text}"`));
    await notes.has('Pip', { 'minor healing hours': 0, 'minor healing made': 1 });
    assert.match(await notes.say('Pip: craft minor healing for 9 days'), /finished.*days \+3/);
  });

  it('brews it in one day at DV 18, and shows the choice', async () => {
    const notes = table(pip('Craft (Potion): 6'));
    assert.deepEqual((await ladderOf(notes, 'Pip: craft minor healing vs 18')).slice(0, 4), [
      ['15', '4', '3', '100%'],
      ['16', '6', '2', '100%'],
      ['17', '8', '2', '100%'],
      ['▸ 18', '10', '1', '100%'],
    ]);
    const record = '12 effort + 6 skill = 18 success "finished"';
    const effects = '{minor healing made +1; table: days +1}';
    await plays(notes, 'Pip: craft minor healing vs 18', [], `${record} ${effects}`);
  });

  for (const [ware, craft, hoursLeft] of [
    ['major healing', 'Potion', 30 - 8],
    ['saddle', 'Leatherwork', 10 - 6],
    ['long sword', 'Weapon', 60 - 4],
    ['chainmail', 'Armour', 150 - 4],
    ['full plate', 'Armor', 300 - 4],
    ['horseshoes', 'Metalwork', 20 - 8],
    ['basket', 'Item', 20 - 16],
  ]) {
    it(`leaves ${hoursLeft} hours of ${ware} after a day at DV 17`, async () => {
      const notes = table(
        'crafts: { horseshoes: { craft: metalwork, hours: 20 }, basket: { craft: item, hours: 20 } }',
        pip(`Craft (${craft}): 6`),
      );
      assert.match(await notes.say(`Pip: craft ${ware} vs 17`), new RegExp(`"${hoursLeft} hours`));
    });
  }

  it('loses only the day on an item', async () => {
    const notes = table('crafts: { basket: { craft: item, hours: 20 } }', pip('Craft (Item): 0'));
    await notes.say('Pip: craft a basket');
    assert.match(await notes.say('Pip: craft a basket vs 15', 1), /the day is lost/);
    await notes.has('Pip', { 'basket hours': 2 });
  });

  it('loses all the work on a potion, and stops there', async () => {
    const notes = table(pip('Craft (Potion): 0'));
    assert.match(await notes.say('Pip: craft major healing 5 days', 3, 6, 2), /materials are lost/);
    await notes.has('Pip', { 'major healing hours': 0 });
  });

  it('adds the hours tried to a damaged piece', async () => {
    const notes = table(pip('Craft (Weapon): 0'));
    assert.match(await notes.say('Pip: craft long sword vs 17', 1), /damaged: 4 hours more/);
    assert.match(await notes.say('Pip: craft long sword vs 17', 5), /"60 hours left"/);
  });

  it('says what is missing', async () => {
    const notes = table(pip('Craft (Potion): 6'));
    await refuses(notes, 'Pip: craft minor healing vs 14', /DV 15 at least/);
    await refuses(notes, 'Pip: craft saddle', /not learned Craft \(Leatherwork\)/);
    await refuses(notes, 'Pip: craft saddle 3 hours', /Only a DV and days/);
    await refuses(notes, 'Pip: craft sadle', /Did you mean "saddle"/);
    await refuses(notes, 'Pip: craft a basket vs 15', /"crafts: \{ basket: /);
  });
});
