import assert from 'node:assert/strict';
import { campaign, character, Notes, roll } from '../fixture';
import { ann, rules } from './rules';

const BLOCKS = { 'a rules block': rules, 'the campaign block': campaign };
const marks = async (notes) =>
  (await notes.problems()).map((each) => /^\S+ \S+ ".*?"(?=: )/.exec(each)[0]);
const meaning = async (notes, text) =>
  (await notes.hover(text))
    .split('\n')
    .filter((line) => line.startsWith('- '))
    .join(' ');

for (const [where, block] of Object.entries(BLOCKS)) {
  describe(`A fault in ${where}`, () => {
    const faults = [
      ['attack: +2 moral', 'moral', 'morale', 'attack: +2 morale'],
      ['atack: +2', 'atack', 'attack', 'attack: +2'],
      ['dr: 5/magik', 'magik', 'magic', 'dr: 5/magic'],
      ['dr: 5/Silver and Magik', 'Magik', 'magic', 'dr: 5/Silver and magic'],
      ['dr: 5 when prone', '5', '5/-', 'dr: 5/- when prone'],
      ['ac: +1 when not flankng', 'flankng', 'flanking', 'ac: +1 when not flanking'],
      ['immune: [cold, posion]', 'posion', 'poison', 'immune: [cold, poison]'],
      ['saves: +max(levl, 1)', 'levl', 'level', 'saves: +max(level, 1)'],
      ['then: fatiged', 'fatiged', 'fatigued', 'then: fatigued'],
      ['resist: { fier: 10 }', 'fier', 'fire', 'resist: { fire: 10 }'],
      ['type: moral', 'moral', 'morale', 'type: morale'],
    ];
    for (const [rule, word, fix, mended] of faults) {
      it(`is marked on its word, and mended there: ${rule}`, async () => {
        for (const written of [
          (text) => `  Hexed:\n    ${text}`,
          (text) => `  Hexed: { ${text} }`,
        ]) {
          const notes = new Notes(block('conditions:', written(rule)));
          await notes.onlyProblem(new RegExp(`^\\S+ \\S+ "${word}"`));
          await notes.fix(`Change to "${fix}"`);
          assert.equal(notes.text(), block('conditions:', written(mended)));
          assert.deepEqual(await notes.problems(), []);
        }
      });
    }

    it('is no fault if it names a counter that someone has', async () => {
      const text = block('features:', '  Lucky: { saves: +karma }');
      assert.deepEqual(await marks(new Notes(text + ann())), ['warning unknown-key "karma"']);
      assert.deepEqual(await marks(new Notes(text + ann('karma: 0'))), []);
      const earned = roll('Ann: adjust karma +2 => 2 {karma +2} @1.1-abc');
      assert.deepEqual(await marks(new Notes(text + ann() + earned)), []);
    });

    const slips = {
      'a missing brace': [['  Bad: { will: +1'], 'Bad: { will: +1'],
      'a missing bracket': [
        ['  Bad:', '    immune: [cold, fire', '    ac: +1'],
        'immune: [cold, fire',
      ],
      'a brace too many': [['  Bad: { will: +1 } }'], '}'],
      'a missing colon': [['  Bad { will: +1 }'], /./],
      'an open quote': [['  Bad: { about: "no end }'], /./],
      'a rule indented too far': [['  Bad:', '    will: +1', '      ac: +1'], /./],
      'a rule indented too little': [['  Bad:', '    will: +1', '   ac: +1'], 'ac: +1'],
      'a name indented too far': [['   Bad: { will: +1 }'], 'Bad: { will: +1 }'],
      'a name indented too little': [[' Bad:', '    will: +1'], 'Bad:'],
      'a name with no indent': [['Bad: { will: +1 }'], 'Bad: { will: +1 }'],
      'a name with no indent, over its rules': [['Bad:', '    will: +1'], 'Bad:'],
      'a key given twice': [['  Bad: { will: +1, will: +2 }'], 'w'],
    };
    for (const [slip, [lines, marked]] of Object.entries(slips)) {
      it(`leaves the other definitions playing: ${slip}`, async () => {
        const notes = new Notes(
          block('items:', '  Ring: { fort: +2 }', ...lines, '  Cloak:', '    ref: +3') +
            ann('items: [Ring, Cloak]'),
        );
        const [problem, ...more] = await (await notes.view()).problems();
        assert.deepEqual(more, []);
        assert.ok(problem.span.line >= 3 && problem.span.line < 3 + lines.length, problem.message);
        if (typeof marked === 'string')
          assert.deepEqual(await marks(notes), [`error bad-yaml "${marked}"`]);
        assert.match(await notes.say('Ann: Fort', 10), /= 12$/);
        assert.match(await notes.say('Ann: Ref', 10), /= 13$/);
      });
    }

    it('closes a brace, and says meanwhile why the definition does nothing', async () => {
      const notes = new Notes(block('items:', '  Ring: { fort: +2 # mine') + ann('items: [Ring]'));
      assert.match(await notes.hover('Ring]'), /closing "}" is missing/);
      await notes.fix('Close the bracket');
      assert.match(notes.text(), /Ring: \{ fort: \+2 \} # mine\n/);
    });

    const values = {
      'saves: +max(cha, 0)': '+max(Cha, 0) to saves',
      'dr: 5/-': 'Damage reduction 5/-',
      'dr: 5/—': 'Damage reduction 5/-',
      'miss chance: 20%': '20% miss chance',
      'ac: -4 when melee': '-4 AC when the attack is melee',
      'ac: +1 when hp < max hp / 2': '+1 AC when hp is under max hp / 2',
      'damage: +1d6 [fire]': '+1d6 fire damage',
      'attack: “+1 luck”': '+1 attack (luck)',
      'attack: −1': '-1 attack',
      'ac: [+min(3, max(level, 1)), +1 dodge]': '+min(3, max(level, 1)) to AC - +1 AC (dodge)',
    };
    const dressings = {
      plain: (text) => text,
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'in a callout': (text) => `> [!note]\n${text.replace(/^(?=.)/gm, '> ')}`,
      'in a list': (text) => `- Ours\n${text.replace(/^(?=.)/gm, '  ')}`,
      'with tabs': (text) => text.replace(/^ +/gm, (spaces) => '\t'.repeat(spaces.length / 2)),
    };
    for (const [rule, said] of Object.entries(values)) {
      it(`is not found in ${rule}`, async () => {
        for (const written of [
          `  Mine:\n    ${rule}\n    will: +1`,
          `  Mine: { ${rule}, will: +1 }`,
        ]) {
          for (const [how, dress] of Object.entries(dressings)) {
            const notes = new Notes(dress(block('features:', written, '  Other: { ac: +1 lukc }')));
            assert.deepEqual(await marks(notes), ['warning unknown-key "lukc"'], how);
            assert.equal(await meaning(notes, 'Mine'), `- ${said} - +1 Will`, how);
          }
        }
      });
    }
  });
}

describe('A rules block', () => {
  it('is marked when it is never closed, and for nothing that it swallows', async () => {
    const notes = new Notes(
      '```rules\nitems:\n  Ring: { fort: +2 }\n\nSome prose: with a colon.\n',
    );
    await notes.onlyProblem(/^error unclosed-fence "```rules"/);
    await notes.fix('Close the block');
    assert.deepEqual(await notes.problems(), []);
  });

  it('marks a heading that is none, and the second of one name', async () => {
    assert.deepEqual(await marks(new Notes(rules('itmes:', '  Ring: { ac: +1 }'))), [
      'error unknown-key "itmes"',
    ]);
    const notes = new Notes(
      rules('items:', '  Ring: { fort: +1 }', '  Ring: { fort: +2 }') + ann('items: [Ring]'),
    );
    await notes.onlyProblem(/"Ring": "Ring" is given twice, and only the first counts/);
    assert.match(await notes.say('Ann: Fort', 10), /= 11$/);
  });

  it('reads a heading twice, a list of definitions, aliases, and texts and braces of several lines', async () => {
    const forms = [
      ['items:', '  Ring: { fort: +2 }', 'feats:', '  Tough: {}', 'items:', '  Cloak: { ref: +3 }'],
      ['items:', '  - Ring: { fort: +2 }', '  - Cloak:', '      ref: +3'],
      ['items:', '- Ring: { fort: +2 }', '- Cloak: { ref: +3 }'],
      ['items:', '  Base: &b { fort: +2 }', '  Ring: *b', '  Cloak: { ref: +3 }'],
      ['items:', '  Ring: {', '    fort: +2,', '  }', '', '# mine', '  Cloak:', '  - ref: +3'],
      [
        'items:',
        '  Ring:',
        '    about: |',
        '      One: two',
        '',
        '      # three',
        '    fort: +2',
        '  Cloak: { ref: +3 }',
      ],
      ['items: { Ring: { fort: +2 },', '  Cloak: { ref: +3 } }'],
    ];
    for (const form of forms) {
      const notes = new Notes(rules(...form) + ann('items: [Ring, Cloak]'));
      assert.deepEqual(await notes.problems(), [], form.join('\n'));
      assert.match(await notes.say('Ann: Fort', 10), /= 12$/, form.join('\n'));
      assert.match(await notes.say('Ann: Ref', 10), /= 13$/, form.join('\n'));
    }
  });

  it('reads a definition again when another note gives its key a meaning', async () => {
    const notes = new Notes(
      `//- campaign.md\n${campaign()}//- a.md\n${rules('items:', '  Oar: { Rowing: +2 }')}`,
    );
    assert.equal((await notes.problems()).length, 1);
    notes.write(campaign('skills: { Rowing: str }'), 'campaign.md');
    assert.deepEqual(await notes.problems(), []);
  });

  it('changes the marks in other notes, and keeps its own as lines are added above it', async () => {
    const notes = new Notes(
      `//- campaign.md\n${campaign()}//- a.md\n${rules('items:', '  Ring: { is: Hexed }')}//- b.md\n`,
    );
    assert.equal((await notes.problems('a.md')).length, 1);
    notes.write(`# Ours\n\n${notes.text('a.md')}`, 'a.md');
    assert.match((await notes.problems('a.md'))[0], /^warning unknown-key "Hexed"/);
    notes.write(rules('conditions:', '  Hexed: { ac: -1 }'), 'b.md');
    assert.deepEqual(await notes.problems('a.md'), []);
  });
});

describe('A slip in the campaign block', () => {
  it('stops only those of a class that cannot be read', async () => {
    const notes = new Notes(
      campaign('classes:', '  fighter: { hit die: d12') +
        ann() +
        character('name: Bo', 'classes: { fighter: 1 }'),
    );
    assert.match(await notes.say('Ann: Fort', 10), /= 10$/);
    assert.match(await notes.say('Bo: Fort'), /^refused: .*definition of fighter has an error/);
  });

  it('stops everyone when it is outside any definition', async () => {
    for (const lines of [['party: [Ann'], ['options:', '  a: [b']])
      assert.match(
        await new Notes(campaign(...lines) + ann()).say('Ann: Fort'),
        /^refused: The campaign block/,
      );
  });
});

describe("A fault in a character's own rules", () => {
  const faults = [
    ['dr: 5/magik', 'magic', 'dr: 5/magic'],
    ['immune: cold, posion, sleep', 'poison', 'immune: cold, poison, sleep'],
    ['resist: { cold: 5, fier: 10 }', 'fire', 'resist: { cold: 5, fire: 10 }'],
    ['feats: Dodge, Iron Wil', 'Iron Will', 'feats: Dodge, Iron Will'],
  ];
  for (const [line, fix, mended] of faults) {
    it(`is mended in its word alone: ${line}`, async () => {
      const notes = new Notes(ann(line));
      await notes.fix(`Change to "${fix}"`);
      assert.equal(notes.text(), ann(mended));
    });
  }
});
