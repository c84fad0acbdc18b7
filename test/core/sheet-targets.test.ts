import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../scripts/project';
import { aim, phraseOf } from '../../src/webview/sheet/aim';
import { character, Notes } from './fixture';

const examples = path.join(root, 'examples');

describe("the sheet's target field", () => {
  for (const system of readdirSync(examples)) {
    it(`breaks no row or button of the ${system} example`, async () => {
      const folder = path.join(examples, system);
      const files = readdirSync(folder).filter((file) => file.endsWith('.md'));
      const view = await new Notes(
        files.map((file) => `//- ${file}\n${readFileSync(path.join(folder, file))}`).join(''),
      ).view();
      for (const name of (await view.overview()).names) {
        const { sheet, targets } = await view.sheet(name);
        const plays = (phrase) =>
          phrase && !('error' in view.forecast(`${name}: ${phrase} anyway`));
        for (const row of sheet.sections.flatMap(({ rows }) => rows.slice(0, 5))) {
          const controls = [row.control ?? [], row.buttons ?? []].flat();
          for (const control of controls.filter((each) => plays(phraseOf(each, '1')))) {
            for (const target of ['30', 'DC 30', targets[0]]) {
              const { phrase, otherwise } = aim(control, { target, targets }, '1');
              assert.ok(plays(phrase) || plays(otherwise), `${name}: ${phrase}`);
            }
          }
        }
      }
    });
  }

  it('leaves a misspelt name to be refused', () => {
    const control = { purpose: 'check', phrase: 'Spot' };
    assert.deepEqual(aim(control, { target: 'Gobiln', targets: ['Goblin'] }), {
      phrase: 'Spot vs Gobiln',
    });
  });

  it('tells an amount from a number in a name', () => {
    assert.equal(phraseOf({ phrase: 'lose Key #2' }, '3'), 'lose Key #2');
    assert.equal(phraseOf({ phrase: 'regain ', afterAmount: 'd8' }, ' 2 '), 'regain 2d8');
  });
});

describe("a sheet's attack", () => {
  for (const weapon of [
    'composite longbow (+5 Str)',
    'longsword "Biter"',
    'dagger #2',
    'greataxe [old]',
    'heavy mace, dented',
    'rapier (-1 cursed)',
    'spear!',
  ])
    it(`plays as it stands, with a weapon named ${weapon}`, async () => {
      const notes = new Notes(
        character(
          'name: Ann',
          'classes: { fighter: 6 }',
          `weapons: [sling, ${JSON.stringify(weapon)}]`,
        ),
      );
      const view = await notes.view();
      const rows = (await notes.character('Ann')).sheet.sections.flatMap(({ rows }) => rows);
      const attacks = rows.filter(({ control }) => control?.phrase.startsWith('attack '));
      const controls = attacks.flatMap(({ control, buttons = [] }) => [control, ...buttons]);
      assert.ok(attacks.length >= 2);
      for (const { phrase } of controls)
        assert.equal(view.forecast(`Ann: ${phrase} vs 15`).error, undefined, phrase);
    });
});
