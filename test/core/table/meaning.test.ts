import assert from 'node:assert/strict';
import { applyEdits, seededSource } from '../../../src/features';
import { fixesOf } from '../../../src/features/diagnostics/problem';
import { SYSTEMS } from '../../../src/rules/systems/registry';
import { campaign, character, fence, Notes, roll, withoutStamps } from '../fixture';
import { OGRE, table } from './cast';

const monster = (name) =>
  character(`name: ${name}`, 'system: srd', 'hp: 1d12 (6 hp)', 'ac: 13', 'initiative: +1');
const SKELETON = monster('Human Warrior Skeleton');
const cast = (...more) => table([], SKELETON, ...more);

/** Each request and each record that a line writes, with the same dice every time. */
async function written(notes: Notes, request) {
  notes.write(`${notes.text()}\n${roll(request)}`);
  const dice = seededSource(7);
  const view = await notes.view();
  const played = view.play({ kind: 'play' }, notes.lineOf(request), { dice, stamps: () => 0 });
  if ('error' in played) return assert.fail(played.error);
  notes.write(applyEdits(notes.text(), played.edits));
  assert.deepEqual(await notes.problems(), []);
  const [asked, ...records] = withoutStamps(played.text).split(' =>');
  return { asked, records: records.join(' =>') };
}

async function fixes(notes: Notes, request) {
  notes.write(`${notes.text()}\n${roll(request)}`);
  const [problem, ...others] = await (await notes.view()).problems();
  assert.deepEqual(others, []);
  const line = notes.lineOf(request);
  return fixesOf(problem).map(({ edit }) => applyEdits(notes.text(), [edit]).split('\n')[line]);
}

