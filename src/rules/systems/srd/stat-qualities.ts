// From a stat block's Special Qualities, and the paragraphs that explain them, to a block's keys.
import { readQualities, type Qualities } from '../../d20/character/qualities';
import { GASEOUS_ESCAPE } from '../../d20/character/vocabulary';
import { nameOf, paragraph, sentencesOf, type Paragraph } from './stat-paragraphs';
import {
  hasExceptions,
  isUsed,
  limitIn,
  missChance,
  passesRegeneration,
  qualitiesIn,
  strikesAs,
} from './stat-sentences';
import { isNothing } from './stat-text';
import type { Entries } from './stat-values';
import { isTrueDragon } from './true-dragons';

type Rule = Qualities['rules'][number];

/** Each key, and how a list of qualities words it. */
const WORDING: Readonly<Record<string, string>> = {
  dr: 'damage reduction',
  resist: 'resistance to',
  immune: 'immunity to',
  vulnerable: 'vulnerability to',
  'takes half': 'half damage from',
  regeneration: 'regeneration',
  'fast healing': 'fast healing',
  sr: 'spell resistance',
  'miss chance': 'miss chance',
  'strikes as': 'strikes as',
};

const LIST =
  /^(?:(?:special )?qualities|sq|special abilities|defensive abilities|weakness(?:es)?)$/;
const DEFENCE =
  /^(?:dr|damage reduction|sr|spell resistance|resist(?:ances?)?|immun(?:e|ity|ities)|vulnerab(?:le|ility|ilities)|takes half|regeneration|fast healing|miss chance|strikes as)$/;

export const isQualityRow = (row: string): boolean => LIST.test(row) || DEFENCE.test(row);

const NOTHING: Qualities = { rules: [], others: [] };

function merged(all: readonly Qualities[]): Qualities {
  return { rules: all.flatMap(({ rules }) => rules), others: all.flatMap(({ others }) => others) };
}

const isProse = (text: string): boolean =>
  /\b(?:is|are|has|have|takes?|deals?|heals?|regenerates?)\b/i.test(text);

/** `Immune: fire, illusions` or `DR: 5/magic`, where the label says what kind of thing each is. */
function readLabelled({ name, text }: Paragraph): Qualities {
  const isOfNames = /^(?:immun|vulner|dr$|damage)/.test(name);
  const items = isOfNames ? text.split(/[,;] ?(?:and )?(?![^(]*\))/) : [text];
  const head = /^immun/.test(name) ? WORDING.immune : name;
  return merged(
    items.map((item) =>
      / traits$/i.test(item)
        ? { rules: [], others: [item] }
        : readQualities(`${head} ${item.replace(/^(?:immunity )?to /i, '')}`),
    ),
  );
}

const stemOf = (name: string): string =>
  name.replace(/\bel(?:ven|vish)\b/, 'elf').replace(/\bdwar(?:ven|vish)\b/, 'dwarf');

function paragraphOn(name: string, entry: readonly Paragraph[]): Paragraph | undefined {
  return name === '' ? undefined : entry.find((each) => stemOf(each.name) === stemOf(name));
}

const defencesOnly = ({ rules, others }: Qualities): Qualities => ({
  rules,
  others: others.filter((other) => /^immunity to (?!.*\b(?:bonus|this|these)\b)/i.test(other)),
});

/** A family's traits are a list, and may be in addition to those of a wider family. */
function readTraits(traits: Paragraph, entry: readonly Paragraph[]): Qualities {
  const [opening = '', ...items] = traits.text.split(/ ?• /);
  const wider = /in addition to (?:the )?(?:\w+ )?(\w+ traits)/i.exec(opening)?.[1] ?? '';
  const rest = entry.filter((each) => each !== traits);
  const inherited = paragraphOn(wider.toLowerCase(), rest);
  const lists = items.length > 0 || isProse(opening) ? items : [opening];
  return merged([
    ...lists.map((item) => defencesOnly(readQualities(sentencesOf(item)[0] ?? ''))),
    inherited ? readTraits(inherited, rest) : NOTHING,
  ]);
}

/** What a paragraph adds to a quality. Its name stays among the others unless all of it is read. */
function explained(quality: string, about: Paragraph, entry: readonly Paragraph[]): Qualities {
  const named = { rules: [], others: [quality] };
  if (about.name.endsWith(' traits')) return merged([named, readTraits(about, entry)]);
  const chance = missChance(about.name, about.text);
  if (chance !== undefined) return { rules: [['miss chance', `${chance}%`]], others: [] };
  if (DEFENCE.test(about.name) && !isProse(about.text)) return readLabelled(about);
  if (isUsed(about.text) || /\b(?:form|shape|rage)$/.test(about.name)) return named;
  const read = sentencesOf(about.text).map((sentence) => readQualities(qualitiesIn(sentence)));
  const found = merged(read.filter(({ rules }) => rules.length > 0));
  const isWhole = read.length > 0 && read.every(({ rules }) => rules.length > 0);
  return isWhole ? found : merged([named, found]);
}

