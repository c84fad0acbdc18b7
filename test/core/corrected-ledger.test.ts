import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseRecord } from '../../src/record/parse';
import { Journal } from '../../src/state/journal';
import { Ledger } from '../../src/state/ledger';

const EFFECTS = [
  ...['', 'hp -3', 'hp +5', 'gold +2', 'B: hp -1', 'C: +prone', '+blessed for 2 rounds'],
  ...['-blessed', '-flat-footed', 'rogue 2 -> 3', 'hp -9 [died as fighter 2]', 'hp +9 [raised]'],
  ...['hp -1 [start 20]', 'hp -1; B: gold +1', 'table: rounds +1', 'table: +turn [B]'],
  ...['table: +battle', 'table: -battle', 'hp +1; table: minutes +1', 'D: cursed +1'],
  ...['table: days +2; D: +cursed for 3 days', 'table: -battle; D: hp -1; table: -battle'],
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
  const { record, fault } = parseRecord(effects ? `{${effects}} ${stamp}` : stamp);
  assert.equal(fault, undefined);
  return { ...record, actor, path: 'a.md', line: at, opens: false, request: 0 };
}

const timesOf = (ledger) =>
  ledger.owners().map((owner) => {
    const tally = ledger.account(owner).tally(ledger, () => 'session');
    return [tally.activeEffects(), tally.when('hp')];
  });

/** All that a ledger holds, with its maps in their order. */
const contentsOf = (ledger) =>
  JSON.stringify([ledger.fork(), timesOf(ledger)], (key, value) =>
    key === 'within'
      ? undefined
      : value instanceof Map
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

  describe('at a rest or a battle long ago', () => {
    const played = [
      ['A', '+blessed for 3 days'],
      ['A', 'table: days +1'],
      ['A', 'table: +battle, rounds +1'],
      ['A', 'table: -battle'],
      ['A', 'table: -battle'],
      ['B', '+cursed for 1 day'],
      ['C', 'hp -1'],
    ];
    function afterEditing(at, effects) {
      const [journal, entries] = [new Journal(), played.map(entryOf)];
      journal.set('a.md', entries);
      const before = journal.folds.now;
      journal.set('a.md', entries.with(at, entryOf(['A', effects], at)));
      const { now } = journal.folds;
      const endOf = (owner) =>
        now
          .account(owner)
          .tally(now, () => 'ever')
          .activeEffects()[0]?.until;
      return { before, now, endOf };
    }
    const DAY = 24 * 60 * 60;

    it('moves the end of an effect that was gained later, and not of one gained earlier', () => {
      const { now, endOf } = afterEditing(1, 'table: days +2');
      assert.deepEqual([now.clock, endOf('A'), endOf('B')], [2 * DAY + 6, 3 * DAY, 3 * DAY + 6]);
    });

    it('keeps the later accounts when a battle has lost its end', () => {
      const { before, now } = afterEditing(3, '');
      assert.equal(now.account('C'), before.account('C'));
    });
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
