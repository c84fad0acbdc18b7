import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { LIBRARY_LIST, libraryList } from '../../../scripts/library-list';
import { factsOf } from '../../../src/rules/d20/magic/spell-facts';
import { srd } from '../../../src/rules/systems/srd/system';
import { builtInsOf } from '../../../src/state/house-rules';
import { DAMAGE, HEALING, LATER, type Figure } from './figures';
import { HP, Range } from './range';

const SPELLS = builtInsOf(srd).filter(({ section }) => section === 'spells');
const NEEDS_ENERGY = ['Protection from Energy', 'Resist Energy'];
const bare = (text) => text.replace(/ \(.*| \d+$/, '');

/** Of a wizard, a cleric or a druid, were it on their list at its lowest level. */
function lowestCaster(name) {
  const { levels } = factsOf(SPELLS.find((each) => each.name === bare(name)));
  return Math.max(1, 2 * Math.min(...Object.values(levels)) - 1);
}

describe('Every core spell', function () {
  this.timeout(240_000);
  const range = new Range();

  async function cast(request) {
    const played = await range.plays(`Mira: cast ${request} anyway`);
    for (const line of played.split('\n')) assert.match(line, /=>/, `${request}:\n${played}`);
    assert.match(played, /level \d wizard slots -1/, request);
  }

  async function check({ spell, amount, on, saves, value }: Figure, sign) {
    // Past 20, each limit on its dice is reached.
    const levels = [lowestCaster(spell), 20, 40];
    for (const level of amount(20) === amount(40) ? levels.slice(0, 2) : levels) {
      const [, name, number = ''] = /^(.*?)( \d+)?$/.exec(spell);
      const start = sign > 0 ? HP - 500 : HP;
      range.reset();
      if (sign > 0) await range.plays(`${on}: take 500 damage`);
      await cast(`${name} on ${on} caster level ${level}${saves ? ' DC 5' : ''}${number}`);
      const now = await range.value(on, value);
      const change = value === 'hp' ? sign * (now - start) + 0 : now;
      assert.equal(change, amount(level), `${spell} on ${on} at ${level}:\n${range.text()}`);
    }
  }

  it('is in the library, with a level and a school', () => {
    assert.equal(SPELLS.length, 605);
    for (const each of SPELLS) {
      const { levels, school } = factsOf(each);
      assert.ok(school && Object.keys(levels).length > 0, each.name);
    }
  });

  it('that deals damage or heals has its figures in this test', () => {
    const worked = [...[...DAMAGE, ...HEALING].map(({ spell }) => bare(spell)), ...LATER];
    const lacking = SPELLS.filter(
      ({ name, rules }) =>
        rules.some(({ key }) => key === 'deals' || key === 'heals') && !worked.includes(name),
    );
    assert.deepEqual(
      lacking.map(({ name }) => name),
      [],
    );
  });

  it('deals what the rules say, at its lowest and highest caster level', async () => {
    for (const figure of DAMAGE) await check(figure, -1);
  });

  it('heals what the rules say, at its lowest and highest caster level', async () => {
    for (const figure of HEALING) await check(figure, 1);
  });

  it('plays to its end on a resistant foe at level 20, and on nobody at its lowest', async () => {
    for (const { name } of SPELLS) {
      const spell = NEEDS_ENERGY.includes(name) ? `${name} (fire)` : name;
      range.reset();
      await cast(`${spell} caster level ${lowestCaster(name)}`);
      if (name !== 'Spectral Hand')
        assert.doesNotMatch(range.text(), /Mira: (?:take|gain (?:dead|stunned|blinded)) /, name);
      range.reset();
      await cast(`${spell} on Drow caster level 20`);
    }
  });

  it('is in the list of the manual, which is current', () => {
    assert.equal(readFileSync(LIBRARY_LIST, 'utf8'), libraryList(), 'Run "npm run library".');
  });
});
