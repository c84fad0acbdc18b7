// A forecast plays the same rules as typed lines do.
import assert from 'node:assert/strict';
import { applyEdits, givenSource } from '../../../src/features';
import { printLine } from '../../../src/features/edits/playing';
import { Tables } from '../../../src/forecast/held/tables';
import { facesIn } from '../../../src/record/working';
import type { GameState } from '../../../src/state/game-state';
import { sample as fifth } from '../conformance/samples/5e';
import { sample as legendary } from '../conformance/samples/legendary';
import { sample as pointbuy } from '../conformance/samples/pointbuy';
import { sample as skill20 } from '../conformance/samples/skill20';
import { sample as tier } from '../conformance/samples/tier';
import { sample as use } from '../conformance/samples/use';
import { character, fence, Notes, roll, withoutStamps } from '../fixture';
import { declaredIn } from '../declared/pages';
import { encounter, fighter, forecasterOf, forecastOf, monster, OGRE, WOLF } from './cast';

const SAMPLES = { use, tier, skill20, pointbuy, legendary, '5e': fifth };
const hero = (system, name = 'Ash') =>
  character(`name: ${name}`, `system: ${system}`, ...SAMPLES[system].block);

const OWN_RULES = fence(
  'rules',
  'conditions:',
  '  burning: { lasts: 2 rounds, at turn start: take 1d4 fire damage }',
  'features:',
  '  Last Stand: { when: hp <= max hp / 2, attack: +4, dr: 2/- }',
  '  Cinder Breath: { targets: area, deals: 4d6 fire, save: ref half, save dc: 14, recharge: 1d4 rounds }',
  '  Tar: { on hit: yes, save: fort negates, save dc: 14, gives: burning }',
  '  Glare: { uses: 2 a day, save: will negates, save dc: 15, gives: stunned for 2 rounds }',
);

const TABLES = {
  ...Object.fromEntries(
    Object.keys(SAMPLES).map((system) => [
      system,
      hero(system) + hero(system, 'Bo') + WOLF + encounter('creatures: [2 Wolves]'),
    ]),
  ),
  'a mixed table':
    ['use', 'tier', 'skill20', 'pointbuy', 'legendary']
      .map((system) => hero(system, `Sir ${system}`))
      .join('') +
    OGRE +
    WOLF +
    encounter('creatures: [2 Ogres, 1d3 Wolves]', 'surprise: foes'),
  'heroes of two systems against each other':
    hero('tier') + hero('legendary', 'Bo') + encounter('creatures: [Bo]', 'surprise: party'),
  "a GM's own system":
    declaredIn('systems/embers.md', 'embers').note +
    character('name: Ash', 'system: embers', 'grit: 4', 'wits: 3') +
    monster('Rat', 'hp: 6', 'ac: 10', 'weapons: { bite: +0 1d6 }') +
    encounter('creatures: [2 Rats]'),
  'spells and a rend':
    character(
      'name: Mira',
      'classes: { wizard: 7 }',
      'abilities: { int: 18 }',
      'spells: [Scorching Ray, Haste, Blur]',
    ) +
    character(
      'name: Mo',
      'classes: { cleric: 7 }',
      'abilities: { str: 16, wis: 16 }',
      'weapons: [heavy mace]',
      'spells: [Prayer, Cure Serious Wounds]',
    ) +
    [
      '## Troll',
      '',
      '- **Hit Dice:** 6d8+36 (63 hp)',
      '- **Initiative:** +2',
      '- **Armor Class:** 16',
      '- **Full Attack:** 2 claws +6 melee (1d4)',
      '- **Special Attacks:** Rend 1d6',
      '- **Saves:** Fort +11, Ref +4, Will +3',
      '',
      '',
    ].join('\n') +
    encounter('creatures: [Troll]'),
  "a GM's own rules":
    OWN_RULES +
    character(
      'name: Grok',
      'classes: { barbarian: 7 }',
      'abilities: { str: 18, con: 14 }',
      'weapons: [+1 flaming greatsword]',
      'feats: [Power Attack]',
      'features: [Last Stand]',
    ) +
    character(
      'name: Sera',
      'classes: { paladin: 7 }',
      'abilities: { str: 16, cha: 16 }',
      'weapons: [longsword]',
      'features: [Glare]',
    ) +
    monster(
      'Drake',
      'hp: 50',
      'ac: 16',
      'regeneration: 3',
      'miss chance: 20%',
      'saves: { fort: +6, ref: +3, will: +2 }',
      'weapons: { 2 claws: +7 1d6+3, bite: +3 1d8+1 }',
      'full attack: 2 claws and bite',
      'features: [Cinder Breath, Tar]',
    ) +
    encounter('creatures: [2 Drakes]'),
};

