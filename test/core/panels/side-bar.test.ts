import assert from 'node:assert/strict';
import { applyEdits, seededSource } from '../../../src/features';
import { HEALTH_BUTTONS } from '../../../src/rules/common/health';
import { asShown } from '../../../src/webview/overruling';
import { jotted } from '../../../src/webview/shorthand';
import { requestFor } from '../../../src/webview/side-bar/turn-requests';
import { sheetRequests, sideBarRequests, unplayable } from '../conformance/controls';
import { character } from '../fixture';
import { click, example, GOBLIN, overview, rowOf, table } from './table';

const ANN = character('name: Ann', 'classes: { fighter: 4 }', 'hp: 30', 'weapons: [longsword]');
const BO = character('name: Bo', 'classes: { rogue: 4 }', 'hp: 20');

async function giveTurn(notes, name) {
  await click(notes, `${name}: initiative +99`);
  await click(notes, 'next turn');
  const { turn } = await overview(notes);
  assert.equal(turn.name, name);
  return (label, targets, amount?) => {
    const option = turn.options.find((each) => label.test(each.label));
    return requestFor(name, option, targets, amount);
  };
}

describe('the box beside a name', () => {
  const [harm, heal] = HEALTH_BUTTONS;
  const MEANINGS = {
    '7': 'take 7 damage',
    '-7': 'take 7 damage',
    d6: 'take d6 damage',
    '2d6 fire': 'take 2d6 fire damage',
    'take 7 damage': 'take 7 damage',
    '7 damage': 'take 7 damage',
    'damage 7': 'take 7 damage',
    '+7': 'regain 7',
    '+ 1d8+1': 'regain 1d8+1',
    'heal 5': 'regain 5',
    'Heals 2d8': 'regain 2d8',
    'cure d8': 'regain d8',
    '5 healing': 'regain 5',
    '5 temp': 'gain 5 temporary hp',
    'temp hp 1d8': 'gain 1d8 temporary hp',
    shaken: 'gain shaken',
    '+shaken': 'gain shaken',
    'shaken 2': 'gain shaken for 2 rounds',
    'shaken 2r': 'gain shaken for 2 rounds',
    'shaken for 2': 'gain shaken for 2 rounds',
    'shaken for 2 rounds': 'gain shaken for 2 rounds',
    'dazed 1': 'gain dazed for 1 round',
    'stunned 1d4+1': 'gain stunned for 1d4+1 rounds',
    'sickened 3 minutes': 'gain sickened for 3 minutes',
    'Invisibility caster level 5': 'gain Invisibility caster level 5',
    '-shaken': 'lose shaken',
    'lose shaken': 'lose shaken',
    'Fort vs 15': 'Fort vs 15',
  };
  for (const [typed, meant] of Object.entries(MEANINGS))
    it(`reads "${typed}" as "${meant}"`, () => assert.equal(jotted(typed, harm, heal), meant));

  it('gives a bare amount to the button that was clicked, and a signed one to its sign', () => {
    assert.equal(jotted('7', harm, heal, heal), 'regain 7');
    assert.equal(jotted('heal 7', harm, heal, harm), 'regain 7');
  });

  it('counts d8s in Tier only for a bare number', async () => {
    const { buttons } = await rowOf(example('tier'), 'Kara', 'Health', 'Soak');
    const read = (typed) => jotted(typed, buttons[0], buttons[1]);
    assert.deepEqual(['+2', '+1d8+1', '+3 wounds'].map(read), [
      'regain 2d8',
      'regain 1d8+1',
      'regain 3 wounds',
    ]);
  });
});

