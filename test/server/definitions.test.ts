import assert from 'node:assert/strict';
import path from 'node:path';
import { URI } from 'vscode-uri';
import { campaign, character, fence, roll } from '../core/fixture';
import { eventually } from '../eventually';
import { folderWith } from '../folder';
import { Client } from './client';

const ANN = character('name: Ann', 'classes: { wizard: 1 }', 'items: [Ring]');

describe('Definitions over LSP', () => {
  let client: Client;
  const start = async (files) => {
    client = new Client(folderWith(files));
    await client.start({}, {}, { showDocument: { support: true } });
  };
  afterEach(() => client.stop());

  /** Goes to the definition of a word, opens its page, and gives the lens that stands there. */
  async function lensAt(note, word) {
    const document = client.documents.get(client.uri(note));
    const position = document.positionAt(document.getText().indexOf(word) + 1);
    const [{ uri, range }] = await client.ask('definition', note, { position });
    const page = path.relative(client.folder, URI.parse(uri).fsPath);
    await client.open(page);
    assert.equal(client.text(page).split('\n')[range.start.line], `  ${word}:`);
    const lenses = await client.lenses(page, 'Copy into the campaign');
    return lenses.find((lens) => lens.range.start.line === range.start.line);
  }

  it('copies a built-in into the campaign that the GM came from, once, and shows it', async () => {
    const notes = ANN + roll('Ann: gain dazed');
    await start({ 'a/campaign.md': campaign(), 'a/log.md': notes, 'b/campaign.md': campaign() });
    await client.open('a/log.md');
    await client.open('b/campaign.md');
    const lens = await lensAt('a/log.md', 'dazed');
    await Promise.all([client.click(lens), client.click(lens)]);
    assert.equal(
      client.text('a/campaign.md'),
      `${campaign()}\n${fence('rules', 'conditions:', '  dazed:', '    cannot: act')}`,
    );
    assert.equal(client.text('b/campaign.md'), campaign());
    assert.equal(client.requests.filter((each) => each === 'workspace/applyEdit').length, 1);
    const there = [client.uri('a/campaign.md'), 5];
    assert.deepEqual(
      client.shown.map(({ uri, selection }) => [uri, selection.start.line]),
      [there, there],
    );
  });

  it('copies into a note that stands alone, and says so when that is read-only', async () => {
    await start({ 'alone.md': ANN + roll('Ann: gain dazed') });
    await client.open('alone.md');
    const lens = await lensAt('alone.md', 'dazed');
    client.readOnly = true;
    await client.click(lens);
    await eventually(() => assert.match(client.messages.join(), /^Nothing was copied, because/));
    client.readOnly = false;
    await client.click(lens);
    assert.match(client.text('alone.md'), /```\n\n```rules\nconditions:\n {2}dazed:/);
  });

  it('brings the marks, lenses and sheets of other notes up to date with a rules block', async () => {
    await start({
      'campaign.md': campaign(),
      'rules.md': fence('rules', 'items:', '  Ring: { fort: +2 }'),
      'log.md': ANN + roll('Ann: Spot vs 15'),
    });
    await client.open('rules.md');
    await client.open('log.md');
    const marks = () => client.diagnostics.get(client.uri('log.md'))?.map(({ code }) => code);
    const sheet = async () =>
      JSON.stringify(
        await client.connection.sendRequest('rollbook/sheet', {
          uri: client.uri('log.md'),
          name: 'Ann',
        }),
      );
    await eventually(() => assert.deepEqual(marks(), []));
    assert.match(await sheet(), /\+2 Fort/);
    client.requests.length = 0;
    client.type('rules.md', 'fort: +2', 'cannot: think, fort: +7');
    await eventually(() => assert.deepEqual(marks(), ['forbidden']));
    await eventually(() => assert.ok(client.requests.includes('workspace/codeLens/refresh')));
    assert.match(await sheet(), /\+7 Fort/);
  });
});
