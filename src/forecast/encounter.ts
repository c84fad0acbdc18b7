// What an `encounter` block says. Its `name` and `creatures` are in the form of Obsidian's Initiative Tracker.
import { boundsOf } from '../dice/bounds';
import { parseDice } from '../dice/parse';
import { keyOf, nearest } from '../record/names';
import { singulars } from '../record/prose';
import { didYouMean, findName, printYaml, type Field } from '../rules/contract/fields';
import { itemsIn } from '../rules/contract/wording';
import type { GameState } from '../state/game-state';
import { readTactics, SIDE_WORDS, SIDES, type Side, type Tactics } from './tactics/orders';

export interface Group {
  /** As its block spells it. */
  readonly creature: string;
  /** A number, or dice. */
  readonly count: number | string;
}

export interface Encounter {
  readonly name: string;
  readonly heroes: readonly string[];
  readonly allies: readonly Group[];
  readonly foes: readonly Group[];
  /** The side that acts once before the other can. */
  readonly surprise?: Side;
  readonly tactics: Readonly<Record<Side, Tactics>>;
  /** A fight that is not over after this round is a draw. */
  readonly rounds: number;
  /** Why it cannot be started or forecast. */
  readonly obstacle?: string;
}

export const ENCOUNTER_KEYS = [
  'name',
  'creatures',
  'allies',
  'players',
  'surprise',
  'surprised',
  'tactics',
  'rounds',
];
/** Initiative Tracker's, which no rule here reads. */
const TRACKER_KEYS = ['party', 'xp', 'rollHP', 'hide'];
export const MOST_CREATURES = 100;
const [USUAL_ROUNDS, MOST_ROUNDS] = [100, 1_000];
const COUNT = /^(\d*d\d+(?: ?[-+] ?\d+)?|\d+) ?[x×]? +(?=\p{L})/iu;
const COUNT_AFTER = / [x×] ?(\d+)$/i;
const LINK = /\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/;
const FRIENDLY = /^(?:ally|friend|friendly)$/i;

/** The most that a count can come to. */
export function mostOf(count: Group['count']): number {
  if (typeof count === 'number') return count;
  const dice = parseDice(count);
  return 'sum' in dice ? boundsOf(dice.sum).max : NaN;
}

/** Whether a creature has numbered copies, and is not someone in particular. */
export function hasCopies(game: GameState, creature: string): boolean {
  return (
    game.character(creature)?.copyOf === undefined &&
    game.character(`${creature} 1`)?.copyOf !== undefined
  );
}

class GroupReader {
  readonly groups: Record<Side, Group[]> = { party: [], foes: [] };
  /** A creature that Rollbook has no figures for is no error in a note that is kept for another tool. */
  stranger: string | undefined;

  constructor(private readonly game: GameState) {}

  list(field: Field, side: Side): void {
    if (field.isMap) for (const pair of field.entries()) this.pair(pair, side);
    else for (const item of field.list()) this.item(item, side, '1');
  }

  private item(item: Field, side: Side, count: string): void {
    if (!item.isMap)
      return this.add(item, printYaml(item.written).replace(LINK, '$1'), side, count);
    const creature = item.get('creature', 'name');
    if (!creature.present && !item.get('creature').present)
      return item.entries().forEach((pair) => this.pair(pair, side));
    const isAlly = item.get('friendly', 'friend', 'ally').flag();
    for (const other of item.others(['creature', 'friendly', 'friend', 'ally', 'count']))
      if (other !== creature) ignored(other, `"${other.key}"`);
    this.add(
      creature,
      creature.text() ?? '',
      isAlly ? 'party' : side,
      item.get('count').text() ?? count,
    );
  }

  /** `3: Ogre`, or `Ogre: 3`. */
  private pair(pair: Field, side: Side): void {
    if (/^(?:\d|d\d)/i.test(pair.key)) this.item(pair, side, pair.key);
    else this.add(pair, pair.key, side, pair.text() ?? '1');
  }

  private add(field: Field, text: string, side: Side, given: string): void {
    const isWhole = this.game.find(text) !== undefined;
    const [first = '', ...rest] = isWhole ? [text] : itemsIn(text);
    const counted = isWhole ? null : (COUNT.exec(first) ?? COUNT_AFTER.exec(first));
    const [typed, written] = [
      counted ? first.replace(counted[0], '') : first,
      counted?.[1] ?? given,
    ];
    const creature = this.named(field, typed);
    const extras = rest.filter((each) => !FRIENDLY.test(each));
    if (extras.length > 0) ignored(field, `"${extras.join(', ')}"`);
    const count = /^\d+$/.test(written) ? Number(written) : written;
    const most = mostOf(count);
    if (Number.isNaN(most))
      return field.error(
        `"${written}" is not a number of creatures. Write a number or dice, as in "3: Ogre" or "1d4: Wolf".`,
      );
    if (creature === undefined) return;
    const all = [...this.groups.party, ...this.groups.foes];
    if (
      !hasCopies(this.game, creature) &&
      (most > 1 || all.some((each) => each.creature === creature))
    )
      return field.error(
        `There is only one ${creature}. Only a stat block, or a block with "system: srd", has copies.`,
      );
    if (all.reduce((sum, each) => sum + mostOf(each.count), most) > MOST_CREATURES)
      return field.error(`An encounter may hold ${MOST_CREATURES} creatures at most.`);
    this.groups[extras.length < rest.length ? 'party' : side].push({ creature, count });
  }

