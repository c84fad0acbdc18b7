import assert from 'node:assert/strict';
import { kara, tam, tamUnder } from './heroes';

const feats = (feat, times) => `feats: [${Array(times).fill(feat).join(', ')}]`;

async function soakRange(notes) {
  const { min, max } = (await notes.forecast('Tam: soak 1')).odds.distribution;
  return [min, max];
}

describe('A Tier build', () => {
  it('has the values that its block gives', async () => {
    await kara().has('Kara', {
      tier: 3,
      bcb: 2,
      fort: 2,
      ref: 3,
      will: 1,
      ac: 14,
      cmd: 14,
      wounds: 0,
      fatigue: 0,
      xp: 20000,
      'xp spent': 15500,
      'skill points': 21,
    });
    assert.deepEqual(await kara().problems(), []);
  });

  it('gains 1 in every score for each four tiers', async () => {
    for (const [tier, score] of [
      [3, 10],
      [4, 11],
      [8, 12],
    ])
      await tam(`tier: ${tier}`).has('Tam', {
        str: score,
        dex: score,
        con: score,
        int: score,
        wis: score,
        cha: score,
      });
  });

  it('saves at a third of the tier, or half with Saving Grace', async () => {
    await tam('tier: 7', 'classes: { monk: 2 }', 'feats: [Saving Grace (Will)]').has('Tam', {
      fort: 2,
      ref: 2,
      will: 3,
    });
  });

  it('adds half, three quarters or all of the tier to attacks and every AC', async () => {
    for (const [times, bcb] of [3, 5, 7].entries()) {
      const notes = tam('tier: 7', feats('Skilled Combatant', times));
      await notes.has('Tam', { bcb, ac: 10 + bcb, cmd: 10 + bcb });
      await notes.writes('Tam: defend touch flat-footed', [10], `[10] + ${bcb} bcb = ${10 + bcb}`);
    }
  });

  it('gets a second attack from a combat bonus of 6', async () => {
    const notes = tam('tier: 6', feats('Skilled Combatant', 2), 'weapons: [dagger]');
    assert.match(
      await notes.say('Tam: attack full vs 40', 2, 2),
      /= 9 miss\n.*- 5 iterative = 4 miss$/,
    );
  });

  for (const [weapon, bonus] of Object.entries({
    dagger: 1,
    longsword: 3,
    greatsword: 4,
    glaive: 5,
    'bastard sword': 5,
    longbow: 4,
    'masterwork longsword': 4,
    '+1 longsword': 4,
    '+2 keen longsword': 6,
  })) {
    it(`adds ${bonus} to hit for a ${weapon}`, async () => {
      assert.match(
        await tam(`weapons: [${weapon}]`).say('Tam: attack vs 40', 10),
        new RegExp(`= ${10 + bonus} miss`),
      );
    });
  }
});

describe('Tier skills', () => {
  it('have 6 points, and 2 + Intelligence a tier, at least 1', async () => {
    for (const [int, points] of [
      [10, 12],
      [12, 15],
      [14, 18],
      [3, 9],
    ])
      await tam('tier: 3', `int: ${int}`).has('Tam', { 'skill points': points });
  });

  it('gain 2 points for each Skill Training, and none for a favored class', async () => {
    await tam('classes: { rogue: 2 }', 'favored class: rogue', feats('Skill Training', 2)).has(
      'Tam',
      { 'skill points': 12 },
    );
  });

  it('come to a youth at 100 XP and every 150 after, up to 6', async () => {
    for (const [xp, points] of [
      [99, 0],
      [100, 1],
      [249, 1],
      [250, 2],
      [850, 6],
      [999, 6],
      [1000, 8],
    ])
      await tam(`xp: ${xp}`).has('Tam', { 'skill points': points });
    await tam('xp: 999').refuses('Tam: buy rogue', /costs 1,000 XP/);
  });

  it('add 1 only where they are trained and of the favored class', async () => {
    const notes = tam(
      'classes: { rogue: 1, ranger: 1 }',
      'favored class: rogue',
      'skills: { Stealth: 2, Survival: 2 }',
    );
    await notes.writes('Tam: Stealth', [10], '[10] + 2 ranks + 1 favored = 13');
    await notes.writes('Tam: Survival', [10], '[10] + 2 ranks = 12');
    await notes.writes('Tam: Bluff', [10], '[10] = 10');
  });
});

