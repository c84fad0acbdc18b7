import assert from 'node:assert/strict';
import { character, THEN_ONES } from '../fixture';
import { grok, mira, monster, rowsOf, rules, table, times } from './casters';

describe('A potion', () => {
  it('heals at its least caster level, and is then gone', async () => {
    const notes = table(
      grok('items: [Potion of Cure Light Wounds, 2 Potions of Cure Serious Wounds]'),
    );
    await notes.say('Grok: take 45 damage');
    await notes.say('Grok: drink Potion of Cure Light Wounds', 4);
    for (let dose = 0; dose < 2; dose++)
      await notes.say('Grok: drink a potion of cure serious wounds', 1, 2, 3);
    await notes.has('Grok', { hp: 5 + (4 + 1) + 2 * (6 + 5) });
    for (const grade of ['Light', 'Serious'])
      await notes.refuses(`Grok: drink Potion of Cure ${grade} Wounds`, /has no Potion .* left/);
    assert.deepEqual(await rowsOf(notes, 'Grok', 'Items'), []);
    assert.deepEqual(await notes.problems(), []);
  });

  it('adds to those that are held when it is gained', async () => {
    const notes = table(grok());
    for (const what of ['Potion of Haste', '2 Potions of Haste'])
      await notes.say(`Grok: gain ${what}`);
    assert.deepEqual(await notes.conditions('Grok'), []);
    for (let dose = 0; dose < 3; dose++)
      assert.match(await notes.say('Grok: drink Potion of Haste'), /for 5 rounds/);
    await notes.refuses('Grok: drink Potion of Haste', /has no Potion of Haste left/);
    await notes.say('Grok: gain Potion of Haste');
    await notes.has('Grok', { 'potion of haste uses': 1 });
  });

  it('plays when it is not listed, is given to another, or has a choice', async () => {
    const notes = table(grok('items: [Potion of Resist Energy (fire)]'), mira());
    assert.match(
      await notes.say('Grok: use Potion of Cure Light Wounds on Mira', 1),
      /Mira: regain 1d8\+1/,
    );
    assert.match(
      await notes.say('Grok: drink Potion of Resist Energy'),
      /gain Resist Energy \(fire\)/,
    );
    await notes.refuses('Grok: drink Potion of Hastte', /Did you mean "Haste"/);
  });
});

