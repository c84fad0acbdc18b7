import assert from 'node:assert/strict';
import { character, THEN_ONES } from '../fixture';
import { alden, grok, mira, rowsOf, table } from './casters';

describe('A domain slot', () => {
  const notes = () => table(alden('domains: [Fire, Healing]'), grok());

  it('is kept for a domain spell', async () => {
    const own = notes();
    for (let cast = 0; cast < 3; cast++)
      assert.match(await own.say('Alden: cast Bless'), /slots -1/);
    await own.refuses('Alden: cast Bless', /last of Alden's level 1 cleric slots is for a domain/);
    assert.match(await own.say('Alden: cast Burning Hands', THEN_ONES), /domain spells \+1/);
    await own.has('Alden', { 'level 1 cleric slots': 0 });
    assert.deepEqual(await own.problems(), []);
  });

  it("is the only one for a spell that is not on the cleric's list, until a rest", async () => {
    const own = notes();
    await own.say('Alden: cast Burning Hands', THEN_ONES);
    await own.refuses('Alden: cast Burning Hands', /takes a domain slot/);
    await own.say('Alden: rest');
    assert.match(await own.say('Alden: cast Burning Hands', THEN_ONES), /domain spells \+1/);
    await table(alden()).refuses('Alden: cast Burning Hands', /nor in the "domains" of Alden/);
  });

  it("comes with the domain's caster level", async () =>
    assert.match(await notes().say('Alden: cast Cure Light Wounds on Grok', 1), /regain 1d8\+4/));
});

describe('A specialist', () => {
  const notes = () => table(mira('specialist: evoker', 'opposed: [enchantment, necromancy]'));

  it('has one more slot of each level, for that school', async () => {
    const own = notes();
    await own.has('Mira', { 'level 3 wizard slots': 2 + 1 + 1 });
    for (let cast = 0; cast < 3; cast++) await own.say('Mira: cast Haste');
    await own.refuses('Mira: cast Haste', /is for evocation/);
    assert.match(await own.say('Mira: cast Fireball', THEN_ONES), /level 3 evocation spells \+1/);
  });

  it('has given up the opposed schools', () =>
    notes().refuses('Mira: cast Hold Person', /of enchantment, which Mira has given up/));
});

describe('Slots', () => {
  it('of a higher level take a lower spell, at its own DC', async () => {
    const played = await table(mira()).say('Mira: cast Fireball in a level 4 slot', THEN_ONES);
    assert.match(played, /"Ref DC 17 half" \{level 4 wizard slots -1\}/);
    await table(mira()).refuses('Mira: cast Fireball in a level 2 slot', /level 3 or more/);
  });

  it('are of the class whose list has the spell', async () => {
    const notes = table(
      character('name: Cy', 'classes: wizard 1 / cleric 3', 'int: 12', 'wis: 12'),
    );
    assert.match(await notes.say('Cy: cast Shield'), /wizard slots -1.*\n.*caster level 1/);
    assert.match(await notes.say('Cy: cast Bless'), /cleric slots -1.*\n.*caster level 3/);
    await notes.refuses('Cy: cast Light', /"as wizard" or "as cleric"/);
  });

  it('earn a Skill20 hash only when one is spent', async () => {
    const notes = table(
      character('name: Al', 'system: skill20', 'int: 12', 'caster levels: wizard 1'),
    );
    await notes.refuses('Al: cast Wish', /no level 9 slots/);
    await notes.say('Al: cast Wish anyway');
    await notes.has('Al', { 'wizard hashes': 0 });
  });

  it("earn a Skill20 attack's hash for a touch, and none for its damage", async () => {
    const notes = table(
      character('name: Al', 'system: skill20', 'wis: 14', 'caster levels: cleric 5'),
    );
    await notes.say('Al: cast Inflict Light Wounds on Orc', 15, 1, 8);
    await notes.has('Orc', { hp: 60 - 13 });
    await notes.has('Al', { 'cleric hashes': 1, 'bab hashes': 1, 'str hashes': 0 });
  });
});

describe('A prepared spell', () => {
  it('holds a slot, and leaves the others open', async () => {
    const notes = table(mira());
    await notes.say('Mira: prepare Fireball, Fireball');
    assert.match((await rowsOf(notes, 'Mira', 'Spells'))[3].note, /Fireball ×2/);
    await notes.say('Mira: cast Haste');
    await notes.refuses('Mira: cast Haste', /has not prepared Haste/);
    await notes.refuses('Mira: prepare Haste', /no open level 3 slot/);
    assert.match(await notes.say('Mira: cast Fireball', THEN_ONES), /Fireball prepared .* -1/);
    await notes.say('Mira: forget Fireball');
    assert.match(await notes.say('Mira: cast Haste'), /gain Haste/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('gives way to a cure of its level or lower', async () => {
    const notes = table(alden());
    await notes.say('Alden: prepare Bless, Bless, Command, Doom, Hold Person');
    await notes.refuses('Alden: cast Cure Light Wounds', /Which prepared spell/);
    assert.match(
      await notes.say('Alden: cast Cure Light Wounds instead of Hold Person', 1),
      /level 2 cleric slots -1, Hold Person prepared .* -1/,
    );
    await notes.refuses('Alden: cast Sanctuary instead of Bless', /cannot cast Sanctuary in place/);
  });
});

describe('A point-buy caster', () => {
  const ulf = (...lines) =>
    table(character('name: Ulf', 'system: pointbuy', 'skills: { Spellcraft: 8 }', ...lines));

  it("pays by the library's schools", async () => {
    const notes = ulf(
      'hit dice: [d10, d10, d10, d10, d10]',
      'spell level: 3',
      'specialist: evocation',
      'opposed: [enchantment]',
    );
    assert.match(await notes.say('Ulf: cast Fireball', 15, THEN_ONES), /vp drain \+2/);
    assert.match(await notes.say('Ulf: cast Hold Person', 15), /vp drain \+6/);
  });

  it('does nothing to a target after a failed roll', async () => {
    const notes = ulf('hit dice: [d10]', 'spell level: 1');
    assert.match(await notes.say('Ulf: cast Magic Missile at Orc', 2), /failure \{vp drain \+1\}$/);
  });

  it('buys each spell, as a sorcerer', async () => {
    // 2 for the die, 10 for the level, 3 + 16 for the skill, and 5 for each spell.
    const notes = ulf(
      'hit dice: [d4]',
      'tradition: sorcerer',
      'spell level: 1',
      'spells: [Sleep, Shield]',
    );
    await notes.has('Ulf', { 'points spent': 2 + 10 + 19 + 10 });
    await notes.refuses('Ulf: cast Grease', /pays for each spell.*"buy innate spell Grease"/);
  });
});

describe('A Tier caster', () => {
  const kara = (...lines) =>
    table(
      character('name: Kara', 'system: tier', 'tier: 3', 'classes: wizard 5', 'int: 16', ...lines),
    );

  it('deals damage by the power that is reached, and rolls against each save', async () => {
    const notes = kara();
    // A margin of 6 is power 3 and DC 16. The orcs' Reflex is a 12 to reach.
    const played = await notes.say(
      'Kara: cast Fireball power 5 at Orc 1-2',
      16,
      9,
      9,
      9,
      3,
      4,
      4,
      6,
      5,
    );
    assert.match(played, /"power 3, save DC 16"/);
    await notes.has('Orc 1', { hp: 60 - 11 });
    await notes.has('Orc 2', { hp: 60 - 5 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('rolls against a save that follows a touch', async () => {
    const notes = kara();
    const played = await notes.say(
      'Kara: cast Ghoul Touch power 3 on Orc',
      16,
      9,
      9,
      9,
      15,
      19,
      THEN_ONES,
    );
    assert.match(played, /overcome Orc: Fort .* "Orc fails the save"/);
    assert.ok((await notes.conditions('Orc')).some((each) => /ghoul|paraly/.test(each)));
  });

  it('concentrates as in Pathfinder: the power and the ability, against 15 + twice the level', async () => {
    const played = await kara().say('Kara: cast Haste power 3 defensively', 16, 9, 9, 9, 14);
    assert.match(played, /Concentration vs 21 => \[14\] \+ 3 caster level \+ 3 int = 20 failure/);
  });

  it("has Pathfinder's metamagic", async () => {
    const notes = kara('feats: [Reach Spell]');
    const { target } = await notes.forecast('Kara: cast Shocking Grasp power 2 with Reach Spell');
    assert.equal(target, 10 + 2 + 2);
  });
});
