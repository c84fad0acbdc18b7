// The cast of the benchmarks' plainest fight.

export const fenced = (kind: string, lines: readonly string[]): string =>
  ['```' + kind, ...lines, '```', ''].join('\n');

export const fighter = (name: string): string =>
  fenced('character', [
    `name: ${name}`,
    'classes: { fighter: 4 }',
    'abilities: { str: 16, dex: 13, con: 14 }',
    'hp: 34',
    'armour: chainmail',
    'shield: heavy',
    'weapons: [longsword]',
    'feats: [Weapon Focus (longsword)]',
  ]);

export const OGRE = fenced('character', [
  'name: Ogre',
  'system: srd',
  'size: large',
  'hp: 4d8+11 (29 hp)',
  'ac: 16, touch 8, flat-footed 16',
  'initiative: -1',
  'abilities: { str: 21, dex: 8, con: 15 }',
  'saves: { fort: +6, ref: +0, will: +1 }',
  'weapons: { greatclub: +8 2d8+7 }',
]);
