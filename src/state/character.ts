// Someone who has a character block or a stat block: their name, and what their block says.
import { looksLikeDice, parseDice } from '../dice/parse';
import type { StatBlock } from '../notes/stat-blocks/stats';
import type { YamlBlock } from '../notes/yaml-block';
import { TABLE } from '../record/effect';
import { keyOf } from '../record/names';
import { Field, printYaml } from '../rules/contract/fields';
import type { RuleSystem } from '../rules/contract/system';

export interface Printed extends StatBlock {
  readonly system: RuleSystem;
  /** Why it does not play, as the end of a sentence about it. */
  readonly unplayed?: string;
}

export interface Character {
  readonly name: string;
  readonly path: string;
  readonly source: YamlBlock;
  readonly copyOf?: Character;
  /** The stat block that it was read from. Its `source` is then worked out when first asked for. */
  readonly printed?: Printed;
  /** What else a request may call it, so long as that means nobody else. */
  readonly shortNames?: readonly string[];
  /** The creature for which this is one of those names. */
  readonly shortFor?: Character;
}

export function nameOf(source: YamlBlock): string | undefined {
  // A block that YAML cannot read still says whom it is about, so that their rolls can name the cause.
  const typed = source.errors.length > 0 ? nameLine(source) : undefined;
  return (typed ?? new Field(source.data).get('name').text())?.replace(/\s+/g, ' ');
}

function nameLine({ block }: YamlBlock): string | undefined {
  const names = block.lines.map(({ text }) =>
    /^name:([^#]*)/i.exec(text)?.[1]?.trim().replace(/^"|"$/g, ''),
  );
  return names.find((name) => name && !name.includes('"'));
}

/** How a request would misread this name, if it would. */
export function misreading(name: string): string | undefined {
  const key = keyOf(name);
  const mark = /[,:#[\]]|=>| vs\.? /.exec(key)?.[0];
  if (mark) return `"${mark.trim()}" has a meaning of its own in a request`;
  if (key === 'party' || key === TABLE) return `"${key}" stands for everyone`;
  const dice = looksLikeDice(key) && parseDice(key);
  if (dice && 'sum' in dice && dice.sum.terms.every(({ label }) => !label))
    return 'it reads as a number or as dice';
  return undefined;
}

/** Two copies of a stat block are one creature when their figures agree, however they are set out. */
export function substanceOf({ source, printed }: Character): string {
  if (!printed) return printYaml(source.data);
  // Copies word their qualities, and the parts of an AC, each in their own way.
  const isWording = (key: string): boolean => /qualities|special attacks|defensive/.test(key);
  const figures = [...source.data].filter(
    ([key]) => printed.system.fields.includes(key) && !isWording(key),
  );
  return keyOf(printYaml(new Map(figures.sort(([a], [b]) => (a < b ? -1 : 1))))).replace(
    /(?<=\bac: \d+) \([^)]*\)/,
    '',
  );
}

/** All that is known of someone before they are first used. */
export function namingOf({ name, printed, shortNames }: Character): string {
  const kind = printed && [printed.name, printed.isFence, printed.unplayed, printed.system.name];
  return JSON.stringify([name, shortNames, kind]);
}

export function textOf(character: Character): string {
  if (character.printed) return JSON.stringify(character.printed.stats);
  return character.source.block.lines.map(({ text }) => text).join('\n');
}
