// The definition that a name means, wherever in a block the name stands.
import type { Span } from '../../notes/span';
import { wordsIn } from '../../notes/words';
import { valueAt, type Place, type YamlBlock } from '../../notes/yaml-block';
import { withUsualVerb } from '../../play/idioms';
import { actorOf } from '../../play/result';
import { keyOf } from '../../record/names';
import { OWN_RULE_KEYS } from '../../rules/common/effects/own-rules';
import { findName } from '../../rules/contract/fields';
import type { RuleSystem } from '../../rules/contract/system';
import type { Definition, Section } from '../../rules/language/rule';
import type { RuleBook } from '../../rules/language/rule-book';
import { systemOf as systemOfCharacter } from '../../state/character-system';
import { lineAt, type Page } from '../../workspace/page';
import {
  blockAt,
  covers,
  definingBlocks,
  keysOf,
  placeAt,
  sectionOf,
  systemOf,
  tryKeys,
} from './blocks';

export interface DefinedName {
  readonly span: Span;
  readonly definition: Definition;
  readonly system: RuleSystem;
}

const TRAITS: readonly Section[] = ['features', 'feats', 'types'];

/** The keys of a character block that name definitions, and where each looks for them. */
export const NAMED_UNDER: Readonly<Record<string, readonly Section[]>> = {
  feats: ['feats', 'features'],
  features: ['features', 'feats'],
  'class features': ['features', 'feats'],
  items: ['items', 'conditions', 'spells', 'features'],
  spells: ['spells'],
  type: ['types'],
  qualities: TRAITS,
  'special qualities': TRAITS,
  'defensive abilities': TRAITS,
  weapons: ['weapon properties'],
  armour: ['items'],
  armor: ['items'],
  shield: ['items'],
};

/** One of these may be any word of a longer name, as in `+1 flaming longsword`. */
const WITHIN_NAMES: readonly Section[] = ['types', 'weapon properties', 'situations'];

export function definedNameAt(page: Page, line: number, column: number): DefinedName | undefined {
  const character = blockAt(page.note.characters, line);
  const source = character ?? blockAt(definingBlocks(page), line);
  if (!source) return inRequest(page, line, column);
  const place = placeAt(source, line, column);
  if (!place) return undefined;
  const keys = keysOf(place);
  const system = systemOf(page, source, character ? [] : keys);
  const book = page.campaign.settings.bookOf(system);
  const [key = '', name = '', rule] = keys;
  const referred = (under: string): Found | undefined =>
    referredIn(source, place, under, book).find(({ span }) => covers(span, line, column));

  let found: Found | undefined;
  if (!character) {
    const section = sectionOf(key, book.vocabulary);
    const isName = keys.length === 2 && covers(place.key, line, column);
    const definition = section && isName ? book.find(name, [section]) : undefined;
    if (definition && place.key) found = { span: place.key, definition };
    else if (section && rule !== undefined) found = referred(rule);
  } else if (findName(key, OWN_RULE_KEYS)) found = referred(key);
  else {
    const sections = NAMED_UNDER[findName(key, Object.keys(NAMED_UNDER)) ?? ''];
    const isKey = covers(place.key, line, column);
    if (sections && !(isKey && place.path.length === 1))
      found = among(
        page,
        isKey && place.key ? place.key : place.value,
        column,
        (text) => book.find(text, sections),
        sections.every((each) => WITHIN_NAMES.includes(each)),
      );
  }
  return found && { ...found, system };
}

type Found = Omit<DefinedName, 'system'>;

/** The names that the reader of rules itself finds in a value. */
function referredIn(source: YamlBlock, place: Place, key: string, book: RuleBook): Found[] {
  const value = valueAt(source.data, place.path);
  if (typeof value !== 'string') return [];
  const { references, definition: read } = tryKeys([[key, value]], book.vocabulary);
  const steps = read.rules.flatMap((rule) =>
    rule.kind === 'trigger' && rule.amount === undefined ? (rule.what ?? []) : [],
  );
  return [...references.map(({ name }) => name), ...steps]
    .sort((a, b) => b.length - a.length)
    .flatMap((name) => {
      const definition = book.find(name);
      return definition ? wordsIn(source, place, name).map((span) => ({ span, definition })) : [];
    });
}

function inRequest(page: Page, line: number, column: number): DefinedName | undefined {
  const at = lineAt(page, line);
  if (!at) return undefined;
  const { game, settings } = page.campaign;
  const { phrase, phraseStart: start } = at.line;
  const character = game.character(at.line.who ?? actorOf(at.roll.lines, at.index) ?? '');
  const system = character ? systemOfCharacter(character, settings) : settings.system;
  const book = settings.bookOf(system);
  const span = { line, start, end: start + phrase.length };
  const found = /^(?:gain|lose|cast)\s/i.test(withUsualVerb(phrase))
    ? among(page, span, column, (text) => book.gainable(text), false)
    : among(
        page,
        span,
        column,
        (text) => book.find(text, ['situations', 'weapon properties']),
        true,
      );
  return found && { ...found, system };
}

const WORD = /[+-]?[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}'’-]*|[^\s\p{L}\p{M}\p{N}]/gu;
const MOST_WORDS = 10;

/** What may stand beside a whole name: `gain the Cloak for 2 rounds`, `darkvision 60 ft.` */
const BESIDE =
  /^(?:[^\p{L}\p{N}]|[-+x×]?\d.*|gain|lose|cast|an?|the|and|for|at|on|vs|caster|cl|traits|anyway|secret)$/u;

/** The longest run of words around a column that is a name. `Greater Rage` is not `Rage`, unless `isLoose`. */
function among(
  { note }: Page,
  { line, start, end }: Span,
  column: number,
  find: (text: string) => Definition | undefined,
  isLoose: boolean,
): Found | undefined {
  const text = note.lines[line] ?? '';
  const words = [...text.slice(start, end).matchAll(WORD)].map(({ 0: word, index }) => ({
    word,
    line,
    start: start + index,
    end: start + index + word.length,
  }));
  const isWord = (at: number): boolean => /[\p{L}\p{N}]/u.test(words[at]?.word ?? '');
  const isEdge = (at: number): boolean => isLoose || BESIDE.test(keyOf(words[at]?.word ?? ','));
  const here = words.findIndex((word, at) => isWord(at) && covers(word, line, column));
  for (let length = here < 0 ? 0 : MOST_WORDS; length > 0; length--) {
    for (let first = here - length + 1; first <= here; first++) {
      const last = first + length - 1;
      if (!isWord(first) || !isWord(last) || !isEdge(first - 1) || !isEdge(last + 1)) continue;
      const span = { line, start: words[first]?.start ?? 0, end: words[last]?.end ?? 0 };
      const definition = find(text.slice(span.start, span.end));
      if (definition) return { span, definition };
    }
  }
  return undefined;
}
