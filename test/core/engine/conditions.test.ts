import assert from 'node:assert/strict';
import { character } from '../fixture';
import { arena, brute } from './arena';

describe('A condition', () => {
  // Against a blade and a bow: Ann's AC of 16 holds +2 Dexterity, and the brute's 17 holds +3.
  for (const [condition, ann, printed] of [
    ['asleep', [5, 9], [5, 9]],
    ['blinded', [12, 12], [12, 12]],
    ['cowering', [12, 12], [12, 12]],
    ['dazed', [16, 16], [17, 17]],
    ['entangled', [14, 14], [15, 15]],
    ['exhausted', [13, 13], [14, 14]],
    ['fatigued', [15, 15], [16, 16]],
    ['flat-footed', [14, 14], [14, 14]],
    ['grappling', [14, 14], [14, 14]],
    ['helpless', [5, 9], [5, 9]],
    ['knocked down', [12, 20], [13, 21]],
    ['paralyzed', [5, 9], [5, 9]],
    ['petrified', [5, 9], [5, 9]],
    ['pinned', [5, 9], [5, 9]],
    ['prone', [12, 20], [13, 21]],
    ['shaken', [16, 16], [17, 17]],
    ['stunned', [12, 12], [12, 12]],
    ['unconscious', [5, 9], [5, 9]],
  ]) {
    it(`sets the AC of someone ${condition}, built or printed`, async () => {
      const acs = async (name, ...attacks) => {
        const notes = arena(brute());
        await notes.plays(`${name}: gain ${condition}`);
        const found = [];
        for (const attack of attacks) found.push(await notes.acAgainst(`${attack} vs ${name}`));
        return found;
      };
      assert.deepEqual(await acs('Ann', 'Brute: attack club', 'Brute: attack sling'), ann);
      assert.deepEqual(await acs('Brute', 'Ann: attack longsword', 'Ann: attack longbow'), printed);
    });
  }

  const ROLLS = ['attack longsword vs 20', 'attack light crossbow vs 20', 'Ref vs 20', 'Str vs 20'];
  for (const [condition, bonuses] of [
    ['dazzled', [8, 7, 4, 3]],
    ['entangled', [7, 4, 2, 3]],
    ['exhausted', [6, 5, 1, 0]],
    ['fatigued', [8, 7, 3, 2]],
    ['frightened', [7, 6, 2, 1]],
    ['invisible', [11, 10, 4, 3]],
    ['prone', [5, 8, 4, 3]],
    ['shaken', [7, 6, 2, 1]],
    ['sickened', [7, 6, 2, 1]],
  ]) {
    it(`changes the rolls of someone ${condition}`, async () => {
      const [notes, found] = [arena(), []];
      await notes.plays(`Ann: gain ${condition}`);
      for (const request of ROLLS) found.push(await notes.bonus(`Ann: ${request}`));
      assert.deepEqual(found, bonuses);
    });
  }

  const STOPPING = 'asleep cowering dazed fascinated helpless nauseated panicked paralyzed';
  for (const [condition, request] of [
    ...`${STOPPING} petrified pinned stunned turned unconscious dead`
      .split(' ')
      .map((each) => [each, 'attack longsword vs 30']),
    ['prone', 'attack longbow vs 30'],
    ['grappling', 'attack longsword vs 30'],
    ['staggered', 'full attack longsword vs 30'],
    ['disabled', 'full attack longsword vs 30'],
    ['paralyzed', 'Climb vs 10'],
  ]) {
    it(`refuses "${request}" of someone ${condition}`, async () => {
      const notes = arena();
      await notes.plays(`Ann: gain ${condition}`);
      await notes.refuses(`Ann: ${request}`, new RegExp(`Ann is ${condition}.*anyway`));
    });
  }

  for (const [condition, skill] of [
    ['blinded', 'Spot'],
    ['deafened', 'Listen'],
  ]) {
    it(`fails the ${skill} check of someone ${condition}`, async () => {
      const played = await arena(brute()).plays(
        `Brute: gain ${condition}`,
        `Brute: ${skill} vs 5 # 20`,
      );
      assert.match(played, new RegExp(`failure "Brute is ${condition}"`));
    });
  }

  it('leaves the pinned their Dexterity for an escape', async () => {
    const notes = arena(brute());
    await notes.plays('Brute: gain pinned');
    assert.match(await notes.plays('Brute: Escape Artist vs 20 # 9'), /\[9\] \+ 3 dex/);
  });

  it('takes 2 off the damage of the sickened, down to 1', async () => {
    const notes = arena(brute());
    await notes.plays('Ann: gain sickened', 'Ann: attack longsword vs Brute # 15,4');
    await notes.plays('Ann: attack light crossbow vs Brute # 15,1');
    await notes.has('Brute', { hp: 30 - 5 - 1 });
  });

  it('makes the disabled fall for their one attack', async () => {
    const notes = arena();
    const played = await notes.plays('Ann: take 40 damage', 'Ann: attack longsword vs 30 # 2');
    assert.match(played, /Ann falls, dying/);
    await notes.has('Ann', { hp: -1 });
  });

  for (const [condition, ac] of [
    ['flat-footed', 13],
    ['stunned', 8],
    ['helpless', 1],
  ]) {
    it(`meets Uncanny Dodge: AC ${ac} when ${condition}`, async () => {
      const block = ['classes: barbarian 4', 'abilities: { dex: 16 }', 'features: [Uncanny Dodge]'];
      const notes = arena(brute(), character('name: Cy', ...block));
      await notes.plays(`Cy: gain ${condition}`);
      assert.equal(await notes.acAgainst('Brute: attack club vs Cy'), ac);
    });
  }

  it('denies Dexterity to the target of the invisible, unless it has blindsight', async () => {
    for (const [keys, ac] of [
      [[], 14],
      [['qualities: blindsight 60 ft.'], 17],
    ] as const) {
      const notes = arena(brute(...keys));
      await notes.plays('Ann: gain invisible');
      assert.equal(await notes.acAgainst('Ann: attack longsword vs Brute'), ac);
    }
  });
});

