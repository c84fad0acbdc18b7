import assert from 'node:assert/strict';
import { hal, hoverOn, ladderOf, OGRE, pip, plays, refuses, table } from './heroes';

const chosen = async (notes, request) =>
  (await ladderOf(notes, request)).find(([dv]) => dv.startsWith('▸')).slice(0, 2);

describe('Legendary Heroes weapons and spells', () => {
  for (const [request, dv, effect] of [
    ['attack Dagger', 5, '1d6'],
    ['attack Dagger damage +1', 12, '2d6'],
    ['attack Dagger off-hand', 10, '1d6'],
    ['attack Short Sword damage +2', 24, '4d6'],
    ['attack Long Sword', 15, '3d6, 5 ft'],
    ['attack longsword off-hand damage +1', 25, '4d6, 5 ft'],
    ['attack Long Sword DV 27', 27, '5d6, 5 ft'],
    ['attack Great Sword damage +2', 26, '6d6'],
    ['attack Shortbow damage +1 range +2', 25, '3d6, 50 ft'],
    ['attack Shortbow range 45 ft', 16, '2d6, 50 ft'],
    ['attack Shortbow range 10 feet', 10, '2d6, 30 ft'],
    ['attack Shortbow range +20 ft', 16, '2d6, 50 ft'],
    ['attack Longbow damage +1 range +1', 24, '3d6, 120 ft'],
    ['cast Acid Arrow damage +1 range +1', 18, '2d6, 30 ft'],
    ['cast Cure healing +1 range +2', 21, '2d6, 15 ft'],
    ['cast Inferno', 20, '2d6, 30 ft, 15 ft radius'],
    ['cast Inferno damage +1 range +1 radius +1', 37, '3d6, 40 ft, 25 ft radius'],
    ['cast Inferno radius 25 ft range +1', 32, '2d6, 40 ft, 25 ft radius'],
  ]) {
    it(`${request} is DV ${dv} for ${effect}`, async () => {
      assert.deepEqual(await chosen(table(pip()), `Pip: ${request} anyway`), [`▸ ${dv}`, effect]);
    });
  }

  it('show each DV in reach, with its effect, stamina and chance', async () => {
    // 13 effort and 8 points make 21, so DV 25 needs a 4, and DV 30 is out of reach.
    assert.deepEqual(await ladderOf(table(pip('Long Sword: 8')), 'Pip: attack damage +1'), [
      ['15', '3d6, 5 ft', '7', '100%'],
      ['▸ 20', '4d6, 5 ft', '12', '100%'],
      ['25', '5d6, 5 ft', '13', '50%'],
    ]);
  });

  it('show every mix of improvements in reach', async () => {
    const rows = await ladderOf(table(pip('Acid Arrow: 0')), 'Pip: cast Acid Arrow');
    assert.deepEqual(
      rows.map(([dv, effect, stamina, chance]) => [dv, effect, stamina, parseFloat(chance) | 0]),
      [
        ['▸ 10', '1d6, 20 ft', '10', 100],
        ['13', '1d6, 30 ft', '13', 100],
        ['15', '2d6, 20 ft', '13', 83],
        ['16', '1d6, 40 ft', '13', 66],
        ['18', '2d6, 30 ft', '13', 33],
        ['19', '1d6, 50 ft', '13', 16],
      ],
    );
  });

  it('give what was declared: a surplus buys nothing, and a miss gives nothing', async () => {
    const notes = table(pip('Long Sword: 8'), OGRE);
    const [request, sum] = ['Pip: attack damage +2 vs Ogre', '13 effort + 8 skill'];
    await plays(notes, request, [3], `[3] + ${sum} = 24 miss`);
    const damage = 'damage => [1, 2, 3] = 6 {Ogre: hp -6}';
    await plays(notes, 'Pip: attack vs Ogre', [1, 2, 3], `${sum} = 21 hit`, damage);
  });

  it('burn everyone in the radius with one roll', async () => {
    await plays(
      table(pip('Inferno: 9'), OGRE),
      'Pip: cast Inferno at Ogre 1, Ogre 2',
      [3, 4],
      '11 effort + 9 skill = 20 success',
      'damage => [3, 4] = 7 {Ogre 1: hp -7; Ogre 2: hp -7}',
    );
  });

  it('cure, unless Will Power matches the DV', async () => {
    const notes = table(pip('Cure: 4'), hal());
    const cast = '11 effort + 4 skill = 15 success';
    await notes.say('Hal: take 10 damage');
    await plays(notes, 'Pip: cast Cure on Hal', [4], cast, 'Hal: regain 1d6 => [4] = 4 {hp +4}');
    const resisted = 'Pip: cast Cure healing +1 on Hal: Will Power';
    await plays(notes, resisted, [4], cast, 'counter => [4] + 11 effort = 15 success "negated"');
    await notes.has('Hal', { hp: 19 });
    await notes.say(resisted, 3, 1, 2);
    await notes.has('Hal', { hp: 22 });
  });

  it('land on a target who has no stamina to counter', async () => {
    const notes = table(pip('Cure: 4'), hal());
    for (const line of ['round', 'Hal: take 9 damage', 'Hal: adjust stamina -27'])
      await notes.say(line);
    assert.match(await notes.say('Pip: cast Cure on Hal: Will Power', 4), /failure "cannot try"/);
    await notes.has('Hal', { hp: 20, stamina: 0 });
  });

  it("say which rulings are Rollbook's own", async () => {
    const notes = table(pip('Dagger: 0'), OGRE);
    assert.match(await hoverOn(notes, 'Pip: attack vs Ogre'), /is a hit.*Rollbook's own/);
    assert.match(await hoverOn(notes, 'Pip: attack off-hand'), /Rollbook's own; "off-hand"/);
  });

  it('refuse what cannot be bought', async () => {
    const notes = table(pip('Dagger: 0, Great Sword: 9, Cure: 0'), hal());
    await refuses(notes, 'Pip: attack', /Dagger and Great Sword/);
    await refuses(notes, 'Pip: attack Great Sword vs 15', /needs DV 20/);
    await refuses(notes, 'Pip: attack Great Sword off-hand', /one hand/);
    await refuses(notes, 'Pip: attack Dagger range +1', /cannot be given more range/);
    await refuses(notes, 'Pip: attack Dagger damage +1d6', /"damage \+1"/);
    await refuses(notes, 'Pip: cast Cure on Hal, Pip', /one target/);
  });
});
