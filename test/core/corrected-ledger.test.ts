import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseRecord } from '../../src/record/parse';
import { Journal } from '../../src/state/journal';
import { Ledger } from '../../src/state/ledger';

const EFFECTS = [
  ...['', 'hp -3', 'hp +5', 'gold +2', 'B: hp -1', 'C: +prone', '+blessed for 2 rounds'],
  ...[
    '-blessed',
    '-flat-footed',
    'rogue 2 -> 3',
    '+dead (died as fighter 2)',
    '-dead (raised)',
    'hp -1, B: gold +1',
    'table: rounds +1',
  ],
  ...['table: +battle', 'table: -battle', 'table: minutes +1, hp +1', 'table: +turn (B)'],
];
const PER_SESSION = 70;

const record = fc.option(fc.tuple(fc.constantFrom('A', 'B'), fc.constantFrom(...EFFECTS)));
const edit = fc.tuple(
  fc.nat(3 * PER_SESSION - 4),
  fc.array(record, { maxLength: 3 }),
  fc.boolean(),
);

function entryOf(played, at) {
  if (!played) return undefined;
  const [actor, effects] = played;
  const stamp = `@${1 + Math.floor(at / PER_SESSION)}.${1 + (at % PER_SESSION)}-aaa`;
  const { record } = parseRecord(effects ? `{${effects}} ${stamp}` : stamp);
  return { ...record, actor, path: 'a.md', line: at, opens: false, request: 0 };
}

/** All that a ledger holds, with its maps in their order. */
const contentsOf = (ledger) =>
  JSON.stringify(ledger.fork(), (key, value) =>
    value instanceof Map
      ? [...value]
      : /^(?:previous|first|newest)$/.test(key)
        ? [value?.stamp, value?.effect]
        : value,
  );

describe('a ledger whose records are corrected', () => {
  it('equals one that is folded from the start', () => {
    const records = fc.array(record, { minLength: 3 * PER_SESSION, maxLength: 3 * PER_SESSION });
    fc.assert(
      fc.property(records, fc.array(edit, { minLength: 8 }), (played, edits) => {
        const [journal, entries] = [new Journal(), played.map(entryOf)];
        for (const [from, typed, isAsked] of edits) {
          entries.splice(from, typed.length, ...typed.map((each, at) => entryOf(each, from + at)));
          journal.set('a.md', entries.filter(Boolean));
          if (!isAsked) continue;
          const cold = new Ledger();
          for (const [at, entry] of entries.entries()) {
            if (at % 50 === 20)
              assert.equal(
                contentsOf(journal.folds.before(entryOf(['A', ''], at).stamp)),
                contentsOf(cold),
              );
            if (entry) cold.post(entry);
          }
          assert.equal(contentsOf(journal.folds.now), contentsOf(cold));
        }
      }),
      { seed: 21, numRuns: 80 },
    );
  });

  it('keeps the accounts of those whom a correction does not touch', () => {
    const journal = new Journal();
    const entries = [
      ['A', 'hp -3'],
      ['A', 'hp -2'],
      ['B', 'hp -1'],
      ['A', 'hp +1'],
    ].map(entryOf);
    journal.set('a.md', entries);
    const before = journal.folds.now;
    journal.set('a.md', entries.with(1, entryOf(['A', 'hp -7'], 1)));
    const { now } = journal.folds;
    assert.equal(now.account('B'), before.account('B'));
    assert.equal(
      now
        .account('A')
        .tally(now, () => 'ever')
        .missing('hp'),
      3 + 7 - 1,
    );
  });
});

describe('a value that lasts a session or a battle', () => {
  it('counts only the records of that one, however often it is asked for', () => {
    const steps = fc.array(
      fc.tuple(
        fc.constantFrom('hp -1', 'hp -2', 'table: -battle', 'session'),
        fc.constantFrom('ever', 'session', 'battle', undefined),
      ),
      { minLength: 12 },
    );
    fc.assert(
      fc.property(steps, (played) => {
        const [ledger, lost] = [new Ledger(), { ever: 0, session: 0, battle: 0 }];
        let session = 1;
        for (const [at, [effects, asked]] of played.entries()) {
          const isNew = effects === 'session';
          const text = isNew ? `@${++session}.${at}-aaa` : `{${effects}} @${session}.${at}-aaa`;
          ledger.post({ ...parseRecord(text).record, actor: 'A' });
          for (const lifetime of Object.keys(lost))
            lost[lifetime] += Number(/^hp -(\d)/.exec(effects)?.[1] ?? 0);
          if (isNew) lost.session = 0;
          if (isNew || effects.includes('battle')) lost.battle = 0;
          if (asked)
            assert.equal(
              ledger
                .account('A')
                .tally(ledger, () => asked)
                .missing('hp'),
              lost[asked],
            );
        }
      }),
      { seed: 21, numRuns: 200 },
    );
  });
});
