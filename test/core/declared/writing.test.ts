// What a GM meets while writing a system: its odds, its mistakes, and the editor's help.
import assert from 'node:assert/strict';
import { campaign, character, fence, near, Notes, roll } from '../fixture';
import { recapPage } from '../recap-page';

const system = (...lines) => fence('system', 'name: mine', ...lines);
const game = (...lines) =>
  new Notes(
    campaign('system: mine') +
      system('stats:', '  traits: [cool, hard]', ...lines) +
      character('name: Ann', 'cool: 1', 'hard: 3'),
  );
const MOVE = [
  'checks:',
  '  dare:',
  '    roll: 2d6 + cool',
  '    outcomes: { strong hit: 10+, weak hit: 7-9, miss: 6- }',
];

describe('A declared system', () => {
  it('gives the exact odds of each band', async () => {
    const { odds } = await game(...MOVE).forecast('Ann: dare');
    assert.deepEqual(
      odds.outcomes.map(({ text }) => text),
      ['miss', 'weak hit', 'strong hit'],
    );
    [10, 16, 10].forEach((ways, at) => near(odds.outcomes[at].chance, ways / 36));
    near(odds.success, 26 / 36);
  });

  it('takes real dice, and tells the players the band', async () => {
    const notes = game(...MOVE);
    await notes.say('new session');
    assert.equal(
      await notes.say('Ann: dare => [3, 4]'),
      'Ann: dare => [3, 4] + 1 cool = 8 success "weak hit"',
    );
    assert.match(await recapPage(notes), /weak hit/);
  });

  it('puts a bonus into the size of a pool, which never falls under no dice', async () => {
    const notes = game('checks:', '  tests: { each: traits, roll: (stat + bonus)d6>=5, vs: 1 }');
    for (const [request, dice] of Object.entries({
      cool: 1,
      'hard + cool': 4,
      'hard -1 dark': 2,
      'cool -3': 0,
    }))
      near(await notes.chance(`Ann: ${request}`), 1 - (2 / 3) ** dice);
  });

  it('picks the first formula that holds, and looks one up in a table', async () => {
    const notes = game(
      'values:',
      '  edge: { by: hard, 1: 10, 3: 20, 4: 30 }',
      '  mood: [1 when cool > 1, 2 when hard > 1, 3]',
    );
    await notes.has('Ann', { edge: 20, mood: 2 });
  });

  it("lets damage test an attack's band, and a weapon read its wielder", async () => {
    const notes = game(
      ...['pools:', '  hp: 20', '  shots: 2', 'health: hp', 'values:', '  parry: 2 + hard'],
      'attack: { roll: d8, vs: target parry, outcomes: { raise: margin 2+ }, damage: [weapon + 10 when raise, weapon] }',
      ...['weapons: { fist: hard + 1d4 }', 'everyone:', '  Ammo: { after attack: lose 1 shot }'],
      ...['actions:', '  reload: { after use: refill shots }'],
    );
    await notes.say('Ann: gain fist');
    near(await notes.chance('Ann: attack fist vs Ann'), 4 / 8);
    await notes.say('Ann: attack fist vs Ann', 7, 2);
    await notes.has('Ann', { hp: 20 - (3 + 2 + 10), shots: 1 });
    await notes.say('Ann: reload');
    await notes.has('Ann', { shots: 2 });
    assert.deepEqual(await notes.problems(), []);
  });

  it("reads a contest's bands from the rival's total", async () => {
    const notes = game(
      'checks:',
      '  tests: { each: traits, roll: d6 + stat, vs: 9, outcomes: { tie: margin 0 } }',
    );
    assert.match(await notes.say('Ann: cool vs Ann: hard', 5, 3), /= 6 vs .* = 6 success "tie"/);
  });

  it('stands in the side bar, with a track that fills as its health', async () => {
    const notes = game(
      'pools:',
      '  harm: { starts: 0, max: 4 }',
      'health: harm',
      'defence: 5 + cool',
    );
    assert.match(await notes.say('Ann: take 3 damage'), /harm \+3/);
    assert.match(JSON.stringify((await (await notes.view()).overview()).party), /"left":1,"max":4/);
    assert.match(await notes.say('Ann: take 3 damage'), /Ann is down/);
  });

  it('lets a situation change a stat for one roll', async () => {
    const notes = game(
      'checks:',
      '  tests: { each: traits, roll: d10, under: 2 * stat }',
      'situations:',
      '  rain: { hard: -1 }',
    );
    near(await notes.chance('Ann: hard'), 0.6);
    near(await notes.chance('Ann: hard with rain'), 0.4);
  });

  it('raises a stat for what it costs', async () => {
    const notes = game(
      'pools:',
      '  xp: { starts: 0 }',
      'advancement: { earns: xp, raise: { traits: 3 * score } }',
    );
    await notes.say('award 10');
    assert.match(await notes.say('Ann: raise hard'), /has only 10 xp/);
    await notes.say('Ann: raise cool');
    await notes.has('Ann', { cool: 2, xp: 4 });
  });

  it('extends another, whose groups take in what it adds', async () => {
    const notes = new Notes(
      fence(
        'system',
        'name: grim',
        'extends: 5e',
        'stats:',
        '  abilities: { each: [str, dex, con, int, wis, cha, san], usual: 10, modifier: (score - 10) / 2 }',
        'rests: { long rest: 7 days }',
      ) + character('name: Ann', 'system: grim', 'san: 14'),
    );
    assert.deepEqual(await notes.problems(), []);
    near(await notes.chance('Ann: san save vs 13 with advantage'), 0.75);
    await notes.say('Ann: take 3 damage');
    await notes.say('Ann: rest 8 hours');
    await notes.has('Ann', { hp: 5 });
  });

  it('follows an edit at once, and leaves old records as they are', async () => {
    const notes = game('pools:', '  luck: 2 * hard');
    await notes.say('Ann: spend 2 luck');
    notes.write(notes.text().replace('2 * hard', '3 * hard'));
    await notes.has('Ann', { luck: 7 });
    assert.deepEqual(await notes.problems(), []);
  });
});

