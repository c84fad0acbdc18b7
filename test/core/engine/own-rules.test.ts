import assert from 'node:assert/strict';
import { arena, rules } from './arena';

const conditions = (...entries) =>
  arena(rules('conditions:', ...entries.map((entry) => `  ${entry}`)));

describe("A campaign's own definition", () => {
  it('takes the place of the built-in, and does not add to it', async () => {
    const notes = conditions('shaken: { attack: -1 }');
    await notes.plays('Ann: gain shaken');
    assert.equal(await notes.bonus('Ann: attack longsword vs 20'), 9 - 1);
    await notes.has('Ann', { will: 2 });
  });

  for (const mistake of [
    'atack: +1',
    'dr: lots',
    'attack: +1d',
    'attack: +nonesuch',
    'attack: +1 when (',
    'attack: +(1 / 0)',
    'attack: +(999999 * 999999 * 999999)',
    'damage: +(99999)d(99999)',
    'is: flawed',
    'at start: gain flawed',
    'at end: gain flawed for 1 round',
  ]) {
    it(`loses only the rule "${mistake}"`, async () => {
      const notes = conditions(`flawed:\n    will: +3\n    ${mistake}`, 'sound: { will: +1 }');
      await notes.plays('Ann: gain flawed for 1 minute', 'Ann: gain sound');
      await notes.has('Ann', { will: 2 + 3 + 1 });
      assert.match(await notes.plays('Ann: attack longsword vs 15 # 10,4'), /= 19 hit\n.*= 7$/);
      await notes.plays('wait 1 day');
      assert.deepEqual(await notes.conditions('Ann'), ['sound']);
    });
  }

  it('names a mistake in the hover of its bearer', async () => {
    const notes = conditions('flawed: { dr: lots, will: +3 }');
    await notes.plays('Ann: gain flawed');
    assert.match(await notes.explains('Ann: Will vs 10'), /One rule of flawed is left out/);
  });

  it('keeps bonuses of an unknown type from stacking', async () => {
    const notes = conditions('keen: { will: +2 zeal }', 'avid: { will: +3 zeal }');
    await notes.plays('Ann: gain keen, avid');
    await notes.has('Ann', { will: 2 + 3 });
  });

  it('comes to an end where two begin each other', async () => {
    const notes = conditions('ping: { at start: gain pong }', 'pong: { at start: gain ping }');
    assert.equal(await notes.plays('Ann: gain ping'), 'Ann: gain ping => {+ping}');
  });

  it('reads a score as it was before the rule that changes it', async () => {
    const notes = conditions('swollen: { str: +str }');
    await notes.plays('Ann: gain swollen');
    await notes.has('Ann', { str: 16 + 3 });
  });
});