/** Types each line under the records so far, and plays it with the faces that the sample shows. */
async function replayed(text, lines) {
  const notes = new Notes(text);
  const written = [];
  for (const line of lines) {
    const { sum, against } = line.record;
    const faces = [sum, against]
      .flatMap((each) => facesIn(each?.terms ?? []))
      .map(({ face }) => face);
    notes.write(text + roll(...written, printLine({ ...line, record: undefined }, 0)));
    const at = notes.text().split('\n').length - 3;
    const chance = { dice: givenSource(faces, (lowest) => lowest), stamps: (lowest) => lowest };
    const played = (await notes.view()).play({ kind: 'play' }, at, chance);
    if ('error' in played) assert.fail(`${printLine(line, 0)}: ${played.error}`);
    written.push(applyEdits(notes.text(), played.edits).split('\n')[at]);
  }
  notes.write(text + roll(...written));
  return { notes, written };
}

describe('A forecast, replayed', function () {
  this.timeout(180_000);

  for (const [name, text] of Object.entries(TABLES)) {
    it(`gives the same fights and the same records, for ${name}`, async () => {
      const forecaster = await forecasterOf(text);
      // The last fights meet plans that were held for other states.
      const ends = Array.from({ length: 20 }, () => forecaster.next());
      assert.ok(ends.every(({ ending }) => ending !== 'draw'));
      const samples = [18, 19, 20].map((fight) => forecaster.sample(fight));
      assert.deepEqual(
        samples.map(({ end }) => end),
        ends.slice(-3),
      );

      const [{ lines, end }] = samples.sort((a, b) => a.lines.length - b.lines.length);
      const { notes, written } = await replayed(text, lines);
      assert.deepEqual(
        written.map(withoutStamps),
        lines.map((line) => withoutStamps(printLine(line, 0))),
      );
      const game = (await notes.view()).state as GameState;
      for (const { name, isDead, healthLost } of end.members) {
        assert.equal(game.fallOf(name) === 'dead', isDead);
        assert.equal(game.fallOf(name) !== undefined, healthLost === 1);
      }
    });
  }
});

describe("A forecast's held plans", () => {
  it('outlast wounds, and the dice of the line above', async function () {
    this.timeout(60_000);
    const tables = new Tables();
    const forecaster = await forecasterOf(
      fighter('Ann') + OGRE + encounter('creatures: [Ogre]'),
      tables,
    );
    for (let fight = 0; fight < 100; fight++) forecaster.next();
    const table = tables.for(JSON.stringify([undefined, []]), undefined);
    const { state } = table;
    /** The plans of an attack and of its damage, where the d20 shows this face. */
    const plansWith = (face) => {
      const before = state.kept;
      table.dice.source = (_, highest) => (highest === 20 ? face : 1);
      table.play(table.request('Ann', 'attack longsword vs Ogre 1'));
      return {
        plan: table.request('Ann', 'attack longsword vs Ogre 1').plan(),
        made: state.kept - before,
      };
    };
    state.restore(table.start);
    const first = plansWith(15);
    table.play(table.request('Ann', 'take 7 damage'));
    const second = plansWith(16);
    assert.equal(second.plan, first.plan);
    // At most the outcome of the new face, and how that wound leaves the ogre.
    assert.ok(second.made <= 2, `${second.made} things were worked out again`);
  });
});

describe('A rested party', () => {
  for (const system of Object.keys(SAMPLES)) {
    it(`has its health back, in ${system}`, async function () {
      this.timeout(60_000);
      const post = monster('Post', 'hp: 1', 'ac: 1', 'initiative: 0');
      const notes = new Notes(
        hero(system) + post + encounter('name: Test', 'creatures: [Post]', 'rounds: 1'),
      );
      await notes.say(
        'Ash: adjust ' +
          (system === 'tier' ? 'wounds +1' : system === 'pointbuy' ? 'vp -5' : 'hp -5'),
      );
      const lost = async (rested) =>
        (await forecastOf(notes, { fights: 1, rested })).members[0].healthLost;
      assert.ok((await lost(false)) > 0);
      assert.equal(await lost(true), 0);
    });
  }
});
