// The markdown-it plug-in. A record is drawn from its own text, so previewing never rolls.
import type MarkdownIt from 'markdown-it';
import {
  hasRequest,
  isSecretFence,
  parentsOf,
  saysSecret,
  splitLine,
  type SplitLine,
} from '../record/line';
import { keyOf, sameName } from '../record/names';
import { printStamp } from '../record/stamp';
import type { Sheet } from '../rules/contract/sheet';
import { cardHtml } from './card-html';
import { spaced, span } from './html';
import { levelClass, lineHtml } from './record-html';

export type Markdown = ReturnType<typeof MarkdownIt>;

type Card = { readonly name: string } & ({ readonly sheet: Sheet } | { readonly error: string });

const NAME = String.raw`["']?name["']?\s*:\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)'|`;
const NAME_LINE = new RegExp(String.raw`^${NAME}(.*?))\s*(?:\s#.*)?$`, 'im');
const NAME_IN_BRACES = new RegExp(String.raw`^\s*\{(?:[^]*?,)??\s*${NAME}([^,}]*))`, 'i');

/**
 * `cardsOf` is given markdown-it's `env`, and answers at once with what it has. It is asked only
 * for a note with a character block.
 */
export function drawBlocks(
  markdown: Markdown,
  cardsOf: (env: unknown) => readonly Card[],
): Markdown {
  const { rules } = markdown.renderer;
  const plain = rules.fence;
  rules.fence = (tokens, index, options, env, renderer): string => {
    const asText = (): string => plain?.(tokens, index, options, env, renderer) ?? '';
    const { info = '', content = '', map } = tokens[index] ?? {};
    const fence = map?.[0] ?? 0;
    const [kind] = keyOf(info).split(' ');
    if (kind === 'roll') return rollsHtml(content, fence, isSecretFence(info));
    const token = tokens[index];
    if (token && (kind === 'rules' || kind === 'system')) {
      const asYaml = tokens.with(
        index,
        Object.assign(Object.create(token) as typeof token, { info: 'yaml' }),
      );
      const text = plain?.(asYaml, index, options, env, renderer) ?? '';
      return `<div class="rb-rules">${span('kind', kind)}${text}</div>\n`;
    }
    if (kind !== 'character') return asText();

    const name = nameIn(content);
    const card = cardsOf(env).find((each) => sameName(each.name, name));
    if (!card) return asText();
    return 'error' in card
      ? `${asText()}<p>${span('fault', card.error)}</p>\n`
      : `<div ${synced('rb-card', fence)}>${cardHtml(card.sheet)}</div>\n`;
  };
  return markdown;
}

/** The editor's scroll sync looks for this class and this attribute. */
function synced(classes: string, line: number): string {
  return `class="${classes} code-line" data-line="${line}"`;
}

function nameIn(yaml: string): string {
  const indent = /^ *(?=[^\s#])/m.exec(yaml)?.[0] ?? '';
  const block = yaml.replace(new RegExp(`^${indent}`, 'gm'), '');
  const [, double, single, bare] = NAME_IN_BRACES.exec(block) ?? NAME_LINE.exec(block) ?? [];
  return double?.replace(/\\(.)/g, '$1') ?? single?.replaceAll("''", "'") ?? bare ?? '';
}

function rollsHtml(content: string, fence: number, isSecret: boolean): string {
  const texts = content.split('\n');
  const lines = texts.map(splitLine);
  const parents = parentsOf(lines);
  const levels: number[] = [];
  const drawn = lines.map((line, index) => {
    const level = (levels[parents[index] ?? -1] ?? -1) + 1;
    levels.push(level);
    const isRequest = hasRequest(line);
    if (!isRequest && line.comment === undefined) return '';
    const classes = spaced([
      'rb-line',
      levelClass(level),
      isRequest && !line.record && !line.fault && 'rb-unplayed',
    ]);
    const inside = lineHtml(
      {
        ...line,
        phrase: line.phrase.replace(/[\s,]+secret(?=(?:[\s,]+anyway)?$)/i, ''),
        step: line.fault ? undefined : line.record,
        isSecret: isRequest && (isSecret || saysSecret(line)),
      },
      isRequest ? standing(line, texts[index] ?? '') : '',
    );
    return `<div ${synced(classes, fence + 1 + index)}>${inside}</div>\n`;
  });
  return `<div ${synced('rb-rolls', fence)}>\n${drawn.join('')}</div>\n`;
}

/** What cannot be drawn is shown as it was typed, so that the preview loses nothing. */
function standing({ record, fault, resultStart, end }: SplitLine, text: string): string {
  if (record && !fault) return span('stamp', printStamp(record.stamp));
  const typed = span('typed', text.slice(resultStart ?? end, end).trim());
  return spaced([typed, fault ? span('fault', fault.message) : span('waiting', 'not played')]);
}
