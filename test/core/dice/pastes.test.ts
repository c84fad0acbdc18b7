import assert from 'node:assert/strict';
import { distributionOf } from '../../../src/dice/distribution';
import { parseDice, printWhole } from '../../../src/dice/parse';
import { fixesOf } from '../../../src/features';
import { near, Notes, roll } from '../fixture';

describe('A pasted roll', () => {
  for (const [pasted, meant] of [
    ['/r 5d10x10', '5d10!'],
    ['/r 5d10xo>=9', '5d10!{1}>=9'],
    ['[[/r 1d10r1]]{Luck}', '1d10ro=1'],
    ['/br 6d10cs>7df=1', '6d10cs>7f=1'],
    ['/r 1d20cs>19+5', '1d20+5'],
    ['/r 2d6ro<2', '2d6ro<=2'],
    ['/roll 3d6!>5', '3d6!>=5'],
    ['[[6d10>7f<2]]', '6d10cs>=7f<=2'],
    ['/gr 1d10r1', '1d10r=1'],
    ['/r 1d20+5>15', '1d20+5 vs 15'],
    ['/r 8d6sd [fire]', '8d6[fire]'],
    ['/r 4d6d1', '4d6dl1'],
    ['/r 1d66', '1d066'],
    ['/r 1d6/2*2', 'floor(1d6/2*2)'],
    ['/r 8d6/2+1', '8d6/2+1'],
    ['/r 2d4 x 10', '2d4*10'],
    ['!r 4d6mi2', '4d6min2'],
    ['!roll 2d6ro<3e6', '2d6ro<3!'],
    ['!r 1d20+5 adv', '2d20kh1+5'],
    ['!r 3d6>10', '(3d6) vs 11'],
    ['4d6mi2ma5', '4d6min2max5'],
    ['1d6e6', '1d6!'],
    ['4d6pl1', '4d6dl1'],
  ]) {
    it(`${pasted} is ${meant}`, () => assert.equal(printWhole(parseDice(pasted)), meant));
  }

  for (const [pasted, ...fixes] of [
    ['/r 1d10r1', '1d10r=1', '1d10ro=1'],
    ['[[2d6r<2]] vs 7', '2d6r<=2 vs 7', '2d6ro<2 vs 7'],
    ['/r 6d10cs>7', '6d10', '6d10cs>7'],
    ['/r 2d4x10', '2d4*10', '2d4!=10'],
    ['/gmroll 1d10r1 vs 5', '1d10r=1 vs 5 secret', '1d10ro=1 vs 5 secret'],
  ]) {
    it(`${pasted} asks, with a fix for each meaning`, async () => {
      const notes = new Notes(roll(pasted));
      await notes.onlyProblem(/Which do you mean.*Foundry/);
      const titles = (await (await notes.view()).problems())
        .flatMap(fixesOf)
        .map(({ title }) => title);
      assert.equal(titles.length, fixes.length);
      for (const [at, title] of titles.entries()) {
        notes.write(roll(pasted));
        await notes.fix(title);
        assert.deepEqual([notes.text(), await notes.problems()], [roll(fixes[at]), []]);
      }
    });
  }

  for (const pasted of ['/r 5d6!p', '/r 5d10x2=10', '!r 4d6k3', '!r 1d6ra1']) {
    it(`${pasted} is refused, and given no other meaning`, () => {
      assert.match(
        parseDice(pasted).fault.message,
        /cannot roll ".+" as (?:Roll20|Foundry|Avrae) does/,
      );
    });
  }

  it('names its tool in the hover, where that matters', async () => {
    const notes = new Notes(roll('/r 2d6ro<2', '/r 1d20+5'));
    assert.match(await notes.hover('2d6'), /any 2 or less once, as in Roll20/);
    assert.doesNotMatch(await notes.hover('1d20'), /Roll20/);
  });

  it('that was recorded under another meaning stands as it is', async () => {
    const notes = new Notes(
      roll(
        '/r 1d10r1 => [~1, ~1, 4] = 4 @1.1-aaa',
        '/r 1d10x10 => [3] * 10 = 30 @1.2-aab',
        '/r 1d20cs>19+5 => [7 as 0] + 5 = 5 @1.3-aac',
      ),
    );
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('The dice that spans need', () => {
  for (const [request, faces, record] of [
    ['2d{1,3,5}', [1, 3], '[1, 3 as 5] = 6'],
    ['3d6u', [2, 2, 5, 1], '[2, ~2, 5, 1] = 8'],
    ['2d6cs=!3', [3, 4], '[3 as 0, 4 as 1] = 1'],
    ['1d6!{1}<2|>5', [1, 6], '[1!, 6] = 7'],
  ] as const) {
    it(`records ${request}`, async () => {
      const notes = new Notes(roll(request));
      assert.equal(await notes.play(request, ...faces), `${request} => ${record}`);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('gives the odds of dice that all differ', () => {
    // The six pairs of faces of a d4 come to 3, 4, 5, 5, 6 and 7.
    const { totals, chances } = distributionOf(parseDice('2d4u').sum);
    assert.deepEqual([...totals], [3, 4, 5, 6, 7]);
    [1, 1, 2, 1, 1].forEach((ways, at) => near(chances[at], ways / 6));
    assert.match(parseDice('7d6u').fault.message, /cannot all differ/);
  });
});
