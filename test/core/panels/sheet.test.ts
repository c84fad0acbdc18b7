import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/features';
import { aim, phraseOf } from '../../../src/webview/sheet/aim';
import { sheetRequests, unplayable } from '../conformance/controls';
import { character, Notes } from '../fixture';
import { click, example, GOBLIN, rowOf, sheet, table } from './table';

const ann = (...lines) => character('name: Ann', 'classes: { fighter: 4 }', ...lines);

async function changed(block, change) {
  const writing = (await new Notes(block).view()).changeValue({ name: 'Ann', ...change });
  return 'error' in writing ? writing.error : applyEdits(block, writing.edits);
}

describe("a sheet's field", () => {
  const dex = (was, text) => ({ path: ['abilities', 'dex'], was, text });

  it('refuses a value that the rules cannot read', async () => {
    const block = ann('abilities: { dex: 12 }', 'skills: { Jump: skilled }', 'gold: 5');
    assert.match(await changed(block, dex('12', '1y')), /^"dex" takes a whole number.*"1y"/);
    const jump = { path: ['skills', 'Jump'], was: 'skilled', text: 'skiled' };
    assert.match(await changed(block, jump), /^"skiled" is not.*Did you mean "skilled"/);
    assert.match(await changed(block, { path: ['gold'], was: '5', text: '5o' }), /is a counter/);
  });

  it('takes an illegal build, which still plays', async () => {
    const change = { path: ['skills', 'Jump'], was: 'skilled', text: 'expert' };
    const skills = 'Climb: expert, Swim: expert, Ride: expert, Spot: expert, Hide: expert';
    assert.match(
      await changed(ann(`skills: { Jump: skilled, ${skills} }`), change),
      /Jump: expert/,
    );
  });

  it('stays when its block has errors, and mends them one at a time', async () => {
    const block = ann('abilities: { dex: 1y, con: x }');
    const { error, block: shown } = await (await new Notes(block).view()).sheet('Ann');
    assert.match(error, /has an error/);
    assert.deepEqual(
      shown.build.filter(({ fault }) => fault).map(({ text }) => text),
      ['1y', 'x'],
    );
    assert.equal(await changed(block, dex('1y', '14')), block.replace('1y', '14'));
  });

  it('leads to a block that is not even YAML', async () => {
    const { block } = await (await new Notes(`Text\n\n${ann('hp: [')}`).view()).sheet('Ann');
    assert.equal(block.home.line, 2);
  });

  it('is marked when an error has taken away its row', async () => {
    const { build } = await sheet(new Notes(ann('skills: { Jump: skiled }')), 'Ann');
    assert.match(build.find(({ text }) => text === 'skiled').fault, /"skiled"/);
  });

  it('belongs to the skill, where a pool has the same name', async () => {
    const block = ann('skills: { Move Silently: expert }', 'items: [Boots of Elvenkind]');
    const notes = new Notes(block);
    await rowOf(notes, 'Ann', 'Re-rolls', 'Move silently');
    const { build } = await sheet(notes, 'Ann');
    assert.equal(build.find(({ text }) => text === 'expert').row, 'Move Silently');
  });

  it('asks before it changes every copy', async () => {
    const view = await new Notes(GOBLIN).view();
    const change = { name: 'Goblin 2', path: ['hp'], was: '5', text: '9' };
    assert.equal(view.changeValue(change).overrule, 'Change every Goblin');
    for (const meant of [{ anyway: true }, { name: 'Goblin' }])
      assert.match(applyEdits(GOBLIN, view.changeValue({ ...change, ...meant }).edits), /hp: 9/);
  });
});

describe('adding to a list of the block', () => {
  const LAYOUTS = [
    ['feats', 'Dodge', ['feats: [Run]  # so far'], ['feats: [Run, Dodge]  # so far']],
    ['feats', 'Dodge', ['feats: []'], ['feats: [Dodge]']],
    ['feats', 'Dodge', ['feats:', 'hp: 9'], ['feats: [Dodge]', 'hp: 9']],
    ['feats', 'Dodge', ['feats: Run, Track'], ['feats: Run, Track, Dodge']],
    [
      'feats',
      'Dodge',
      ['feats:', '  - Run # old', 'hp: 9'],
      ['feats:', '  - Run # old', '  - Dodge', 'hp: 9'],
    ],
    ['feats', 'Dodge', ['hp: 9'], ['hp: 9', 'feats: [Dodge]']],
    ['skills', 'Swim skilled', [], ['skills: { Swim: skilled }']],
    [
      'skills',
      'Swim: expert',
      ['skills: { Jump: skilled }'],
      ['skills: { Jump: skilled, Swim: expert }'],
    ],
    [
      'skills',
      'Swim expert',
      ['skills:', '  Jump: skilled'],
      ['skills:', '  Jump: skilled', '  Swim: expert'],
    ],
  ] as const;
  for (const [key, text, before, after] of LAYOUTS)
    it(`keeps the layout of "${before.join(' ')}"`, async () => {
      for (const margin of ['', '> ']) {
        const within = (block) => block.replace(/^(?=.)/gm, margin);
        assert.equal(
          await changed(within(ann(...before)), { path: [key], text }),
          within(ann(...after)),
        );
      }
    });

  it('refuses what would spoil the block', async () => {
    const block = ann('skills: { Jump: skilled }');
    const adding = (text) => changed(block, { path: ['skills'], text });
    assert.match(await adding('Jump: expert'), /given twice/);
    assert.match(await adding('Swimm: expert'), /Did you mean "Swim"/);
    assert.match(await adding('Swim: expert }'), /not valid YAML/);
  });
});

