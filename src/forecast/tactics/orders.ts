// What the `tactics` of an encounter block tell each side.
import { keyOf, nearest } from '../../record/names';
import { listed } from '../../record/prose';
import { didYouMean, findName, type Field } from '../../rules/contract/fields';
import { unlessRefused } from '../../rules/contract/plan';
import type { GameState } from '../../state/game-state';
import { repertoireOf } from './options';

export const SIDES = ['party', 'foes'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_WORDS: Record<string, Side> = {
  heroes: 'party',
  players: 'party',
  pcs: 'party',
  'the party': 'party',
  creatures: 'foes',
  monsters: 'foes',
  enemies: 'foes',
  'the foes': 'foes',
};

export const TARGET_RULES = ['weakest', 'strongest', 'random'] as const;

export interface Tactics {
  /** Those who are attacked before anyone else, in order. */
  readonly first: readonly string[];
  readonly target: (typeof TARGET_RULES)[number];
  /** It flees once its health is down to this share, or this many or this share have fallen. */
  readonly flees?: { readonly when: 'health' | 'fallen' | 'share fallen'; readonly amount: number };
  /** Whether it spends slots, uses and re-rolls. */
  readonly spends: boolean;
  /** The abilities that it leaves alone, as their sheets name them. */
  readonly never: readonly string[];
}

const KEYS = ['target', 'targets', 'flee', 'flees', 'spend', 'spends', 'never'];
const SHARES: Readonly<Record<string, number>> = { half: 1 / 2, third: 1 / 3, quarter: 1 / 4 };
const FLEES =
  /^(?:(?:at|below|under|when|after|once) )?(?:(?:a|one) (?=half|third|quarter))?(half|third|quarter|one|\d+) ?(%)?(?: (?:of (?:its|their) )?(?:health|hp|hit points))?( (?:(?:is|are|has|have) )?(?:down|fallen|falls?|dead))?$/;

function fleeingOf(field: Field): Tactics['flees'] {
  const text = keyOf(field.text() ?? 'never');
  if (/^(?:never|no|false)$/.test(text)) return undefined;
  const [, word = '', percent, fallen] = FLEES.exec(text) ?? [];
  const share = SHARES[word] ?? (percent ? Number(word) / 100 : undefined);
  const count = word === 'one' ? 1 : Number(word);
  if (share !== undefined && share > 0 && share < 1)
    return { when: fallen ? 'share fallen' : 'health', amount: share };
  if (share === undefined && fallen && count > 0) return { when: 'fallen', amount: count };
  field.error(
    `"${field.text()}" does not say when to flee. Write "25% health", "half down", "2 down" or "never".`,
  );
  return undefined;
}

function avoidedIn(field: Field, game: GameState, members: readonly string[]): string[] {
  if (!field.present) return [];
  const options = members.flatMap(
    (name) => unlessRefused(() => repertoireOf(game.actor(name)).options) ?? [],
  );
  const abilities = [...new Set(options.map(({ ability }) => ability))].filter(Boolean);
  return field.list().flatMap((item) => {
    const found = findName(item.text() ?? '', abilities);
    if (found === undefined)
      item.unknown(item.text() ?? '', 'an attack, a spell or a power of that side', abilities);
    return found ?? [];
  });
}

function ordersOf(
  field: Field,
  side: Side,
  game: GameState,
  sides: Readonly<Record<Side, readonly string[]>>,
): Tactics {
  const enemies = sides[side === 'party' ? 'foes' : 'party'];
  let target: Tactics['target'] = side === 'party' ? 'weakest' : 'random';
  const first: string[] = [];
  for (const item of field.get('target', 'targets').list()) {
    const text = item.text() ?? '';
    const rule = findName(text.replace(/^(?:the|at) /i, ''), TARGET_RULES);
    const name = game.find(text);
    const kind = name && (game.character(name)?.copyOf?.name ?? name);
    if (name !== undefined && enemies.some((each) => each === name || each === kind))
      first.push(name);
    else if (rule) target = rule;
    else {
      const fix = nearest(text, [...TARGET_RULES, ...enemies]);
      const hint = didYouMean(fix) || ` Write a name, or ${listed(TARGET_RULES, 'or')}.`;
      item.error(`"${text}" is nobody on the other side.${hint}`, { fix });
    }
  }
  const spends = field.get('spend', 'spends').choice(['freely', 'nothing'], {
    yes: 'freely',
    true: 'freely',
    no: 'nothing',
    false: 'nothing',
    none: 'nothing',
  });
  return {
    first,
    target,
    flees: fleeingOf(field.get('flee', 'flees')),
    never: avoidedIn(field.get('never'), game, sides[side]),
    spends: spends !== 'nothing',
  };
}

/** Orders that name no side are the foes'. */
export function readTactics(
  field: Field,
  game: GameState,
  sides: Readonly<Record<Side, readonly string[]>>,
): Record<Side, Tactics> {
  if (field.present && !field.isMap) {
    field.error(
      'Tactics are "key: value" lines, such as "target: weakest" and "flee: half down". Keep prose outside the block.',
    );
    return readTactics(field.holding(undefined), game, sides);
  }
  const under = (side: Side): Field =>
    field.get(side, ...Object.keys(SIDE_WORDS).filter((word) => SIDE_WORDS[word] === side));
  const [party, foes] = [under('party'), under('foes')];
  const check = (part: Field, known: readonly string[]): void => {
    for (const entry of part.entries())
      if (!findName(entry.key, known))
        entry.unknown(
          entry.key,
          'a tactic. They are "target", "flee", "spend" and "never"',
          known,
          {
            on: 'key',
          },
        );
  };
  check(field, [...SIDES, ...Object.keys(SIDE_WORDS), ...KEYS]);
  check(party, KEYS);
  check(foes, KEYS);
  const loose = field.entries().find(({ key }) => findName(key, KEYS));
  if (loose && foes.present)
    loose.error(`Put "${loose.key}" under "party" or "foes".`, { on: 'key' });
  return {
    party: ordersOf(party, 'party', game, sides),
    foes: ordersOf(foes.present ? foes : field, 'foes', game, sides),
  };
}
