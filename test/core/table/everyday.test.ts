// What a GM says aloud is done, or is refused with its cause. None of it may pass as a label.
import assert from 'node:assert/strict';
import { campaign, character, roll } from '../fixture';
import { Table, table } from './cast';

const TOBB = character(
  'name: Tobb',
  'classes: { cleric: 1 }',
  'abilities: { wis: 14 }',
  'spells: [Cure Light Wounds]',
);

const tier = (...more) =>
  new Table(
    campaign('system: tier') +
      character('name: Kara', 'tier: 2', 'skills: { Stealth: 4, Disable Device: 4 }', ...more) +
      character('name: Grub', 'tier: 1', 'skills: { Perception: 3 }', 'weapons: [club]'),
  );

describe("A sheet's value with words after it", () => {
  it("is a contest against someone's skill", async () => {
    for (const joint of ['vs', 'against the'])
      assert.match(await tier().say(`Kara: Stealth ${joint} Grub's Perception`, 12, 3), /\[12\]/);
  });

  it('is never a roll of no dice', async () => {
    await tier().refuses('Kara: Disable Device padlock', /"padlock" is not/);
    await tier().refuses('Kara: tier 4', /is not/);
    await tier().refuses('Kara: xp +500', /Did you mean "adjust xp \+500"/);
  });

  it('is still a sum in arithmetic', () =>
    table().writes('Ann: level * 2', [], '(6 level) × 2 = 12'));

  it('may say what the check is for, unless that would change it', async () => {
    assert.match(await table().say('Ann: Climb to reach the ledge', 9), /^.* => \[9\] \+ 6 level/);
    assert.match(await table().say('Ann: Climb to take the flag with Bo DC 12', 9), /success/);
    await table().refuses('Ann: Climb to reach the ledge with advantage DC 12', /is not/);
  });
});

describe('Extra damage on an attack', () => {
  // A longsword is +9, for 1d8+3.
  const cases = [
    ['+1d6 fire', [10, 4, 5], 12],
    ['+2d6 sneak attack', [10, 4, 5, 6], 18],
    ['+2 damage', [10, 4], 9],
    ['+1d6 fire damage +2', [10, 4, 5], 14],
    ['+1d6 cold damage +2 to damage', [10, 4, 5], 14],
  ] as const;
  for (const [extra, faces, damage] of cases)
    it(`is no bonus to hit: ${extra}`, async () => {
      const played = await table().say(`Ann: attack longsword vs Ogre ${extra}`, ...faces);
      assert.match(played, new RegExp(`= 19 hit\\n.*Ogre: hp -${damage}\\}$`));
    });

  it('is refused where its label runs on', () =>
    table().refuses('Ann: attack vs Ogre +1d6 fire rune', /would be added to the attack roll/));

  it('leaves other dice with the roll', async () => {
    assert.match(await table().say('Ann: attack longsword vs Ogre +1d4 bless', 2, 3), /= 14 miss$/);
  });
});

describe('Words after an amount of damage', () => {
  for (const typed of ['take 13 fire, half', 'take 13 damage halved', 'takes half of 13 damage'])
    it(`halve it: ${typed}`, async () => assert.match(await table().say(`Ann: ${typed}`), /hp -6/));

  for (const words of ['with resistance', 'half', 'doubled'])
    it(`are refused where they would be a label: ${words}`, () =>
      table().refuses(`Ann: take 6 fire ${words} damage`, /would be only a label/));

  for (const typed of ['12/2 fire half', '6 fire after resistance', '6 double axe'])
    it(`are only a label once it is worked out: ${typed}`, async () =>
      assert.match(await table().say(`Ann: take ${typed}`), /hp -6/));

  it('may give its type', async () => {
    const notes = table();
    await notes.say('Ann: gain fire resistance 10');
    for (const typed of ['take 14 damage from fire', 'takes 14 damage, fire'])
      assert.match(await notes.say(`Ann: ${typed}`), /hp -4\}$/);
  });

  it('may deny that it is magical', async () => {
    const notes = table([], character('name: Imp', 'system: srd', 'hp: 20', 'dr: 5/magic'));
    assert.match(await notes.say('Imp: take 8 slashing not magical'), /hp -3\}$/);
    assert.match(await notes.say('Imp: take 8 slashing magical'), /hp -8\}$/);
  });
});

