// The two ways to roll characteristics. The third is to start at 10, and buy and sell.
import { pool } from '../../../dice/expression';
import { change } from '../../../record/effect';
import { signed } from '../../../record/prose';
import type { Addend } from '../../contract/addend';
import { choices, type Asking, type Guide } from '../../contract/guide';
import { Refusal, type Plan, type Verb } from '../../contract/plan';
import { ABILITIES, ABILITY_NAMES, modifier } from '../../d20/character/abilities';
import { rolledName, UNROLLED, type Build } from './build';
import { scoreChange } from './buying';
import type { PointbuyRules } from './house';
import { isNew } from './spending';

const SIX = [0, 1, 2, 3, 4, 5];
const BEST_THREE = pool(6, 6, { selections: [{ action: 'keep', end: 'highest', count: 3 }] });

function rolling(title: string, sum: readonly Addend[], note: string): Plan {
  const rows = (parts: readonly number[]): string[] =>
    SIX.map((row) => parts.slice(6 * row, 6 * row + 6).join(' ')).filter(Boolean);
  return {
    title,
    sum,
    needsFaces: true,
    notes: [note],
    settle: ({ parts }) => ({ text: parts && rows(parts).join(' / ') }),
  };
}

/** With no `build`, the scores are only written down, to be copied into a block. */
export function scoresVerb(build?: Build): Verb {
  return {
    pattern: 'scores <score:n...>',
    plan(args): Plan {
      const scores = args.list('score').map(Number);
      if (scores.length !== 6 || scores.some((score) => score < 3 || score > 18))
        throw new Refusal(
          'Give six scores from 3 to 18, with commas, in the order str, dex, con, int, wis, cha.',
        );
      const text = ABILITIES.map((ability, at) => `${ability}: ${scores[at] ?? 0}`).join(', ');
      const effects = ABILITIES.flatMap((ability, at) =>
        build
          ? [
              ...scoreChange(build, ability, scores[at] ?? 10),
              change(rolledName(ability), build.rolled?.[ability] ?? UNROLLED, scores[at] ?? 10),
            ]
          : [],
      );
      return {
        title: 'Rolled characteristics',
        sum: [],
        notes: ['They cost no points. They can be bought up, and cannot be sold.'],
        forbidden:
          build && !isNew(build)
            ? `${build.name} has been awarded points, so creation is over.`
            : undefined,
        settle: () => (build ? { effects } : { text }),
      };
    },
  };
}

export const GENERATION_VERBS: readonly Verb[] = [
  {
    pattern: 'characteristics matrix',
    plan: () =>
      rolling(
        'A 6×6 matrix',
        Array.from({ length: 36 }, () => ({ amount: pool(3, 6) })),
        'Take one row, column or diagonal, read in either direction.',
      ),
  },
  {
    pattern: 'characteristics 6d6',
    plan: () =>
      rolling(
        'Six times 6d6',
        SIX.map(() => ({ amount: BEST_THREE })),
        'The best three of each are marked, though any three may be kept.',
      ),
  },
  scoresVerb(),
];

const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

function* askMatrix(): Asking<readonly number[]> {
  const cells = numbersIn(yield { request: 'characteristics matrix' });
  const line = (name: string, at: (step: number) => number): [string, number[]] => [
    name,
    SIX.map((step) => cells[at(step)] ?? 0),
  ];
  const lines = [
    ...SIX.map((row) => line(`Row ${row + 1}`, (step) => 6 * row + step)),
    ...SIX.map((column) => line(`Column ${column + 1}`, (step) => 6 * step + column)),
    line('Falling diagonal', (step) => 7 * step),
    line('Rising diagonal', (step) => 30 - 5 * step),
  ].flatMap(([name, scores]) => [
    { name, scores },
    { name: `${name}, backwards`, scores: scores.toReversed() },
  ]);
  const offered = lines.map(({ name, scores }) => ({
    label: name,
    detail: `${ABILITIES.map((ability, at) => `${ability} ${scores[at] ?? 0}`).join(', ')}; modifiers ${signed(scores.reduce((sum, score) => sum + modifier(score), 0))}`,
  }));
  const answer = yield { prompt: 'Which line of the matrix?', choices: offered };
  return lines.find(({ name }) => name === answer)?.scores ?? [];
}

function* askSixDice({ options }: PointbuyRules): Asking<readonly number[]> {
  const rolled = numbersIn(yield { request: 'characteristics 6d6' });
  const [asRolled, change] = [
    'Keep them as rolled',
    options['rearrange scores'] ? 'Rearrange them, or keep other dice' : 'Keep other dice',
  ];
  if (
    (yield {
      prompt: `The best three of each: ${rolled.join(', ')}`,
      choices: choices([asRolled, change]),
    }) === asRolled
  )
    return rolled;
  const scores: number[] = [];
  for (const ability of ABILITIES) {
    const offered = options['rearrange scores']
      ? rolled.toSorted((a, b) => b - a)
      : rolled.slice(0, 1);
    const score = Number(
      yield {
        prompt: ABILITY_NAMES[ability],
        choices: choices([...new Set(offered)].map(String)),
        open: true,
      },
    );
    if (!Number.isInteger(score) || score < 3)
      throw new Refusal('A score is the total of three dice, from 3 to 18.');
    // A lower total that is typed comes from other dice of the least roll that could give it.
    const source = offered.findLast((each) => each >= score);
    if (source === undefined)
      throw new Refusal(`No roll that is left gives ${ABILITY_NAMES[ability]} that much.`);
    rolled.splice(rolled.indexOf(source), 1);
    scores.push(score);
  }
  return scores;
}

export function generationGuides(rules: PointbuyRules, name?: string): Guide[] {
  const guide = (title: string, ask: () => Asking<readonly number[]>): Guide => ({
    title: name === undefined ? `${title} (point-buy)` : title,
    *ask() {
      const scores = yield* ask();
      yield { request: `${name === undefined ? '' : `${name}: `}scores ${scores.join(', ')}` };
    },
  });
  return [guide('Roll a 6×6 matrix', askMatrix), guide('Roll 6d6 scores', () => askSixDice(rules))];
}
