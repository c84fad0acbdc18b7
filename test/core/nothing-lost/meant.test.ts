// A GM plays, corrects and takes back. The oracle is a fresh campaign in which they did only what they
// meant: after each edit the state is that one's, or a warning says otherwise, and its fixes lead there.
// ROLLBOOK_SEED and ROLLBOOK_RUNS search further.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits, EditMemory, seededSource } from '../../../src/features';
import { sample as legendary } from '../conformance/samples/legendary';
import { sample as pointbuy } from '../conformance/samples/pointbuy';
import { sample as skill20 } from '../conformance/samples/skill20';
import { sample as tier } from '../conformance/samples/tier';
import { sample as use } from '../conformance/samples/use';
import { character, Notes, roll } from '../fixture';

const EVERYONE = ['Hero', 'Ally', 'Dummy 1', 'Dummy 2'];
const DUMMY = character(
  'name: Dummy',
  'system: srd',
  'hp: 12',
  'ac: 12',
  'weapons: { club: +6 1d6 }',
);

/** What the GM means by one line. `n` is its DC, amount or target, and `die` its first d20. */
interface Meant {
  readonly id: number;
  readonly form: number;
  n: number;
  bonus: number;
  die?: number;
}

function formsOf({ check, save, attack }) {
  const plus = (bonus) => (bonus > 0 ? ` +${bonus} aid` : '');
  const [skill, reflex] = [check, save].map((each) => each.replace(/ vs.*/, ''));
  return [
    ({ n, bonus }) => `Hero: ${skill}${plus(bonus)} vs ${8 + n}`,
    ({ n, bonus }) => `Hero: ${attack}${plus(bonus)} vs Dummy ${1 + (n % 2)}`,
    ({ n }) => `Ally: ${attack} vs ${8 + n}`,
    ({ n }) => `Dummy 1: attack club vs ${n % 2 ? 'Hero' : 'Ally'}`,
    ({ n }) => `Hero: ${reflex} vs ${8 + n} half 2d6`,
    ({ n }) => `Hero, Ally: ${reflex} vs ${8 + n} negates 1d6`,
    ({ n }) => `Ally: take ${1 + n} damage`,
    ({ n }) => `Hero: regain ${1 + n}`,
    ({ n }) => `Hero: adjust gold +${1 + n}`,
    () => 'Hero: gain shaken',
    () => 'end battle',
  ];
}

/** Within one line all dice of a size fall alike, so that a step has its dice whenever it is rolled. */
function diceOf({ id, die }: Meant, isFirst = false) {
  return (lowest, highest) => {
    const isLead = isFirst && highest === 20 && die !== undefined;
    isFirst = false;
    return isLead
      ? die
      : lowest + (((id % 997) * 31 + highest * (id % 89)) % (highest - lowest + 1));
  };
}

class Evening extends Notes {
  readonly memory = new EditMemory();
  private readonly tails = seededSource(1);

  async marks() {
    const problems = await (await this.view()).problems(this.memory);
    return problems.filter(
      ({ severity, span }) => severity !== 'info' && span.line > this.lineOf('```roll'),
    );
  }

  async do(action, line, dice) {
    const view = await this.view();
    const done = await view.withLaterRecords(view.play(action, line, { dice, stamps: this.tails }));
    if ('edits' in done) this.write(applyEdits(this.text(), done.edits));
    return done;
  }

  /** The editor indents the line if the one above is a step. A refused line is deleted again. */
  async type(request, meant) {
    const before = this.text();
    const indent = /^ */.exec(before.split('\n').at(-3))[0];
    this.write(`${before.slice(0, -4)}${indent}${request} # <${meant.id}>\n\`\`\`\n`);
    const done = await this.do({ kind: 'play' }, this.placeOf(meant), diceOf(meant, true));
    if ('error' in done) this.write(before);
    return 'edits' in done;
  }

  placeOf({ id }: Meant) {
    return this.lineOf(`<${id}>`);
  }

  change(meant, how) {
    const lines = this.text().split('\n');
    this.write(lines.with(this.placeOf(meant), how(lines[this.placeOf(meant)])).join('\n'));
  }

