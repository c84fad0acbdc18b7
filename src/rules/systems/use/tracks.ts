// Levels are pooled by track before rounding, so that a multiclass character loses no fraction and
// gains no second +2.
import { signed } from '../../../record/prose';
import type { Addend } from '../../contract/addend';
import type { Save } from '../../d20/character/abilities';
import { BAB_TRACKS, babOn, saveOn, type CharacterClass } from '../../d20/character/classes';
import type { Levels } from '../../d20/character/levels';

interface Base extends Addend {
  readonly amount: number;
}

function levelsOn(levels: Levels, isOn: (each: CharacterClass) => boolean): number {
  return [...levels].reduce((sum, [each, level]) => sum + (isOn(each) ? level : 0), 0);
}

function base(
  label: string,
  tracks: readonly (readonly [name: string, levels: number, bonus: number])[],
  classic: number,
): Base {
  const used = tracks.filter(([, levels]) => levels > 0);
  const working = used
    .map(([name, levels, bonus]) => `${levels} ${name} ${signed(bonus)}`)
    .join(', ');
  return {
    amount: used.reduce((sum, [, , bonus]) => sum + bonus, 0),
    label,
    reason: `Levels by track: ${working} (classic 3.5: ${signed(classic)})`,
  };
}

export function baseAttack(levels: Levels): Base {
  const tracks = BAB_TRACKS.map((track) => {
    const pooled = levelsOn(levels, ({ bab }) => bab === track);
    return [track, pooled, babOn(track, pooled)] as const;
  });
  return base(
    'bab',
    tracks,
    [...levels].reduce((sum, [{ bab }, level]) => sum + babOn(bab, level), 0),
  );
}

export function baseSave(levels: Levels, save: Save): Base {
  const tracks = [true, false].map((good) => {
    const pooled = levelsOn(levels, ({ goodSaves }) => goodSaves.includes(save) === good);
    return [good ? 'fast' : 'slow', pooled, saveOn(good, pooled)] as const;
  });
  return base(
    'base',
    tracks,
    [...levels].reduce(
      (sum, [{ goodSaves }, level]) => sum + saveOn(goodSaves.includes(save), level),
      0,
    ),
  );
}

export function withLevel(levels: Levels, next: CharacterClass): Levels {
  return new Map(levels).set(next, (levels.get(next) ?? 0) + 1);
}
