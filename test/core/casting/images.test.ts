import assert from 'node:assert/strict';
import { character, near } from '../fixture';
import { mira, monster, table } from './casters';

describe('Mirror Image', () => {
  const BRUTE = monster('Brute', 'weapons: { club: +30 1d4 }');
  /** At caster level 7 there are 1d4 + 2 images. */
  async function amongThree(...more) {
    const notes = table(mira(), BRUTE);
    await notes.plays('Mira: cast Mirror Image # 1', ...more);
    return notes;
  }
  const swing = (notes, ...faces) => notes.say('Brute: attack club vs Mira', 10, ...faces);

  it('loses an image to each hit that falls on one, and ends with the last', async () => {
    const notes = await amongThree();
    const { hp } = (await notes.character('Mira')).values;
    assert.match(await swing(notes, 3), /miss chance => \[3\] = 3 miss "an image is struck"/);
    assert.match(await swing(notes, 3, 2), /= 3 hit\n {2}damage/);
    await swing(notes, 2);
    assert.match(await swing(notes, 1), /-Mirror Image 3/);
    assert.doesNotMatch(await swing(notes, 1), /miss chance/);
    await notes.has('Mira', { hp: Number(hp) - 2 - 1 });
    await notes.plays('Mira: cast Mirror Image # 1');
    assert.match(await swing(notes, 3), /an image is struck/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('leaves one hit in four to three images, and a miss chance comes on top', async () => {
    const damage = async (notes) =>
      (await notes.forecast('Brute: attack club vs Mira')).blow.victims[0].damage;
    const plain = await damage(table(mira(), BRUTE));
    near(await damage(await amongThree()), plain / 4);
    near(await damage(await amongThree('Mira: gain Blur')), (plain / 4) * 0.8);
  });

  it('says how many are left, on the sheet, in the side bar and to the players', async () => {
    const notes = await amongThree();
    await swing(notes, 3);
    const view = await notes.view();
    const [{ party }, screen] = [await view.overview(), await view.screen()];
    assert.equal(
      party.find(({ name }) => name === 'Mira').conditions[0].name,
      'Mirror Image 2 of 3',
    );
    assert.deepEqual(screen.party.find(({ name }) => name === 'Mira').conditions, [
      'Mirror Image 2 of 3',
    ]);
    const { rows } = (await notes.character('Mira')).sheet.sections.find(
      ({ title }) => title === 'In effect',
    );
    assert.deepEqual((await notes.character('Mira')).sheet.conditions, ['Mirror Image 2 of 3']);
    assert.doesNotMatch(rows[0].note, /damage/);
    assert.equal(rows[0].value, '2 of 3 and 7 minutes left');
    assert.match((await notes.hints()).join(), /Mirror Image 2 of 3/);
  });

  it("may lose one to a miss that reaches an image's AC", async () => {
    const caster = character(
      'name: Mira',
      'classes: { wizard: 7 }',
      'abilities: { dex: 14, int: 16 }',
      'ac: 20',
    );
    const notes = table(caster, monster('Rat', 'weapons: { bite: +0 1d4 }'));
    await notes.plays('Mira: gain Mirror Image 3');
    const bite = (...faces) => notes.say('Rat: attack bite vs Mira', ...faces);
    assert.doesNotMatch(await bite(11), /miss chance/);
    assert.match(await bite(12, 4), /miss chance => \[4\] = 4 miss "no image is struck"$/);
    assert.match(await bite(19, 3), /= 19 miss\n.* miss "an image is struck"/);
    assert.match(await bite(20, 3, 1, 1), /= 3 hit/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('does not fool the blind', async () => {
    const notes = await amongThree('Brute: gain blinded');
    assert.match(await swing(notes, 51, 1), /miss chance => \[51\] = 51 hit/);
  });
});
