import assert from 'node:assert/strict';
import { RECAP_PARTS } from '../../../src/features';
import { character, fence, Notes, roll } from '../fixture';
import { assertInert, MARKUP, recapPage, textsOf } from '../recap-page';
import { CAST, evening, screen, stamped, story, written } from './evening';

const JUMP = 'Mira: Jump vs 15 => [8] + 1 half level = 9 failure';
const JUMPED = 'Mira Jump 8 + 1 half level = 9 failure';

describe('The players see', () => {
  it('a check to dispel without its spell, and none for a secret one', async () => {
    const notes = written(
      'Bo: gain Charm Person caster level 9 secret => {+Charm Person [caster level 9]}',
      'Bo: gain Haste caster level 5 => {+Haste [caster level 5]}',
      'Mira: cast Dispel Magic on Bo =>',
      '  Mira: dispel Charm Person on Bo caster level 5 => [3] + 5 caster level = 8 failure',
      '  Mira: dispel Haste on Bo caster level 5 => [4] + 5 caster level = 9 failure',
    );
    const told = (await story(notes)).filter((line) => /^\s*Mira dispel/.test(line));
    assert.equal(told.length, 1);
    assert.match(told[0], /Mira dispel on Bo 4 /);
  });

  describe("a hero's roll", () => {
    for (const more of [
      'vs 15',
      'vs. DC15',
      ', dv 15',
      'ＤＣ １５',
      '(DC 15)',
      '(over the mimic) vs 15',
      'vs vampire gaze DC 15',
      'taught by Vorlag vs 15',
    ]) {
      it(`without "${more}"`, async () => {
        assert.deepEqual(await story(written(JUMP.replace('vs 15', more))), [JUMPED]);
      });
    }

    it('without free text, details or the labels that the GM typed', async () => {
      const notes = written(
        'Mira: Spot -4 he is invisible +2 flanking => [8] - 4 he is invisible + 2 flanking = 6 "Wight is near"',
        'Mira: gain ring (cursed) => {+ring (cursed) [from Vorlag]}',
        'Mira: gain held by Assassin => {+held by Assassin}',
      );
      assert.deepEqual(await story(notes), [
        'Mira Spot 8 − 4 + 2 flanking = 6',
        'Mira gains ring',
        'Mira gains held',
      ]);
    });

    it('against someone unseen with no name, no verdict and no tie', async () => {
      const notes = written(
        'Mira: Spot vs Assassin => [8] = 8 vs [3] + 5 hide = 8 "a tie"',
        '  tiebreak => [2] = 2 vs [9] + 5 hide = 14 failure',
        'Bo: Spot vs Assassin: Hide => [4] = 4 vs [9] + 5 hide = 14 failure',
        'Assassin: Hide vs Bo => [9] + 5 hide = 14 vs [4] = 4 success {Bo: stamina -5}',
      );
      assert.deepEqual(await story(notes, 'monsters', 'dcs'), ['Mira Spot 8 = 8', 'Bo Spot 4 = 4']);
    });

    it('that was made late, with what it is a step of', async () => {
      const notes = written(
        `${JUMP} @1.1-aaa`,
        '  reroll => [4] = 4, keep 16 success @1.3-aaa',
        'Bo: Spot => [2] = 2 @1.2-aaa',
      );
      assert.equal((await story(notes))[2], 'Mira reroll (Jump) 4 = 4 keep 16 success');
    });
  });

  describe('a foe', () => {
    it('once it attacks or is attacked: its deeds and its looks, and no number', async () => {
      const notes = await evening(
        ['Ogre: Fort vs 5', 9],
        ['Ogre: attack +3 rage vs Mira', 17, 3],
        ['Ogre: Fort vs 5', 9],
        'Ogre: gain shaken',
        ['Bo: attack vs Goblin 2', 15, 1],
        'Goblin 2: take 4 damage',
      );
      assert.deepEqual(await story(notes), [
        'Ogre attack vs Mira hit',
        '  damage Mira: hp −5',
        'Ogre Fort success',
        'Bo attack vs Goblin 2 15 + 2 bab + 2 str = 19 hit',
        '  damage 1 + 2 str = 3',
        'Goblin 2 looks badly hurt',
        'Goblin 2 falls',
      ]);
      const numbers = (await story(notes, 'monsters')).join('\n');
      assert.match(numbers, /17 \+ 4 attack \+ 3 = 24 hit[^]*gains shaken[^]*Goblin 2: hp −3/);
    });

    it('under the name that reveal gives, in later sessions too', async () => {
      const notes = await evening(
        'reveal Assassin as a hooded man',
        'new session',
        ['Assassin: attack vs Mira', 1],
        ['Mira: attack vs Assassin', 15, 1],
      );
      const everything = JSON.stringify([
        await recapPage(notes, ['monsters']),
        await screen(notes),
      ]);
      assert.doesNotMatch(everything, /assassin/i);
      await notes.say('reveal Assassin');
      assert.deepEqual(await story(notes), [
        'a hooded man attack vs Mira miss',
        'Mira attack vs a hooded man 15 + 2 bab + 2 str = 19 hit',
        '  damage 1 + 2 str = 3',
        'a hooded man looks hurt',
        'a hooded man turns out to be Assassin',
      ]);
      assert.deepEqual(await notes.problems(), []);
    });

    it('in a group that is revealed, until it is concealed or the battle ends', async () => {
      const notes = await evening(
        'battle',
        'reveal Goblin 1-2',
        'reveal Ogre and Vorlag',
        'reveal Assassin secret',
        'conceal Vorlag',
        'end battle',
        ['Goblin 1, Ogre, Vorlag, Assassin: Fort vs 1', 5, 5, 5, 5],
      );
      assert.deepEqual(await story(notes), [
        'Goblin 1 and Goblin 2 appear',
        'Ogre and Vorlag appear',
        'Ogre Fort success',
      ]);
      assert.match(await notes.say('reveal Asassin'), /^refused.*Assassin/);
    });

    it('as hurt by nonlethal damage too', async () => {
      const notes = await evening('reveal Ogre', 'Ogre: take 10 nonlethal damage');
      assert.deepEqual(await story(notes), ['Ogre appears', 'Ogre looks badly hurt']);
    });

    it('never by the dice that stand under a hero', async () => {
      const notes = written(
        'Ogre: attack vs Mira => [17] = 17 hit',
        'damage => [3] + 77 = 80 {Mira: hp -4}',
        'Mira: defend vs Ogre => [2] = 2 failure',
        '  damage => [3] + 77 = 80 {hp -4}',
        'Bo: take 1d6+77 damage => [3] + 77 = 80 {hp -4}',
        'Bo: cast Cure on Goblin: Will => success',
        '  counter => [2] + 77 will = 79 success',
        '  1d20+77 => [2] + 77 = 79',
        'Bo: truth magic caster level 77 => [2] + 77 caster level = 79 success',
      );
      assert.doesNotMatch((await story(notes)).join('\n'), /7[79]|80/);
    });

    it('that is unseen only by what befalls the party', async () => {
      const notes = written('Vorlag: cast Harm on Mira => success {Mira: hp -6}');
      assert.deepEqual(await story(notes), ['Mira: hp −6']);
    });
  });

  describe("a draw or the GM's own dice", () => {
    const lines = [
      'draw [[Plots#Loot]] => [1] = 1 "A **+1 longsword** %%cursed%%, [[Traitor|a map]] and 1d6 gp (the rows overlap at 1; the other is: a dragon)"',
      '  1d6 gp => [4] gp = 4',
      'Falling rocks: 2d6 vs 9 => [4, 2] = 6 failure',
    ];

    it('only when it is shown, which takes one click', async () => {
      const notes = written(...lines);
      assert.deepEqual(await story(notes), []);
      assert.deepEqual(await notes.titles('  1d6 gp'), []);
      await notes.click('Show to players', 'draw');
      await notes.click('Show to players', 'Falling');
      assert.match(notes.text(), /^Falling rocks: 2d6 vs 9 shown => /m);
      assert.deepEqual(await notes.titles('Falling'), ['Roll again']);
      assert.deepEqual(await story(notes), [
        'draw 1 = 1 A +1 longsword , a map and 1d6 gp',
        '  1d6 4 gp = 4',
        'Falling rocks 2d6 4 2 = 6 failure',
      ]);
    });

    it("when it is a foe's, under the name that they know", async () => {
      const notes = await evening(
        'reveal Ogre as a shape',
        ['Ogre: 2d6', 1, 1],
        ['Ogre: 1d8 shown', 5],
      );
      assert.deepEqual(await story(notes), ['a shape appears', 'a shape 1d8 5 = 5']);
    });

    it('by the word, which plays, and which a secret outweighs', async () => {
      const notes = await evening(['1d6 shown', 3], ['1d8 shown secret', 4], ['/gr 1d4 shown', 2]);
      assert.deepEqual(await story(notes), ['1d6 3 = 3']);
      assert.deepEqual(await notes.titles('1d8'), ['Roll again']);
    });
  });

  describe('nothing of a line, or of its steps,', () => {
    const STEP = 'reroll => [4] = 4, keep 16 success @1.2-aaa';
    const OPEN = 'Bo: Spot => [2] = 2 @1.3-aaa';
    const line = `${JUMP} @1.1-aaa`;
    const marked = (marks) => line.replace('vs 15', `vs 15 ${marks}`);
    const block = roll(line, `  ${STEP}`);
    const cases = {
      'that ends in secret': roll(marked('secret'), `  ${STEP}`, OPEN),
      'with secret among other marks': roll(marked('anyway, Secret shown'), `  ${STEP}`, OPEN),
      'whose step has no indent': roll(marked('secret'), STEP, OPEN),
      'whose comment says so': roll(`${line} # GM secret roll`, `  ${STEP}`, OPEN),
      'under a comment that says so': roll('# GM secret roll', line, `  ${STEP}`, OPEN),
      'that asks as Roll20 does': roll('Mira: /gmroll 1d20 => [8] = 8 @1.1-aaa', `  ${STEP}`, OPEN),
      'whose fence says so': fence('roll secret', line, `  ${STEP}`) + roll(OPEN),
      "inside Obsidian's comment": `Text %% plot\n\n${block}\nend %%\n\n${roll(OPEN)}`,
      'inside a comment that is left open': `${roll(OPEN)}%%\n${block}`,
      "inside HTML's comment": `Text <!--\n${block}-->\n\n${roll(OPEN)}`,
      'in a secret callout': `> [!SECRET]- Plot\n${block.replace(/^(?=.)/gm, '> ')}\n${roll(OPEN)}`,
      'of which a copy says so': `${roll(line, `  ${STEP}`, OPEN)}//- z.md\n${roll(marked('secret'))}`,
    };
    for (const [title, text] of Object.entries(cases)) {
      it(title, async () => {
        const notes = new Notes(`${CAST}//- one.md\n${text}`);
        const rest = RECAP_PARTS.filter((part) => part !== 'secret');
        assert.deepEqual(await story(notes, ...rest), ['Bo Spot 2 = 2']);
        assert.equal(textsOf(await recapPage(notes, ['secret']), 'rb-secret').length, 2);
      });
    }

    it('that repeats a secret one', async () => {
      const notes = written(`${line} # secret`, `${OPEN} # for the secret door`);
      await notes.act({ kind: 'again' }, notes.lineOf('Jump'), [9]);
      assert.deepEqual(await story(notes), ['Bo Spot 2 = 2']);
    });
  });

  describe('of a secret effect', () => {
    it('the total alone where it changes a sum, in later sessions too', async () => {
      const notes = await evening(
        'Mira: take 4 str damage secret',
        'Bo: gain shaken secret',
        'new session',
        ['Mira: attack vs Ogre', 15, 3],
        ['Mira: Will vs 5', 9],
        ['Bo: Will vs 5', 9],
      );
      assert.deepEqual(await story(notes), [
        'Mira attack vs Ogre 17 hit',
        '  damage 3',
        'Ogre looks hurt',
        'Mira Will 9 + 0 base = 9 success',
        'Bo Will 7 success',
      ]);
    });

    it('neither its end nor its mending', async () => {
      const notes = await evening(
        'Mira: take 2 str damage secret',
        'Mira: take 1 damage',
        'Bo: take 3 damage secret',
        'Bo: gain shaken for 1 minute secret',
        'party: gain Curse secret',
        'party: lose Curse',
        'rest',
      );
      assert.deepEqual(await story(notes), [
        'Mira takes damage hp −1',
        'The party rests for 8 hours',
        'Mira rests hp +1',
      ]);
    });

    it('none of the steps that it triggers', async () => {
      const hex =
        '  Hex: { at turn start: take 2 damage, after attack: take 1 damage, then: shaken }';
      const notes = await evening();
      notes.write(fence('rules', 'conditions:', hex), 'hex.md');
      await notes.say('Mira: gain Hex for 2 rounds secret');
      await notes.say('Mira: attack vs 30', 2);
      for (let round = 0; round < 3; round++) await notes.say('round');
      assert.match(notes.text(), /take 1 damage => [^]*take 2 damage => /);
      assert.deepEqual(await notes.conditions('Mira'), ['shaken']);
      assert.deepEqual(await story(notes), [
        'Mira attack 2 + 2 bab + 2 str = 6 miss',
        'Round 1',
        'Round 2',
        'Round 3',
      ]);
      const [{ health, conditions }] = (await screen(notes)).party;
      assert.deepEqual([health[0].value, conditions], ['20 of 20', []]);
    });

    it('no fall that it has staved off', async () => {
      const notes = await evening(
        'reveal Ogre',
        'Ogre: take 15 damage',
        'Ogre: regain 15 secret',
        'Ogre: take 15 damage',
      );
      assert.deepEqual(await story(notes), ['Ogre appears', 'Ogre looks badly hurt']);
    });
  });

  it('comments, targets and unplayed lines only when asked', async () => {
    const notes = written(
      '# rain',
      `${JUMP} # windy`,
      'Bo: Climb vs 20',
      'Assassin: attack vs Bo',
      '1d6',
    );
    assert.deepEqual(await story(notes), [JUMPED]);
    const page = await recapPage(notes, ['comments', 'unplayed', 'dcs']);
    assert.deepEqual(textsOf(page, 'rb-line'), [
      'Mira Jump vs 15 8 + 1 half level = 9 failure rain; windy',
      'Bo Climb vs 20',
    ]);
  });

  describe('prose', () => {
    const SESSION = `# Session 1

The ogre has 33 hit points.

> [!players] The bridge
> It sways. %% a trap %% See [[Traitor|the map]].
> > [!secret]
> > It is a mimic.
> and so is this
>
> Who goes first?

> [!secret] Tactics
> > [!players]
> > Not yet.

${roll(...stamped('new session 1 =>', JUMP))}
> [!players]
> She fell.

## The inn

> [!players]
> They talk.

## The crypt

> [!players]
> Never reached.

${roll('Mira: Spot')}
## Next week

> [!players]
> The mayor rises.
`;

    it('only where it is marked for them, asked for, and reached', async () => {
      const notes = new Notes(`${CAST}//- one.md\n${SESSION}`);
      assert.deepEqual(await story(notes), [JUMPED]);
      assert.deepEqual(await story(notes, 'prose'), [
        '## The bridge',
        'It sways.  See the map.\nWho goes first?',
        JUMPED,
        'She fell.',
        'They talk.',
      ]);
    });
  });

  it('markup as text, on a page with no script and no network', async () => {
    const [name, quoted] = ['<b>Al</b>', JSON.stringify(MARKUP)];
    const notes = new Notes(
      `${character(`name: ${name}`)}> [!players] ${MARKUP}\n> ${MARKUP} ![map](http://localhost/map.png) <http://localhost>\n\n` +
        roll(`${name}: 1d6 => [1] ${quoted} = 1 ${quoted} {+${quoted}} @1.1-aaa # ${MARKUP}`),
    );
    const page = await recapPage(notes, [...RECAP_PARTS]);
    assertInert(page);
    assert.doesNotMatch(page, /url\(|@import/);
    assert.equal(textsOf(page, 'rb-who')[0], name);
    for (const kind of ['rb-label', 'rb-text', 'rb-comment'])
      assert.deepEqual(textsOf(page, kind), [MARKUP]);
  });
});
