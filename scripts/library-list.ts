// Writes docs/library.md, the manual's list of what the library holds.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readNote } from '../src/notes/note';
import { capitalised } from '../src/record/prose';
import { Field } from '../src/rules/contract/fields';
import { SECTIONS } from '../src/rules/language/rule';
import { libraryPages, type LibraryPage } from './library';
import { root, runScript } from './project';

export const LIBRARY_LIST = path.join(root, 'docs/library.md');

const HEAD = `# The library

Every built-in definition, by the page that holds its rules. A name in _italics_ only reminds you of what it does. You can
[copy and change](rules.md#changing-a-built-in) any of them. \`npm run library\` writes this list.
`;

const CHANGING_NOTHING = [
  ...['also called', 'level', 'school', 'components', 'counts as', 'lasts', 'sustained'],
  ...['save', 'checks sr', 'touch', 'targets', 'most targets', 'affects', 'total hit dice'],
];

function nameOf(entry: Field): string {
  const keys = entry.isMap ? entry.entries().map(({ key }) => key) : [];
  const reminds = keys.filter((key) => key.startsWith('remind'));
  const isOnlyWords = keys.every((key) => reminds.includes(key) || CHANGING_NOTHING.includes(key));
  return reminds.length > 0 && isOnlyWords ? `_${entry.key}_` : entry.key;
}

function listOf({ file }: LibraryPage): string {
  const text = readFileSync(file, 'utf8');
  const blocks = readNote(text).rules.map(({ data }) => new Field(data));
  const link = path.relative(path.dirname(LIBRARY_LIST), file).replaceAll(path.sep, '/');
  const sections = Object.keys(SECTIONS).flatMap((section) => {
    const names = blocks.flatMap((block) => block.get(section).entries().map(nameOf));
    return names.length > 0 ? `**${capitalised(section)}:** ${names.join(', ')}.\n` : [];
  });
  return [`## [${/^# (.*)/.exec(text)?.[1] ?? ''}](${link})\n`, ...sections].join('\n');
}

export function libraryList(): string {
  return [HEAD, ...libraryPages().map(listOf)].join('\n');
}

if (require.main === module) runScript(async () => writeFileSync(LIBRARY_LIST, libraryList()));