  named(field: Field, typed: string): string | undefined {
    const { game } = this;
    const found = [typed, ...singulars(typed)].map((each) => game.find(each)).find(Boolean);
    if (found !== undefined) return found;
    const fix = nearest(typed, game.names());
    const message = `No stat block or character block is named "${typed}".${didYouMean(fix)}`;
    this.stranger ??= message;
    field.warn(message, { code: 'bad-value', fix: field.written === typed ? fix : undefined });
    return undefined;
  }
}

function ignored(field: Field, what: string): void {
  field.warn(
    `Rollbook does not read ${what} here. A creature has the name and the figures of its stat block.`,
    { code: 'unknown-key' },
  );
}

function heroesOf(block: Field, game: GameState, reader: GroupReader): readonly string[] {
  const party = block.get('party');
  const field = Array.isArray(party.written) ? party : block.get('players');
  const word = keyOf(printYaml(field.written));
  if (/^(?:|true|yes|all)$/.test(word))
    return game.party().flatMap((name) => game.find(name) ?? []);
  if (/^(?:false|no|none)$/.test(word)) return [];
  return field.list().flatMap((each) => reader.named(each, each.text() ?? '') ?? []);
}

function surpriseOf(block: Field): Side | undefined {
  const [surprise, surprised] = ['surprise', 'surprised'].map((key) => {
    const field = block.get(key);
    return /^(?:none|no|false|nobody)$/i.test(printYaml(field.written))
      ? undefined
      : field.choice(SIDES, SIDE_WORDS);
  });
  if (surprise && surprise === surprised)
    block
      .get('surprised')
      .error(`"surprise" names the side that strikes first, so it cannot be surprised too.`);
  return surprise ?? (surprised && (surprised === 'party' ? 'foes' : 'party'));
}

/** Marks the block's faults on it. `title` is its name if it gives none. */
export function readEncounter(block: Field, game: GameState, title: string): Encounter {
  for (const other of block.entries()) {
    const { key } = other;
    const unread = { on: 'key', severity: 'warning', code: 'unknown-key' } as const;
    if (
      findName(key, ['foes', ...ENCOUNTER_KEYS]) ||
      (keyOf(key) === 'party' && Array.isArray(other.written))
    )
      continue;
    if (!findName(key, TRACKER_KEYS))
      other.unknown(key, 'a key of an encounter', ENCOUNTER_KEYS, unread);
    else
      other.warn(
        `Rollbook does not read "${key}".${keyOf(key) === 'party' ? ' To choose heroes, list them under "players".' : ''}`,
        unread,
      );
  }
  const reader = new GroupReader(game);
  reader.list(block.get('creatures', 'foes'), 'foes');
  reader.list(block.get('allies'), 'party');
  const { party: allies, foes } = reader.groups;
  const listed = [...allies, ...foes].map(({ creature }) => creature);
  // With no `party` key, a villain's own block counts among the party.
  const heroes = [...new Set(heroesOf(block, game, reader))].filter(
    (name) => !listed.includes(name),
  );
  const rounds = block.get('rounds').number(1) ?? USUAL_ROUNDS;
  if (rounds > MOST_ROUNDS)
    block.get('rounds').error(`A fight may last ${MOST_ROUNDS} rounds at most.`);
  const encounter = {
    name: block.get('name').text() ?? title,
    heroes,
    allies,
    foes,
    rounds,
    surprise: surpriseOf(block),
    tactics: readTactics(block.get('tactics'), game, {
      party: [...heroes, ...allies.map(({ creature }) => creature)],
      foes: foes.map(({ creature }) => creature),
    }),
  };
  if (!block.get('creatures', 'foes').present)
    block.warn('An encounter lists its foes under "creatures", as in "- 3: Ogre".', {
      code: 'bad-value',
    });
  const error = block.faults.find(({ severity }) => severity === 'error')?.message;
  const empty =
    foes.length === 0
      ? 'It has no foes. List them under "creatures", as in "- 3: Ogre".'
      : undefined;
  return { ...encounter, obstacle: error ?? reader.stranger ?? empty };
}

/** The same with another number of one foe. Dice are moved by `by`, and else replaced. */
export function withFoes(
  encounter: Encounter,
  creature: string,
  change: { by: number } | { to: number },
): Encounter {
  const at = encounter.foes.findIndex((each) => each.creature === creature);
  const was = encounter.foes[at]?.count ?? 0;
  const count =
    'to' in change
      ? change.to
      : typeof was === 'number'
        ? Math.max(0, was + change.by)
        : `${was}${change.by < 0 ? '' : '+'}${change.by}`;
  const group = { creature, count };
  const others =
    'to' in change
      ? encounter.foes.filter((each, index) => index === at || each.creature !== creature)
      : encounter.foes;
  return { ...encounter, foes: at < 0 ? [...others, group] : others.with(at, group) };
}
