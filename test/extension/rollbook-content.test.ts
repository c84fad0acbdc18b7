import assert from 'node:assert/strict';
import { couldHoldRollbookContent } from '../../src/extension/rollbook-content';

describe('what starts the server', () => {
  const signs = [
    '```roll',
    '```rules',
    '> ~~~ Character\r\n',
    '- ````CAMPAIGN x',
    '1d6 => [3] = 3 @3.10-k7f',
  ];
  const prose = [
    'Roll 2d6.',
    '| d% | Gem |',
    '| **Roll** | Gem |',
    '`dice: [[A^b]]`',
    '- Ann\r\n^names\r\n',
  ];
  for (const text of [...signs, ...prose]) {
    it(`starts for ${JSON.stringify(text)}`, () => assert.ok(couldHoldRollbookContent(text)));
  }

  const others = [
    'See D11.',
    'It uses the d20 System.',
    'commit 3d4f9a1',
    '```rollup',
    '```\nroll\n```',
    'npm i left-pad@1.2-beta',
  ];
  for (const text of others) {
    it(`stays off for ${JSON.stringify(text)}`, () => assert.ok(!couldHoldRollbookContent(text)));
  }
});