describe('Tier hit dice', () => {
  it('are a d4 a tier, and Hard to Kill raises one die a step, three times at most', async () => {
    assert.deepEqual(await soakRange(tam('tier: 2')), [2, 4 + 4]);
    assert.deepEqual(await soakRange(tam('tier: 2', feats('Hard to Kill', 4))), [2, 10 + 6]);
    assert.deepEqual(await soakRange(tam('tier: 2', feats('Hard to Kill', 8))), [2, 10 + 10]);
  });

  it('all rise together where the campaign says so', async () => {
    assert.deepEqual(
      await soakRange(tamUnder('hard to kill: all dice', 'tier: 2', feats('Hard to Kill', 2))),
      [2, 8 + 8],
    );
  });

  it('reach d12 only while barbarian levels keep up, and a new die is a d4', async () => {
    const notes = tam('classes: { barbarian: 1 }', 'hit dice: [d12]', feats('Hard to Kill', 4));
    assert.deepEqual(await soakRange(notes), [1, 12]);
    await notes.say('Tam: adjust tier +1');
    assert.deepEqual(await soakRange(notes), [2, 10 + 4]);
    await notes.onlyProblem(/^warning .*has 1 of 2\. It rolls as a d10/);
  });
});

describe('A Tier block is warned of', () => {
  for (const [what, message, ...lines] of [
    [
      'classes beyond its XP',
      /5,000 XP spent on rogue 2, 4,000 earned/,
      'xp: 4000',
      'classes: { rogue: 2 }',
    ],
    ['a youth above tier 1', /a youth is tier 1/, 'xp: 500', 'tier: 2'],
    [
      'too many skill points',
      /9 skill points spent, 8 earned \(6 for start \+ 2 for tier\)/,
      'skills: { Climb: 4, Swim: 4, Ride: 1 }',
    ],
    ['ranks over the cap', /5 ranks, and the cap is 4/, 'skills: { Climb: 5 }'],
    [
      'too many feats',
      /2 feats taken, 1 earned by 1,000 XP.*"feat xp"/,
      'xp: 1000',
      feats('Skill Training', 2),
    ],
    ['too much Skill Training', /3 times at tier 1/, feats('Skill Training', 4)],
    ['a third Skilled Combatant', /twice at most/, 'tier: 4', feats('Skilled Combatant', 3)],
    [
      'an idle Skilled Combatant',
      /adds nothing at tier 2/,
      'tier: 2',
      feats('Skilled Combatant', 1),
    ],
    ['an idle Saving Grace', /adds nothing at tier 3/, 'tier: 3', feats('Saving Grace (Will)', 1)],
    ['Saving Grace with no save', /needs its save/, 'tier: 2', feats('Saving Grace', 1)],
    [
      'Saving Grace twice for a save',
      /once for each save/,
      'tier: 2',
      feats('Saving Grace (Will)', 2),
    ],
    [
      'dice that no feat paid for',
      /Hard to Kill 2 times, and Tam has it 1 time/,
      'hit dice: [d8]',
      feats('Hard to Kill', 1),
    ],
    ['more dice than tiers', /2 hit dice are listed, and tier 1 has 1/, 'hit dice: 2d4'],
    ['a feat whose needs are unmet', /Power Attack/, 'str: 14', 'feats: [Cleave]'],
  ] as [string, RegExp, ...string[]][]) {
    it(`${what}, and still plays`, async () => {
      const notes = tam(...lines);
      await notes.onlyProblem(new RegExp(`^warning .*${message.source}`));
      assert.match(await notes.say('Tam: Ref vs 10', 15), /success/);
    });
  }
});
