// The notes that the editor tests play in.

const fence =
  (kind: string) =>
  (...lines: string[]) =>
    ['```' + kind, ...lines, '```', ''].join('\n');

export const roll = fence('roll');
export const character = fence('character');
export const campaign = fence('campaign');

/** At level 5 he has one skill re-roll, and Jump is +5. */
export const dimWit = (level = 5) =>
  character(
    'name: DimWit',
    `classes: { barbarian: ${level} }`,
    'abilities: { str: 18, dex: 12, con: 14, int: 10, wis: 10, cha: 8 }',
    'skills: { Jump: skilled, Survival: expert }',
  );

export const FAILED_JUMP = 'DimWit: Jump vs 15 => [8] + 5 level = 13 failure @1.1-m4x';

export const stampsIn = (text: string) => text.match(/@\d+\.\d+-\w+/g) ?? [];
