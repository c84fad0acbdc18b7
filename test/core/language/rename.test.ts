import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits } from '../../../src/features';
import { campaign, character, DIMWIT, fence, Notes, roll } from '../fixture';
import { GOBLIN, withCast } from './table';

/** Renames from the block that gives the name. Gives the reason, if it is refused. */
async function rename(notes, old, name) {
  const home = (await notes.view()).homeOf(old).replace('/notes/', '');
  const line = notes
    .text(home)
    .split(/\r?\n/)
    .findIndex((each) => each.endsWith(`name: ${old}`));
  const renaming = await (await notes.view(home)).language.rename(line, 8, name);
  if ('error' in renaming) return renaming.error;
  for (const [path, edits] of renaming.edits) {
    const note = path.replace('/notes/', '');
    notes.write(applyEdits(notes.text(note), edits), note);
  }
}

describe('Renaming', () => {
  it('reaches the creatures and the players of an encounter', async () => {
    const block = (foe, hero) =>
      fence(
        'encounter',
        'name: Goblin',
        `players: [${hero}]`,
        'creatures:',
        `  - 3: ${foe}`,
        `  - 1d4 ${foe}`,
        `  - "[[${foe}]]"`,
        `  - ${foe}: 2`,
        `  - ${foe} x2`,
      );
    const notes = new Notes(withCast(block('Goblin', 'DimWit')));
    await rename(notes, 'Goblin', 'Imp');
    await rename(notes, 'DimWit', 'Conan');
    assert.equal(notes.text(), block('Imp', 'Conan'));
  });

  it('reaches every who, target, owner and turn, and keeps the numbers of copies', async () => {
    const lines = (name, spelt) => [
      `${name} 1-3, DimWit: initiative`,
      `DimWit: attack greataxe vs ${name} 2 anyway => [11] + 9 = 20 hit @1.1-abc`,
      `  damage => 9 {general rerolls -1; ${spelt(`${name} 2`)}: hp -9} @1.2-abc`,
      `DimWit: Spot vs ${name}: Hide`,
      `DimWit: attack lost relic vs ${name} 1`,
      `Old Tobb: first aid on ${name} 2`,
      `next => {table: +turn [${spelt(`${name} 2`)}]} @1.3-abc`,
    ];
    const notes = new Notes(withCast(roll(...lines('Goblin', String))));
    assert.equal(await rename(notes, 'Goblin', 'Imp & Co'), undefined);
    assert.equal(notes.text(), roll(...lines('Imp & Co', JSON.stringify)));
    await rename(notes, 'Imp & Co', 'Orc');
    assert.equal(notes.text(), roll(...lines('Orc', String)));
  });

  it('leaves prose, comments, labels, skills, results and longer names', async () => {
    const untouched = [
      "Hide's trap: 2d6 Hide # Hide",
      'DimWit: Hide vs Hide Master: Hide => "{Hide: hp -1}" {Hide Master: hp -1, Hide xp +1} @1.1-abc',
      'DimWit: gain Hide armour',
    ];
    const note = (name) =>
      `Hide hides.\n${character(`name: ${name}`)}${character('name: Hide Master')}${roll(...untouched, `${name}: Hide`)}`;
    const notes = new Notes(withCast(note('Hide')));
    await rename(notes, 'Hide', 'Ash');
    assert.equal(notes.text(), note('Ash'));
  });

  it('changes the party however it is written', async () => {
    for (const party of [
      'party: [Mira, NAME] # two',
      'party: NAME, Mira',
      'party:\n  - NAME',
      'party: { NAME: yes }',
    ]) {
      const note = (name) => campaign(party.replace('NAME', name)) + character('name: Mira');
      const notes = new Notes(note('dimwit') + DIMWIT);
      await rename(notes, 'DimWit', "Sir O'Dim");
      assert.ok(notes.text().startsWith(note("Sir O'Dim")), notes.text());
    }
  });

  it('refuses a name that is taken or would be misread, with the cause', async () => {
    const notes = new Notes(
      withCast(character('name: Orc 2') + roll('Ghost: 1d4 => [1] = 1 {hp -1} @1.1-abc')),
    );
    const causes = {
      'old tobb': /taken by Old Tobb \(party.md line/,
      'Goblin 4': /a copy of Goblin/,
      Ghost: /some records are about someone of that name/,
      'Dim, Wit': /"," has a meaning/,
      '2d6': /as dice/,
      party: /stands for everyone/,
      'DC 15': /number to beat/,
      'Top Secret': /last word/,
      'Draw Blood': /request of its own/,
      ' ': /empty/,
    };
    for (const [name, cause] of Object.entries(causes))
      assert.match(await rename(notes, 'DimWit', name), cause);
    assert.match(await rename(notes, 'Goblin', 'Orc'), /could not be told from Orc 2/);
    assert.equal(await rename(notes, 'DimWit', 'Dimwit'), undefined);
  });

  it('offers the name without its number, and nothing where there is no name', async () => {
    const { language } = await new Notes(GOBLIN + roll('Goblin 2: Hide')).view();
    assert.deepEqual(language.renamable(9, 3), {
      span: { line: 9, start: 0, end: 8 },
      name: 'Goblin',
    });
    assert.equal(language.renamable(9, 12), undefined);
  });

  const EXAMPLES = join(__dirname, '../../../examples');
  for (const example of readdirSync(EXAMPLES).filter((name) => !name.includes('.'))) {
    it(`changes no value of anyone in the ${example} example`, async () => {
      const files = readdirSync(join(EXAMPLES, example)).filter((file) => file.endsWith('.md'));
      const fixture = files
        .map((file) => `//- ${file}\n${readFileSync(join(EXAMPLES, example, file), 'utf8')}`)
        .join('');
      const notes = new Notes(fixture);
      const names = [...fixture.matchAll(/^name: (.+)$/gm)].map(([, name]) => name);
      const state = async (called) => {
        const view = await notes.view();
        const everyone = called.flatMap((name) =>
          ['', ' 1', ' 2', ' 3'].map((number) => name + number),
        );
        const values = everyone
          .map((name) => view.character(name))
          .map((now) => 'error' in now || [now.values, now.sheet.conditions]);
        const problems = [];
        for (const file of files)
          problems.push((await (await notes.view(file)).problems()).map(({ code }) => code));
        return { values, problems };
      };
      const before = await state(names);
      const renamed = names.map((_, at) => `Ærin "${'ABCDEFGHIJKLMNOP'[at]}" the Bold`);
      for (const [at, name] of names.entries())
        assert.equal(await rename(notes, name, renamed[at]), undefined);
      assert.deepEqual(await state(renamed), before);
      for (const [at, name] of names.entries()) await rename(notes, renamed[at], name);
      assert.equal(files.map((file) => `//- ${file}\n${notes.text(file)}`).join(''), fixture);
    });
  }
});
