import assert from 'node:assert/strict';
import { distributionOf } from '../../../src/dice/distribution';
import { binsOf } from '../../../src/views/bins';
import { chartSvg, COLOURS } from '../../../src/views/chart';
import { oddsText } from '../../../src/views/odds-text';
import { near, Notes } from '../fixture';
import { dice } from './oracle';

const odds = (text) => distributionOf(dice(text));

/** As WCAG 2 defines it. */
function contrast(...colours: string[]) {
  const [a, b] = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const part = parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(a / b, b / a);
}

describe('a chart', () => {
  it('gives each total a bar when there is room, at the step of the totals', () => {
    assert.deepEqual(
      binsOf(odds('1d4*1000'), 40).map(({ from }) => from),
      [1000, 2000, 3000, 4000],
    );
  });

  it('groups many totals, and never puts a pass and a failure in one bar', () => {
    for (const text of ['1d1000', '1000d6-3000', '1d30*1d30', '200d4!', '1d1000000']) {
      const bins = binsOf(odds(text), 40, 503);
      assert.ok(bins.length <= 40 && bins.every(({ from, to }) => to < 503 || from >= 503), text);
      near(
        bins.reduce((sum, { chance }) => sum + chance, 0),
        1,
        0.001,
      );
    }
  });

  it('draws failing bars hollow, and names its marks', () => {
    const svg = chartSvg(odds('1d20'), { target: 15, rolled: 17 });
    assert.equal(svg.match(/fill-opacity/g).length, 14);
    assert.match(svg, />target 15<.*>rolled 17</);
  });

  it('marks a total far out in a tail at its edge', () => {
    const svg = chartSvg(odds('100d6'), { target: 9000, rolled: 100 });
    const places = [...svg.matchAll(/(?: x="|"M)([^" ]+)/g)].map(([, x]) => Number(x));
    assert.ok(places.every((x) => x >= 0 && x <= 340));
    assert.match(svg, />target 9000<.*>rolled 100</);
  });

  it('stands out from light, dark and high-contrast hovers', () => {
    for (const ground of ['#ffffff', '#f8f8f8', '#202020', '#0c141f', '#000000'])
      for (const mark of [COLOURS.bar, COLOURS.short, COLOURS.rolled])
        assert.ok(contrast(mark, ground) >= 3, `${mark} on ${ground}`);
    for (const backing of [COLOURS.backing, COLOURS.rolled])
      assert.ok(contrast(COLOURS.word, backing) >= 4.5);
  });

  it('is printed for a terminal', async () => {
    const text = async (request) => oddsText(await new Notes('').forecast(request));
    assert.match(await text('2d2 vs 3'), /2 +25% ░{20}\n +3 +50% █{40}\n +4 +25% █{20}$/);
    assert.match(await text('1d1000'), /\n +1 to 50 +5% █{40}\n[^]*951 to 1000 +5% █{40}$/);
  });
});
