import assert from 'node:assert/strict';
import { character, DIMWIT, near, Notes } from '../fixture';
import { ann, dice, ULF, under, withAnn } from './heroes';

describe('Vitality and wounds', () => {
  for (const [damage, vp, wp, conditions] of [
    [14, 19, 16, []],
    [33, 0, 16, ['staggered']],
    [48, 0, 1, ['staggered']],
    [49, 0, 0, ['unconscious', 'bleeding']],
    [58, 0, -9, ['unconscious', 'bleeding']],
    [59, 0, -10, ['dead']],
  ]) {
    it(`after ${damage} damage`, async () => {
      const notes = new Notes(ULF);
      await notes.say(`Ulf: take ${damage} damage`);
      await notes.has('Ulf', { vp, wp, 'max vp': 33, 'max wp': 16, level: 5 });
      assert.deepEqual(await notes.conditions('Ulf'), conditions);
    });
  }

  for (const [request, faces, vp, wp] of [
    ['fall 9 ft', [], 33, 16],
    ['fall 20 ft', [6, 5], 22, 16],
    ['fall 50 ft', [6, 5, 1, 2, 3], 22, 10],
    ['fall 500 feet', Array(20).fill(1), 0, -2],
    ['take 10 damage split 2 to 1', [], 26, 13],
    ['take 4 wp', [], 33, 12],
    ['take 16 wounds', [], 0, 0],
    ['take 10 damage critical', [], 23, 16],
  ]) {
    it(request, async () => {
      const notes = new Notes(ULF);
      await notes.say(`Ulf: ${request}`, ...faces);
      await notes.has('Ulf', { vp, wp });
    });
  }

  it('let the first dice of a fall overflow', async () => {
    const notes = new Notes(ULF);
    await notes.say('Ulf: take 30 damage');
    await notes.say('Ulf: fall 30 ft', 4, 4, 2);
    await notes.has('Ulf', { vp: 0, wp: 16 - 5 - 2 });
  });

  it("scale with size, by factors that are Rollbook's own", async () => {
    const sizes = { fine: 2, diminutive: 4, tiny: 7, small: 13, large: 13, huge: 26 };
    for (const [size, wp] of Object.entries({ ...sizes, gargantuan: 52, colossal: 104 }))
      await withAnn(dice(1), 'con: 13', `size: ${size}`).has('Ann', { 'max wp': wp });
    const { sheet } = await withAnn(dice(1), 'size: huge').character('Ann');
    assert.match(JSON.stringify(sheet), /Unearthed Arcana: Rollbook's own/);
    const small = ann(dice(1), 'con: 13', 'size: small');
    await under('options: { wound factors: { small: 3/4 } }', small).has('Ann', { 'max wp': 10 });
  });

  it('are wounds alone for what has no Constitution, which is destroyed at 0', async () => {
    const notes = withAnn(dice(2, 'd12'), 'vp: 15', 'con: none');
    await notes.has('Ann', { 'max vp': 0, wp: 15 });
    assert.deepEqual(await notes.conditions('Ann'), []);
    await notes.say('Ann: take 15 damage');
    assert.deepEqual(await notes.conditions('Ann'), ['dead']);
  });
});

describe("Ulf's glyph", () => {
  for (const [taken, conditions] of [
    [5, []],
    [6, ['unconscious', 'bleeding']],
    [10, ['unconscious', 'bleeding']],
    [16, ['dead']],
  ]) {
    it(`leaves the ${taken} wounds that he had`, async () => {
      const notes = new Notes(ULF);
      await notes.say(`Ulf: take ${taken} wp`);
      await notes.say('Ulf: adjust con -10');
      const vp = taken < 6 ? 33 - 5 * 5 : 0;
      await notes.has('Ulf', { 'max wp': 6, wp: 6 - taken, vp });
      assert.deepEqual(await notes.conditions('Ulf'), conditions);
    });
  }

  it('kills if it takes all his Constitution', async () => {
    const notes = new Notes(ULF);
    await notes.say('Ulf: take 16 con damage');
    assert.deepEqual(await notes.conditions('Ulf'), ['dead']);
  });
});

describe('Bleeding wounds', () => {
  const fallen = async (more = '') => {
    const notes = new Notes(ULF + more);
    await notes.say('Ulf: take 51 damage');
    return notes;
  };

  it('cost a point a round, with one chance in ten to stop, until the next wound', async () => {
    const notes = await fallen();
    near(await notes.chance('Ulf: stabilise'), 0.1);
    await notes.say('round', 11);
    await notes.say('round', 10);
    await notes.say('round');
    await notes.has('Ulf', { wp: -3 });
    assert.deepEqual(await notes.conditions('Ulf'), ['unconscious', 'stable']);
    await notes.say('Ulf: take 1 damage');
    assert.deepEqual(await notes.conditions('Ulf'), ['unconscious', 'bleeding']);
  });

  it('kill at -10, and allow no rest, study or casting', async () => {
    const notes = await fallen();
    for (const request of ['rest 8 hours', 'study', 'prepare Fireball', 'cast Fireball'])
      assert.match(await notes.say(`Ulf: ${request}`), /refused: Ulf is (bleeding|unconscious)/);
    await notes.say('wait 1 hour', ...Array(8).fill(50));
    assert.deepEqual(await notes.conditions('Ulf'), ['dead']);
  });

  it('stop with first aid from another system, or with any cure', async () => {
    const aided = await fallen(DIMWIT);
    await aided.say('DimWit: first aid Ulf', 13);
    const cured = await fallen();
    await cured.say('Ulf: receive Cure Minor Wounds');
    for (const notes of [aided, cured]) {
      await notes.has('Ulf', { wp: -2 });
      assert.deepEqual(await notes.conditions('Ulf'), ['unconscious', 'stable']);
    }
  });
});

describe('Cures', () => {
  for (const [request, faces, vp, wp] of [
    ['receive Cure Minor Wounds', [], 1, 0],
    ['receive cure light cl 9', [4], 4 + 5, 1],
    ['receive Cure Moderate Wounds', [4, 4], 8 + 3, 2],
    ['receive Cure Serious Wounds caster level 5', [1, 2, 3], 6 + 5, 3],
    ['receive Cure Critical Wounds caster level 8', [1, 2, 3, 4], 10 + 8, 4],
    ['receive Mass Cure Light Wounds caster level 12', [2], 2 + 12, 1],
    ['receive Heal caster level 11', [], 110, 11],
    ['receive Heal caster level 15', [], 150, 15],
    ['receive Heal caster level 20', [], 150, 15],
    ['receive Regenerate caster level 13', [], 200, 17],
    ['regain 2d8+3', [1, 1], 5, 2],
    ['regain 7', [], 7, 0],
    ['regain 3 wp', [], 0, 3],
  ]) {
    it(`${request}: ${vp} VP and ${wp} WP`, async () => {
      const notes = withAnn(dice(20), 'vp: 200', 'con: 20');
      await notes.say('Ann: take 219 damage');
      await notes.say(`Ann: ${request}`, ...faces);
      await notes.has('Ann', { vp, wp: 1 + wp });
    });
  }
});

describe('Point-buy at a mixed table', () => {
  const OGRE = character(
    'name: Ogre',
    'system: srd',
    'hp: 29',
    'ac: 16',
    'weapons: { club: +8 2d8+7 }',
  );
  const HEALER = ann(
    dice(3),
    'spell level: 1',
    'skills: { Spellcraft: 4 }',
    'spells: { Cure Light Wounds: 1 }',
  );

  it("takes a monster's critical hit on vitality first", async () => {
    const notes = new Notes(ULF + OGRE);
    await notes.say('Ogre: attack vs Ulf', 20, 15, 5, 5, 5, 5);
    await notes.has('Ulf', { vp: 0, wp: 16 - (34 - 33) });
  });

  it('cures each patient by their own rules', async () => {
    const notes = new Notes(ULF + OGRE + HEALER);
    await notes.say('Ulf: take 40 damage');
    await notes.say('Ogre: take 20 damage');
    for (const patient of ['Ulf', 'Ogre'])
      await notes.say(`Ann: cast Cure Light Wounds caster level 2 on ${patient}`, 10, 6);
    await notes.has('Ulf', { vp: 8, wp: 10 });
    await notes.has('Ogre', { hp: 17 });
    await notes.has('Ann', { 'vp drain': 2 * 2 });
  });
});
