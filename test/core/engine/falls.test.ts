import assert from 'node:assert/strict';
import { arena, brute, rules } from './arena';

describe('A record', () => {
  for (const [keys, requests, text] of [
    [[], ['take 30 damage'], undefined],
    [[], ['take 31 damage'], 'Brute falls, dying'],
    [[], ['take 40 damage'], 'Brute is dead'],
    [[], ['take 31 damage', 'take 2 damage'], undefined],
    [[], ['take 31 damage', 'take 9 damage'], 'Brute is dead'],
    [[], ['take 35 damage', 'regain 2'], undefined],
    [[], ['take 35 damage', 'regain 6'], 'Brute wakes'],
    [[], ['take 31 nonlethal damage'], 'Brute falls unconscious'],
    [[], ['take 31 nonlethal damage', 'regain 1'], 'Brute wakes'],
    [[], ['gain unconscious', 'lose unconscious'], 'Brute wakes'],
    [[], ['take 4 cha damage'], 'Brute falls unconscious'],
    [[], ['take 4 cha damage', 'regain 1 cha'], 'Brute wakes'],
    [[], ['take 16 con damage'], 'Brute is dead'],
    [[], ['take 27 damage', 'take 2 con damage'], 'Brute falls, dying'],
    [[], ['gain 4 negative levels'], 'Brute is dead'],
    [[], ['gain dead', 'lose dead'], 'Brute is up again'],
    [[], ['gain destroyed'], 'Brute is destroyed'],
    [['type: undead'], ['take 30 damage'], 'Brute is destroyed'],
    [['regeneration: 5'], ['take 90 damage'], 'Brute falls unconscious'],
  ] as const) {
    it(`says ${text ?? 'nothing'} after: ${[...keys, ...requests].join(', ')}`, async () => {
      const played = await arena(brute(...keys)).plays(...requests.map((each) => `Brute: ${each}`));
      assert.equal(/"(.*)"/.exec(played)?.[1], text);
    });
  }

  it('says who wakes as their wounds close', async () => {
    const notes = arena(brute('regeneration: 5'));
    assert.match(await notes.plays('Brute: take 34 damage', 'round'), /regenerates 5; Brute wakes/);
  });

  it('says who falls as a raised Constitution ends', async () => {
    const notes = arena(rules('spells:', '  Vigour: { con: +4, lasts: 1 minute }'));
    await notes.plays('Ann: gain Vigour', 'Ann: take 45 damage');
    await notes.has('Ann', { hp: 40 + 12 - 45 });
    assert.match(await notes.plays('wait 1 minute'), /Vigour ends; Ann falls, dying/);
  });

  it('has no effect where it heals the unhurt', async () =>
    assert.doesNotMatch(await arena().plays('Ann: regain 5'), /\{/));

  it('is refused where it would heal what is destroyed', async () => {
    const notes = arena(brute());
    await notes.plays('Brute: gain destroyed');
    await notes.refuses('Brute: regain 5', /Brute is dead/);
  });
});

describe('A full attack', () => {
  const FULL = 'Ann: full attack longsword vs Brute';
  const SECOND = 'Ann: attack longsword second vs';

  it('waits for a new target when the first has fallen', async () => {
    const played = await arena(brute()).plays('Brute: take 28 damage', `${FULL} # 15,5`);
    assert.match(played, /Brute falls, dying.*\n {2}Ann: attack longsword second vs \?$/);
  });

  it('waits with typed dice too, and goes on against another', async () => {
    const notes = arena(brute());
    await notes.plays('Brute: take 28 damage', `${FULL} => [15]`);
    await notes.play('  damage', 5);
    assert.match(await notes.play(SECOND), /^refused: Brute has fallen\. Name another target/);
    notes.write(notes.text().replace(`${SECOND} Brute`, `${SECOND} Brute 2`));
    await notes.play(SECOND, 15, 5);
    await notes.has('Brute 2', { hp: 22 });
  });

  it('goes on against someone who was down before it', async () => {
    const notes = arena(brute('regeneration: 5'));
    await notes.plays('Brute: take 40 damage', `${FULL} # 15,5,15,5`);
    await notes.has('Brute', { nonlethal: 56 });
  });
});
