import assert from 'node:assert/strict';
import { campaign, character, DIMWIT, Notes } from '../fixture';

const FIGHTER = 'classes: { fighter: 2 }';
const ann = (lines) => new Notes(character('name: Ann', ...lines.split('\n')));

/** What stands in every block, then the clean lines, then what GMs type for them. */
const SAME = [
  [
    FIGHTER,
    'size: small\nstr: 18',
    ['**Size**: S\n**Str:** 18', 'size: S\nstr: 18\nfeats: none\nweapons: —'],
  ],
  [
    FIGHTER,
    'feats: [Iron Will, Run]\nweapons: { longsword: 1d8+3 }',
    ['feats: Iron Will; Run\nweapons: longsword (1d8+3)'],
  ],
  [
    FIGHTER,
    'abilities: { str: 18, dex: 12 }',
    [
      'STR: 18\nDEX: 12',
      'Strength: 18\nDexterity: 12',
      'abilities: Str 18, Dex 12',
      'abilities: Str 18 Dex 12',
      'abilities: Str: 18, Dex: 12',
      'abilities: STR18; DEX12',
      'abilities: { Str 18, Dex 12 }',
      'abilities: {str:18,dex:12}',
      'abilities: [str: 18, dex: 12]',
      'Str: 18 (+4)\nDex: +1 (12)',
      'Ability Scores: Str 18 (+4), Dex 12 (+1)',
      'Stats: Str 18 (+4) Dex 12 (+1)',
      'abilities:\n- Str 18\n- Dex: 12',
      'str:18\ndex:12',
      'abilities: Str=18 | Dex=12',
    ],
  ],
  [
    'hp: 20',
    'classes: { fighter: 2, rogue: 1 }',
    [
      'classes: Fighter 2 / Rogue 1',
      'class: Ftr2/Rog1',
      'Class: Ftr 2/Rog 1',
      'classes: [Fighter 2, Rogue 1]',
      'classes: Fighter 2 Rogue 1',
      'classes: Fighter (2), Rogue (1)',
      'classes: { Fighter 2, Rogue 1 }',
      'classes: 2nd-level fighter, 1st-level rogue',
      'classes: Fighter 2 and Rogue 1',
      'classes: Fighter: 2, Rogue: 1',
    ],
  ],
  [
    'hp: 20',
    FIGHTER,
    [
      'class: Fighter\nlevel: 2',
      'Class: [[Fighter]]\nLvl: 2nd',
      'class: level 2 fighter',
      'class: Fighter level 2',
    ],
  ],
  ['system: tier\nlevel: 2', FIGHTER, ['class: Fighter']],
  [
    FIGHTER,
    'hp: 45\nac: 17',
    [
      'Hit Points: 45\nArmor Class: 17',
      'HP: 45/45\nArmour Class: 17',
      'Max HP: 45 hp\nAC:17',
      'hp: 45 (6d10+12)\nac: [17]',
    ],
  ],
  [
    FIGHTER,
    'skills: { Knowledge (nature): expert, Jump: skilled, Swim: untrained }',
    [
      'skills: { Knowledge: nature: expert, Jump: Skilled, Swim: Unskilled }',
      'skills:\n  Knowledge: nature: expert\n  Jump: skilled\n  Swim: unskilled',
      'skills:\n  "Knowledge: nature": expert\n  Jump: skilled\n  Swim: unskilled',
      'skills:\n  Knowledge: nature (expert)\n  Jump: skilled\n  Swim: unskilled',
      'skills: [Knowledge: nature expert, Jump (skilled), Swim unskilled]',
      'skills: Knowledge (nature) expert, Jump: skilled, Swim - unskilled',
      'skills:\n  expert: Knowledge: nature\n  skilled: [Jump]\n  unskilled: Swim',
      'skills: { Expert: [Knowledge: nature], Skilled: Jump, Untrained: Swim }',
    ],
  ],
  [
    FIGHTER,
    'feats: [Weapon Focus (longsword), Iron Will]\nweapons: { longsword: 1d8 }',
    [
      'feats: Weapon Focus: longsword, Iron Will\nweapons: longsword: 1d8',
      'feats: { Weapon Focus: longsword, Iron Will: yes, Dodge: no }\nweapon: longsword 1d8',
      'feats:\n• Weapon Focus: longsword\n• Iron Will\nweapons: [longsword: 1d8]',
    ],
  ],
  [
    FIGHTER,
    'items: [rope, lantern]',
    ['items: { rope, lantern }', 'items:\n* rope\n* [[Gear|lantern]]'],
  ],
  [
    'system: srd\nhp: 9',
    'saves: { fort: 3, ref: 1, will: -1 }',
    [
      'Fortitude: +3\nReflex: +1\nWill: –1',
      'Saving Throws: Fort +3, Ref +1, Will −1',
      'saves: Fort+3/Ref+1/Will-1',
      'Fort Save: 3\nReflex Save: + 1\nWill Save: --1',
      'saves: Fort +3 (+5 against poison); Ref +1; Will -1',
    ],
  ],
  [
    'system: srd\nhp: 9',
    'skills: { Knowledge (nature): 4, Hide: 5 }',
    [
      'skills: Knowledge: nature +4, Hide +5',
      'skills: [Knowledge: nature +4, Hide +5]',
      'skills: Knowledge (nature)+4; Hide+5',
      'skills:\n  Knowledge: [nature 4]\n  Hide: +5 (+9 in forests)',
      'skills:\n  - Knowledge: nature: 4\n  - Hide: 5',
    ],
  ],
  ['system: srd\nhp: 9', 'con: none', ['con: -', 'abilities: Con —']],
  [
    `system: tier\n${FIGHTER}`,
    'xp: 22000\nspeed: 20',
    ['Experience: 22,000 XP\nSpeed: 20 ft.', 'xp: 22\u202f000\nspeed: 20 feet'],
  ],
] as const;