  async state() {
    const view = await this.view();
    return EVERYONE.map((name) => {
      const { values, sheet } = view.character(name);
      return [
        name,
        Object.entries(values)
          .filter(([, value]) => value !== 0)
          .sort(),
        sheet.conditions,
      ];
    });
  }
}

const number = fc.noBias(fc.nat(9_999));
const KINDS = ['play', 'play', 'play', 'request', 'bonus', 'die', 'die and total', 'take back'];
const steps = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...KINDS)), number, number), {
  maxLength: 16,
  size: 'max',
});

for (const [system, sample] of Object.entries({ use, tier, legendary, pointbuy, skill20 }))
  describe(`An evening of ${system} that is corrected by hand`, () => {
    const heroes = ['Hero', 'Ally'].map((name) =>
      character(`name: ${name}`, `system: ${system}`, ...sample.block),
    );
    const start = [...heroes, DUMMY, roll()].join('\n');
    const forms = formsOf(sample);
    const requestOf = (meant: Meant) => forms[meant.form](meant);

    async function oracle(all: Meant[]) {
      const fresh = new Evening(start);
      for (const meant of all) await fresh.type(requestOf(meant), meant);
      return fresh;
    }

    /** Returns what the GM now means. */
    async function edit(evening: Evening, all: Meant[], kind, a, b) {
      const meant = all[a % all.length];
      if (kind === 'play' || !meant) {
        const next = {
          id: a + 10_000 * all.length + 1e6 * (b % 7),
          form: a % forms.length,
          n: b % 14,
          bonus: 0,
        };
        if (all.some(({ id }) => id === next.id)) return all;
        return (await evening.type(requestOf(next), next)) ? [...all, next] : all;
      }
      if (kind === 'take back') {
        await evening.do({ kind: 'takeBack' }, evening.placeOf(meant), diceOf(meant));
        return all.filter((each) => each !== meant);
      }
      if (kind === 'request' || kind === 'bonus') {
        const old = requestOf(meant);
        Object.assign(meant, kind === 'bonus' ? { bonus: b % 5 } : { n: b % 14 });
        evening.change(meant, (line) => line.replace(old, requestOf(meant)));
      } else if (meant.form < 5 && (system !== 'legendary' || meant.form === 3)) {
        evening.change(meant, (line) =>
          line.replace(/=> \[(\d+)\](.*?) = (-?\d+)/, (_, face, rest, total) => {
            meant.die = 1 + (b % 20);
            return `=> [${meant.die}]${rest} = ${kind === 'die' ? total : total - face + meant.die}`;
          }),
        );
      }
      return all;
    }

    it('is what the GM meant, or is marked until it is', async function () {
      const { ROLLBOOK_SEED = 1, ROLLBOOK_RUNS } = process.env;
      if (ROLLBOOK_RUNS) this.timeout(0);
      const property = fc.asyncProperty(steps, async (taken) => {
        const evening = new Evening(start);
        let all: Meant[] = [];
        for (const [kind, a, b] of taken) {
          await evening.marks();
          all = await edit(evening, all, kind, a, b);
          for (let fixes = 0, mark; (mark = (await evening.marks())[0]); fixes++) {
            const shown = `${mark.message}\n${evening.text().slice(start.length - 12)}`;
            assert.ok(fixes < 40, shown);
            // A record that play could not have written has been marked, and is the GM's to settle.
            if (!mark.remedies) return assert.equal(mark.code, 'impossible-value', shown);
            const meant = all.findLast((each) => evening.placeOf(each) <= mark.span.line);
            const [{ action }] = mark.remedies;
            const done = await evening.do(action, mark.span.line, diceOf(meant));
            assert.equal(done.error, undefined, shown);
            all = all.filter(({ id }) => evening.text().includes(`<${id}>`));
          }
          const fresh = await oracle(all);
          const [got, meant] = [evening, fresh].map((each) => each.text().slice(start.length - 12));
          assert.deepEqual(await evening.state(), await fresh.state(), `${got}\nis not\n${meant}`);
          assert.doesNotMatch(got, /^ +.*<\d+>/m);
        }
      });
      await fc.assert(property, {
        includeErrorInReport: true,
        endOnFailure: Boolean(ROLLBOOK_RUNS),
        seed: Number(ROLLBOOK_SEED),
        numRuns: Number(ROLLBOOK_RUNS ?? 5),
      });
    });
  });
