import assert from 'node:assert/strict';
import { campaign, character, Notes, roll } from '../fixture';
import { encounter, fighter, forecastOf, OGRE, refusalOf, WOLF } from './cast';

const CAST = fighter('Ann') + OGRE + WOLF;
const whoRolled = (text) => [...text.matchAll(/^ *(.+): initiative/gm)].map(([, name]) => name);
const tens = (count) => Array(count).fill(10);

describe('An encounter block', () => {
  it('starts with fresh copies, and rolls initiative', async () => {
    const notes = new Notes(
      CAST + encounter('name: The Ford', 'creatures:', ' - 2: Ogre', ' - 1d4: Wolf'),
    );
    assert.deepEqual(await notes.problems(), []);
    const [start] = await notes.lenses('```encounter');
    assert.deepEqual(await notes.titles('```encounter'), ['Start', 'Forecast']);
    assert.ok(start.action.kind === 'request');
    const played = await notes.say(start.action.request, 3, ...tens(6));
    assert.match(played, /^start encounter The Ford => .*\[3\].* = 3 \{table: \+battle\}\n/);
    assert.deepEqual(whoRolled(played), ['Ann', 'Ogre 1', 'Ogre 2', 'Wolf 1', 'Wolf 2', 'Wolf 3']);
    assert.deepEqual(await notes.problems(), []);

    await notes.say('Ogre 1: take 20 damage');
    assert.deepEqual(whoRolled(await notes.say('start the ford', 1, ...tens(3))), [
      'Ogre 3',
      'Ogre 4',
      'Wolf 4',
    ]);
    await notes.say('end battle');
    assert.deepEqual(whoRolled(await notes.say('start The Ford', 1, ...tens(4))), [
      'Ann',
      'Ogre 1',
      'Ogre 2',
      'Wolf 1',
    ]);
    await notes.has('Ogre 1', { hp: 29 });
  });

  it('leaves a surprised side flat-footed', async () => {
    const notes = new Notes(
      CAST + encounter('name: Test', 'creatures: [Ogre]', 'surprised: party'),
    );
    await notes.say('start Test', 10, 10);
    assert.ok((await notes.conditions('Ann')).includes('flat-footed'));
    assert.ok(!(await notes.conditions('Ogre 1')).includes('flat-footed'));
  });

  for (const [entries, names] of [
    [
      ['creatures:', ' - Ogre', ' - Ogre'],
      ['Ogre 1', 'Ogre 2'],
    ],
    [
      ['creatures:', ' - 2: [[Wolf]]', ' - "[[Ogre]]"'],
      ['Wolf 1', 'Wolf 2', 'Ogre 1'],
    ],
    [['creatures: 2 wolves, Ogre x2'], ['Wolf 1', 'Wolf 2', 'Ogre 1', 'Ogre 2']],
    [
      ['creatures: { Wolf: 2 }', 'allies: [Ogre]'],
      ['Ogre 1', 'Wolf 1', 'Wolf 2'],
    ],
    [
      ['creatures:', ' - Ogre', ' - 2: Wolf, ally'],
      ['Wolf 1', 'Wolf 2', 'Ogre 1'],
    ],
    [
      ['creatures:', ' - 2:', '     creature: Wolf', ' - creature: Ogre', '   friendly: true'],
      ['Ogre 1', 'Wolf 1', 'Wolf 2'],
    ],
  ]) {
    it(`reads ${entries.join(' ').replace(/ +/g, ' ')}`, async () => {
      const notes = new Notes(CAST + encounter('name: Test', ...entries));
      assert.deepEqual(await notes.problems(), []);
      assert.deepEqual(whoRolled(await notes.say('start Test', ...tens(names.length + 1))), [
        'Ann',
        ...names,
      ]);
    });
  }

  it('takes its name from its heading, and tells twins apart', async () => {
    const wolves = encounter('creatures: [Wolf]');
    const notes = new Notes(
      `//- campaign.md\n${campaign('system: use')}${CAST}//- one.md\n# Ambush\n${wolves}//- two.md\n# Ambush\n${wolves}# Room 3: Dens\n${wolves}${encounter('name: A', 'creatures: [Ogre]', '---', 'name: B', 'creatures: [Wolf]')}`,
    );
    assert.deepEqual((await notes.view()).encounters(), [
      'Ambush (one)',
      'Ambush (two)',
      'Room 3: Dens',
      'A',
      'B',
    ]);
    assert.deepEqual(whoRolled(await notes.say('start Room 3 Dens', 10, 10)), ['Ann', 'Wolf 1']);
    assert.match(
      await notes.say('start Ambush'),
      /No encounter is named "Ambush". Try "Ambush \(one\)" or "Ambush \(two\)"/,
    );
  });

  it('takes a villain out of the party, and has only one of them', async () => {
    const text = CAST + character('name: Vorlag', 'classes: { wizard: 3 }');
    const { members } = await forecastOf(
      new Notes(text + encounter('name: Test', 'creatures: [Vorlag]')),
      { fights: 1 },
    );
    assert.deepEqual(
      members.map(({ name }) => name),
      ['Ann'],
    );
    await new Notes(text + encounter('creatures: [2 Vorlag]')).onlyProblem(
      /^error.*There is only one Vorlag/,
    );
  });

  for (const [lines, problem] of [
    [['creatures: [Ogr]'], /^warning.*"Ogr": No stat block .* Did you mean "Ogre"/],
    [['creatures:', ' - 2x3y: Ogre'], /^error.*not a number of creatures/],
    [['creatures:', ' - 1d200: Wolf'], /^error.*100 creatures at most/],
    [['creatures: [Ogre]', 'surprise: ogre'], /^error.*not a choice for "surprise"/],
    [['creatures: [Ogre]', 'rounds: 5000'], /^error.*1000 rounds at most/],
    [['creatures: [Ogre]', 'tactics: { flee: soon }'], /^error.*does not say when to flee/],
    [['creatures: [Ogre]', 'tactics: { target: Wolf }'], /^error.*nobody on the other side/],
    [['creatures: [Ogre]', 'tactics: { foes: { targte: Ann } }'], /^error.*Did you mean "target"/],
    [['creatures: [Ogre]', 'tactics: { never: Greatclb }'], /^error.*Did you mean "Greatclub"/],
    [['creatures: [Ogre'], /^error bad-yaml/],
    [[], /^warning.*lists its foes under "creatures"/],
  ] as const) {
    it(`marks and refuses ${lines.at(-1) ?? 'an empty list'}`, async () => {
      const notes = new Notes(`${CAST}# Test\n${encounter(...lines)}`);
      await notes.onlyProblem(problem);
      assert.match(await refusalOf(notes), /^Test cannot be forecast\. /);
      assert.match(await notes.say('start Test'), /^refused: Test cannot start\. /);
    });
  }

  it("says what it does not read of the tracker's form, and plays the rest", async () => {
    const notes = new Notes(
      CAST + encounter('name: Test', 'xp: 300', 'creatures:', ' - 2: Wolf, 7, 15, 2') + roll(),
    );
    const problems = await notes.problems();
    assert.equal(problems.length, 2);
    assert.match(
      problems.join('\n'),
      /^warning.*does not read "xp"[^]*^warning.*does not read "7, 15, 2"/m,
    );
    assert.deepEqual(whoRolled(await notes.say('start Test', ...tens(3))), [
      'Ann',
      'Wolf 1',
      'Wolf 2',
    ]);
  });
});
