// Definitions, keys and rules in plain words.
import { baseName } from '../../notes/paths';
import type { Span } from '../../notes/span';
import { valueAt, type Place, type YamlBlock } from '../../notes/yaml-block';
import { capitalised, listed } from '../../record/prose';
import { OWN_RULE_KEYS } from '../../rules/common/effects/own-rules';
import { Field, findName } from '../../rules/contract/fields';
import { describeHeading, describeLasting, describeRules } from '../../rules/language/describe';
import { SECTIONS, type Definition } from '../../rules/language/rule';
import type { RuleBook } from '../../rules/language/rule-book';
import { builtInFor } from '../../state/house-rules';
import type { Page } from '../../workspace/page';
import {
  blockAt,
  covers,
  definingBlocks,
  guideOf,
  keysOf,
  placeAt,
  sectionOf,
  systemOf,
  tryKeys,
} from './blocks';
import { ownOf } from './homes';
import { definedNameAt, type DefinedName } from './names';

export interface Explanation {
  readonly kind: 'explanation';
  readonly title: string;
  /** What it is, and where it comes from. */
  readonly subtitle?: string;
  readonly about?: string;
  /** What it does, a rule each. */
  readonly rules: readonly string[];
  readonly remarks: readonly string[];
}

interface Explained {
  readonly span: Span;
  readonly content: Explanation;
}

export function nameHover(page: Page, line: number, column: number): Explained | undefined {
  const found = definedNameAt(page, line, column);
  return found && { span: found.span, content: explained(page, found) };
}

/** The definitions whose rules come with this one's, at any remove. */
function broughtBy(definition: Definition, book: RuleBook): Definition[] {
  const all = new Set([definition]);
  for (const { rules } of all) {
    for (const rule of rules) {
      const next =
        rule.kind === 'tag' && rule.on === 'bearer' && !rule.onTarget && book.find(rule.tag);
      if (next) all.add(next);
    }
  }
  return [...all].slice(1);
}

function sourceOf(page: Page, { definition, system }: DefinedName): string {
  const own = definition.origin ? undefined : ownOf(page, system, definition);
  if (!own) return 'built in';
  const where = `from ${baseName(own.block.path)}`;
  if (!builtInFor(system, definition.section, definition.name)) return where;
  return own.block.index === undefined
    ? `${where}, laid over the built-in`
    : `${where}, in place of the built-in`;
}

function explained(page: Page, found: DefinedName): Explanation {
  const {
    name,
    section,
    about,
    lasts,
    aliases = [],
    countsAs = [],
    stacks,
    spell,
    mistake,
  } = found.definition;
  const brought = broughtBy(found.definition, page.campaign.settings.bookOf(found.system));
  const rules = describeRules(found.definition).map(capitalised);
  const remarks = [
    mistake !== undefined && `Not all of it applies. ${mistake}`,
    spell && describeHeading(spell),
    spell?.components &&
      `It needs ${spell.components.length > 0 ? `only ${listed(spell.components, 'and')}` : 'no'} components.`,
    lasts && `It ${describeLasting(lasts)}.`,
    stacks && 'Having it twice counts twice.',
    countsAs.length > 0 && `An immunity to ${listed(countsAs, 'or')} stops it.`,
    aliases.length > 0 && `Also called ${listed(aliases, 'or')}.`,
    rules.length === 0 && mistake === undefined && 'It has no rules of its own.',
  ];
  return {
    kind: 'explanation',
    title: name,
    subtitle: `${SECTIONS[section]}, ${sourceOf(page, found)}`,
    about,
    rules: [
      ...rules,
      ...brought.flatMap((each) => {
        const text = describeRules(each).join('; ') || each.about;
        return text ? `From ${each.name}: ${text}` : [];
      }),
    ],
    remarks: remarks.filter((remark) => typeof remark === 'string'),
  };
}

/** On a heading, or on a key or a value of a definition or of a character's own rules. */
export function ruleHover(page: Page, line: number, column: number): Explained | undefined {
  const character = blockAt(page.note.characters, line);
  const source = character ?? blockAt(definingBlocks(page), line);
  const place = source && placeAt(source, line, column);
  if (!source || !place) return undefined;
  const keys = keysOf(place);
  const { vocabulary } = page.campaign.settings.bookOf(
    systemOf(page, source, character ? [] : keys),
  );
  const span = covers(place.key, line, column) ? place.key : place.value;
  const section = character ? undefined : sectionOf(keys[0], vocabulary);
  const bare = { kind: 'explanation', rules: [], remarks: [] } as const;
  if (section && keys.length === 1) {
    const about = `Each name under this heading is ${SECTIONS[section]}.`;
    return { span, content: { ...bare, title: section, about } };
  }
  const key = section ? keys[2] : character && findName(keys[0] ?? '', OWN_RULE_KEYS) && keys[0];
  if (key === undefined) return undefined;

  const guide = guideOf(key, vocabulary);
  const { definition } = tryKeys(keysBeside(source, place, key, section !== undefined), vocabulary);
  const lasts = definition.lasts ? describeLasting(definition.lasts) : [];
  const rules = [describeRules(definition), lasts].flat().map(capitalised);
  if (!guide && rules.length === 0) return undefined;
  const remarks =
    guide && rules.length === 0 ? [`For example, "${guide.key}: ${guide.example}".`] : [];
  return {
    span,
    content: { ...bare, title: guide?.key ?? key, about: guide?.about, rules, remarks },
  };
}

/** The hovered rule, with the `when` and `type` that stand beside it. A `when` has all that it governs. */
function keysBeside(
  source: YamlBlock,
  { path }: Place,
  key: string,
  isInDefinition: boolean,
): Parameters<typeof tryKeys>[0] {
  const depth = path.lastIndexOf(key);
  const isItem = typeof path[depth + 1] === 'number';
  const own = [key, valueAt(source.data, path.slice(0, depth + (isItem ? 2 : 1))) ?? ''] as const;
  const group = isInDefinition
    ? new Field(valueAt(source.data, path.slice(0, depth))).entries()
    : [];
  const isGoverning = (name: string): boolean => findName(name, ['when', 'type']) !== undefined;
  const beside = group.filter(
    (entry) =>
      entry.key !== key &&
      (isGoverning(entry.key) || (isGoverning(key) && !findName(entry.key, ['lasts']))),
  );
  const value = isItem && typeof own[1] !== 'string' ? [own[1]] : own[1];
  return [[key, value], ...beside.map((entry) => [entry.key, entry.written ?? ''] as const)];
}
