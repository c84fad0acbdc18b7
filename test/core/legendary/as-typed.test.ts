import assert from 'node:assert/strict';
import { hal, OGRE, pip, plays, refuses, table } from './heroes';

describe('Legendary Heroes, as a GM types it', () => {
  for (const steps of ['damage +1, range +1', '+1 damage +1 range', '+1 range damage +1']) {
    it(`buys a die and a range step with "${steps}"`, async () => {
      const notes = table(pip('Acid Arrow: 6'));
      await notes.say('round');
      const made = '13 effort + 6 skill = 19 success {stamina -12}';
      await plays(notes, `Pip: cast Acid Arrow ${steps}`, [3, 4], made, 'damage => [3, 4] = 7');
    });
  }

  it('keeps a circumstance apart from the step after it', async () => {
    const made = '13 effort + 8 skill + 2 = 23 hit';
    const notes = table(pip('Long Sword: 8'));
    await plays(
      notes,
      'Pip: attack +2 damage +1',
      [1, 1, 1, 1],
      made,
      'damage => [1, 1, 1, 1] = 4',
    );
  });

  it('asks what a bare +1d6 is for', async () => {
    const notes = table(pip('Long Sword: 8, Cure: 0, Leather: 0'));
    await refuses(notes, 'Pip: attack Long Sword +1d6', /"damage \+1"/);
    await refuses(notes, 'Pip: cast Cure +1d6', /"healing \+1"/);
    await refuses(notes, 'Pip: take 9 damage with Leather +1d6', /"with Leather \+1"/);
  });

  it('gives an armour check its circumstance', async () => {
    await plays(
      table(pip('Plate: 0')),
      'Pip: take 9 damage with Plate +2 cover',
      [1, 1, 1],
      '13 effort + 2 cover = 15 success',
      'damage => 9 - [1, 1, 1] plate = 6 {hp -6}',
    );
  });

  it('does not let armour negate a spell', async () => {
    const notes = table(pip('Acid Arrow: 6'), hal('Leather: 0'));
    await refuses(notes, 'Pip: cast Acid Arrow vs Hal: Leather', /"block with Leather"/);
  });

  it('reads Will Power as Will for a monster', async () => {
    const played = await table(pip('Cure: 0'), OGRE).say('Pip: cast Cure on Ogre: Will Power', 9);
    assert.match(played, /\[9\] \+ 1 will = 10 success "negated"/);
  });

  it('warns of a weapon or armour that is listed and not learned', async () => {
    await table(pip('', 'weapons: [longsword]')).onlyProblem(/^warning .*"Long Sword: 0"/);
    await table(pip('', 'armour: leather')).onlyProblem(/^warning .*"Leather: 0"/);
    const learned = table(pip('Leather: 0', 'armour: leather', 'weapons: { club: 1d6 }'));
    assert.deepEqual(await learned.problems(), []);
  });

  it('never takes stamina for hit points', async () => {
    await refuses(table(pip()), 'Pip: regain 5 stamina', /"adjust stamina \+5"/);
    await refuses(table(pip()), 'Pip: take 5 stamina damage', /"adjust stamina -5"/);
  });

  it('climbs by Acrobatics, and opens a lock by Tinker', async () => {
    const notes = table(pip('Acrobatics: 1, Tinker: 5'));
    await plays(notes, 'Pip: Climb vs 10', [], '13 effort + 1 skill = 14 success');
    await plays(notes, 'Pip: Open Lock vs 15', [], '13 effort + 5 skill = 18 success');
  });

  it('teaches and awards with the words in either order', async () => {
    const notes = table(pip(), hal('Great Sword: 4, Mentour (Great Sword): 10'));
    await notes.say('Hal: teach Great Sword to Pip 4 hours vs 20');
    await notes.say('Hal: mentour Pip in Great Sword 2 hours');
    await notes.has('Pip', { 'great sword xp': 4 * 3 + 2 });
    assert.match(await notes.say('Pip: award Great Sword 111'), /learns Great Sword, with 1 point/);
  });

  it("takes the author's healing potion for the minor one", async () => {
    const played = await table(pip('Craft (Potion): 6')).say('Pip: craft healing potion vs 18');
    assert.match(played, /minor healing made \+1/);
  });
});
