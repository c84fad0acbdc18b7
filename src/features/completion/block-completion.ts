// Keys and known values in `character`, `campaign` and `rules` blocks, as each system declares them.
import type { Block, BlockLine } from '../../notes/block';
import { readRulesBlock } from '../../notes/rules-block';
import { readYamlBlock, type YamlBlock, type YamlValue } from '../../notes/yaml-block';
import { fits } from '../../play/completion';
import { keyOf } from '../../record/names';
import { spellName } from '../../record/spelling';
import { OWN_RULE_KEYS } from '../../rules/common/effects/own-rules';
import { Field, findName, squash, type Fault } from '../../rules/contract/fields';
import { RACES } from '../../rules/d20/character/races';
import { ARMOUR } from '../../rules/d20/library/equipment';
import { DECLARED_HEADINGS } from '../../rules/declared/words';
import { SECTIONS } from '../../rules/language/rule';
import type { RuleBook } from '../../rules/language/rule-book';
import { CAMPAIGN_KEYS, readSettings } from '../../state/settings';
import type { Page } from '../../workspace/page';
import { guideOf, sectionOf, systemOf } from '../definitions/blocks';
import { keyWords, namesOf, valueWords, wordsOf, type Word } from '../definitions/completion';
import { NAMED_UNDER } from '../definitions/names';
import { declaredBlockWords, systemWords, topKeys } from '../definitions/system-keys';
import { encounterWords } from '../encounters/completion';
import { cursorIn, type BlockCursor } from './block-cursor';
import { endOfWord, MOST_COMPLETIONS, type Completion } from './completion';