describe('A character block as GMs type it', () => {
  for (const [rest, clean, forms] of SAME) {
    for (const form of forms) {
      it(`reads ${JSON.stringify(form)}`, async () => {
        const [typed, tidy] = [ann(`${rest}\n${form}`), ann(`${rest}\n${clean}`)];
        const messages = async (notes) =>
          (await notes.problems()).map((problem) => problem.replace(/".*?": /, ''));
        assert.deepEqual(await messages(typed), await messages(tidy));
        const [now, expected] = [await typed.character('Ann'), await tidy.character('Ann')];
        assert.deepEqual(now.values, expected.values);
        assert.deepEqual(now.sheet, expected.sheet);
      });
    }
  }

  for (const [lines, message] of [
    [`${FIGHTER}\nhp: 30/45`, /^error .*"30\/45".* Write 45 here, and play "take 15 damage"/],
    ['system: srd\nHit Points: 30 / 45', /^error .* Write 45 here/],
    [`${FIGHTER}\nhp: 30\nHit Points: 45`, /given twice, once as "hp"/],
    [`${FIGHTER}\nstr: +4`, /^error .*takes the score, such as 18, not its modifier/],
    [`${FIGHTER}\nstr: 18 (+3)`, /^warning .*has a modifier of 4/],
    [`${FIGHTER}\nabilities: 18 12 14 10 10 8`, /Say what each number is for, as in "str 18"/],
    [`${FIGHTER}\nskills: [Knowledge: nature]`, /as in "Knowledge \(nature\): skilled"/],
    [`${FIGHTER}\nskills:\nJump: skilled`, /^warning .*only when it is indented under "skills"/],
    [`${FIGHTER}\nweapons: longsword +1`, /^warning .*"\+1 longsword" for a magic weapon/],
    [`${FIGHTER}\nhp: 9\nhp: 12`, /this key is given twice/],
    [`hp 30\n${FIGHTER}`, /a line needs a colon after its key/],
    ['classes: Ftr2/Fighter 1', /fighter class is given twice/],
    ['classes: Fighter 2, Rogue\nlevel: 2', /Give the level too, as in "rogue: 1"/],
    ['system: srd\nskills: { Climb: +6 (4 ranks) }', /takes a whole number/],
  ] as const) {
    it(`names the doubt in ${JSON.stringify(lines)}`, () => ann(lines).onlyProblem(message));
  }

  it('puts a fix where the slip was typed, on a line that needed mending', async () => {
    const notes = ann('class:Ftr2\nskills:\u200b{Jump:skilled,Swim:expret}');
    await notes.fix((await (await notes.view()).problems())[0].fix.title);
    assert.match(notes.text(), /\nskills:\u200b\{Jump:skilled,Swim:expert\}\n/);
  });

  it('leaves free text as it is', async () => {
    const notes = ann(
      `${FIGHTER}\nmotto: Rule one: run\nlink: https://example.org/a\nstory: |\n  Dawn:cold\n  * a: b: c`,
    );
    const sheet = JSON.stringify((await notes.character('Ann')).sheet);
    for (const text of ['Rule one: run', 'https://example.org/a', 'Dawn:cold', '* a: b: c'])
      assert.ok(sheet.includes(text), text);
  });

  it('takes "Knowledge: nature" in a list of class skills', async () => {
    const notes = new Notes(
      campaign('classes:', '  sage: { hit die: d4, bab: slow, skills: [Knowledge: nature, Heal] }'),
    );
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('A request as GMs type it', () => {
  for (const [time, effect] of [
    ['1 hour 30 minutes', 'minutes +90'],
    ['1 day, 2 hours and 5 min', 'minutes +1565'],
    ['1 minute 2 rounds', 'rounds +12'],
  ]) {
    it(`waits ${time}`, async () => {
      assert.equal(
        await new Notes(DIMWIT).say(`wait ${time}`),
        `wait ${time} => {table: ${effect}}`,
      );
    });
  }
});
