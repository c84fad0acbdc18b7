import assert from 'node:assert/strict';
import { roll } from '../fixture';
import { table } from '../table/cast';
import { KARA, kara } from './heroes';

const SWING = 'Ann: attack longsword vs Kara';

describe('A Tier hero at a mixed table', () => {
  it("soaks an srd ogre's hit", async () => {
    await kara().writes(
      'Ogre: attack greatclub vs Kara',
      [6, 1, 1, 6, 4, 4],
      '[6] + 8 attack = 14 hit',
      '  damage => [1, 1] + 7 = 9',
      '  Kara: take 9 damage => [6] + [4, 4] + 2 fort = 16 success "shrugged off" {wounds +1}',
    );
  });

  it('takes an injury from a critical, and no multiplied damage', async () => {
    const notes = table([], KARA);
    assert.match(
      await notes.say(SWING, 19, 15, 2, 6, 4, 4, 4),
      /damage => \[2\] \+ 3 str = 5\n {2}Kara: take 5 damage critical/,
    );
    await notes.has('Kara', { wounds: 1, str: 8 });
  });

  it('deals no multiplied damage either', async () => {
    const notes = kara();
    await notes.say('Kara: attack longsword vs Ogre', 19, 15, 6);
    await notes.has('Ogre', { hp: 23 });
  });

  it('deals and takes it with "multiply criticals"', async () => {
    const notes = kara('multiply criticals: yes');
    await notes.say('Kara: attack longsword vs Ogre', 19, 15, 6, 5);
    await notes.has('Ogre', { hp: 18 });
    for (const [request, ...faces] of [
      ['Ogre: attack greatclub vs Kara', 20, 15],
      ['Kara: defend vs Ogre: greatclub', 1, 2],
    ])
      assert.match(
        await notes.say(request, ...faces, 1, 1, 1, 1, 6, 4, 4, 4, 4),
        /take 18 damage critical/,
      );
  });

  it('soaks the half that a save lets through', async () => {
    assert.match(await kara().say('Kara: Ref vs 13 half 11', 10, 6, 4, 4), /take 5 damage => /);
  });

  it("answers to 3.5's skills with Pathfinder's", async () => {
    assert.match(
      await table([], KARA).say('party: Move Silently +1 moss vs 13', 10, 10, 10),
      /Kara: Move Silently .* => \[10\] \+ 2 dex \+ 1 moss = 13 success/,
    );
  });

  it('meets the skill that a rival has, whichever edition names it', async () => {
    const notes = table([], KARA);
    assert.match(
      await notes.say('Kara: Stealth vs Ann', 10, 10),
      /vs \[10\] \+ 3 half level = 13 failure/,
    );
    assert.match(
      await notes.say('Kara: Perception vs Bo', 10, 10),
      /vs \[10\] \+ 4 level = 14 failure/,
    );
    assert.match(await notes.say('Kara: Move Silently vs Ogre', 10), /vs 10 taken \+ 2 listen/);
  });

  it('soaks a miss that a USE re-roll turns into a hit', async () => {
    const notes = table([], KARA);
    await notes.say(SWING, 2);
    await notes.say('  reroll', 15, 3, 6, 4, 4);
    await notes.has('Kara', { wounds: 1 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('soaks only once when a hit is re-rolled', async () => {
    const notes = table([], KARA);
    await notes.say(SWING, 10, 3, 6, 4, 4);
    await notes.click('Re-roll', SWING, 15);
    await notes.has('Kara', { wounds: 1 });
  });

  it('takes one more injury when a soaked hit is re-rolled into a critical', async () => {
    const notes = table([], KARA);
    await notes.say(SWING, 10, 3, 6, 4, 4);
    // A natural 20, its confirmation, and a 1 on the injury table.
    await notes.click('Re-roll', SWING, 20, 20, 1);
    await notes.has('Kara', { wounds: 1 });
    assert.deepEqual(await notes.conditions('Kara'), ['injured foot']);
  });

  it('soaks only the better roll when damage is re-rolled first', async () => {
    const notes = table([], KARA, roll(`${SWING} => [10]`));
    await notes.click('Complete', SWING);
    notes.write(notes.text().replace(/ {2}damage\n/, '  damage => [1]\n'));
    await notes.click('Complete', 'damage => [1]');
    assert.deepEqual(await notes.titles('damage => [1]'), []);
    notes.write(notes.text().replace(/ {2}Kara: take \d+ damage\n/, ''));
    await notes.click('Re-roll', 'damage => [1]', 8, 6, 4, 4);
    assert.deepEqual(notes.text().match(/take \d+ damage =>/g), ['take 11 damage =>']);
    await notes.has('Kara', { wounds: 1 });
  });

  it('keeps a soak that is made: its damage cannot be re-rolled', async () => {
    const notes = table([], KARA);
    await notes.say(SWING, 10, 1, 6, 4, 4);
    notes.write(notes.text().replace(/^ {2}damage .*\n/m, '$&    reroll\n'));
    assert.match(await notes.play('reroll'), /^refused: Its target has a step for this damage/);
  });
});
