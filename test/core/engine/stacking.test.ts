import assert from 'node:assert/strict';
import { character } from '../fixture';
import { arena, brute, rules } from './arena';

const effects = (...entries) => rules('spells:', ...entries.map((entry) => `  ${entry}`));

describe('Two bonuses of one type', () => {
  const GREATEST =
    'alchemical competence enhancement insight luck morale profane resistance sacred';
  for (const [type, sum] of [
    ...GREATEST.split(' ').map((each) => [each, 3] as const),
    ['circumstance', 5],
    ['racial', 5],
    ['', 5],
  ] as const) {
    it(`come to ${sum} when they are +2 and +3 ${type}`, async () => {
      const notes = arena(
        brute(),
        effects(`Lesser: { will: +2 ${type} }`, `Greater: { saves: +3 ${type} }`),
      );
      await notes.plays('Ann: gain Lesser, Greater', 'Brute: gain Greater, Lesser');
      await notes.has('Ann', { will: 2 + sum });
      await notes.has('Brute', { will: 1 + sum });
      const why = `+2 from Lesser is left out, as ${type} bonuses do not stack`;
      assert.equal((await notes.explains('Ann: Will vs 10')).includes(why), sum === 3);
    });
  }

  // Ann wears a chain shirt of +4, and the brute has a hide of +4.
  for (const [rule, ann, printed] of [
    ['armour: +4 armour', [16, 12, 14], [21, 13, 18]],
    ['armour: +6 armour', [18, 12, 16], [23, 13, 20]],
    ['ac: +4 shield', [20, 12, 18], [21, 13, 18]],
    ['ac: +3 natural armour', [19, 12, 17], [17, 13, 14]],
    ['natural armour: +2 enhancement', [18, 12, 16], [19, 13, 16]],
    ['ac: +2 deflection', [18, 14, 16], [19, 15, 16]],
    ['ac: +2 dodge', [18, 14, 14], [19, 15, 14]],
    ['dex: +4 enhancement', [18, 14, 14], [19, 15, 14]],
    ['dex: +8 enhancement', [18, 14, 14], [21, 17, 14]],
  ] as const) {
    it(`meet what is worn and printed: ${rule}`, async () => {
      const notes = arena(brute(), effects(`Ward: { ${rule} }`));
      await notes.plays('Ann, Brute: gain Ward');
      const acs = ([ac, touch, flat]) => ({ ac, touch, 'flat-footed': flat });
      await notes.has('Ann', acs(ann));
      await notes.has('Brute', acs(printed));
    });
  }

  it('name the worn armour that a spell has pushed out', async () => {
    const notes = arena(brute(), effects('Ward: { armour: +6 armour }'));
    await notes.plays('Ann: gain Ward');
    assert.match(
      await notes.explains('Brute: attack club vs Ann'),
      /\+4 from chain shirt is left out, as armour bonuses do not stack/i,
    );
  });

  it("count a spell's enhancement or a weapon's own, not both", async () => {
    const notes = arena(effects('Edge: { attack: +3 enhancement }'));
    await notes.plays('Ann: gain Edge');
    assert.equal(await notes.bonus('Ann: attack battleaxe vs 20'), 9 + 3);
  });
});

describe('Gear', () => {
  const bonusOf = (request, ...keys) =>
    arena(character('name: Cy', 'classes: fighter 4', ...keys)).bonus(`Cy: ${request} vs 20`);

  it('costs 2 to hit where it is a tower shield', async () =>
    assert.equal(await bonusOf('attack', 'shield: tower', 'weapons: [longsword]'), 4 - 2));

  for (const [request, weapons, bonus] of [
    ['attack +1 longsword', '[+1 longsword]', 5],
    ['attack with +2 flaming longsword', '[longsword, +2 flaming longsword]', 6],
    ['attack +2 longsword', '[longsword, +2 flaming longsword]', 6],
    ['attack +1 longsword +2 high', '[+1 longsword, dagger]', 7],
  ] as const) {
    it(`adds its magic once to "${request}"`, async () =>
      assert.equal(await bonusOf(request, `weapons: ${weapons}`), bonus));
  }
});
