import assert from 'node:assert/strict';
import { character } from '../fixture';
import { cy, monster, ring } from './cast';

describe('A trip', () => {
  it('is a touch, and then Strength against the better of Strength and Dexterity', async () => {
    await ring().writes(
      'Ann: trip Guard',
      [3, 10, 10],
      '[3] + 6 bab + 3 str = 12 hit "provokes an attack of opportunity"',
      '  trip check vs Guard => [10] + 3 str = 13 vs [10] + 2 dex = 12 success {Guard: +prone}',
    );
  });

  it('can be answered once', async () => {
    const notes = ring();
    assert.match(
      await notes.say('Ann: trip Troll', 10, 10, 10),
      /= 20 failure "Troll may trip back"/,
    );
    assert.match(await notes.say('Troll: trip back Ann', 1, 20), /= 11 vs .* 23 failure$/);
  });

  it('earns an attack with Improved Trip', async () => {
    const notes = ring(cy('feats: [Improved Trip]', 'weapons: [flail]'));
    const played = await notes.say('Cy: trip Guard with flail', 10, 6, 10, 2, 4);
    assert.match(played, /\[6\] \+ 3 str \+ 4 improved trip = 13/);
    // 11 hits the prone guard's AC of 10.
    assert.match(played, /Cy: attack flail vs Guard => .* 11 hit/);
    assert.doesNotMatch(played, /provokes/);
  });

  it('meets stability once, whatever gives it', async () => {
    const notes = ring(cy('race: dwarf'));
    assert.match(
      await notes.say('Ann: trip check vs Cy stable', 1, 10),
      /3 str \+ 4 stability = 17/,
    );
    assert.match(await notes.say('Ann: trip check vs Horse', 1, 10), /4 size \+ 4 stability = 21/);
    assert.match(await notes.say('Ann: trip Snake four legs', 10, 1, 10), /4 stability = 17/);
  });

  it('is refused against the huge, and with the wrong weapon', async () => {
    await ring().refuses('Ann: trip Giant', /too large/);
    await ring().refuses('Ann: trip Bo with longsword', /cannot trip/);
  });
});

describe('A bull rush and an overrun', () => {
  it('push 5 ft, and 5 more for each 5 points', async () => {
    assert.match(
      await ring().say('Ann: bull rush Guard charge', 16, 10),
      /\+ 3 str \+ 2 charge = 21 vs \[10\] \+ 1 str = 11 success .*up to 15 ft/,
    );
  });

  it('knock down, and provoke in spite of Improved Overrun', async () => {
    assert.match(
      await ring(cy('feats: [Improved Overrun]')).say('Cy: overrun Guard', 6, 10),
      /= 13 vs .* 12 success "provokes .*\{Guard: \+prone\}/,
    );
  });
});

describe('Disarming and sundering', () => {
  it('add 4 for two hands and for each size, and take 4 for a light weapon', async () => {
    const notes = ring();
    assert.match(
      await notes.say('Ann: disarm Guard with dagger', 1, 10),
      /= 6 vs .* 13 failure .*may disarm back/,
    );
    assert.match(await notes.say('Ann: disarm Ogre with greataxe', 1, 10), /= 14 vs .* 26 failure/);
    assert.match(await notes.say('Ann: disarm Guard: shortbow', 10, 10), /= 19 vs .* 10 success/);
  });

  it('leave the weapon out of use until it is picked up', async () => {
    const notes = ring();
    await notes.say('Guard: disarm Ann', 20, 1);
    await notes.refuses('Ann: attack longsword vs Guard', /has no longsword/);
    await notes.say('Ann: gain longsword');
    assert.match(await notes.say('Ann: attack longsword vs Guard', 1), /= 10 miss/);
    await notes.refuses('Ann: disarm Troll', /holds no weapon/);
  });

  it('wear a blade down through its hardness', async () => {
    const notes = ring();
    assert.match(
      await notes.say('Ann: sunder Guard with greataxe', 10, 10, 9),
      /13 less 10 hardness: the longsword has 2 of 5 hp/,
    );
    assert.match(
      await notes.say('Ann: sunder Guard with greataxe', 10, 10, 8),
      /breaks.*-longsword/,
    );
    await notes.has('Guard', { hp: 30 });
    assert.match(await notes.say('Troll: sunder Ann: shield', 20, 1, 6), /shield has 18 of 20 hp/);
    await notes.refuses('Bo: sunder Ann', /only pierces/);
  });
});

describe('A feint', () => {
  it('adds the base attack to Sense Motive, and opens that foe to one melee attack', async () => {
    const notes = ring();
    assert.match(await notes.say('Ann: feint Guard 2', 12, 10), /vs \[10\] \+ 2 bab = 12 success/);
    assert.match(await notes.say('Ann: attack longsword vs Guard 1', 3), /= 12 miss$/);
    assert.match(await notes.say('Ann: attack longsword vs Guard 2', 3, 1), /= 12 hit/);
    assert.match(await notes.say('Ann: attack longsword vs Guard 2', 3), /= 12 miss/);
  });

  it('takes 4 against a nonhumanoid and 8 against an animal, and fails against the mindless', async () => {
    const notes = ring(
      monster('Wolf', 'type: animal', 'bab: +1', 'int: 2'),
      monster('Jelly', 'type: ooze', 'bab: +1', "int: '-'"),
    );
    assert.match(await notes.say('Ann: feint Troll', 1, 20), /- 4 nonhumanoid/);
    assert.match(await notes.say('Ann: feint Wolf', 1, 20), /- 8 animal/);
    await notes.refuses('Ann: feint Jelly', /no mind/);
  });
});

