import assert from 'node:assert/strict';
import { fence } from '../fixture';
import { blocksIn, lines, MUDGRUB, only, wrappings } from './creatures';

const FIGURES = {
  size: 'large',
  hp: '45',
  'hit dice': '6d8+18',
  initiative: '+1',
  ac: '17 (+1 Dex, +7 natural, -1 size)',
  touch: '10',
  'flat-footed': '16',
  bab: '+4',
  weapons: { bite: '+8 1d8+5/19-20 plus grab', '2 claws': '+8 1d6+5', rock: '+4 ranged 1d8+7' },
  'full attack': 'bite and 2 claws, or rock',
  saves: { fort: '+8', ref: '+3', will: '+2' },
  abilities: { str: '21', dex: '12', con: '16', int: '-', wis: '10', cha: '7' },
  skills: { Climb: '+9', 'Sense Motive': '+2', Perception: '+6' },
  feats: 'Iron Will, Power Attack',
  dr: '5/silver',
  immune: 'cold, poison',
  resist: 'fire 10',
};

const SECTIONS = `**XP** 1,200
NE Large monstrous humanoid (aquatic)
**Init** +1; **Senses** darkvision 60 ft.; Perception +6

### Defense

**AC** 17, touch 10, flat-footed 16 (+1 Dex, +7 natural, –1 size)
**hp** 45 (6d8+18)
**Fort** +8, **Ref** +3, **Will** +2; +2 vs. fear
**DR** 5/silver; **Immune** cold, poison; **Resist** fire 10

### Offense

**Speed** 30 ft., swim 20 ft.
**Melee** bite +8 (1d8+5/19–20 plus grab), 2 claws +8 (1d6+5)
**Ranged** rock +4 (1d8+7)
**Special Attacks** swallow whole (1d6 acid, AC 13, hp 4)

### Tactics

**During Combat** It drags the nearest foe under.
**Base Statistics** Out of water, its statistics are **AC** 15, touch 8; **hp** 33; **Str** 17; **Skills** Climb +7.

### Statistics

**Str** 21, **Dex** 12, **Con** 16, **Int** —, **Wis** 10, **Cha** 7
**Base Atk** +4; **CMB** +10 (+14 grapple); **CMD** 21
**Feats** Iron Will, Power Attack
**Skills** Climb +9, Sense Motive +2; **Racial Modifiers** +4 Stealth
**Languages** Aklo
`;
const PLAIN = SECTIONS.replace(/\*\*|### /g, '');
const ROWS = {
  'Size/Type': 'Large Monstrous Humanoid',
  'Hit Dice': '6d8+18 (45 hp)',
  Initiative: '+1',
  'Armor Class': '17 (+1 Dex, +7 natural, –1 size), touch 10, flat-footed 16',
  'Base Attack/Grapple': '+4/+13',
  'Full Attack':
    'Bite +8 melee (1d8+5/19–20 plus grab) and 2 claws +8 melee (1d6+5); or rock +4 ranged (1d8+7)',
  'Special Qualities': 'DR 5/silver, immunity to cold and poison, resistance to fire 10',
  Saves: 'Fort +8, Ref +3, Will +2',
  Abilities: 'Str 21, Dex 12, Con 16, Int —, Wis 10, Cha 7',
  Skills: 'Climb +9, Sense Motive +2, Perception +6',
  Feats: 'Iron Will, Power Attack',
};
const without = (...labels) =>
  Object.fromEntries(Object.entries(ROWS).filter(([label]) => !labels.includes(label)));
const SCORES =
  '| Str | Dex | Con | Int | Wis | Cha |\n|-|-|-|-|-|-|\n| 21 | 12 | 16 | — | 10 | 7 |\n';
const DATA = [
  'name: Weir Hulk',
  'size: Large',
  'ini: 1',
  'perception: 6',
  'ac: 17, touch 10, flat-footed 16 (Dex +1, natural +7, size -1)',
  'hp: 45',
  'hd: 6d8+18',
  'saves: { fort: 8, ref: 3, will: 2 }',
  'dr: 5/silver',
  'immune: [cold, poison]',
  'resist:',
  '  fire: 10',
  'melee: bite +8 (1d8+5/19-20 plus grab), 2 claws +8 (1d6+5)',
  'ranged: "rock +4 (1d8+7)"',
  'stats: [21, 12, 16, None, 10, 7]',
  'bab: 4',
  'feats:',
  '- Iron Will',
  '- Power Attack',
  'skills:',
  '  Climb: 9',
  '  Sense Motive: 2',
];
const titled = (text) => `## Weir Hulk\n\n${text}`;

const LAYOUTS = {
  'sub-headings': titled(SECTIONS),
  'sub-headings as high as its title': titled(SECTIONS.replaceAll('###', '##')),
  'sub-headings of its own': titled(SECTIONS.replace('Offense', 'How it fights')),
  'bold sections': titled(SECTIONS.replace(/### (.*)/g, (_, word) => `**${word.toUpperCase()}**`)),
  'a blank line after every line': titled(SECTIONS.replace(/\n+/g, '\n\n')),
  'links on its words': titled(SECTIONS.replace(/flat-footed|grab|Climb/g, '_[[rules/$&|$&]]_')),
  'a callout': `> [!info]- Weir Hulk\n>\n${SECTIONS.replace(/^(?=.|\n)/gm, '> ')}`,
  'a plain paste': titled(PLAIN),
  'a paste under its name and rating': `# Fens\n\nWeir Hulk CR 4\n${PLAIN.replace(/\n+/g, '\n')}`,
  'a paste in a fence': titled(fence('', PLAIN)),
  'HTML marks': titled(
    SECTIONS.replace(/\*\*(.*?)\*\*/g, '<b>$1</b>').replace(/(?<=\d)\n(?=<)/g, '<br>'),
  ),
  'plain labels': titled(lines(ROWS)),
  'labels with no colon': titled(lines(without('Size/Type'), (l, v) => `${l} ${v}`)),
  'several labels on a line': titled(
    lines(ROWS, (l, v) => `**${l}:** ${v}`).replace(/\n(?=.)/g, ' | '),
  ),
  'values on the next line': titled(lines(ROWS, (l, v) => `**${l}**\n${v}\n`)),
  'values in the next paragraph': titled(lines(ROWS, (l, v) => `${l}:\n\n${v}\n`)),
  'labels as headings': titled(lines(ROWS, (l, v) => `#### ${l}\n\n${v}\n`)),
  'a list of definitions': titled(lines(ROWS, (l, v) => `${l}\n: ${v}\n`)),
  'nested bullets': titled(
    lines(ROWS, (label, value) =>
      /^(?:Sa|Ab|Sk|Fe)/.test(label)
        ? `- **${label}:**\n${value.replace(/^|, /g, '\n    - ').slice(1)}`
        : `- **${label}:** ${value}`,
    ),
  ),
  'a table of scores among its lines': titled(
    `${lines(without('Abilities', 'Feats'))}\n${SCORES}\nFeats: ${ROWS.Feats}\n`,
  ),
  'a table with two labels on a row': titled(
    `| | | | |\n|-|-|-|-|\n| HD | ${ROWS['Hit Dice']} | Init | +1 |\n| AC | ${ROWS['Armor Class']} | Saves | ${ROWS.Saves} |\n\n${lines(without('Hit Dice', 'Initiative', 'Armor Class', 'Saves'))}`,
  ),
  'one paragraph': `# Fens\n\n**Weir Hulk:** CR 4; Large monstrous humanoid; HD 6d8+18; hp 45; Init +1; Spd 30 ft.; AC ${ROWS['Armor Class']}; Base Atk +4; Grp +13; Full Atk +8 melee (1d8+5/19–20 plus grab, bite) and +8 melee (1d6+5, 2 claws) or +4 ranged (1d8+7, rock); SQ ${ROWS['Special Qualities']}; AL NE; SV ${ROWS.Saves}; ${ROWS.Abilities}.\n\n*Skills and Feats:* ${ROWS.Skills}; ${ROWS.Feats}.\n`,
  "the third edition's rows": titled(
    lines({
      ...without('Full Attack'),
      Attacks: 'Bite +8 melee, 2 claws +8 melee; or rock +4 ranged',
      Damage: 'Bite 1d8+5/19–20 plus grab, claw 1d6+5; rock 1d8+7',
    }),
  ),
  'a statblock fence': fence('statblock', ...DATA),
  'front matter': `---\n${DATA.join('\n')}\n---\n\nIt lives under weirs.\n`,
};

describe('A stat block is read by its labels', () => {
  for (const [layout, note] of Object.entries(LAYOUTS))
    it(`with ${layout}, however its lines are wrapped`, async () => {
      for (const text of [...(await wrappings(note)), note.replaceAll('\n', '\r\n')]) {
        const blocks = blocksIn(text);
        assert.deepEqual(Object.keys(blocks), ['Weir Hulk'], text);
        assert.deepEqual(only(blocks['Weir Hulk'], Object.keys(FIGURES)), FIGURES, text);
      }
    });

  const other = { ...ROWS, 'Hit Dice': '9d8+27 (67 hp)', Initiative: '+5' };
  const both = (write) => lines(ROWS, (label, value) => write(`${label}:`, value, other[label]));
  const padded = (...cells) => cells.map((cell) => cell.padEnd(100)).join('');
  for (const [paste, text] of Object.entries({
    tabs: `\tWeir Hulk\tOld Hulk\n${both((...cells) => cells.join('\t'))}`,
    'tabs, and none before the names': `Weir Hulk\tOld Hulk\n${both((...cells) => cells.join('\t'))}`,
    spaces: fence('text', padded('', 'Weir Hulk', 'Old Hulk'), both(padded)),
  }))
    it(`in columns parted by ${paste}`, () => {
      const blocks = blocksIn(`# Hulks\n\n${text}`);
      assert.deepEqual(only(blocks['Weir Hulk'], Object.keys(FIGURES)), FIGURES);
      assert.deepEqual(only(blocks['Old Hulk'], ['hp', 'initiative']), {
        hp: '67',
        initiative: '+5',
      });
    });

  it('and is said to be unreadable once its columns have run together', async () => {
    const [, wrapped] = await wrappings(`# Hulks\n\n${both((...cells) => cells.join('\t'))}`);
    assert.match(blocksIn(wrapped).Hulks, /several columns with nothing between them/);
  });

  it('and takes nothing from its neighbours', async () => {
    const brief = '**AC** 12\n**hp** 5\n';
    for (const [first, second] of [
      ['## Newt\n\n', '\n## Weir Hulk\n\n'],
      ['## Newt\n\n', '\n### Weir Hulk\n\n'],
      ['**Newt**\n', '\n**Weir Hulk**\n'],
      ['Newt\n', '\nIt is harmless.\n\nWeir Hulk CR 4\n'],
    ])
      for (const text of await wrappings(first + brief + second + SECTIONS)) {
        const blocks = blocksIn(text);
        const none = {
          initiative: undefined,
          weapons: undefined,
          saves: undefined,
          size: undefined,
        };
        assert.deepEqual(
          only(blocks.Newt, ['hp', ...Object.keys(none)]),
          { hp: '5', ...none },
          text,
        );
        assert.deepEqual(only(blocks['Weir Hulk'], Object.keys(FIGURES)), FIGURES, text);
      }
  });

  it('and ends where the next one is pasted', async () => {
    const paste = PLAIN.replace(/\n+/g, '\n');
    const note = `Newt CR 1\n${paste}Slime (Ex) It is slimy.\nWeir Hulk CR 4\n${paste}`;
    for (const text of await wrappings(note))
      assert.deepEqual(Object.keys(blocksIn(text)), ['Newt', 'Weir Hulk']);
  });

  it('and parts a row of several labels', () => {
    const { saves } = blocksIn('# Newt\n\nAC: 12\nHP: 3\nFort/Ref/Will: +2/+3/–1\n').Newt;
    assert.deepEqual(saves, { fort: '+2', ref: '+3', will: '-1' });
  });

  it('and keeps the abilities that stand among its rows', async () => {
    const rows = lines(
      { ...MUDGRUB, 'Special Qualities': 'regeneration 2' },
      (l, v) => `- ${l}: ${v}`,
    );
    const note = rows.replace(
      '- Saves',
      '  - *Regeneration (Ex):* Acid deals normal damage to it.\n- Saves',
    );
    for (const text of await wrappings(`# Mudgrub\n\n${note}`))
      assert.equal(blocksIn(text).Mudgrub.regeneration, '2/acid');
  });

  for (const [attacks, weapons] of [
    ['Melee spear +5 (1d8+2)\nknife +4 (1d4+2)', { spear: '+5 1d8+2', knife: '+4 1d4+2' }],
    ['Attack: Axe: +5 to hit, 1d8+2 slashing (x3)', { axe: '+5 1d8+2 slashing/x3' }],
    ['Attack: shortbow +3 (1d6), range 60 ft.', { shortbow: '+3 ranged 1d6' }],
    ['Melee bite +3 (1d6 plus 1d4 bleed)', { bite: { damage: '+3 1d6', effect: '1d4 bleed' } }],
    [
      '\n| Weapon | To hit | Damage | Crit |\n|-|-|-|-|\n| Pick | +4 | 1d6+2 | x4 |',
      { pick: '+4 1d6+2/x4' },
    ],
  ] as const)
    it(`with its attacks as ${JSON.stringify(attacks)}`, () => {
      const note = `# Guard\n\nAC 15 (touch 11, flat 14)\nHP: 12/20\nFort +3\n${attacks}\n`;
      const figures = { hp: '20', 'flat-footed': '14', weapons };
      assert.deepEqual(only(blocksIn(note).Guard, Object.keys(figures)), figures);
    });

  it('but not from a sentence that mentions some figures', () => {
    const prose = [
      '# Cellar',
      'Two rats (AC 14, hp 2, Init +2, bite +4) nest here.',
      'The hatch has AC 5 and hp 20, and Str 18 lifts it.',
      '**Speed:** as fast as the party dares.',
    ];
    assert.deepEqual(blocksIn(prose.join('\n\n')), {});
  });
});
