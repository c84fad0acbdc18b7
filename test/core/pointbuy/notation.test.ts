import assert from 'node:assert/strict';
import { Notes, THEN_ONES } from '../fixture';
import { ULF } from './heroes';

describe('Point-buy records', () => {
  for (const [request, faces, record] of [
    ['take 14 damage', [], '14 {vp -14}'],
    ['fall 50 ft', [1, 2, 3, 4, 5], '[1, 2] vitality + [3, 4, 5] wounds = 15 {vp -3, wp -12}'],
    ['adjust con -10', [], '-10 {con -10}'],
    ['receive Cure Serious Wounds caster level 5', [1, 2, 3], '[1, 2, 3] + 5 level = 11'],
    ['study', [], '{hours studied +1; table: hours +1}'],
    [
      'prepare Fireball',
      [],
      '{level 3 slots -1, Fireball prepared (level 3) +1; table: minutes +15}',
    ],
    [
      'cast Fireball caster level 5',
      [6, 1, 2, 3, 4, 5],
      '[6] + 5 ranks + 2 int = 13 success {vp drain +2}\n  effect => [1, 2, 3, 4, 5] fire = 15 "Ref DC 15 half"',
    ],
    ['buy bab', [], '"for 8 points" {bab 1 -> 2}'],
    ['buy d6', [2], '[2] + 3 con = 5 "for 4 points" {d6 hit dice 1 -> 2 [con 16], max vp +5}'],
    ['award 3', [], '{points +3}'],
  ]) {
    it(request, async () => {
      const notes = new Notes(ULF);
      assert.equal(await notes.say(`Ulf: ${request}`, ...faces), `Ulf: ${request} => ${record}`);
      assert.deepEqual(await notes.problems(), []);
    });
  }
});

describe('The point-buy sheet', () => {
  it('shows both pools, the drain, the study and the budget', async () => {
    const notes = new Notes(ULF);
    await notes.say('wait 2 days');
    await notes.say('Ulf: cast Fireball', 10, THEN_ONES);
    const { sheet } = await notes.character('Ulf');
    const rows = sheet.sections.flatMap(({ rows }) => rows);
    const shown = rows.map(({ label, value, note }) => [label, value, note].join('|'));
    assert.equal(sheet.summary, 'Wizard of 5 hit dice');
    for (const row of [
      'VP|31 of 33|2 spent on spells',
      'WP|16 of 16|',
      'Study|-4 to cast|',
      'Points|122 of 150 spent|28 to spend',
      'Hit dice|1d8 + 1d6 + 3d4|',
    ])
      assert.ok(shown.includes(row), row);
  });
});
