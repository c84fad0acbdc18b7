import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readBlock } from '../../../src/players/lines';
import { character, fence, Notes, roll } from '../fixture';
import { CAST, page as recap, screen, stamped } from './evening';

const FIGHT = [
  'battle => {table: +battle}',
  'Ogre: attack club vs Mira => [15] + 4 = 19 hit',
  '  damage => [1] + 2 = 3 {Mira: hp -1}',
  'Assassin: Hide => [9] + 9 = 18',
  'Assassin: attack club vs Bo => [15] + 4 = 19 hit',
  '  damage => [1] + 2 = 3 {Bo: hp -1}',
  'reveal Goblin as a shadow =>',
  'round => {table: rounds +1}',
  'Bo: gain cursed => {+cursed}',
  'Mira: attack longsword vs Ogre => [3] + 4 = 7 miss',
  'Mira: gain shaken => {+shaken}',
];
const SESSION = stamped(...Array(7).fill(FIGHT).flat());

const EDITS = [
  (line) => [`${line} # secret`],
  (line) => ['# secret', line],
  (line) => [line.replace(' =>', ' shown =>')],
  (line) => [line.replace(/hp -\d/, 'hp -4')],
  (line) => [line.trimStart()],
  (line) => ['Bo: Spot', line],
  (line) => [`${line.replace(/ =>.*/, '')} # secret`, line],
  (line) => ['```', '%%', '```roll', line, '```', '%%', '```roll'],
  (line) => ['```', '', '```roll secret', line, '```', '', '```roll'],
  () => [],
];