describe('A mistake in a system block', () => {
  const mistakes = [
    [['values:', '  guard: 7 + coll'], /"coll".*Did you mean "cool"/],
    [['values:', '  guard: 7 + 1d6'], /cannot hold dice/],
    [['values:', '  guard: guard + 1'], /cycle: guard needs guard/],
    [['pools:', '  luck: { max: 3, refils: rest }'], /"refils".*Did you mean "refills"/],
    [['pools:', '  luck: { max: 3, refills: sesion }'], /"sesion".*Did you mean "session"/],
    [['pools:', '  total: 3'], /a meaning of its own/],
    [['pools:', '  cool: 3'], /one of the stats already/],
    [['health: { pool: hp }'], /"hp" is not a pool/],
    [['sheet: { Top: [hardd] }'], /"hardd".*Did you mean "hard"/],
    [['extends: mine'], /cycle: mine extends mine/],
    [['extends: use'], /cannot be extended/],
    [['rests: { nap: soon }'], /Give the time/],
    [['helth: { pool: hp }'], /"helth".*Did you mean "health"/],
    [['everyone:', '  Echo: { after taking damage: take 1 damage }'], /sets itself off/],
  ];
  for (const [lines, message] of mistakes)
    it(`is marked in ${lines.join(' ')}, and the rest plays`, async () => {
      const notes = game(...MOVE, ...lines);
      await notes.onlyProblem(message);
      near(await notes.chance('Ann: dare'), 26 / 36);
    });

  for (const [line, message] of Object.entries({
    'bad: { each: trait, roll: 2d6 + stat }': /"trait".*Did you mean "traits"/,
    'bad: { roll: 2d6, failure: bad }': /cycle: bad leads to bad/,
    'bad: { roll: 2d6 +, vs: 7 }': /should follow/,
    'bad: { roll: 2d6, vs: 7, under: 9 }': /not both/,
  }))
    it(`is marked in the check ${line}`, () => game(...MOVE, `  ${line}`).onlyProblem(message));

  it('refuses only the rolls that need it, and says why', async () => {
    const notes = game(
      ...MOVE,
      '  fret: 2d6 + worry',
      'values:',
      '  worry: dread',
      '  dread: worry',
    );
    assert.match(
      await notes.say('Ann: fret'),
      /refused: The rule for "worry" has an error. This is a cycle/,
    );
    assert.match(await notes.say('Ann: dare', 6, 6), /strong hit/);
  });

  it('refuses a formula that runs away', async () => {
    const names = Array.from({ length: 12 }, (_, at) => `step ${at}`);
    const squares = names.map(
      (name, at) => `  ${name}: ${at === 0 ? 'hard' : `${names[at - 1]} * ${names[at - 1]}`}`,
    );
    const notes = game(
      'values:',
      ...squares,
      'checks:',
      '  big: d6 + step 11',
      '  many: (step 4)d6',
    );
    assert.match(await notes.say('Ann: big'), /refused: .*largest total/);
    assert.match(await notes.say('Ann: many'), /refused: .*10,000 dice/);
  });

  it('is marked on a system with no name, or with a taken one', async () => {
    await new Notes(fence('system', 'title: Mine')).onlyProblem(/needs a name/);
    await new Notes(fence('system', 'name: 5e')).onlyProblem(/is built in/);
  });
});

