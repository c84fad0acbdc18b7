// Who fights in these tests. Every expected value is worked out from the SRD's rules.
import assert from 'node:assert/strict';
import { campaign, character, fence, Notes, roll } from '../fixture';

/** Attacks at +9 with a blade and +8 with a bow. Saves +6/+4/+2. AC 16, touch 12, flat-footed 14. */
const ANN = character(
  'name: Ann',
  'classes: { fighter: 6 }',
  'abilities: { str: 16, dex: 14, con: 12 }',
  'hp: 40',
  'armour: chain shirt',
  'weapons:',
  ...[
    'longsword',
    'heavy mace',
    'morningstar',
    'longbow',
    'light crossbow',
    'silver dagger',
    'adamantine warhammer',
    '+1 flaming battleaxe',
    '+1 holy cold iron scimitar',
    '+1 ghost touch rapier',
  ].map((weapon) => `  - ${weapon}`),
  'luck: 5',
);

/** 30 hit points and AC 17, with these further keys. */
export const brute = (...keys) =>
  character(
    'name: Brute',
    'system: srd',
    'hp: 4d8+12 (30 hp)',
    'ac: 17 (+3 Dex, +4 natural), touch 13, flat-footed 14',
    'abilities: { str: 21, dex: 16, con: 16, int: 6, wis: 10, cha: 4 }',
    'saves: { fort: +7, ref: +4, will: +1 }',
    'initiative: +3',
    'weapons: { club: +8 1d6+5, sling: +6 ranged 1d4 }',
    ...keys,
  );

export const rules = (...lines) => fence('rules', ...lines);

/** An invented stat block of 40 hit points and AC 12. */
export const statBlock = (name, type, rows = {}, ...paragraphs) =>
  [
    `\n## ${name}\n\n${type}\n`,
    ...Object.entries({
      'Hit Dice': '6d12 (40 hp)',
      'Armor Class': '12 (+2 Dex), touch 12, flat-footed 10',
      Attack: 'Slam +4 melee (1d6+1)',
      Saves: 'Fort +2, Ref +4, Will +5',
      Abilities: 'Str 12, Dex 14, Con —, Int 10, Wis 10, Cha 10',
      ...rows,
    }).map(([label, value]) => `- **${label}:** ${value}`),
    ...paragraphs.map((text) => `\n${text}`),
    '\n',
  ].join('\n');

class Arena extends Notes {
  /** The hover of a request, which is not played. */
  async explains(request) {
    const before = this.text();
    this.write(`${before}\n${roll(request)}`);
    const hover = await this.hover(request);
    this.write(before);
    return hover;
  }

  async acAgainst(attack) {
    return Number(/ AC (-?\d+)\*\*/.exec(await this.explains(attack))[1]);
  }

  /** What a request adds to its d20. */
  async bonus(request) {
    return Math.round((await this.forecast(request)).odds.distribution.mean - 10.5);
  }

  async refuses(request, reason) {
    assert.match(await this.say(request), new RegExp(`^refused: .*${reason.source}`));
  }
}

export const arena = (...blocks) => new Arena([campaign('system: use'), ANN, ...blocks].join(''));