describe('bringing in', () => {
  const WOLF = character('name: Dire Wolf', 'system: srd', 'hp: 45', 'ac: 14');
  const after = async (typed, ...played) => {
    const notes = table('use', ANN, GOBLIN, WOLF);
    for (const request of played) await click(notes, request);
    const found = (await notes.view()).newcomers(typed);
    if ('error' in found) return found.error;
    await click(notes, found.request);
    return found.request.replace(/: initiative$/, '');
  };
  const TWO = 'Goblin 1-2: initiative';

  it('counts from the last of the kind', async () => {
    assert.equal(await after('3 goblins'), 'Goblin 1-3');
    assert.equal(await after('3 goblins', TWO), 'Goblin 3-5');
    assert.equal(await after('three more Goblins', TWO), 'Goblin 3-5');
    assert.equal(await after('goblin x2', 'Goblin 7: take 1 damage'), 'Goblin 8-9');
    assert.equal(await after('2 dire wolves and a goblin', TWO), 'Dire Wolf 1-2, Goblin 3');
    assert.equal(await after('Goblin 1-2, 2 goblins'), 'Goblin 1-2, Goblin 3-4');
  });

  it('never rolls again for someone who has a place', async () => {
    assert.equal(await after('Goblin 1-2', TWO), 'Goblin 3-4');
    assert.equal(await after('Goblin 1-4', TWO), 'Goblin 3, Goblin 4');
    assert.equal(await after('Goblin', 'Goblin: initiative'), 'Goblin 2');
    assert.equal(await after('Ann', 'Ann: initiative'), 'Ann is in the fight already.');
  });

  it('starts from 1 in the next battle', async () => {
    assert.equal(await after('2 goblins', TWO, 'next turn', 'end battle'), 'Goblin 1-2');
  });

  it('refuses what cannot be', async () => {
    assert.equal(await after('2 Anns'), 'There is only one Ann.');
    assert.equal(await after('0 goblins'), 'Bring in one at least.');
    await assert.rejects(after('3 gobblins'), /Did you mean "Goblin/);
    await assert.rejects(after('500 goblins'), /100 at most/);
  });
});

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
      const requests = [
        ...(await sheetRequests(view, 'Hero', 'Foe', 'Bo')),
        ...(await sideBarRequests(view, 'Foe', 'Bo')),
      ];
      const deeds = requests.filter(
        ([first]) =>
          !/^Hero: (?:[A-Z][^:]* vs Foe$|upgrade)/.test(first) ||
          /Smite|Cleave|Shot|Fist|Flurry/.test(first),
      );
      assert.deepEqual(unplayable(view, deeds), []);
    });
});

describe('going back a turn', () => {
  it('takes back what began it, as far as the start of the battle', async () => {
    const notes = table('use', ANN, BO);
    const opening = ['Ann: initiative +50', 'Bo: initiative', 'Ann: gain shaken for 2 rounds'];
    for (const request of [...opening, 'next turn', 'next turn', 'next turn'])
      await click(notes, request);
    const seen = [];
    for (let now = await overview(notes); now.wayBack; now = await overview(notes)) {
      seen.push([now.round, now.turn.name, await notes.conditions('Ann'), now.wayBack.question]);
      await click(notes, now.wayBack.request);
    }
    assert.deepEqual(seen, [
      [2, 'Ann', [], undefined],
      [1, 'Bo', ['shaken'], undefined],
      [1, 'Ann', ['shaken'], undefined],
    ]);
  });

  it('asks first when something has been done in the turn', async () => {
    const notes = table('use', ANN, GOBLIN);
    await click(notes, (await giveTurn(notes, 'Ann'))(/^Longsword/, ['Goblin']));
    assert.match((await overview(notes)).wayBack.question, /^This turn's 1 action will stand/);
  });
});

describe('a rest', () => {
  it('is asked about in a battle, and straight after another', async () => {
    const notes = table('use', ANN, BO);
    const question = async () => (await overview(notes)).questionBeforeRest;
    assert.equal(await question(), undefined);
    await click(notes, 'battle');
    assert.match(await question(), /battle is under way/);
    await click(notes, 'party: rest 8 hours');
    assert.equal(await question(), 'The party has just rested.');
    await click(notes, 'Ann: Climb');
    assert.equal(await question(), undefined);
  });
});

describe('a refusal', () => {
  it('offers to be overruled only where "anyway" would do it', async () => {
    const view = await table('use', ANN).view();
    const offer = (request) =>
      asShown(view.playAtEnd(request, { dice: seededSource(1), stamps: seededSource(1) })).overrule;
    assert.equal(offer('Ann: Open Lock'), 'Allow it anyway');
    assert.equal(offer('Ann: flibber'), undefined);
  });
});
