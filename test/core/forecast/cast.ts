import assert from 'node:assert/strict';
import { readEncounter } from '../../../src/forecast/encounter';
import { Forecaster } from '../../../src/forecast/forecaster';
import { Tables } from '../../../src/forecast/held/tables';
import { readNote } from '../../../src/notes/note';
import { Field } from '../../../src/rules/contract/fields';
import type { GameState } from '../../../src/state/game-state';
import { character, fence, Notes } from '../fixture';

export const encounter = (...lines) => fence('encounter', ...lines);

export const monster = (name, ...lines) => character(`name: ${name}`, 'system: srd', ...lines);

export const fighter = (name, ...lines) =>
  character(
    `name: ${name}`,
    'classes: { fighter: 4 }',
    'abilities: { str: 16, dex: 13, con: 14 }',
    'hp: 34',
    'armour: chainmail',
    'weapons: [longsword]',
    ...lines,
  );

export const OGRE = monster(
  'Ogre',
  'hp: 29',
  'ac: 16',
  'saves: { fort: +6, ref: +0, will: +1 }',
  'weapons: { greatclub: +8 2d8+7 }',
);
export const WOLF = monster(
  'Wolf',
  'hp: 13',
  'ac: 14',
  'saves: { fort: +5, ref: +5, will: +1 }',
  'weapons: { bite: +3 1d6+1 }',
);

/** The forecast of the encounter named Test, unless `ask` names others. */
export async function forecastOf(notes: Notes, ask = {}) {
  const forecasting = (await notes.view()).forecastFights({
    encounters: ['Test'],
    seed: 1,
    fights: 40,
    ...ask,
  });
  if ('error' in forecasting) assert.fail(forecasting.error);
  const study = await forecasting.run();
  if ('error' in study) assert.fail(study.error);
  const sample = (fight, column = 0) => {
    const found = forecasting.sample(fight, column);
    if ('error' in found) assert.fail(found.error);
    return found.lines;
  };
  /** The records of the first few fights, as one text. */
  const records = (fights = 5) =>
    Array.from({ length: fights }, (_, at) => sample(at + 1).join('\n')).join('\n');
  return { ...study.columns[0], study, sample, records };
}

export async function refusalOf(notes: Notes, ask = {}) {
  const forecasting = (await notes.view()).forecastFights({ encounters: ['Test'], ...ask });
  return 'error' in forecasting ? forecasting.error : assert.fail('It was not refused.');
}

export async function forecasterOf(text, tables = new Tables()) {
  const game = (await new Notes(text).view()).state as GameState;
  const block = new Field(readNote(text).encounters[0].data);
  return new Forecaster({
    game,
    encounters: [readEncounter(block, game, 'Test')],
    tables,
    isRested: false,
    seed: 7,
  });
}
