import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from './cast';

const cy = (house, ...lines) => table(house, character('name: Cy', ...lines));
const FIGHTER = 'classes: { fighter: 2 }';

describe("The GM's own", () => {
  it('class works like a built-in', async () => {
    const house = [
      'classes:',
      '  thief: { hit die: d6, bab: medium, good saves: [Reflex], skill points: 8, skills: [any] }',
    ];
    const values = async (name) => ({
      ...(await cy(house, `classes: { ${name}: 7 }`).character('Cy')).values,
      thief: 0,
      rogue: 0,
    });
    assert.deepEqual(await values('thief'), await values('rogue'));
  });

  it('prestige class adds to the tracks', async () => {
    const house = ['classes: { duelist: { hit die: d10, bab: fast, good saves: [ref] } }'];
    const notes = cy(house, 'classes: { fighter: 6, duelist: 4 }');
    await notes.has('Cy', { level: 10, bab: 10, fort: 5 + 1, ref: 2 + 4, will: 3 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('caster borrows a table of spells', async () => {
    const house = [
      'classes: { witch: { hit die: d4, bab: slow, casts like: wizard, casts with: wis } }',
    ];
    await cy(house, 'classes: { witch: 3 }', 'wis: 14').has('Cy', { 'level 2 witch slots': 1 + 1 });
  });

  it('change to a built-in keeps the rest of it', () =>
    table(['classes: { rogue: { bab: fast } }']).has('Bo', { bab: 4, ref: 4 + 3 }));

  it('race gives its size and skills', async () => {
    const notes = cy(
      ['races: { kobold: { size: small, skills: { Search: +2 } } }'],
      FIGHTER,
      'race: Kobold',
    );
    await notes.has('Cy', { ac: 11, search: 'skilled' });
    assert.deepEqual(await notes.problems(), []);
  });

  it('skill is rolled by characters and monsters', async () => {
    const notes = cy(
      ['skills: { Sail: { ability: wis, trained only: true }, Gamble: cha }'],
      FIGHTER,
      'skills: { Sail: skilled }',
    );
    await notes.writes('Cy: Sail vs 10', [8], '[8] + 2 level = 10 success');
    await notes.refuses('Ann: Sail vs 10', /needs training/);
    await notes.writes('Ogre: Gamble', [8], '[8] = 8');
  });

  it('weapon has its grip and its critical', () =>
    cy(
      ['weapons: { maul: { damage: 1d10/x3, grip: two-handed } }'],
      FIGHTER,
      'str: 14',
      'weapons: [maul]',
    ).writes(
      'Cy: attack vs 10',
      [20, 6, 1, 2, 3],
      '[20] + 2 bab + 2 str = 24 hit',
      '  confirm => [6] + 2 bab + 2 str = 10 hit',
      '  damage => [1, 2, 3] + 9 str = 15',
    ));

  it('armour limits Dexterity', () =>
    cy(
      ['armour: { bone mail: { ac: +4, max dex: 1 } }'],
      FIGHTER,
      'dex: 16',
      'armour: bone mail',
    ).has('Cy', { ac: 15, touch: 11 }));

  it('item works from the block, or once it is gained', async () => {
    const notes = cy(
      ['items: { Lucky Cloak: { saves: +1, Hide: +2 } }'],
      FIGHTER,
      'items: [Lucky Cloak]',
    );
    await notes.writes('Cy: Hide', [5], '[5] + 1 half level + 2 lucky cloak = 8');
    await notes.say('Cy: lose lucky cloak');
    await notes.say('Ogre: gain lucky cloak');
    await notes.has('Cy', { will: 0 });
    await notes.has('Ogre', { will: 2 });
    assert.deepEqual(await notes.conditions('Ogre'), []);
  });

  it('spell lasts by its caster level', () =>
    table(['spells: { Bless: { attack: +1, lasts: 1 minute per level } }']).writes(
      'Ann: gain bless caster level 3',
      [],
      '{+Bless [caster level 3] for 3 minutes}',
    ));

  it('condition changes scores, and the hit points that follow', async () => {
    const notes = table([
      'conditions: { raging: { str: +4, con: +4, will: +2, ac: -2, lasts: 7 rounds } }',
    ]);
    await notes.say('Ann: gain raging');
    await notes.say('Ann: take 45 damage');
    await notes.has('Ann', { str: 20, will: 4, ac: 16, hp: 40 + 2 * 6 - 45 });
    await notes.say('Ann: lose raging');
    assert.deepEqual(await notes.conditions('Ann'), ['dying']);
  });
});

describe('A fault in the campaign block', () => {
  for (const [line, problem] of [
    ['classes: { witch: { bab: slow } }', /^error .*needs "hit die" and "bab"/],
    ['classes: { fighter: { casts with: wis } }', /^warning .*casts like/],
    ['classes: { rogue: { skills: [Hyde] } }', /^error .*Did you mean "Hide"/],
    ['weapons: { maul: heavy }', /^error .*damage of maul/],
    ['armour: { bone mail: { max dex: 1 } }', /^error .*needs its bonus/],
    ['items: { Charm: { atack: +1 } }', /^error .*Did you mean "attack"/],
    ['spells: { Bless: { lasts: ages } }', /^error .*is not a time/],
    ['options: { trained onli: false }', /^warning .*Did you mean "trained only"/],
    ['options: { trained only: maybe }', /^error .*not a choice/],
  ]) {
    it(`is marked in "${line}"`, async () => {
      const [own, ...others] = await table([line]).problems();
      assert.match(own, problem);
      // A character who depends on the definition is marked too.
      assert.deepEqual(
        others.filter((each) => !each.includes('The definition of rogue')),
        [],
      );
    });
  }

  it('stops only those who depend on the definition', async () => {
    const notes = table(['weapons: { maul: heavy }', 'classes: { rogue: { hit die: lots } }']);
    assert.match(await notes.say('Ann: Fort vs 10', 10), /success/);
    await notes.refuses('Bo: Fort vs 10', /The definition of rogue has an error/);
  });

  it('stops everyone when it is in an option', () =>
    table(['options: { trained only: maybe }']).refuses(
      'Ann: Fort vs 10',
      /campaign block has an error/,
    ));
});

describe('An option', () => {
  it('changes the next roll, and no old one', async () => {
    const notes = table(['options: { ama: 2 }']);
    await notes.writes('Ogre: Spot', [9], '[9] + 2 spot - 2 ama = 9');
    notes.write(notes.text().replace('ama: 2', 'ama: 0'));
    await notes.writes('Ogre: Spot', [9], '[9] + 2 spot = 11');
    assert.match(notes.text(), /- 2 ama = 9/);
    assert.deepEqual(await notes.problems(), []);
  });
});