describe('Aid', () => {
  it('gives 2 to the next such check of an ally, and to no other', async () => {
    const notes = ring();
    await notes.say('Bo: aid another Climb', 10);
    assert.doesNotMatch(await notes.say('Ogre: Climb', 10), /aid/);
    assert.doesNotMatch(await notes.say('Ann: Jump', 10), /aid/);
    assert.match(await notes.say('Ann: Climb', 10), /\+ 2 aid/);
    assert.doesNotMatch(await notes.say('Ann: Climb', 10), /\+ 2 aid/);
    assert.match(await notes.say('Bo: aid Ann with Climb', 1), /failure$/);
  });

  it('adds up on one attack', async () => {
    const notes = ring(cy());
    await notes.say('Bo: aid Ann vs Guard 2', 7);
    await notes.say('Cy: aid Ann attack vs Guard 2', 2);
    assert.match(await notes.say('Ann: attack longsword vs Troll', 2), /= 11 miss$/);
    assert.match(
      await notes.say('Ann: attack longsword vs Guard 2', 2, 1),
      /\+ 4 aided attack = 15 hit/,
    );
    assert.deepEqual(await notes.conditions('Ann'), []);
  });

  it('guards against one attack', async () => {
    const notes = ring();
    await notes.say('Bo: aid Ann AC', 7);
    assert.match(await notes.say('Guard: attack longsword vs Ann', 16), /= 19 miss/);
    assert.match(await notes.say('Guard: attack longsword vs Ann', 16, 1), /= 19 hit/);
  });
});

describe('A coup de grace', () => {
  it('is a critical hit with sneak attack, and a save of 10 + the damage', async () => {
    const notes = ring();
    await notes.refuses('Bo: coup de grace Guard', /not helpless/);
    await notes.say('Guard: gain asleep');
    assert.match(
      await notes.say('Bo: coup de grace Guard', 1, 2, 3, 4, 16),
      /Guard: Fort vs 20 or dead => .* 19 failure/,
    );
    assert.deepEqual(await notes.conditions('Guard'), ['dead']);
  });

  it('asks no save of what regenerates the blow, and is refused by the immune', async () => {
    const notes = ring(monster('Zombie', 'type: undead', 'hp: 16', 'ac: 11'));
    await notes.say('Troll, Zombie: gain helpless');
    assert.match(await notes.say('Ann: coup de grace Troll', 4, 4), /= 14 .*no save/);
    await notes.refuses('Ann: coup de grace Zombie', /critical hits/);
  });
});

describe('A fall', () => {
  it('is 1d6 for each whole 10 ft, up to 20d6', async () => {
    const notes = ring();
    await notes.writes('Ann: fall 25 ft', [1, 2], '[1, 2] = 3 {hp -3}');
    await notes.writes('Ann: fall 2d6', [1, 2], '[1, 2] = 3 {hp -3}');
    await notes.writes('Ann: fall 5 ft', [], '"unhurt"');
    assert.match(await notes.say('Ann: fall 900 feet', ...Array(20).fill(1)), /hp -20/);
  });

  it('goes partly to wounds in Point-buy, however it is worded', async () => {
    const notes = ring(character('name: Ulf', 'system: pointbuy', 'abilities: { con: 14 }'));
    assert.match(await notes.say('Ulf: fall 3d6', 1, 1, 2), /\[1, 1\] vitality \+ \[2\] wounds/);
  });
});

describe('A trap', () => {
  it('attacks the real AC, with Trap Sense, through to the damage', async () => {
    const notes = ring();
    // Bo's AC of 13 is 14 against traps.
    assert.match(await notes.say('Trap: attack +12 vs Bo damage 2d4+8', 1), /13 miss/);
    assert.match(await notes.say('Trap: attack +2 vs Bo damage 2d4+8', 11), /13 miss/);
    assert.match(await notes.say('Sniper: attack +2 vs Bo damage 1d4', 11, 1), /13 hit/);
    await notes.writes(
      'Trap: attack +12 vs Ann flat-footed damage 2d4+8',
      [4, 1, 2],
      '[4] + 12 attack = 16 hit',
      '  damage => [1, 2] + 8 = 11 {Ann: hp -11}',
    );
    assert.deepEqual(await notes.problems(), []);
  });

  it('can score a critical hit, and meets reduction', async () => {
    const notes = ring(cy('dr: 2/-'));
    assert.match(
      await notes.say('Trap: attack +5 vs Cy damage 1d6/x3', 20, 15, 1, 2, 3),
      /Cy: hp -4/,
    );
  });

  it('is not what a slip in a name becomes', async () => {
    await ring().refuses('Guardd: attack +2 vs Ann', /Did you mean "Guard"/);
  });
});
