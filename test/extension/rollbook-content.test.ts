import assert from 'node:assert/strict';
import { couldHoldRollbookContent } from '../../src/extension/rollbook-content';

describe('what starts the server', () => {
  const signs = ['```roll', '> ~~~ Character\r\n', '- ````CAMPAIGN x', '1d6 => [3] = 3 @3.10-k7f'];
  for (const text of signs) {
    it(`starts for ${JSON.stringify(text)}`, () => assert.ok(couldHoldRollbookContent(text)));
  }

  const others = ['Roll 2d6.', '```rollup', '```\nroll\n```', 'npm i left-pad@1.2-beta'];
  for (const text of others) {
    it(`stays off for ${JSON.stringify(text)}`, () => assert.ok(!couldHoldRollbookContent(text)));
  }
});
