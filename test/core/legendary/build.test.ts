import assert from 'node:assert/strict';
import { character } from '../fixture';
import { hal, hoverOn, pip, rowOf, table } from './heroes';

const odd = (scores, ...more) => character('name: Odd', `abilities: { ${scores} }`, ...more);
const STRONG = 'str: 7, dex: 4, rea: 4, pre: 4, con: 4';

describe('A Legendary hero', () => {
  it('is warned above 21 ability points, and still plays', async () => {
    const notes = table(odd(STRONG));
    await notes.onlyProblem(/^warning.*23 ability points spent.*21 earned.*Rollbook's own/);
    assert.match(await notes.say('Odd: Trek vs 15'), /success/);
    assert.deepEqual(await table(odd(STRONG, 'ability points: 23')).problems(), []);
    assert.deepEqual(await table('options: { ability points: 23 }', odd(STRONG)).problems(), []);
  });

  for (const [block, problem] of [
    [odd('str: 11, dex: 1, rea: 1, pre: 1, con: 1'), /^warning.*from 1 to 10/],
    [odd('str: 4, dex: 4, rea: 4, pre: 4'), /^error.*Constitution needs a score/],
    [odd('str: 4, dex: 4, rea: 4, pre: 4, con: 4, wis: 4'), /^error.*"wis" is not an ability/],
    [pip('Tinkre: 2'), /^error.*Did you mean "Tinker"/],
    [pip('Tinker: skilled'), /^error.*whole number/],
    [pip('Mentour: 2'), /^warning.*one subject at a time/],
  ] as const) {
    it(`is marked with ${problem.source}`, () => table(block).onlyProblem(problem));
  }

  it("has hit points that are Rollbook's own, until the GM gives others", async () => {
    const notes = table(hal());
    await notes.has('Hal', { hp: 25, 'max hp': 25 });
    assert.match((await rowOf(notes, 'Hal', 'HP')).parts[0].reason, /Rollbook's own; "hp per con"/);
    await table('options: { hp per con: 8 }', hal()).has('Hal', { hp: 40 });
    await table(hal('', 'hp: 12')).has('Hal', { hp: 12 });
  });

  it('heals Constitution in a night, or what the option says', async () => {
    for (const [options, hp] of [
      ['{}', 10],
      ['{ hp a night: 2 }', 7],
    ]) {
      const notes = table(`options: ${options}`, hal());
      await notes.say('Hal: take 20 damage');
      assert.match(await hoverOn(notes, 'Hal: rest 8 hours'), /Rollbook's own; "hp a night"/);
      await notes.say('Hal: rest 8 hours');
      await notes.has('Hal', { hp });
    }
  });

  it('has a sheet with the highest sure DV of each skill, and progress', async () => {
    const notes = table(pip('Long Sword: 8', 'xp: { Swim: 20 }'));
    const { value, control } = await rowOf(notes, 'Pip', 'Long Sword');
    assert.deepEqual([value, control.phrase], ['21', 'attack Long Sword']);
    assert.equal((await rowOf(notes, 'Pip', 'Swim XP')).value, '20 of 50 XP');
  });
});
