import assert from 'node:assert/strict';
import { applyEdits, seededSource } from '../../../src/features';
import { requestFor } from '../../../src/webview/side-bar/turn-requests';
import { turnRequests, unplayable } from '../conformance/controls';
import { character } from '../fixture';
import { ANN, BO, click, example, giveTurn, GOBLIN, overview, rowOf, table } from './table';

describe('the turn', () => {
  it("buys Legendary's further dice, and casts a cure on a friend", async () => {
    const notes = example('legendary', GOBLIN);
    const request = await giveTurn(notes, 'Ione');
    for (const amount of ['1', '+1'])
      assert.equal(
        request(/^Acid Arrow/, ['Goblin'], amount),
        'Ione: cast Acid Arrow dice +1 vs Goblin',
      );
    assert.equal(request(/^Acid Arrow/, ['Goblin']), 'Ione: cast Acid Arrow vs Goblin');
    assert.match(await click(notes, request(/^Cure/, ['Doran'])), /\n +Doran: regain 1d6/);
  });

  it("has a player defend against a monster's blow or move in Tier", async () => {
    const troll = ['name: Troll', 'system: srd', 'hp: 63', 'ac: 16', 'bab: 4', 'cmb: 11'];
    const arms = ['weapons: { claw: -40 1d6, bite: -45 1d6 }', 'full attack: 2 claws and bite'];
    const notes = example('tier', character(...troll, ...arms));
    const request = await giveTurn(notes, 'Troll');
    assert.equal(request(/^Claw -40/, ['Kara']), 'Kara: defend vs Troll: claw');
    assert.match(
      await click(notes, request(/^Bite/, ['Wren'], '', ['flanking'])),
      /^Wren: defend flanking vs Troll: bite =>/,
    );
    assert.equal(request(/^Trip/, ['Kara']), 'Kara: defend trip vs Troll');
    assert.equal(request(/^Claw -40/, ['Ogre']), 'Troll: attack claw vs Ogre');
    const full = await click(notes, request(/^Claw, full/, ['Kara']));
    assert.deepEqual(full.match(/(?<=Kara: defend .*Troll: )\w+/g), ['claw', 'claw', 'bite']);
  });

  it('turns the rest of a full attack on the next foe, as each one falls', async () => {
    const lines = ['classes: { fighter: 16 }', 'abilities: { str: 40 }', 'weapons: [longsword]'];
    const notes = table('use', character('name: Ann', ...lines), GOBLIN.replace('15', '1'));
    await giveTurn(notes, 'Ann');
    // Each 10 hits, and each blow kills: a 1 for its damage is still 16.
    await notes.say('Ann: attack longsword full vs Goblin 1', 10, 1);
    const before = notes.text();
    const { options } = (await overview(notes)).turn;
    assert.equal(options[0].label, '3 attacks left');
    const faces = [1, 10, 1];
    const chance = { dice: () => faces.shift(), stamps: seededSource(2) };
    const request = requestFor('Ann', options[0], ['Goblin 2']);
    notes.write(applyEdits(before, (await notes.view()).playAtEnd(request, chance).edits));
    assert.match(
      notes.text(),
      /\n {2}Ann: attack longsword second vs Goblin 2 => .* miss.*\n {2}Ann: attack longsword third vs Goblin 2 => .* hit.*\n {4}damage => .*hp -16.*\n {2}Ann: attack longsword fourth vs \?\n```/,
    );
    assert.equal((await overview(notes)).turn.options[0].label, '1 attack left');
  });

  it('offers the situations that suit a weapon', async () => {
    const notes = example(
      'use',
      GOBLIN.replace('hp: 5', 'hp: 99'),
      character('name: DimWit', 'classes: { barbarian: 1 }'),
    );
    const request = await giveTurn(notes, 'Mira');
    const [rapier, bow] = (await overview(notes)).turn.options.map(
      ({ control }) => control.situations,
    );
    assert.deepEqual([rapier[0], bow[0]], ['flanking', 'point blank']);
    assert.match(
      await click(notes, request(/^Rapier/, ['Goblin'], '', ['flanking'])),
      /\+ 2 flanking/,
    );
  });

  it('sorts each power by whom it is for', async () => {
    const lines = ['classes: { paladin: 5, barbarian: 1, bard: 1 }', 'abilities: { cha: 16 }'];
    const notes = table('use', character('name: Pat', ...lines, 'feats: [Dodge]'));
    await giveTurn(notes, 'Pat');
    const { options } = (await overview(notes)).turn;
    const purposeOf = (name) => options.find(({ label }) => label.startsWith(name)).control.purpose;
    assert.deepEqual(
      ['Smite Evil', 'Turn Undead', 'Dodge', 'Lay on Hands', 'Rage', 'Inspire Courage'].map(
        purposeOf,
      ),
      ['attack', 'cast', 'cast', 'help', 'act', 'act'],
    );
  });

  it('does the same for spells', async () => {
    const MEANT = {
      help: ['Cure Light Wounds', 'Haste', 'Enlarge Person', 'Raise Dead'],
      cast: ['Inflict Light Wounds', 'Fireball', 'Hold Person', 'Dispel Magic', 'Maze'],
      act: ['Bless', 'Shield', 'Summon Monster I'],
    };
    const spells = `spells: [${Object.values(MEANT).flat().join(', ')}]`;
    const notes = table(
      'use',
      character('name: Pat', 'classes: { cleric: 9, wizard: 15 }', spells),
    );
    await giveTurn(notes, 'Pat');
    const offered = (await overview(notes)).turn.options.filter(({ group }) => group === 'Spells');
    for (const [purpose, names] of Object.entries(MEANT))
      assert.deepEqual(
        offered.flatMap(({ label, control }) => (control.purpose === purpose ? label : [])),
        names,
      );
  });

  it("takes a spell's choice, a staff's spell, and one that is not listed", async () => {
    const lines = ['classes: { wizard: 5 }', 'abilities: { int: 16 }', 'spells: [Resist Energy]'];
    const foe = GOBLIN.replace('ac:', 'saves: { ref: +0 }\nac:');
    const notes = table('use', character('name: Pat', ...lines, 'items: [Staff of Fire]'), BO, foe);
    const request = await giveTurn(notes, 'Pat');
    assert.match(
      await click(notes, request(/^Resist/, ['Bo'], 'cold')),
      /Resist Energy \(cold\) on Bo/,
    );
    assert.match(
      await click(notes, request(/^Fireball/, ['Goblin 1', 'Goblin 2'])),
      /Goblin 2: Ref/,
    );
    assert.match(await click(notes, 'Pat: cast Fireball from Staff of Fire'), /uses -1|charges -1/);
    assert.match(await click(notes, request(/^Any/, ['Goblin 3'], 'cast Magic Missile')), /hp -\d/);
  });

  it('offers the ways out of a grapple only within one', async () => {
    const ogre = ['name: Ogre', 'system: srd', 'hp: 29', 'ac: 16', 'grapple: -90'];
    const notes = table('use', ANN, character(...ogre));
    const grapple = () => rowOf(notes, 'Ann', 'Attacks', 'Grapple');
    assert.deepEqual([(await grapple()).value, (await grapple()).buttons], ['+4', []]);
    await click(notes, 'Ann: grapple check vs Ogre');
    const request = await giveTurn(notes, 'Ann');
    assert.match(await click(notes, request(/pin$/, [])), /\+pinned/);
  });

  const CLASSES = 'barbarian bard cleric druid fighter monk paladin ranger rogue wizard'.split(' ');
  for (const name of CLASSES)
    it(`plays all that a ${name} of level 20 is offered`, async () => {
      const hero = [
        `classes: { ${name}: 20 }`,
        'abilities: { cha: 16 }',
        'weapons: [dagger, sling]',
      ];
      const feats = 'feats: [Power Attack, Cleave, Dodge, Combat Expertise, Rapid Shot]';
      const foe = ['system: srd', 'hp: 4d12 (26 hp)', 'ac: 15, touch 11, flat-footed 14', 'bab: 2'];
      const notes = table(
        'use',
        character('name: Hero', ...hero, feats),
        BO,
        character('name: Foe', ...foe),
      );
      await giveTurn(notes, 'Hero');
      const view = await notes.view();
      const { turn } = await view.overview();
      const options = turn.options.filter(({ isUsual }) => isUsual);
      assert.deepEqual(unplayable(view, turnRequests({ ...turn, options }, 'Foe', 'Bo')), []);
    });
});
