import assert from 'node:assert/strict';
import { hoverOn, kara } from './heroes';

/** Kara after a soak of 5 against this damage, with two wounds and an injured foot. */
async function felled(damage, options = '') {
  const notes = kara(options);
  await notes.say(`Kara: take ${damage} damage`, 1, 1, 1, 1);
  return notes;
}

const states = async (notes) =>
  (await notes.conditions('Kara')).map((each) => each.replace(/ [([].*/, '')).toSorted();

describe('A disabled Tier hero', () => {
  it('attacks and casts safely', async () => {
    const notes = await felled(10);
    await notes.say('Kara: attack longsword vs 30', 2);
    await notes.say('Kara: cast Sleep power 1', 10, 5, 5, 5);
    assert.deepEqual(await states(notes), ['disabled', 'injured foot', "kara's sleep"]);
  });

  for (const [request, ...faces] of [
    ['run'],
    ['charge'],
    ['strain'],
    ['attack longsword +2 charge vs 30', 2],
  ]) {
    it(`is dying but awake after "${request}", which the healthy do freely`, async () => {
      const notes = await felled(10);
      await notes.say(`Kara: ${request}`, ...faces);
      assert.deepEqual(await states(notes), ['disabled', 'dying', 'injured foot']);
      assert.doesNotMatch(await kara().say(`Kara: ${request}`, ...faces), /dying/);
    });
  }
});

describe('A dying Tier hero', () => {
  it('makes a Will save at DC 15 each round, until one fails', async () => {
    const notes = await felled(15);
    assert.match(await notes.say('round', 14), /Kara: stay awake => \[14\] \+ 1 base = 15 success/);
    assert.match(
      await notes.say('round', 13),
      /= 14 failure "Kara falls, dying" \{\+unconscious\}/,
    );
    assert.doesNotMatch(await notes.say('round'), /stay awake/);
    await notes.refuses('Kara: attack longsword vs 10', /Kara is unconscious/);
  });

  it('saves for each round of a wait', async () => {
    const notes = await felled(15);
    assert.match(
      await notes.say('wait 1 minute', 20, 20, 2),
      /failure "Kara falls, dying" \{\+unconscious\}$/,
    );
  });

  it('dies of a soak that is 10 short', async () => {
    const notes = await felled(15);
    assert.match(await notes.say('Kara: take 12 damage', 1, 1, 1, 4), /= 3 failure "disabled"/);
    assert.match(await notes.say('Kara: take 11 damage', 1, 1, 1), /= 1 failure "dead"/);
    await notes.refuses('Kara: regain 1d8', /Kara is dead/);
  });

  it('dies at another shortfall, or never, by "killing shortfall"', async () => {
    assert.match(
      await (await felled(15, 'killing shortfall: 5')).say('Kara: soak 8', 1, 1, 1),
      /"dead"/,
    );
    assert.match(
      await (await felled(15, 'killing shortfall: 0')).say('Kara: soak 50', 1, 1, 1, 4),
      /"dying"/,
    );
  });

  it('cannot rest, but a cure wakes them', async () => {
    const notes = await felled(15);
    await notes.say('round', 2);
    await notes.refuses('Kara: rest 8 hours', /needs first aid or a cure/);
    await notes.say('Kara: regain 1d8+1', 8);
    await notes.has('Kara', { wounds: 1 });
    assert.deepEqual(await states(notes), ['injured foot']);
  });
});

describe('Tier healing', () => {
  for (const [options, request, faces, left] of [
    ['', 'rest 8 hours', [], 7],
    ['', 'rest 2 hours', [], 10],
    ['', 'rest 2 days', [], 4],
    ['wounds a night: 1', 'rest 8 hours', [], 9],
    ['', 'regain 2d8+3', [8, 8], 8],
    ['wounds a die: 3', 'regain 2d8+3', [1, 1], 4],
    ['', 'regain 5', [], 9],
    ['', 'regain 5 wounds', [], 5],
    ['', 'regain 50 wounds', [], 0],
  ] as const) {
    it(`leaves ${left} of 10 wounds after "${request}"${options && ` with ${options}`}`, async () => {
      const notes = kara(options);
      await notes.say('Kara: adjust wounds +10');
      await notes.say(`Kara: ${request}`, ...faces);
      await notes.has('Kara', { wounds: left });
    });
  }

  it('ends being disabled with a night, and the injury with the last wound', async () => {
    const notes = await felled(10, 'wounds a night: 1');
    await notes.say('Kara: rest 8 hours');
    assert.deepEqual(await states(notes), ['injured foot']);
    await notes.say('Kara: rest 8 hours');
    assert.deepEqual(await states(notes), []);
  });

  for (const [request, option, damage] of [
    ['rest 8 hours', 'wounds a night', 10],
    ['regain 1d8', 'wounds a die', 10],
    ['soak 12', 'killing shortfall', 15],
  ]) {
    it(`says that "${option}" is Rollbook's own`, async () => {
      assert.match(
        await hoverOn(await felled(damage), `Kara: ${request}`),
        new RegExp(`Rollbook's own; "${option}" overrides`),
      );
    });
  }
});
