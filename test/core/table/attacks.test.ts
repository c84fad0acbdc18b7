import assert from 'node:assert/strict';
import { character, near } from '../fixture';
import { table } from './cast';

describe('Attacks', () => {
  it('hit on the AC, and take the damage from the defender', async () => {
    const notes = table();
    await notes.writes(
      'Ann: attack longsword vs Ogre',
      [7, 5],
      '[7] + 6 bab + 3 str = 16 hit',
      '  damage => [5] + 3 str = 8 {Ogre: hp -8}',
    );
    await notes.writes('Ann: attack longsword vs Ogre', [6], '[6] + 6 bab + 3 str = 15 miss');
    await notes.has('Ogre', { hp: 21 });
  });

  it('always miss on a 1, and always hit on a 20', async () => {
    near(await table().chance('Ann: attack longsword vs 2'), 19 / 20);
    near(await table().chance('Ann: attack longsword vs 50'), 1 / 20);
    near(await table().chance('Ann: attack longsword vs Ogre'), 14 / 20);
  });

  it('roll the dice again for a confirmed threat, but not the extra dice', () =>
    table().writes(
      'Ann: attack greataxe damage +1d6 fire vs Ogre',
      [20, 7, 1, 2, 3, 4],
      '[20] + 6 bab + 3 str = 29 hit {+shield aside for 1 round}',
      '  confirm => [7] + 6 bab + 3 str = 16 hit',
      '  damage => [1, 2, 3] + 12 str + [4] fire = 22 {Ogre: hp -22}',
    ));

  it('deal plain damage for a threat that is not confirmed', () =>
    table().writes(
      'Ann: attack longsword vs Ogre',
      [19, 6, 5],
      '[19] + 6 bab + 3 str = 28 hit',
      '  confirm => [6] + 6 bab + 3 str = 15 miss',
      '  damage => [5] + 3 str = 8 {Ogre: hp -8}',
    ));

  it('do not threaten with a 19 that misses', () =>
    table().writes('Ann: attack longsword vs 29', [19], '[19] + 6 bab + 3 str = 28 miss'));

  it('make each attack of a full attack, 5 lower', () =>
    table().writes(
      'Ann: attack longsword full vs Ogre',
      [2, 12, 4],
      '[2] + 6 bab + 3 str = 11 miss',
      '  Ann: attack longsword second vs Ogre => [12] + 6 bab + 3 str - 5 iterative = 16 hit',
      '    damage => [4] + 3 str = 7 {Ogre: hp -7}',
    ));

  it('have no second attack below BAB +6', () =>
    table().refuses('Bo: attack short sword second vs Ogre', /no second attack/));

  for (const [guard, ac] of [
    ['', 10 + 4 + 2 + 2],
    ['touch', 10 + 2],
    ['flat-footed', 10 + 4 + 2],
    ['touch flat-footed', 10],
  ]) {
    it(`meet AC ${ac} when they are ${guard || 'plain'}`, async () => {
      assert.equal((await table().forecast(`Ogre: attack greatclub ${guard} vs Ann`)).target, ac);
    });
  }

  for (const [weapon, attack, damage] of [
    ['greataxe', '+ 3 str = 13', '[2] + 4 str = 6'],
    ['longbow', '+ 2 dex = 12', '[2] = 2'],
    ['dagger thrown', '+ 2 dex = 12', '[2] + 3 str = 5'],
    ['unarmed', '+ 3 str = 13', '[2] + 3 str = 5'],
  ]) {
    it(`take the right abilities for "${weapon}"`, () =>
      table().writes(
        `Ann: attack ${weapon} vs 10`,
        [4, 2],
        `[4] + 6 bab ${attack} hit${weapon === 'greataxe' ? ' {+shield aside for 1 round}' : ''}`,
        `  damage => ${damage}`,
      ));
  }

  it('take circumstances and extra dice', () =>
    table().writes(
      'Bo: attack +2 flanking damage +2d6 sneak vs Ogre',
      [11, 1, 5, 6],
      '[11] + 3 bab + 2 flanking = 16 hit',
      '  damage => [1] + [5, 6] sneak = 12 {Ogre: hp -12}',
    ));

  const cy = (...lines) => table([], character('name: Cy', 'classes: { fighter: 4 }', ...lines));

  it('deal at least 1', async () => {
    const notes = cy('str: 4', 'weapons: [dagger]');
    assert.match(await notes.say('Cy: attack vs Ogre', 18, 1), /= -2 .*\{Ogre: hp -1\}$/);
  });

  it('keep written bonuses as they are', () =>
    cy('str: 18', 'weapons: { club: +2 1d6+1 }').writes(
      'Cy: attack vs 5',
      [3, 2],
      '[3] + 2 attack = 5 hit',
      '  damage => [2] + 1 = 3',
    ));

  it('add magic, Weapon Finesse, Focus and Specialization', () =>
    cy(
      'dex: 16',
      'weapons: [+1 rapier]',
      'feats: [Weapon Finesse, Weapon Focus (rapier), Weapon Specialization (rapier)]',
    ).writes(
      'Cy: attack vs 5',
      [3, 2],
      '[3] + 4 bab + 3 dex + 1 weapon focus + 1 magic = 12 hit',
      '  damage => [2] + 2 weapon specialization + 1 magic = 5',
    ));

  it('double the threat range of a keen weapon', async () => {
    assert.match(await cy('weapons: [keen rapier]').say('Cy: attack vs 10', 15, 2, 1), /confirm/);
    assert.doesNotMatch(
      await cy('weapons: [keen rapier]').say('Cy: attack vs 10', 14, 1),
      /confirm/,
    );
  });

  it('take the first weapon unless one is named, and mind one that is not carried', async () => {
    assert.match(await table().say('Ann: attack vs Ogre', 2), /miss "with longsword"/);
    await table().refuses('Ann: attack halberd vs Ogre', /Ann has no halberd/);
  });

  it('leave the damage of a real die to be thrown too', async () => {
    const notes = table();
    assert.match(await notes.say('Ann: attack longsword vs Ogre => [12]'), /21 hit\n {2}damage$/);
    await notes.play('damage', 8);
    await notes.has('Ogre', { hp: 29 - 11 });
  });
});
