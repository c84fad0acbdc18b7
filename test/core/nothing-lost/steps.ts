// What a GM does to a campaign. A step picks among what is there by its numbers, so any step can follow any other.
import { campaign, roll } from '../fixture';
import type { Desk } from './desk';
import { EVERYONE, HOME, REQUESTS } from './mixed-table';
import { play } from './playing';

const FOLDERS = ['/notes/play', '/notes/people', '/notes/old', '/notes/old/maps', '/notes/.trash'];

/** Earlier texts, for Undo, and earlier disks, for git. */
interface Past {
  edits: [path: string, text: string | undefined][];
  commits: Map<string, string>[];
}

const pick = (items, number) => items[number % items.length];
const note = (desk, number) => pick(desk.paths(), number) ?? HOME;
const textOf = (desk, path) => desk.text(path) ?? '';

function write(desk, past, path, text) {
  past.edits.push([path, desk.text(path)]);
  desk.write(path, text);
}

/** Changes one of the campaign's matches of a pattern. */
function replace(desk, past, pattern, number, to) {
  const found = desk
    .paths()
    .flatMap((path) => [...desk.text(path).matchAll(pattern)].map((match) => ({ path, match })));
  if (found.length === 0) return undefined;
  const { path, match } = pick(found, number);
  const [head, tail] = [match.index, match.index + match[0].length];
  write(desk, past, path, match.input.slice(0, head) + to(match[0]) + match.input.slice(tail));
  return match[0];
}

