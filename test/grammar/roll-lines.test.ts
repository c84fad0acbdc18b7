import assert from 'node:assert/strict';
import { tokenize } from './tokenize';

const roll = (...lines: string[]) => tokenize('```roll', ...lines, '```');

describe('grammar: roll lines', () => {
  it('tells apart the actor, total, verdict, stamp and comment', async () => {
    const texts = await roll(
      'DimWit: Jump vs 15 => [8] + 5 level = 13 failure @3.10-m4x  # a: 1d6',
    );
    assert.deepEqual(texts('entity.name.type'), ['DimWit']);
    assert.deepEqual(texts('keyword.control'), ['vs', '=>']);
    assert.deepEqual(texts('markup.bold'), ['13']);
    assert.deepEqual(texts('markup.deleted'), ['failure']);
    assert.deepEqual(texts('comment.other.stamp'), ['@3.10-m4x']);
    assert.deepEqual(texts('comment.line'), ['# a: 1d6']);
  });

  it('finds the actor and the step inside a quote', async () => {
    const texts = await tokenize('> ```roll', '> Éowyn, 李: Spot', '>   reroll', '> ```');
    assert.deepEqual(texts('entity.name.type'), ['Éowyn, 李']);
    assert.deepEqual(texts('keyword.control'), ['reroll']);
  });

  it('does not take a colon in a target, a record or a comment for an actor', async () => {
    const texts = await roll('1d20 vs Ogre: Spot', '1d6 => "a: b"', '1d6 # note: this');
    assert.deepEqual(texts('entity.name.type'), []);
  });

  it('takes dice with their modifiers, and no part of a word', async () => {
    const texts = await roll('4d6kh3 + d% + 4dF + 2D6! + 6d10>=7 + Ward6 + dfoo');
    assert.deepEqual(texts('support.function.dice'), ['4d6kh3', 'd%', '4dF', '2D6!', '6d10>=7']);
  });

  it('marks exploded, raised and dropped faces', async () => {
    const texts = await roll('x => [6!, 3] + [2 as 10] + [~1]');
    assert.deepEqual(texts('keyword.control'), ['=>', '!', 'as']);
    assert.deepEqual(texts('markup.strikethrough'), ['~1']);
  });

  it('marks both totals of an opposed check', async () => {
    const texts = await roll('x => [12] + 5 hide = 17 vs [8] + 2 spot = 10 success @1.1-abc');
    assert.deepEqual(texts('markup.bold'), ['17', '10']);
    assert.deepEqual(texts('markup.inserted'), ['success']);
  });

  it('keeps a result in one string, whatever it holds', async () => {
    const text = String.raw`"a \"hit\" # {x} @1.1-abc"`;
    const texts = await roll(`x => ${text} @1.2-def`);
    assert.deepEqual(texts('string'), [text]);
    assert.deepEqual(texts('comment'), ['@1.2-def']);
  });

  it('marks the owners and names of effects', async () => {
    const texts = await roll(
      'x => {table: +battle; Goblin 2: hp -9, rogue 2 -> 3, +raging for 5 rounds} @1.1-abc',
    );
    assert.deepEqual(texts('entity.name.type'), ['table', 'Goblin 2']);
    assert.deepEqual(texts('variable'), ['battle', 'hp', 'rogue', 'raging', 'rounds']);
    assert.deepEqual(texts('keyword.control'), ['=>', '->', 'for']);
  });

  it('lets a broken record spoil only its own line', async () => {
    const texts = await roll('x => [3 {hp "', 'DimWit: Jump');
    assert.deepEqual(texts('entity.name.type'), ['DimWit']);
  });
});
