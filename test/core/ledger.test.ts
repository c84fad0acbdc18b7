import assert from 'node:assert/strict';
import { Ledger } from '../../src/state/ledger';
import { parseRecord } from '../../src/record/parse';
import { campaign, DIMWIT, Notes, roll, withoutStamps } from './fixture';

const JUMP = 'DimWit: Jump vs 15 => [8] + 5 level = 13 failure @3.3-m4x';
const REROLL =
  '  reroll => [4] + 5 level = 9, keep 13 + 3 reroll = 16 success {skill rerolls -1} @3.4-p9a';
const HOME = `//- campaign.md\n${campaign('system: use')}${DIMWIT}`;

describe('the ledger', () => {
  it('takes back the effects of a deleted record', async () => {
    const notes = new Notes(DIMWIT + roll(JUMP, REROLL));
    await notes.has('DimWit', { 'skill rerolls': 0 });
    assert.deepEqual(await notes.hints(), ['skill rerolls: 0']);
    notes.write(DIMWIT + roll(JUMP));
    await notes.has('DimWit', { 'skill rerolls': 1 });
  });

  it('counts copies once', async () => {
    const notes = new Notes(
      `${HOME}//- a.md\n${roll(JUMP, REROLL)}//- recap.md\n${roll(JUMP, REROLL)}`,
    );
    await notes.has('DimWit', { 'skill rerolls': 0, 'general rerolls': 1 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('warns of copies whose effects differ, and chooses between them whatever the notes are called', async () => {
    const other = roll(JUMP, REROLL.replace('skill', 'general'));
    for (const [first, second] of [
      [other, roll(JUMP, REROLL)],
      [roll(JUMP, REROLL), other],
    ]) {
      const notes = new Notes(`${HOME}//- a.md\n${first}//- b.md\n${second}`);
      await notes.onlyProblem(/^warning differing-copy .* also stands in a.md line 3/);
      await notes.has('DimWit', { 'skill rerolls': 1, 'general rerolls': 0 });
    }
  });

  it('counts both records of merged branches, and warns when a pool is overdrawn', async () => {
    const notes = new Notes(
      DIMWIT + roll(JUMP, REROLL, JUMP.replace('m4x', 'zzz'), REROLL.replace('p9a', 'zzz')),
    );
    await notes.onlyProblem(
      /^warning impossible-value .* spent 2 skill re-rolls this session, and had 1/,
    );
    await notes.has('DimWit', { 'skill rerolls': 0 });
  });

  it('rolls with the state now, wherever the line stands, and takes the next entry', async () => {
    const notes = new Notes(
      `${HOME}//- z.md\n${roll(JUMP, REROLL, '1d6 => [1] = 1 @3.10-aaa', '1d6 => [1] = 1 @2.99-aaa')}//- a.md\n${roll('DimWit: Jump vs 20')}`,
    );
    await notes.play('Jump', 2);
    assert.match(notes.text(), /@3\.11-/);
    assert.deepEqual(await notes.titles('Jump'), [
      'Re-roll (general re-rolls: 1 left)',
      'Roll again',
    ]);
  });

  const tallyOf = (...records) => {
    const ledger = new Ledger();
    for (const [at, effects] of records.entries())
      ledger.post({ ...parseRecord(`{${effects}} @1.${at}-aaa`).record, actor: 'A' });
    return ledger.account('a').tally(ledger, () => 'ever');
  };

  it('never fills a pool above its maximum, at any step', () => {
    const tally = tallyOf('hp -3', 'HP +10', 'hp -4');
    assert.deepEqual([tally.missing('hp'), tally.count('hp')], [4, 3]);
  });

  it('changes a build value only while it is what the record says', () => {
    const tally = tallyOf('rogue 2 -> 3', 'rogue 3 -> 4');
    assert.deepEqual(
      [2, 3, 4, 7].map((written) => tally.changed('rogue', written)),
      [4, 4, 4, 7],
    );
    assert.deepEqual(tally.doubts, []);
    assert.equal(tally.changed('rogue', 1), 1);
    assert.match(tally.doubts[0].message, /from 2 to 3, but rogue is 1/);
  });

  it('begins things, and ends them by name or by the clock', () => {
    const begun = ['+raging for 5 rounds, +prone, +blind', '-prone', 'table: rounds +4'];
    assert.deepEqual(
      tallyOf(...begun)
        .activeEffects()
        .map(({ name }) => name),
      ['raging', 'blind'],
    );
    assert.deepEqual(
      tallyOf(...begun, 'table: seconds +6')
        .activeEffects()
        .map(({ name }) => name),
      ['blind'],
    );
  });
});

describe('sessions', () => {
  it('refill the pools, and close the last one to re-rolls', async () => {
    const notes = new Notes(DIMWIT + roll(JUMP, REROLL, 'new session'));
    assert.equal(await notes.click('Start session 4', 'new session'), 'new session =>');
    assert.match(notes.text(), /new session => @4\.1-/);
    await notes.has('DimWit', { 'skill rerolls': 1 });
    assert.deepEqual(
      [await notes.titles('Jump vs'), await notes.titles('reroll')],
      [['Roll again'], []],
    );
    assert.match(
      await notes.act({ kind: 'step', step: 'reroll' }, notes.lineOf('reroll')),
      /rolled in session 3 and this is session 4/,
    );
  });

  it('cannot go back', async () => {
    assert.match(
      await new Notes(DIMWIT + roll(JUMP)).say('new session 3'),
      /Session 3 is already open, so the next one is 4/,
    );
  });

  it('are offered by a heading, which alone starts nothing', async () => {
    const notes = new Notes(`${DIMWIT + roll(JUMP, REROLL)}## Session 4: the pass\nSnow.\n`);
    await notes.has('DimWit', { 'skill rerolls': 0 });
    await notes.click('Start session 4', '## Session');
    assert.ok(
      withoutStamps(notes.text()).endsWith('the pass\n\n```roll\nnew session 4 =>\n```\n\nSnow.\n'),
    );
    assert.deepEqual(await notes.titles('## Session'), []);
  });

  it('are offered by a file name, and start below the front matter', async () => {
    const notes = new Notes(
      `${HOME}${roll(JUMP)}//- 2026-01-09 Session 04.md\n---\ntags: log\n---\nSnow.\n`,
    );
    await notes.click('Start session 4', 'Snow');
    assert.equal(
      withoutStamps(notes.text()),
      '---\ntags: log\n---\n\n```roll\nnew session 4 =>\n```\n\nSnow.\n',
    );
  });

  it('can be started in the same edit as the first roll under their heading', async () => {
    const notes = new Notes(
      `${DIMWIT + roll(JUMP)}# Session 4\n${roll('1d6')}# Ideas\n${roll('1d8')}`,
    );
    const view = await notes.view();
    assert.deepEqual(
      ['1d6', '1d8'].map((text) => view.sessionAhead(notes.lineOf(text))),
      [4, undefined],
    );
    await notes.act({ kind: 'play' }, notes.lineOf('1d6'), [2], notes.main, true);
    assert.match(
      notes.text(),
      /new session 4 => \{table: session 3 -> 4\} @4\.1-[^]*1d6 => \[2\] = 2 @4\.2-/,
    );
  });
});

describe('a campaign', () => {
  const spent = roll(JUMP, REROLL);
  for (const [where, counts] of [
    ['deep/down/a.MD', true],
    ['.trash/a.md', false],
    ['node_modules/a.md', false],
    ['drafts/a.md', false],
    ['deep/a.old.md', false],
    ['nested/a.md', false],
    ['plain/a.md', true],
    ['a.txt', false],
  ]) {
    it(`${counts ? 'holds' : 'leaves out'} ${where}`, async () => {
      const others = `//- nested/campaign.md\n${campaign()}//- plain/campaign.md\nOnly prose.\n`;
      const notes = new Notes(
        `//- ${where}\n${spent}${others}//- Campaign.md\n${campaign('ignore: [drafts, "*.old.md"]')}${DIMWIT}`,
      );
      await notes.has('DimWit', { 'skill rerolls': counts ? 0 : 1 });
    });
  }

  it('follows unsaved text, and goes back to the disk when the note is closed', async () => {
    const notes = new Notes(`${HOME}//- a.md\n`);
    notes.workspace.edit(
      '/notes/campaign.md',
      notes.text('campaign.md').replace('barbarian: 5', 'barbarian: 7'),
    );
    await notes.has('DimWit', { level: 7 });
    notes.workspace.close('/notes/campaign.md');
    await notes.has('DimWit', { level: 5 });
  });

  it('follows a folder that is added and removed whole', async () => {
    const notes = new Notes(HOME);
    await notes.has('DimWit', { 'skill rerolls': 1 });
    notes.disk.set('/notes/log/a.md', spent);
    notes.workspace.changed('/notes/log');
    await notes.has('DimWit', { 'skill rerolls': 0 });
    notes.disk.delete('/notes/log/a.md');
    notes.workspace.changed('/notes/log');
    await notes.has('DimWit', { 'skill rerolls': 1 });
  });

  it('is offered to a lone note that names a neighbour', async () => {
    const notes = new Notes(
      `//- people/party.md\n${DIMWIT}//- log/a.md\n${roll('DimWit: Jump vs 15')}`,
    );
    await notes.onlyProblem(
      /^error unknown-name "DimWit": DimWit is in party.md, but this note stands alone/,
    );
    await notes.fix('Create campaign.md');
    assert.equal(notes.text('campaign.md'), campaign());
    assert.deepEqual(await notes.problems(), []);
  });

  it('takes its party from a lone note’s own block', async () => {
    const notes = new Notes(campaign('party: DimWit') + DIMWIT + DIMWIT.replace('DimWit', 'Guide'));
    assert.equal(
      await notes.say('party: Spot', 3),
      'party: Spot =>\n  DimWit: Spot => [3] + 2 half level = 5',
    );
  });
});
