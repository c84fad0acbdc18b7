import assert from 'node:assert/strict';
import { hal, hoverOn, ladderOf, pip, plays, refuses, table } from './heroes';

describe('Legendary Heroes armour', () => {
  for (const [piece, dv, effect] of [
    ['Leather', 10, '1d6'],
    ['Leather +1', 17, '2d6'],
    ['Leather DV 17', 17, '2d6'],
    ['Studded Leather reduction +1', 20, '3d6'],
    ['Plate +1', 22, '4d6'],
    ['Full Plate +2', 26, '6d6'],
    ['Full-plate unfitted', 27, '4d6'],
    ['Buckler +1', 15, '2d6'],
    ['Wood Shield +1', 19, '3d6'],
    ['Steel Shield +1', 21, '4d6'],
  ]) {
    it(`${piece} is DV ${dv} for ${effect}`, async () => {
      const rows = await ladderOf(table(pip()), `Pip: take 9 damage with ${piece} anyway`);
      assert.deepEqual(rows.find(([at]) => at.startsWith('▸')).slice(0, 2), [`▸ ${dv}`, effect]);
    });
  }

  it('takes its dice off the hit, down to nothing, and none when it fails', async () => {
    const notes = table(pip('Leather: 0'));
    const [hit, made] = ['Pip: take 4 damage with Leather', '12 effort = 12 success'];
    await plays(notes, hit, [3], made, 'damage => 4 - [3] leather = 1 {hp -1}');
    await notes.say(hit, 6);
    await notes.has('Pip', { hp: 14 });
    await plays(notes, `${hit} +1`, [4], '[4] + 12 effort = 16 failure', 'damage => 4 {hp -4}');
  });

  it('adds a shield, and pays for both', async () => {
    const notes = table(pip('Leather: 0, Buckler: 0, Plate: 0'));
    await notes.say('round');
    await notes.say('Pip: take 9 damage with Leather and Buckler', 3, 2);
    await notes.has('Pip', { hp: 11, stamina: 10 });
    await refuses(notes, 'Pip: take 9 damage with Leather and Plate', /one armour and one shield/);
    await refuses(notes, 'Pip: take 9 damage with Leather and Wood Shield', /not learned Wood/);
  });

  it('lets the hit land when no stamina is left for the shield', async () => {
    const notes = table(pip('Leather: 0, Buckler: 0'));
    for (const line of ['round', 'Pip: adjust stamina -13']) await notes.say(line);
    assert.match(await notes.say('Pip: take 9 damage with Leather and Buckler', 3), /cannot try/);
    await notes.has('Pip', { hp: 9, stamina: 2 });
  });

  it('is offered on a hit, once for each piece, and gives back no more than was lost', async () => {
    const notes = table(pip('Leather: 0, Buckler: 0'), hal('Acid Arrow: 0'));
    const offers = async () =>
      (await notes.titles('take 6 damage')).filter((title) => title.startsWith('Block'));
    await notes.say('Pip: take 2 damage');
    await notes.say('Hal: cast Acid Arrow vs Pip', 6);
    await notes.has('Pip', { hp: 7 });
    assert.deepEqual(await offers(), ['Block with Leather', 'Block with Buckler']);
    assert.match(await notes.click('Block with Leather', 'take 6 damage', 4), /\{hp \+4\}/);
    await notes.has('Pip', { hp: 11 });
    assert.deepEqual(await offers(), ['Block with Buckler']);
    await notes.click('Block with Buckler', 'take 6 damage', 5);
    await notes.has('Pip', { hp: 13 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('keeps to the same limits when the blocks are typed', async () => {
    const notes = table(pip('Leather: 0, Buckler: 0'));
    await notes.say('Pip: take 2 damage');
    await notes.say('Pip: take 6 damage');
    await notes.say('  block with Leather', 4);
    await refuses(notes, '  block with Leather', /already met this hit/);
    await notes.say('  block with Buckler', 5);
    await notes.has('Pip', { hp: 13 });
  });

  it('can stop the blow that would have felled a hero', async () => {
    const notes = table(pip('Leather: 0'));
    await notes.say('Pip: take 16 damage');
    assert.deepEqual(await notes.conditions('Pip'), ['down']);
    await refuses(notes, 'Pip: Trek vs 5', /Pip is down/);
    await notes.click('Block with Leather', 'take 16 damage', 3);
    await notes.has('Pip', { hp: 2 });
    assert.deepEqual(await notes.conditions('Pip'), []);
  });

  it('says where a block belongs, and whose ruling it is', async () => {
    const notes = table(pip('Leather: 0'));
    await refuses(notes, 'Pip: block with Leather', /indented under a "take/);
    assert.match(await hoverOn(notes, 'Pip: take 9 damage with Leather'), /Rollbook's own/);
  });
});
