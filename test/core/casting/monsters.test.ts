import assert from 'node:assert/strict';
import { THEN_ONES, type Notes } from '../fixture';
import { alden, grok, mira, monster, rowsOf, table, times } from './casters';

const statBlock = (name, attacks, ...paragraphs) =>
  [
    `## ${name}`,
    '',
    'Medium Outsider',
    '',
    '- **Hit Dice:** 5d8 (22 hp)',
    '- **Armor Class:** 15, touch 12, flat-footed 13',
    '- **Attack:** Claw +5 melee (1d4)',
    `- **Special Attacks:** ${attacks}`,
    '- **Saves:** Fort +4, Ref +4, Will +4',
    '- **Abilities:** Str 10, Dex 14, Con 10, Int 10, Wis 10, Cha 16',
    '',
    paragraphs.join('\n\n'),
    '',
  ].join('\n');

const HAG = statBlock(
  'Ash Hag',
  'Spell-like abilities',
  '**Spell-Like Abilities:** At will—_create food and water, invisibility_ (self only), _magic missile_; 2/day—_fireball_ (DC 19), _hold person_ and _smother flame_; 1/week—_haste_ (caster level 12th). Caster level 6th. Charisma sets the DCs.',
);

describe("A stat block's spell-like abilities", () => {
  for (const [sentence, expected] of [
    ['Twice a day it can use _fog cloud_ as the spell.', ['Fog Cloud: 2 of 2', 'As written: ']],
    [
      'It may cast _sleep_ (DC 14) and _light_ at will and _haste_ three times per day.',
      ['Sleep: at will', 'Light: at will', 'Haste: 3 of 3', 'As written: '],
    ],
    ['Its song calls up whatever weather it last dreamt of.', ['Not read: ']],
  ] as const)
    it(`are read from a sentence, which the sheet quotes: ${sentence}`, async () => {
      const block = statBlock(
        'Mist Hag',
        'Spell-like abilities',
        `**Spell-Like Abilities:** ${sentence}`,
      );
      const rows = await rowsOf(table(block), 'Mist Hag', 'Spell-like abilities');
      assert.deepEqual(
        rows.map(({ label, value }) => `${label}: ${value}`),
        expected,
      );
      assert.equal(rows.at(-1).note, sentence.replaceAll('_', ''));
    });

  it('are read from a paragraph that bears the name of its spell', async () => {
    const notes = table(
      statBlock('Gloom', 'Darkness', '**Darkness (Sp):** It can use _darkness_ once per day.'),
    );
    assert.match(await notes.say('Gloom: cast darkness'), /\+Gloom's Darkness .* for 50 minutes/);
    await notes.refuses('Gloom: cast darkness', /no use of Darkness left/);
  });

  it('are on its sheet, with their uses', async () => {
    const rows = await rowsOf(table(HAG), 'Ash Hag', 'Spell-like abilities');
    assert.deepEqual(
      rows.map(({ label, value }) => `${label}: ${value}`),
      [
        'Create Food and Water: at will',
        'Invisibility: at will',
        'Magic Missile: at will',
        'Fireball: 2 of 2',
        'Hold Person: 2 of 2',
        'Smother flame: 2 of 2',
        'Haste: 1 of 1',
      ],
    );
  });

  it('have the printed caster level and DC, or else a DC by Charisma', async () => {
    const notes = table(HAG, grok());
    assert.match(
      await notes.say('Ash Hag: cast fireball at Grok', ...times(7, 1)),
      /DC 19 half 6 fire/,
    );
    assert.match(await notes.say('Ash Hag: hold person Grok', 20), /caster level 6 DC 16/);
    assert.match(await notes.say('Ash Hag: use haste'), /for 12 rounds/);
    assert.match(await notes.say('Ash Hag: cast smother flame'), /uses -1/);
    await notes.refuses('Ash Hag: cast invisibility on Grok', /for itself only/);
    assert.deepEqual(await notes.problems(), []);
  });

  it("are spent, and those of a day come back with a night's rest", async () => {
    const notes = table(HAG);
    for (const spell of ['fireball', 'fireball', 'haste'])
      await notes.say(`Ash Hag: cast ${spell}`, THEN_ONES);
    await notes.refuses('Ash Hag: cast fireball', /no use of Fireball left/);
    await notes.say('Ash Hag: rest');
    await notes.has('Ash Hag', { 'fireball uses': 2, 'haste uses': 0 });
  });

  it('can be written in any block', async () => {
    const notes = table(grok('spell-like abilities: { 1/day: [magic missile], caster level: 3 }'));
    await notes.say('Grok: cast Magic Missile at Orc', 1, 1);
    await notes.has('Orc', { hp: 56 });
    await notes.has('Grok', { 'magic missile uses': 0 });
  });
});

describe("A monster's spells", () => {
  it('take the slots of the class that it casts as', async () => {
    const notes = table(
      statBlock(
        'Web Witch',
        'Spells',
        '**Spells:** She casts as a 4th-level sorcerer.',
        '_Typical Sorcerer Spells Known_ (6/7/4): 0—_daze, light;_ 1st—_sleep;_ 2nd—_web_.',
      ),
    );
    assert.match(await notes.say('Web Witch: cast Web'), /Ref DC 15.*level 2 sorcerer slots -1/);
    const rows = await rowsOf(notes, 'Web Witch', 'Spells');
    assert.deepEqual(
      rows.filter(({ control }) => control).map(({ label }) => label.toLowerCase()),
      ['daze', 'light', 'sleep', 'web'],
    );
  });

  it('have the DCs that its list prints', async () => {
    const notes = table(monster('Shaman', 'caster level: 3rd', 'spells: bless (2), doom (DC 15)'));
    assert.match(await notes.say('Shaman: cast Doom'), /Will DC 15/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('need only a caster level otherwise', async () => {
    const notes = table(monster('Shaman', 'wis: 14'));
    await notes.refuses('Shaman: cast Doom on Orc', /no caster level/);
    assert.match(await notes.say('Shaman: cast Doom on Orc caster level 2', 1), /DC 13/);
  });
});

describe('A line that is typed by habit after a cast', () => {
  async function after(cast, ...lines): Promise<Notes> {
    const notes = table(mira(), alden(), grok());
    await notes.say('Grok, Alden: take 15 damage');
    for (const line of [cast, ...lines]) await notes.say(line, THEN_ONES);
    return notes;
  }

  for (const [cast, line, message] of [
    ['Alden: cast Cure Light Wounds on Grok', 'Grok: regain 1d8+3', /healed Grok already/],
    ['Grok: drink Potion of Cure Light Wounds', 'Grok: heal 1d8+1', /healed Grok already/],
    ['Alden: cast Cure Light Wounds', 'Grok: regain 1d8+3', /healed Alden, .* "on Grok"/],
    ['Mira: cast Magic Missile at Orc', 'Orc: take 4d4+4 damage', /harmed Orc already/],
    ['Mira: cast Magic Missile at Orc', '  Orc: take 14 damage', /harmed Orc already/],
    ['Mira: cast Fireball at Orc 1-2', 'Orc 1-2: Ref vs 17 half 7d6 fire', /harmed Orc 1 already/],
  ] as const)
    it(`is marked: ${line.trim()}, after ${cast}`, async () =>
      (await after(cast, line)).onlyProblem(
        new RegExp(`warning counted-twice.*${message.source}`),
      ));

  for (const lines of [
    ['Mira: cast Fireball', 'Orc: Ref vs 17 half 7 fire'],
    ['Mira: cast Magic Missile at Orc 1', 'Orc 2: take 5 damage'],
    ['Mira: cast Magic Missile at Orc', 'Orc: regain 5'],
    ['Mira: cast Magic Missile at Orc', 'Orc: take 5 damage anyway'],
    ['Mira: cast Magic Missile at Orc', 'Grok: Jump', 'Orc: take 5 damage'],
  ])
    it(`is not marked: ${lines.join('; ')}`, async () =>
      assert.deepEqual(await (await after(lines[0], ...lines.slice(1))).problems(), []));

  it('is taken out by its quick fix', async () => {
    const notes = await after('Alden: cast Cure Light Wounds on Grok', 'Grok: regain 5');
    await notes.fix('Remove this line');
    await notes.has('Grok', { hp: 35 + 1 + 3 });
  });
});
