// Invented creatures, set out in each of the ways that stat blocks come.
import { format } from 'prettier';
import { readNote } from '../../../src/notes/note';
import { creaturesIn } from '../../../src/state/printed-characters';

export const MUDGRUB = {
  'Hit Dice': '3d8+6 (19 hp)',
  Initiative: '–1',
  'Armor Class': '14 (–1 size, –1 Dex, +6 natural), touch 8, flat-footed 14',
  Attack: 'Claw +5 melee (1d6+3)',
  'Full Attack': '2 claws +5 melee (1d6+3) and bite +0 melee (1d8+1)',
  Saves: 'Fort +5, Ref +0, Will --1',
  Abilities: 'Str 17, Dex 8, Con 14, Int —, Wis 7, Cha 3',
  Skills: 'Climb +7, Hide –3*, Survival +1 (+5 in mud)',
};

const rows = (stats) => Object.entries(stats).filter(([, value]) => value !== undefined);

export const lines = (stats, write = (label, value) => `${label}: ${value}`) =>
  `${rows(stats)
    .map(([label, value]) => write(label, value))
    .join('\n')}\n`;

export const pipes = (stats) =>
  `| | Large Vermin |\n|---|---|\n${lines(stats, (label, value) => `| ${label}: | ${value} |`)}`;

export const html = (stats) =>
  `<table><tr><td></td><td>Large Vermin</td></tr>${lines(stats, (label, value) => `<tr><th>${label}:</th><td>${value}</td></tr>`)}</table>\n`;

export const mudgrub = (changes = {}) => `## Mudgrub\n\n${pipes({ ...MUDGRUB, ...changes })}`;

export const PAIR = `## Fenwights

| | Fenwight | Fenwight, 2nd-Level Rogue |
|---|---|---|
| | Medium Undead | Medium Undead |
| Hit Dice: | 2d12 (13 hp) | 2d12 plus 2d6 (20 hp) |
| Initiative: | +1 | +3 |
| Armor Class: | 12, touch 11, flat-footed 11 | 15, touch 13, flat-footed 12 |
`;

/** The keys of each creature's character block, by its name. One that does not play gives the reason. */
export function blocksIn(text, path = 'note.md') {
  const plain = (value) =>
    value instanceof Map ? Object.fromEntries([...value].map(([k, v]) => [k, plain(v)])) : value;
  return Object.fromEntries(
    creaturesIn(readNote(text), path).map(({ name, printed, source }) => [
      name,
      printed.unplayed ?? plain(source.data),
    ]),
  );
}

/** The note as it is, and as Prettier leaves it with every line wrapped afresh. */
export async function wrappings(text, widths = [80, 47]) {
  const wrap = (printWidth) =>
    format(text, { parser: 'markdown', proseWrap: 'always', printWidth });
  return [text, ...(await Promise.all(widths.map(wrap)))];
}

export const only = (block, keys) => Object.fromEntries(keys.map((key) => [key, block?.[key]]));
