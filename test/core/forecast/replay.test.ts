// A forecast plays the same rules as typed lines do.
import assert from 'node:assert/strict';
import { applyEdits, givenSource } from '../../../src/features';
import { printLine } from '../../../src/features/edits/playing';
import { readEncounter } from '../../../src/forecast/encounter';
import { Forecaster } from '../../../src/forecast/forecaster';
import { readNote } from '../../../src/notes/note';
import { facesIn } from '../../../src/record/working';
import { Field } from '../../../src/rules/contract/fields';
import { SYSTEMS } from '../../../src/rules/systems/registry';
import type { GameState } from '../../../src/state/game-state';
import { sample as legendary } from '../conformance/samples/legendary';
import { sample as pointbuy } from '../conformance/samples/pointbuy';
import { sample as skill20 } from '../conformance/samples/skill20';
import { sample as tier } from '../conformance/samples/tier';
import { sample as use } from '../conformance/samples/use';
import { character, fence, Notes, roll, withoutStamps } from '../fixture';
import { embers } from '../tiny-system/embers';
import { sample as tiny } from '../tiny-system/sample';
import { encounter, monster, OGRE, WOLF } from './cast';

const SAMPLES = { use, tier, skill20, pointbuy, legendary, embers: tiny };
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

async function forecasterOf(text) {
  const game = (await new Notes(text).view()).state as GameState;
  const block = new Field(readNote(text).encounters[0].data);
  return new Forecaster({
    game,
    encounters: [readEncounter(block, game, 'Test')],
    isRested: false,
    seed: 7,
  });
}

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
  before(() => SYSTEMS.push(embers));
  after(() => SYSTEMS.splice(SYSTEMS.indexOf(embers), 1));

  for (const [name, text] of Object.entries(TABLES)) {
    it(`gives the same fights and the same records, for ${name}`, async () => {
      const forecaster = await forecasterOf(text);
      // The last fights meet plans that were held for other states.
      const ends = Array.from({ length: 20 }, () => forecaster.next());
      assert.ok(ends.every(({ ending }) => ending !== 'draw'));
      for (let fight = 17; fight <= 20; fight++)
        assert.deepEqual(forecaster.sample(fight).end, ends[fight - 1], `fight ${fight}`);

      const { lines, end } = forecaster.sample(20);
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
