import assert from 'node:assert/strict';
import { campaign, DIMWIT, roll } from '../core/fixture';
import { folderWith } from '../folder';
import { Client } from './client';

describe('the language server, on names', () => {
  let client: Client;
  let capabilities;
  const position = (line, character) => ({ position: { line, character } });

  before(async () => {
    client = new Client(
      folderWith({
        'campaign.md': campaign('party: [DimWit]'),
        'party.md': DIMWIT,
        'log.md': `${roll('DimWit: Jump ', 'DimWit: Sur')}DimWit `,
      }),
    );
    ({ capabilities } = await client.start());
    await client.open('log.md');
  });
  after(() => client.stop());

  it('completes a word, and stays away from a whole request and from prose', async () => {
    assert.ok(capabilities.completionProvider.triggerCharacters.includes(' '));
    const { items } = await client.ask('completion', 'log.md', position(2, 11));
    assert.deepEqual(
      items.map(({ label, detail, textEdit }) => [label, detail, textEdit.range.start.character]),
      [['Survival', '+8', 8]],
    );
    const context = { triggerKind: 2, triggerCharacter: ' ' };
    assert.equal(await client.ask('completion', 'log.md', { ...position(1, 13), context }), null);
    assert.equal(await client.ask('completion', 'log.md', position(4, 7)), null);
  });

  it('finds a definition, references and symbols in closed notes', async () => {
    const [home] = await client.ask('definition', 'log.md', position(1, 2));
    assert.deepEqual(
      [home.uri, home.range.start],
      [client.uri('party.md'), { line: 1, character: 6 }],
    );
    const uses = await client.ask('references', 'log.md', {
      ...position(1, 2),
      context: { includeDeclaration: false },
    });
    assert.deepEqual(
      uses.map(({ uri }) => uri),
      ['campaign.md', 'log.md', 'log.md'].map((note) => client.uri(note)),
    );
    const found = await client.connection.sendRequest('workspace/symbol', { query: 'dw' });
    assert.deepEqual(
      found.map(({ name }) => name),
      ['DimWit'],
    );
    assert.equal((await client.ask('documentSymbol', 'log.md')).length, 1);
  });

  it('renames in open notes by version, and in closed ones', async () => {
    assert.equal(
      (await client.ask('prepareRename', 'log.md', position(1, 2))).placeholder,
      'DimWit',
    );
    const { documentChanges } = await client.ask('rename', 'log.md', {
      ...position(1, 2),
      newName: 'Grog',
    });
    assert.deepEqual(
      documentChanges.map(({ textDocument: { uri, version }, edits }) => [
        uri,
        version,
        edits.length,
      ]),
      [
        [client.uri('campaign.md'), null, 1],
        [client.uri('log.md'), 1, 2],
        [client.uri('party.md'), null, 1],
      ],
    );
    await assert.rejects(
      client.ask('rename', 'log.md', { ...position(1, 2), newName: 'party' }),
      /stands for everyone/,
    );
  });

  it('answers the quick-roll box from a closed note', async () => {
    const params = { uri: client.uri('party.md'), text: 'DimWit: Jump vs 15' };
    assert.deepEqual((await client.connection.sendRequest('rollbook/suggest', params)).own, {
      summary: '+5 · 55%',
    });
  });
});
