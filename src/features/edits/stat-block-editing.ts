// What a stat block offers in its note: its sheet, and a character block to edit.
import { sameName } from '../../record/names';
import { whereIs } from '../../state/entrants';
import { creaturesIn, type PrintedCharacter } from '../../state/printed-characters';
import type { Page } from '../../workspace/page';
import type { Lens } from '../lens';
import type { Writing } from './playing';

/** A dragon's table holds twelve creatures, and the command at the cursor reaches each. */
const MOST_LENSES = 4;

function creaturesOf({ note, path, readsProse }: Page): readonly PrintedCharacter[] {
  return readsProse ? creaturesIn(note, path) : [];
}

function blockNamed({ campaign }: Page, name: string): string | undefined {
  const block = campaign.roster.blocks(name).find(({ printed }) => !printed);
  return block && whereIs(block);
}

export function statBlockLenses(page: Page): Lens[] {
  const byLine = new Map<number, PrintedCharacter[]>();
  for (const each of creaturesOf(page))
    byLine.set(each.printed.line, [...(byLine.get(each.printed.line) ?? []), each]);
  return [...byLine].flatMap(([line, creatures]) =>
    creatures.slice(0, MOST_LENSES).flatMap(({ name, printed: { unplayed } }): Lens[] => {
      const span = { line, start: 0, end: 0 };
      const isPlayed = !unplayed || blockNamed(page, name);
      const title = isPlayed ? `Sheet: ${name}` : `${name} ${unplayed.replace(/\. .*/, '')}`;
      const sheet: Lens = { span, title, action: { kind: 'sheet', name } };
      return unplayed || blockNamed(page, name)
        ? [sheet]
        : [sheet, { span, title: 'Make a character block', action: { kind: 'convert', name } }];
    }),
  );
}

export function creaturesAt(page: Page, line: number): PrintedCharacter[] {
  return creaturesOf(page).filter(({ printed }) => printed.line <= line && line < printed.next);
}

/** Adds the creature's block below its stat block, which stays as it is. */
export function convert(page: Page, line: number, name: string | undefined): Writing {
  const creature = creaturesAt(page, line).find((each) => sameName(each.name, name ?? each.name));
  if (!creature) return { error: `Line ${line + 1} is not in a stat block.` };
  const { unplayed } = creature.printed;
  if (unplayed) return { error: `${creature.name}'s stat block ${unplayed}.` };
  const existing = blockNamed(page, creature.name);
  if (existing) return { error: `${creature.name} has a character block already (${existing}).` };

  const { lines } = page.note;
  const { line: first, next } = creature.printed;
  const isBlank = (at: number): boolean => /^[\s>]*$/.test(lines[at] ?? '');
  // A block id belongs to what is directly above it.
  const id = isBlank(next) ? next + 1 : next;
  const last = /^[\s>]*\^\S+\s*$/.test(lines[id] ?? '') ? id : next - 1;
  const margin = /^(?:[ \t]*>)*[ \t]*/.exec(lines[first] ?? '')?.[0] ?? '';
  const block = ['```character', ...creature.source.block.lines.map(({ text }) => text), '```'];
  const added = ['', ...block, ...(isBlank(last + 1) ? [] : [''])];
  const end = lines[last]?.length ?? 0;
  const text = added.map((each) => `\n${(margin + each).trimEnd()}`).join('');
  return {
    edits: [{ line: last, start: end, end, text }],
    text: block.join('\n'),
    game: page.campaign.game,
  };
}