describe('A request with one meaning', () => {
  for (const [typed, meant] of [
    ['heal 5', 'regain 5'],
    ['heal 1d8+1', 'regain 1d8+1'],
    ['roll Climb vs 15', 'Climb vs 15'],
    ['take 5', 'take 5 damage'],
    ['take 2d6+9', 'take 2d6+9 damage'],
    ['takes 2d6 fire', 'take 2d6 fire damage'],
    ['take 1d4 con', 'take 1d4 con damage'],
    ['take 5 points of fire damage', 'take 5 fire damage'],
    ['save Will 14', 'Will vs 14'],
    ['Will saving throw vs 14', 'Will vs 14'],
    ['Ref 13 6d6 half', 'Ref vs 13 half 6d6'],
    ['Ref vs 13 for half of 6d6', 'Ref vs 13 for half 6d6'],
    ['Climb 15', 'Climb vs 15'],
    ['Climb 15 secret', 'Climb vs 15 secret'],
    ['Move Silent 12', 'Move Silently vs 12'],
    ['Know (arcana) 9', 'Knowledge (arcana) vs 9'],
    ['greataxe vs Ogre', 'attack greataxe vs Ogre'],
    ['bow Ogre 2', 'attack longbow vs Ogre 2'],
    ['attacks Ogre with her greataxe', 'attack greataxe vs Ogre'],
    ['attacks Ogre 2 with her sword', 'attack longsword vs Ogre 2'],
    ['attack Ogre, flanking', 'attack vs Ogre flanking'],
    ['attack greataxe, +2 prayer, vs Ogre', 'attack greataxe +2 prayer vs Ogre'],
    ['attack vs Ogre (flanking)', 'attack vs Ogre flanking'],
    ['full attack on Ogre 2', 'full attack vs Ogre 2'],
    ['full attacks Ogre', 'full attack vs Ogre'],
    ['charges at Ogre', 'charge vs Ogre'],
    ['attack vs Ogre at -2', 'attack vs Ogre -2'],
    ['Climb at -2 vs 15', 'Climb -2 vs 15'],
    ['stabs Ogre with her dagger', 'attack dagger vs Ogre'],
    ['swings her greataxe at Ogre', 'attack greataxe vs Ogre'],
    ['swings at Ogre', 'attack vs Ogre'],
    ['shoots at Ogre with longbow', 'attack longbow vs Ogre'],
    ['is hit for 2d6+1', 'take 2d6+1 damage'],
    ['gets 5 fire damage', 'take 5 fire damage'],
    ['is healed for 5', 'regain 5'],
    ['is shaken and sickened', 'gain shaken and sickened'],
    ['becomes shaken for 2 rounds', 'gain shaken for 2 rounds'],
    ['falls prone', 'gain prone'],
    ['pays 30gp', 'lose 30 gold'],
    ['receives 12 gold pieces', 'gain 12 gold'],
    ['earns 100 xp', 'award 100 xp'],
    ['attack dagger damage 1d6 fire', 'attack dagger damage +1d6 fire'],
    ['Hide Ogre', 'Hide vs Ogre'],
    ["Hide vs Ogre's Spot", 'Hide vs Ogre: Spot'],
    ['gain Invisibility (CL 5)', 'gain Invisibility CL 5'],
    ['Hide vs [[Caves|Ogre]]', 'Hide vs Ogre'],
    ['Hide vs [Ogre](ogre.md)', 'Hide vs Ogre'],
  ]) {
    it(`plays ${typed}, and leaves it as typed`, async () => {
      const { records } = await written(cast(), `Ann: ${meant}`);
      assert.deepEqual(await written(cast(), `Ann: ${typed}`), { asked: `Ann: ${typed}`, records });
    });
  }

  for (const [typed, asked] of [
    ['Ann Climb vs 12', 'Ann: Climb vs 12'],
    ['Ann takes 5', 'Ann: takes 5'],
    ['Ogre 2 attack greatclub Ann', 'Ogre 2: attack greatclub Ann'],
    ['Ogre Spot vs Bo: Hide', 'Ogre: Spot vs Bo: Hide'],
    ['Ann and Bo Spot 10', 'Ann and Bo: Spot 10'],
    ['[[Ann]]: Spot', 'Ann: Spot'],
    ['**Ann**: Spot', 'Ann: Spot'],
    ['Skeleton 1: take 2', 'Human Warrior Skeleton 1: take 2'],
    ['Skeletons 1-2 initiative', 'Human Warrior Skeleton 1-2: initiative'],
    ['Ann: attack dagger Skeleton 1', 'Ann: attack dagger vs Human Warrior Skeleton 1'],
  ]) {
    it(`writes ${typed} as its record needs it`, async () =>
      assert.deepEqual(await written(cast(), typed), await written(cast(), asked)));
  }

  for (const typed of ['stands up', 'is no longer prone']) {
    it(`ends a condition with ${typed}`, async () => {
      const notes = cast();
      await notes.say('Ann: gain prone');
      await notes.writes(`Ann: ${typed}`, [], '{-prone}');
    });
  }

  // Each is close to an idiom, which would give it a meaning that nobody meant.
  for (const typed of [
    'is angry',
    'gets 15 on Spot',
    'spends 2 hours',
    'hits AC 15',
    'hits Ogre for 8',
    'attack at',
    'attack vs Ogre, 2',
  ]) {
    it(`does not guess at ${typed}`, () => cast().refuses(`Ann: ${typed}`, /is not|should end/));
  }

  it('casts a listed spell that is only named', async () => {
    const mage = character(
      'name: Cy',
      'classes: { wizard: 7 }',
      'int: 16',
      'feats: [Empower Spell]',
      'spells: [Mage Armor, Scorching Ray]',
    );
    for (const spell of ['mage armor', 'empowered Scorching Ray at Ogre']) {
      const { records } = await written(cast(mage), `Cy: cast ${spell}`);
      assert.equal((await written(cast(mage), `Cy: ${spell}`)).records, records);
    }
  });

  it('charges a line with no colon to its own actor, and not to the line above', async () => {
    const notes = cast();
    await notes.say('Bo: take 1');
    await notes.say('Ann take 5');
    await notes.has('Ann', { hp: 35 });
    await notes.has('Bo', { hp: 19 });
  });

  it('completes a typed result under the name that the records use', async () =>
    assert.equal(await cast().say('Ogre2: Fort => [12]'), 'Ogre 2: Fort => [12] + 6 fort = 18'));

  it('can be re-rolled', async () => {
    const notes = cast();
    await notes.say('Ann Climb 15', 2);
    assert.match(await notes.click('Re-roll', 'Climb 15', 10), /19 success/);
  });

  it('can be re-rolled after an edit to a block', async () => {
    const notes = cast();
    await notes.say('Ann: climbs 15', 2);
    notes.write(notes.text().replace('ac: 13', 'ac: 14'));
    assert.match(await notes.click('Re-roll', 'climbs 15', 10), /19 success/);
  });

  for (const [who, numbers] of [
    ['Ogres 1-3', [1, 2, 3]],
    ['Ogre 2 to 3', [2, 3]],
    ['Ogres 1, 2 and 4', [1, 2, 4]],
  ] as const) {
    it(`asks each of ${who}`, () =>
      cast().writes(
        `${who}: take 1`,
        [],
        '',
        ...numbers.map((number) => `  Ogre ${number}: take 1 damage => 1 {hp -1}`),
      ));
  }

  it('takes a plural for those who are standing', async () => {
    const notes = cast();
    await notes.say('Ogre 1-3: take 1');
    await notes.say('Ogre 2: take 40');
    assert.equal((await written(notes, 'the ogres: Spot')).asked, 'Ogre 1, Ogre 3: Spot');
  });

  it('takes a short name for the one kind that is about', async () => {
    const notes = cast(monster('Wolf Skeleton'));
    await notes.say('Wolf Skeleton 1: initiative', 4);
    assert.equal(await notes.say('Skeleton 1: take 2'), 'Wolf Skeleton 1: take 2 => 2 {hp -2}');
  });

  it('takes several as the targets of a verb that has several', async () => {
    const mage = character('name: Cy', 'classes: { wizard: 5 }', 'int: 16', 'spells: { Omen: 1 }');
    for (const targets of ['on party', 'Ogres 1-3'])
      await cast(mage).writes(`Cy: cast Omen ${targets}`, [], '{level 1 wizard slots -1}');
  });

  it('opposes Intimidate with a level check', () =>
    cast().writes(
      'Ann: Intimidate Ogre',
      [12, 3],
      '[12] + 3 half level = 15 vs [3] + 4 level = 7 success',
    ));

  for (const { name: system, starter } of SYSTEMS) {
    it(`is played in ${system}`, async () => {
      const lines = starter.lines.map((line) => line.replace(/[<>]/g, ''));
      const notes = () =>
        new Notes(campaign(`system: ${system}`) + character('name: Brynn', ...lines) + OGRE);
      for (const [typed, meant] of [
        [`Brynn ${starter.check.replace(/ (?:vs|DV|DC)(?= \d)/i, '')}`, starter.check],
        [`Brynn ${starter.attack} Ogre`, `${starter.attack} vs Ogre`],
        ['Brynn takes 1d4+1', 'take 1d4+1 damage'],
        ['Brynn heal 1d8+1', 'regain 1d8+1'],
      ]) {
        const { records } = await written(notes(), `Brynn: ${meant}`);
        assert.equal((await written(notes(), typed)).records, records);
      }
    });
  }
});

