import assert from 'node:assert/strict';
import { character, DIMWIT, Notes } from '../fixture';

const ALDRIC = character(
  'name: Aldric',
  'system: skill20',
  'race: human',
  'abilities: { str: 14, dex: 12, con: 14, int: 12, wis: 10, cha: 10 }',
  'bab: 2',
  'saves: { fort: 2, ref: 0, will: 1 }',
  'hp: 12',
  'skills: { Climb: 4 }',
  'caster levels: { wizard: 1 }',
  'hashes: { Climb: 7, str: 9 }',
  'weapons: { longsword: 1d8/19-20 }',
);
const MIRA = character('name: Mira', 'system: skill20', 'skills: { Climb: 10 }');

describe('Skill20 notation', () => {
  it('plays each of its forms', async () => {
    const notes = new Notes(ALDRIC + MIRA);
    await notes.has('Aldric', { bab: 2, fort: 4, ref: 1, will: 1, hp: 12, 'climb hashes': 7 });
    await notes.say('Aldric: Climb vs 18', 15);
    await notes.has('Aldric', { climb: 5, 'climb hashes': 0, str: 15, 'str hashes': 0 });
    for (const [request, faces, record] of [
      [
        'Aldric: Climb vs 18 taught by Mira',
        [16],
        '[16] + 5 ranks + 2 str = 23 success {Climb hashes +2}',
      ],
      ['battle', [], '{table: +battle}'],
      [
        'Aldric: attack longsword vs 15',
        [11, 8],
        '[11] + 2 bab + 2 str = 15 hit {bab hashes +1}\n' +
          '  damage => [8] + 2 str = 10 {damage dealt +10, str hashes +1}',
      ],
      ['Aldric: take 7 damage', [], '7 {hp -7, battle damage +7, hits taken +1}'],
      [
        'Aldric: cast Magic Missile as wizard',
        [2],
        '[2] + 1 force = 3 {level 1 wizard slots -1, wizard hashes +1}',
      ],
    ]) {
      assert.equal(await notes.say(request, ...faces), `${request} => ${record}`);
    }
    assert.match(await notes.say('end battle'), /\{Aldric: hp gained \+2, max hp \+2;/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('plays at a table of another system, where only its own characters earn hashes', async () => {
    const notes = new Notes(ALDRIC + DIMWIT.replace('skills:', 'weapons: [club]\nskills:'));
    await notes.say('battle');
    assert.doesNotMatch(await notes.say('DimWit: Jump vs 20', 20), /hashes/);
    await notes.say('DimWit: attack vs Aldric', 10, 1);
    await notes.say('Aldric: attack vs DimWit', 12, 3);
    assert.doesNotMatch(await notes.say('end battle'), /DimWit/);
    await notes.has('Aldric', { 'hits taken': 1, 'bab hashes': 1, 'damage dealt': 5 });
    await notes.has('Aldric', { 'hp gained': 1 });
  });
});
