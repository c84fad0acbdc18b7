// What editors, word processors and other hands do to a note without changing what it says.
const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const inBlocks = (change) => eachLine((line) => (line.startsWith('```') ? line : change(line)));
const under = (head, prefix) => (text) => head + text.replace(/^(?=[^])/gm, prefix);
const FRONT_MATTER = '---\ntags: [session]\n---\n';

/** Puts each `key: { a: 1, b: 2 }` on lines of its own. */
const unfolded = (indent) => (text) =>
  text.replace(/^([\w ]+): \{ ([^{}]*) \}$/gm, (_, key, pairs) =>
    [`${key}:`, ...pairs.split(', ').map((pair) => indent + pair)].join('\n'),
  );

function mixedEnds(text) {
  let count = 0;
  return text.replace(/\n/g, () => (count++ % 3 === 0 ? '\r\n' : '\n'));
}

export const SAVINGS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone, with front matter': (text) => (FRONT_MATTER + text).replaceAll('\n', '\r'),
  'mixed line ends': mixedEnds,
  'a byte-order mark before a fence': (text) => `\ufeff${text}`,
  'a byte-order mark before front matter': (text) => `\ufeff${FRONT_MATTER}${text}`,
  'no final newline': (text) => text.trimEnd(),
  'spaces at line ends': eachLine((line) => `${line} \t`),
  'tabs for spaces': (text) => text.replaceAll(' ', '\t'),
  'tabs as YAML indentation': unfolded('\t'),
  'bullets for a map': unfolded('  • '),
  'no-break spaces': (text) => unfolded('  ')(text).replaceAll(' ', '\u00a0'),
  'no-break spaces in a quote': (text) => under('', '> ')(text).replaceAll(' ', '\u00a0'),
  'no-break spaces after fences': eachLine((line) => `${line}\u00a0`),
  'zero-width spaces around lines': eachLine((line) => `\u200b${line}\u200b`),
  'zero-width spaces between words': (text) => text.replaceAll(' ', '\u200b \u200b'),
  'soft hyphens inside words': (text) => text.replace(/(?<=\b\w\w)(?=\w)/g, '\u00ad'),
  'marks of direction': (text) => text.replace(/\d+/g, '\u200e$&\u200f'),
  'curly quotes': (text) => text.replace(/^(name|system): (.*)$/gm, '$1: “$2”'),
  'en dashes': (text) => text.replace(/-(?=\d)/g, '–'),
  'minus signs': (text) => text.replace(/-(?=\d)/g, '−'),
  capitals: (text) => text.toUpperCase(),
  'small letters': (text) => text.toLowerCase(),
  'no space after colons': inBlocks((line) => line.replaceAll(': ', ':')),
  'full-width colons': inBlocks((line) => line.replaceAll(': ', '：')),
  'tilde fences': (text) => text.replaceAll('```', '~~~'),
  'a list': under('- The scene\n', '  '),
  'a list that starts with a fence': (text) => `1. ${under('', '   ')(text).trimStart()}`,
  'a nested list, with tabs': under('- Act\n\t- Scene\n', '\t\t'),
  'a quote': under('', '> '),
  'a quote with no space': under('', '>'),
  'a callout': under('> [!note]- The scene\n', '> '),
  'a list in a callout': under('> [!note]\n> - Scene\n', '>   '),
};
