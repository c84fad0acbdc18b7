// Real text as a slip, a bad merge or a word processor might leave it, and plain noise.
import fc from 'fast-check';

const MARKS = [
  ...'=>#@{}[]()"\\:;,.|+-*/~!^<>`_%× \t',
  ...['=>', ' # ', '->', ' vs ', ' for ', ' as ', 'd', ', keep ', ' anyway', '@1.1-a', '{hp -1}'],
  ...['0', '1', '-0', '00', '1e9', '0.5', '999999999', '9'.repeat(25), '9'.repeat(400)],
  ...['“', '”', '−', '：', '\u00a0', '\u200b', '\u2028', '\ud83c', '🎲', 'İ', 'e\u0301'],
  ...['__proto__', 'constructor', 'party', 'table', '<td>', '</table>', '<td colspan=99999>'],
];

const mark = fc.constantFrom(...MARKS);
const place = fc.noBias(fc.nat(99_999));

export const noise = fc.oneof(
  fc.array(mark, { maxLength: 12 }).map((marks) => marks.join('')),
  fc.string({ unit: 'binary' }).map((text) => text.replace(/[\r\n]/g, ' ')),
);

/** One of the texts, with up to three stretches cut, replaced, repeated or taken from another. */
export function mangled(texts: readonly string[]) {
  const text = fc.noBias(fc.constantFrom(...texts));
  const slip = fc.tuple(fc.nat(5), place, fc.nat(6), fc.noBias(mark), text);
  return fc.tuple(text, fc.array(slip, { minLength: 1, maxLength: 3 })).map(([first, slips]) =>
    slips.reduce((old, [kind, number, length, put, other]) => {
      const at = number % (old.length + 1);
      const [head, part, tail] = [old.slice(0, at), old.substr(at, length), old.slice(at + length)];
      return [
        head + tail,
        head + put + tail,
        head + put + part + tail,
        head + part.repeat(40) + tail,
        head + other.slice(number % (other.length + 1)),
        head + (part + tail).replace(/\d+/, put),
      ][kind];
    }, first),
  );
}
