import assert from 'node:assert/strict';
import { seededSource } from '../../../src/features';
import { HEALTH_BUTTONS } from '../../../src/rules/common/health';
import { asShown } from '../../../src/webview/overruling';
import { jotted } from '../../../src/webview/shorthand';
import { character } from '../fixture';
import { ANN, BO, click, example, giveTurn, GOBLIN, overview, rowOf, table } from './table';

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
    'Ring of Protection 1': 'gain Ring of Protection 1',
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
  it('still serves the living when one of the party is dead', async () => {
    const notes = table('use', ANN, BO);
    for (const request of ['Bo: take 50 damage', 'Ann: take 9 damage', 'party: rest 8 hours'])
      await click(notes, request);
    await notes.has('Ann', { hp: 30 - 9 + 4 });
    await notes.has('Bo', { hp: 20 - 50 });
  });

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
