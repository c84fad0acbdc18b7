import type { Explanation } from '../features';
import { escapeMarkdown, paragraphs } from './markdown';

/** At the start of a line, a sign or a figure could also begin a list. */
function line(text: string): string {
  return escapeMarkdown(text)
    .trim()
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

export function explanationMarkdown({
  title,
  subtitle,
  about,
  rules,
  remarks,
}: Explanation): string {
  return paragraphs([
    `**${escapeMarkdown(title)}**${subtitle ? ` · ${escapeMarkdown(subtitle)}` : ''}`,
    about && line(about),
    rules.map((rule) => `- ${line(rule)}`).join('\n'),
    line(remarks.join(' ')),
  ]);
}
