import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { BOB, withAnn } from './heroes';

/** Gives the answers in turn. Returns the request that they make, and the choices of each question. */
async function answering(notes: Notes, name, title, ...answers) {
  const next = (await notes.view()).follow({ name, title });
  const offered = [];
  let turn = next('');
  for (const answer of answers) {
    assert.ok('prompt' in turn, `nothing asks for "${answer}"`);
    offered.push(turn.choices.map(({ label }) => label));
    assert.ok(turn.open || offered.at(-1).includes(answer), `"${answer}" is not offered`);
    turn = next(answer);
  }
  assert.ok('request' in turn, JSON.stringify(turn));
  return { request: turn.request, offered };
}

describe('the USE guides', () => {
  it("write Bob's ELO, and offer only class skills once the free upgrade has gone", async () => {
    const notes = new Notes(BOB);
    const { request, offered } = await answering(
      notes,
      'Bob',
      'ELO',
      'Rogue',
      'Skills',
      'Heal',
      'Hide',
      'Hide',
    );
    assert.equal(request, 'Bob: elo rogue skills Heal, Hide, Hide');
    assert.ok(offered[2].includes('Ride') && !offered[3].includes('Ride'));
    assert.match(await notes.say(request), /Hide untrained -> expert/);
  });

  it('do not ask whom Dodge is for, as that is chosen in each fight', async () => {
    const notes = new Notes(BOB.replace('classes:', 'abilities: { dex: 14 }\nclasses:'));
    const { request } = await answering(
      notes,
      'Bob',
      'ELO',
      'Rogue',
      'Feat',
      'Dodge',
      'Decide later',
    );
    assert.match(request, /^Bob: elo rogue feat Dodge$/);
  });

  it('ask which speciality', async () => {
    const answers = ['Bard', 'Skills', 'Perform', 'drum', 'Decide later'];
    const { request } = await answering(new Notes(BOB), 'Bob', 'ELO', ...answers);
    assert.equal(request, 'Bob: elo bard skills Perform (drum)');
  });

  it('offer no feat at a level that has none, and no part that is taken', async () => {
    const notes = withAnn('fighter: 3');
    await notes.say('Ann: elo basics', 5);
    await notes.say('new session');
    const { request, offered } = await answering(
      notes,
      'Ann',
      'ELO',
      'Feature',
      'fast movement',
      'Jump',
    );
    assert.deepEqual(offered[0], ['Skills', 'Feature', 'Rerolls']);
    assert.match(await notes.say(request), /elo rerolls \+1 \[Jump\]/);
  });

  it('ask at a level-up only for what no ELO gave', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: elo rogue skills Open Lock, Escape Artist, Hide');
    await notes.say('Bob: award 3');
    const { request } = await answering(notes, 'Bob', 'Level up', 'Weapon Focus', 'longsword');
    assert.equal(request, 'Bob: level up rogue feat Weapon Focus (longsword)');
    await notes.say(request, 3);
    assert.deepEqual(await notes.problems(), []);
  });

  it('ask for the ability of a fourth level, and the language that Speak Language brings', async () => {
    const notes = withAnn('fighter: 3', 'advancement: 3');
    const answers = [
      'Fighter',
      'Improved Initiative',
      'Strength',
      'Speak Language',
      'Climb',
      'Orc',
    ];
    const { request } = await answering(notes, 'Ann', 'Level up', ...answers);
    await notes.say(request, 3);
    await notes.has('Ann', { level: 4, str: 11, climb: 'skilled', 'language slots': 3 });
  });
});
