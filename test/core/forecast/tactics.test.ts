import assert from 'node:assert/strict';
import { healthCounters, spentBy } from '../../../src/forecast/health';
import { sample as pointbuy } from '../conformance/samples/pointbuy';
import { sample as tier } from '../conformance/samples/tier';
import { declaredIn } from '../declared/pages';
import { campaign, character, fence, near, Notes, roll } from '../fixture';
import {
  encounter,
  fighter,
  forecasterOf,
  forecastOf,
  monster,
  OGRE,
  refusalOf,
  WOLF,
} from './cast';

const PAIR = fighter('Ann') + fighter('Bo');
const test = (...lines) => encounter('name: Test', ...lines);
const rules = (...lines) => fence('rules', 'features:', ...lines.map((line) => `  ${line}`));

describe("A forecast's tactics", function () {
  this.timeout(30_000);

  it('take the better weapon, and list the other', async () => {
    const hero = character(
      'name: Ann',
      'classes: { fighter: 6 }',
      'weapons: [dagger, greatsword]',
      'features: [Basket Weaving]',
    );
    const { records, unused } = await forecastOf(
      new Notes(hero + OGRE + test('creatures: [Ogre]')),
    );
    assert.match(records(), /Ann: attack greatsword full vs Ogre 1/);
    assert.doesNotMatch(records(), /dagger/);
    assert.deepEqual(unused, [
      { name: 'Ann', abilities: ['Dagger'], unplayed: ['Basket Weaving'] },
    ]);
  });

  it("use a GM's own powers by their effect, for as long as they last", async () => {
    const own = rules(
      'Blast: { uses: 1 a day, targets: area, deals: 3d6 fire, save: ref half, save dc: 15 }',
      'Tickle: { uses: 3 a day, deals: 1 fire }',
    );
    const notes = new Notes(
      own + fighter('Ann', 'features: [Blast, Tickle]') + WOLF + test('creatures: [3 Wolves]'),
    );
    const { records, members, unused } = await forecastOf(notes);
    assert.match(records(1), /Ann: use Blast vs Wolf 1, Wolf 2, Wolf 3 =>/);
    assert.equal(members[0].spent['blast uses'], 1);
    assert.deepEqual(unused[0].abilities, ['Tickle']);
    notes.write(
      notes.text().replace('[3 Wolves]', '[3 Wolves]\ntactics: { party: { never: blast } }'),
    );
    assert.deepEqual((await forecastOf(notes, { fights: 5 })).used[0], {
      name: 'Ann',
      abilities: ['Longsword'],
    });
  });

  it('disable a strong foe, rage, and heal the fallen', async () => {
    const own = rules(
      'Glare: { uses: 1 a day, gives: stunned for 3 rounds }',
      'Mend: { uses: 3 a day, heals: 30 }',
    );
    const grok = character(
      'name: Grok',
      'classes: { barbarian: 4 }',
      'abilities: { str: 16 }',
      'weapons: [greataxe]',
    );
    const priest = character(
      'name: Mo',
      'classes: { expert: 4 }',
      'weapons: [dagger]',
      'features: [Glare, Mend]',
    );
    const notes = new Notes(
      own + grok + priest + OGRE + test('creatures: [2 Ogres]', 'tactics: { target: Grok }'),
    );
    const text = (await forecastOf(notes)).records();
    for (const deed of [
      /Mo: use Glare on Ogre/,
      /Grok: gain Rage.*\nGrok: attack/,
      /Mo: use Mend on Grok/,
    ])
      assert.match(text, deed);
  });

  it('spend re-rolls on misses, unless told to spend nothing', async () => {
    const forecast = (...lines) =>
      forecastOf(new Notes(PAIR + OGRE + test('creatures: [2 Ogres]', ...lines)));
    const free = await forecast();
    assert.match(free.records(), / miss .*\n {2}reroll => /);
    assert.ok(free.members[0].spent['general rerolls'] > 0);
    assert.deepEqual(
      (await forecast('tactics: { party: { spend: nothing } }')).members[0].spent,
      {},
    );
  });

  it('attack whom the GM names, and flee when told', async () => {
    const notes = new Notes(
      PAIR.replaceAll('hp: 34', 'hp: 200') +
        WOLF +
        test('creatures: [4 Wolves]', 'tactics:', '  foes: { target: Bo, flee: half down }'),
    );
    const { members, endings, sample, assumptions } = await forecastOf(notes);
    assert.deepEqual([members[0].healthLost, members[1].healthLost > 0], [0, true]);
    assert.equal(endings['foes fled'], 1);
    assert.equal(sample(1).filter((line) => /Wolf \d (?:falls|is dead)/.test(line)).length, 2);
    assert.ok(
      assumptions.includes(
        'The foes attack Bo, and then at random, and flee with 50% of them down.',
      ),
    );
  });

  it('hope for a high roll against reduction that stops the mean', async () => {
    const hero = character('name: Ann', 'classes: { fighter: 4 }', 'weapons: [longsword]');
    const bones = monster('Bones', 'type: undead', 'hp: 3', 'ac: 10', 'dr: 6/bludgeoning');
    assert.ok((await forecastOf(new Notes(hero + bones + test('creatures: [Bones]')))).win > 0.9);
  });

  it('cleave once a turn after felling a foe, and again with Great Cleave', async () => {
    const rat = monster('Rat', 'hp: 1', 'ac: -20');
    const cleaves = async (feats, weapon = 'greatsword') => {
      const hero = character(
        'name: Ann',
        'classes: { fighter: 4 }',
        'abilities: { str: 16 }',
        `weapons: [${weapon}]`,
        `feats: [Power Attack, ${feats}]`,
      );
      const { sample } = await forecastOf(
        new Notes(hero + rat + test('creatures: [4 Rats]', 'rounds: 1')),
        { fights: 10 },
      );
      return Math.max(
        ...Array.from(
          { length: 10 },
          (_, at) => sample(at + 1).filter((line) => line.startsWith('Ann: Cleave')).length,
        ),
      );
    };
    assert.deepEqual(
      [
        await cleaves('Cleave'),
        await cleaves('Cleave, Great Cleave'),
        await cleaves('Cleave', 'longbow'),
      ],
      [1, 3, 0],
    );
  });

  it('choose among the forms of a spell, and claim no circumstance', async () => {
    const priest = character(
      'name: Mo',
      'classes: { cleric: 5 }',
      'abilities: { wis: 18 }',
      'spells: [Resist Energy, Searing Light]',
      'hp: 60',
    );
    const flame = monster(
      'Flame',
      'type: undead',
      'hp: 200',
      'ac: 10',
      'weapons: { touch: +9 1d4+6 fire }',
    );
    const text = (
      await forecastOf(new Notes(priest + flame + test('creatures: [Flame]')), { fights: 1 })
    ).records(1);
    assert.match(text, /cast Resist Energy \(fire\) on Mo[^]*cast Searing Light vs Flame/);
    assert.doesNotMatch(text, /shuns light/);
  });

  it('stand up when knocked down', async () => {
    const hound = monster(
      'Hound',
      'hp: 40',
      'ac: 14',
      'weapons: { bite: +9 1d2 }',
      'features: [Bowl Over]',
    );
    const notes = new Notes(
      rules('Bowl Over: { on hit: yes, gives: prone }') +
        fighter('Ann') +
        hound +
        test('creatures: [Hound]'),
    );
    const text = (await forecastOf(notes, { fights: 5 })).records();
    assert.match(text, /\+turn \[Ann\].*\nAnn: lose prone .*\nAnn: attack/);
    assert.doesNotMatch(text, /Ann: attack.*- 4 prone/);
  });

  it('call a draw at the stated round', async () => {
    const wall = monster('Wall', 'hp: 10', 'ac: 10', 'dr: 100/-');
    const notes = new Notes(
      fighter('Ann', 'dr: 100/-') + wall + test('creatures: [Wall]', 'rounds: 7'),
    );
    const { win, endings, rounds, assumptions } = await forecastOf(notes);
    assert.deepEqual([win, endings.draw, rounds], [0, 1, 7]);
    assert.ok(assumptions.includes('A fight that is not over after round 7 is a draw.'));
  });
});

