import assert from 'node:assert/strict';
import { campaign, character, DIMWIT, roll } from '../core/fixture';
import { folderWith } from '../folder';
import { Client } from './client';

describe('the language server, leading a guide', () => {
  let client: Client;
  afterEach(() => client.stop());

  async function opening(rollbookClient = true) {
    client = new Client(
      folderWith({
        'campaign.md':
          campaign('party: [DimWit]') + character('name: Mira', 'classes: { rogue: 1 }'),
        'party.md': DIMWIT,
        'log.md': roll('new session 3 => @3.1-abc'),
      }),
    );
    await client.start({ rollbookClient });
    await client.open('party.md');
  }
  const titles = async () =>
    (await client.lenses('party.md', '')).map(({ command }) => command.title);
  const edited = () => client.requests.includes('workspace/applyEdit');

  async function follow(title, ...picks) {
    client.picks = picks;
    await client.click((await client.lenses('party.md', title))[0]);
  }

  for (const rollbookClient of [true, false]) {
    it(`writes what the answers come to, in ${rollbookClient ? 'VS Code' : 'another editor'}`, async () => {
      await opening(rollbookClient);
      assert.deepEqual(await titles(), ['Sheet', 'ELO']);
      await follow('ELO', 'Rogue', 'Rerolls');
      assert.match(client.text('log.md'), /\nDimWit: elo rogue rerolls => .*@3\.2-\w+\n```\n$/);
      assert.equal(client.requests.includes('window/showMessageRequest'), !rollbookClient);
      assert.match(client.messages[0], /^DimWit: elo rogue rerolls => /);
      assert.deepEqual(await titles(), ['Sheet']);
    });

    it(`writes nothing when cancelled halfway, in ${rollbookClient ? 'VS Code' : 'another editor'}`, async () => {
      await opening(rollbookClient);
      await follow('ELO', 'Rogue');
      assert.deepEqual([client.picks, client.messages, edited()], [[], [], false]);
    });
  }

  it('says so when another editor would have to take typed text', async () => {
    await opening(false);
    await follow('ELO', 'Rogue', 'Skills', 'Profession');
    assert.match(client.messages[0], /cannot take a typed answer/);
    assert.ok(!edited());
  });

  it('says so when the guide of an old lens is no longer open', async () => {
    await opening();
    const [lens] = await client.lenses('party.md', 'ELO');
    await follow('ELO', 'Rogue', 'Rerolls');
    await client.click(lens);
    assert.match(client.messages[1], /"ELO" is not open to DimWit now/);
  });

  it('offers the guides of the party, and those that need no character', async () => {
    await opening();
    const uri = client.uri('party.md');
    await client.execute('rollbook.request', { uri, request: 'DimWit: award 3' });
    client.picks = ['Roll a stat array (USE)'];
    await client.execute('rollbook.guide', { uri });
    const labels = client.questions[0].choices.map(({ label }) => label);
    assert.deepEqual(
      labels.filter((label) => /^(DimWit|Mira):/.test(label)),
      ['DimWit: ELO', 'DimWit: Level up'],
    );
    assert.match(client.text('log.md'), /\nstat array => .*@3\.3-/);
  });
});
