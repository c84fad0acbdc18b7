// From a page of the library into a campaign, where a GM can change the rule.
import { entriesIn } from '../../notes/rules-block';
import type { RuleSystem } from '../../rules/contract/system';
import { SECTIONS, type Definition } from '../../rules/language/rule';
import { BUILT_IN } from '../../rules/systems/shipped';
import { builtInFor, builtInsOf } from '../../state/house-rules';
import type { Page } from '../../workspace/page';
import type { Writing } from '../edits/playing';
import type { Lens } from '../lens';
import { openingAt } from '../starters';
import { placeOfOwn, type Location } from './homes';

/** A built-in, with its text as the library has it. */
export interface BuiltIn {
  readonly definition: Definition;
  readonly lines: readonly string[];
}

export function libraryLenses({ note }: Page): Lens[] {
  return note.rules
    .flatMap(entriesIn)
    .filter(({ heading }) => heading in SECTIONS)
    .map(({ key }) => ({
      span: key,
      title: 'Copy into the campaign',
      action: { kind: 'copy' },
    }));
}

/** The definition that begins on a line of a library page. */
export function builtInAt({ note, libraryPage }: Page, line: number): BuiltIn | undefined {
  const entry = note.rules.flatMap(entriesIn).find(({ key }) => key.line === line);
  const definition =
    entry &&
    BUILT_IN.flatMap(builtInsOf).find(
      ({ name, section, origin }) =>
        origin?.page === libraryPage && section === entry.heading && name === entry.name,
    );
  return definition && { definition, lines: note.lines.slice(line, entry.next) };
}

function playsBy(definition: Definition): (system: RuleSystem) => boolean {
  return (system) => builtInFor(system, definition.section, definition.name) === definition;
}

/** Where the campaign defines a built-in's name already. */
export function copyOf(page: Page, { definition }: BuiltIn): Location | undefined {
  const system = BUILT_IN.find(playsBy(definition));
  const own = page.campaign.settings
    .definitions()
    .find(
      ({ family, definition: { section, name } }) =>
        family === system?.family && builtInFor(system, section, name) === definition,
    );
  return own && placeOfOwn(page, own);
}

/** Adds a rules block to the end of this note. */
export function copyInto(
  { note, campaign, trouble }: Page,
  { definition, lines }: BuiltIn,
): Writing {
  if (trouble !== undefined) return { error: trouble };
  const usual = campaign.settings.system;
  const system = [usual, ...BUILT_IN].find(playsBy(definition)) ?? usual;
  // Naming a system keeps the copy from those that have another rule of that name, or none.
  const isForAll = BUILT_IN.filter(({ family }) => family === usual.family).every(
    playsBy(definition),
  );
  const block = [
    '```rules',
    ...(isForAll ? [] : [`system: ${system.name}`]),
    `${definition.section}:`,
    ...lines,
    '```',
  ];
  const { line, column, before, after } = openingAt(note, note.lines.length - 1);
  const edit = { line, start: column, end: column, text: before + block.join('\n') + after };
  return { edits: [edit], text: lines.join('\n'), game: campaign.game };
}
