import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applyEdits } from '../../../src/features';
import { character, roll } from '../fixture';
import { sample as tier } from '../conformance/samples/tier';
import { CAST, played, Table } from './table';

const HIT = ['Ann: attack longsword vs Goblin 1', 12, 8];

describe('A blow that a defence lessened', () => {
  it('has no mark when the defence is later taken out of the block', async () => {
    const table = new Table(CAST.replace('name: Ogre', 'name: Ogre\ndr: 3/-'));
    assert.match(await table.say('Ann: attack longsword vs Ogre', 12, 8), /10 less 3/);
    table.edit('dr: 3/-\n', '');
    assert.deepEqual(await table.marks(), []);
  });
});

describe('A corrected record', () => {
  it('moves a wound to another target, with the same dice and stamps', async () => {
    const table = await played(HIT, ['Bob: Climb vs 10', 5]);
    const stamps = table.allStamps();
    table.edit('vs Goblin 1', 'vs Goblin 2');
    await table.mend(/still counts for Goblin 1/);
    await table.has('Goblin 1', { hp: 12 });
    await table.has('Goblin 2', { hp: 2 });
    assert.deepEqual(table.allStamps(), stamps);
  });

  it('says why a mistyped target cannot be worked out', async () => {
    const table = await played(HIT);
    table.edit('vs Goblin 1', 'vs Gobbo');
    const [mark] = await table.marks();
    assert.match(
      await table.perform(mark.remedies[0].action, mark.span.line),
      /cannot be worked out.*Gobbo/,
    );
  });

  for (const [how, old, text, message] of [
    ['the die', '[12]', '[2]', /comes to 7, not 17/],
    [
      'the die and the verdict',
      '[12] + 3 bab + 2 str = 17 hit',
      '[2] + 3 bab + 2 str = 7 miss',
      /is a miss/,
    ],
    ['the die, to a 1', '[12] + 3 bab + 2 str = 17', '[1] + 3 bab + 2 str = 6', /natural 1/],
  ] as const)
    it(`loses its damage when ${how} is changed so that it misses`, async () => {
      const table = await played(HIT);
      table.edit(old, text);
      await table.mend(message);
      assert.match(table.lines().join('\n'), /^Ann: .* miss$/);
      await table.has('Goblin 1', { hp: 12 });
    });

  it('gains its damage at its own moment, before the battle ended', async () => {
    const table = await played(
      ['battle'],
      ['Ann: attack longsword vs Goblin 1', 2],
      ['end battle'],
      ['battle'],
    );
    table.edit('[2]', '[12]');
    await table.mend(/comes to 17/, 4);
    assert.equal(table.lines()[2], '  damage => [4] + 2 str = 6 {Goblin 1: hp -6}');
    await table.has('Goblin 1', { hp: 12 });
  });

  it('keeps the damage die when it becomes a critical hit, and when it stops being one', async () => {
    const table = await played(['Ann: attack longsword vs Ogre', 12, 8]);
    table.edit('[12]', '[19]');
    await table.mend(/comes to 24/, 15, 3);
    await table.has('Ogre', { hp: 40 - (8 + 3 + 4) });
    table.edit('[19]', '[12]');
    await table.mend(/comes to 17/);
    await table.has('Ogre', { hp: 30 });
    assert.equal(table.lines().length, 2);
  });

  it('is settled again against another DC, with the bonuses that it had', async () => {
    const table = await played(['Ann: Str vs 10', 8]);
    table.edit('str: 14', 'str: 20');
    table.edit('vs 10', 'vs 15');
    await table.mend(/10 does not reach 15, but the record says success/);
    assert.deepEqual(table.lines(), ['Ann: Str vs 15 => [8] + 2 str = 10 failure']);
  });

  it('takes a bonus from the request, or from the record', async () => {
    const table = await played(['Ann: Str vs 12', 8]);
    table.edit('Str vs', 'Str +2 rope vs');
    await table.mend(/says "\+2 rope"/);
    assert.match(table.lines()[0], /\[8\] \+ 2 str \+ 2 rope = 12 success/);
    table.edit('+ 2 str', '+ 1 str');
    await table.mend(/comes to 11/);
    assert.match(table.lines()[0], /\[8\] \+ 1 str \+ 2 rope = 11 failure/);
  });

  it('counts a corrected damage die, or stands as written', async () => {
    const table = await played(HIT);
    table.edit('[8] + 2 str = 10', '[3] + 2 str = 5');
    const edited = table.text();
    await table.mend(/5 damage, but 10 is counted/);
    await table.has('Goblin 1', { hp: 7 });
    table.write(edited);
    await table.fix('Keep it as written');
    assert.deepEqual(await table.messages(), []);
    await table.has('Goblin 1', { hp: 2 });
  });

  for (const [request, faces, old, text, expected] of [
    ['Ann: take 5 damage', [], 'take 5', 'take 8', { hp: 22 }],
    ['Ann: adjust gold +50', [], 'gold +50 =', 'gold +15 =', { gold: 15 }],
    ['Ann: Ref vs 13 half 11', [3], 'half 11', 'half 14', { hp: 16 }],
    ['Ann: Ref vs 13 half 2d6', [11, 4, 5], 'vs 13', 'vs 12', { hp: 26 }],
    ['Ann: Ref vs 13 negates 2d6', [11, 4, 5], 'vs 13', 'vs 12', { hp: 30 }],
    [
      'party: Ref vs 13 half 2d6',
      [4, 5, 11, 2],
      'party: Ref vs 13',
      'party: Ref vs 12',
      { hp: 26 },
    ],
    ['party: Ref vs 13 half 2d6', [4, 5, 11, 2], '[4, 5] = 9', '[1, 5] = 6', { hp: 24 }],
  ] as const)
    it(`follows "${old}" to "${text}" in ${request}`, async () => {
      const table = await played([request, ...faces]);
      table.edit(old, text);
      await table.mend(/./);
      await table.has('Ann', expected);
    });

  it('keeps a re-roll, and works out which roll stands', async () => {
    const table = await played(['Ann: attack longsword vs Goblin 1', 2]);
    await table.click('Re-roll', 'Ann: attack', 13, 4);
    table.edit('[13]', '[3]');
    await table.mend(/comes to 8/);
    assert.match(
      table.lines().join('\n'),
      /miss\n {2}reroll => .* keep 8 miss \{general rerolls -1\}$/,
    );
    table.edit('[2]', '[14]');
    await table.mend(/comes to 19/, 5);
    assert.match(
      table.lines().join('\n'),
      /hit\n {2}reroll => .* keep 19 hit .*\n {2}damage => \[5\].*$/,
    );
  });

  it('moves a whole full attack', async () => {
    const table = new Table(CAST.replace('fighter: 3', 'fighter: 6'));
    await table.say('Ann: full attack longsword vs Ogre 1', 12, 8, 12, 1);
    table.edit('longsword vs Ogre 1', 'longsword vs Ogre 2');
    await table.mend(/Ogre 1/);
    await table.has('Ogre 1', { hp: 40 });
    await table.has('Ogre 2', { hp: 27 });
  });

  it('takes with it a soak roll that no longer follows', async () => {
    const table = new Table(CAST + character('name: Tam', 'system: tier', ...tier.block));
    table.write(table.text() + roll('Tam: defend vs Ogre'));
    const lowest = (face) => face;
    const chance = { dice: lowest, stamps: lowest };
    const { edits } = (await table.view()).play({ kind: 'play' }, table.lineOf('defend'), chance);
    table.write(applyEdits(table.text(), edits));
    assert.match(table.lines()[3], /^ {2}take \d+ damage /);
    table.edit('=> [1]', '=> [20]');
    await table.mend(/comes to/);
    assert.equal(table.lines().length, 1);
  });

  describe('in an open note, where its text shows nothing', () => {
    it('is marked when a miss is aimed at someone else', async () => {
      const table = await played(['Ann: attack longsword vs Goblin 1', 6]);
      await table.open();
      table.edit('vs Goblin 1', 'vs Ogre');
      await table.mend(/has been edited/, 3);
      await table.has('Ogre', { hp: 35 });
    });

    it('is marked when the die and the total no longer reach the armour class', async () => {
      const table = await played(HIT);
      await table.open();
      table.edit('[12] + 3 bab + 2 str = 17', '[2] + 3 bab + 2 str = 7');
      await table.mend(/has been edited/);
      await table.has('Goblin 1', { hp: 12 });
    });

    it('is not marked by a rename, or by a change to a block', async () => {
      const table = await played(HIT);
      await table.open();
      table.write(table.text().replace('ac: 15', 'ac: 25').replace('str: 14', 'str: 8'));
      assert.deepEqual(await table.messages(), []);
      table.write(table.text().replaceAll('Ann', 'Anna'));
      assert.deepEqual(await table.messages(), []);
    });
  });
});

describe('An untouched record', () => {
  for (const folder of ['use', 'tier', 'legendary', 'pointbuy', 'skill20', 'srd', 'table'])
    it(`is not marked as edited when every number in the ${folder} blocks changes`, async () => {
      const text = readFileSync(`${__dirname}/../../golden/${folder}/notes.md`, 'utf8');
      for (const by of [-2, 1, 5]) {
        const table = new Table(
          text.replace(/```character\n[^`]*/g, (block) =>
            block.replace(/(?<=: \+?)\d+\b/g, (number) => String(Math.max(1, Number(number) + by))),
          ),
        );
        const marks = (await table.marks()).filter(({ remedies }) => remedies);
        assert.deepEqual(marks, []);
      }
    });
});