describe('A wand', () => {
  it('spends a charge and no slot, at its own caster level', async () => {
    const notes = table(mira('items: ["Wand of Magic Missile (CL 5, 2 charges)"]'));
    await notes.say('Mira: use Wand of Magic Missile vs Orc', 1, 2, 3);
    await notes.say('Mira: cast Magic Missile from wand at Orc', 1, 1, 1);
    await notes.has('Orc', { hp: 60 - 9 - 6 });
    await notes.has('Mira', { 'level 1 wizard slots': 5 });
    await notes.say('Mira: rest');
    await notes.refuses('Mira: use Wand of Magic Missile', /no charge/);
    assert.deepEqual(await notes.problems(), []);
  });

  it("has the least DC, and none of its user's feats or armour", async () => {
    const notes = table(
      mira('feats: [Spell Focus (evocation), Spell Penetration]', 'armour: full plate'),
      monster('Drow', 'sr: 16'),
    );
    const played = await notes.say('Mira: use Wand of Fireball at Drow', ...times(5, 1), 10);
    assert.match(played, /caster level 5 DC 14 .* = 15 failure "Drow resists"/);
  });

  it('needs the spell on a list, or Use Magic Device, which spends nothing when it fails', async () => {
    const wand = 'items: [Wand of Magic Missile]';
    await table(grok(wand)).refuses('Grok: use Wand of Magic Missile', /on no list of Grok's/);
    const notes = table(monster('Imp', wand, 'skills: { Use Magic Device: +5 }'));
    await notes.say('Imp: use Wand of Magic Missile at Orc', 14);
    await notes.has('Imp', { 'wand of magic missile uses': 50 });
    await notes.say('Imp: use Wand of Magic Missile at Orc', 15, 3);
    await notes.has('Imp', { 'wand of magic missile uses': 49 });
    await notes.has('Orc', { hp: 56 });
  });
});

describe('Someone in a rage', () => {
  it('can drink a potion, and cannot use a wand', async () => {
    const notes = table(character('name: Cy', 'classes: barbarian 1 / cleric 1', 'wis: 12'));
    await notes.say('Cy: rage');
    assert.match(await notes.say('Cy: drink Potion of Cure Light Wounds', 1), /regain 1d8\+1/);
    await notes.refuses('Cy: use Wand of Cure Light Wounds', /cannot cast/);
  });
});

describe('A scroll', () => {
  it("needs a check when its caster level is above the reader's", async () => {
    const notes = table(mira('items: [Scroll of Cone of Cold, Scroll of Fly]'));
    assert.match(await notes.say('Mira: read Scroll of Fly'), /-Scroll of Fly.*\n.*for 5 minutes/);
    assert.match(await notes.say('Mira: read Scroll of Cone of Cold', 2), /check vs 10 .* failure/);
    assert.match(
      await notes.say('Mira: read Scroll of Cone of Cold', 3, ...times(9, 2)),
      /= 18 "Ref DC 17/,
    );
    await notes.refuses('Mira: read Scroll of Cone of Cold', /has no Scroll/);
  });
});

describe('A staff', () => {
  it("has its wielder's DC, the higher caster level, and a cost for each spell", async () => {
    const notes = table(
      mira('items: [Staff of Fire (3 charges)]', 'feats: [Spell Focus (evocation)]'),
    );
    assert.match(
      await notes.say('Mira: use Staff of Fire (Fireball)', ...times(8, 1)),
      /Ref DC 18/,
    );
    await notes.refuses('Mira: use Staff of Fire', /Which spell\?/);
    await notes.refuses('Mira: cast Haste from Staff of Fire', /and not Haste/);
    assert.match(await notes.say('Mira: cast Wall of Fire from staff', THEN_ONES), /uses -2/);
    await notes.refuses('Mira: use Staff of Fire for Burning Hands', /0 charges/);
  });

  it("is one way for a GM's own item to cast", async () => {
    const notes = table(
      rules('items:', '  Ring of Sparks: { uses: 1 a day, casts: Magic Missile, casts at: 3 }'),
      grok('items: [Ring of Sparks]'),
    );
    await notes.say('Grok: use Ring of Sparks at Orc', 1, 2);
    await notes.has('Orc', { hp: 55 });
    await notes.refuses('Grok: use Ring of Sparks at Orc', /0 uses/);
  });
});

describe('Dispel Magic', () => {
  async function blessed() {
    const notes = table(mira());
    for (const spell of ['Bless caster level 3', 'Haste caster level 9'])
      await notes.say(`Orc 1-2: gain ${spell}`);
    await notes.say('Orc 1: gain shaken');
    return notes;
  }

  it('tries each spell on one target, against 11 + its caster level', async () => {
    const notes = await blessed();
    const played = await notes.say('Mira: cast Dispel Magic on Orc 1', 12, 7);
    assert.match(played, /dispel Haste .* = 19 failure\n.*dispel Bless .* = 14 success/);
    assert.deepEqual(await notes.conditions('Orc 1'), ['haste', 'shaken']);
    assert.deepEqual(await notes.problems(), []);
  });

  it('ends one spell on each in an area, the strongest that it can', async () => {
    const notes = await blessed();
    await notes.say('Mira: cast Dispel Magic on Orc 1-2', 13, 12, 7);
    assert.deepEqual(await notes.conditions('Orc 1'), ['bless', 'shaken']);
    assert.deepEqual(await notes.conditions('Orc 2'), ['haste']);
  });

  it('adds 10 at most, and leaves a curse', async () => {
    const notes = table(character('name: Cy', 'classes: wizard 15', 'int: 18'));
    assert.match(
      await notes.say('Cy: cast Dispel Magic', 5),
      /= 15 "dispels up to caster level 4"/,
    );
    assert.match(await notes.say('Cy: cast Greater Dispel Magic', 5), /= 20 /);
    await notes.say('Orc: gain Bestow Curse (str) caster level 5');
    assert.match(await notes.say('Cy: cast Dispel Magic on Orc'), /no spell to dispel/);
  });
});

describe('A summoning', () => {
  const WOLF = monster('Wolf', 'abilities: { str: 13, con: 10 }', 'weapons: { bite: +3 1d6+1 }');

  it("brings in a new copy on the caster's initiative, for its duration", async () => {
    const notes = table(mira(), WOLF);
    await notes.say('battle');
    await notes.say('Mira: initiative', 12);
    assert.match(
      await notes.say('Mira: cast Summon Monster II for Wolf'),
      /Wolf 1: \+initiative \[14\]/,
    );
    assert.match(await notes.say('Mira: cast Summon Monster II (Wolf)'), /Wolf 2: gain summoned/);
    await notes.say('wait 6 rounds');
    assert.match(await notes.say('Wolf 1: attack Orc', 2), /miss/);
    assert.match(await notes.say('wait 1 round'), /Wolf 1: gain gone => \{\+gone, -initiative\}/);
    await notes.refuses('Wolf 1: attack Orc', /Wolf 1 is gone/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('is ended by Dispel Magic, and made stronger by Augment Summoning', async () => {
    const notes = table(mira('feats: [Spell Focus (conjuration), Augment Summoning]'), WOLF);
    await notes.say('Mira: cast Summon Monster III for Wolf 1-2');
    await notes.has('Wolf 2', { str: 17, hp: 60 + 2 * 4 });
    await notes.say('Mira: cast Dispel Magic on Wolf 1');
    assert.ok((await notes.conditions('Wolf 1')).includes('gone'));
  });

  it('brings one creature at the first level, three at the second, and five above', async () => {
    const notes = table(mira(), WOLF);
    for (const [spell, most] of [
      ['I', 1],
      ['II', 3],
      ['III', 5],
    ] as const) {
      await notes.refuses(
        `Mira: cast Summon Monster ${spell} for ${most + 1} Wolf`,
        /creatures? at most/,
      );
      assert.equal(
        (await notes.say(`Mira: cast Summon Monster ${spell} for ${most} Wolf`)).match(
          /gain summoned/g,
        ).length,
        most,
      );
    }
  });

  it('runs its clock with no creature, and names one that the notes lack', async () => {
    const notes = table(mira());
    assert.match(await notes.say('Mira: cast Summon Monster I'), /for 7 rounds/);
    await notes.refuses('Mira: cast Summon Monster I (Badger)', /No note has .* "Badger"/);
  });
});
