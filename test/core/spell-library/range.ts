// A caster and some targets, for trying every spell.
import { applyEdits } from '../../../src/features';
import { campaign, character, Notes, roll, withoutStamps } from '../fixture';

export const HP = 900;

export const monster = (name, type, ...keys) =>
  character(
    `name: ${name}`,
    'system: srd',
    `type: ${type}`,
    ...(keys.some((key) => key.startsWith('hp:')) ? [] : [`hp: 4d8+882 (${HP} hp)`]),
    'ac: 12, touch 10, flat-footed 12',
    'abilities: { str: 14, dex: 10, con: 14, int: 10, wis: 10, cha: 10 }',
    'saves: { fort: +0, ref: +0, will: +0 }',
    'bab: +3',
    'weapons: { club: +5 1d6+2 }',
    ...keys,
  );

const caster = (name, classes, ...keys) =>
  character(
    `name: ${name}`,
    `classes: { ${classes} }`,
    'abilities: { str: 10, dex: 10, con: 10, int: 20, wis: 20, cha: 20 }',
    `hp: ${HP}`,
    'weapons: [club, dagger]',
    ...keys,
  );

const CAST = [
  campaign('system: use', 'party: [Mira, Grok, Alden]'),
  character(
    'name: Grok',
    'classes: { fighter: 4 }',
    'abilities: { str: 16, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }',
    `hp: ${HP}`,
    'weapons: [longsword, longbow]',
  ),
  monster('Orc', 'humanoid (orc)', 'alignment: chaotic evil'),
  monster('Ghoul', 'undead', 'alignment: chaotic evil'),
  monster('Guard', 'humanoid', 'alignment: lawful good'),
  monster('Wolf', 'animal', 'hp: 2d8+891 (900 hp)', 'alignment: neutral'),
  monster('Treant', 'plant'),
  monster('Golem', 'construct'),
  monster('Spider', 'vermin'),
  monster('Flame', 'elemental (fire)'),
  monster('Imp', 'outsider (evil, extraplanar)', 'immune: fire', 'alignment: lawful evil'),
  monster('Drow', 'humanoid', 'sr: 15', 'alignment: neutral evil'),
];

/** A d20 shows 12, which hits and fails a save, and any other die its highest face. */
export class Range extends Notes {
  private played = 0;
  private readonly start: string;

  constructor(...blocks: string[]) {
    super(
      `//- campaign.md\n${[...CAST, caster('Mira', 'wizard: 20'), caster('Alden', 'cleric: 9'), ...blocks].join('')}//- note.md\n`,
    );
    this.start = this.text();
  }

  /** Forgets all that has been played. */
  reset() {
    this.write(this.start);
    return this;
  }

  async value(name, key) {
    return (await this.character(name)).values[key] ?? 0;
  }

  /** Plays each request, with the d20 that follows any `#`. Returns the text of the last. */
  async plays(...requests) {
    let text = '';
    for (const each of requests) {
      const [request, faces] = each.split(' # ');
      const d20s = faces?.split(',').map(Number) ?? [];
      const dice = (_, highest) => (highest === 20 ? (d20s.shift() ?? 12) : highest);
      const stamps = (lowest, highest) => lowest + (this.played++ % (highest - lowest + 1));
      const before = this.text();
      this.write(before + roll(request));
      const line = this.text().split('\n').length - 3;
      const played = (await this.view()).play({ kind: 'play' }, line, { dice, stamps });
      if ('error' in played) {
        this.write(before);
        if (each === requests.at(-1)) return `refused: ${played.error}`;
        throw new Error(`${request}: ${played.error}`);
      }
      this.write(applyEdits(this.text(), played.edits));
      text = withoutStamps(played.text);
    }
    return text;
  }
}
