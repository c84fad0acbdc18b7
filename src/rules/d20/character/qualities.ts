// A creature's qualities as they are printed, such as "damage reduction 5/magic, scent".
import { DEFENCES, partsOf, type Defence, type Qualities } from './qualities-defences';

export type { Qualities };

/** Words by which a defence holds only at some times, or against some blows. */
export const CIRCUMSTANCE =
  /\b(?:only(?! half)|while|when(?:ever)?|if|unless|until|during|except|but|provided|(?:as|so) long as|in (?:\S+ ){1,4}forms?|in (?:the )?(?:water|dark\w*|shadows?|\w*light)|underwater|(?:per|a) day|at night)\b/i;

const HEAD =
  'damage reduction|dr ?\\d|spell resistance|sr ?\\d|immun\\w+ to|resist\\w* to|vulnerab\\w+ to|regeneration \\d|fast healing \\d|darkvision|low-?light vision';
/** Where a comma has been lost, or an `and` stands for it. */
const UNPARTED = new RegExp(
  `(?:(?<=\\d|ft\\.|/[-‐-―−]|/\\p{L}{1,12})\\.?| and| &) (?=${HEAD})(?![^(]*\\))`,
  'giu',
);
const REMARK =
  / ?\((?:ex|su|sp|see (?:text|below|above))\)|(?<=affecting effects) \(charms[^)]*\)/gi;

const plain = (item: string): string => item.replace(REMARK, '').replace(/\.$/, '');
const withoutAnd = (item: string): string => item.replace(/^(?:and|&) /i, '');

/** The kind of defence that an item opens, and what it says of it. */
function opened(item: string): { defence: Defence; text: string } | undefined {
  for (const defence of DEFENCES)
    for (const form of defence.forms) {
      const text = form.exec(plain(withoutAnd(item)))?.slice(1);
      if (text) return { defence, text: text.join('') };
    }
  return undefined;
}

/** How many of the items after a defence are more of its list, as in `fire, cold, and acid`. */
function lengthOfList({ goesOn }: Defence, first: string, rest: readonly string[]): number {
  if (!goesOn) return 0;
  const isLast = (item: string): boolean => /(?:^| )(?:and|&) /i.test(item);
  let length = 0;
  for (const [at, item] of rest.entries()) {
    const text =
      plain(item)
        .split(CIRCUMSTANCE)[0]
        ?.replace(/ ?(?:\(\D.*|\()?$/, '') ?? '';
    if (opened(item) || text === '') break;
    // After `fire and cold`, a bare `gaze` or `fear` is a quality of its own.
    if (isLast(rest[at - 1] ?? first) && !/\d/.test(text)) break;
    const opening = partsOf(text)[0] ?? '';
    if (goesOn(opening) && (at === length || isLast(item))) length = at + 1;
    else if (/\d/.test(text)) break;
  }
  return length;
}

function readList(items: readonly string[]): Qualities[] {
  const read: Qualities[] = [];
  for (let at = 0; at < items.length; at++) {
    const first = withoutAnd(items[at] ?? '');
    const { defence, text = '' } = opened(first) ?? {};
    const length = defence ? lengthOfList(defence, first, items.slice(at + 1, at + 30)) : 0;
    const more = items.slice(at + 1, at + 1 + length);
    const list = [text, ...more.map(plain)].join(', ');
    const isAlways = !defence?.goesOn || !(CIRCUMSTANCE.test(list) || /.\(\D/.test(list));
    const found = isAlways ? defence?.read(list) : undefined;
    const isWhole = found && (found.rules.length > 0 || found.others.length > 1);
    read.push(isWhole ? found : { rules: [], others: [[first, ...more].join(', ')] });
    at += length;
  }
  return read;
}

export function readQualities(text: string): Qualities {
  const read = text
    .replace(/\s+/g, ' ')
    .replace(UNPARTED, ';')
    .split(/;(?![^(]*\))/)
    .flatMap((list) =>
      readList(
        list
          .split(/[,，、،](?![^(]*\))/)
          .map((item) => item.trim())
          .filter((item) => !/^(?:none|[-‐-―−]*)$/i.test(item)),
      ),
    );
  return {
    rules: read.flatMap(({ rules }) => rules),
    others: read.flatMap(({ others }) => others),
  };
}
