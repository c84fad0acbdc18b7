import assert from 'node:assert/strict';
import { fence, Notes } from '../fixture';
import { blocksIn, lines, MUDGRUB, wrappings } from './creatures';

const ROWS = lines(MUDGRUB, (label, value) => `**${label}:** ${value}`);

describe("A stat block's name", () => {
  for (const over of [
    '## 3. Mudgrub',
    '## B12: Mudgrub (CR 2)',
    '## 🐛 Mudgrub — CR 1/2',
    '## Mudgrub Stat Block',
    '## NPC: Mudgrub',
    '# Mudgrub\n\n## Plot Hooks\n\nIt ate the deed.',
    '# Mudgrub\n\n## Appearance & Personality\n\n### Combat Statistics (3.5)',
    '# Mudgrub\n\n**ACTIONS**',
    '# Mudgrub\n\n**Neutral Evil**',
    '# Mudgrub\n\nMale grub rogue 2',
    '# Mudgrub\n\n> [!infobox]',
    '# Ditch\n\n**2) Mudgrub (x3)**',
    '# Ditch\n\n**Mudgrub** (CR 2)',
    '## Encounter 2: Mudgrub',
    '> [!statblock] Mudgrub\n> ![](grub.png)',
    '# Ditch\n\nSomething stirs.\n\nMudgrub',
    '---\ntitle: Mudgrub\n---\n\n## Stats',
  ])
    it(`is Mudgrub under ${JSON.stringify(over)}`, async () => {
      for (const text of await wrappings(`${over}\n\n${ROWS}`, [80]))
        assert.deepEqual(Object.keys(blocksIn(text)), ['Mudgrub']);
    });

  it('is no alignment over a column', () => {
    const table = '| Tiny Animal | Unaligned |\n|-|-|\n| AC | 12 |\n| HP | 2 (1d4) |\n';
    assert.deepEqual(Object.keys(blocksIn(`# Newt\n\n${table}`)), ['Newt']);
  });

  it('is on its lens, and records under the whole heading still count', async () => {
    const notes = new Notes(`## 3. Mudgrub\n\n${ROWS}`);
    assert.equal((await notes.view()).lenses()[0].title, 'Sheet: Mudgrub');
    await notes.say('3. Mudgrub: take 4 damage');
    await notes.has('Mudgrub', { hp: 15 });
  });

  it('belongs to the stat block where front matter repeats its figures', () => {
    const blocks = blocksIn(`---\nhp: 19\nac: 14\n---\n\n# Mudgrub\n\n${ROWS}`, 'grub.md');
    assert.deepEqual(Object.keys(blocks), ['Mudgrub']);
    assert.equal(blocks.Mudgrub.initiative, '-1');
  });
});

describe('A stat block of a game that is not played', () => {
  for (const [game, text] of Object.entries({
    "Pathfinder's second edition":
      '**Perception** +7\n**Str** +3, **Dex** +1, **Con** +2, **Int** -4, **Wis** +1, **Cha** -2\n**AC** 17; **Fort** +9, **Ref** +6, **Will** +5\n**HP** 34\n**Melee** jaws +10, **Damage** 1d8+3 piercing',
    Starfinder: 'Init +1\nHP 24\nEAC 13; KAC 15\nFort +4; Ref +4; Will +1',
    'the fourth edition':
      'Initiative +3\nHP 44; Bloodied 22\nAC 17, Fortitude 15, Reflex 13, Will 12',
    'an old-school game': '**AC** 6 [13], **HD** 2+1 (10hp), **Att** 1 × bite (1d6), **THAC0** 17',
    '13th Age': 'Initiative: +4\nAC 18\nPD 16\nMD 12\nHP 36',
  }))
    it(`is said to be from ${game}`, async () => {
      const notes = new Notes(`## Ditch Thing\n\n${text}\n`);
      const said = `is from ${game}, which Rollbook does not play`;
      const view = await notes.view();
      assert.deepEqual(
        view.lenses().map(({ title }) => title),
        [`Ditch Thing ${said}`],
      );
      assert.match(await notes.say('Ditch Thing: initiative'), new RegExp(said));
    });

  it('gives way to one that plays', async () => {
    const notes = new Notes(
      `## Newt\n\nEAC 13; KAC 15\nHP 24\n\n${fence('statblock', 'name: Newt', 'ac: 12', 'hp: 7', 'saves: Fort +2')}`,
    );
    await notes.has('Newt', { hp: 7, fort: 2 });
  });
});

describe('A figure that is a formula', () => {
  for (const [label, value, request] of [
    ['Armor Class', '11 + the level of the spell', 'Mudgrub 2: attack claw vs Mudgrub'],
    ['Initiative', '+2 plus your Wisdom', 'Mudgrub: initiative'],
    ['Saves', 'Fort +2 + half your level, Ref +0, Will +1', 'Mudgrub: Fort'],
    ['Hit Dice', '10 (small) or 20 (large) + 5 a level', 'Mudgrub: roll hp'],
  ])
    it(`is said to be one under ${label}`, async () => {
      const notes = new Notes(`## Mudgrub\n\n${lines({ ...MUDGRUB, [label]: value })}`);
      assert.match(await notes.say(request), /is a formula, "/);
      assert.match(await notes.say('Mudgrub: Climb', 10), /= 17/);
    });
});
