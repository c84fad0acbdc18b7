import assert from 'node:assert/strict';
import { parseRecord } from '../../../src/record/parse';
import { logLine } from '../../../src/views/log-line';

const outcome = (request, written) =>
  logLine({ request, record: parseRecord(`${written} @1.1-aaa`).record }).outcome;

describe('a line of the log', () => {
  it('tells of time that passed, unless the request has said so', () => {
    assert.equal(outcome('next turn', '{table: rounds +1}'), 'new round');
    assert.equal(outcome('Osric: pray', '{table: hours +1}'), 'hours +1');
    assert.equal(outcome('round', '{table: rounds +1}'), '');
    assert.equal(outcome('rest 8 hours', '{table: hours +8; Ann: hp +5}'), 'Ann: hp +5');
  });
});
