// The blocks of a note that hold definitions, and what stands at a place in one.
import type { Span } from '../../notes/span';
import type { Place, YamlBlock, YamlValue } from '../../notes/yaml-block';
import { Field, findName, type Fault } from '../../rules/contract/fields';
import type { RuleSystem } from '../../rules/contract/system';
import { PROPERTIES, readDefinition } from '../../rules/language/read-definition';
import { claimOf, ruleKeys } from '../../rules/language/read-rules';
import type { Definition, Section } from '../../rules/language/rule';
import type { KeyGuide, Reference, Vocabulary } from '../../rules/language/vocabulary';
import { readSystem } from '../../rules/systems/registry';
import { BUILT_IN } from '../../rules/systems/shipped';
import { builtInsOf } from '../../state/house-rules';
import type { Page } from '../../workspace/page';

export function definingBlocks({ note }: Page): YamlBlock[] {
  return [...note.campaigns, ...note.rules];
}

export function blockAt(sources: readonly YamlBlock[], line: number): YamlBlock | undefined {
  return sources.find(
    ({ block: { fence, lines } }) => fence.line < line && line <= fence.line + lines.length,
  );
}

export function covers(span: Span | undefined, line: number, column: number): span is Span {
  return span?.line === line && span.start <= column && column <= span.end;
}

/** The key or the single value that a position is in. */
export function placeAt({ places }: YamlBlock, line: number, column: number): Place | undefined {
  return places.findLast(
    ({ key, value, scalar }) =>
      covers(key, line, column) || (scalar && covers(value, line, column)),
  );
}

/** A path's keys, without the positions in lists. */
export function keysOf({ path }: Place): string[] {
  return path.filter((step) => typeof step === 'string');
}

/** The system that reads a block, or one definition in it. */
export function systemOf(
  { campaign, libraryPage }: Page,
  source: YamlBlock,
  [heading, name]: readonly string[] = [],
): RuleSystem {
  const { system: usual, systems } = campaign.settings;
  if (libraryPage !== undefined)
    return BUILT_IN.find((each) => playsBy(each, libraryPage)) ?? usual;
  const root = new Field(source.data);
  const entry =
    heading === undefined || name === undefined ? undefined : root.get(heading).get(name);
  const named = entry?.isMap ? readSystem(entry.get('system'), systems) : undefined;
  return (
    named ??
    readSystem(root.get(source.block.kind === 'system' ? 'name' : 'system'), systems) ??
    usual
  );
}

function playsBy(system: RuleSystem, page: string): boolean {
  return builtInsOf(system).some(({ origin }) => origin?.page === page);
}

export function sectionOf(
  heading: string | undefined,
  { sections, headings }: Vocabulary,
): Section | undefined {
  return sections.find((section) =>
    findName(heading ?? '', [section, headings?.[section] ?? section]),
  );
}

/** What a key means, however it is spelt. */
export function guideOf(typed: string, vocabulary: Vocabulary): KeyGuide | undefined {
  const claim = claimOf(typed, vocabulary);
  if (!claim) return PROPERTIES.find(({ key }) => findName(typed, [key]));
  const key = claim.onTarget ? `target ${claim.key}` : claim.key;
  const exact = ruleKeys(vocabulary).find((guide) => findName(key, [guide.key]));
  if (exact) return exact;
  // `remind on Spot` and `after 2 hours of rest` are each like a listed key.
  const words = key.split(' ');
  const shared = (guide: KeyGuide): number =>
    guide.key.split(' ').filter((word) => words.includes(word)).length;
  const [likest] = claim.kind.keys(vocabulary).toSorted((a, b) => shared(b) - shared(a));
  return likest && shared(likest) > 0 ? { ...likest, key } : undefined;
}

interface Trial {
  readonly definition: Definition;
  /** The names of other things that it holds. */
  readonly references: readonly Reference[];
  readonly faults: readonly Fault[];
}

/** Reads some keys as the whole of a definition, which shows what the language makes of them. */
export function tryKeys(
  keys: readonly (readonly [string, YamlValue])[],
  vocabulary: Vocabulary,
): Trial {
  const [field, references]: [Field, Reference[]] = [new Field(new Map(keys), [], ['']), []];
  const definition = readDefinition(field, 'features', { vocabulary, references });
  return { definition, references, faults: field.faults };
}
