import assert from 'node:assert/strict';
import markdownIt from 'markdown-it';
import { hoverMarkdown } from '../../../src/views/hover';
import { campaign, Notes, roll } from '../fixture';
import { drawn, GEMS, hoverOn, pipes, rollAt } from './tables';

describe('Tables in other notes', () => {
  it('are reached by a link with no campaign, and follow the disk', async () => {
    const notes = new Notes(`//- a/Hoard (old).md\n${GEMS}//- b/inn.md\n# Inn\n`);
    const draw = 'draw [](../a/Hoard%20(old).md#^gems)|Gem';
    assert.deepEqual(await drawn(notes, draw, 4), ['Ruby']);
    notes.write(GEMS.replace('Ruby', 'Opal'), 'a/Hoard (old).md');
    assert.deepEqual(await drawn(notes, draw, 4), ['Opal']);
    notes.write(undefined, 'a/Hoard (old).md');
    assert.match(await notes.say(draw), /No note is named/);
    notes.write(GEMS, 'c/Vault.md');
    assert.deepEqual(await drawn(notes, 'draw [[Vault#Gems]]|Gem', 4), ['Ruby']);
  });

  it('are reached through a chain of notes', async () => {
    const chest = `${pipes('Find', '`dice: [[Hoard^gems]]\\|Gem`')}^chest\n`;
    const notes = new Notes(`//- Hoard.md\n${GEMS}//- Chest.md\n${chest}//- inn.md\n# Inn\n`);
    assert.deepEqual(await drawn(notes, 'draw [[Chest^chest]]', 1, 4), ['[Gems]', 'Ruby']);
  });

  it('are reached by name in a campaign, unless two share it', async () => {
    const notes = new Notes(`//- a.md\n${GEMS}//- campaign.md\n${campaign()}`);
    assert.deepEqual(await drawn(notes, 'draw ^gems|Gem', 4), ['Ruby']);
    assert.match(await notes.say('draw Gens'), /Did you mean "Gems"/i);
    notes.write(GEMS, 'b.md');
    assert.match(await notes.say('draw Gems'), /could be "\[\[a\^gems\]\]" or "\[\[b\^gems\]\]"/);
  });

  it("leave the source alone, and write to the session's note", async () => {
    const source = `${GEMS}The pit deals 2d6 fire.\n`;
    const log = roll('new session 3 => @3.1-abc');
    const notes = new Notes(
      `//- campaign.md\n${campaign()}//- log.md\n${log}//- prep.md\n${source}`,
    );
    await rollAt(notes, '2d6', 3, 4);
    await rollAt(notes, 'Ruby', 1);
    assert.equal(notes.text(), source);
    assert.match(
      notes.text('log.md'),
      /2d6 fire => .* = 7 @3\.2-.*\ndraw Gems => .*Agate.* @3\.3-/,
    );
  });
});

describe('Markup in a table', () => {
  for (const markup of [
    'a](command:evil) [b',
    '<img src=x> $(zap) **b',
    'Who: vs 3 # x => "y"',
    'Wolves +2',
  ]) {
    it(`stays text, and still rolls: ${markup}`, async () => {
      const notes = new Notes(`# ${markup}\n${pipes('d2 | Find', `1 | ${markup}`, '2 | Dust')}`);
      assert.ok((await rollAt(notes, 'Dust', 1)).endsWith(`[1] = 1 ${JSON.stringify(markup)}`));
      assert.deepEqual(await notes.problems(), []);
      for (const text of ['2 | Dust', 'draw', '[1] =']) {
        const markdown = hoverMarkdown(await hoverOn(notes, text), 'file:///note.md');
        const page = markdownIt({ html: true }).render(markdown);
        assert.doesNotMatch(page, /href="(?!command:rollbook\.request\?)|<img src=x/);
        assert.doesNotMatch(markdown, /(?<!\\)\$\(/);
      }
    });
  }
});
