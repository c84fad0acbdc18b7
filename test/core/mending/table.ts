// A small table at which a GM corrects what was played.
import assert from 'node:assert/strict';
import { applyEdits, EditMemory, givenSource } from '../../../src/features';
import { character, Notes, withoutStamps } from '../fixture';

const hero = (name) =>
  character(
    `name: ${name}`,
    'classes: { fighter: 3 }',
    'abilities: { str: 14, dex: 10, con: 10, int: 10, wis: 10, cha: 10 }',
    'hp: 30',
    'weapons: { longsword: 1d8/19-20 }',
  );

const GOBLIN = character(
  'name: Goblin',
  'system: srd',
  'hp: 12',
  'ac: 15',
  'weapons: { club: +2 1d6 }',
);
const OGRE = character(
  'name: Ogre',
  'system: srd',
  'hp: 40',
  'ac: 10',
  'weapons: { club: +8 2d8 }',
);
/** Each hero attacks at +5, for 1d8+2, and has Reflex +1. */
export const CAST = [hero('Ann'), hero('Bob'), GOBLIN, OGRE].join('\n');

export class Table extends Notes {
  /** As an editor keeps it, once the note is `open`. */
  private memory?: EditMemory;

  constructor(fixture = CAST) {
    super(fixture);
  }

  async open() {
    await (await this.view()).problems((this.memory = new EditMemory()));
  }

  edit(old, text) {
    assert.ok(this.text().includes(old), `the note has no "${old}" in\n${this.lines().join('\n')}`);
    this.write(this.text().replace(old, text));
  }

  /** What stands in the roll blocks, without stamps. */
  lines() {
    const blocks = [...this.text().matchAll(/```roll.*\n((?:.*\n)*?)```/g)];
    return blocks.flatMap(([, body]) => withoutStamps(body).split('\n').slice(0, -1));
  }

  allStamps() {
    return this.text().match(/@\d+\.\d+-\w+/g);
  }

  async marks(note = this.main) {
    return (await (await this.view(note)).problems(this.memory)).filter(
      (each) => each.severity !== 'info',
    );
  }

  async messages(note = this.main) {
    return (await this.marks(note)).map(({ message }) => message);
  }

  /** Any new die must be given. */
  async perform(action, line, ...faces) {
    const view = await this.view();
    const dice = givenSource(faces, () => assert.fail('a new die was rolled'));
    const done = await view.withLaterRecords(view.play(action, line, { dice, stamps: () => 7 }));
    if ('error' in done) return done.error;
    assert.deepEqual(faces, []);
    this.write(applyEdits(this.text(), done.edits));
  }

  /** Takes the first quick fix of the only mark, which must leave none. */
  async mend(message, ...faces) {
    const marks = await this.marks();
    assert.equal(marks.length, 1, `${marks.length} marks in\n${this.lines().join('\n')}`);
    assert.match(marks[0].message, message);
    const error = await this.perform(marks[0].remedies[0].action, marks[0].span.line, ...faces);
    assert.equal(error, undefined);
    assert.deepEqual(await this.messages(), []);
  }

  takeBack(text) {
    return this.perform({ kind: 'takeBack' }, this.lineOf(text));
  }
}

/** A table at which these requests have been played, each with its faces. */
export async function played(...requests) {
  const table = new Table();
  for (const [request, ...faces] of requests)
    assert.doesNotMatch(await table.say(request, ...faces), /^refused/);
  return table;
}
