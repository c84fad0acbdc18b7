import assert from 'node:assert/strict';
import { character, Notes } from '../fixture';

describe('a session of USE', () => {
  it('plays from a jump to a new level', async () => {
    const notes = new Notes(
      character(
        'name: DimWit',
        'system: use',
        'race: half-orc',
        'classes: { barbarian: 5 }',
        'abilities: { str: 18, dex: 12, con: 14, int: 10, wis: 10, cha: 8 }',
        'hp: 48',
        'ac: 15',
        'skills: { Jump: skilled, Survival: expert, Knowledge (nature): skilled }',
        'feats: [Skillful]',
        'items: [Boots of Elvenkind]',
        'weapons: { greataxe: 1d12/x3 }',
      ),
    );
    assert.deepEqual(await notes.problems(), []);
    await notes.has('DimWit', {
      level: 5,
      bab: 5,
      fort: 6,
      ref: 2,
      will: 1,
      hp: 48,
      'move silently': 'skilled',
      'survival rerolls': 1,
    });
    for (const [request, faces, record] of [
      ['DimWit: Jump vs 15', [8], /13 failure/],
      ['  reroll', [4], /16 success/],
      ['DimWit: Will vs 14', [13], /14 success/],
      ['DimWit: attack greataxe vs 16', [7, 3], /16 hit\n +damage => \[3\] \+ 6 str = 9/],
      ['DimWit: gain Jump spell caster level 5', [], /for 5 minutes/],
      ['DimWit: lose Boots of Elvenkind', [], /-Boots of Elvenkind/],
      ['DimWit: elo rogue skills Open Lock, Escape Artist, Hide', [], /Hide untrained -> skilled/],
      ['party: award 3', [], /advancement \+3/],
      ['DimWit: level up rogue feat Dodge', [4], /max hp \+6/],
    ])
      assert.match(await notes.say(request, ...faces), record);
    await notes.has('DimWit', {
      level: 6,
      bab: 5,
      fort: 6,
      ref: 4,
      will: 2,
      advancement: 0,
      jump: 'expert',
      'jump rerolls': 1,
      'move silently': 'untrained',
      'skill rerolls': 0,
    });
    await notes.onlyProblem(/^warning .*Dodge.*13/);
  });
});
