// What spells do besides damage. Mira is a wizard 20 and Alden a cleric 9, each with +5 to cast.
import assert from 'node:assert/strict';
import { character, fence } from '../fixture';
import { HP, monster, Range } from './range';

const range = new Range(
  monster('Ogre', 'giant', 'hp: 8d8+24 (60 hp)'),
  monster('Statue', 'construct', 'immune: magic'),
  character('name: Thug', 'system: srd', 'hp: 30', 'ac: 12, touch 10', 'saves: { will: +0 }'),
  fence(
    'rules',
    'spells:',
    '  Frost Lance:',
    '    level: { Sor/Wiz: 2, storm domain: 1 }',
    '    school: Evocation [Cold]',
    '    checks sr: yes',
    '    touch: ranged',
    '    deals: (min(caster level, 8))d6 cold',
    '    gives: Slow for 1 round',
    '  Shield of Faith: { lasts: 1 round, ac: +7 deflection }',
  ),
);

const plays = (...requests) => range.reset().plays(...requests);
const lost = async (name) => HP - (await range.value(name, 'hp'));
const totalOf = (played) => Number(/= (-?\d+)/.exec(played)[1]);

describe('A spell that changes a number', () => {
  // Grok has AC 10, Strength 16, Constitution 10, and saves of +4, +1 and +1.
  const rows = [
    ['Mage Armor', 1, { ac: 14, touch: 10 }],
    ['Haste', 5, { ac: 11, ref: 2, 'flat-footed': 10 }],
    ['Slow', 5, { ac: 9, ref: 0 }],
    ['Barkskin', 3, { ac: 12, touch: 10 }],
    ['Barkskin', 6, { ac: 13 }],
    ['Barkskin', 20, { ac: 15 }],
    ['Magic Vestment', 12, { ac: 13 }],
    ["Bear's Endurance", 3, { con: 14, fort: 6, 'max hp': HP + 8 }],
    ['Greater Heroism', 11, { will: 5, 'temporary hp': 11 }],
    ['Aid', 20, { 'temporary hp': 18 }],
    ['Enlarge Person', 1, { str: 18, dex: 8, ac: 8 }],
    ['Ray of Enfeeblement', 4, { str: 8 }],
    ['Touch of Idiocy', 3, { int: 4, wis: 4, cha: 4 }],
    ['Bestow Curse', 7, { fort: 0, str: 16 }],
    ['Bestow Curse (Strength)', 7, { fort: 4, str: 10 }],
    ['Feeblemind', 9, { int: 1, cha: 1 }],
    ['Rage', 5, { str: 18, con: 12, will: 2, ac: 8 }],
  ] as const;
  for (const [spell, level, values] of rows)
    it(`${spell} at caster level ${level}`, async () => {
      await plays(`Mira: cast ${spell} on Grok caster level ${level} anyway`);
      await range.has('Grok', values);
    });

  it('never takes a score below 1', async () => {
    await plays('Grok: take 10 str damage', 'Mira: cast Ray of Enfeeblement on Grok');
    await range.has('Grok', { str: 1 });
  });

  it('makes a weapon larger along with its wielder', async () => {
    await plays('Mira: cast Enlarge Person on Grok', 'Grok: attack longsword vs Orc');
    assert.equal(await lost('Orc'), 12 + 4);
  });

  it('is for the one weapon that is chosen', async () => {
    await plays('Mira: cast Greater Magic Weapon (longsword) on Grok caster level 8');
    assert.equal(totalOf(await range.plays('Grok: attack longsword')), 12 + 4 + 3 + 2);
    assert.equal(totalOf(await range.plays('Grok: attack longbow')), 12 + 4);
  });

  it('wards against the evil alone', async () => {
    await plays('Mira: cast Protection from Evil on Grok');
    assert.match(await range.plays('Orc: attack club vs Grok # 6'), /11 miss/);
    assert.match(await range.plays('Guard: attack club vs Grok # 6'), /11 hit/);
  });

  it('helps the party and hinders the foes of one Prayer', async () => {
    await plays('Alden: cast Prayer at Orc');
    await range.has('Grok', { fort: 5 });
    await range.has('Orc', { fort: -1 });
  });

  it('is spent by one roll, if it is Guidance', async () => {
    assert.equal(totalOf(await plays('Alden: cast Guidance on Grok', 'Grok: Will')), 14);
    assert.equal(totalOf(await range.plays('Grok: Will')), 13);
  });

  it('is rank steps in USE, where it is a bonus to a skill', async () => {
    const played = await plays('Mira: cast Disguise Self', 'Mira: Disguise');
    assert.equal(totalOf(played), 12 + 20, played);
  });

  it('is told on the sheet by its figures, and not by its formula', async () => {
    await plays('Mira: cast Resist Energy (acid) on Grok caster level 7');
    const { sheet } = await range.character('Grok');
    const row = sheet.sections.flatMap(({ rows }) => rows).find((r) => /Resist E/.test(r.label));
    assert.equal(row.note, 'caster level 7 by Mira; acid resistance 20');
  });
});