describe('The editor in a system block', () => {
  const BASE = ['stats:', '  traits: [cool, hard]', 'rests: { nap: 1 hour }'];
  const completions = [
    [system('hea$0'), 'health'],
    [system(...BASE, 'pools:', '  luck: { ref$0 }'), 'refills'],
    [system(...BASE, 'pools:', '  luck: { refills: 1 each n$0 }'), 'nap'],
    [system(...BASE, 'values:', '  guard: 7 + co$0'), 'cool'],
    [system(...BASE, 'checks:', '  tests:', '    each: tr$0'), 'traits'],
    [system(...BASE, 'checks:', '  tests:', '    roll: 2d6 + st$0'), 'stat'],
    [system(...BASE, 'attack:', '  outcomes:', '    crit: { when: nat$0 }'), 'natural'],
    [system(...BASE, 'conditions:', '  tired: { ha$0 }'), 'hard'],
    [system('extends: $0'), '5e'],
    [fence('rules', 'poo$0'), 'pools'],
    [fence('rules', 'pools:', '  sanity: 5 * wis sc$0'), 'wis score'],
    [system(...BASE) + campaign('system: m$0'), 'mine'],
    [system(...BASE) + character('system: mine', 'ha$0'), 'hard'],
    [character('system: 5e', 'skills: [Ath$0]'), 'Athletics'],
    [character('system: 5e', 'weapons: [rap$0]'), 'rapier'],
    [character('name: Ann', 'system: 5e') + roll('Ann: Wis save with adv$0'), 'advantage'],
    [
      fence('rules', 'situations:', '  edge: { rolls: d20 as 2d20kh1 }') +
        character('name: Ann', 'classes: { fighter: 1 }') +
        roll('Ann: Spot vs 10 with e$0'),
      'edge',
    ],
  ];
  for (const [text, label] of completions)
    it(`completes ${text
      .split('\n')
      .find((line) => line.includes('$0'))
      .trim()} to ${label}`, async () => {
      const notes = new Notes(text);
      const all = (await notes.view()).language.completions(
        notes.cursor.line,
        notes.cursor.column,
        true,
      );
      assert.ok(
        all.some((each) => each.label === label),
        all.map((each) => each.label).join(),
      );
    });

  const hovers = [
    [['pools:', '  luck: { max: 3, ref$0ills: nap }'], /When it is whole again/],
    [
      ['pools:', '  lu$0ck: { max: 3, refills: nap }'],
      /A pool of up to 3, which starts full. It refills each nap/,
    ],
    [['values:', '  guard: 7 + co$0ol'], /A stat, which is 0 unless a block gives it/],
    [
      ['checks:', '  te$0sts: { each: traits, roll: (stat)d6>=5 }'],
      /hard: A check of \(hard\)d6>=5/,
    ],
  ];
  for (const [lines, message] of hovers)
    it(`explains ${lines.at(-1).trim()}`, async () => {
      assert.match(
        (await new Notes(system(...BASE, ...lines)).hover())
          .replaceAll('\\', '')
          .replaceAll('&gt;', '>'),
        message,
      );
    });
});
