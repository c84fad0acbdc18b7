import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/features';
import { campaign, Notes, roll } from '../fixture';
import { PARTY } from './party';

const notes = () =>
  new Notes(
    `//- campaign.md\n${campaign()}${PARTY}` +
      `//- cave.md\n${roll('Ann: Spot => [9] = 9 @2.3-aaa', '1d6 => [1] = 1 @2.4-aaa', 'Bo: Spot => [4] = 4 @1.9-aaa')}` +
      `//- recap.md\n${roll('Ann: Spot => [9] = 9 @2.3-aaa')}` +
      `//- session-2.md\n${roll('new session 2 => @2.1-aaa', 'Goblin 1: attack vs Ann => 19 hit @2.2-aaa', '  damage => 3 {Ann: hp -3} @2.5-aaa')}`,
  );

describe("the session's log", () => {
  it('is in order of play across notes, with a copy counted once', async () => {
    const { log, sessionNote } = await (await notes().view()).overview();
    assert.deepEqual(
      log.map(({ request, path, line, isStep }) => [request, path, line, isStep]),
      [
        ['new session 2', '/notes/session-2.md', 1, false],
        ['Goblin 1: attack vs Ann', '/notes/session-2.md', 2, false],
        ['Ann: Spot', '/notes/cave.md', 1, false],
        ['1d6', '/notes/cave.md', 2, false],
        ['damage', '/notes/session-2.md', 3, true],
      ],
    );
    assert.equal(sessionNote, '/notes/session-2.md');
  });

  it('gives a sheet what its character did and suffered, newest first', async () => {
    const { recent } = await (await notes().view()).sheet('ann');
    assert.deepEqual(
      recent.map(({ request }) => request),
      ['damage', 'Ann: Spot'],
    );
  });

  it('offers a re-roll, which is played under its record and only once', async () => {
    const played = notes();
    const [spot] = (await (await played.view()).overview()).log.filter(
      ({ request }) => request === 'Ann: Spot',
    );
    const [{ title, request }] = spot.offers;
    assert.match(title, /^Re-roll \(general/);
    assert.equal((await played.view()).destination(request), '/notes/cave.md');

    const ask = async () =>
      (await played.view('cave.md')).playAtEnd(request, { dice: () => 17, stamps: () => 0 });
    played.write(applyEdits(played.text('cave.md'), (await ask()).edits), 'cave.md');
    assert.match(played.text('cave.md'), /@2\.3-aaa\n {2}reroll => \[17\].*@2\.6-000\n1d6/);
    assert.match((await ask()).error, /not on offer/);
  });

  it('shows the party at a glance', async () => {
    const [ann] = (await (await notes().view()).overview()).party;
    const shown = Object.fromEntries(ann.rows.map(({ label, value }) => [label, value]));
    assert.deepEqual([shown.HP, shown.AC, shown.Spot], ['27 of 30', '12', '+2']);
  });
});
