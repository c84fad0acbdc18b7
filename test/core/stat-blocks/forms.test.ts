import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/features';
import { campaign, character, DIMWIT, fence, near, Notes } from '../fixture';
import { html, lines, MUDGRUB, mudgrub, PAIR, pipes } from './creatures';

const quoted = (text) => text.replace(/^(?=.)/gm, '> ');
const FENCED = fence(
  'statblock',
  'layout: Basic 3.5e Layout',
  'name: Mudgrub',
  'race: Grub',
  'class:',
  'spells: none known',
  'size: Large',
  'ac: 14',
  'touch: 8',
  'flatfooted: 14',
  'hp: 19',
  'hit_dice: 3d8+6',
  'initiative: -1',
  'stats:',
  ...[17, 8, 14, 0, 7, 3].map((score) => `  - ${score}`),
  'saves:',
  ' - Fortitude : 5',
  ' - Reflex : 0',
  ' - Will : -1',
  'skillsaves:',
  ' - Climb: 7',
  ' - Hide: -3',
  ' - Survival: +1',
  'special_qualities:',
  ' - name:',
  '   desc: [[Scent]] 30 ft.',
  'actions:',
  '  - name: Full Attack',
  `    desc: "${MUDGRUB['Full Attack']}"`,
  '  - name: Attack',
  '    desc: >',
  `      ${MUDGRUB.Attack}`,
);
const FORMS = {
  'a statblock fence': FENCED,
  'a statblock fence in a callout': quoted(`[!note]\n${FENCED}`),
  'a statblock fence laid out for Pathfinder': fence(
    'statblock',
    'INI: -1',
    'AC: 14, touch 8, flat-footed 14 (natural +6)',
    'HP: 19',
    `saves: ${MUDGRUB.Saves}`,
    'melee: 2 claws +5 (1d6+3)',
    'pf1e_stats: [17, 8, 14, None, 7, 3]',
    'skills: Hide -3',
  ),
  'an HTML table': html(MUDGRUB),
  'a pipe table': pipes(MUDGRUB),
  'plain lines': `Large Vermin\n${lines(MUDGRUB)}`,
  'bold lines': lines(MUDGRUB, (label, value) => `**${label}:** ${value}\n`),
  'bold labels with no colon': lines(MUDGRUB, (label, value) => `**${label}** ${value}`),
  bullets: lines(MUDGRUB, (label, value) => `- **${label}**: ${value}`),
  'tabs and capitals': lines(MUDGRUB, (label, value) => `${label.toUpperCase()}\t${value}`),
  'wrapped lines': lines(MUDGRUB).replace(' and bite', ' and\nbite').replace(' touch', '\ntouch'),
  'a callout': quoted(`[!note]\n${lines(MUDGRUB)}`),
  'CRLF and no-break spaces': pipes(MUDGRUB).replace(/ \+/g, '\u00a0+').replaceAll('\n', '\r\n'),
};