describe('A spell that works on only some', () => {
  const rows = [
    ['Hold Person on Ogre', 'Ogre: not affected'],
    ['Hold Monster on Ghoul', 'Ghoul: immune to '],
    ['Finger of Death on Golem', 'Golem: immune to '],
    ['Stinking Cloud on Ghoul', 'Ghoul: immune to poison'],
    ['Cause Fear on Ogre', 'Ogre: not affected'],
    ['Power Word Kill on Orc', 'Orc: not affected'],
    ['Cure Light Wounds on Golem', 'Golem: not affected'],
    ['Fireball on Statue', 'Statue: immune to magic'],
    ['Daze on Thug', 'Thug: no Hit Dice given, so taken as 5; Thug: not affected'],
  ];
  for (const [request, text] of rows)
    it(`says so of ${request}, and rolls no save`, async () => {
      const played = await plays(`Mira: cast ${request} anyway`);
      assert.ok(played.includes(text), played);
      assert.doesNotMatch(played, /failure/);
    });

  it('shares its Hit Dice among the weakest first', async () => {
    await plays('Mira: cast Sleep at Orc, Ghoul, Wolf 1-3');
    const asleep = [];
    for (const name of ['Orc', 'Ghoul', 'Wolf 1', 'Wolf 2', 'Wolf 3'])
      if ((await range.conditions(name)).includes('sleep')) asleep.push(name);
    assert.deepEqual(asleep, ['Wolf 1', 'Wolf 2']);
  });

  it('rolls its Hit Dice', async () => {
    const played = await plays('Mira: cast Hypnotism at Ogre, Orc, Guard');
    assert.match(played, /\[4, 4\] = 8 "Ogre: too many Hit Dice"/);
  });

  it('goes by hit points as they are now', async () => {
    assert.match(
      await plays('Mira: cast Power Word Stun on Ogre'),
      /stunned caster level 20 by Mira's Power Word Stun for 2d4 rounds/,
    );
    const played = await plays('Ogre: take 10 damage', 'Mira: cast Power Word Stun on Ogre');
    assert.match(played, /stunned caster level 20 by Mira's Power Word Stun for 4d4 rounds/);
  });

  it('does more to those with fewer Hit Dice', async () => {
    await plays('Mira: cast Holy Word at Wolf, Orc, Ogre, Guard caster level 12 anyway');
    assert.deepEqual(await range.conditions('Wolf'), ['dead']);
    assert.deepEqual(await range.conditions('Orc'), ['deafened', 'blinded', 'paralyzed']);
    assert.deepEqual(await range.conditions('Ogre'), ['deafened', 'blinded']);
    assert.deepEqual(await range.conditions('Guard'), []);
  });

  it('is refused for more targets than it reaches', async () => {
    assert.match(await plays('Mira: cast Hold Person on Orc, Guard'), /one target at most/);
    assert.match(await plays('Mira: cast Shield on Grok'), /for its caster alone/);
  });

  it('is stopped by a Shield, if it is a Magic Missile', async () => {
    await plays('Orc: gain Shield', 'Mira: cast Magic Missile at Orc');
    assert.equal(await lost('Orc'), 0);
  });

  it('is stopped by a globe, if it is of a low level', async () => {
    await plays('Orc: gain Lesser Globe of Invulnerability', 'Mira: cast Fireball at Orc');
    assert.equal(await lost('Orc'), 0);
    await range.plays('Mira: cast Cone of Cold at Orc');
    assert.equal(await lost('Orc'), 90);
  });
});

describe('A spell that goes on', () => {
  it('holds until a save on one of its turns is passed', async () => {
    await plays('round', 'Mira: cast Hold Person on Orc');
    assert.match(await range.plays('Orc: attack club'), /^refused: .*Hold Person/);
    assert.match(await range.plays('round # 17'), /Will vs 18 ends Hold Person .* failure/);
    await range.plays('round # 18');
    assert.deepEqual(await range.conditions('Orc'), []);
  });

  it('is lost by the name of the condition that it brings', async () => {
    await plays('Mira: cast Sleep on Wolf', 'Wolf: lose asleep');
    assert.deepEqual(await range.conditions('Wolf'), []);
  });

  it('burns for a round for each three levels', async () => {
    await plays('round', 'Mira: cast Acid Arrow at Orc caster level 7', 'round', 'round', 'round');
    assert.equal(await lost('Orc'), 3 * 8);
  });

  it('heats metal and lets it cool', async () => {
    await plays('round', 'Mira: cast Heat Metal on Orc anyway');
    const each = [];
    for (let round = 0; round < 7; round++) {
      const before = await lost('Orc');
      await range.plays('round');
      each.push((await lost('Orc')) - before);
    }
    assert.deepEqual(each.filter(Boolean), [4, 8, 8, 8, 4]);
  });

  it('attacks with its own bonus, at no further cost, until it ends', async () => {
    await plays('Alden: cast Spiritual Weapon');
    const played = await range.plays('Alden: full attack spiritual weapon vs Orc');
    assert.deepEqual(played.match(/\d+ hit/g), ['23 hit', '18 hit']);
    assert.doesNotMatch(played, /slots/);
    assert.equal(await lost('Orc'), 2 * (8 + 3));
    assert.match(await range.plays('wait 1 minute', 'Alden: attack spiritual weapon'), /has ended/);
  });

  it('meets spell resistance once for all its attacks', async () => {
    const attack = 'Alden: attack spiritual weapon vs Drow';
    assert.match(await plays('Alden: cast Spiritual Weapon', `${attack} # 5`), /Drow resists/);
    assert.match(await plays('Alden: cast Spiritual Weapon', attack), /SR vs Drow/);
    assert.doesNotMatch(await range.plays(attack), /SR vs/);
    assert.equal(await lost('Drow'), 2 * (8 + 3));
  });

  it('is called down again with the DC of its casting', async () => {
    assert.match(await plays('Mira: flaming sphere at Orc'), /has not cast Flaming Sphere/);
    await plays('Mira: cast Flaming Sphere');
    assert.match(await range.plays('Mira: flaming sphere at Orc'), /DC 17 negates 12 fire/);
    assert.equal(await lost('Orc'), 12);
  });

  it('grabs first and crushes later', async () => {
    await plays('Mira: cast Black Tentacles at Orc caster level 7');
    assert.equal(await lost('Orc'), 0);
    assert.match(await range.plays('Mira: use Black Tentacles on Orc'), /15 spell = 27 vs/);
    assert.equal(await lost('Orc'), 10);
  });

  it('answers a blow', async () => {
    await plays('Mira: cast Fire Shield caster level 7', 'Orc: attack club vs Mira');
    assert.equal(await lost('Orc'), 6 + 7);
    await plays('Mira: cast Unholy Aura anyway', 'Guard: attack club vs Grok');
    await range.has('Guard', { 'str damage': 6 });
  });

  it('wears out, and is whole when it is cast again', async () => {
    const cast = 'Mira: cast Protection from Energy (fire) on Grok caster level 5';
    const burn = 'Grok: take 50 fire damage';
    await plays(cast, burn, cast, burn);
    assert.equal(await lost('Grok'), 0);
    await range.plays(burn);
    assert.equal(await lost('Grok'), 40);
    assert.deepEqual(await range.conditions('Grok'), []);
  });

  it('stops arrows and not swords', async () => {
    await plays('Mira: cast Protection from Arrows on Orc', 'Grok: attack longbow vs Orc');
    assert.equal(await lost('Orc'), 0);
    await range.plays('Grok: attack longsword vs Orc');
    assert.equal(await lost('Orc'), 11);
  });

  it('keeps its time with its caster when it has no target', async () => {
    assert.match(await plays('Mira: cast Alarm caster level 3'), /Alarm .*for 6 hours/);
    assert.match(await plays('Mira: cast Confusion'), /"Will DC 19 negates, for 20 rounds"/);
  });
});

describe('A spell with more to it', () => {
  it('kills only after two failed saves', async () => {
    await plays('Mira: cast Phantasmal Killer on Orc # 20');
    assert.equal(await lost('Orc'), 0);
    await plays('Mira: cast Phantasmal Killer on Orc # 1,20');
    assert.equal(await lost('Orc'), 18);
    await plays('Mira: cast Weird on Orc # 1,20');
    await range.has('Orc', { hp: HP - 18, 'str damage': 4 });
    assert.match(await plays('Mira: cast Phantasmal Killer on Orc'), /Orc is dead/);
  });

  it('arcs on for half of one roll', async () => {
    await plays('Mira: cast Chain Lightning at Orc, Drow, Guard caster level 7 # 1,20,1,20');
    assert.deepEqual([await lost('Orc'), await lost('Drow'), await lost('Guard')], [42, 21, 10]);
  });

  it('feeds its caster what it deals, up to what would kill', async () => {
    await plays('Mira: cast Vampiric Touch on Orc caster level 6');
    await range.has('Mira', { 'temporary hp': 18 });
    await plays('Mira: cast Vampiric Touch on Thug');
    await range.has('Mira', { 'temporary hp': 40 });
  });

  it('leaves a hit point to one who saves against Harm', async () => {
    await plays('Mira: cast Harm on Ogre DC 5 anyway');
    await range.has('Ogre', { hp: 1 });
  });

  it('mends scores and levels', async () => {
    const harms = ['take 5 str damage', 'take 1 dex damage', 'gain 2 negative levels'];
    await plays(...harms.map((each) => `Grok: ${each}`), 'Alden: cast Lesser Restoration on Grok');
    await range.has('Grok', { str: 15, dex: 9 });
    await range.plays('Alden: cast Restoration on Grok');
    await range.has('Grok', { str: 16, dex: 10, 'negative levels': 0 });
  });

  it('ends what it cures, and says when there is nothing', async () => {
    await plays('Mira: cast Poison on Orc anyway', 'Alden: cast Neutralize Poison on Orc');
    assert.deepEqual(await range.conditions('Orc'), ['neutralize poison']);
    await plays('Mira: cast Hold Person on Grok', 'Alden: cast Remove Paralysis on Grok');
    assert.deepEqual(await range.conditions('Grok'), []);
    assert.match(await plays('Alden: cast Remove Curse on Grok'), /nothing to remove/);
  });

  it('raises the dead with a hit point for each Hit Die', async () => {
    for (const death of ['Grok: take 1000 damage', 'Grok: gain dead']) {
      await plays(death, 'Alden: cast Raise Dead on Grok');
      await range.has('Grok', { hp: 4 });
      assert.deepEqual(await range.conditions('Grok'), []);
    }
  });

  it('shows the invisible', async () => {
    await plays('Orc: gain Greater Invisibility');
    assert.match(await range.plays('Mira: attack club vs Orc'), /miss chance/);
    const played = await range.plays('Mira: cast See Invisibility', 'Mira: attack club vs Orc');
    assert.doesNotMatch(played, /miss chance/);
  });

  it('asks for a choice that it needs, and refuses one that it lacks', async () => {
    assert.match(await plays('Mira: cast Resist Energy'), /^refused: .* takes acid, cold, /);
    assert.match(await plays('Mira: cast Resist Energy (acd)'), /Did you mean "acid"/);
  });
});

describe('The name of a spell', () => {
  it('can be gained with no cast, at the least caster level and for as long as is said', async () => {
    assert.match(await plays('Grok: gain Haste'), /\{\+Haste\}/);
    assert.match(await plays('Grok: gain Barkskin'), /\{\+Barkskin \[caster level 3\]\}/);
    await range.has('Grok', { ac: 12 });
  });

  it('may hold its choice, or stand as an index has it', async () => {
    assert.match(await plays('Mira: cast Deafness on Orc'), /\+deafened/);
    assert.match(await plays('Mira: cast Blindness/Deafness on Orc'), /\+blinded/);
    assert.match(await plays('Mira: cast Resist Fire on Grok'), /\+Resist Energy \(fire\)/);
    assert.match(await plays('Mira: cast Heroism, Greater on Grok'), /\+Greater Heroism/);
  });

  it('tells its school and its levels in a hover', async () => {
    const notes = new Range();
    notes.write(fence('roll', 'Grok: gain Hold Person'));
    assert.match(
      await notes.hover('Hold Person'),
      /Enchantment \(compulsion, mind-affecting\), of level 2 for bard and cleric; 3 for sorcerer and wizard/,
    );
  });

  it('takes no plain word from the GM', async () => {
    for (const word of ['flight', 'poison', 'fear', 'message from the king'])
      assert.ok((await plays(`Grok: gain ${word}`)).endsWith(`{+${word}}`), word);
    assert.match(await plays('Grok: gain Mage Armr'), /Did you mean "Mage Armor"/);
  });

  it('does not make a poison or a fear into a spell', async () => {
    await plays('Grok: gain Protection from Spells');
    assert.equal(totalOf(await range.plays('Grok: Fort vs poison DC 10')), 12 + 4);
    assert.equal(totalOf(await range.plays('Grok: Will vs Hold Person DC 10')), 12 + 1 + 8);
  });
});

describe("A GM's own spell", () => {
  it('works as a built-in does', async () => {
    const played = await plays('Mira: cast Frost Lance at Drow');
    assert.match(played, /level 2 wizard slots -1[^]*SR vs Drow[^]*ranged touch/);
    await range.has('Drow', { hp: HP - 48, ac: 11 });
  });

  it('keeps the level of the built-in that it replaces', async () => {
    assert.match(await plays('Alden: cast Shield of Faith'), /level 1 cleric slots -1/);
    await range.has('Alden', { ac: 17 });
  });

  it('has each slip in its heading marked', async () => {
    const notes = new Range(
      fence('rules', 'spells:', '  Zap: { level: { wizrd: 1, cleric: 12 }, school: evokation }'),
    );
    const problems = (await notes.problems('campaign.md')).filter((each) => /^error/.test(each));
    assert.equal(problems.length, 3, problems.join('\n'));
    for (const mend of [/Did you mean "wizard"/, /0 to 9/, /Did you mean "evocation"/])
      assert.match(problems.join('\n'), mend);
  });
});