describe('An amount', () => {
  for (const [request, faces, ...lines] of [
    ['wait 1 month', [], '{table: days +30}'],
    ['wait two years', [], '{table: days +730}'],
    ['wait 1d4 hours', [3], '[3] = 3 {table: hours +3}'],
    ['Ann: gain shaken 1d4 rounds', [3], '[3] = 3 {+shaken for 3 rounds}'],
    ['Ann: gain shaken for 1d4 months', [2], '[2] = 2 {+shaken for 60 days}'],
    [
      'Ann: Climb vs 1d10+10',
      [4, 8],
      '[4] + 10 = 14',
      '  Ann: Climb vs 14 => [8] + 6 level = 14 success',
    ],
    [
      'rest 1d4 hours',
      [3],
      '[3] = 3 {table: hours +3}',
      '  Ann: rest 3 hours =>',
      '  Bo: rest 3 hours =>',
    ],
  ] as const) {
    it(`is read in ${request}`, () => cast().writes(request, faces, ...lines));
  }

  for (const request of ['Ann: Climb 1d6', 'Ann: attack dagger flanking 2', '2d6 3']) {
    it(`is not guessed to be a DC in ${request}`, () => cast().refuses(request, /./));
  }

  for (const [request, limit] of [
    ['Ogres 1-101: Spot', /101 copies.* 100 at most/],
    ['Ogre 12345: Spot', /four digits/],
    ['Ogre 3-1: Spot', /"Ogre 1-3"/],
    ['wait 9999 years', /1,000,000 days at most/],
    ['Ann: Climb vs 9999999999999', /1,000,000,000,000 at most/],
  ] as const) {
    it(`names its limit in ${request}`, () => cast().refuses(request, limit));
  }
});

