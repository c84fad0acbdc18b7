import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SeededNotes } from '../conformance/seeded-play';
import { character, Notes, roll } from '../fixture';
import { SAVINGS } from './saving';

const load = createRequire(__filename);
const SAMPLES = join(__dirname, '../conformance/samples');
const LINE_END = /\r\n|\r|\n/;

function sceneOf(system) {
  const { block, check, save, attack, own } = load(join(SAMPLES, system)).sample;
  const requests = [`${check} -1 mud`, `${save} half 2d6-1`, `${attack} vs Dummy 2`, ...own];
  return [
    character('name: Hero', `system: ${system}`, ...block),
    character('name: Ally', `system: ${system}`, ...block),
    character('name: Dummy', 'system: srd', 'hp: 50', 'ac: 5', 'weapons: { club: +9 1d6-1 }'),
    roll(
      ...requests.map((request) => `Hero: ${request}`),
      'Dummy: attack club vs Hero  # from behind',
      `Hero, Ally: ${check}`,
      'Hero: adjust gold -5',
      'wait 10 minutes',
    ),
  ].join('\n');
}

/** Plays every line, and sees that each play only adds to the note, in one or two places. */
async function played(text) {
  const notes = new SeededNotes(text, 7);
  const results = [];
  let added = 0;
  for (const first of (await notes.view()).unplayed()) {
    const line = first + added;
    const before = notes.text().split(/(?<=\n|\r(?!\n))/);
    const result = await notes.attempt(line);
    if ('error' in result) assert.fail(`${before[line]}: ${result.error}`);
    const after = notes.text().split(/(?<=\n|\r(?!\n))/);
    const grown = after.length - before.length;
    const restored = after[line].replace(/ => .*@\d+\.\d+-\w+/, '');
    assert.deepEqual(after.toSpliced(line, grown + 1, restored), before);
    for (const step of after.slice(line, line + grown + 1))
      assert.equal(LINE_END.exec(step)[0], LINE_END.exec(before[line])[0]);
    added += grown;
    results.push([result.total, result.verdict, grown]);
  }
  return { notes, results };
}

async function stateOf(notes) {
  const problems = await (await notes.view()).problems();
  const { values } = await notes.character('Hero');
  return {
    problems: problems.map(({ code }) => code),
    hero: JSON.stringify(values).toLowerCase(),
    dummy: (await notes.character('Dummy 2')).values.hp,
  };
}

describe('A scene as people save it', () => {
  for (const system of readdirSync(SAMPLES).map((file) => file.replace('.ts', ''))) {
    describe(system, () => {
      let clean;
      before(async () => (clean = await played(sceneOf(system))));

      for (const [how, save] of Object.entries(SAVINGS)) {
        it(`plays the same with ${how}`, async () => {
          const { notes, results } = await played(save(sceneOf(system)));
          assert.deepEqual(results, clean.results);
          assert.deepEqual(await stateOf(notes), await stateOf(clean.notes));
        });
      }

      it('keeps its records when it is saved again after play', async () => {
        const expected = await stateOf(clean.notes);
        for (const [how, save] of Object.entries(SAVINGS))
          assert.deepEqual(await stateOf(new Notes(save(clean.notes.text()))), expected, how);
      });
    });
  }
});

describe('A name', () => {
  const SPELLINGS = [
    ['Zoë'.normalize('NFC'), 'ZOË'.normalize('NFD')],
    ['Éowyn'.normalize('NFD'), 'éowyn'.normalize('NFC')],
    ["D'Arcy", 'D’Arcy'],
    ['Jean-Luc', 'Jean–Luc'],
    ['孫悟空', '孫悟空'],
    ['Илья Муромец', 'ИЛЬЯ МУРОМЕЦ'],
    ['علاء الدين', '\u200fعلاء الدين\u200e'],
    ['Işık', 'IŞIK'],
    ['İlker', 'ilker'],
    ['Weiß', 'WEISS'],
    ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
  ];
  for (const [name, typed] of SPELLINGS) {
    it(`finds ${name} as ${typed}, as attacker and as target`, async () => {
      const notes = new Notes(
        character(`name: ${name}`, 'system: srd', 'hp: 20', 'ac: 10', 'weapons: { club: +2 1d6 }'),
      );
      assert.match(await notes.say(`${typed}: attack club vs ${typed} 2`, 10, 4), /= 12 hit/);
      await notes.has(`${name} 2`, { hp: 16 });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('keeps its own letters in a record and on the sheet', async () => {
    const notes = new Notes(character('name: Işık', 'class: fighter 1', 'altın: 10'));
    assert.match(await notes.say('IŞIK: adjust ALTIN +5'), /\{altın \+5\}/);
    await notes.has('Işık', { altın: 15 });
  });
});

describe('A byte-order mark', () => {
  it('stays first when a session starts above the first line', async () => {
    const notes = new Notes('//- Session 2.md\n\ufeffThe road north.\n\n' + roll('1d6'));
    await notes.click('', 'The road');
    assert.match(notes.text(), /^\ufeff```roll\nnew session 2[^\ufeff]*$/);
  });
});