describe('A block that is read from part of the way down', () => {
  it('gives each line the marks, the doer and the parent that a whole reading does', async () => {
    const line = fc.constantFrom(
      ...[
        'Bo: Spot',
        'Bo: Spot # secret',
        'Mira: Spot shown',
        'round',
        'damage',
        '# secret',
        '# Hm',
        '',
      ],
      ...['  damage', '  Mira: Spot secret', '    damage', '  # secret'],
    );
    const said = ({ line, index, doer, isSecret, isShown, remarks, parent }) => [
      line,
      index,
      doer,
      isSecret,
      isShown,
      remarks,
      parent?.line,
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(line, { minLength: 8, maxLength: 14 }), async (lines) => {
        const page = (await new Notes(`${CAST}//- one.md\n${roll(...lines)}`).view())['page'];
        const [block] = page.note.rolls;
        const whole = readBlock(page, page.path, page.note, block).map(said);
        for (const from of whole.keys()) {
          const part = readBlock(page, page.path, page.note, block, from).map(said);
          assert.ok(part.length >= whole.length - from);
          assert.deepEqual(part, whole.slice(-part.length));
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("The players' screen, after edits to a long session", () => {
  it('is the same as when the notes are read afresh', async () => {
    const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...EDITS), fc.boolean());
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 6, maxLength: 6 }), async (edits) => {
        const notes = new Notes(`${CAST}//- one.md\n`);
        const type = async (lines) => {
          notes.workspace.edit('/notes/one.md', roll(...lines));
          const shown = await screen(notes);
          assert.deepEqual(shown, await screen(new Notes(`${CAST}//- one.md\n${roll(...lines)}`)));
          seen.add(JSON.stringify(shown));
        };
        let lines = SESSION;
        await type(lines);
        for (const [place, change, isUndone] of edits) {
          const at = place % lines.length;
          const edited = lines.toSpliced(at, 1, ...change(lines[at]));
          await type(edited);
          if (isUndone) await type(lines);
          else lines = edited;
        }
      }),
      { seed: 3, numRuns: 25 },
    );
    assert.ok(seen.size > 5, 'the edits changed nothing that is shown');
  });
});

describe("The players' screen, after edits to earlier sessions", () => {
  const SESSIONS = 11;
  const RESTING = [
    'Vorlag: take 1 secret => 1 {hp -1}',
    'Vorlag: take 1 => 1 {hp -1}',
    'Bo: take 2 secret => 2 {hp -2}',
    'Bo: regain 2 secret => 2 {hp +2}',
    'end battle => {table: -battle}',
    'Mira: gain dazzled for 7 days => {+dazzled for 7 days}',
    'rest 1 day => {table: days +1; Bo: hp +2}',
  ];
  const sessionOf = (number) =>
    stamped(
      'new session =>',
      ...(number % 3 ? FIGHT : SESSION.slice(0, 66)),
      ...RESTING,
      ...FIGHT,
    ).map((line, at) => line.replace(/@1\.\d+/, `@${number}.${at + 1}`));
  const CORRECTIONS = [
    ...EDITS,
    ...[2, 3, 4, 5, 6, 7, 8, 9].map((by) => (line) => [line.replace(/hp [-+]\d/, `hp -${by}`)]),
    (line) => [line.replace('+cursed', '+blinded').replace('Mira: hp', 'Bo: hp')],
    (line) => [line.replace('a shadow', 'a rat').replace('days +1', 'days +2')],
  ];

  const BLOCK_EDITS = [
    ['hp: 20', 'hp: 200'],
    ['name: Ogre\n', 'name: Ogre\nunique: yes\n'],
    ['name: Assassin\nsystem: srd\nhp: 20', 'name: Assassin\nsystem: srd\nhp: 1'],
    ['name: Goblin', 'name: Kobold'],
    ['name: Kobold', 'name: Goblin'],
    ['name: Assassin', 'name: Spy'],
    ['name: Vorlag', 'name: Vorlag the Red'],
    ['party: [Mira, Bo]', 'party: [Mira, Bo]\nconditions: { cursed: { con: -4 } }'],
  ];

  /** Forty sessions, more than are kept parsed. Tells whether a block added to the foes has the tenth read again. */
  async function rereading(first, later) {
    const sessions = Array.from({ length: 40 }, (_, at) => {
      const lines = stamped('new session =>', ...(at === 0 ? first : []), ...later);
      return `//- ${at + 1}.md\n${roll(...lines.map((line) => line.replace('@1.', `@${at + 1}.`)))}`;
    });
    const [notes, read] = [new Notes(CAST + sessions.join('')), new Set()];
    await screen(notes);
    notes.disk.has = (path) => read.add(path) && Map.prototype.has.call(notes.disk, path);
    return async (block) => {
      read.clear();
      notes.workspace.edit('/notes/foes.md', notes.disk.get('/notes/foes.md') + block);
      await screen(notes);
      return read.has('/notes/10.md');
    };
  }
  const TROLL = character('name: Troll', 'system: srd', 'hp: 9');

  it('reads no old session again for a new creature or rule, unless a line names the creature', async () => {
    const isReadAfter = await rereading([], FIGHT);
    assert.equal(await isReadAfter(TROLL), false);
    assert.equal(await isReadAfter(fence('rules', 'conditions: { glum: { will: -1 } }')), false);
    assert.equal(await isReadAfter(character('name: Shadow', 'system: srd', 'hp: 9')), true);
  });

  it('does not for a secret wound that has healed, and does for a secret that lasts', async () => {
    const later = ['Bo: take 1 => 1 {hp -1}', 'Bo: regain 1 => 1 {hp +1}'];
    const healed = ['Bo: take 3 secret => 3 {hp -3}', 'Bo: regain 3 secret => 3 {hp +3}'];
    assert.equal(await (await rereading(healed, later))(TROLL), false);
    assert.equal(await (await rereading(healed.slice(0, 1), later))(TROLL), true);
  });

  it('is the same as when the notes are read afresh, and so is the last recap', async () => {
    const edit = fc.record({
      note: fc.noBias(fc.nat(SESSIONS - 1)),
      place: fc.noBias(fc.nat()),
      change: fc.constantFrom(...CORRECTIONS),
      how: fc.constantFrom('typed', 'typed', 'typed', 'saved', 'quoted', 'in a block'),
    });
    const seen = new Set();
    const told = async (notes) => [await screen(notes), await recap(notes)];
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 6, maxLength: 6 }), async (edits) => {
        const sessions = Array.from({ length: SESSIONS }, (_, at) => sessionOf(at + 1));
        const quoted = [];
        let cast = CAST;
        const afresh = () =>
          new Notes(
            `${cast}//- quotes.md\n${roll(...quoted)}` +
              sessions.map((lines, at) => `//- ${at}.md\n${roll(...lines)}`).join(''),
          );
        const notes = afresh();
        await screen(notes);
        for (const { note, place, change, how } of edits) {
          const lines = sessions[note];
          const places = [...lines.keys()].filter((at) => change(lines[at]).join() !== lines[at]);
          const at = places[place % places.length] ?? 0;
          if (how === 'quoted') quoted.push(`${lines[at]} # secret`);
          else if (how !== 'in a block') lines.splice(at, 1, ...change(lines[at]));
          else cast = cast.replace(...BLOCK_EDITS[place % BLOCK_EDITS.length]);
          for (const [path, text] of afresh().disk) {
            if (notes.disk.get(path) === text) continue;
            notes.disk.set(path, text);
            if (how === 'saved' || how === 'quoted') notes.workspace.close(path);
            else notes.workspace.edit(path, text);
          }
          const shown = await screen(notes);
          assert.deepEqual(shown, await screen(afresh()));
          seen.add(JSON.stringify(shown));
        }
        assert.deepEqual(await told(notes), await told(afresh()));
      }),
      { seed: 4, numRuns: 10 },
    );
    assert.ok(seen.size > 5, 'the edits changed nothing that is shown');
  });
});
