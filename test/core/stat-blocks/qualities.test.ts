import assert from 'node:assert/strict';
import { readQualities } from '../../../src/rules/d20/character/qualities';

const rulesIn = (text) =>
  readQualities(text)
    .rules.map(([key, value]) => `${key}: ${value}`)
    .join('; ');

describe('A list of qualities', () => {
  for (const [text, rules, others = []] of [
    ['Damage reduction 10/cold iron and good', 'dr: 10/cold iron and good'],
    ['damage reduction 10/ evil or cold iron.', 'dr: 10/evil or cold iron'],
    ['DR 5/—, DR 1/-, dr2/none', 'dr: 5/-; dr: 1/-; dr: 2/-'],
    ['DR: 5/Silvered & Law (Su)', 'dr: 5/silver and lawful'],
    ['DR 5/magic and SR 18', 'dr: 5/magic; sr: 18'],
    ['immunity to fire, poison, and disease', 'immune: fire; immune: poison; immune: disease'],
    ['immune to crits, sneak attacks', 'immune: critical hits; immune: precision'],
    ['immunity to sleep and charm effects', 'immune: sleep; immune: charm'],
    ['immune to weapon damage', 'immune: weapons'],
    ['Immune to nonlethal damage and energy drain', 'immune: nonlethal; immune: energy drain'],
    ['immunity to ability damage', 'immune: ability damage'],
    ['immunity to all mind affecting attacks', 'immune: mind-affecting'],
    ['cold immunity, fire vulnerability', 'immune: cold; vulnerable: fire'],
    ['immunity to acid, poison use, scent', 'immune: acid', ['poison use', 'scent']],
    ['immunity to acid, magic circle against evil', 'immune: acid', ['magic circle against evil']],
    ['immunity to fire and cold, gaze', 'immune: fire; immune: cold', ['gaze']],
    ['immunity to fire; poison', 'immune: fire', ['poison']],
    ['immunity to fire, scent, and evasion', 'immune: fire', ['scent', 'evasion']],
    [
      'immunity to poison, charm, and compulsion, scent',
      'immune: poison; immune: charm',
      ['immunity to compulsion', 'scent'],
    ],
    ['immunity to acid, rust, and fear', 'immune: acid; immune: fear', ['immunity to rust']],
    [
      'resistance to acid 10, cold 10, and electricity 5',
      'resist: acid 10; resist: cold 10; resist: electricity 5',
    ],
    ['resistance to acid and cold 5', 'resist: acid 5; resist: cold 5'],
    ['resistance to acid, cold, and fire 5', 'resist: acid 5; resist: cold 5; resist: fire 5'],
    ['Resist fire 10, sonic resistance 20', 'resist: fire 10; resist: sonic 20'],
    ['cold and fire resistance 5', 'resist: cold 5; resist: fire 5'],
    ['resist 5 fire', 'resist: fire 5'],
    ['resistance to fire 10 spell resistance 28', 'resist: fire 10; sr: 28'],
    ['SR 15 vulnerability to sunlight', 'sr: 15', ['vulnerability to sunlight']],
    ['vulnerable to cold and sonic', 'vulnerable: cold; vulnerable: sonic'],
    ['half damage from slashing and piercing', 'takes half: slashing; takes half: piercing'],
    ['regeneration 5, fast healing 2', 'regeneration: 5; fast healing: 2'],
    ['regeneration 5 (acid, fire)', 'regeneration: 5/acid or fire'],
    ['regen 5/fire and acid', 'regeneration: 5/fire or acid'],
    ['regeneration 3/round', 'regeneration: 3'],
    ['regeneration 9/—', 'regeneration: 9/-'],
    [
      'regeneration 5/good and silver or good and spell',
      'regeneration: 5/good and silver or good and spell',
    ],
    ['50% miss chance', 'miss chance: 50%'],
    ['strikes as magic and evil', 'strikes as: magic; strikes as: evil'],
    ['Darkvision 60 ft., undead traits', '', ['Darkvision 60 ft.', 'undead traits']],
    ['—', ''],
  ]) {
    it(`reads "${text}"`, () => {
      assert.equal(rulesIn(text), rules);
      assert.deepEqual(readQualities(text).others, others);
    });
  }

  for (const text of [
    'DR 5',
    'DR 10/+1',
    'damage reduction 5/jade',
    'DR 10/silver (in hybrid form)',
    'fast healing 2 (only in mud, or in rain)',
    'immunity to fire, cold, and acid while raging',
    'immunity to fire (in lava)',
    'no immunity to fire',
    'resistance to fire',
    'resistance to charm',
    '+4 turn resistance',
    'spell resistance 11 + class levels',
    'SR 20 against fire',
    'regeneration 5 (holy water)',
    '150% miss chance',
  ]) {
    it(`makes no guess at "${text}"`, () => {
      assert.deepEqual(readQualities(text), { rules: [], others: [text] });
    });
  }
});
