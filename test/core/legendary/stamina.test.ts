import assert from 'node:assert/strict';
import { character } from '../fixture';
import { hal, hoverOn, pip, plays, refuses, table } from './heroes';

async function inBattle(...parts) {
  const notes = table(...parts);
  await notes.say('round');
  return notes;
}

describe('Legendary Heroes stamina', () => {
  it("is 27 for the author's 6, 4, 3, 3 and 5", async () => {
    await table(hal()).has('Hal', { 'stamina per burst': 27, stamina: 27 });
  });

  it('follows the table for each score', async () => {
    for (const [at, stamina] of [2, 3, 4, 5, 6, 8, 10, 12, 15, 20].entries()) {
      const scores = `abilities: { str: ${at + 1}, dex: 1, rea: 1, pre: 1, con: 1 }`;
      await table(character('name: Odd', scores)).has('Odd', { 'stamina per burst': stamina + 8 });
    }
  });

  it('pays 10 of 25 for the lock, banks the rest, and starts afresh after the battle', async () => {
    const notes = await inBattle(pip('Tinker: 5'));
    await plays(notes, 'Pip: Tinker vs 15', [], '13 effort + 5 skill = 18 success {stamina -10}');
    await notes.has('Pip', { stamina: 15 });
    await notes.say('burst');
    await notes.has('Pip', { stamina: 40 });
    await notes.say('end battle');
    await notes.say('round');
    await notes.has('Pip', { stamina: 25 });
  });

  it('pays 1 at least', async () => {
    const notes = await inBattle(pip('Tinker: 9'));
    assert.match(await notes.say('Pip: Tinker vs 5'), /\{stamina -1\}/);
  });

  it('pays full effort for a roll, pass or fail, and may spend the last point', async () => {
    const notes = await inBattle(pip('Tinker: 0'));
    await plays(notes, 'Pip: Tinker vs 15', [1], '[1] + 13 effort = 14 failure {stamina -13}');
    await refuses(notes, 'Pip: Tinker vs 15', /costs 13 stamina, and Pip has 12/);
    await notes.say('Pip: Tinker vs 12');
    await notes.has('Pip', { stamina: 0 });
  });

  it('gives a burst of its own to whoever acts before the first round', async () => {
    const notes = table(pip('Tinker: 5'), hal());
    for (const line of ['battle', 'Pip: Tinker vs 15', 'round']) await notes.say(line);
    await notes.has('Pip', { stamina: 40 });
    await notes.has('Hal', { stamina: 27 });
  });

  it('gives no such burst for stamina lost before the battle', async () => {
    const notes = table(pip());
    for (const line of ['Pip: adjust stamina -3', 'round']) await notes.say(line);
    await notes.has('Pip', { stamina: 22 });
  });

  for (const [change, later] of [
    ['adjust dex +2', 29],
    ['adjust dex -2', 23],
    ['gain hasted', 27],
    ['award 200 dex', 27],
  ] as const) {
    it(`changes only later bursts after "${change}"`, async () => {
      const notes = await inBattle('conditions: { hasted: { dex: +1 } }', pip());
      for (const line of ['round', `Pip: ${change}`]) await notes.say(line);
      await notes.has('Pip', { stamina: 50, 'stamina per burst': later });
      await notes.say('round');
      await notes.has('Pip', { stamina: 50 + later });
      for (const line of ['end battle', 'battle', 'round']) await notes.say(line);
      await notes.has('Pip', { stamina: later });
    });
  }

  it('keeps what a spell gave once it has ended', async () => {
    const notes = await inBattle('conditions: { hasted: { dex: +1 } }', pip());
    for (const line of ['Pip: gain hasted for 2 rounds', 'round', 'round', 'round'])
      await notes.say(line);
    await notes.has('Pip', { stamina: 25 + 27 + 27 + 25 });
  });

  it('buys no harder task when banked, with "banked effort" off', async () => {
    const notes = await inBattle('options: { banked effort: no }', pip('Tinker: 0'));
    await notes.say('round');
    assert.equal(await notes.chance('Pip: Tinker vs 20'), 0);
  });

  it('lifts the limit on effort when banked', async () => {
    const notes = await inBattle(pip('Tinker: 0'));
    assert.equal(await notes.chance('Pip: Tinker vs 20'), 0);
    await notes.say('round');
    await plays(notes, 'Pip: Tinker vs 20', [], '13 effort + 7 banked = 20 success {stamina -20}');
  });

  it('counts on the die under "always roll", and lets a hero gamble on less', async () => {
    const notes = await inBattle('options: { always roll: yes }', pip('Tinker: 5'));
    const sure = '[1] + 9 effort + 5 skill = 15 success {stamina -9}';
    await plays(notes, 'Pip: Tinker vs 15', [1], sure);
    const gamble = '[3] + 6 effort + 5 skill = 14 failure {stamina -6}';
    await plays(notes, 'Pip: Tinker effort 6 vs 15', [3], gamble);
    await refuses(notes, 'Pip: Tinker effort 14 vs 25', /13 effort into Tinker at most/);
    await refuses(table(pip('Tinker: 5')), 'Pip: Tinker effort 6 vs 15', /"always roll"/);
  });

  it('counts 15 seconds to a burst', async () => {
    const notes = await inBattle(pip());
    await notes.say('Pip: gain blessed for 1 minute');
    for (let burst = 0; burst < 3; burst++) await notes.say('round');
    assert.deepEqual(await notes.conditions('Pip'), ['blessed']);
    await notes.say('round');
    assert.deepEqual(await notes.conditions('Pip'), []);
  });

  it('orders the fight by React, with no die', async () => {
    const notes = table(pip('React: 2'));
    assert.match(await hoverOn(notes, 'Pip: initiative'), /Rollbook's own/);
    assert.match(await notes.say('Pip: initiative'), /13 effort \+ 2 skill = 15/);
  });
});
