import assert from 'node:assert/strict';
import { DomUtils, parseDocument } from 'htmlparser2';
import { recapHtml } from '../../src/views/recap-html';

export async function recapPage(notes, include = [], session?) {
  const recap = await (await notes.view()).recap({ session, include });
  if ('error' in recap) assert.fail(recap.error);
  return recapHtml(recap);
}

export const elementsOf = (html) => DomUtils.findAll(() => true, parseDocument(html).children);

export const ofClass = (html, name) =>
  elementsOf(html).filter(({ attribs }) => attribs.class?.split(' ').includes(name));

export const textsOf = (html, name) =>
  ofClass(html, name).map((element) => DomUtils.textContent(element));

/** Each line as a reader sees it, with two spaces for each level. */
export const linesOf = (html) =>
  ofClass(html, 'rb-line').map(
    (line) =>
      '  '.repeat(Number(/rb-level-(\d)/.exec(line.attribs.class)[1])) + DomUtils.textContent(line),
  );

export const MARKUP = `<img src=x onerror="go()">&amp;</li>`;

export function assertInert(html) {
  for (const { name, attribs } of elementsOf(html)) {
    assert.ok(!['img', 'script', 'a', 'link', 'iframe', 'b'].includes(name), `<${name}> got in`);
    assert.ok(!Object.keys(attribs).some((key) => /^(on|src|href)/.test(key)), name);
  }
}
