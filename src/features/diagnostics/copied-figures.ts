// A figure that the GM copies from the sheet into a block may get what the rules add to it a second time.
// Only the block as it was before the edit shows that, so this is marked while the note is open.
import { valueAt, type Place, type YamlBlock } from '../../notes/yaml-block';
import { unlessRefused } from '../../rules/contract/plan';
import type { SheetRow } from '../../rules/contract/sheet';
import { nameOf } from '../../state/character';
import type { GameState } from '../../state/game-state';
import type { Page } from '../../workspace/page';
import { nameAt } from '../edits/block-values';
import { AS_WRITTEN, type Problem } from './problem';

/** Enough to reach back past the keys that it takes to type a line. */
const MOST_VERSIONS = 40;

interface Copy {
  readonly label: string;
  readonly shown: number;
  /** What stood there before, if anything did. */
  readonly was: string | undefined;
}

const figureIn = (text: unknown): number =>
  typeof text === 'string' ? parseInt(text.replace('−', '-')) : NaN;

export class BlockMemory {
  /** By name, the newest last. */
  private readonly versions = new Map<string, readonly YamlBlock[]>();
  /** By a block's data, and then by path. They are found once, so that later play does not hide them. */
  private readonly copies = new WeakMap<object, ReadonlyMap<string, Copy>>();

  copiedFigures(page: Page): Problem[] {
    return page.note.characters.flatMap((source) => {
      const name = nameOf(source);
      if (name === undefined || source.errors.length > 0) return [];
      const copies = this.copies.get(source.data) ?? this.edited(page, name, source);
      this.copies.set(source.data, copies);
      return source.places.flatMap((place) => {
        const copy = place.scalar ? copies.get(place.path.join()) : undefined;
        const isMeant = page.note.lines[place.value.line]?.includes(`# ${AS_WRITTEN}`);
        return copy && !isMeant ? problemAt(page, place, copy) : [];
      });
    });
  }

  private edited(
    { campaign: { game }, path }: Page,
    name: string,
    source: YamlBlock,
  ): Map<string, Copy> {
    const earlier = this.versions.get(name) ?? [];
    this.versions.set(name, [...earlier.slice(-MOST_VERSIONS), source]);
    const sheets = new Map<YamlBlock, readonly SheetRow[]>();
    const rowsOf = (version: YamlBlock): readonly SheetRow[] => {
      if (!sheets.has(version))
        sheets.set(version, sheetRows(game, { name, path, source: version }));
      return sheets.get(version) ?? [];
    };
    const copies = new Map<string, Copy>();
    for (const place of source.places) {
      const text = valueAt(source.data, place.path);
      const others = earlier.filter(({ data }) => valueAt(data, place.path) !== text);
      if (Number.isNaN(figureIn(text)) || others.length === 0) continue;
      const label = nameAt(
        place,
        rowsOf(source).map((row) => row.label),
      );
      const shownBy = (version: YamlBlock): number =>
        figureIn(rowsOf(version).find((row) => row.label === label && !row.gauge)?.value);
      const shown = shownBy(source);
      if (label === undefined || Number.isNaN(shown) || shown === figureIn(text)) continue;
      const versions = new Map(others.map((each) => [valueAt(each.data, place.path), each]));
      const [was, copied] =
        [...versions].find(([, each]) => shownBy(each) === figureIn(text)) ?? [];
      if (copied)
        copies.set(place.path.join(), {
          label,
          shown,
          was: typeof was === 'string' && was !== '' ? was : undefined,
        });
    }
    return copies;
  }
}

function sheetRows(game: GameState, character: Parameters<GameState['load']>[0]): SheetRow[] {
  const loaded = game.load(character);
  if (loaded.compilation.faults.some(({ severity }) => severity === 'error')) return [];
  return unlessRefused(() => loaded.actor.sections().flatMap(({ rows }) => rows)) ?? [];
}

function problemAt(
  { note }: Page,
  { value: span, path }: Place,
  { label, shown, was }: Copy,
): Problem {
  const { line } = span;
  const end = note.lines[line]?.trimEnd().length ?? 0;
  const restore =
    was !== undefined
      ? [{ title: `Change back to "${was}"`, edit: { ...span, text: was } }]
      : path.length === 1
        ? [
            {
              title: 'Take this line out',
              edit: { line, start: 0, endLine: line + 1, end: 0, text: '' },
            },
          ]
        : [];
  const keep = {
    title: 'Keep it as written',
    edit: { line, start: end, end, text: ` # ${AS_WRITTEN}` },
  };
  const [fix, ...otherFixes] = [...restore, keep];
  return {
    span,
    severity: 'warning',
    code: 'edited-value',
    message: `This is what the sheet showed for ${label}. Play and the rules add to what a block says, so it now shows ${shown}.`,
    fix,
    otherFixes,
  };
}
