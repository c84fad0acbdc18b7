import assert from 'node:assert/strict';
import { campaign, character, Notes, roll } from '../fixture';
import { withCast } from './table';

const at = (note, asked = true) => new Notes(withCast(note)).completions(asked);
const labels = async (note, asked = true) => (await at(note, asked)).labels;
const HURT = 'Goblin 2: take 1 damage => 1 {hp -1} @1.1-abc';

describe('Completion in a roll block', () => {
  it('begins with the party, the copies in play and "party", and has the table events', async () => {
    const found = await labels(roll(HURT, '$0'));
    assert.deepEqual(found.slice(0, 4), ['DimWit', 'Old Tobb', 'Goblin 2', 'party']);
    for (const label of ['Goblin', 'end battle', 'new session', 'draw'])
      assert.ok(found.includes(label), label);
  });

  it('replaces all that was typed of a name of several words', async () => {
    assert.equal((await at(roll('old t$0'))).taking('Old Tobb'), 'Old Tobb: ');
    assert.equal((await at(roll('DimWit, To$0'))).taking('Old Tobb'), 'DimWit, Old Tobb: ');
    assert.equal((await at(roll('Ol$0x: Spot'))).taking('Old Tobb'), 'Old Tobb: Spot');
    assert.equal(
      (await at(roll('DimWit: move s$0'))).taking('Move Silently'),
      'DimWit: Move Silently',
    );
    assert.equal(
      (await at('> ```roll\n> DimWit: nat$0\n> ```\n')).taking('Knowledge (nature)'),
      '> DimWit: Knowledge (nature)',
    );
  });

  it('puts trained skills first, each with its bonus', async () => {
    const { labels: found, one } = await at(roll('DimWit: $0'));
    assert.deepEqual(found.slice(0, 2), ['Jump', 'Survival']);
    // Level 5, and 3 more for an expert.
    assert.deepEqual([one('Jump').detail, one('Survival').detail], ['+5', '+8']);
    assert.ok(found.includes('attack') && found.includes('fort') && !found.includes('Fortitude'));
  });

  it('puts the carried weapon first, and then the foe in play, with the chance', async () => {
    const weapons = await at(roll('DimWit: attack $0'));
    assert.deepEqual([weapons.labels[0], weapons.one('greataxe').detail], ['greataxe', '+9']);
    const targets = await at(roll(HURT, 'DimWit: attack greataxe vs $0'));
    // +9 reaches AC 15 on a 6.
    assert.deepEqual([targets.labels[0], targets.one('Goblin 2').detail], ['Goblin 2', '+9 · 75%']);
  });

  it("has the rival's own skills in an opposed check", async () => {
    assert.deepEqual((await labels(roll('DimWit: Spot vs Goblin: $0'))).slice(0, 2), [
      'Hide',
      'Spot',
    ]);
  });

  it('has spells, and things to gain or lose', async () => {
    const spells = await labels(roll('Old Tobb: cast $0'));
    assert.deepEqual(spells.slice(0, 2), ['Bless', 'Cure Light Wounds']);
    assert.ok(spells.includes('Hold Person') && !spells.includes('Fireball'));
    assert.deepEqual(await labels(roll('Old Tobb: lose lan$0')), ['lantern']);
    assert.deepEqual(await labels(roll('DimWit: gain pron$0')), ['prone']);
  });

  it('has the steps that can follow a played line', async () => {
    const hit = 'DimWit: attack greataxe vs Goblin => [11] + 5 bab + 4 str = 20 hit @1.1-abc';
    const { labels: found, one } = await at(roll(hit, '  $0'), false);
    assert.deepEqual(found.toSorted(), ['critical damage', 'damage', 'miss chance', 'reroll']);
    assert.equal(one('damage').detail, '1d12+6');
  });

  it('has the tables of the campaign after "draw"', async () => {
    const label = (await labels(roll('draw $0')))[0];
    assert.match(label, /road weather/i);
    assert.equal((await at(roll('draw 3 from ro$0'))).taking(label), `draw 3 from ${label}`);
  });

  it('stays away unasked where Enter should begin a line', async () => {
    for (const line of [
      'DimWit: Jump $0',
      'DimWit: Jump$0',
      'DimWit: Jump vs 1$0',
      'DimWit: attack greataxe vs Goblin $0',
      'DimWit: gain pro$0',
      'DimWit: Jump vs 15 => $0',
      'DimWit: Jump vs 15 => [$0]',
      'DimWit: Jump vs 15 =$0',
      'DimWit: Jump # and $0',
      'Falling rocks: $0',
      '2d6 + $0',
      'DimWit: $0Jump',
      'round $0',
      '  $0',
    ])
      assert.deepEqual(await labels(roll(HURT, '1d6', line), false), [], line);
    assert.ok((await labels(roll('DimWit: $0'), false)).includes('Jump'));
    assert.ok((await labels(roll('DimWit: Jump $0'))).includes('vs'));
  });

  it('has nothing outside the blocks', async () => {
    for (const note of [
      'DimWit: $0',
      '```js\nDimWit: $0\n```\n',
      '```roll$0\n```\n',
      '```roll\n```$0\n',
      `${roll('1d6')}Dim$0`,
    ])
      assert.deepEqual(await labels(note), [], note);
  });
});

