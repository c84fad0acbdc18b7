import assert from 'node:assert/strict';
import { parseDice } from '../../../src/dice/parse';
import { rollDice } from '../../../src/dice/roll';
import { Notes } from '../fixture';

const nested = (depth) => `${'('.repeat(depth)}1d6${')'.repeat(depth)}`;

describe('the limits of dice', () => {
  const REFUSED = [
    ['10001d6', /10,000 dice/],
    ['6000d6+6000d6', /10,000 dice/],
    ['(200d100)d6', /10,000 dice/],
    ['(1d4-2)d6', /-1 dice/],
    ['1d1000001', /1,000,000 sides/],
    ['1d0', /1 to 1,000,000 sides/],
    [nested(65), /64 deep/],
    [`1${'*1'.repeat(65)}`, /64 times/],
    ['9'.repeat(400), /A number may be/],
    ['1d1000000*1d1000000*1d1000000', /largest total/],
    ['1d1!', /explodes, so the roll would never end/],
    ['1d6min6!', /explodes, so the roll would never end/],
    ['1d6r<6!', /explodes, so the roll would never end/],
    ['1d6r<7', /re-rolled, so the roll would never end/],
    ['1d6r<4r>3', /re-rolled, so the roll would never end/],
    ['1d1000!>1', /run away/],
    ['10000d10!>1', /50,000 dice/],
    ['1d6/0', /divides by zero/],
    ['6/(1d4-1)', /could divide by zero/],
    ['6/(1d6/2)', /could divide by zero/],
    ['floor((6/(1/2))d6)', /divides by zero/],
    ['2d6kh3', /keep 3 dice out of 2/],
    ['2d6dl2', /no dice/],
  ];

  for (const [text, cause] of REFUSED) {
    it(`refuses ${text.slice(0, 30)}`, async () => {
      const said = await new Notes('').say(text);
      assert.match(said, /^refused/);
      assert.match(said, cause);
    });
  }

  it('rolls what stands at a limit', () => {
    const totals = {
      '10000d1000000': 1e10,
      [nested(64)]: 6,
      'floor(6/(1d6/2))': 2,
      '1d100r<100': 100,
      '1d1!{3}': 4,
    };
    for (const [text, total] of Object.entries(totals)) {
      assert.equal(rollDice(parseDice(text).sum, (_, highest) => highest).total, total);
    }
  });

  it('stops a die after 10,000 explosions', () => {
    assert.equal(rollDice(parseDice('1d6!').sum, () => 6).total, 6 * 10_001);
  });
});
