import assert from 'node:assert/strict';
import { applyEdits, fixesOf, seededSource } from '../../../src/features';
import { fence, near, Notes, roll } from '../fixture';
import { drawn, GEMS, hoverOn, html, keyed, pipes, tableLenses } from './tables';

/** Each of `draws` is a name, the faces, and the results. */
function sound(what, text, ...draws) {
  it(`reads ${what}, with no warning`, async () => {
    const notes = new Notes(`# Road\n\n${text}`);
    assert.deepEqual(await notes.problems(), []);
    for (const [name, faces, ...results] of draws)
      assert.deepEqual(await drawn(notes, `draw ${name}`, ...[faces].flat()), results);
    assert.deepEqual(await notes.problems(), []);
  });
}

describe('Several tables in one grid', () => {
  const sky = ['d4 | Sky', '1-3 | clear', '4 | storm'];
  sound(
    'a header with another die',
    pipes(
      ...sky,
      '**d2** | **Wind**',
      '1 | calm',
      '2 | gale',
      '**d2** | **Mud**',
      '1 | dry',
      '2 | deep',
    ),
    ['Road Sky', 4, 'storm'],
    ['Wind', 2, 'gale'],
    ['Road Mud', 2, 'deep'],
  );
  sound(
    'a header with the same die',
    pipes(...sky, 'd4 | Wind', '1 | calm', '2-4 | gale'),
    ['Sky', 2, 'clear'],
    ['Wind', 2, 'gale'],
  );
  sound('a header with a larger die, in HTML', html(...sky, '2d6|Wind', '2-7|calm', '8-12|gale'), [
    'Wind',
    [4, 4],
    'gale',
  ]);
  sound('a title that names the die', pipes(...sky, '**Wind (d6)** |', '1-5 | calm', '6 | gale'), [
    'Wind',
    6,
    'gale',
  ]);
  sound(
    'a title over a header',
    pipes(...sky, ' | ', 'At sea |', 'd6 | Sky', '1-5 | haze', '6 | squall'),
    ['Road At sea', 6, 'squall'],
  );
  sound(
    'headers that say only Roll',
    pipes('Roll | Sky', '1-3 | clear', '4 | storm', 'Roll | Wind', '1-5 | calm', '6 | gale'),
    ['Wind', 6, 'gale'],
  );
  sound(
    'a new table beside one that goes on',
    pipes(
      'd2 | Sky | d4 | Met',
      '1 | clear | 1 | monk',
      '2 | storm | 2 | cart',
      'd2 | Wind | 3 | owl',
      '1-2 | gale | 4 | wolf',
    ),
    ['Wind', 1, 'gale'],
    ['Met', 4, 'wolf'],
  );
  for (const again of ['1', ''])
    sound(
      `a second die for each face of the first, under "${again}"`,
      pipes(
        'd2 | d4 | Met',
        '1 | 1-2 | monk',
        `${again} | 3-4 | cart`,
        '2 | 1 | owl',
        ' | 2-4 | wolf',
      ),
      ['Road', [1, 3], '[Road 1]', 'cart'],
    );

  it('still marks a gap in one of them', async () => {
    await new Notes(pipes(...sky, 'd6 | Wind', '1-2 | calm', '4-6 | gale')).onlyProblem(
      /No row has 3, which 1d6/,
    );
  });
});

describe('A table that is split for the page', () => {
  const first = pipes('d20 | Met', '1-4 | monk', '5-10 | cart');
  const rest = ['11-19 | owl', '20 | wolf'];
  const draws = [
    ['Road', 5, 'cart'],
    ['Road', 20, 'wolf'],
  ];
  sound('two grids', `${first}\n${pipes('d20 | Met', ...rest)}`, ...draws);
  sound(
    'a page break and a heading between',
    `${first}\n\\page\n\n## Road (continued)\n\n${pipes('d20 | Met', ...rest)}`,
    ...draws,
  );
  sound(
    'three grids, the last of one row',
    `${first}\n${pipes('d20 | Met', rest[0])}\n${pipes('d20 | Met', rest[1])}`,
    ...draws,
  );
  sound('a second grid with an empty header', `${first}\n${pipes('  |  ', ...rest)}`, ...draws);
  sound('a second grid with no header', `${first}\n${pipes(...rest)}`, ...draws);
  sound(
    'grids headed Roll',
    `${first}\n${pipes('d20 | Met', ...rest)}`.replaceAll('d20', 'Roll'),
    ...draws,
  );
  sound('an id after the second grid', `${first}\n${pipes('d20 | Met', ...rest)}^met\n`, [
    '[[#^met]]',
    1,
    'monk',
  ]);
  sound(
    'a header printed again',
    pipes('d20 | Met', '1-4 | monk', '5-10 | cart', '**d20** | **Met**', ...rest),
    ...draws,
  );
  for (const again of ['d20 | Met (cont.)', ' | '])
    sound(
      `halves side by side, the second headed "${again}"`,
      pipes(`d20 | Met | ${again}`, `1-4 | monk | ${rest[0]}`, `5-10 | cart | ${rest[1]}`),
      ...draws,
    );

  it('has one lens, and a hover on the rows of each part', async () => {
    const notes = new Notes(`${first}\n${pipes('d20 | Met', ...rest)}`);
    assert.equal((await tableLenses(notes)).length, 1);
    near((await hoverOn(notes, 'owl')).content.chance, 9 / 20);
  });

  it('marks what falls between the parts', async () => {
    await new Notes(`${first}\n${pipes('d20 | Met', '13-20 | owl')}`).onlyProblem(
      /No row has 11-12/,
    );
  });
});

