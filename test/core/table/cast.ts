// Who sits at the table in these tests. Ann has BAB +6, saves +6/+4/+2 and AC 18.
import assert from 'node:assert/strict';
import { campaign, character, Notes } from '../fixture';

const ANN = character(
  'name: Ann',
  'classes: { fighter: 6 }',
  'abilities: { str: 16, dex: 14, con: 12 }',
  'hp: 40',
  'armour: chain shirt',
  'shield: heavy',
  'weapons: [longsword, greataxe, longbow, dagger]',
  'skills: { Climb: skilled }',
  'gold: 120',
);

const BO = character(
  'name: Bo',
  'classes: { rogue: 4 }',
  'abilities: { dex: 16 }',
  'hp: 20',
  'weapons: [short sword]',
  'skills: { Hide: skilled }',
  'features: [Evasion]',
);

export const OGRE = character(
  'name: Ogre',
  'system: srd',
  'size: large',
  'hp: 4d8+11 (29 hp)',
  'ac: 16 (-1 size, -1 Dex, +5 natural, +3 hide armor), touch 8, flat-footed 16',
  'saves: { fort: +6, ref: +0, will: +1 }',
  'skills: { Climb: +5, Listen: +2, Spot: +2 }',
  'initiative: -1',
  'weapons: { greatclub: +8 2d8+7, javelin: +1 ranged 1d8+5 }',
);

export class Table extends Notes {
  /** Asserts all that playing writes, from the first record on. */
  async writes(request, faces, ...lines) {
    assert.equal(
      await this.say(request, ...faces),
      `${request} =>${lines[0] && ' '}${lines.join('\n')}`,
    );
  }

  async refuses(request, reason) {
    const played = await this.say(request);
    assert.match(played, /^refused: /);
    assert.match(played, reason);
  }
}

/** Ann, Bo and the Ogre, under a campaign block with these lines. */
export const table = (house = [], ...others) =>
  new Table([campaign('system: use', ...house), ANN, BO, OGRE, ...others].join(''));
