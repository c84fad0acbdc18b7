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

describe('A general re-roll in USE', () => {
  const RISING = DIMWIT.replace('skills:', 'hp: 40\nadvancement: 3\nskills:');

  for (const request of ['level up barbarian', 'elo barbarian basics']) {
    it(`takes the hit die of "${request}"`, async () => {
      const notes = new Notes(RISING);
      await notes.say(`DimWit: ${request}`, 1);
      await notes.say('  reroll general', 7);
      await notes.has('DimWit', { 'max hp': 40 + 7 + 2, 'general rerolls': 0 });
    });
  }

  it('gives a hit die that is lost whole with its level', async () => {
    const notes = new Notes(RISING);
    await notes.say('DimWit: level up barbarian', 1);
    await notes.say('  reroll', 7);
    await notes.say('DimWit: lose level');
    await notes.has('DimWit', { 'max hp': 40 });
  });

  it('has no die to take where an ELO rolled it', async () => {
    const notes = new Notes(RISING);
    await notes.say('DimWit: elo barbarian basics', 1);
    await notes.say('DimWit: level up barbarian');
    assert.match(await notes.say('  reroll', 7), /^refused/);
  });

  for (const [steps, kept] of [
    [['reroll'], 90],
    [['reroll keep lower'], 5],
    [['reroll and keep the new'], 5],
    [['reroll', 'keep 5'], 5],
    [['reroll', 'keep the lower roll'], 5],
    [['reroll keep low', 'keep first'], 90],
  ] as const) {
    it(`leaves ${kept} of 90 and 5 after "${steps.join('; ')}", and is paid once`, async () => {
      const notes = new Notes(DIMWIT);
      await notes.say('DimWit: 1d100', 90);
      for (const step of steps) await notes.say(`  ${step}`, ...(/^re/.test(step) ? [5] : []));
      assert.match(notes.text(), new RegExp(`keep ${kept} [^\\n]*\\n\`{3}\\n$`));
      await notes.has('DimWit', { 'general rerolls': 0 });
      assert.deepEqual(await (await notes.view()).problems(), []);
    });
  }

  it('offers the other result of plain dice, and refuses one that never fell', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: 1d100', 90);
    assert.match(await notes.say('  keep 5'), /only one result/);
    await notes.say('  reroll', 5);
    assert.ok((await notes.titles('reroll')).includes('Keep 5'));
    assert.match(await notes.say('  keep 6'), /90 or 5/);
  });

  it('puts the effects right when the lesser result is kept', async () => {
    const notes = new Notes(`${DIMWIT}\n${OGRE}`);

    const { values } = await notes.character('Ogre');
    const harm = async () => {
      const now = (await notes.character('Ogre')).values;
      return values.hp - now.hp + (now.nonlethal ?? 0) - (values.nonlethal ?? 0);
    };
    await notes.say('DimWit: attack unarmed vs Ogre', 19, 1);
    const once = await harm();
    await notes.say('  reroll', 3);
    assert.equal(await harm(), once + 2);
    await notes.say('  keep first');
    assert.equal(await harm(), once);
  });
});
