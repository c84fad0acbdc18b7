// Every place where a note's blocks name a character. Prose, labels and results name nobody.
import type { Note, RollBlock } from '../../notes/note';
import type { RollLine } from '../../notes/roll-line';
import type { Span } from '../../notes/span';
import type { Place, YamlBlock } from '../../notes/yaml-block';
import { match, type Naming } from '../../play/match';
import { Script } from '../../play/script';
import { withoutMarks } from '../../record/line';
import { keyOf } from '../../record/names';
import { STRING } from '../../record/spelling';
import { Field } from '../../rules/contract/fields';
import { Refusal, type Verb } from '../../rules/contract/plan';
import { nameOf, type Character } from '../../state/character';
import type { GameState } from '../../state/game-state';
import { TURN } from '../../state/ledger';
import type { Page } from '../../workspace/page';

export interface Mention {
  /** The original, where a copy is named. */
  readonly character: Character;
  /** The name with its copy's number and any quotes. */
  readonly span: Span;
  /** What follows the name of a copy, as typed: ` 2` or ` 1-3`. */
  readonly number: string;
  readonly form: 'request' | 'owner' | 'detail' | 'key' | 'member' | 'definition';
  /** The value of a block that holds it, perhaps among other names. */
  readonly value?: { readonly source: YamlBlock; readonly place: Place; readonly text: string };
}

type Meant = Pick<Mention, 'character' | 'number'>;

export function meantBy(name: string, game: GameState): Meant | undefined {
  const found = game.character(name);
  if (found && !found.copyOf) return { character: found, number: '' };
  const range = found ? '' : (/\s?[-‐-―−]\s?\p{Nd}+$/u.exec(name)?.[0] ?? '');
  const first = name.slice(0, name.length - range.length);
  const character = game.character(first)?.copyOf;
  return character && { character, number: (/\s*\p{Nd}{1,4}$/u.exec(first)?.[0] ?? '') + range };
}

/** `wanted` saves reading the lines that cannot matter. */
function mentionsIn(page: Page, note: Note, wanted: (line: number) => boolean): Mention[] {
  const { game } = page.campaign;
  return [
    ...note.characters.flatMap((source) => inName(source, game)),
    ...note.campaigns.flatMap((source) => inParty(source, note, game)),
    ...note.encounters.flatMap((source) => inEncounter(source, note, game)),
    ...note.rolls.flatMap((roll) => inRolls(page, note, roll, wanted)),
  ];
}

export function namePlace(source: YamlBlock): Place | undefined {
  return source.places.find(
    ({ path, scalar }) => scalar && path.length === 1 && keyOf(`${path[0]}`) === 'name',
  );
}

function inName(source: YamlBlock, game: GameState): Mention[] {
  const [character, place] = [game.character(nameOf(source) ?? ''), namePlace(source)];
  const text = new Field(source.data).get('name').written;
  if (!character || character.copyOf || !place || typeof text !== 'string') return [];
  return [
    {
      character,
      number: '',
      span: place.value,
      form: 'definition',
      value: { source, place, text },
    },
  ];
}

/** One name of a list. */
export const LISTED = /[^\s,;，、،](?:[^,;，、،]*[^\s,;，、،])?/g;

function inParty(source: YamlBlock, note: Note, game: GameState): Mention[] {
  return source.places.flatMap((place): Mention[] => {
    const [key, item, ...deeper] = place.path;
    if (keyOf(`${key}`) !== 'party' || deeper.length > 0) return [];
    if (typeof item === 'string') {
      const meant = meantBy(item, game);
      return meant && place.key ? [{ ...meant, span: place.key, form: 'key' }] : [];
    }
    const party = source.data.get(`${key}`);
    const text: unknown = item !== undefined && Array.isArray(party) ? party[item] : party;
    if (!place.scalar || typeof text !== 'string') return [];
    const { line, start, end } = place.value;
    const written = note.lines[line]?.slice(start, end) ?? '';
    const names = item === undefined ? [...text.matchAll(LISTED)] : [{ 0: text, index: 0 }];
    return names.flatMap(({ 0: name, index }): Mention[] => {
      const [meant, at] = [meantBy(name, game), written.indexOf(name, index)];
      const span =
        at < 0 ? place.value : { line, start: start + at, end: start + at + name.length };
      return meant ? [{ ...meant, span, form: 'member', value: { source, place, text } }] : [];
    });
  });
}