describe('Healing', () => {
  for (const typed of ['heal to full', 'heals fully', 'regain all hp'])
    it(`may be of everything: ${typed}`, async () => {
      const notes = table();
      await notes.say('Ann: take 23 damage');
      await notes.writes(`Ann: ${typed}`, [], '{hp +23}');
    });

  it('in full mends wound points too', async () => {
    const notes = new Table(campaign('system: pointbuy') + character('name: Pim', 'vp: 10'));
    await notes.say('Pim: take 13 damage');
    await notes.writes('Pim: heal to full', [], '{wp +3, vp +10}');
  });

  it('is not mistaken for temporary hit points, nor they for a counter', async () => {
    for (const typed of ['heal 5 temp', 'gain 5 temp', 'gains 5 thp'])
      await table().writes(`Ann: ${typed}`, [], '5 {temporary hp +5}');
    await table().refuses('Ann: regain 5 temp', /Did you mean "gain 5 temporary hp"/);
  });
});

describe('An amount for several', () => {
  for (const how of [' split', ', split evenly', ' between them'])
    it(`is shared with nothing lost:${how}`, async () => {
      const notes = table();
      await notes.say(`Ann and Bo: gain 101 gold${how}`);
      await notes.has('Ann', { gold: 171 });
      await notes.has('Bo', { gold: 50 });
    });

  it('goes whole to each', async () => {
    const notes = table();
    await notes.say('Ann and Bo: gain 7 arrows each');
    await notes.has('Bo', { arrows: 7 });
  });

  it('is not shared with the dead', async () => {
    const notes = table();
    await notes.plays('Bo: take 40 damage', 'Ann and Bo: gain 30 gold split');
    await notes.has('Ann', { gold: 150 });
  });

  it('needs several, and a number', async () => {
    await table().refuses('Ann: gain 30 gold split', /Name all who share it/);
    await table().refuses('Ann and Bo: gain 3d6 gold split', /Roll the amount first/);
  });
});

