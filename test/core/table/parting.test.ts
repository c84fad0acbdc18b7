// Losing and giving things that are counted: doses, charges and stocks.
import assert from 'node:assert/strict';
import { grok, mira, rowsOf, table } from '../casting/casters';
import { character, THEN_ONES } from '../fixture';

const having = (...items) => table(mira(`items: [${items.join(', ')}]`), grok());
const POTIONS = '3 Potions of Cure Light Wounds';
const DOSES = 'potion of cure light wounds uses';

describe('Giving a potion', () => {
  for (const typed of ['Potion of Cure Light Wounds', 'a Potion of Cure Light Wounds', 'a potion'])
    it(`hands over one of several: ${typed}`, async () => {
      const notes = having(POTIONS);
      await notes.plays(`Mira: give ${typed} to Grok`);
      await notes.has('Mira', { [DOSES]: 2 });
      await notes.has('Grok', { [DOSES]: 1 });
      assert.deepEqual(await notes.problems(), []);
    });

  it('hands over as many as are said, and no more than there are', async () => {
    const notes = having(POTIONS);
    await notes.plays('Mira: give 2 Potions of Cure Light Wounds to Grok');
    await notes.has('Grok', { [DOSES]: 2 });
    await notes.refuses('Mira: give 2 Potions of Cure Light Wounds to Grok', /has only 1/);
  });

  it('asks which, where there are two kinds', () =>
    having(POTIONS, 'Potion of Haste').refuses('Mira: give a potion to Grok', /Which\?.*Haste/));
});

describe('Giving an item with charges', () => {
  it('hands over what is left of a wand, and takes that back', async () => {
    const notes = having('Wand of Magic Missile (12 charges)');
    const charges = 'wand of magic missile uses';
    await notes.plays('Mira: use Wand of Magic Missile vs Orc # 1', 'Mira: give the wand to Grok');
    await notes.has('Grok', { [charges]: 11 });
    await notes.plays('Grok: give Wand of Magic Missile to Mira');
    await notes.has('Mira', { [charges]: 11 });
    await notes.has('Grok', { [charges]: undefined });
  });

  it('does so for a staff', async () => {
    const notes = having('Staff of Fire (23 charges)');
    await notes.say('Mira: use Staff of Fire (Fireball) at Orc', THEN_ONES);
    await notes.plays('Mira: give staff to Grok', 'Grok: give staff to Mira');
    const [{ value }] = await rowsOf(notes, 'Mira', 'Uses');
    assert.equal(value, '22 of 22');
  });
});

describe('A stock such as "20 arrows"', () => {
  const cases = [
    ['lose 3 arrows', 17],
    ['spend 1 arrow', 19],
    ['loses an arrow', 19],
    ['gain 5 arrows', 25],
    ['adjust arrows -2', 18],
  ];
  for (const [typed, arrows] of cases)
    it(`becomes a counter: ${typed}`, async () => {
      const notes = having('20 arrows');
      await notes.plays(`Mira: ${typed}`, 'Mira: lose an arrow');
      await notes.has('Mira', { arrows: arrows - 1 });
      assert.deepEqual(await notes.problems(), []);
    });

  it('is shared by giving', async () => {
    const notes = having('20 arrows');
    await notes.plays('Mira: give 5 arrows to Grok', 'Mira: give an arrow to Grok');
    await notes.has('Mira', { arrows: 14 });
    await notes.has('Grok', { arrows: 6 });
  });
});

describe('A thing that is named by one word', () => {
  it('is the only one that has it', async () => {
    const notes = table(grok('weapons: [longsword, longbow]', 'items: [Ring of Protection +1]'));
    assert.match(await notes.say('Grok: drops his bow'), /\{-longbow\}/);
    assert.match(await notes.say('Grok: lose ring'), /\{-"Ring of Protection \+1"\}/);
  });

  it('is refused where two have it', () =>
    table(grok('weapons: [longsword, short sword]')).refuses('Grok: lose sword', /Which\?/));
});

describe('A gift', () => {
  it('is refused where the taker could not count a second', async () => {
    const notes = having('Staff of Fire (23 charges)', 'Ring of Protection +1');
    await notes.plays('Grok: gain Staff of Fire', 'Grok: gain Ring of Protection +1');
    for (const thing of ['staff', 'ring'])
      await notes.refuses(`Mira: give ${thing} to Grok`, /has one already/);
  });

  it('is no more than the giver has', async () => {
    const notes = having('20 arrows');
    await notes.refuses('Mira: give 21 arrows to Grok', /too little/);
    await notes.plays('Mira: lose 5 arrows');
    await notes.refuses('Mira: give 16 arrows to Grok', /too little/);
    await notes.refuses('Mira: give her arrows to Grok', /How many/);
  });

  it('stays one thing, though its name begins with a number', async () => {
    assert.match(
      await having('100 gp pearl').say('Mira: give pearl to Grok'),
      /\{\+"?a 100 gp pearl/,
    );
  });

  it('may be some potions, by their kind alone', async () => {
    const notes = having(POTIONS);
    await notes.plays('Mira: give 2 potions to Grok');
    await notes.has('Mira', { [DOSES]: 1, potions: undefined });
    await notes.has('Grok', { [DOSES]: 2 });
  });

  it('is one wand of two, or the charges that are named', async () => {
    const wand = (charges) => `Wand of Magic Missile (${charges} charges)`;
    await having(wand(10), wand(5)).refuses('Mira: give wand to Grok', /Which\?/);
    const notes = having(wand(10));
    await notes.plays(`Mira: gain ${wand(7)}`, `Mira: give ${wand(7)} to Grok`);
    await notes.has('Mira', { 'wand of magic missile uses': 10 });
    await notes.has('Grok', { 'wand of magic missile uses': 7 });
  });
});

describe('A stock, however it is written', () => {
  const cases = [
    ['3 torches', 'lose a torch', 'torches', 1],
    ['3 torches', 'lose 1 torch', 'torches', 1],
    ['4 flasks of oil', 'lose a flask of oil', 'flasks of oil', 2],
    ['50 ft of rope', 'lose 10 feet of rope', 'ft of rope', 30],
    ['Bolts (20)', 'lose 3 bolts', 'bolts', 14],
    ['bolts x20', 'spend 1 bolt', 'bolts', 18],
  ];
  for (const [item, typed, counter, left] of cases)
    it(`is one counter after "${typed}" twice from ${item}`, async () => {
      const notes = having(item);
      await notes.plays(`Mira: ${typed}`, `Mira: ${typed}`);
      await notes.has('Mira', { [counter]: left });
    });

  it('is counted in Legendary Heroes too', async () => {
    const notes = table(
      character(
        'name: Ash',
        'system: legendary',
        'abilities: { str: 4, dex: 5, rea: 4, pre: 4, con: 3 }',
        'items: [20 arrows]',
      ),
    );
    await notes.plays('Ash: lose 3 arrows');
    await notes.has('Ash', { arrows: 17 });
  });
});

describe("A word of an item's name that is not its noun", () => {
  it('does not take the item away', () =>
    having('Boots of Speed').refuses('Mira: lose speed', /does not have/));
});