function paste(desk, past, path, text, number) {
  const old = textOf(desk, path);
  const places = [0, old.length, ...[...old.matchAll(/^```\n/gm)].map(({ index }) => index + 4)];
  const at = pick(places, number);
  write(desk, past, path, old.slice(0, at) + text + old.slice(at));
}

async function ask(desk, past, path, requests, seed) {
  const before = `${textOf(desk, path)}\n`;
  const fence = before.split('\n').length - 1;
  write(desk, past, path, before + roll(...requests));
  past.edits.push([path, desk.text(path)]);
  if (requests.length > 1) await play(desk, path, { kind: 'all' }, fence, seed);
  else await play(desk, path, { kind: 'play' }, fence + 1, seed);
}

async function click(desk, past, wanted, number, seed) {
  const offers = [];
  for (const path of desk.paths())
    for (const lens of (await desk.workspace.view(path)).lenses('all'))
      if (wanted.includes(lens.action.kind)) offers.push({ path, lens });
  if (offers.length === 0) return;
  const { path, lens } = pick(offers, number);
  past.edits.push([path, desk.text(path)]);
  await play(desk, path, lens.action, lens.span.line, seed);
}

const BLOCK = /^```\w+\n(?:(?!```).*\n)*```\n/gm;
const RECORD = /^.*=>.*\n/gm;
const CAMPAIGNS = [
  ['system: use'],
  ['system: tier', 'party: [Tam, Ulf]'],
  ['party: [Ulf, Pia, Lark]', 'ignore: [old/]'],
  ['system: legendary', 'ignore: ["*2.md"]'],
  ['system: ['],
];

type Step = (desk: Desk, past: Past, a: number, b: number, c: number) => unknown;

export const EDITS: Record<string, Step> = {
  open: (desk, _, a) => desk.paths().length > 0 && desk.show(note(desk, a)),
  save: (desk, _, a) => desk.save(note(desk, a), desk.text(note(desk, a))),
  closeUnsaved: (desk, _, a) => desk.close(pick([...desk.open.keys()], a)),
  undo(desk, past) {
    const [path, text] = past.edits.pop() ?? [];
    if (text !== undefined) desk.write(path, text);
  },
  deleteRecord: (desk, past, a) => replace(desk, past, RECORD, a, () => ''),
  unplay: (desk, past, a) => replace(desk, past, / =>.*/g, a, () => ''),
  deleteNote: (desk, _, a) => desk.save(note(desk, a), undefined),
  deleteFolder: (desk, _, a) => desk.replace(pick(FOLDERS, a), []),
  copyRecord: (desk, past, a) => replace(desk, past, RECORD, a, (line) => line + line),
  copyBlock(desk, past, a, b, c) {
    paste(desk, past, note(desk, b), replace(desk, past, BLOCK, a, (same) => same) ?? '', c);
  },
  moveBlock(desk, past, a, b, c) {
    const path = note(desk, b);
    paste(desk, past, path, replace(desk, past, BLOCK, a, () => '') ?? '', c);
  },
  copyNote: (desk, past, a, b) =>
    write(desk, past, `${pick(FOLDERS, b)}/copy.md`, textOf(desk, note(desk, a))),
  addProse: (desk, past, a, b, c) =>
    paste(desk, past, note(desk, a), pick(['\n', 'Rain.\n\n', '# Session 40\n', '```\n'], b), c),
  renameNote(desk, _, a, b, c) {
    const to = `${pick(['/notes', ...FOLDERS], b)}/${pick(['a', 'z2', 'session-50', 'campaign'], c)}.md`;
    if (desk.text(to) === undefined) desk.rename(note(desk, a), to);
  },
  renameFolder(desk, _, a, b) {
    const [from, to] = [pick(FOLDERS, a), pick(FOLDERS, b)];
    const isFree = !desk.paths().some((path) => path.startsWith(`${to}/`));
    if (isFree && !to.startsWith(from) && !from.startsWith(to)) desk.rename(from, to);
  },
  editNumber: (desk, past, a, b) =>
    replace(desk, past, /(?<=(?:: |\*\* \+?|ac: ))\d+/g, a, () => String(b % 19)),
  spoilBlock: (desk, past, a, b) =>
    replace(desk, past, /^system: .*/gm, a, (line) => pick([`${line}\nhp: [`, 'system: use'], b)),
  editName: (desk, past, a, b) =>
    replace(desk, past, /(?<=^name: ).*/gm, a, (name) =>
      pick([name.toUpperCase(), ...EVERYONE.filter((each) => each !== 'Ulf')], b),
    ),
  editWho: (desk, past, a, b) =>
    replace(desk, past, /^[A-Z][\w ]*(?=: .*=>)/gm, a, () => pick([...EVERYONE, 'Nobody'], b)),
  editEffect: (desk, past, a, b) =>
    replace(desk, past, /\{[^}\n]*\}(?= @)/g, a, (effects) =>
      b % 2
        ? effects.replace(/\d+/, String(b % 30))
        : effects.replace(/[a-z]/, (x) => x.toUpperCase()),
    ),
  editStamp: (desk, past, a, b) => replace(desk, past, /@\d+/g, a, () => `@${1 + (b % 32)}`),
  editCampaign: (desk, past, a) => write(desk, past, HOME, campaign(...pick(CAMPAIGNS, a))),
  commit: (desk, past) => past.commits.push(new Map(desk.disk)),
  checkOut(desk, past, a, b) {
    const files = pick(past.commits, a);
    if (b % 2) return desk.replace(pick(['/notes', ...FOLDERS], b >> 1), files);
    for (const path of new Set([...desk.disk.keys(), ...files.keys()]))
      if (desk.disk.get(path) !== files.get(path)) desk.save(path, files.get(path));
  },
};

export const PLAYS: Record<string, Step> = {
  play: (desk, past, a, b, c) => ask(desk, past, note(desk, a), [pick(REQUESTS, b)], c),
  rollAll: (desk, past, a, b, c) =>
    ask(
      desk,
      past,
      note(desk, a),
      [b, c, a + b, b + c].map((n) => pick(REQUESTS, n)),
      c,
    ),
  async failAndReroll(desk, past, a, b, c) {
    await ask(desk, past, note(desk, a), ['Ulf: Jump vs 40'], c);
    await click(desk, past, ['step'], b, c + 1);
  },
  reroll: (desk, past, a, _, c) => click(desk, past, ['step'], a, c),
  click: (desk, past, a, _, c) =>
    click(desk, past, ['play', 'again', 'all', 'session', 'convert'], a, c),
  newSession: (desk, past, a, _, c) => ask(desk, past, note(desk, a), ['new session'], c),
  manySessions(desk, past, a, b, c) {
    const session = ['new session', `Ulf: adjust gold +${1 + (b % 9)}`];
    return ask(desk, past, note(desk, a), Array.from({ length: 14 }, () => session).flat(), c);
  },
  /** Someone else has played on from an earlier commit, and git keeps both sides. */
  async merge(desk, past, a, b, c) {
    const theirs = desk.cold();
    for (const path of [...theirs.open.keys()]) theirs.close(path);
    theirs.replace('/notes', pick(past.commits, a));
    const path = note(theirs, b);
    const base = textOf(theirs, path);
    await ask(theirs, { edits: [] }, path, ['Ulf: Jump vs 40', '  reroll', pick(REQUESTS, c)], c);
    write(desk, past, path, textOf(desk, path) + theirs.text(path).slice(base.length));
  },
  editWhileIndexing: (desk, past, a, b, c) =>
    desk.whileIndexing(a % 20, note(desk, b), () =>
      pick([...Object.values(EDITS), EDITS.renameFolder, EDITS.deleteFolder], c)(
        desk,
        past,
        b,
        a,
        c >> 5,
      ),
    ),
};