describe('A stat block', () => {
  for (const [form, text] of Object.entries(FORMS)) {
    it(`plays from ${form}, as does the block made of it`, async () => {
      const source = `## Mudgrub\n\n${text}\nIt lives in ditches.\n`;
      const notes = new Notes(source);
      const figures = { hp: 19, ac: 14, touch: 8, 'flat-footed': 14, will: -1, str: 17, hide: -3 };
      await notes.has('Mudgrub', figures);
      assert.deepEqual(await notes.problems(), []);
      const printed = await notes.character('Mudgrub');

      const view = await notes.view();
      const [sheet, make] = view.lenses();
      assert.deepEqual([sheet.title, make.title], ['Sheet: Mudgrub', 'Make a character block']);
      const { edits } = view.play(make.action, make.span.line, undefined);
      assert.deepEqual(
        edits.map(({ start, end }) => end - start),
        [0],
      );
      notes.write(applyEdits(source, edits));
      assert.deepEqual(await notes.titles('```character'), ['Sheet']);
      assert.deepEqual(await notes.character('Mudgrub'), printed);
      assert.deepEqual(await notes.problems(), []);
      const again = (await notes.view()).play(make.action, make.span.line, undefined);
      assert.match(again.error, /has a character block already/);
    });
  }

  it('is named by its column, less the comma', async () => {
    const notes = new Notes(PAIR + '\n' + mudgrub());
    await notes.has('Fenwight', { hp: 13, ac: 12 });
    assert.equal(
      await notes.say('Fenwight 2nd-Level Rogue: take 4 damage'),
      'Fenwight 2nd-Level Rogue: take 4 damage => 4 {hp -4}',
    );
    assert.match(
      await notes.say('Mudgrub: attack claw vs Fenwight, 2nd-Level Rogue', 10, 2),
      /= 15 hit\n.*\{Fenwight 2nd-Level Rogue: hp -5\}/,
    );
    await notes.has('Fenwight 2nd-Level Rogue', { hp: 11 });
  });

  it('answers to the start of its name while that means nobody else', async () => {
    await new Notes(PAIR.replace('| Fenwight |', '| Bogwight |')).has('Fenwight', { hp: 20 });
    const forms = new Notes(PAIR.replace('| Fenwight |', '| Fenwight, Drowned |'));
    assert.equal((await forms.view()).knows('Fenwight'), false);
  });

  it('leaves its heading to the kin whose name begins with it', async () => {
    const kin = PAIR.replace('Fenwights', 'Fenwight').replace('| Fenwight |', '| Bogwight |');
    await new Notes(kin).has('Fenwight', { hp: 20 });
  });

  for (const [headings, spoken] of [
    ['## Grub, Giant', 'Giant Grub'],
    ['# Grub\n\n## Grub, Old Borer', 'Old Borer'],
    ['## Mud Grub (Slubber)', 'Slubber'],
  ]) {
    it(`answers to "${spoken}" under ${JSON.stringify(headings)}`, async () => {
      const notes = new Notes(`${headings}\n\n${pipes(MUDGRUB)}`);
      await notes.has(spoken, { hp: 19 });
      assert.equal((await notes.view()).knows('Giant'), false);
    });
  }

  it('keeps one set of wounds under all its names, and one for each copy', async () => {
    const notes = new Notes(`## Grub, Giant\n\n${pipes(MUDGRUB)}`);
    await notes.say('Giant Grub: take 1 damage');
    await notes.say('Grub: take 2 damage');
    await notes.say('Grub, Giant: take 3 damage');
    await notes.say('Grub 2: take 4 damage');
    await notes.say('Giant Grub2: take 5 damage');
    // 15 + 5 hits AC 14, for 3 + 3.
    assert.match(await notes.say('Giant Grub 2: attack claw vs Grub', 15, 3), /Giant Grub: hp -6/);
    for (const name of ['Grub', 'Giant Grub', 'Grub Giant']) {
      await notes.has(name, { hp: 19 - 1 - 2 - 3 - 6 });
      await notes.has(`${name} 2`, { hp: 19 - 4 - 5 });
    }
  });

  it('shares no wounds with kin that has its short name', async () => {
    const notes = new Notes(PAIR);
    await notes.say('Fenwight: take 3 damage');
    await notes.has('Fenwight 2nd-Level Rogue', { hp: 20 });
  });

  it('is named by its file when no heading names anyone', async () => {
    await new Notes(`//- Ditch Thing.md\n## Statistics\n${lines(MUDGRUB)}`).has('Ditch Thing', {
      hp: 19,
    });
  });

  it('is named apart from its kind, and by no heading that is a part of its entry', async () => {
    const joined = pipes(MUDGRUB).replace('| Large Vermin', '| Old Grub Large Vermin (Earth)');
    const notes = new Notes(
      `## Mudgrub\n\n### Treasure\n\n${pipes(MUDGRUB)}\n## Ditch\n\n${joined}`,
    );
    await notes.has('Mudgrub', { hp: 19 });
    assert.match(JSON.stringify((await notes.character('Old Grub')).sheet), /Large creature/);
  });

  it('outweighs a statblock fence, until it is gone', async () => {
    const stout = FENCED.replace('hp: 19', 'hp: 25');
    const notes = new Notes(
      `//- campaign.md\n${campaign()}//- a.md\n${stout}//- b.md\n${mudgrub()}`,
    );
    await notes.has('Mudgrub', { hp: 19 });
    notes.write(`# Mudgrub\n\n${lines(MUDGRUB)}`, 'b.md');
    await notes.has('Mudgrub', { hp: 19 });
    notes.write('Gone.', 'b.md');
    await notes.has('Mudgrub', { hp: 25 });
    notes.write(FENCED, 'b.md');
    assert.match(await notes.say('Mudgrub: Fort'), /Two different stat blocks/);
  });

  it('does not play from a fence that extends a creature', async () => {
    const notes = new Notes(FENCED.replace('race:', 'extends:'));
    assert.match(await notes.say('Mudgrub: Fort'), /takes figures from "Grub" in its plug-in's/);
  });

  it("has a true dragon's weapons for its size and Strength", async () => {
    const notes = new Notes(`## Peat Dragon

| Age | Size | Hit Dice (hp) | Str | Attack | Fort Save | Breath Weapon (DC) | Frightful Presence DC |
|---|---|---|---|---|---|---|---|
| Young | S | 5d12+5 (37) | 13 | +7 | +5 | 2d6 (13) | — |
| Old | H | 20d12+80 (210) | 25 | +25 | +16 | 9d6 (24) | 22 |

### Peat Dragon Abilities by Age

| Age | Initiative | AC |
|---|---|---|
| Young | +0 | 15 |
| Old | +0 | 28 |
`);
    const totals = (played) => [...played.matchAll(/= (\d+)/g)].map(([, total]) => Number(total));
    // Each attack rolls 10, and each damage die 1.
    const young = await notes.say('Young Peat Dragon: full attack vs 5', 10, 1, 10, 1, 10, 1);
    assert.deepEqual(totals(young), [17, 2, 12, 1, 12, 1]);
    const faces = [2, 2, 2, 1, 1, 2].flatMap((dice) => [10, ...Array(dice).fill(1)]);
    const old = await notes.say('Old Peat Dragon: full attack vs 5', ...faces);
    assert.deepEqual(totals(old), [35, 9, 30, 5, 30, 5, 30, 4, 30, 4, 30, 12]);
  });

  it('may follow another, each under its own name', async () => {
    const notes = new Notes(
      `# Ditch\n\n**Grub**\n${lines(MUDGRUB)}\nName: Old Grub\n${lines({ ...MUDGRUB, 'Hit Dice': '30' })}`,
    );
    await notes.has('Grub', { hp: 19 });
    await notes.has('Old Grub', { hp: 30 });
  });

  it('may be a row of two tables by age', async () => {
    const notes = new Notes(`## Peat Drake

| Age | Size | Hit Dice (hp) | Str | Attack | Fort Save |
|---|---|---|---|---|---|
| Young | M | 5d12+5 (37) | 13 | +6 | +5 |
| Old | H | 20d12+80 (210) | 27 | +26 | +16 |

| Age | Initiative | AC |
|---|---|---|
| Young | +0 | 16 (+6 natural), touch 10, flat-footed 16 |
| Old | +0 | 28 (–2 size,+20 natural), touch 8, flat-footed 28 |
`);
    await notes.has('Old Peat Drake', { hp: 210, ac: 28, str: 27, fort: 16 });
    near(await notes.chance('Young Peat Drake: attack vs 17'), 0.5);
  });

  it('is read where a value has slipped into the cell of its label', async () => {
    const notes = new Notes(`${PAIR}| Saves: Fort +1 | Fort +2 | |\n`);
    await notes.has('Fenwight', { fort: 1 });
    await notes.has('Fenwight 2nd-Level Rogue', { fort: 2 });
  });

  it('yields to a character block, has copies, and joins no party', async () => {
    const notes = new Notes(
      `${mudgrub()}\n${PAIR}\n${DIMWIT}${character('name: fenwight', 'system: srd', 'hp: 99')}`,
    );
    await notes.has('Fenwight', { hp: 99 });
    await notes.say('Mudgrub 2: take 5 damage');
    await notes.has('Mudgrub 2', { hp: 14 });
    await notes.has('Mudgrub', { hp: 19 });
    assert.doesNotMatch(await notes.say('party: Jump', 10), /Mudgrub|Fenwight/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('may be repeated, and a differing one is reported only when the name is used', async () => {
    const notes = new Notes(
      `//- campaign.md\n${campaign()}//- a.md\n${mudgrub()}//- b.md\n# Mudgrub\n${html({ ...MUDGRUB, Treasure: 'A boot' })}`,
    );
    await notes.has('Mudgrub', { hp: 19 });
    notes.write(mudgrub({ Initiative: '+4' }), 'a.md');
    assert.deepEqual([...(await notes.problems('a.md')), ...(await notes.problems('b.md'))], []);
    assert.match(
      await notes.say('Mudgrub: Fort'),
      /Two different stat blocks.*a.md line 3 and b.md line 2/,
    );
  });

  it('is not read where the readers are off', async () => {
    const notes = new Notes(mudgrub());
    await notes.workspace.readProseIn(() => false);
    const view = await notes.view();
    assert.deepEqual([view.knows('Mudgrub'), view.lenses()], [false, []]);
  });

  it('is not a template, a roster or an example', async () => {
    const notes = new Notes(`# Mudgrub

**Hit Dice:** Raise them all to d12.

**Armor Class:** As the base creature, +2.

**Abilities:** Str +4, Dex –2.

| Name | HP | AC |
|---|---|---|
| Ann | 12 | 15 |

${fence('markdown', lines(MUDGRUB))}
<!--
${lines(MUDGRUB)}-->
`);
    assert.deepEqual((await notes.view()).lenses(), []);
  });
});