describe('A condition on top of another', () => {
  for (const [first, second, worst] of [
    ['shaken', 'shaken', 'frightened'],
    ['shaken', 'frightened', 'panicked'],
    ['frightened', 'shaken', 'panicked'],
    ['frightened', 'frightened', 'panicked'],
    ['fatigued', 'fatigued', 'exhausted'],
  ]) {
    it(`makes ${first} and ${second} ${worst}`, async () => {
      const notes = arena();
      await notes.plays(`Ann: gain ${first}`, `Ann: gain ${second}`);
      assert.ok((await notes.conditions('Ann')).includes(worst));
      await notes.has('Ann', worst === 'exhausted' ? { str: 10 } : { will: 0 });
    });
  }

  it('eases exhaustion with an hour of rest, and fatigue with eight', async () => {
    const notes = arena();
    await notes.plays('Ann: gain exhausted', 'Ann: rest 1 hour');
    assert.deepEqual(await notes.conditions('Ann'), ['fatigued']);
    await notes.plays('Ann: rest 8 hours');
    assert.deepEqual(await notes.conditions('Ann'), []);
  });

  for (const [first, second, left] of [
    ['', 'for 1 round', ['blinded']],
    ['for 1 hour', 'for 1 round', ['blinded']],
    ['for 1 round', 'for 1 hour', ['blinded']],
    ['', 'for 1 round anyway', []],
  ]) {
    it(`leaves [${left}] a minute after blindness "${first}" and "${second}"`, async () => {
      const notes = arena();
      await notes.plays(`Ann: gain blinded ${first}`.trim(), `Ann: gain blinded ${second}`);
      await notes.plays('wait 1 minute');
      assert.deepEqual(await notes.conditions('Ann'), left);
    });
  }
});
