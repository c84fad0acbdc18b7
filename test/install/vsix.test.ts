import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import JSZip from 'jszip';
import { libraryPages } from '../../scripts/library';
import { listingOf } from '../../scripts/listing';
import { packExtension } from '../../scripts/vsix';
import { folderWith } from '../folder';

const FILES = `
  LICENSE.txt changelog.md package.json readme.md
  dist/extension.js dist/extension.notices.txt
  dist/forecast.js dist/forecast.notices.txt media/forecast.css
  dist/language-client.js dist/language-client.notices.txt
  dist/screen.js dist/screen.notices.txt media/screen.css
  dist/server.js dist/server.notices.txt
  dist/sheet.js dist/sheet.notices.txt
  dist/web-extension.js dist/web-extension.notices.txt
  dist/side-bar.js dist/side-bar.notices.txt
  docs/images/table-dark.png docs/images/hover-light.png
  media/icon.png media/side-bar.svg media/snippets.json
  media/preview.css media/webview.css
  media/sheet.css media/sheet-results.css media/sheet-rows.css
  media/side-bar.css media/side-bar-fight.css media/side-bar-log.css
  media/walkthrough/campaign.md media/walkthrough/character.md media/walkthrough/roll.md
  media/walkthrough/session.md media/walkthrough/table.md
  syntaxes/data.tmLanguage.json syntaxes/fences.tmLanguage.json syntaxes/roll.tmLanguage.json
  syntaxes/rules.tmLanguage.json
`
  .trim()
  .split(/\s+/)
  .concat(libraryPages().map(({ name }) => `dist/library/${name}.md`));

describe('The .vsix', () => {
  let bytes, extension;
  const read = (file) => extension.file(file).async('string');

  before(async () => {
    bytes = readFileSync(await packExtension(path.join(folderWith({}), 'rollbook.vsix')));
    extension = (await JSZip.loadAsync(bytes)).folder('extension');
  });

  it('holds only the files that it needs', () => {
    const files = [];
    extension.forEach((file) => files.push(file));
    assert.deepEqual(files.sort(), FILES.toSorted());
  });

  it('is under 2 MB, with a tenth to spare', () => {
    assert.ok(bytes.length < 1_800_000, `it has ${bytes.length} bytes`);
  });

  it('holds every file that its manifest names', async () => {
    const named = (await read('package.json')).match(/(?:dist|media|syntaxes)\/[^"]+/g);
    assert.deepEqual(
      named.filter((file) => !FILES.includes(file)),
      [],
    );
  });

  it('has an icon of 256 pixels square', async () => {
    const png = await extension
      .file(JSON.parse(await read('package.json')).icon)
      .async('nodebuffer');
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [256, 256]);
  });

  it('has a changelog whose newest release is its version', async () => {
    const { version } = JSON.parse(await read('package.json'));
    assert.equal(/^## (?!Unreleased)(.*)/m.exec(await read('changelog.md'))[1], version);
  });

  it('gives the licences of the packages in a bundle, and of theirs', async () => {
    const notices = await read('dist/server.notices.txt');
    for (const name of ['markdown-it', 'entities', 'yaml']) {
      assert.match(notices, new RegExp(`^${name} \\d`, 'm'));
      const licence = readFileSync(
        path.join(__dirname, '../../node_modules', name, 'LICENSE'),
        'utf8',
      );
      assert.ok(notices.includes(licence.trim()), name);
    }
  });

  it('leaves the language client out of what every Markdown user loads', async () => {
    assert.match(await read('dist/language-client.js'), /textDocument\/didOpen/);
    assert.doesNotMatch(await read('dist/extension.js'), /textDocument\/didOpen/);
  });

  it('keeps its screenshots, and has no dead link on its page', () => {
    const page =
      '![A roll](docs/roll.png)\n\n[Dice](docs/dice.md), [Top](#top), [Web](https://example.org)';
    assert.equal(
      listingOf(page),
      '![A roll](docs/roll.png)\n\nDice (`docs/dice.md`), [Top](#top), [Web](https://example.org)',
    );
  });
});
