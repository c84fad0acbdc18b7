// Ways in which something hidden could reach a line that is shown. Each such number begins with 77.
import assert from 'node:assert/strict';
import { campaign, character, DIMWIT, Notes, roll } from './fixture';
import { linesOf, recapPage, textsOf } from './recap-page';

const CAST =
  campaign('party: [DimWit]') + DIMWIT + character('name: Goblin', 'system: srd', 'hp: 5');

const stamped = (session, lines) =>
  lines.map((line, at) => line.replace(/( +# .*)?$/, ` @${session}.${at + 1}-aaa$1`));
const sessions = (...each) =>
  new Notes(CAST + each.map((lines, at) => roll(...stamped(at + 1, lines))).join(''));
const told = async (notes, ...include) => linesOf(await recapPage(notes, include));

describe('In a recap, what a secret line began', () => {
  const CURSE = 'DimWit: gain Curse secret => {+Curse}';
  const SAVE = 'DimWit: Will vs 15 => [8] + 1 base - 2 curse = 7 failure';

  it('is not a term of later rolls, in any session', async () => {
    const notes = sessions(
      [CURSE],
      [SAVE, '  reroll => [9] + 1 base - 2 curse = 8, keep 8 failure'],
    );
    assert.deepEqual(await told(notes), ['DimWit Will 7 failure', '  reroll 8 keep 8 failure']);
    assert.match((await told(notes, 'secret'))[0], /− 2 curse/);
  });

  it('is not named when it ends', async () => {
    const notes = sessions([
      CURSE,
      'wait 1 hour => "DimWit: Bless ends; DimWit: Curse ends" {table: hours +1}',
      CURSE,
      'party: lose Curse =>',
      '  DimWit: lose Curse => {-Curse}',
    ]);
    assert.deepEqual(await told(notes), ['wait 1 hour DimWit: Bless ends']);
  });

  it('is not named as it mends', async () => {
    const notes = sessions([
      'DimWit: take 3 str damage secret => 3 {str damage +3}',
      'DimWit: rest 8 hours => {hp +7, str damage -1}',
    ]);
    assert.deepEqual(await told(notes), ['DimWit rest 8 hours hp +7']);
  });

  it('is shown from the time that it is gained in the open', async () => {
    const notes = sessions([CURSE, SAVE, 'DimWit: gain Curse => {+Curse}', SAVE]);
    assert.deepEqual(await told(notes), [
      'DimWit Will 7 failure',
      'DimWit gain Curse +Curse',
      'DimWit Will 8 + 1 base − 2 curse = 7 failure',
    ]);
  });
});

describe("In a recap, a table's result", () => {
  const drawn = (text, ...steps) =>
    sessions([`draw Road => [1] = 1 ${JSON.stringify(text)}`, ...steps]);
  const result = async (text, ...include) =>
    textsOf(await recapPage(drawn(text), include), 'rb-text')[0];

  for (const [text, shown] of [
    ['Search 77, Reflex half (77), a 77 or better', 'Search ?, Reflex half (?), a ? or better'],
    ['Spot 77 notices it. You need fifteen', 'Spot ? notices it. You need ?'],
    ['A bear: 77 hp, CR77, bite +77 (1d6+77)', 'A bear: ? hp, CR?, bite +? (?)'],
    ['A ruby <!-- glass --> %%cursed%%', 'A ruby'],
    ['Rain (the rows overlap at 1; the other is: a dragon)', 'Rain'],
    ['Rain [Traitor.md has no table named "x".]', 'Rain'],
  ]) {
    it(`reads "${shown}"`, async () => assert.equal(await result(text), shown));
  }

  it('keeps its amounts', async () => {
    const text = '3 goblins and 2 wolves, with 2d6 silver, 1d4 gems, 1,000 gp and 30 ft of rope';
    assert.equal(await result(text), text);
  });

  it('keeps a number of no known kind only when both kinds are asked for', async () => {
    const text = 'Search 20, DC 15, hp 9';
    assert.equal(await result(text, 'dcs'), 'Search ?, DC 15, hp ?');
    assert.equal(await result(text, 'monsters'), 'Search ?, DC ?, hp 9');
    assert.equal(await result(text, 'dcs', 'monsters'), text);
  });

  it("is followed by the rolls of its amounts, and not of a monster's dice", async () => {
    const steps = ['  1d8+77 hp => [1] + 77 hp = 78', '  1d6+77 => [1] + 77 = 78'];
    const notes = drawn('Loot', ...steps, '  1d6 silver => [4] silver = 4');
    assert.deepEqual((await told(notes)).slice(1), ['  1d6 silver 4 silver = 4']);
  });
});

describe('A recap leaves out the 77 of', () => {
  for (const lines of [
    ['1d20+77 Goblin attack => [2] + 77 Goblin attack = 79'],
    ['1d20+77 => [2] + 77 = 79 # the goblin'],
    ['DimWit: Jump => [2] = 2', '  1d20+77 => [2] + 77 = 79 # Goblin saves'],
    ['Guard: 1d20+77 vs 15 => [2] + 77 = 79 success'],
    ['Guard hp: 1d8+77 => [2] + 77 = 79'],
    ['Lock (77): 1d20 => [2] = 2'],
    ['DimWit: 1d20[need 77] => [2] "need 77" = 2'],
    ['DimWit: gain web (escape 77) => {+web (escape 77)}'],
    ['DimWit: truth magic caster level 77 => [2] + 77 caster level = 79 success'],
    ['DimWit: cast Cure on Goblin: Will => success', '  counter => [2] + 77 will = 79 success'],
    ['DimWit: attack vs Ghoul => hit', '  damage => 9 "Ghoul: drops to -77" {Ghoul: hp -9}'],
    ['DimWit: defence vs Goblin => failure', '  damage => [2] + 77 = 79'],
    ['Morale (secret): 1d100 => [77] = 77'],
    ['1d100 secret omen => [77] secret omen = 77'],
    ['DimWit: 1d100 => [77] = 77 # the omen (secret)'],
  ]) {
    it(lines.at(-1).trim(), async () => {
      const notes = sessions(lines);
      assert.doesNotMatch((await told(notes)).join('\n'), /7[79]/);
      assert.match((await told(notes, 'dcs', 'monsters', 'secret')).join('\n'), /77/);
    });
  }
});

describe('A recap still shows', () => {
  for (const [line, shown] of [
    ["DimWit's luck: 1d20+1 => [2] + 1 = 3", "DimWit's luck 1d20+1 2 + 1 = 3"],
    ['Day 3: 1d10!>=9 => [2] = 2', 'Day 3 1d10!>=9 2 = 2'],
    ['DimWit: Search => [2] = 2 # for the secret door', 'DimWit Search 2 = 2'],
  ]) {
    it(line, async () => assert.deepEqual(await told(sessions([line])), [shown]));
  }
});
