// A recap as one page that needs nothing else. It is handed only what the players may see.
import markdownIt from 'markdown-it';
import type { Recap, RecapLine } from '../features';
import { listed } from '../record/prose';
import { escapeHtml, spaced } from './html';
import { RECAP_STYLE } from './recap-style';
import { levelClass, lineHtml } from './record-html';

// A picture would reach for the network, and a link to a note would lead nowhere.
const prose = markdownIt({ html: false }).disable(['image', 'link', 'autolink']);

export function recapHtml({ session, party, passages, unplayed }: Recap): string {
  const body = passages.map((passage) =>
    'prose' in passage
      ? `<div class="rb-prose">${prose.render(passage.prose)}</div>`
      : linesHtml(passage.lines),
  );
  if (body.length === 0) body.push('<p class="rb-none">There are no rolls to show.</p>');
  if (unplayed.length > 0) body.push('<h2>Not played</h2>', linesHtml(unplayed));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Session ${session}</title>
<style>${RECAP_STYLE}</style>
</head>
<body>
<header><h1>Session ${session}</h1><p>${escapeHtml(listed(party, 'and'))}</p></header>
<main>
${body.join('\n')}
</main>
</body>
</html>
`;
}

function linesHtml(lines: readonly RecapLine[]): string {
  const items = lines.map((line) => {
    const classes = spaced(['rb-line', levelClass(line.level), line.kind && `rb-${line.kind}`]);
    return `<li class="${classes}">${lineHtml(line)}</li>\n`;
  });
  return `<ol class="rb-rolls">\n${items.join('')}</ol>`;
}