describe("a sheet's target", () => {
  it('reaches a cure only if it is a friend, or stands in the field for one', async () => {
    const notes = example('legendary', GOBLIN);
    const [full, { control }] = [
      await sheet(notes, 'Ione'),
      await rowOf(notes, 'Ione', 'Spells', 'Cure'),
    ];
    const aimed = (target, ally = '') => aim(control, { ...full, target, ally }).phrase;
    assert.equal(aimed('Goblin 2'), 'cast Cure');
    assert.equal(aimed('doran'), 'cast Cure on doran');
    assert.equal(aimed('Goblin 2', 'Thessa'), 'cast Cure on Thessa');
    assert.equal(aimed('', 'Goblin 2'), 'cast Cure on Goblin 2');
  });
});

describe('advancing from the sheet', () => {
  async function use(notes, name, [title, label, button], typed) {
    const { buttons } = await rowOf(notes, name, title, label);
    const control = buttons.find((each) => each.label === button);
    await click(notes, `${name}: ${phraseOf(control, typed)}`);
    return control.choices;
  }

  it('buys with points, from a list with the prices', async () => {
    const notes = example('pointbuy');
    await use(notes, 'Hedda', ['Points', 'Points', 'Award'], '17');
    const choices = await use(notes, 'Hedda', ['Points', 'Points', 'Buy'], 'Strength');
    // Her block comes to 72, and a point of a score costs 5.
    await notes.has('Hedda', { str: 16, 'points spent': 77 });
    const detail = (name) => choices.find(({ label }) => label === name).detail;
    assert.deepEqual(['d10', 'Tumble', 'Power Attack'].map(detail), [
      'a hit die, 8 points',
      'unlock the skill, 3 points',
      'a feat, 4 points',
    ]);
  });

  it('buys a new class in Tier', async () => {
    const notes = example('tier');
    await use(notes, 'Kara', ['Experience', 'XP', 'Buy'], 'rogue');
    await notes.has('Kara', { rogue: 1 });
  });

  it("spends a hero's pool, teaches and crafts", async () => {
    const notes = example('legendary');
    await use(notes, 'Doran', ['Progress', 'XP pool', 'Award'], '70');
    // He has 55 of the 75 already.
    const choices = await use(notes, 'Doran', ['Progress', 'XP pool', 'Spend'], '20 on Track');
    assert.ok(choices.some(({ label }) => label === '20 on Track'));
    await use(notes, 'Doran', ['Progress', 'XP pool', 'Learn'], 'Swim');
    await notes.has('Doran', { track: 4, swim: 0, xp: 0 });
    const view = await notes.view();
    for (const name of ['Thessa', 'Doran']) {
      await rowOf(notes, name, 'Progress', 'Downtime');
      assert.deepEqual(unplayable(view, await sheetRequests(view, name, '', '')), []);
    }
  });

  it('gives a Skill20 pupil a row for each skill that someone can teach', async () => {
    const notes = example('skill20');
    const { control, note } = await rowOf(notes, 'Aldric', 'Lessons', 'Open Lock');
    assert.equal(note, 'taught by Mira, who has 5 ranks');
    const { phrase } = aim(control, { target: '15', targets: [] });
    assert.match(await notes.say(`Aldric: ${phrase}`, 20), /Open Lock hashes \+4/);
  });

  it('keeps the row of a skill whose trainer is not a Skill20 character', async () => {
    const pupil = character('name: Pia', 'hashes: { Open Lock: 3 }');
    const thief = character('name: Thief', 'system: srd', 'hp: 5', 'skills: { Open Lock: +9 }');
    const notes = table('skill20', pupil, thief);
    await use(notes, 'Pia', ['Lessons', 'Open Lock', 'Taught by'], 'Thief');
    assert.match(notes.text(), /Pia: Open Lock taught by Thief => \[/);
  });
});
