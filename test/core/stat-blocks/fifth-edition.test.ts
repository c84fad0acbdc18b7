import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/features';
import { character, fence, Notes } from '../fixture';
import { blocksIn, only, wrappings } from './creatures';

const ROWS = {
  'Saving Throws': 'Dex +4, Wis +3',
  Skills: 'Perception +3, Sleight of Hand +4',
  'Damage Resistances':
    "lightning; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered",
  'Damage Immunities': 'acid',
  'Condition Immunities': 'prone',
  Senses: 'darkvision 60 ft., passive Perception 13',
  Challenge: '5 (1,800 XP)',
};
const ACTIONS = {
  Multiattack: 'The drake makes three attacks: one with its sting and two with its claws.',
  Claw: '*Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 7 (1d6 + 4) slashing damage plus 2 (1d4) acid damage.',
  Sting:
    '*Melee Weapon Attack:* +7 to hit, reach 10 ft., one creature. *Hit:* 6 (1d4 + 4) piercing damage, and the target must make a DC 13 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.',
  'Silt Spray (Recharge 5–6)':
    'Each creature in a 15-foot cone must succeed on a DC 14 Dexterity saving throw or take 9 (2d8) bludgeoning damage and be blinded for 1 minute.',
};
const each = (entries, write) =>
  Object.entries(entries)
    .map(([label, value]) => write(label, value))
    .join('');
const SCORES = '18 (+4)|12 (+1)|16 (+3)|5 (−3)|10 (+0)|7 (−2)';
const page = (row, actions = ACTIONS) =>
  `## Silt Drake\n\n*Large dragon, neutral*\n\n${each(
    { 'Armor Class': '15 (natural armor)', 'Hit Points': '68 (8d10 + 24)' },
    row,
  )}\n|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n|${SCORES}|\n\n${each(ROWS, row)}\n### Actions\n\n${each(
    actions,
    (name, text) => `***${name}.*** ${text}\n\n`,
  )}`;
const bold = (label, value) => `**${label}** ${value}\n\n`;
const SRD = page(bold);

describe('A fifth-edition attack with more to it', () => {
  const MORE = {
    Spear:
      '*Melee or Ranged Weapon Attack:* +7 to hit, reach 5 ft. or range 20/60 ft., one target. *Hit:* 11 (2d6 + 4) piercing damage in melee or 7 (1d6 + 4) piercing damage at range.',
    Touch:
      '*Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 2 (1d4) cold damage. If the target is a creature other than an elf or undead, it must succeed on a DC 10 Constitution saving throw or be paralyzed for 1 minute.',
    Tail: '*Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 8 (1d8 + 4) bludgeoning damage.',
  };
  const legendary =
    '### Legendary Actions\n\nThe drake can take 3 legendary actions.\n\n**Tail Attack.** The drake makes a tail attack.\n\n';
  const hero = (name, race) => character(`name: ${name}`, 'system: 5e', `race: ${race}`, 'hp: 30');
  const table = () =>
    new Notes(
      `${page(bold, MORE)}${legendary}## Party\n\n${hero('Ann', 'human')}${hero('Eli', 'high elf')}`,
    );

  it('deals its damage at range when it is thrown', async () => {
    assert.match(await table().say('Silt Drake: attack Spear thrown vs Ann', 10, 6), /hp -10\}$/);
  });

  it('calls for no save from those whom it spares', async () => {
    assert.doesNotMatch(await table().say('Silt Drake: attack Touch vs Eli', 10, 2), /save/);
    assert.match(await table().say('Silt Drake: attack Touch vs Ann', 10, 2, 3), /\+paralyzed/);
  });

  it('is made by the legendary action that names it, in melee', async () => {
    const notes = table();
    await notes.say('Ann: gain prone');
    const played = await notes.say('Silt Drake: Tail Attack vs Ann', 2, 10, 5);
    assert.match(played, /= 17 hit .*legendary actions -1.*\n.*hp -9\}$/);
  });
});

