import assert from 'node:assert/strict';
import { campaign, DIMWIT, Notes } from '../fixture';
import { ann, BOB, OGRE, payers, withAnn } from './heroes';

describe('USE re-roll pools', () => {
  it('turn 13 and 9 into 16', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: Jump vs 15', 8);
    assert.match(await notes.say('  reroll', 4), /= 9, keep 13 \+ 3 reroll = 16 success/);
  });

  it('refill at a new session, and carry nothing over', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: Jump vs 30', 1);
    await notes.say('  reroll', 1);
    await notes.say('rest 2 days');
    await notes.has('DimWit', { 'skill rerolls': 0, 'general rerolls': 1 });
    await notes.say('new session');
    await notes.has('DimWit', { 'skill rerolls': 1, 'general rerolls': 1 });
  });

  it('pay from the narrowest first: ELO, spell, item, Knowledge, language, mind, skill, general', async () => {
    const notes = new Notes(
      campaign(
        'items:',
        '  Circlet: { upgrades: { Diplomacy: 1 } }',
        'spells:',
        '  Honey: { upgrades: { Diplomacy: 1 } }',
      ) +
        ann(
          'bard: 5',
          'abilities: { cha: 12 }',
          'skills: { Diplomacy: skilled, Knowledge (nobility): skilled, Speak Language: expert }',
          'items: [Circlet]',
        ),
    );
    await notes.say('Ann: gain Honey');
    await notes.say('Ann: elo skills Diplomacy');
    await notes.say('Ann: Diplomacy vs 40', 1, 1);
    for (let left = 7; left > 0; left--) await notes.say('  reroll', 1);
    assert.deepEqual(
      [...notes.text().matchAll(/\{(.+) rerolls -1\}/g)].map(([, pool]) => pool),
      [
        'elo',
        'diplomacy spell',
        'diplomacy item',
        'diplomacy',
        'speak language',
        'cha',
        'skill',
        'general',
      ],
    );
    assert.match(await notes.say('  reroll'), /^refused: Ann has no .* re-roll left this session/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('give half of each mental modifier, rounded up, to the skills of that ability', async () => {
    const notes = withAnn(
      'rogue: 1',
      'abilities: { int: 16, wis: 20, cha: 11 }',
      'skills: { Search: skilled }',
    );
    await notes.has('Ann', { 'int rerolls': 2, 'wis rerolls': 3, 'cha rerolls': 0 });
    assert.deepEqual(await payers(notes, 'Ann: Search vs 40'), ['int', 'int', 'skill', 'general']);
  });

  it('leave the untrained only the general re-roll', async () => {
    const notes = withAnn(
      'ranger: 1',
      'abilities: { wis: 18 }',
      'skills: { Knowledge (nature): skilled }',
    );
    assert.deepEqual(await payers(notes, 'Ann: Survival vs 40'), ['general']);
  });

  it('give a halfling one for saves, in place of the +1', async () => {
    const notes = withAnn('fighter: 1', 'race: halfling');
    await notes.has('Ann', { 'save rerolls': 1, fort: 2, ref: 0 });
    await notes.say('Ann: Climb', 1);
    assert.match(await notes.say('  reroll save'), /save re-rolls cannot pay for Climb/);
    assert.deepEqual(await payers(notes, 'Ann: Will vs 15'), ['save', 'general']);
  });

  for (const [field, skill] of [
    ['arcana', 'Spellcraft'],
    ['architecture and engineering', 'Search'],
    ['dungeoneering', 'Survival'],
    ['geography', 'Survival'],
    ['local', 'Gather Information'],
    ['nature', 'Survival'],
    ['nobility and royalty', 'Diplomacy'],
    ['the planes', 'Survival'],
  ]) {
    it(`give Knowledge (${field}) one for ${skill}, and no synergy bonus`, async () => {
      const notes = withAnn(
        'bard: 4',
        `skills: { Knowledge (${field}): expert, ${skill}: skilled }`,
      );
      assert.deepEqual(await payers(notes, `Ann: ${skill} vs 40`), [
        skill.toLowerCase(),
        'skill',
        'general',
      ]);
      assert.match(notes.text(), /=> \[1\] \+ 4 level = 5 failure/);
    });
  }

  it('stack the four that feed Survival', async () => {
    await withAnn(
      'bard: 4',
      'skills: { Knowledge: { nature: skilled, geography: skilled, dungeoneering: skilled, the planes: skilled } }',
    ).has('Ann', { 'survival rerolls': 4 });
  });

  for (const [field, name, request] of [
    ['history', 'bard', 'bardic knowledge'],
    ['religion', 'cleric', 'turning'],
  ]) {
    it(`give Knowledge (${field}) one for ${request}, with no +3`, async () => {
      const notes = withAnn(`${name}: 2`, `skills: { Knowledge (${field}): skilled }`);
      assert.deepEqual(await payers(notes, `Ann: ${request} vs 20`), [request, 'general']);
      assert.doesNotMatch(notes.text(), /\+ 3 reroll/);
      assert.match(await withAnn('fighter: 1').say(`Ann: ${request}`), /^refused/);
    });
  }
});

describe('USE re-rolls in battle', () => {
  it('turn a miss into a hit with no +3, and roll its damage', async () => {
    const notes = new Notes(BOB + OGRE);
    await notes.say('Bob: attack longsword vs Ogre', 3);
    assert.match(await notes.say('  reroll skill'), /cannot pay/);
    assert.match(await notes.say('  reroll', 14, 6), /keep 16 hit \{general rerolls -1\}/);
    await notes.has('Ogre', { hp: 23 });
  });

  it('read a natural 20 from the die that is kept, and confirm it apart', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: attack longsword vs 30', 1);
    assert.match(
      await notes.say('  reroll', 20, 5, 4),
      /keep 22 hit .*\n *confirm => \[5\].* miss\n *damage => \[4\]/,
    );
  });

  it('take the better of two whole damage rolls, and deal only the difference', async () => {
    for (const [again, hp] of [
      [[4, 4], 29 - 8],
      [[1, 6], 29 - 7],
      [[1, 2], 29 - 7],
    ]) {
      const notes = new Notes(ann('fighter: 2', 'weapons: { greatsword: 2d6 }') + OGRE);
      await notes.say('Ann: attack greatsword vs Ogre', 15, 6, 1);
      await notes.say('  reroll', ...again);
      await notes.has('Ogre', { hp });
      assert.deepEqual(await notes.problems(), []);
    }
  });

  it('give back half the damage when a save comes good', async () => {
    const notes = new Notes(BOB);
    await notes.say('Bob: Ref vs 25 half 11', 1);
    await notes.has('Bob', { hp: 5 });
    assert.match(await notes.say('  reroll', 20), /keep 20 success/);
    await notes.has('Bob', { hp: 11 });
  });
});
