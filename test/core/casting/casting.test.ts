import assert from 'node:assert/strict';
import { character, near, THEN_ONES } from '../fixture';
import { alden, grok, hoverOn, mira, monster, rowsOf, rules, table, times } from './casters';

describe('A cast', () => {
  it('rolls an area once, and has each target save at 10 + the level + the ability', async () => {
    const notes = table(mira());
    await notes.writes(
      'Mira: cast Fireball at Orc 1-2',
      [...times(7, 3), 14, 15],
      '[3, 3, 3, 3, 3, 3, 3] fire = 21 {level 3 wizard slots -1}',
      "  Orc 1: Ref vs Mira's Fireball caster level 7 DC 17 half 21 fire => [14] + 2 ref = 16 failure {hp -21}",
      "  Orc 2: Ref vs Mira's Fireball caster level 7 DC 17 half 21 fire => [15] + 2 ref = 17 success {hp -10}",
    );
    assert.deepEqual(await notes.problems(), []);
  });

  const SYSTEMS = {
    use: [['classes: { cleric: 3 }'], '', [6]],
    skill20: [['caster levels: { cleric: 3 }'], '', [6]],
    pointbuy: [
      [
        'hit dice: [d8, d8, d8]',
        'tradition: cleric',
        'spell level: 2',
        'skills: { Spellcraft: 5 }',
      ],
      ' caster level 3',
      [15, 6],
    ],
    tier: [['tier: 3', 'classes: { cleric: 3 }'], ' power 3', [20, 9, 9, 9, 6]],
    srd: [['hp: 9', 'caster level: 3'], '', [6]],
  } as const;
  for (const [system, [lines, strength, faces]] of Object.entries(SYSTEMS))
    it(`heals in ${system}, with a spell that the block does not list`, async () => {
      const notes = table(character('name: Cy', `system: ${system}`, 'wis: 14', ...lines), grok());
      await notes.say('Grok: take 20 damage');
      await notes.say(`Cy: cast Cure Light Wounds${strength} on Grok`, ...faces);
      await notes.has('Grok', { hp: 30 + 6 + 3 });
      assert.deepEqual(await notes.problems(), []);
    });

  it('plays with no target, and gives the DC', async () => {
    await table(mira()).writes(
      'Mira: cast Fireball',
      times(7, 2),
      '[2, 2, 2, 2, 2, 2, 2] fire = 14 "Ref DC 17 half" {level 3 wizard slots -1}',
    );
  });

  it('leaves no mark on a spell for the party, or one that is cast on oneself', async () => {
    const notes = table(mira(), alden(), grok());
    for (const request of ['Alden: cast Bless', 'Mira: cast Haste on party', 'Mira: cast Shield'])
      assert.match(await notes.say(request), /\n {2}Mira: gain /);
    assert.deepEqual(await notes.problems(), []);
  });

  it('takes dice, a caster level and a DC from its line', async () => {
    const notes = table(mira());
    assert.match(await notes.say('Mira: cast Fireball 2d6 vs Orc', 1, 2, 1), /half 3 fire/);
    assert.match(
      await notes.say('Mira: cast Fireball caster level 5 DC 20 at Orc', ...times(6, 1)),
      /caster level 5 DC 20 half 5 fire/,
    );
    assert.match(
      await notes.say('Mira: cast Scorching Ray 1d6 at Orc', 15, 4, 1),
      /\[4\] fire = 4/,
    );
  });

  for (const [request, record] of [
    ['Fireball at Orc', /Orc: Ref vs/],
    ['cast a fireball at Orc', /Orc: Ref vs/],
    ['cast Mage Armor on herself', /Mira: gain Mage Armor/],
    ['cast Resist Energy fire on Orc', /Orc: gain Resist Energy \(fire\)/],
    ['cast Haste on the defensive', /Concentration vs 18/],
    ['defensively cast Haste', /Concentration vs 18/],
    ['cast Fireball (empowered) anyway', /3 \/ 2/],
    ['cast Scorching Ray at Orc into melee', /- 4 into melee/],
    ['cast Vampiric Touch on Orc', /with Vampiric Touch caster level 7 => \[1\]/],
    ['cast Summon Monster III for 2 Orc', /Orc 1: gain summoned.*\n.*Orc 2: gain summoned/],
  ] as const)
    it(`reads "${request}"`, async () =>
      assert.match(await table(mira()).say(`Mira: ${request}`, THEN_ONES), record));

  for (const [request, message] of [
    ['Fireball level 1', /Fireball is a level 3 spell, and not level 1\. .*anyway/],
    ['Wish level 1', /Wish is a level 9 spell/],
    ['Wish', /no level 9 slots/],
    ['Cure Light Wounds', /not on the wizard's list/],
    ['Firebal', /Did you mean "Fireball"\?/],
    ['Fireball at Orcc', /Orcc.*Did you mean "Orc"\?/],
    ['Fireball caster level 8', /caster level is 7/],
    ['Fireball 3', /What is "3" here/],
    ['Haste 2d6', /no damage or healing/],
    ['Fireball (acid)', /takes no choice/],
    ['empowered Magic Missile', /does not have Empower Spell/],
  ] as const)
    it(`is refused for ${request}`, () => table(mira()).refuses(`Mira: cast ${request}`, message));

  it("adds Spell Focus to its school's DC, and Spell Penetration against resistance", async () => {
    const notes = table(
      mira('feats: [Spell Focus (evocation), Greater Spell Focus (evocation), Spell Penetration]'),
      monster('Drow', 'sr: 18'),
    );
    assert.match(await notes.say('Mira: cast Fireball', THEN_ONES), /Ref DC 19/);
    assert.match(await notes.say('Mira: cast Hold Person'), /Will DC 17/);
    assert.match(
      await notes.say('Mira: cast Magic Missile at Drow', 8),
      /= 17 failure "Drow resists"/,
    );
  });

  it('ends Invisibility only when it is aimed at a foe', async () => {
    const notes = table(mira(), grok());
    for (const spell of ['Invisibility', 'Haste on Grok', 'Summon Monster I for Orc'])
      await notes.say(`Mira: cast ${spell}`);
    assert.deepEqual(await notes.conditions('Mira'), ['invisibility']);
    await notes.say('Mira: cast Scorching Ray at Orc 2', THEN_ONES);
    assert.deepEqual(await notes.conditions('Mira'), []);
    assert.deepEqual(await notes.problems(), []);
  });

  it("gives USE's rank steps", async () => {
    const notes = table(mira(), grok());
    await notes.say('Mira: cast Jump on Grok');
    await notes.has('Grok', { jump: 'expert' });
  });

  it('loses a caster level for each negative level', async () => {
    const notes = table(mira());
    await notes.say('Mira: gain 2 negative levels');
    assert.match(await notes.say('Mira: cast Haste'), /for 5 rounds/);
  });

  it("plays a GM's own spell like any other", async () => {
    const notes = table(
      rules(
        'spells:',
        '  Frost Lance:',
        '    level: { wizard: 2 }',
        '    school: evocation, cold',
        '    save: fort half',
        '    deals: (min(caster level, 3))d8 cold',
      ),
      mira('feats: [Spell Focus (evocation)]'),
    );
    assert.match(await notes.say('Mira: cast Frost Lance at Orc', 2, 3, 4, 12), /DC 17 .* failure/);
    await notes.has('Orc', { hp: 51 });
    await notes.has('Mira', { 'level 2 wizard slots': 3 });
  });

  it('spends a slot on a spell that nothing defines, and deals the dice on its line', async () => {
    const notes = table(mira());
    await notes.say('Mira: cast Star Dart level 2 2d4 cold at Orc', 3, 4);
    await notes.has('Orc', { hp: 53 });
    await notes.has('Mira', { 'level 2 wizard slots': 3 });
  });

  it('marks a listed spell that is misspelt, or at a level that no class has it', async () => {
    const block = (spells) =>
      table(character('name: Cy', 'classes: wizard 5', `spells: ${spells}`));
    await block('[Firebal]').onlyProblem(/"Firebal".*Did you mean "Fireball"/);
    await block('{ Fireball: 2 }').onlyProblem(/Fireball is a level 3 spell/);
    assert.deepEqual(await block('{ 1: [Sleep, Star Dart], 3: [Fireball] }').problems(), []);
  });
});

describe('Metamagic', () => {
  const ADEPT = character(
    'name: Mira',
    'classes: { wizard: 15 }',
    'int: 18',
    'feats: [Empower Spell, Maximize Spell, Extend Spell, Heighten Spell, Still Spell, Searing Spell]',
  );
  const SEARING = rules('feats:', '  Searing Spell: { metamagic: +1, spell dc: +2 when said }');

  for (const [request, faces, level, record] of [
    ['empowered Fireball', times(10, 3), 5, /= 45 "Ref DC 17/],
    ['Fireball maximized at Orc', [1, 20], 6, /DC 17.* 60 fire .*hp -60/],
    ['empowered maximized Fireball', times(10, 3), 8, /= 75 /],
    // Each missile is half as much again, rounded down.
    ['empowered Magic Missile at Orc', times(5, 2), 3, /hp -20/],
    ['extended Haste', [], 4, /for 30 rounds/],
    ['heightened Fireball level 5', times(10, 1), 5, /Ref DC 19/],
    ['searing Fireball', times(10, 1), 4, /Ref DC 19/],
    ['Fireball with Searing Spell and Still Spell', times(10, 1), 5, /Ref DC 19/],
  ] as const)
    it(`takes a level ${level} slot for ${request}`, async () => {
      const played = await table(ADEPT, SEARING).say(`Mira: cast ${request}`, ...faces);
      assert.match(played, record);
      assert.match(played, new RegExp(`level ${level} wizard slots -1`));
    });

  it('is carried past spell resistance and a touch', async () => {
    const notes = table(ADEPT, SEARING, monster('Drow', 'sr: 18'));
    await notes.say('Mira: cast maximized Scorching Ray at Drow', 10, 15, 15, 1);
    await notes.has('Drow', { hp: 60 - 2 * 24 });
  });

  it('changes nothing in a cast that does not name it', async () =>
    assert.match(await table(ADEPT, SEARING).say('Mira: cast Fireball', THEN_ONES), /DC 17/));
});

describe('What can lose a spell', () => {
  it('is Concentration at 15 + its level on the defensive, with Combat Casting', async () => {
    const notes = table(mira('feats: [Combat Casting]'));
    const bonus = 3 + 4;
    assert.match(
      await notes.say('Mira: cast defensively Haste', 17 - bonus),
      /slots -1\}\n {2}Concentration vs 18 => .* = 17 failure "the spell is lost"$/,
    );
    assert.match(
      await notes.say('Mira: cast Haste defensively', 18 - bonus),
      /success\n.*gain Haste/,
    );
    assert.match(
      await notes.say('Mira: cast defensively', 10),
      /= 17 "holds a spell of up to level 2"/,
    );
    assert.deepEqual(await notes.problems(), []);
  });

  it('is saved by a re-roll in USE', async () => {
    const notes = table(mira());
    await notes.say('Mira: cast Haste defensively', 2);
    assert.match(await notes.say('  reroll', 19), /success.*\n.*Mira: gain Haste/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('is a check for each distraction', async () => {
    const notes = table(mira());
    await notes.say('Mira: gain entangled');
    const played = await notes.say('Mira: cast Haste defensively after 6 damage', 20, 20, 20);
    assert.deepEqual(played.match(/(?<=Concentration vs )\d+/g), ['18', '19', '18']);
    assert.match(played, /gain Haste/);
  });

  it('is a grapple, which allows no gestures', async () => {
    const notes = table(mira());
    await notes.say('Mira: gain grappling');
    await notes.refuses('Mira: cast Haste', /grappling/);
    assert.match(await notes.say('Mira: cast Dimension Door', 1), /Concentration vs 24 .* failure/);
  });

  for (const [lines, spell, chance] of [
    [['classes: wizard 3', 'armour: chain shirt'], 'Shield', 20],
    [['classes: wizard 3', 'armour: mithral chain shirt', 'shield: heavy'], 'Shield', 25],
    [['classes: wizard 3', 'armour: full plate'], 'True Strike', 0],
    [['classes: wizard 3', 'armour: full plate', 'feats: [Still Spell]'], 'stilled Shield', 0],
    [['classes: bard 3', 'armour: chain shirt'], 'Expeditious Retreat', 0],
    [['classes: bard 3', 'armour: chain shirt', 'shield: buckler'], 'Expeditious Retreat', 5],
    [['classes: cleric 3', 'armour: full plate'], 'Bless', 0],
  ] as const)
    it(`is ${chance}% spell failure for ${spell} with ${lines.join(', ')}`, async () => {
      const notes = () =>
        table(character('name: Cy', 'abilities: { int: 14, wis: 14, cha: 14 }', ...lines));
      const request = `Cy: cast ${spell}`;
      if (chance === 0) return assert.match(await notes().say(request), /\n {2}Cy: gain/);
      assert.match(await notes().say(request, chance), /failure "the spell is lost"$/);
      assert.match(await notes().say(request, chance + 1), /success\n {2}Cy: gain/);
    });

  it('is Silence, unless the spell has no words', async () => {
    const notes = table(mira('feats: [Silent Spell]'));
    await notes.say('Mira: gain Silence caster level 3');
    await notes.refuses('Mira: cast Haste', /Silence, and so cannot cast/);
    assert.match(await notes.say('Mira: cast silent Haste'), /level 4 wizard slots -1/);
  });

  it('is deafness, for a spell with words', async () => {
    const notes = table(alden());
    await notes.say('Alden: gain deafened');
    assert.match(await notes.say('Alden: cast Bless', 20), /spell failure 20% .* lost/);
  });
});

describe('The hover of a cast', () => {
  it("gives the DC, each target's chance to save, the mean damage and the chance to fell", async () => {
    const notes = table(mira(), monster('Imp', 'sr: 18'));
    await notes.say('Orc: take 50 damage');
    const request = 'Mira: cast Fireball caster level 5 at Orc, Imp';
    const hover = await hoverOn(notes, request);
    assert.match(hover, /Ref DC 17/);
    assert.match(
      hover,
      /Orc: 30% to save\. Imp: 60% that spell resistance stops it, then 30% to save/,
    );

    let totals = [0];
    for (let die = 0; die < 5; die++)
      totals = totals.flatMap((sum) => [1, 2, 3, 4, 5, 6].map((face) => sum + face));
    const mean = (of) =>
      totals.reduce((sum, all) => sum + 0.7 * of(all) + 0.3 * of(Math.floor(all / 2)), 0) /
      totals.length;
    const [orc, imp] = (await notes.forecast(request)).blow.victims;
    near(orc.damage, mean(Number));
    near(imp.damage, 0.4 * mean(Number));
    near(
      orc.fells,
      mean((dealt) => Number(dealt > 10)),
    );
  });

  it('counts spell failure in the mean', async () => {
    const notes = table(mira('armour: chain shirt'));
    const { blow } = await notes.forecast('Mira: cast Magic Missile at Orc');
    near(blow.victims[0].damage, 0.8 * 14);
  });

  it("weighs each of a Tier caster's power levels", async () => {
    const notes = table(
      character('name: Kara', 'system: tier', 'tier: 20', 'classes: wizard 5', 'int: 10'),
    );
    const { blow, parts } = await notes.forecast('Kara: cast Magic Missile power 9 at Orc -15');
    const bonus = parts.slice(1).reduce((sum, { amount }) => sum + Number(amount), 0);
    const missiles = (face) => {
      const margin = face + bonus - 12;
      return margin < 0 ? 0 : Math.ceil(Math.max(1, Math.min(9, Math.floor(margin / 2))) / 2);
    };
    const all = times(20, 0).reduce((sum, _, at) => sum + 3.5 * missiles(at + 1), 0);
    near(blow.victims[0].damage, all / 20, 0.01);
  });
});

describe('The sheet and completion', () => {
  it('cast a spell at the target, unless it is for its caster', async () => {
    const notes = table(
      character('name: Cy', 'classes: wizard 5', 'int: 16', 'spells: [Fireball, Shield]'),
    );
    const rows = (await rowsOf(notes, 'Cy', 'Spells')).filter(({ control }) => control);
    assert.deepEqual(
      rows.map(({ value, control }) => [value, control.purpose, control.phrase]),
      [
        ['level 3', 'cast', 'cast Fireball'],
        ['level 1', 'act', 'cast Shield'],
      ],
    );
  });

  it("offer the caster's own spells first, with their slots", async () => {
    const notes = table(mira('feats: [Empower Spell]'), "'''roll\nMira: cast $0\n'''\n");
    const { line, column } = notes.cursor;
    const found = (await notes.view()).language.completions(line, column, true);
    const labels = found.map(({ label }) => label);
    assert.deepEqual(labels.slice(0, 3), ['Fireball', 'Haste', 'Magic Missile']);
    assert.match(found[0].detail, /level 3, 3 of 3 slots/);
    assert.ok(labels.includes('Ice Storm') && labels.includes('empowered'));
    assert.ok(!labels.includes('Cone of Cold') && !labels.includes('maximized'));
  });
});