const FORMS = {
  'SRD Markdown': SRD,
  "Homebrewery's quotes": `___\n${page((l, v) => `- **${l}** ${v}\n`).replace(/^(?=.|\n)/gm, '> ')}`,
  "Homebrewery's braces": `{{monster,frame\n${page((l, v) => `**${l}** :: ${v}\n`)}}}\n`,
  'a plain paste': page((l, v) => `${l} ${v}\n`)
    .replace(/\*|### |\|-.*\n/g, '')
    .replaceAll('|', ' '),
  'a statblock fence': fence(
    'statblock',
    ...['name: Silt Drake', 'size: Large', 'type: dragon', 'ac: 15', 'hp: 68'],
    ...['hit_dice: 8d10 + 24', 'stats: [18, 12, 16, 5, 10, 7]', 'cr: 5'],
    ...['saves:', '  - dexterity: 4', '  - wisdom: 3'],
    ...['skillsaves:', '  - Perception: 3', '  - Sleight of Hand: 4'],
    `damage_resistances: ${ROWS['Damage Resistances']}`,
    ...['damage_immunities: acid', 'condition_immunities: prone', 'actions:'],
    each(ACTIONS, (name, text) => `  - name: ${name}\n    desc: "${text}"\n`),
  ),
};
const KEYS = ['system', 'challenge', 'size', 'ac', 'hp', 'abilities', 'saves', 'skills'];
const ANN = character('name: Ann', 'system: 5e', 'ac: 12', 'hp: 90');

describe('A fifth-edition stat block', () => {
  for (const [form, note] of Object.entries(FORMS))
    it(`is read from ${form}, however its lines are wrapped`, async () => {
      for (const text of await wrappings(note, [60])) {
        const block = blocksIn(text)['Silt Drake'];
        assert.deepEqual(only(block, [...KEYS, 'immune', 'full attack']), {
          ...{ system: '5e', challenge: '5', size: 'Large', ac: '15', hp: '68 (8d10+24)' },
          abilities: { str: '18', dex: '12', con: '16', int: '5', wis: '10', cha: '7' },
          saves: { dex: '+4', wis: '+3' },
          skills: { Perception: '+3', 'Sleight of Hand': '+4' },
          immune: 'acid, prone',
          'full attack': 'Sting, 2 Claw',
        });
        assert.equal(block.weapons.Claw, '+7 1d6+4 slashing + 1d4 acid');
        assert.equal(block.actions['Silt Spray'].recharge, '5-6');
      }
    });

  it('keeps its slots and actions where a sentence wraps before "spells prepared:"', () => {
    const spells = `***Spellcasting.*** It has these\nspells prepared:\n\n1st level (3 slots): bless\n\n`;
    const block = blocksIn(SRD.replace('### Actions', `${spells}$&`))['Silt Drake'];
    assert.deepEqual([block.slots, block['full attack']], [['3'], 'Sting, 2 Claw']);
  });

  it('plays its saves, attacks and recharges', async () => {
    const notes = new Notes(SRD + ANN);
    assert.match(await notes.say('Silt Drake: Wis save vs 15', 12), /= 15 success/);
    assert.match(await notes.say('Silt Drake: Con save vs 15', 11), /= 14 failure/);
    // 2 + 4, and half of 3 + 5 on a passed save.
    await notes.say('Silt Drake: attack sting vs Ann', 5, 2, 13, 3, 5);
    await notes.has('Ann', { hp: 80 });
    assert.match(await notes.say('Silt Drake: Silt Spray vs Ann', 4, 4, 13), /hp -8, \+blinded/);
    assert.match(await notes.say('Silt Drake: Silt Spray vs Ann'), /not recharged/);
  });

  it('halves what it resists, unless the weapon is silver or magic', async () => {
    const notes = new Notes(SRD);
    for (const [kind, lost] of Object.entries({
      lightning: 5,
      slashing: 5,
      'silver slashing': 10,
      'magic piercing': 10,
      fire: 10,
    }))
      assert.match(
        await notes.say(`Silt Drake: take 10 ${kind} damage`),
        new RegExp(`hp -${lost}`),
      );
  });

  it('makes a character block that plays the same', async () => {
    const notes = new Notes(SRD);
    const [printed, view] = [await notes.character('Silt Drake'), await notes.view()];
    const [, make] = view.lenses();
    notes.write(applyEdits(SRD, view.play(make.action, make.span.line, undefined).edits));
    assert.deepEqual(await notes.character('Silt Drake'), printed);
    assert.deepEqual(await notes.problems(), []);
  });

  const KNIFE =
    'Melee or Ranged Weapon Attack: +3 to hit, reach 5 ft. or range 20/60 ft. Hit: 3 (1d4 + 1) piercing damage.';
  for (const [Multiattack, routines] of [
    ['It makes two claw attacks.', '2 Claw'],
    ['It makes two melee attacks.', '2 Claw or 2 Sting or 2 Knife'],
    ['It makes two attacks, using Claw or Sting in any combination.', '2 Claw or 2 Sting'],
    ['It makes one sting attack and two claw attacks.', 'Sting, 2 Claw'],
    ['It makes two claw attacks. Or it makes two ranged attacks.', '2 Claw or 2 thrown Knife'],
    ['It makes two attacks: one with its claw and one with its horn.', undefined],
  ])
    it(`reads "${Multiattack}"`, () => {
      const text = page(bold, { ...ACTIONS, Knife: KNIFE, Multiattack });
      assert.equal(blocksIn(text)['Silt Drake']['full attack'], routines);
    });

  for (const attacks of [
    '**Attacks:** Axe +4 (1d8+2 slashing), Sling +3 ranged (1d4 bludgeoning)',
    '**Melee** Axe +4 to hit, 1d8+2 slashing\n**Ranged** Sling +3 (1d4 bludgeoning)',
    '### Actions\n\n- **Axe:** +4 to hit, 1d8 + 2 slashing.\n- **Sling:** +3 to hit, range 30 ft., 2 (1d4) bludgeoning damage.',
  ])
    it(`has a GM's short attacks: ${JSON.stringify(attacks)}`, () => {
      const note = `# Reeve\n\n**AC** 13\n**HP** 20\n**Saves** Wis +3\n\n${attacks}\n`;
      assert.deepEqual(blocksIn(note).Reeve.weapons, {
        Axe: '+4 1d8+2 slashing',
        Sling: '+3 1d4 bludgeoning, ranged',
      });
    });

  it('has one recharge for two breaths, and one for an attack', async () => {
    const actions = {
      'Breath Weapons (Recharge 6)': 'It uses one of the following breaths.',
      'Mud Breath': 'Each creature must succeed on a DC 12 Strength saving throw or fall prone.',
      'Fog Breath': 'Each creature must succeed on a DC 12 Wisdom saving throw or be charmed.',
      'Slime (Recharge 4–6)': 'Ranged Weapon Attack: +4 to hit. Hit: The target is restrained.',
    };
    const notes = new Notes(page(bold, actions) + ANN);
    assert.match(await notes.say('Silt Drake: Mud Breath vs Ann', 3), /\+prone/);
    assert.match(await notes.say('Silt Drake: Fog Breath vs Ann'), /not recharged/);
    assert.match(await notes.say('Silt Drake: attack Slime vs Ann', 10, 10), /\+restrained/);
    assert.match(await notes.say('Silt Drake: attack Slime vs Ann'), /not recharged/);
  });

  it('guesses no figure that it lacks, or that is a formula', async () => {
    const text = SRD.replace('15 (natural armor)', '11 + PB').replace(/^\|.*\n/gm, '');
    const notes = new Notes(text + ANN);
    assert.match(await notes.say('Ann: attack vs Silt Drake'), /"ac" is a formula, "11 \+ PB"/);
    assert.match(await notes.say('Silt Drake: Con save'), /"con" is not given/);
    assert.match(await notes.say('Silt Drake: Wis save', 10), /= 13/);
  });
});
