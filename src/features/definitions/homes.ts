// Where a definition is written: in the campaign's notes, or on a page of the library.
import type { Span } from '../../notes/span';
import { placeOf } from '../../notes/yaml-block';
import type { RuleSystem } from '../../rules/contract/system';
import type { Definition } from '../../rules/language/rule';
import type { OwnDefinition } from '../../state/house-rules';
import type { Page } from '../../workspace/page';

export interface Location {
  readonly path: string;
  readonly span: Span;
}

/** What the GM wrote, of a definition in a system's book. */
export function ownOf(
  { campaign: { settings } }: Page,
  system: RuleSystem,
  definition: Definition,
): OwnDefinition | undefined {
  const book = settings.bookOf(system);
  return settings
    .definitions()
    .findLast(
      (own) =>
        own.family === system.family &&
        book.find(own.definition.name, [own.definition.section]) === definition,
    );
}

export function placeOfOwn(
  { campaign }: Page,
  { block: { path, index }, field }: OwnDefinition,
): Location | undefined {
  const source = index === undefined ? campaign.block : campaign.rulesIn(path)[index];
  const place = source && placeOf(source, field.path);
  return place && { path, span: place.key ?? place.value };
}

export function homeOfDefinition(
  page: Page,
  system: RuleSystem,
  definition: Definition,
): Location | undefined {
  const { origin } = definition;
  if (origin) {
    const span = { line: origin.line, start: 0, end: 0 };
    return page.library === undefined
      ? undefined
      : { path: `${page.library}/${origin.page}.md`, span };
  }
  const own = ownOf(page, system, definition);
  return own && placeOfOwn(page, own);
}
