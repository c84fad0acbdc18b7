// Who plays in these tests. Every expected value is worked out from the SRD's rules.
import assert from 'node:assert/strict';
import { campaign, character, Notes } from '../fixture';

export const hero = (classes, abilities, ...keys) =>
  character(
    'name: Ann',
    `classes: { ${classes} }`,
    `abilities: { ${abilities} }`,
    'hp: 60',
    ...keys,
  );

const monster = (name, ...keys) =>
  character(
    `name: ${name}`,
    'system: srd',
    'hp: 8d8+64 (100 hp)',
    'ac: 15, touch 11, flat-footed 14',
    'abilities: { str: 14, dex: 12, con: 14, int: 10, wis: 10, cha: 10 }',
    'saves: { fort: +2, ref: +1, will: +0 }',
    'weapons: { club: +5 1d6+2 }',
    ...keys,
  );

const FOES = [
  monster('Orc', 'type: humanoid (orc)', 'alignment: chaotic evil'),
  monster('Ghoul', 'type: undead', 'alignment: chaotic evil'),
  monster('Giant', 'type: giant', 'alignment: neutral'),
];

export class Table extends Notes {
  /** The total of each line of the last request. */
  async totals(...requests) {
    const played = await this.plays(...requests);
    return [...played.matchAll(/=> [^"{\n]*= (-?\d+)/g)].map(([, total]) => Number(total));
  }

  async refuses(request, reason) {
    assert.match(await this.say(request), new RegExp(`^refused: .*${reason.source}`));
  }
}

export const table = (...blocks) =>
  new Table([campaign('system: use', 'party: [Ann]'), ...blocks, ...FOES].join(''));

/** Each row is a title, a block, its requests, and the totals of the last. */
export function itGives(rows) {
  for (const [title, block, requests, totals] of rows)
    it(title, async () =>
      assert.deepEqual(await table(block).totals(...[requests].flat()), totals),
    );
}
