import assert from 'node:assert/strict';
import { applyEdits, EditMemory, fixesOf } from '../../../src/features';
import { character, DIMWIT, Notes, roll } from '../fixture';

const FIGHTER = ['name: Bob', 'classes: { fighter: 2 }', 'abilities: { str: 14, con: 12 }'];
const bob = (...more) => new Notes(character(...FIGHTER, ...more));

function edit(notes, ...pairs) {
  for (const [was, now] of pairs) {
    assert.ok(notes.text().includes(was), was);
    notes.write(notes.text().replace(was, now));
  }
}

async function levelled(notes, ...dice) {
  for (const die of dice) {
    await notes.say('Bob: award 3');
    await notes.say('Bob: level up', die);
  }
  return notes;
}

/** Copies figures into the block, which must change nothing and leave no mark. */
async function copies(notes, ...pairs) {
  const before = (await notes.character('Bob')).values;
  edit(notes, ...pairs);
  assert.deepEqual((await notes.character('Bob')).values, before);
  assert.deepEqual(
    (await notes.problems()).filter((each) => !each.includes('illegal-build')),
    [],
  );
}

describe('A block that is edited after play', () => {
  for (const [title, now] of [
    ['max hp began at 28, and is 33 now', 33],
    ['max hp is 28 now', 28],
  ] as const)
    it(`keeps a level's hit points and asks, until "${title}" settles it`, async () => {
      const notes = await levelled(bob('hp: 27'), 4);
      edit(notes, ['hp: 27', 'hp: 28']);
      await notes.has('Bob', { 'max hp': 33 });
      await notes.onlyProblem(/^warning edited-value "28": .* says 33, and you may mean 28/);
      await notes.fix(title);
      await notes.has('Bob', { 'max hp': now });
      await levelled(notes, 6);
      await notes.has('Bob', { 'max hp': now + 7 });
      await copies(notes, ['hp: 28', `hp: ${now + 7}`]);
    });

  it('keeps a rolled die when the class is edited to match', async () => {
    const notes = await levelled(bob(), 10);
    await notes.has('Bob', { 'max hp': 18 + 11 });
    await copies(notes, ['fighter: 2', 'fighter: 3']);
    await copies(notes, ['name: Bob', 'name: Bob\nhp: 29']);
  });

  it('counts a mended Constitution for every level', async () => {
    const notes = await levelled(bob(), 10, 10);
    await notes.has('Bob', { 'max hp': 40 });
    edit(notes, ['con: 12', 'con: 14']);
    await notes.has('Bob', { 'max hp': 44 });
    await notes.say('Bob: lose level');
    await notes.has('Bob', { 'max hp': 32 });
    await copies(notes, ['name: Bob', 'name: Bob\nhp: 32']);
  });

  it('takes a total that holds Toughness for a copy', async () => {
    await copies(await levelled(bob('feats: [Toughness]'), 10), ['name: Bob', 'name: Bob\nhp: 32']);
  });

  it('counts nothing twice when the sheet is copied in', async () => {
    const notes = bob('gold: 100');
    for (const line of ['adjust gold +50', 'adjust str +2', 'award 2', 'gain 7 arrows'])
      await notes.say(`Bob: ${line}`);
    assert.match(notes.text(), /\{gold \+50 \[start 100\]\}/);
    await copies(
      notes,
      ['gold: 100', 'gold: 150\nadvancement: 2\narrows: 7'],
      ['str: 14', 'str: 16'],
    );
    await notes.say('Bob: lose 20 gold');
    assert.match(notes.text(), /\{gold -20 \[start 100 block 150\]\}/);
    await notes.has('Bob', { gold: 130 });
  });

  it('does not take an old figure of the sheet for a copy without asking', async () => {
    const notes = bob('gold: 100');
    for (const line of ['adjust gold +50', 'adjust gold -20']) await notes.say(`Bob: ${line}`);
    edit(notes, ['gold: 100', 'gold: 150']);
    await notes.fix('gold is 150 now');
    await notes.has('Bob', { gold: 150 });
  });

  it('knows a copy after an earlier record is deleted', async () => {
    const notes = bob('gold: 100');
    for (const line of ['adjust gold -50', 'adjust gold +50']) await notes.say(`Bob: ${line}`);
    notes.write(notes.text().replace(/.*gold -50.*\n/, ''));
    await notes.has('Bob', { gold: 150 });
    await copies(notes, ['gold: 100', 'gold: 150']);
  });

  it('counts neither XP nor tiers twice', async () => {
    const notes = bob('system: tier', 'tier: 3', 'xp: 20000');
    for (const line of ['award 4000', 'adjust tier +1']) await notes.say(`Bob: ${line}`);
    await notes.has('Bob', { xp: 24_000, tier: 4 });
    await copies(notes, ['tier: 3', 'tier: 4'], ['xp: 20000', 'xp: 24000']);
  });

  it('asks of a level that was gained, lost and then written in', async () => {
    const notes = await levelled(bob('hp: 27'), 4);
    await notes.say('Bob: lose level');
    edit(notes, ['fighter: 2', 'fighter: 3']);
    await notes.onlyProblem(/^warning edited-value "3"/);
    await notes.fix('fighter is 3 now');
    await notes.has('Bob', { fighter: 3 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('leaves a record of format 1 its result, and asks', async () => {
    const notes = new Notes(
      character(...FIGHTER, 'hp: 28') + roll('Bob: level up => {max hp 27 -> 32} @1.1-aaa'),
    );
    await notes.has('Bob', { 'max hp': 28 });
    await notes.fix('max hp began at 28, and is 33 now');
    await notes.has('Bob', { 'max hp': 33 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('wears the armour that was written after some was gained', async () => {
    const notes = bob('armour: leather');
    await notes.say('Bob: gain chain shirt');
    await notes.has('Bob', { ac: 14 });
    await copies(notes, ['armour: leather', 'armour: chain shirt']);
    edit(notes, ['armour: chain shirt', 'armour: full plate']);
    await notes.has('Bob', { ac: 18 });
    await notes.say('Bob: gain chain shirt');
    await notes.has('Bob', { ac: 14 });
  });

  describe('to be someone new', () => {
    async function reborn() {
      const notes = bob('hp: 27', 'gold: 100');
      for (const line of ['adjust gold +50', 'gain rope', 'take 45 damage'])
        await notes.say(`Bob: ${line}`);
      assert.deepEqual(await notes.problems(), []);
      edit(notes, ['fighter: 2', 'wizard: 1'], ['hp: 27', 'hp: 4'], ['gold: 100', 'gold: 10']);
      await notes.onlyProblem(/^warning edited-character "Bob": Bob died in session 1/);
      return notes;
    }

    it('starts afresh', async () => {
      const notes = await reborn();
      await notes.fix('Start afresh as a new Bob');
      await notes.has('Bob', { hp: 4, gold: 10 });
      for (const line of ['adjust gold +5', 'take 1 damage']) await notes.say(`Bob: ${line}`);
      await notes.has('Bob', { hp: 3, gold: 15 });
      assert.deepEqual([await notes.conditions('Bob'), await notes.problems()], [[], []]);
    });

    it('or stays who they were', async () => {
      const notes = await reborn();
      await notes.fix('This is the Bob who died');
      await notes.onlyProblem(/^warning edited-value "10"/);
    });
  });
});

describe('A new record of an ELO or a level', () => {
  it('says each gain once', async () => {
    const notes = bob('hp: 16');
    await notes.say('Bob: award 3');
    assert.equal(
      await notes.say('Bob: elo rogue skills Open Lock, Hide'),
      'Bob: elo rogue skills Open Lock, Hide => {elo -1 [level 3 rogue skills], Open Lock untrained -> skilled, Hide untrained -> skilled, elo rerolls +1 [those skills]}',
    );
    assert.equal(
      await notes.say('Bob: level up feat Iron Will', 4),
      'Bob: level up feat Iron Will => [4] + 1 con = 5 {advancement -3, rogue 0 -> 1 [level 3 con 12], max hp +5, Iron Will feat 0 -> 1}',
    );
  });
});

describe('An AC that is copied from the sheet', () => {
  it('is marked where play has changed it, with the figure to write', async () => {
    const notes = new Notes(
      character('name: Ann', 'classes: { fighter: 3 }', 'abilities: { dex: 12 }'),
    );
    await notes.say('Ann: gain chain shirt');
    notes.write(notes.text().replace('abilities:', 'ac: 15\nabilities:'));
    await notes.onlyProblem(/changed Ann's AC by \+4/);
    await notes.fix('Change to "11"');
    await notes.has('Ann', { ac: 10 + 1 + 4 });
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('A figure that is copied from the sheet while the note is open', () => {
  const ann = (...lines) =>
    character('name: Ann', 'classes: { fighter: 4 }', 'abilities: { str: 16 }', ...lines);
  /** Makes each edit in turn, and gives the problems after the last. */
  async function editing(notes, ...edits) {
    const memory = new EditMemory();
    let problems = await (await notes.view()).problems(memory);
    for (const [old, typed] of edits) {
      notes.write(notes.text().replace(old, typed));
      problems = await (await notes.view()).problems(memory);
    }
    return problems;
  }

  for (const [what, block, request, edits, shown] of [
    [
      'a save',
      character('name: Ann', 'system: srd', 'unique: true', 'hp: 9', 'saves: { fort: +7 }'),
      'gain Cloak of Resistance +2',
      [
        ['+7', '+'],
        ['fort: +', 'fort: +9'],
      ],
      7 + 2 + 2,
    ],
    [
      'an attack',
      ann('weapons: { longsword: +9 1d8+4 }'),
      'adjust str +2',
      [['+9', '+10']],
      9 + 1 + 1,
    ],
    [
      'an AC that was there before',
      ann('ac: 17'),
      'gain Ring of Protection +1',
      [['ac: 17', 'ac: 18']],
      17 + 1 + 1,
    ],
    [
      'an AC in Tier',
      ann('system: tier', 'tier: 2', 'ac: 17'),
      'gain Ring of Protection +1',
      [['ac: 17', 'ac: 18']],
      17 + 1 + 1,
    ],
    [
      'a score that an item raises',
      ann(),
      'gain Belt of Giant Strength +4',
      [['str: 16', 'str: 20']],
      16 + 4 + 4,
    ],
  ])
    it(`is marked, for ${what}, until it is changed back or kept`, async () => {
      for (const choice of [0, 1]) {
        const notes = new Notes(block);
        await notes.say(`Ann: ${request}`);
        const [problem, ...others] = await editing(notes, ...edits);
        assert.deepEqual(others, []);
        assert.match(problem.message, new RegExp(`what the sheet showed.* shows ${shown}\\.$`));
        const fixed = applyEdits(notes.text(), [fixesOf(problem)[choice].edit]);
        assert.ok(choice === 1 || fixed.startsWith(block));
        notes.write(block + notes.text().slice(notes.text().indexOf('\n```roll')));
        assert.deepEqual(await editing(notes, ...edits, [/^[^]*$/, fixed]), []);
      }
    });

  it('is marked for a counter that only a record of format 1 has moved', async () => {
    const notes = new Notes(ann('gold: 100') + roll('Ann: adjust gold +50 => {gold +50} @1.1-abc'));
    assert.match((await editing(notes, ['100', '150']))[0].message, /shows 200/);
  });

  it('is not marked when the sheet stays the same, nor is any other figure', async () => {
    const notes = new Notes(ann('gold: 100', 'ac: 17'));
    await notes.plays('Ann: adjust gold +50', 'Ann: gain Ring of Protection +1');
    assert.deepEqual(await editing(notes, ['gold: 100', 'gold: 150'], ['ac: 17', 'ac: 20']), []);
  });
});

describe('A rank that is lowered below what play began from', () => {
  it('has the rise marked, which no longer applies', async () => {
    const notes = new Notes(
      DIMWIT + roll('DimWit: upgrade Jump => {Jump skilled -> expert} @1.1-abc'),
    );
    notes.write(notes.text().replace('Jump: skilled', 'Jump: untrained'));
    assert.match(
      (await notes.problems()).join(),
      /from skilled to expert, but Jump is untrained here.*or the block lowered/,
    );
  });
});
