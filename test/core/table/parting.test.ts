// Losing and giving things that are counted: doses, charges and stocks.
import assert from 'node:assert/strict';
import { grok, mira, rowsOf, table } from '../casting/casters';
import { THEN_ONES } from '../fixture';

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
    table(grok('weapons: [longsword, short sword]')).refuses('Grok: lose sword', /does not have/));
});
