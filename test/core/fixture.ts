// An in-memory campaign. One string holds several notes, each after a `//- path` line, and `$0`
// marks the cursor. Tests write ''' for a fence.
import assert from 'node:assert/strict';
import {
  applyEdits,
  fixesOf,
  givenSource,
  Workspace,
  type Action,
  type Files,
} from '../../src/features';
import { hoverMarkdown } from '../../src/views/hover';

export const fence = (kind, ...lines) => ['```' + kind, ...lines, '```', ''].join('\n');
export const roll = (...lines) => fence('roll', ...lines);
export const character = (...lines) => fence('character', ...lines);
export const campaign = (...lines) => fence('campaign', ...lines);

export const DIMWIT = character(
  'name: DimWit',
  'classes: { barbarian: 5 }',
  'abilities: { str: 18, dex: 12, con: 14, int: 10, wis: 10, cha: 8 }',
  'skills: { Jump: skilled, Survival: expert }',
);

/** What a record keeps for later edits goes too. The tests of hand edits read it. */
export const withoutStamps = (text) =>
  text.replace(
    / @\d+\.\d+-\w+| \["?(?:(?:start|usual) -?\d|died as |raised|in place of )[^\]]*\]| \{table: session \d+ -> \d+\}/g,
    '',
  );

/** As the last of some faces: every die after them shows 1. */
export const THEN_ONES = NaN;

export class Notes {
  readonly disk = new Map<string, string>();
  readonly workspace: Workspace;
  /** The note that a method means when it is not told: the one with the cursor, or the last. */
  main = '';
  cursor = { line: 0, column: 0 };
  private stamps = 0;

  constructor(fixture: string) {
    const parts = (fixture.startsWith('//- ') ? fixture : `//- note.md\n${fixture}`).split(
      /^\/\/- (.*)\n/m,
    );
    let marked = false;
    for (let at = 1; at < parts.length; at += 2) {
      const text = parts[at + 1].replaceAll("'''", '```');
      this.disk.set(`/notes/${parts[at]}`, text.replace('$0', ''));
      if (!marked) this.main = parts[at];
      if (!text.includes('$0')) continue;
      marked = true;
      const before = text.split('$0')[0].split('\n');
      this.cursor = { line: before.length - 1, column: before.at(-1).length };
    }
    const files: Files = {
      read: async (path) => (this.disk.has(path) ? { text: this.disk.get(path) } : undefined),
      list: async (folder) => {
        const below = [...this.disk.keys()].filter((path) => path.startsWith(`${folder}/`));
        const parts = below.map((path) => path.slice(folder.length + 1).split('/'));
        return [
          ...new Map(
            parts.map(([name, ...rest]) => [name, { name, isFolder: rest.length > 0 }]),
          ).values(),
        ];
      },
    };
    this.workspace = new Workspace(files);
    this.workspace.nearbyNotes.opened = ['/notes'];
  }

  view(note = this.main) {
    return this.workspace.view(`/notes/${note}`);
  }

  text(note = this.main) {
    return this.disk.get(`/notes/${note}`);
  }

  write(text, note = this.main) {
    if (text === undefined) this.disk.delete(`/notes/${note}`);
    else this.disk.set(`/notes/${note}`, text);
    this.workspace.changed(`/notes/${note}`);
  }

  /** The last line that holds this text. */
  lineOf(text, note = this.main) {
    const line = this.text(note)
      .split(/\r?\n/)
      .findLastIndex((each) => each.includes(text));
    assert.notEqual(line, -1, `no line holds "${text}"`);
    return line;
  }

  /** Every face must be given, and every face given must be used. */
  async act(action: Action, line, faces = [], note = this.main, startFirst = false) {
    const goesOn = Object.is(faces.at(-1), THEN_ONES);
    const left = goesOn ? faces.slice(0, -1) : [...faces];
    const dice = givenSource(left, () =>
      goesOn ? 1 : assert.fail(`more dice were rolled than [${faces}]`),
    );
    const stamps = (lowest, highest) => lowest + (this.stamps++ % (highest - lowest + 1));
    const played = (await this.view(note)).play(action, line, { dice, stamps }, startFirst);
    if ('error' in played) return `refused: ${played.error}`;
    assert.deepEqual(left, [], 'some faces were not rolled');
    this.write(applyEdits(this.text(note), played.edits), note);
    return withoutStamps(played.text);
  }

  play(text, ...faces) {
    return this.act({ kind: 'play' }, this.lineOf(text), faces);
  }

  /** Types a line at the end of the note's last roll block, and plays it. A refused line is taken out again. */
  async say(request, ...faces) {
    const before = this.text();
    const open = /```roll\n(?:(?!```).*\n)*```\n$/.test(before) ? before : `${before}\n${roll()}`;
    this.write(`${open.slice(0, -4)}${request}\n\`\`\`\n`);
    const played = await this.act({ kind: 'play' }, this.text().split('\n').length - 3, faces);
    if (played.startsWith('refused')) this.write(before);
    return played;
  }

  /** Plays requests that need no dice, or that give them after a `#`. Returns the last one's text. */
  async plays(...requests) {
    let played = '';
    for (const each of requests) {
      const [request, faces] = each.split(' # ');
      played = await this.say(request, ...(faces?.split(',').map(Number) ?? []));
      assert.doesNotMatch(played, /^refused/, request);
    }
    return played;
  }

  async lenses(text, note = this.main) {
    const line = this.lineOf(text, note);
    return (await this.view(note)).lenses('all').filter(({ span }) => span.line === line);
  }

  async titles(text, note = this.main) {
    return (await this.lenses(text, note)).map(({ title }) => title);
  }

  async click(title, text, ...faces) {
    const lens = (await this.lenses(text)).find((each) => each.title.startsWith(title));
    assert.ok(lens, `no "${title}" lens on "${text}"`);
    return this.act(lens.action, lens.span.line, faces);
  }

  async character(name, note = this.main) {
    const now = (await this.view(note)).character(name);
    if ('error' in now) assert.fail(now.error);
    return now;
  }

  /** Asserts the values that `expected` names, and no others. */
  async has(name, expected) {
    const { values } = await this.character(name);
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((key) => [key, values[key]])),
      expected,
    );
  }

  async conditions(name) {
    return (await this.character(name)).sheet.conditions.map((each) => each.toLowerCase());
  }

  /** Each as `severity code "marked text": message`. */
  async problems(note = this.main) {
    const lines = this.text(note).split(/\r?\n/);
    return (await (await this.view(note)).problems()).map(
      ({ span, severity, code, message }) =>
        `${severity} ${code} "${lines[span.line].slice(span.start, span.end)}": ${message}`,
    );
  }

  async onlyProblem(pattern, note = this.main) {
    const problems = await this.problems(note);
    assert.equal(problems.length, 1, problems.join('\n'));
    assert.match(problems[0], pattern);
  }

  async fix(title) {
    const fixes = (await (await this.view()).problems()).flatMap(fixesOf);
    const fix =
      fixes.find((each) => each.title === title) ??
      assert.fail(`no fix "${title}" among ${JSON.stringify(fixes.map((each) => each.title))}`);
    const note = fix.path?.replace('/notes/', '') ?? this.main;
    this.write(applyEdits(this.text(note) ?? '', [fix.edit, ...(fix.more ?? [])]), note);
  }

  /** The hover at the cursor, or on the last line that holds a text, as Markdown without its escapes. */
  async hover(text?) {
    const line = text === undefined ? this.cursor.line : this.lineOf(text);
    const column =
      text === undefined ? this.cursor.column : this.text().split('\n')[line].indexOf(text);
    const hover = (await this.view()).hover(line, column);
    return hover && hoverMarkdown(hover).replace(/\\(.)|&emsp;/g, '$1');
  }

  /** What is offered at the cursor. `taking` gives the cursor's line once an offer is taken. */
  async completions(asked = true) {
    const { line, column } = this.cursor;
    const all = (await this.view()).language.completions(line, column, asked);
    const labels = all.map(({ label }) => label);
    const one = (label) =>
      all.find((each) => each.label === label) ?? assert.fail(`no ${label} in ${labels}`);
    const taking = (label) =>
      applyEdits(this.text(), [{ ...one(label).span, text: one(label).text }]).split('\n')[line];
    return { labels, one, taking };
  }

  async hints() {
    return (await this.view()).hints().map(({ text }) => text);
  }

  async forecast(request) {
    const forecast = (await this.view()).forecast(request);
    if ('error' in forecast) assert.fail(forecast.error);
    return forecast;
  }

  async chance(request) {
    return (await this.forecast(request)).odds.success;
  }
}

export function near(actual, expected, within = 1e-12) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
}