describe('Giving', () => {
  for (const typed of ['give 20 gp to Bo', 'gives Bo 20 gold'])
    it(`moves a count: ${typed}`, async () => {
      const notes = table();
      await notes.say(`Ann: ${typed}`);
      await notes.has('Ann', { gold: 100 });
      assert.match(notes.text(), /Bo: gain 20 (gp|gold) => 20 \{\1 \+20/);
    });

  it('moves a thing that the giver has', async () => {
    await table().writes(
      'Ann: give dagger to Bo',
      [],
      '{-dagger}',
      '  Bo: gain dagger => {+dagger}',
    );
    await table().refuses('Ann: give rope to Bo', /does not have "rope"/);
  });

  it('makes nothing new, and loses no magic', async () => {
    const gear = ['weapons: [+1 flaming longsword]', 'items: [rope]'];
    const notes = table([], character('name: Cy', 'classes: { fighter: 1 }', ...gear));
    await notes.refuses('Cy: give 1 rope to Bo', /no count of "rope"/);
    assert.match(
      await notes.say('Cy: give +1 flaming longsword to Bo'),
      /Bo: gain \+1 flaming longsword/,
    );
  });
});

describe('A counter', () => {
  it('says when it falls short', () =>
    table().writes('Ann: pays 150 gp', [], '150 "30 short" {gold -150}'));

  it('is spent by its name, in the singular too', async () => {
    const notes = table();
    await notes.plays('Ann: gain 20 arrows', 'Ann: spend 2 arrows', 'Ann: lose 1 arrow');
    await notes.has('Ann', { arrows: 17 });
    await notes.refuses('Ann: spend 2 bolts', /is not/);
  });

  it('is not started in place of a number of the rules', async () => {
    await tier().refuses('Kara: lose 8 hp', /These rules have no hit points/);
    await tier().refuses('Kara: gain 2 ranks in Climb', /would not change climb/);
    await table().refuses('Ann: gain 1 reroll', /Say which/);
    await table().writes('Ann: gain 1 advancement point', [], '1 {advancement +1}');
  });

  it('in a block is marked where the rules work it out', () =>
    tier('wounds: 3').onlyProblem(/^warning .*"wounds".*changes nothing/));
});

describe('A thing that would change nothing', () => {
  const cases = [
    ['a wound', /"adjust wounds \+1"/],
    ['Swim', /would change nothing/],
    ['blindness', /Did you mean "blinded"/],
    ['resistance to fire', /Give the type and the amount/],
  ] as const;
  for (const [thing, cause] of cases)
    it(`is refused: ${thing}`, () => tier().refuses(`Kara: gain ${thing}`, cause));

  for (const thing of ['resistance potion', 'diplomatic immunity'])
    it(`is not any that has such a word: ${thing}`, () =>
      tier().writes(`Kara: gain ${thing}`, [], `{+${thing}}`));
});

describe('Other things that a GM says', () => {
  const alike = [
    ['shaken for 3 rounds', 'gain shaken for 3 rounds', []],
    ['drops prone', 'gain prone', []],
    ['drops his dagger', 'lose dagger', []],
    ['finds 300 gp', 'gain 300 gp', []],
    ['rest overnight', 'rest 8 hours', []],
    ['long rest', 'rest 8 hours', []],
    ['Will vs 14 against fear', 'Will vs fear DC 14', [9]],
    ['shoots Ogre', 'attack longbow vs Ogre', [12, 4]],
  ] as const;
  const recordsOf = (text) => text.slice(text.indexOf('=>'));
  for (const [loose, usual, faces] of alike)
    it(loose, async () =>
      assert.equal(
        recordsOf(await table().say(`Ann: ${loose}`, ...faces)),
        recordsOf(await table().say(`Ann: ${usual}`, ...faces)),
      ),
    );

  it('no spell for nothing', () => table().refuses('Ann: Haste for 7 rounds', /is not/));

  it('initiative with its count', () =>
    table().writes('Ann: initiative 12', [], '12 {+initiative [12]}'));

  it('a spell on themselves', async () => {
    const played = await table([], TOBB).say('Tobb: cast Cure Light Wounds on himself', 3);
    assert.match(played, /\n {2}Tobb: regain 1d8\+1 /);
  });

  it('a re-roll of a cure, which the caster pays for', async () => {
    const notes = table([], TOBB);
    await notes.plays(
      'Ann: take 20 damage',
      'Tobb: cast Cure Light Wounds on Ann # 2',
      '    reroll # 7',
    );
    await notes.has('Ann', { hp: 28, 'general rerolls': 1 });
    await notes.has('Tobb', { 'general rerolls': 0 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('a re-roll that is not under its roll', async () => {
    const notes = table();
    await notes.say('Ann: Ref vs 13 half 1d6', 2, 4);
    await notes.refuses('  reroll', /right under the roll that it amends/);
  });

  it("an attacker's edge on the defender's roll", () =>
    tier().refuses('Kara: defend vs Grub +2 flanking', /Did you mean "-2 flanking"/));

  it('a level for the dead', async () => {
    const notes = table();
    await notes.plays('Bo: award 3', 'Bo: take 40 damage');
    await notes.refuses('Bo: level up', /Bo is dead/);
  });
});

describe('A night', () => {
  for (const typed of ['sleep', 'goes to sleep', 'make camp', 'sleep for 8 hours'])
    it(`passes for the party: ${typed}`, async () => {
      assert.match(await table().say(`party: ${typed}`), /\{table: hours \+8\}/);
    });
});

describe('A request that cannot be played says what can', () => {
  it('for the end of a session', () => table().refuses('end session', /"new session"/));

  it('for one total that is called for several', async () => {
    const notes = table();
    notes.write(notes.text() + roll('Ann, Bo: initiative => 15'));
    assert.match(await notes.play('Ann, Bo'), /Each of these rolls on a line of their own/);
  });
});

describe('A check in plain words', () => {
  it('is Survival for tracking', async () => {
    const [said, plain] = [
      await table().say('Ann: tracks the orcs DC 15', 9),
      await table().say('Ann: Survival DC 15', 9),
    ];
    assert.equal(said.split('=>')[1], plain.split('=>')[1]);
  });

  it('may name a distance', async () => {
    assert.match(await table().say('Ann: Climb to the 20 ft ledge DC 15', 9), /= 15 success/);
  });
});

describe('Dice that are called a smite', () => {
  it("do not spend a paladin's Smite Evil", async () => {
    const paladin = character('name: Cy', 'classes: { paladin: 6 }', 'weapons: [longsword]');
    const played = await table([], paladin).say('Cy: attack Ogre +2d8 searing smite', 15, 1, 2, 3);
    assert.match(played, /hit\n.*\[2, 3\] searing smite = 6 /);
    assert.doesNotMatch(played, /smite evil/);
  });
});

describe('An attack of opportunity', () => {
  const after = async (...between) => {
    const fighter = ['name: Cy', 'classes: { fighter: 4 }', 'abilities: { str: 13 }'];
    const notes = table([], character(...fighter, 'feats: [Power Attack]', 'weapons: [longsword]'));
    await notes.plays('Cy: attack Ogre power attack 3 # 2', ...between);
    return notes.say('Cy: attack of opportunity Ogre', 2);
  };

  it("has the Power Attack of its maker's last turn", async () => {
    for (const between of [[], ['round']]) assert.match(await after(...between), / = 4 miss/);
  });

  it('does not have an older one', async () => {
    for (const between of [
      ['round', 'round'],
      ['wait 1 minute'],
      ['battle', 'end battle'],
      ['round', 'Cy: attack of opportunity Ogre # 2', 'round'],
      ['round', 'Cy: drink Potion of Mage Armor'],
      ['round', 'Cy: total defense', 'Cy: lose total defense'],
    ])
      assert.match(await after(...between), / = 7 miss/);
  });
});
