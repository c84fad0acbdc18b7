// Keys and known values in `character` and `campaign` blocks, as each system declares them.
import type { Block, BlockLine } from '../../notes/block';
import { readYamlBlock, type YamlBlock, type YamlValue } from '../../notes/yaml-block';
import { fits } from '../../play/completion';
import { keyOf } from '../../record/names';
import { spellName } from '../../record/spelling';
import { Field, findName, squash, type Fault } from '../../rules/contract/fields';
import type { RuleSystem } from '../../rules/contract/system';
import { RACES } from '../../rules/d20/character/races';
import { ARMOUR } from '../../rules/d20/library/equipment';
import { readSystem, SYSTEMS } from '../../rules/systems/registry';
import { CAMPAIGN_KEYS, readSettings } from '../../state/settings';
import type { Page } from '../../workspace/page';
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
  const others = readYamlBlock({ ...block, lines: block.lines.filter((each) => each !== within) });
  const known = (block.kind === 'campaign' ? campaignWords : characterWords)(page, others, cursor);
  if (!asked && findName(typed, known) !== undefined) return [];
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
  return [...new Map(known.map((word) => [squash(word), word])).values()]
    .filter((word) => fits(typed, word) && (expects === 'value' || !taken.includes(squash(word))))
    .slice(0, MOST_COMPLETIONS)
    .map((word) => ({
      label: word,
      kind: isKey ? 'key' : 'value',
      span: { line: within.line, start: column - typed.length, end },
      typed,
      text: spellName(word) + (needsColon ? ': ' : ''),
      detail:
        keyOf(path.at(-1) ?? '') === 'system'
          ? SYSTEMS.find(({ name }) => name === word)?.title
          : undefined,
      goesOn: false,
    }));
}

function systemIn({ data }: YamlBlock, usual: RuleSystem): RuleSystem {
  return readSystem(new Field(data).get('system')) ?? usual;
}

function campaignWords(page: Page, source: YamlBlock, cursor: BlockCursor): readonly string[] {
  const system = systemIn(source, SYSTEMS[0]);
  const [key, ...deeper] = cursor.path.map(keyOf);
  if (key === undefined) return [...CAMPAIGN_KEYS, ...system.definitions];
  if (key === 'party')
    return deeper.length === 0 && cursor.expects !== 'key' ? page.campaign.game.names() : [];
  if (cursor.expects !== 'value')
    return key === 'options' && deeper.length === 0 ? system.options : [];
  return choicesAt(source, cursor.path, (probe) => readSettings(probe).faults);
}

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

function characterWords(page: Page, source: YamlBlock, cursor: BlockCursor): readonly string[] {
  const { game, settings } = page.campaign;
  const system = systemIn(source, settings.system);
  const [key, ...deeper] = cursor.path.map(keyOf);
  if (key === undefined) return ['name', 'system', ...system.fields];
  const load = (probe: YamlBlock): ReturnType<typeof game.load> =>
    game.load({ name: '', path: page.path, source: probe });
  const bare = { ...source, data: new Map([['system', system.name]]) };

  if (cursor.expects === 'value' && !SINGLE.test(key))
    return choicesAt(bare, cursor.path, (probe) => load(probe).compilation.faults);
  if (deeper.length > 0 || findName(key, system.fields) === undefined) return [];
  const defined = new Field(settings.source?.data).get(DEFINED_UNDER[key] ?? key).entries();
  const words = [...load(bare).actor.verbs()].flatMap(
    (verb) => verb.words?.[SLOT_FOR[key] ?? ''] ?? [],
  );
  const isShort = (word: string): boolean => !/^(?:abilities|saves)$/.test(key) || word.length <= 4;
  return [
    ...defined.map((entry) => entry.key),
    ...(LISTED[key] ?? []).map(({ name }) => name),
    ...words.filter(isShort),
  ];
}

const NO_CHOICE = '???';

/** A system keeps its choices to itself until it is given something else, and then lists them. */
function choicesAt(
  source: YamlBlock,
  path: readonly string[],
  faultsOf: (probe: YamlBlock) => readonly Fault[],
): string[] {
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
  return [...(refusal?.choices ?? [])];
}
