// Ann has BAB +6, Str +3, Dex +2 and touch AC 12. Bo has BAB +3, Str +0, Dex +3 and touch AC 13.
import { character, fence } from '../fixture';
import { table } from '../table/cast';

export const monster = (name, ...lines) => character(`name: ${name}`, 'system: srd', ...lines);

const TROLL = `
## Troll

Large Giant

- **Hit Dice:** 6d8+36 (63 hp)
- **Initiative:** +2
- **Armor Class:** 16 (–1 size, +2 Dex, +5 natural), touch 11, flat-footed 14
- **Base Attack/Grapple:** +4/+14
- **Full Attack:** 2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)
- **Special Qualities:** Regeneration 5
- **Saves:** Fort +11, Ref +4, Will +3
- **Abilities:** Str 23, Dex 14, Con 23, Int 6, Wis 9, Cha 6

**Regeneration (Ex):** Fire and acid deal normal damage to it.

`;

const OTHERS = [
  monster(
    'Guard',
    'hp: 30',
    'ac: 14',
    'bab: +2',
    'abilities: { str: 12, dex: 14 }',
    'saves: { fort: +3 }',
    'weapons: { longsword: +3 1d8+1, shortbow: +4 ranged 1d6 }',
  ),
  monster('Giant', 'size: huge', 'hp: 100', 'ac: 20', 'bab: +9', 'abilities: { str: 35, dex: 10 }'),
  monster(
    'Horse',
    'size: large',
    'hp: 20',
    'ac: 13',
    'abilities: { str: 16, dex: 13 }',
    'weapons: { 2 hooves: +4 1d6+3 }',
  ),
  monster('Snake', 'hp: 19', 'ac: 15', 'str: 17', 'dex: 17', 'grapple: +5', 'features: [Coils]'),
  fence('rules', 'features:', '  Coils: { grapple damage: 1d3+4 }'),
];

/** Cy is Ann again, with these lines. */
export const cy = (...lines) =>
  character(
    'name: Cy',
    'classes: { fighter: 6 }',
    'abilities: { str: 16, dex: 14 }',
    'hp: 40',
    ...lines,
  );

export const ring = (...others) => table([], TROLL, ...OTHERS, ...others);