describe('Completion in character and campaign blocks', () => {
  it("has the keys of the block's system that are not yet there", async () => {
    const found = await labels(character('name: Ione', 'system: legendary', '$0'));
    assert.ok(found.includes('rea') && !found.includes('classes') && !found.includes('name'));
    assert.equal((await at(character('name: Mira', 'ski$0'))).taking('skills'), 'skills: ');
  });

  it('has skills under "skills", on lines or in braces, and then their ranks', async () => {
    assert.equal(
      (await at(character('skills:', '  move s$0'))).taking('Move Silently'),
      '  Move Silently: ',
    );
    const inBraces = await at(character('skills: { Hide: expert, H$0 }'));
    assert.deepEqual(inBraces.labels, ['Handle Animal', 'Heal']);
    assert.ok((await labels(character('skills: { Hide: $0 }'), false)).includes('expert'));
  });

  it('has systems, races, classes, the party and the options', async () => {
    assert.deepEqual(await labels(character('system: s$0')), ['skill20', 'srd']);
    assert.deepEqual(await labels(character('race: dw$0')), ['dwarf']);
    assert.ok((await labels(character('classes: { $0 }'))).includes('rogue'));
    assert.deepEqual(await labels(campaign('party: [DimWit, $0]')), ['Old Tobb', 'Goblin']);
    assert.ok((await labels(campaign('system: tier', 'options:', '  $0'))).includes('soak ties'));
    assert.deepEqual(await labels(campaign('options:', '  trained only: $0')), ['true', 'false']);
  });

  it('stays away unasked where Enter should begin a line', async () => {
    for (const line of [
      'skills: $0',
      'name: Old $0',
      'race: elf$0',
      'race: elf $0',
      'hp: 3 # or $0',
      'feats: [Dodge] $0',
    ])
      assert.deepEqual(await labels(character(line), false), [], line);
  });
});

describe('The quick-roll box', () => {
  const suggest = async (text) => (await new Notes(withCast('')).view()).language.suggest(text);

  it('says what the text would do, or why it would not', async () => {
    assert.deepEqual((await suggest('DimWit: Jump vs 15')).own, { summary: '+5 · 55%' });
    assert.deepEqual((await suggest('2d6+3 # rocks')).own, { summary: '2d6+3' });
    assert.match((await suggest('Dimwat: Jump')).own.error, /Did you mean "DimWit"/);
  });

  it('says how the text could go on', async () => {
    assert.deepEqual((await suggest('dim')).next, [
      { request: 'DimWit:', detail: undefined, isComplete: false },
    ]);
    assert.deepEqual((await suggest('DimWit: ju')).next, [
      { request: 'DimWit: Jump', detail: '+5', isComplete: true },
    ]);
    assert.equal((await suggest('DimWit: Jump')).next[0].request, 'DimWit: Jump vs');
  });
});