describe('Ranges that run across', () => {
  const ford = [
    'Guide | Swept off | Soaked | Dry',
    'Local | — | — | 01–100',
    'Hired | 01–10 | 11–40 | 41–00',
    'None | 01–60 | 61–100 | —',
  ];
  sound(
    'a table in each row',
    pipes(...ford, 'Lying (1d20+80) | 81–95 | 96–100 | —'),
    ['Road Hired', 40, 'Soaked'],
    ['Road Hired', 100, 'Dry'],
    ['Local', 1, 'Dry'],
    ['Road Lying', 15, 'Swept off'],
  );
  sound(
    'rows of a die that the words above name',
    `Roll 2d6.\n\n${pipes('Mood | Fight | Talk', 'Angry | 2-9 | 10-12', 'Calm | 2-3 | 4-12')}`,
    ['Road Calm', [2, 2], 'Talk'],
  );
  sound('keys in the header', pipes('d6 | 1-2 | 3-5 | 6', 'Sky | rain | cloud | sun'), [
    'Road',
    5,
    'cloud',
  ]);

  it('marks a gap along a row', async () => {
    await new Notes(pipes(...ford, 'Drunk | 01–70 | 81–100 | —')).onlyProblem(/No row has 71-80/);
  });

  it('leaves ranges of ages alone', async () => {
    const notes = new Notes(
      pipes('Folk | Young | Grown', 'Human | 1-14 | 15-70', 'Elf | 1-99 | 100-700'),
    );
    assert.deepEqual([await tableLenses(notes), await notes.problems()], [[], []]);
  });
});

