import markdownIt from 'markdown-it';

// Inline rules would triple the time, and find nothing that is needed here.
const markdown = markdownIt({ html: true }).disable(['inline', 'text_join']);

export type Token = ReturnType<typeof markdown.parse>[number];

export function blockTokens(text: string): Token[] {
  return markdown.parse(text, {});
}
