import assert from 'node:assert/strict';
import { CLASSES } from '../../../src/rules/d20/character/classes';
import { SKILLS } from '../../../src/rules/d20/character/skills';
import { character } from '../fixture';
import { Table } from './cast';

const cy = (...lines) => new Table(character('name: Cy', ...lines));

describe("The SRD's classes", () => {
  // The hit die, then the tenth row of the class table: BAB, Fort, Ref and Will.
  const rows = {
    barbarian: [12, 10, 7, 3, 3],
    bard: [6, 7, 3, 7, 7],
    cleric: [8, 7, 7, 3, 7],
    druid: [8, 7, 7, 3, 7],
    fighter: [10, 10, 7, 3, 3],
    monk: [8, 7, 7, 7, 7],
    paladin: [10, 10, 7, 3, 3],
    ranger: [8, 10, 7, 7, 3],
    rogue: [6, 7, 3, 7, 3],
    sorcerer: [4, 5, 3, 3, 7],
    wizard: [4, 5, 3, 3, 7],
    adept: [6, 5, 3, 3, 7],
    aristocrat: [8, 7, 3, 3, 7],
    commoner: [4, 5, 3, 3, 3],
    expert: [6, 7, 3, 3, 7],
    warrior: [8, 10, 7, 3, 3],
  };
  for (const [name, [hp, bab, fort, ref, will]] of Object.entries(rows)) {
    it(name, async () => {
      await cy(`classes: { ${name}: 1 }`).has('Cy', { hp });
      await cy(`classes: { ${name}: 10 }`).has('Cy', { bab, fort, ref, will });
    });
  }

  it('list only skills that exist', () => {
    const known = ['any', 'Knowledge', ...SKILLS.map(({ name }) => name)];
    assert.deepEqual(
      CLASSES.flatMap(({ skills }) => skills).filter((name) => !known.includes(name)),
      [],
    );
  });

  it('give spells by level and score', async () => {
    await cy('classes: { wizard: 5 }', 'int: 16').has('Cy', {
      'level 0 wizard slots': 4,
      'level 1 wizard slots': 3 + 1,
      'level 3 wizard slots': 1 + 1,
    });
    await cy('classes: { paladin: 4 }', 'wis: 12').has('Cy', { 'level 1 paladin slots': 1 });
  });
});

describe("The SRD's sizes", () => {
  for (const [size, ac, hide] of [
    ['fine', 8, 16],
    ['diminutive', 4, 12],
    ['tiny', 2, 8],
    ['small', 1, 4],
    ['medium', 0, 0],
    ['large', -1, -4],
    ['huge', -2, -8],
    ['gargantuan', -4, -12],
    ['colossal', -8, -16],
  ]) {
    it(size, async () => {
      const notes = cy('system: srd', `size: ${size}`, 'dex: 10', 'ac: 10');
      await notes.has('Cy', { touch: 10 + ac });
      assert.match(await notes.say('Cy: Hide', 20), new RegExp(`= ${20 + hide}$`));
    });
  }

  it("come with a race, and shrink a weapon's dice", async () => {
    const notes = cy('race: halfling', 'classes: { fighter: 1 }', 'weapons: [greatsword]');
    await notes.has('Cy', { ac: 11 });
    await notes.writes(
      'Cy: attack vs 5',
      [3, 10],
      '[3] + 1 bab + 1 size = 5 hit',
      '  damage => [10] = 10',
    );
  });
});

describe("The SRD's skills", () => {
  const scores = 'abilities: { str: 12, dex: 14, con: 16, int: 18, wis: 20, cha: 22 }';
  for (const [skill, term] of Object.entries({
    Swim: '1 str',
    'Use Rope': '2 dex',
    Concentration: '3 con',
    Forgery: '4 int',
    'Sense Motive': '5 wis',
    'Perform (lute)': '6 cha',
  })) {
    it(`add ${term} to ${skill}`, async () => {
      assert.match(
        await cy('system: srd', scores).say(`Cy: ${skill}`, 1),
        new RegExp(`\\[1\\] \\+ ${term} =`),
      );
    });
  }

  it('keep some for the trained', () => cy('system: srd').refuses('Cy: Tumble', /needs training/));
});

describe("The SRD's armour", () => {
  for (const [worn, ac] of [
    ['armour: leather', 10 + 2 + 4],
    ['armor: studded leather', 10 + 3 + 4],
    ['armour: +1 breastplate', 10 + 6 + 3],
    ['armour: full plate', 10 + 8 + 1],
    ['shield: buckler', 10 + 1 + 4],
    ['shield: heavy steel shield', 10 + 2 + 4],
    ['shield: tower', 10 + 4 + 2],
  ]) {
    it(`gives AC ${ac} for "${worn}" at Dexterity 18`, () =>
      cy('classes: { fighter: 1 }', 'dex: 18', worn).has('Cy', { ac }));
  }
});
