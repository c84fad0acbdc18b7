// Compiles the library's pages to the data that Rollbook starts from. A fault in one fails the build.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readNote } from '../src/notes/note';
import { entriesIn } from '../src/notes/rules-block';
import { Field } from '../src/rules/contract/fields';
import { readSystemBlock } from '../src/rules/declared/read/system';
import type { Declared } from '../src/rules/language/declaration';
import { checkReferences, withoutCycles } from '../src/rules/language/check-definitions';
import { readDefinition } from '../src/rules/language/read-definition';
import type { Definition } from '../src/rules/language/rule';
import { entryOf, RuleBook } from '../src/rules/language/rule-book';
import { SYSTEMS, vocabularyOf } from '../src/rules/systems/registry';
import type { IndexRow } from '../src/state/library';
import { root } from './project';

const RULES = path.join(root, 'src/rules');
const OUTPUT = path.join(RULES, 'systems/library.generated.ts');

export interface LibraryPage {
  /** Such as `d20/conditions`, or `tier`. */
  readonly name: string;
  readonly file: string;
  /** The family or the system whose definitions it holds. */
  readonly owner: string;
  readonly family: string;
}

/** A system that is written wholly in the rule language is the `system.md` of its folder. */
function declaredPages(): LibraryPage[] {
  return readdirSync(path.join(RULES, 'systems'))
    .map((name) => ({
      name,
      file: path.join(RULES, 'systems', name, 'system.md'),
      owner: name,
      family: name,
    }))
    .filter(({ file }) => existsSync(file));
}

/** A family's pages are in its `library` folder, and a system's page is its `library.md`. */
export function libraryPages(): LibraryPage[] {
  const shared = [...new Set(SYSTEMS.map(({ family }) => family))].flatMap((family) => {
    const folder = path.join(RULES, family, 'library');
    return (existsSync(folder) ? readdirSync(folder).sort() : [])
      .filter((file) => file.endsWith('.md'))
      .map((file) => ({
        name: `${family}/${path.basename(file, '.md')}`,
        file: path.join(folder, file),
        owner: family,
        family,
      }));
  });
  const own = SYSTEMS.map(({ name, family }) => ({
    name,
    file: path.join(RULES, 'systems', name, 'library.md'),
    owner: name,
    family,
  }));
  return [...shared, ...own.filter(({ file }) => existsSync(file)), ...declaredPages()];
}

const NOTICE = [
  '> This page is part of Rollbook, and an edit here changes nothing. To change a rule, copy it into your campaign.',
  '',
];

/** A page as it is shipped, which is what a definition's origin counts lines in. */
export function shippedText({ file }: LibraryPage): string {
  return [...NOTICE, readFileSync(file, 'utf8')].join('\n');
}

/** Writes the pages that Go to Definition shows. */
export function shipLibrary(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const page of libraryPages()) {
    const file = path.join(folder, `${page.name}.md`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, shippedText(page));
  }
}

function compileFamily(family: string, pages: readonly LibraryPage[]): [string, Definition][] {
  const vocabulary = vocabularyOf(family, { options: new Field(undefined), defined: () => [] });
  if (!vocabulary) return [];
  const reader = { vocabulary, references: [] };
  const blocks = pages.flatMap((page) =>
    readNote(shippedText(page)).rules.map((source) => ({
      page,
      source,
      entries: new Map(entriesIn(source).map((entry) => [entry.path.join(), entry])),
      root: new Field(source.data),
    })),
  );
  const written = blocks.flatMap(({ page, entries, root }) =>
    vocabulary.sections.flatMap((section) =>
      root
        .get(section)
        .entries()
        .map((field) => {
          const entry = entries.get(field.path.join());
          const origin = { page: page.name, line: entry?.key.line ?? 0, next: entry?.next ?? 0 };
          return {
            owner: page.owner,
            field,
            definition: { ...readDefinition(field, section, reader), origin },
          };
        }),
    ),
  );
  const all = written.map(({ definition }) => definition);
  checkReferences(reader.references, all, vocabulary);
  const book = new RuleBook(all.map(entryOf), vocabulary);
  for (const each of written) withoutCycles(each, (name) => book.find(name));
  const faults = blocks.flatMap(({ page, source, root }) => [
    ...source.errors.map(
      ({ span, message }) => `${page.file}:${span.line + 1 - NOTICE.length}: ${message}`,
    ),
    ...root.faults.map((fault) => `${page.file}: ${fault.path.join(' › ')}: ${fault.message}`),
  ]);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return written.map(({ owner, definition }) => [owner, definition]);
}

/** With `\u` escapes. One wide character would double the memory that a whole text takes. */
export function inAscii(text: string): string {
  return text.replace(
    /[\u0080-\uffff]/g,
    (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function compileSystem(page: LibraryPage): Declared {
  const [source] = readNote(shippedText(page)).rules;
  if (!source) throw new Error(`${page.file} has no system block.`);
  const root = new Field(source.data);
  const { declaration, own } = readSystemBlock(root, page.name);
  const faults = [
    ...source.errors.map(
      ({ span, message }) => `line ${span.line + 1 - NOTICE.length}: ${message}`,
    ),
    ...root.faults.map((fault) => `${fault.path.join(' › ')}: ${fault.message}`),
  ];
  if (faults.length > 0)
    throw new Error(faults.map((fault) => `${page.file}: ${fault}`).join('\n'));
  const entries = new Map(entriesIn(source).map((entry) => [entry.path.join(), entry]));
  const library = own.map(({ definition, field }) => {
    const entry = entries.get(field.path.join());
    return {
      ...definition,
      origin: { page: page.name, line: entry?.key.line ?? 0, next: entry?.next ?? 0 },
    };
  });
  return { declaration, library };
}

export function compileLibrary(): void {
  const pages = libraryPages();
  const index: Record<string, IndexRow[]> = {};
  let all = '';
  for (const family of new Set(pages.map((page) => page.family))) {
    const own = pages.filter((page) => page.family === family);
    for (const [owner, definition] of compileFamily(family, own)) {
      const [{ section, names, keys, numbers, choices }, start] = [entryOf(definition), all.length];
      all += inAscii(JSON.stringify(definition));
      (index[owner] ??= []).push([section, names, keys, numbers, choices, start, all.length]);
    }
  }
  const systems = declaredPages().map((page) => {
    const declared = compileSystem(page);
    const { name, title, about, monsterKeys } = declared.declaration;
    return { name, title, about, monsterKeys, json: inAscii(JSON.stringify(declared)) };
  });
  // JSON in a string is read faster than the same data as code.
  const text = `// Written by scripts/library.ts.
export const LIBRARY_INDEX = ${JSON.stringify(JSON.stringify(index))};
export const LIBRARY_TEXT = ${JSON.stringify(all)};
export const COMPILED_SYSTEMS = ${inAscii(JSON.stringify(systems))};
`;
  if (!existsSync(OUTPUT) || readFileSync(OUTPUT, 'utf8') !== text) writeFileSync(OUTPUT, text);
}
