import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from './cast';

const foe = (name, ...more) =>
  character(`name: ${name}`, 'system: srd', 'hp: 50', 'ac: 10', ...more);
const hero = (...more) => character('name: Cy', ...more);

describe('Damage reduction', () => {
  const paladin = hero('classes: { paladin: 5 }', 'weapons: [longsword]');
  for (const alignment of ['good', 'lawful']) {
    it(`that only ${alignment} passes stops a paladin's plain weapon`, async () => {
      const notes = table([], paladin, foe('Demon', `dr: 5/${alignment}`));
      await notes.say('Cy: attack Demon', 15, 8);
      await notes.has('Demon', { hp: 50 - (8 - 5) });
    });
  }

  it('is passed by a creature of that subtype', async () => {
    const angel = foe('Eladrin', 'type: Outsider (Good)', 'weapons: { slam: +5 1d8 }');
    const notes = table([], angel, foe('Demon', 'dr: 5/good'));
    await notes.say('Eladrin: attack Demon', 15, 8);
    await notes.has('Demon', { hp: 50 - 8 });
  });

  it('meets the whole blow, though a bonus has a type of damage in its name', async () => {
    const cleric = hero('classes: { cleric: 3 }', 'wis: 14', 'weapons: [heavy mace]');
    const notes = table([], cleric, foe('Golem', 'dr: 7/adamantine'));
    await notes.say('Cy: cast Divine Favor');
    await notes.say('Cy: attack Golem', 15, 8);
    await notes.has('Golem', { hp: 50 - (8 + 1 - 7) });
  });
});

describe('A misspelt type of damage', () => {
  it('is refused where the type matters', () =>
    table([], foe('Troll', 'regeneration: 5')).refuses(
      'Troll: take 10 fier damage',
      /"fier" is not a type of damage. Did you mean "fire"/,
    ));

  it('is only a label where it does not', () =>
    table().writes('Ann: take 10 fier damage', [], '10 fier = 10 {hp -10}'));
});

describe('A cleave', () => {
  const fighter = hero(
    'classes: { fighter: 5 }',
    'str: 14',
    'feats: [Power Attack, Cleave]',
    'weapons: [greataxe, warhammer]',
  );
  const after = async (cleave) => {
    const notes = table([], fighter, foe('Orc'));
    notes.write(
      `${notes.text()}\n\`\`\`roll\nCy: attack warhammer Orc 1 power attack 3\nCy: ${cleave}\n\`\`\`\n`,
    );
    await notes.play('Cy: attack', 15, 4);
    await notes.play('Cy: cleave', 15, 4);
    assert.deepEqual(await notes.problems(), []);
    return notes;
  };

  it('has the weapon and the Power Attack of the blow before it', async () => {
    const notes = await after('cleave Orc 2');
    assert.match(
      notes.text(),
      /cleave Orc 2 => \[15\] \+ 5 bab \+ 2 str - 3 power attack = 19 hit @/,
    );
    await notes.has('Orc 2', { hp: 50 - (4 + 2 + 3) });
  });

  it('has its own, where it names them', async () =>
    (await after('cleave Orc 2 with greataxe power attack 1')).has('Orc 2', {
      hp: 50 - (4 + 3 + 2),
    }));
});

describe('A composite bow', () => {
  for (const [bow, bonus] of [
    ['composite longbow', 4],
    ['composite longbow (+1)', 1],
    ['composite longbow (+2 Str)', 2],
  ] as const) {
    it(`adds ${bonus} for a Strength of 18 as ${bow}, and answers to longbow`, async () => {
      const notes = table(
        [],
        hero('classes: { fighter: 1 }', 'str: 18', `weapons: [${bow}]`),
        foe('Orc'),
      );
      await notes.say('Cy: attack longbow vs Orc', 15, 5);
      await notes.has('Orc', { hp: 50 - 5 - bonus });
    });
  }
});
