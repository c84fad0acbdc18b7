import assert from 'node:assert/strict';
import { partyEdit } from '../../../src/features';
import { campaign, Notes, roll } from '../fixture';
import { hero } from './evening';

const PLAYED = roll('Mira: Spot => [2] = 2 @1.1-aaa');
const campaignOf = (files, ...settings) =>
  new Notes(
    Object.entries({ 'campaign.md': campaign(...settings), ...files, 'one.md': PLAYED })
      .map(([name, text]) => `//- ${name}\n${text}`)
      .join(''),
  );
const [MIRA, BO, LICH] = ['Mira', 'Bo', 'Vorlag'].map(hero);

describe('With no party key', () => {
  for (const [title, files] of Object.entries({
    'a lone hero': { 'mira.md': MIRA },
    "heroes in the party's note": { 'party.md': MIRA + BO },
    "heroes in the players' folder": { 'PCs/mira.md': MIRA, 'PCs/bo.md': BO },
    "heroes under the party's heading": { 'cast.md': `# The party\n${MIRA}## Bo\n${BO}` },
  })) {
    it(`${title} leave no doubt`, async () => {
      assert.ok('scenes' in (await (await campaignOf(files).view()).recap({ include: [] })));
    });
  }

  for (const [title, files, likely] of [
    ['a lich in secret notes', { 'cast.md': MIRA + BO, 'gm/lich.md': LICH }, 'Mira, Bo'],
    ['a lich in any other note', { 'party.md': MIRA + BO, 'crypt.md': LICH }, 'Mira, Bo'],
    ['a lich under a heading', { 'party.md': `${MIRA}# Villains\n${LICH}` }, 'Mira'],
    ['a lich in a comment', { 'party.md': `${MIRA}%%\n${LICH}%%\n` }, 'Mira'],
    ['a lich alone', { 'secrets.md': LICH }, ''],
    ['two of whom nothing is said', { 'cast.md': MIRA + LICH }, 'Mira, Vorlag'],
  ] as const) {
    it(`${title}: nothing is shown, and the line to add is given`, async () => {
      const view = await campaignOf(files).view();
      for (const answer of [await view.recap({ include: [] }), await view.screen()])
        assert.equal('error' in answer && answer.error.split('\n')[1], `party: [${likely}]`);
    });
  }

  for (const files of [
    { 'cast.md': MIRA + BO, 'GM Secrets.md': LICH },
    { 'party.md': MIRA + BO, 'crypt.md': LICH },
  ]) {
    it(`rest does not heal the lich in ${Object.keys(files)[1]}`, async () => {
      const notes = campaignOf(files);
      for (const request of ['Mira, Vorlag: take 5 damage', 'rest']) await notes.say(request);
      await notes.has('Mira', { hp: 17 });
      await notes.has('Vorlag', { hp: 15 });
    });
  }
});

describe('The party key', () => {
  it('takes a note for the characters in it, and marks one that has none', async () => {
    const files = { 'party.md': MIRA + BO, 'old/party.md': LICH };
    const notes = campaignOf(files, 'party: [party.md, gone.md]');
    assert.deepEqual((await (await notes.view()).partyQuestion()).party, ['Mira', 'Bo']);
    await notes.onlyProblem(/^warning .*"gone\.md".*adds nobody/, 'campaign.md');
  });

  const LINE = 'party: [Mira, "Bo: 2"]';
  for (const [title, before, after] of [
    ['a note with no block', 'Text.\n', `Text.\n\n${campaign(LINE)}`],
    ['an empty block', campaign(), campaign(LINE)],
    ['a block with other keys', campaign('system: use'), campaign('system: use', LINE)],
    [
      'a quoted block',
      '> ```campaign\n> system: use\n> ```',
      `> \`\`\`campaign\n> system: use\n> ${LINE}\n> \`\`\``,
    ],
    ['a list on one line', campaign('Party: [Al] # ours'), campaign(`${LINE} # ours`)],
    [
      'a list on several',
      campaign('party:', '  - Al', '  - Cy', '', '# rules', 'system: use'),
      campaign(LINE, '', '# rules', 'system: use'),
    ],
  ]) {
    it(`is written into ${title}`, () => {
      const { from, to, text } = partyEdit(before, ['Mira', 'Bo: 2']);
      const at = ([line, column]) =>
        before
          .split('\n')
          .slice(0, line)
          .reduce((sum, each) => sum + each.length + 1, column);
      assert.equal(before.slice(0, at(from)) + text + before.slice(at(to)), after);
    });
  }
});
