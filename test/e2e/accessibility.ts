import assert from 'node:assert/strict';
import axe from 'axe-core';
import type { FrameLocator } from 'playwright-core';

/** Runs all of axe-core's usual rules on a webview, as it stands, or on the `parts` that are Rollbook's. */
export async function assertAccessible(view: FrameLocator, parts?: string) {
  const frame = await (await view.locator('body').elementHandle()).ownerFrame();
  if (!(await frame.evaluate('"axe" in window'))) await frame.evaluate(axe.source);
  // Text that is fading in has less contrast than it ends with.
  await frame.evaluate('Promise.allSettled(document.getAnimations().map((each) => each.finished))');
  const { violations }: axe.AxeResults = await frame.evaluate(
    `axe.run(${parts ? JSON.stringify(parts) : 'document'}, { iframes: false, resultTypes: ["violations"] })`,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
  assert.ok(found.length === 0, found.join('\n'));
}