describe('The die in a header', () => {
  for (const [header, die, ...keys] of [
    ['dice: 2dF', '2dF', '-2', '-1 - 1', '2'],
    ['Roll 4dF', '4dF', '-4 to -1', '0', '+1 to +4'],
    ['d12 + d8', '1d12+1d8', '2-10', '11-20'],
    ['2d20kh1', '2d20kh1', '1-10', '11-20'],
    ['1d4*10', '1d4*10', '10-20', '30', '40'],
    ['(1d4+1)×10', '(1d4+1)*10', '20-30', '40-50'],
    ['d66', '1d66', '11-36', '41-66'],
    ['d66', '1d066', '1-36', '37-66'],
    ['dice: 1d66%', '1d66', '11-36', '41-66'],
    ['d666', '1d6*100+1d6*10+1d6', '111-366', '411-666'],
    ['d00', '1d100', '01-50', '51-00'],
    ['Roll 1d6:', '1d6', '1-3', '4-6'],
    ['Weather (d8)', '1d8', '1-3', '4-8'],
    ['2d6 (reaction)', '2d6', '2-6', '7-12'],
    ['d20 + level', '1d20', '2-20', '21-30', '31-40'],
    ['d7', '1d7', '1-3', '4-7'],
  ]) {
    it(`is ${die} under "${header}" over ${keys[0]}`, async () => {
      const notes = keyed(header, ...keys);
      assert.deepEqual(
        (await tableLenses(notes)).map(({ title }) => title),
        [`Roll ${die}`],
      );
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('says what the GM has to add', async () => {
    const { notes } = await keyed('d20 + level', '2-20', '21-40').forecast('draw Loot');
    assert.match(notes.join(), /adds "\+ level"/);
  });

  sound(
    'a die in a wrapped paragraph',
    `Roll 1d8+1d12\nonce\neach\nnight.\n\n${pipes('Roll | Met', '2-19 | owl', '20 | wolf')}`,
    ['Road', [8, 12], 'wolf'],
  );
  sound(
    'a table in an admonition',
    fence('ad-note', 'title: Sky', '', pipes('d2 | Sky', '1 | clear', '2 | storm')),
    ['Road', 2, 'storm'],
  );
});

describe('A gap', () => {
  for (const [die, keys, titles] of [
    [
      'd%',
      ['01–84', '88–00'],
      ['Change "01–84" to "01–87"', 'Change "88–00" to "85–100"', 'Add a row for 85–87'],
    ],
    ['d6', ['1', '2-4'], ['Change "d6" to "d4"', 'Change "2-4" to "2-6"', 'Add a row for 5-6']],
    ['2d6', ['**3-7**', '8+'], ['Change "3-7" to "2-7"', 'Add a row for 2']],
    ['d8', ['1,3', '4-6', '8 or more'], undefined],
  ] as const) {
    it(`among ${keys.join(' | ')} is closed by each of its fixes`, async () => {
      const notes = keyed(die, ...keys);
      const [text, problems] = [notes.text(), await (await notes.view()).problems()];
      const fixes = problems.flatMap(fixesOf);
      if (titles)
        assert.deepEqual(
          fixes.map(({ title }) => title),
          titles,
        );
      assert.ok(problems.every(({ fix }) => fix));
      for (const { edit } of fixes)
        assert.equal(
          (await new Notes(applyEdits(text, [edit])).problems()).length,
          problems.length - 1,
        );
    });
  }
});

describe('A link in a row', () => {
  const loot = (result) => pipes('d2 | Find', `1 | ${result}`, '2 | Dust');
  for (const link of [
    '[[#Gems]]',
    '[[#gems\\|a gem]]',
    '[a gem](#gems)',
    '![[#Gems]]',
    '`dice: [[#Gems]]`',
  ])
    sound(link, `${loot(link)}\n${GEMS}`, ['Road', [1, 4], '[Gems]', 'Gem: Ruby; Worth: 500']);
  sound('a link to a heading with no table', `${loot('[[#Inn]]')}\n## Inn\n\n1. Eat\n2. Sleep\n`, [
    'Road',
    1,
    '[[#Inn]]',
  ]);
  sound('a cycle that can end', loot('Twice [[#Road]]'), [
    'Road',
    [1, 1, 2],
    'Twice [Road]',
    'Twice [Road]',
    'Dust',
  ]);
  sound(
    'a cycle that dice can end',
    `${pipes('Find', '`dice: 1d2-1[[#^more]]`', '`dice: 1d2-1[[#^more]]`')}^more\n`,
    ['more', [1, 1], '[1d2-1 from Road]'],
  );

  it('reaches a heading of another note', async () => {
    const notes = new Notes(
      `//- Big hoard.md\n${GEMS.replace('Gems', 'Rare Gems (d4)')}//- a.md\n# Road\n${loot('[x](Big%20hoard.md#rare-gems-d4)')}`,
    );
    assert.match((await drawn(notes, 'draw Road', 1, 4))[1], /Ruby/);
  });

  for (const [result, fate] of [
    ['[[#Road]]', '1 more waits below'],
    ['`dice: 9[[#Road]]`', '4009 more are left out'],
  ]) {
    it(`says when a draw reaches its limit: ${fate}`, async () => {
      const notes = new Notes(`# Road\n\n${loot(result)}\n${roll('draw Road')}`);
      const chance = { dice: () => 1, stamps: seededSource(1) };
      const { text, edits } = (await notes.view()).play(
        { kind: 'play' },
        notes.lineOf('draw'),
        chance,
      );
      assert.ok(
        text.split('\n')[0].includes(`stopped at the limit of 500 steps; ${fate}`),
        text.slice(0, 200),
      );
      notes.write(applyEdits(notes.text(), edits));
      assert.deepEqual(await notes.problems(), []);
    });
  }
});

describe("A draw's flags", () => {
  sound(
    '|xy',
    `${pipes('Land | Day | Night', 'Hill | goat | owl', 'Fen | eel | wisp')}^met\n`,
    ['met|xy', 4, 'wisp'],
    ['met|xy', 1, 'goat'],
  );
  sound(
    '|lookup on a table that names no die',
    `${pipes('Score | Mood', '3-6 | glum', '7-8 | glad')}^mood\n`,
    ['mood|lookup=1d6+2', 5, 'glad'],
  );
});