export function blockCompletions(
  page: Page,
  block: Block,
  within: BlockLine,
  column: number,
  asked: boolean,
): Completion[] {
  const before = within.text.slice(0, column - within.column);
  const above = block.lines.filter(({ line }) => line < within.line).map(({ text }) => text);
  const cursor = cursorIn([...above, before]);
  if (!cursor) return [];
  const { path, expects, typed } = cursor;
  const after = within.text.slice(endOfWord(within.text, before.length));
  if (!asked && (/^\s*[^\s\]}#]/.test(after) || (path.length === 0 && typed === ''))) return [];

  // The line that is being typed is seldom sound, and would spoil the rest.
  const lines = block.lines.map((each) => (each === within ? { ...each, text: '' } : each));
  const [isCharacter, isEncounter] = [block.kind === 'character', block.kind === 'encounter'];
  const others = (isCharacter || isEncounter ? readYamlBlock : readRulesBlock)({ ...block, lines });
  const known = isEncounter
    ? wordsOf(encounterWords(page.campaign.game, cursor))
    : (isCharacter ? characterWords : definitionWords)(page, others, cursor, asked);
  if (!asked && known.some((word) => findName(word.typed ?? typed, [word.label]))) return [];
  const taken = [
    ...path
      .reduce((field, key) => field.get(key), new Field(others.data))
      .entries()
      .map(({ key }) => key),
    ...before
      .slice(0, before.length - typed.length)
      .split(/[[{,:]/)
      .slice(1),
  ].map(squash);

  const isKey = expects === 'key';
  const needsColon = isKey && !/^\s*:/.test(after);
  const end = within.column + within.text.length - after.length;
  const listed = new Map<string, Word>();
  for (const word of known) {
    const key = squash(word.label) || word.label;
    const isFree = expects === 'value' || word.typed !== undefined || !taken.includes(key);
    if (isFree && !listed.has(key) && fits(word.typed ?? typed, word.label)) listed.set(key, word);
  }
  return [...listed.values()].slice(0, MOST_COMPLETIONS).map(({ label, detail, typed: own }) => ({
    label,
    kind: isKey ? 'key' : 'value',
    span: { line: within.line, start: column - (own ?? typed).length, end },
    typed: own ?? typed,
    text: (own === undefined ? spellName(label) : label) + (needsColon ? ': ' : ''),
    detail: detail?.(),
    goesOn: false,
  }));
}

function definitionWords(
  page: Page,
  source: YamlBlock,
  cursor: BlockCursor,
  asked: boolean,
): Word[] {
  const { path, expects, typed } = cursor;
  const [key, name, rule] = path.map(keyOf);
  const isCampaign = source.block.kind === 'campaign';
  const system = systemOf(page, source, path);
  const book = page.campaign.settings.bookOf(system);
  if (key === undefined) {
    const isSystem = source.block.kind === 'system';
    const own = topKeys(source).map(({ key: label, about }) => ({ label, detail: () => about }));
    const headings = isSystem
      ? DECLARED_HEADINGS
      : [
          ...(isCampaign ? CAMPAIGN_KEYS : []),
          ...system.definitions,
          ...book.vocabulary.sections,
          'system',
        ];
    const others = headings.map((label) => {
      const section = sectionOf(label, book.vocabulary);
      return {
        label,
        detail: () =>
          section
            ? `Each is ${SECTIONS[section]}.`
            : own.find((each) => each.label === label)?.detail(),
      };
    });
    return isSystem ? [...own, ...others] : [...others, ...own];
  }
  if (path.at(-1)?.toLowerCase() === 'system')
    return expects === 'value' ? systemNames(page, typed) : [];
  const declared = systemWords(page.campaign.settings, system, source, cursor);
  if (declared) return declared;
  const section = sectionOf(key, book.vocabulary);
  if (section && name === undefined) {
    const isWanted = expects !== 'value' && (asked || typed !== '');
    return isWanted ? namesOf(book.all([section]).filter(({ origin }) => origin)) : [];
  }
  if (section && rule === undefined) return expects === 'value' ? [] : keyWords(book.vocabulary);
  if (section && rule !== undefined)
    return path.length === 3 ? valueWords(rule, lastItem(typed), book) : [];

  if (key === 'party')
    return name === undefined && expects !== 'key' ? wordsOf(page.campaign.game.names()) : [];
  if (expects !== 'value')
    return key === 'options' && name === undefined ? wordsOf(system.options) : [];
  return choicesAt(source, path, (probe) => readSettings(probe).faults);
}

function systemNames({ campaign: { settings } }: Page, typed: string): Word[] {
  return settings.systems.map(({ name, title }) => ({ label: name, typed, detail: () => title }));
}

/** Of a list that is written as one text. */
function lastItem(typed: string): string {
  return typed.split(LIST_MARK).at(-1)?.trimStart() ?? '';
}

const LIST_MARK = /(?<!\((?:[^()]|\([^()]*\)){0,200})[,;]/;

/** For each key of a character block, the slot of a verb that takes the same words. */
const SLOT_FOR: Readonly<Record<string, string>> = {
  abilities: 'ability',
  saves: 'save',
  skills: 'skill',
  hashes: 'skill',
  xp: 'skill',
  classes: 'class',
  class: 'class',
  'favored class': 'class',
  'favoured class': 'class',
  'caster levels': 'class',
  weapons: 'weapon',
  'weapon skills': 'weapon',
  'weapon groups': 'group',
  feats: 'feat',
  spells: 'spell',
};
/** No verb takes these. */
const LISTED: Readonly<Record<string, readonly { readonly name: string }[]>> = {
  race: RACES,
  armour: ARMOUR,
  armor: ARMOUR,
};
const DEFINED_UNDER: Readonly<Record<string, string>> = { race: 'races', class: 'classes' };
/** These take one name. After any other key, Enter should begin the lines of its list. */
const SINGLE = /^(?:race|class|favou?red class|armou?r)$/;

function characterWords(
  page: Page,
  source: YamlBlock,
  cursor: BlockCursor,
  asked: boolean,
): Word[] {
  const { game, settings } = page.campaign;
  const system = systemOf(page, source);
  const book = settings.bookOf(system);
  const [key, ...deeper] = cursor.path.map(keyOf);
  // Stat blocks give a type, which stays on the sheet as it is written.
  const fields = [
    ...system.fields,
    ...(settings.rulesOf(system).fields ?? []),
    ...(sectionOf('types', book.vocabulary) ? ['type'] : []),
  ];
  if (key === undefined)
    return ['name', 'system', ...fields].map((label) => ({
      label,
      detail: () => aboutKey(label, book),
    }));
  if (key === 'system') return cursor.expects === 'value' ? systemNames(page, cursor.typed) : [];
  const declared = declaredBlockWords(settings, system, cursor);
  if (declared) return declared;
  if (findName(key, OWN_RULE_KEYS) && findName(key, fields))
    return deeper.length === 0 ? valueWords(key, lastItem(cursor.typed), book) : [];

  const named = deeper.length === 0 && findName(key, fields) ? namesUnder(key, book) : [];
  if (cursor.expects === 'value' && named.length > 0 && !SINGLE.test(key)) {
    // A type is several words, as in "Large undead".
    const typed = key === 'type' ? cursor.typed.replace(/.*[\s(]/, '') : lastItem(cursor.typed);
    return asked || typed !== '' ? named.map((word) => ({ ...word, typed })) : [];
  }
  const load = (probe: YamlBlock): ReturnType<typeof game.load> =>
    game.load({ name: '', path: page.path, source: probe });
  const bare = { ...source, data: new Map([['system', system.name]]) };

  if (cursor.expects === 'value' && !SINGLE.test(key))
    return choicesAt(bare, cursor.path, (probe) => load(probe).compilation.faults);
  if (deeper.length > 0 || findName(key, fields) === undefined) return [];
  const { paths } = page.campaign;
  const defined = [
    page.campaign.block,
    ...[...paths].flatMap((path) => page.campaign.rulesIn(path)),
  ].flatMap((each) => new Field(each?.data).get(DEFINED_UNDER[key] ?? key).entries());
  const words = [...load(bare).actor.verbs()].flatMap(
    (verb) => verb.words?.[SLOT_FOR[key] ?? ''] ?? [],
  );
  const isShort = (word: string): boolean => !/^(?:abilities|saves)$/.test(key) || word.length <= 4;
  const plain = [
    ...defined.map((entry) => entry.key),
    ...(LISTED[key] ?? []).map(({ name }) => name),
    ...words.filter(isShort),
  ];
  return [...(SINGLE.test(key) ? [] : named), ...wordsOf(plain)];
}

/** The definitions that a key of a character block is for. A weapon's properties are only part of its name. */
function namesUnder(key: string, book: RuleBook): Word[] {
  const [section] = NAMED_UNDER[findName(key, Object.keys(NAMED_UNDER)) ?? ''] ?? [];
  return section && section !== 'weapon properties' ? namesOf(book.all([section])) : [];
}

function aboutKey(key: string, book: RuleBook): string | undefined {
  if (findName(key, OWN_RULE_KEYS)) return guideOf(key, book.vocabulary)?.about;
  return key === 'type' ? 'What kind of creature it is, such as undead.' : undefined;
}

const NO_CHOICE = '???';

/** A system keeps its choices to itself until it is given something else, and then lists them. */
function choicesAt(
  source: YamlBlock,
  path: readonly string[],
  faultsOf: (probe: YamlBlock) => readonly Fault[],
): Word[] {
  const [key = '', ...deeper] = path;
  const value = deeper.reduceRight<YamlValue>((inner, each) => new Map([[each, inner]]), NO_CHOICE);
  const system = new Field(source.data).get('system').written ?? '';
  const data = new Map([
    ['system', system],
    [keyOf(key), value],
  ]);
  const refusal = faultsOf({ ...source, data, errors: [] }).find(({ message }) =>
    message.includes(NO_CHOICE),
  );
  return wordsOf(refusal?.choices ?? []);
}
