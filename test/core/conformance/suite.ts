// What a GM may count on in every system. It assumes no die, no hit points and no armour class.
import assert from 'node:assert/strict';
import { seededSource } from '../../../src/features';
import { readRollLine } from '../../../src/notes/roll-line';
import { printRecord } from '../../../src/record/print';
import { passed } from '../../../src/record/record';
import { facesIn } from '../../../src/record/working';
import type { RuleSystem } from '../../../src/rules/contract/system';
import { campaign, character, near, roll } from '../fixture';
import { sheetRequests, sideBarRequests, unplayable } from './controls';
import type { Sample } from './sample';
import { SeededNotes } from './seeded-play';
import { sharedRequests } from './shared-requests';

const DUMMY = character(
  'name: Dummy',
  'system: srd',
  'hp: 500',
  'ac: 2, touch 2, flat-footed 2',
  'bab: 4',
  'weapons: { club: +30 1d6+6 }',
);

/** Enough that any system, with any luck, has landed a blow and felt it. */
const MOST_BLOWS = 30;

const read = (text) => readRollLine({ line: 0, column: 0, text });

export function conforms(system: RuleSystem, sample: Sample) {
  const hero = (name) => character(`name: ${name}`, `system: ${system.name}`, ...sample.block);
  const table = (seed = 1, ...house) =>
    new SeededNotes(
      (sample.note ?? '') +
        campaign(
          'party: [Hero, Ally]',
          ...(house.length > 0 ? house : [`system: ${system.name}`]),
        ) +
        hero('Hero') +
        hero('Ally') +
        DUMMY,
      seed,
    );
  const own = (phrase) => `Hero: ${phrase}`;
  const state = async (notes, name = 'Hero') => ({
    values: (await notes.character(name)).values,
    conditions: await notes.conditions(name),
  });
  const everyone = async (notes) => [
    await state(notes, 'Hero'),
    await state(notes, 'Ally'),
    await state(notes, 'Dummy'),
  ];

  /** Plays a request until it has changed someone, and gives the lines that did it. */
  async function untilChanged(notes, request, name) {
    const before = JSON.stringify(await state(notes, name));
    for (let blow = 0; blow < MOST_BLOWS; blow++) {
      const { text } = await notes.ask(request);
      if (JSON.stringify(await state(notes, name)) !== before) return text;
    }
    assert.fail(`"${request}" never changed ${name}`);
  }

  const shared = sharedRequests(sample);
  const scenes = [...shared.map((request) => [request]), sample.own.map(own)];

  it('reads its sample without complaint', async () => {
    assert.deepEqual(await table().faults(), []);
  });

  for (const requests of scenes) {
    it(`plays "${requests.join('", "')}" to its end, in records that parse back`, async () => {
      for (const seed of [1, 2, 3]) {
        const notes = table(seed);
        for (const request of requests) {
          for (const text of (await notes.ask(request)).text.split('\n')) {
            const { record, fault, resultStart } = read(text);
            assert.ok(record && !fault, `"${text}" is not a whole record`);
            assert.equal(printRecord(record), text.slice(resultStart).trim());
          }
        }
        assert.deepEqual(await notes.faults(), []);
      }
    });
  }

  it('ends a check in success or failure, and an attack in hit or miss', async () => {
    const notes = table();
    assert.match((await notes.ask(own(sample.check))).verdict, /^(?:success|failure)$/);
    assert.match((await notes.ask(own(sample.save))).verdict, /^(?:success|failure)$/);
    assert.match((await notes.ask(own(`${sample.attack} vs Dummy`))).verdict, /^(?:hit|miss)$/);
  });

  it('never rolls or writes when it is read', async () => {
    const notes = table();
    await notes.ask(own(`${sample.attack} vs Dummy`));
    notes.type(shared.join('\n'));
    const text = notes.text();
    const reading = async (each) => {
      const view = await each.view();
      const hovers = text.split('\n').map((_, line) => view.hover(line, 2));
      return [hovers, view.lenses(), view.hints(), await view.problems(), await everyone(each)];
    };
    const first = await reading(notes);
    assert.deepEqual(await reading(notes), first);
    assert.deepEqual(await reading(new SeededNotes(text, 2)), first);
    assert.equal(notes.text(), text);
  });

  it('gives odds that sum to 1', async () => {
    const notes = table();
    for (const request of shared) {
      const { odds } = await notes.forecast(request);
      if (!odds) continue;
      const all = [...odds.distribution.chances].reduce((sum, chance) => sum + chance, 0);
      near(all, 1, 1e-6);
      assert.ok(odds.success === undefined || (odds.success >= 0 && odds.success <= 1), request);
    }
  });

  it('gives the odds that typing every face gives', async () => {
    const request = own(sample.check);
    const [dice, source] = [[], seededSource(1)];
    const { text } = await table().ask(request, (lowest, highest) => {
      dice.push(Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at));
      return source(lowest, highest);
    });
    const throws = dice
      .slice(0, facesIn(read(text.split('\n')[0]).record.sum.terms).length)
      .reduce((all, die) => all.flatMap((faces) => die.map((face) => [...faces, face])), [[]]);

    const notes = table();
    const [blank, totals] = [notes.text(), new Map()];
    let passes = 0;
    for (const faces of throws) {
      const { total, verdict } = await notes.ask(`${request} => [${faces.join(', ')}]`, () =>
        assert.fail('a typed line rolled a die'),
      );
      totals.set(total, (totals.get(total) ?? 0) + 1);
      passes += Number(passed(verdict));
      notes.write(blank);
    }
    const { odds } = await notes.forecast(request);
    assert.ok(passes > 0 && passes < throws.length, 'the check must be able to go either way');
    near(odds.success, passes / throws.length);
    for (const [at, total] of odds.distribution.totals.entries()) {
      near(odds.distribution.chances[at], (totals.get(total) ?? 0) / throws.length);
    }
  });

  it('keeps nothing but the notes: deleting records undoes them, and reopening changes nothing', async () => {
    const notes = table();
    const history = [];
    for (const request of [...sample.own.map(own), ...shared]) {
      history.unshift([notes.text(), await everyone(notes)]);
      await notes.attempt(notes.type(request));
    }
    assert.deepEqual(await everyone(new SeededNotes(notes.text())), await everyone(notes));
    for (const [text, before] of history) {
      notes.write(text);
      assert.deepEqual(await everyone(notes), before);
    }
  });

  it('counts a copied record once', async () => {
    const notes = table();
    const harm = await untilChanged(notes, own('take 2d6 damage'), 'Hero');
    const { text: gold } = await notes.ask(own('adjust gold +5'));
    const before = await everyone(notes);
    notes.write(roll(gold, harm) + notes.text());
    assert.deepEqual(await everyone(notes), before);
    assert.deepEqual(await notes.faults(), []);
  });

  it('leaves a record as it is when the character is edited', async () => {
    const notes = table();
    const { text } = await notes.ask(own(sample.check));
    const line = notes.lineOf(text.split('\n')[0]);
    const recalled = async () => (await notes.view()).hover(line, 8).content.record;
    const before = await recalled();
    notes.write(
      notes.text().replace(sample.block.join('\n'), '\n'.repeat(sample.block.length - 1)),
    );
    assert.ok(before);
    assert.deepEqual(await recalled(), before);
  });

  it('changes no byte and rolls no die when it refuses', async () => {
    const requests = [sample.forbidden, 'lose halo', 'flibber the gibbet', 'attack vs Nobody'];
    for (const request of requests.map(own)) {
      const notes = table();
      const line = notes.type(request);
      const [text, before] = [notes.text(), await everyone(notes)];
      const { error } = await notes.attempt(line, () => assert.fail(`"${request}" rolled`));
      assert.match(error ?? '', /\w.*[.?]$/, request);
      assert.equal(notes.text(), text);
      assert.deepEqual(await everyone(notes), before);
    }
  });

  it('plays what is forbidden when the line ends in "anyway"', async () => {
    await table().ask(own(`${sample.forbidden} anyway`));
  });

  it('plays every control of the sheet, or refuses it for a reason of the rules', async () => {
    const notes = table();
    await notes.ask(own('gain lantern'));
    await notes.ask(own('adjust gold +5'));
    const view = await notes.view();
    const requests = await sheetRequests(view, 'Hero', 'Dummy', 'Ally');
    assert.ok(requests.length > 3);
    assert.deepEqual(unplayable(view, requests), []);
  });

  it("does the same in the side bar, on a hero's turn and on a monster's", async () => {
    const notes = table();
    const order = ['Hero: initiative +900', 'Dummy: initiative +500', 'Ally: initiative'];
    for (const request of order) await notes.ask(request);
    for (const [foe, ally] of [
      ['Dummy', 'Ally'],
      ['Hero', 'Dummy 2'],
    ]) {
      await notes.ask('next turn');
      const view = await notes.view();
      assert.deepEqual(unplayable(view, await sideBarRequests(view, foe, ally)), []);
    }
  });

  for (const host of new Set([system.name, 'srd'])) {
    it(`lands a hit on a monster, and takes one from it, in a campaign of ${host}`, async () => {
      const notes = table(1, `system: ${host}`);
      await untilChanged(notes, own(`${sample.attack} vs Dummy 2`), 'Dummy 2');
      assert.ok(Number((await state(notes, 'Dummy 2')).values.hp) < 500);
      await notes.has('Dummy 1', { hp: 500 });
      await untilChanged(notes, 'Dummy: attack club vs Hero', 'Hero');
      assert.deepEqual(
        await state(notes, 'Ally'),
        await state(table(1, `system: ${host}`), 'Ally'),
      );
      assert.deepEqual(await notes.faults(), []);
    });
  }

  it('holds a thing until it is lost, or until its time is up', async () => {
    const notes = table();
    const held = async () =>
      (await notes.conditions('Hero')).filter((name) => /^(?:humming|muddy)$/.test(name));
    await notes.ask(own('gain humming for 2 rounds'));
    await notes.ask(own('gain muddy'));
    await notes.ask('round');
    assert.deepEqual(await held(), ['humming', 'muddy']);
    await notes.ask('round');
    assert.deepEqual(await held(), ['muddy']);
    await notes.ask(own('lose muddy'));
    assert.deepEqual(await held(), []);
  });

  it("keeps the GM's own counters", async () => {
    const notes = table();
    await notes.ask(own('adjust gold +12'));
    await notes.ask(own('adjust Gold -5'));
    await notes.has('Hero', { gold: 7 });
  });

  it('names its values in lower case, and gives each a finite number or a text', async () => {
    const notes = table();
    for (const request of [...sample.own.map(own), ...shared]) {
      await notes.attempt(notes.type(request));
      for (const [name, value] of Object.entries((await state(notes)).values)) {
        assert.equal(name, name.toLowerCase());
        assert.ok(typeof value === 'string' || Number.isFinite(value), `${name} is ${value}`);
      }
    }
  });

  it('ignores the letter case of names and verbs', async () => {
    const [plain, loud] = [table(), table()];
    for (const request of [sample.check, `${sample.attack} vs Dummy`].map(own)) {
      const [{ total }, shouted] = [
        await plain.ask(request),
        await loud.ask(request.toUpperCase()),
      ];
      assert.equal(shouted.total, total);
    }
    assert.deepEqual(await everyone(loud), await everyone(plain));
  });

  it('reads a block with any value in any of its keys, and says what is wrong', async () => {
    for (const key of system.fields) {
      for (const value of ['', 'zzz', '-1', '[1, [2]]', '{ zzz: { a: 1 } }']) {
        const notes = new SeededNotes(
          (sample.note ?? '') +
            character('name: Odd', `system: ${system.name}`, `${key}: ${value}`),
        );
        const [now, faults] = [(await notes.view()).character('Odd'), await notes.faults()];
        if ('error' in now) assert.notDeepEqual(faults, [], `${key}: ${value}`);
      }
    }
  });
}
