import assert from 'node:assert/strict';
import { Notes, THEN_ONES } from '../fixture';
import { hoverOn, ULF, under } from './heroes';

/** Ulf, one hour at a time. */
function hourByHour({ vp, wp }, spans) {
  let served = 0;
  for (const [hours, how] of spans) {
    for (let hour = 0; hour < hours; hour++) {
      served += how === 'care' ? 2 : 1;
      if (wp > 0) {
        if (how !== 'wait') vp = Math.min(33, vp + 5);
        if (served >= 168) [wp, served] = [Math.min(16, wp + 3), served - 168];
      } else if (served >= 24) [vp, wp, served] = [vp + 1, wp + 1, 0];
    }
  }
  return { vp, wp };
}

async function after(notes: Notes, ...requests) {
  for (const request of requests) assert.doesNotMatch(await notes.say(request), /^refused/);
  return notes;
}

describe('Point-buy recovery', () => {
  const REQUESTS = {
    rest: (hours) => `Ulf: rest ${hours} hours`,
    care: (hours) => `Ulf: rest ${hours} hours with care`,
    wait: (hours) => `wait ${hours} hours`,
  };
  for (const damage of [20, 40, 48, 49, 52, 58]) {
    it(`from ${damage} damage agrees with counting each hour, however the time is cut up`, async () => {
      const start = { vp: Math.max(0, 33 - damage), wp: Math.min(16, 49 - damage) };
      for (const plan of [
        '1 rest, 22 rest, 1 rest, 1 rest, 70 rest, 1 rest, 167 rest, 1 rest, 900 rest',
        '30 wait, 100 wait, 2 rest, 110 wait, 83 care, 1 care, 50 wait, 200 care',
        '500 rest',
      ]) {
        const notes = await after(new Notes(ULF), `Ulf: take ${damage} damage`);
        if (start.wp <= 0) await notes.say('Ulf: stabilise', 1);
        const spans = plan.split(', ').map((span) => [parseInt(span), span.split(' ')[1]]);
        for (const [at, [hours, how]] of spans.entries()) {
          await notes.say(REQUESTS[how](hours));
          await notes.has('Ulf', hourByHour(start, spans.slice(0, at + 1)));
        }
        assert.deepEqual(await notes.problems(), []);
      }
    });
  }

  it('adds up part-hours of rest, and counts no waiting among them', async () => {
    const notes = await after(new Notes(ULF), 'Ulf: take 14 damage', 'Ulf: rest 30 minutes');
    await (await after(notes, 'wait 45 minutes')).has('Ulf', { vp: 19 });
    await (await after(notes, 'Ulf: rest 30 minutes')).has('Ulf', { vp: 24 });
    await after(notes, 'Ulf: rest 90 minutes', 'Ulf: rest 40 minutes');
    await notes.has('Ulf', { vp: 33, 'rest minutes': 0 });
  });

  it('adds up part-hours toward a wound point', async () => {
    const notes = await after(new Notes(ULF), 'Ulf: take 50 damage', 'Ulf: gain stable');
    await (await after(notes, 'wait 23 hours', 'wait 30 minutes')).has('Ulf', { wp: -1 });
    await (await after(notes, 'wait 30 minutes')).has('Ulf', { wp: 0 });
  });

  it('is 3 WP a week at Constitution 16, and 1 at 6', async () => {
    const notes = await after(new Notes(ULF), 'Ulf: take 5 wp', 'Ulf: rest 1 week');
    await notes.has('Ulf', { wp: 14 });
    await after(notes, 'Ulf: adjust con -10', 'Ulf: rest 1 week');
    await notes.has('Ulf', { wp: 6 - 2 + 1 });
  });

  it('is sped by care for the wounds of the unconscious, and not for their vitality', async () => {
    const notes = await after(new Notes(ULF), 'Ulf: take 55 damage', 'Ulf: gain stable');
    await notes.say('Ulf: rest 2 days with care');
    await notes.has('Ulf', { wp: -6 + 4, vp: 2 });
  });

  it('takes no head start from an earlier wound', async () => {
    const mending = () => after(new Notes(ULF), 'Ulf: take 1 wp', 'wait 6 days');
    const cured = await after(await mending(), 'Ulf: regain 1 wp', 'Ulf: take 4 wp', 'wait 1 day');
    await cured.has('Ulf', { wp: 12 });
    const felled = await after(await mending(), 'Ulf: take 15 wp', 'Ulf: gain stable');
    await (await after(felled, 'wait 23 hours')).has('Ulf', { wp: 0 });
  });

  it("has a pace for care that is Rollbook's own", async () => {
    assert.match(await hoverOn(new Notes(ULF), 'Ulf: rest 1 week'), /2 times.*Rollbook's own/);
    const notes = under('options: { care factor: 3 }');
    await after(notes, 'Ulf: take 12 wp', 'Ulf: rest 1 week with care');
    await notes.has('Ulf', { wp: 4 + 9 });
  });

  for (const [options, drain] of [
    ['{}', 0],
    ['{ rest clears: damage first }', 2],
  ]) {
    it(`leaves ${drain} drain under the options ${options}`, async () => {
      const notes = under(`options: ${options}`);
      await notes.say('Ulf: cast Fireball', 10, THEN_ONES);
      await notes.say('Ulf: take 10 damage');
      assert.match(await hoverOn(notes, 'Ulf: rest 1 hour'), /Rollbook's own; "rest clears"/);
      await notes.say('Ulf: rest 1 hour');
      await notes.has('Ulf', { vp: 33 - 12 + 5, 'vp drain': drain });
    });
  }
});
