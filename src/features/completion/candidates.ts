// The words that could fill each opening of a request, likeliest first.
import { fits, type Opening } from '../../play/completion';
import { plainDice } from '../../play/plain-dice';
import { keyOf } from '../../record/names';
import { squash } from '../../rules/contract/fields';
import { unlessRefused, type Verb } from '../../rules/contract/plan';
import type { Actor } from '../../rules/contract/system';
import type { Definition } from '../../rules/language/rule';
import type { Page } from '../../workspace/page';
import { MOST_COMPLETIONS, type CompletionKind } from './completion';

export interface Candidate {
  /** Where it begins in the phrase. */
  readonly start: number;
  readonly text: string;
  readonly kind: CompletionKind;
  /** The lowest comes first. */
  readonly rank: number;
}

const TIER = 10_000;
export const RANK = {
  step: 0,
  own: TIER,
  name: 2 * TIER,
  usual: 3 * TIER,
  verb: 4 * TIER,
  other: 5 * TIER,
} as const;

/** What a character's sheet says that they have and do. */
interface Habits {
  /** Each row that is on show, by its squashed label, with its place. */
  readonly shown: ReadonlyMap<string, number>;
  /** The phrases of the sheet's rows and buttons. */
  readonly requests: readonly string[];
  readonly spells: readonly string[];
}

const habits = new WeakMap<Actor, Habits>();

function habitsOf(actor: Actor | undefined): Habits {
  const kept = actor && habits.get(actor);
  if (kept) return kept;
  const sections = actor?.sections() ?? [];
  const rows = sections.flatMap((section) => section.rows);
  const shown = sections.flatMap((section) => (section.folded ? [] : section.rows));
  const found = {
    shown: new Map(
      shown.flatMap(({ label, control }, at) => (control ? [[squash(label), at]] : [])),
    ),
    requests: rows.flatMap(({ control, buttons = [] }) =>
      [...(control ? [control] : []), ...buttons].map(({ phrase }) => phrase),
    ),
    spells: rows.flatMap(({ label, control }) =>
      control?.phrase.startsWith('cast ') ? label : [],
    ),
  };
  if (actor) habits.set(actor, found);
  return found;
}

/** What stands in a pattern's place in each request of the sheet that has it. */
function offered(actor: Actor | undefined, pattern: RegExp): string[] {
  return habitsOf(actor).requests.flatMap((request) => pattern.exec(request)?.[1] ?? []);
}

/** The party, then those in play, such as a monster's copies, then everyone else. */
export function namesInOrder({ campaign: { game } }: Page): string[] {
  return [...new Set([...game.namesPresent(), ...game.names()])];
}

/** A target is likeliest to be on the other side. */
function targets(page: Page, actor: Actor | undefined): string[] {
  const { game } = page.campaign;
  const party = new Set(game.party().map(keyOf));
  const present = new Set(game.namesPresent());
  const side = (name: string): boolean => party.has(keyOf(name));
  const distance = (name: string): number =>
    name === actor?.name
      ? 3
      : side(name) === side(actor?.name ?? '')
        ? 2
        : Number(!present.has(name));
  return namesInOrder(page)
    .map((name) => ({ name, distance: distance(name) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ name }) => name);
}

function thingsToGain({ campaign: { game, settings } }: Page): string[] {
  const known = settings.bookOf(settings.system).allGainable();
  const isOwn = ({ origin }: Definition): boolean => origin === undefined;
  const present = game.present().flatMap((name) => unlessRefused(() => game.actor(name)) ?? []);
  return [
    ...known.filter(isOwn).map(({ name }) => name),
    ...present.flatMap((actor) => [...habitsOf(actor).spells, ...offered(actor, /^lose (.+)/)]),
    ...known.filter((each) => !isOwn(each) && each.section !== 'features').map(({ name }) => name),
  ];
}

/** Any text may stand in these slots, so the matcher has no words for them. */
function freeText(page: Page, { slot, verb, actor }: Opening): readonly string[] {
  if (slot?.name === 'spell') return habitsOf(actor).spells;
  if (slot?.name === 'counter') {
    const own = offered(actor, /^adjust (.+) \+$/);
    return verb.pattern.startsWith('adjust') ? [...own, ...(actor?.adjustable() ?? [])] : own;
  }
  if (slot?.name !== 'thing') return [];
  return verb.pattern.startsWith('lose') ? offered(actor, /^lose (.+)/) : thingsToGain(page);
}

const COUNT = /^(?:\d*d)?\d\S*\s+(?:from\s+)?/i;

function tables({ tableScope, path }: Page, phrase: string, from: number): Candidate[] {
  const starts = new Set([from, from + (COUNT.exec(phrase.slice(from))?.[0].length ?? 0)]);
  const declared = tableScope.all().filter(({ table }) => table.isDeclared);
  return [...starts].flatMap((start) =>
    declared
      .filter(({ table }) => table.names.some((name) => fits(phrase.slice(start), name)))
      .slice(0, MOST_COMPLETIONS)
      .map((place) => ({
        start,
        text: tableScope.reference(place),
        kind: 'table',
        rank: place.path === path ? RANK.own : RANK.usual,
      })),
  );
}

const HAS_TARGET = /\bvs\s/i;
const TRAINED = new Set(['skill', 'weapon', 'spell', 'subject', 'piece']);

export function candidatesFor(
  page: Page,
  phrase: string,
  opening: Opening,
  steps: readonly Verb[],
): Candidate[] {
  const { start, slot, verb, actor } = opening;
  const typed = phrase.slice(start);
  const list = (
    words: readonly string[],
    kind: CompletionKind,
    rank: (word: string, at: number) => number,
  ): Candidate[] =>
    words
      .filter((word) => fits(typed, word))
      .map((text, at) => ({
        start,
        text,
        kind,
        rank: steps.includes(verb) ? RANK.step : rank(text, at),
      }));

  // A sheet's value with a label after it reads as dice, but `level up` wants no target.
  const isStray = verb === plainDice ? !/\d/.test(phrase) : HAS_TARGET.test(phrase);
  if (slot?.type === 'dc' && isStray) return [];
  if (!slot || slot.type === 'dc') {
    const isUsual = (word: string): boolean =>
      word === 'vs' ||
      word === ':' ||
      (start === 0 && habitsOf(actor).requests.some((each) => `${each} `.startsWith(`${word} `)));
    return list(opening.words, 'verb', (word) => (isUsual(word) ? RANK.usual : RANK.verb));
  }
  if (slot.name === 'table') return tables(page, phrase, start);
  if (slot.type === 'who') return list(targets(page, actor), 'name', (_, at) => RANK.name + at);
  if (slot.type === 'text') return list(freeText(page, opening), 'value', (_, at) => RANK.own + at);

  const mayBeSkill = slot.type === 'skill' && !HAS_TARGET.test(typed);
  const specialities = mayBeSkill ? offered(actor, /^(\p{Lu}.* \(.+\))$/u) : [];
  return list([...opening.words, ...specialities], 'value', (word) => {
    const place = habitsOf(actor).shown.get(squash(word));
    if (place === undefined) return RANK.other;
    return (TRAINED.has(slot.type) ? RANK.own : RANK.usual + 1) + place;
  });
}