describe('A request with several meanings', () => {
  for (const [request, ...meanings] of [
    ['Ann: Heal 15', 'Ann: regain 15', 'Ann: Heal vs 15'],
    ['Skeleton 1: Spot', 'Human Warrior Skeleton 1: Spot', 'Wolf Skeleton 1: Spot'],
    [
      'Ann: attack dagger vs Skeleton 2',
      'Ann: attack dagger vs Human Warrior Skeleton 2',
      'Ann: attack dagger vs Wolf Skeleton 2',
    ],
  ]) {
    it(`has a fix for each: ${request}`, async () =>
      assert.deepEqual(await fixes(cast(monster('Wolf Skeleton')), request), meanings));
  }
});

describe('An amount with no verb', () => {
  for (const [typed, meant] of [
    ['12 damage', 'take 12 damage'],
    ['2 Con damage', 'take 2 Con damage'],
    ['-5 hp', 'lose 5 hp'],
    ['+5 hp', 'gain 5 hp'],
    ['300 gp', 'gain 300 gp'],
  ]) {
    it(`is not played as if ${typed} had counted`, async () => {
      await cast().refuses(`Ann: ${typed}`, /changes nothing/);
      assert.equal((await fixes(cast(), `Ann: ${typed}`))[0], `Ann: ${meant}`);
    });
  }

  it('is still a sum under a label, and in an old record', async () => {
    await cast().writes('Loot: 300 gp', [], '300 gp = 300');
    const notes = cast(roll('Ann: -5 hp => -5 hp = -5 @1.1-aaa'));
    assert.deepEqual(await notes.problems(), []);
    await notes.has('Ann', { hp: 40 });
  });
});

describe('A slip in a name', () => {
  for (const lead of ['attack Ogre with', 'attacks Ogre 2 with', 'attacks vs Ogre with'])
    it(`is found behind the loose words of ${lead}`, async () =>
      assert.equal((await fixes(cast(), `Ann: ${lead} graetaxe`))[0], `Ann: ${lead} greataxe`));
  it('offers the party for everyone', async () =>
    assert.equal((await fixes(cast(), 'everyone: Spot'))[0], 'party: Spot'));

  const cloak = fence('rules', 'items:', '  Cloak of Warding +2: { saves: +2 }');
  for (const [typed, meant] of [
    ['shakn', 'shaken'],
    ['stun', 'stunned'],
    ['dazd for 2 rounds', 'dazed for 2 rounds'],
    ['shakn 3 rounds', 'shaken 3 rounds'],
    ['prone, shakn', 'prone, shaken'],
    ['+1 longswrod', '+1 longsword'],
    ['Cloak of Wardnig +2', 'Cloak of Warding +2'],
  ]) {
    it(`is refused with its fix: ${typed}`, async () => {
      await cast(cloak).refuses(`Ann: gain ${typed}`, /would do nothing/);
      assert.deepEqual(await fixes(cast(cloak), `Ann: gain ${typed}`), [
        `Ann: gain ${meant}`,
        `Ann: gain ${typed} anyway`,
      ]);
    });
  }

  for (const name of ['rope', 'cage', 'diary', 'lamp']) {
    it(`is not seen in ${name}`, () => cast().writes(`Ann: gain ${name}`, [], `{+${name}}`));
  }
});