/** What may stand around a name in an encounter: a count, quotes or a link's brackets. */
const AROUND_NAME = /^((?:["'[]|\d*d?\d+(?: ?[-+] ?\d+)? ?[x×]? +)*)(.*?)(?:["'\]]| [x×] ?\d+)*$/i;

function inEncounter({ places }: YamlBlock, note: Note, game: GameState): Mention[] {
  const spans = places.flatMap(({ path, key, value, scalar }) =>
    keyOf(`${path[0]}`) === 'name'
      ? []
      : [path.length > 1 && key, scalar && value].filter((span) => !!span),
  );
  return spans.flatMap(({ line, start, end }) =>
    [...(note.lines[line]?.slice(start, end) ?? '').matchAll(LISTED)].flatMap(
      ({ 0: item, index }): Mention[] => {
        const [, lead = '', name = ''] = AROUND_NAME.exec(item) ?? [];
        const [meant, from] = [meantBy(name, game), start + index + lead.length];
        return meant
          ? [{ ...meant, span: { line, start: from, end: from + name.length }, form: 'request' }]
          : [];
      },
    ),
  );
}

function inRolls(
  page: Page,
  note: Note,
  roll: RollBlock,
  wanted: (line: number) => boolean,
): Mention[] {
  const { game } = page.campaign;
  const script = new Script(roll.lines, game, page.verbs);
  return roll.lines.flatMap((line, index) => {
    if (!wanted(line.line)) return [];
    const text = note.lines[line.line] ?? '';
    const at =
      (from: number, form: Mention['form']) =>
      ({ start, end }: Naming): Mention[] => {
        const span = { line: line.line, start: from + start, end: from + end };
        const written = text.slice(span.start, span.end);
        const meant = meantBy(form === 'request' ? written : unquoted(written), game);
        return meant ? [{ ...meant, span, form }] : [];
      };
    const result = masked(text.slice(line.resultStart ?? line.span.end, line.span.end));
    return [
      ...askedIn(line, text, game).flatMap(at(line.span.start, 'request')),
      ...targetsIn(script, index, line.phrase).flatMap(at(line.phraseStart, 'request')),
      ...found(result, OWNER).flatMap(at(line.resultStart ?? 0, 'owner')),
      ...found(result, WHOSE_TURN).flatMap(at(line.resultStart ?? 0, 'detail')),
    ];
  });
}

function found(text: string, pattern: RegExp): Naming[] {
  return [...text.matchAll(pattern)].map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
  }));
}

function askedIn({ who, span, phraseStart }: RollLine, text: string, game: GameState): Naming[] {
  if (who === undefined) return [];
  const written = text.slice(span.start, phraseStart).replace(/\s*[:：][^:：]*$/, '');
  // A stat block's name may hold a comma.
  return game.find(written) === undefined
    ? found(written, /[^\s,，、،](?:[^,，、،]*[^\s,，、،])?/g)
    : [{ start: 0, end: written.length }];
}

const ANY_TARGET: Verb = {
  pattern: '<who...> [<their>] [<bonus>]',
  plan() {
    throw new Refusal('A target is not a request.');
  },
};

function targetsIn(script: Script, index: number, whole: string): readonly Naming[] {
  const phrase = withoutMarks(whole);
  const { verbs, actor } = script.grammar(index);
  const read = match(phrase, verbs, script.game, actor);
  if (read) return read.namings;
  const planning = script.plan(index);
  const meant = 'plan' in planning ? planning.meant : undefined;
  if (meant !== undefined) {
    return (match(meant, verbs, script.game, actor)?.namings ?? []).flatMap(({ start, end }) => {
      const at = phrase.lastIndexOf(meant.slice(start, end));
      return at < 0 ? [] : { start: at, end: at + end - start };
    });
  }
  // An old record may no longer read, as when its weapon has left the block. Its target stands.
  return found(phrase, /\b(?:vs|versus|against)\s+/gi).flatMap(({ end: from }) => {
    const target = match(phrase.slice(from), [ANY_TARGET], script.game, actor);
    const namings = target ? target.namings : [];
    return namings.map(({ start, end }) => ({ start: from + start, end: from + end }));
  });
}

const STRINGS = new RegExp(`${STRING}|“[^"”]*”`, 'gs');
const OWNER = /(?<=[{;]\s*)[^\s,;:：{}[\]][^,;:：{}[\]]*?(?=\s*[:：])/g;
const WHOSE_TURN = new RegExp(String.raw`(?<=\+${TURN}\s*\[)[^\]]+(?=\])`, 'gi');

/** No mark inside a string means anything. */
function masked(result: string): string {
  return result.replace(STRINGS, (string) => '"'.repeat(string.length));
}

function unquoted(written: string): string {
  if (!/^["“]/.test(written)) return written;
  try {
    return JSON.parse(written) as string;
  } catch {
    return written.slice(1, -1);
  }
}

export function mentionAt(page: Page, line: number, column: number): Mention | undefined {
  return mentionsIn(page, page.note, (each) => each === line).find(
    ({ span }) => span.line === line && span.start <= column && column <= span.end,
  );
}

/** One note at a time, so that a large campaign is never in memory whole. */
export async function inEveryNote<Found>(
  page: Page,
  find: (path: string, note: Note) => Found[],
): Promise<Found[]> {
  const found: Found[][] = [];
  for (const path of [...page.campaign.paths].sort()) {
    const note = path === page.path ? page.note : await page.noteAt(path);
    if (note) found.push(find(path, note));
  }
  return found.flat();
}

/** The mentions of one character and its copies in a note. */
export function mentionsOf(page: Page, note: Note, { name }: Character): Mention[] {
  const [word = ''] = keyOf(name).split(/[\s"\\]/);
  return mentionsIn(page, note, (line) => keyOf(note.lines[line] ?? '').includes(word)).filter(
    ({ character }) => character.name === name,
  );
}