describe('A forecast', function () {
  this.timeout(30_000);

  it('starts from the party now, or rested, and writes nothing', async () => {
    const notes = new Notes(fighter('Ann') + WOLF + test('creatures: [Wolf]') + roll());
    await notes.say('battle');
    await notes.say('Ann: take 33 damage');
    await notes.say('Wolf 1: take 12 damage');
    const text = notes.text();
    const [now, rested] = [await forecastOf(notes), await forecastOf(notes, { rested: true })];
    assert.ok(now.members[0].healthLost > 0.97 && rested.members[0].healthLost < 0.3);
    assert.match(now.sample(1)[0], /^end battle/);
    assert.equal(notes.text(), text);
    await notes.has('Ann', { hp: 1 });
  });

  it('is the same for one seed, whatever is typed while it runs', async () => {
    const notes = new Notes(
      `//- campaign.md\n${campaign('system: use')}${PAIR}${OGRE}${test('creatures: [2 Ogres]')}`,
    );
    const { study } = await forecastOf(notes);
    assert.notDeepEqual((await forecastOf(notes, { seed: 2 })).members, study.columns[0].members);
    const forecasting = (await notes.view()).forecastFights({
      encounters: ['Test'],
      seed: 1,
      fights: 40,
    });
    notes.write(notes.text().replace('hp: 29', 'hp: 290'));
    await notes.view();
    assert.deepEqual('run' in forecasting && (await forecasting.run()), study);
  });

  it('comes to the same when it is broken off at every chance', async () => {
    const text = PAIR + OGRE + test('creatures: [2 Ogres]');
    const [whole, broken] = [await forecasterOf(text), await forecasterOf(text)];
    let tries = 0;
    for (let fight = 0; fight < 10; fight++) {
      whole.next();
      while (!broken.next(-Infinity)) tries++;
    }
    assert.ok(tries > 10);
    assert.deepEqual(broken.forecast, whole.forecast);
  });

  it('goes on from a head start once, while the notes are the same', async () => {
    const notes = new Notes(
      `//- campaign.md\n${campaign('system: use')}${PAIR}${OGRE}${test('creatures: [Ogre]')}`,
    );
    const played = async () => {
      const forecasting = (await notes.view()).forecastFights({ encounters: ['Test'] });
      return (await forecasting.run({ isCancelled: () => true })).columns[0].fights;
    };
    const headStart = async () => (await notes.view()).giveHeadStart('Test', () => false);
    await headStart();
    assert.ok((await played()) >= 20);
    assert.equal(await played(), 0);
    await headStart();
    notes.write(notes.text().replace('[Ogre]', '[2 Ogres]'));
    assert.equal(await played(), 0);
  });

  it('does not list the health of a declared system as spent', async () => {
    const hero = character('name: Ash', 'system: embers', 'grit: 4', 'features: [Nosebleed]');
    const own =
      declaredIn('systems/embers.md', 'embers').note +
      rules('Nosebleed: { at turn start: take 1 damage }');
    const { members } = await forecastOf(new Notes(own + hero + WOLF + test('creatures: [Wolf]')));
    assert.ok(members[0].healthLost > 0);
    assert.equal(members[0].spent.embers, undefined);
  });

  it('stops when it is cancelled, with the fights so far', async () => {
    const forecasting = (
      await new Notes(PAIR + OGRE + test('creatures: [Ogre]')).view()
    ).forecastFights({ encounters: ['Test'], fights: 1_000_000 });
    let seen;
    const result =
      'run' in forecasting &&
      (await forecasting.run({
        onProgress: (each) => (seen = each),
        isCancelled: () => seen !== undefined,
      }));
    assert.deepEqual(result, seen);
    assert.ok(seen.progress < 1 && seen.columns[0].fights >= 5);
  });

  it('compares a foe more or fewer, and a house rule, as if each were written', async () => {
    const text = (count, rule = '') => rule + PAIR + OGRE + test(`creatures: [${count} Ogres]`);
    const figures = ({ win, rounds, members }) => ({ win, rounds, members });
    const rule = 'class levels: { fighter: { grants: Martial Training, attack: +9 } }';
    const { study } = await forecastOf(new Notes(text(2)), {
      whatIfs: [{ by: -1 }, { by: 1, creature: 'ogres' }, { rules: rule }],
    });
    assert.deepEqual(
      study.columns.map(({ label }) => label),
      ['As written', '-1 Ogre', '+1 Ogre', rule],
    );
    for (const [at, written] of [
      text(2),
      text(1),
      text(3),
      text(2, fence('rules', rule)),
    ].entries())
      assert.deepEqual(figures(study.columns[at]), figures(await forecastOf(new Notes(written))));
    assert.ok(study.columns[3].win > study.columns[0].win);
  });

  it('compares an option as if it were written', async () => {
    const cast = character('name: Ash', ...tier.block) + OGRE + test('creatures: [Ogre]');
    const under = (...options) => new Notes(campaign('system: tier', ...options) + cast);
    const figures = ({ win, rounds, members }) => ({ win, rounds, members });
    const { study } = await forecastOf(under(), { whatIfs: [{ rules: 'soak ties: pass' }] });
    const written = await forecastOf(under('options: { soak ties: pass }'));
    assert.deepEqual(figures(study.columns[1]), figures(written));
    assert.notDeepEqual(figures(study.columns[1]), figures(study.columns[0]));
  });

  it('lists a counter as spent whatever it is called, unless it is of health', async () => {
    const notes = new Notes(character('name: Ash', 'system: pointbuy', ...pointbuy.block));
    const game = (await notes.view()).state;
    const health = healthCounters(game.actor('Ash'));
    const spent = (name) => spentBy({ kind: 'count', name, by: -2 }, health);
    assert.deepEqual(['lamp hours', 'mending hours', 'vp'].map(spent), [2, 0, 0]);
  });

  it('refuses a what-if that it cannot try', async () => {
    const notes = new Notes(PAIR + OGRE + WOLF + test('creatures: [Ogre]'));
    assert.match(
      await refusalOf(notes, { whatIfs: [{ rules: 'no such: true' }] }),
      /"no such" is not an option/,
    );
    assert.match(
      await refusalOf(notes, { whatIfs: [{ rules: 'more crits' }] }),
      /Write an option and its value/,
    );
    assert.match(
      await refusalOf(notes, { whatIfs: [{ by: -1, creature: 'Wolf' }] }),
      /has no Wolf to take away/,
    );
    assert.match(await refusalOf(notes, { whatIfs: [{ by: 1, creature: 'Ann' }] }), /only one Ann/);
    assert.match(await refusalOf(notes, { fights: 2e6 }), /from 1 to 1,000,000/);
    assert.match(
      await refusalOf(new Notes(OGRE + test('creatures: [Ogre]'))),
      /nobody on the party's side/,
    );
  });

  it('finds the number of foes for a risk', async () => {
    const text = (count) => fighter('Ann') + WOLF + test(`creatures: [${count} Wolves]`);
    const { count } = (
      await forecastOf(new Notes(text(1)), { fights: 100, risk: { chance: 0.25, of: 'defeat' } })
    ).study.risk;
    const defeat = async (wolves) =>
      1 - (await forecastOf(new Notes(text(wolves)), { fights: 100 })).win;
    assert.ok(count > 1 && (await defeat(count)) <= 0.25 && (await defeat(count + 1)) > 0.25);
  });

  it('carries wounds through a day', async () => {
    const notes = new Notes(PAIR + OGRE + test('creatures: [Ogre]'));
    const [one, day] = [
      await forecastOf(notes),
      await forecastOf(notes, { encounters: ['Test', 'Test', 'Test', 'Test'] }),
    ];
    near(day.winsThrough[0], one.win);
    assert.equal(day.win, day.winsThrough[3]);
    assert.ok(day.win < one.win ** 4 && day.rounds > 2 * one.rounds);
    assert.match(day.records(1), /^end battle.*\nwait 10 minutes[^]*^battle/m);
  });
});