/** A rule of the row, with what its paragraph says passes it or confines it. */
function refined([key, value]: Rule, entry: readonly Paragraph[]): Qualities {
  const wording = WORDING[key] ?? key;
  const { text: about = '', isOwn } = paragraphOn(nameOf(`${wording} ${value}`), entry) ?? {};
  const isBare = key === 'regeneration' && !value.includes('/');
  const passes = isBare ? passesRegeneration(about) : undefined;
  const full = passes === undefined ? value : `${value}/${passes}`;
  // The row of each form of a shapechanger already says which defences that form has.
  const limit =
    /^(?:regeneration|fast healing)$/.test(key) || (isOwn && key !== 'immune')
      ? limitIn(about)
      : undefined;
  if (limit !== undefined) return { rules: [], others: [`${wording} ${full} (${limit})`] };
  const isUnread =
    isBare && passes === undefined && /\bdamage\b/.test(about) && /normal|lethal/.test(about);
  return {
    rules: [[key, full]],
    others: [
      ...(isUnread ? ['what passes its regeneration (see its entry)'] : []),
      ...(/\b0 hit points\b[^.]*\bgaseous form/i.test(about) ? [GASEOUS_ESCAPE] : []),
      ...(hasExceptions(key === 'immune' ? value : key, about)
        ? [
            `exceptions to its ${key === 'immune' ? `${wording} ${value}` : wording} (see its entry)`,
          ]
        : []),
    ],
  };
}

/** Of two figures for one defence the greater holds, as a dragon's reduction grows with its age. */
function strongest(key: string, values: readonly string[]): string[] {
  const amountOf = (value: string): number => Number(/\d+/.exec(value)?.[0] ?? 0);
  const best = new Map<string, string>();
  for (const value of values) {
    const kind = key === 'regeneration' ? '' : value.replace(/\d+/, '');
    if (amountOf(value) > amountOf(best.get(kind) ?? '') || !best.has(kind)) best.set(kind, value);
  }
  return [...best.values()];
}

/** A family's figure for a defence gives way to the creature's own. */
function unlessListed(listed: readonly Rule[], { rules, others }: Qualities): Qualities {
  const kindOf = ([key, value]: Rule): string =>
    /^(?:resist|immune|vulnerable)$/.test(key) ? value.replace(/ \d+$/, '') : key;
  return {
    rules: rules.filter((rule) => !listed.some((own) => kindOf(own) === kindOf(rule))),
    others,
  };
}

export function qualitiesOf(
  rows: ReadonlyMap<string, string>,
  paragraphs: readonly Paragraph[],
): Entries {
  const given = [...rows].filter(([, text]) => !isNothing(text));
  const labelled = given
    .filter(([row]) => DEFENCE.test(row))
    .map(([row, text]) => paragraph(row, text, true));
  const entry = [...labelled.filter(({ text }) => isProse(text)), ...paragraphs];
  const listed = merged([
    ...given.filter(([row]) => LIST.test(row)).map(([, text]) => readQualities(text)),
    ...labelled.filter(({ text }) => !isProse(text)).map(readLabelled),
  ]);
  const names = [
    ...listed.others,
    ...listed.rules.map(([key, value]) => `${WORDING[key]} ${value}`),
  ].map(nameOf);
  // A paragraph that kin share counts only for those whose row names it.
  const unlisted = entry.filter(
    ({ name, isOwn }) =>
      isOwn &&
      !names.includes(name) &&
      (DEFENCE.test(name) || /^(?:displacement|blur)$/.test(name)),
  );
  const { rules, others } = merged([
    ...listed.rules.map((rule) => refined(rule, entry)),
    ...[...listed.others, ...unlisted.map(({ name }) => name)].map((quality) => {
      const about = /\(.*\w{3}/.test(quality) ? undefined : paragraphOn(nameOf(quality), entry);
      return about
        ? unlessListed(listed.rules, explained(quality, about, entry))
        : { rules: [], others: [quality] };
    }),
  ]);
  // Of the creatures that share a paragraph, magic blows are for those that only magic wounds.
  const isMagic = rules.some(([key, value]) => key === 'dr' && value.includes('magic'));
  const strikes = [
    ...entry.flatMap(({ text, isOwn }) =>
      strikesAs(text).filter((word) => isOwn || isMagic || word !== 'magic'),
    ),
    ...(isMagic && isTrueDragon(rows) ? ['magic'] : []),
  ];
  const all = [...rules, ...strikes.map((word): Rule => ['strikes as', word])];
  return [
    ...Object.keys(WORDING).map((key): Entries[number] => [
      key,
      strongest(
        key,
        all.flatMap(([own, value]) => (own === key ? value : [])),
      ).join(', '),
    ]),
    ['qualities', [...new Set(others)].join(', ')],
  ];
}
