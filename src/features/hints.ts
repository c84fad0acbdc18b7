import type { YamlBlock } from '../notes/yaml-block';
import { oddsOf } from '../play/odds';
import { planRequest } from '../play/script';
import { keyOf } from '../record/names';
import { percent, signed } from '../record/prose';
import { bonusOf } from '../rules/contract/addend';
import { unlessRefused } from '../rules/contract/plan';
import { nameOf } from '../state/character';
import { GameState } from '../state/game-state';
import { Ledger } from '../state/ledger';
import { isUnplayed, linesOf, type Page, type PageLine } from '../workspace/page';
import { leftAfter } from './blow-hints';
import { nameAt } from './edits/block-values';
import { characterNow } from './sheets/character-now';

export interface Hint {
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

export function hintsOf(page: Page, first: number, last: number): Hint[] {
  const lines = linesOf(page, first, last);
  const blocks = page.note.characters.filter(
    ({ block }) => block.fence.line <= last && block.fence.line + block.lines.length >= first,
  );
  return [
    ...blocks.flatMap((source) => changedValues(page, source)),
    ...lines.flatMap(bonusAndChance),
    ...lines.flatMap((at) => healthLeft(page, at)),
  ];
}

function healthLeft({ campaign }: Page, { line: { line, span, record } }: PageLine): Hint[] {
  if (!record?.effects.some(({ kind }) => kind === 'count')) return [];
  return leftAfter(campaign.game, record.stamp).map((text) => ({ line, column: span.end, text }));
}

function bonusAndChance({ line, script, index }: PageLine): Hint[] {
  const planning = isUnplayed(line) && !line.typed ? script.plan(index) : undefined;
  if (!planning || 'fault' in planning) return [];
  const { plan } = planning;
  if (plan.topic?.name === 'draw') return [];
  const { distribution, success, estimate } = oddsOf(plan);
  const about = estimate ? '≈' : '';
  const rolls = plan.sum.some(({ amount }) => typeof amount !== 'number');
  if (!rolls && success === undefined) return [];
  // A bonus says all there is to say only when it goes with one check die.
  const lead = plan.sum[0]?.amount;
  const isCheck = typeof lead === 'object' && lead.kind === 'pool' && lead.count === 1;
  const isAmount = rolls && !(isCheck && (success !== undefined || lead.sides === 20));
  const parts = [
    isAmount
      ? `avg ${about}${Number(estimate ? distribution.mean.toPrecision(3) : distribution.mean.toFixed(1))}`
      : signed(bonusOf(plan.sum)),
    ...(success === undefined ? [] : [about + percent(success)]),
  ];
  return [{ line: line.line, column: line.span.end, text: parts.join(' · ') }];
}

/** Play never rewrites a block, so what it has changed is shown beside what the block says. */
function changedValues({ campaign }: Page, source: YamlBlock): Hint[] {
  const name = nameOf(source) ?? '';
  const loaded = unlessRefused(() => campaign.game.loaded(name));
  const fresh = unlessRefused(() =>
    new GameState(campaign.roster, campaign.settings, new Ledger(), planRequest).actor(name),
  );
  if (!loaded || !fresh) return [];
  const [now, before] = [loaded.actor.values(), fresh.values()];
  const touched = new Set(loaded.tally.countedNames().map(keyOf));
  const names = ['name', ...Object.keys(now)];
  const leaves = new Map(
    source.places
      .filter(({ scalar }) => scalar)
      .map((place) => [nameAt(place, names), place.value] as const)
      .reverse(),
  );
  const heading = leaves.get('name') ?? source.block.fence;

  const changes = Object.entries(now).filter(([value, amount]) => amount !== (before[value] ?? 0));
  const hints = changes.flatMap(([value, amount]): Hint[] => {
    const span = leaves.get(value);
    if (span) return [{ line: span.line, column: span.end, text: `now ${amount}` }];
    return touched.has(value)
      ? [{ line: heading.line, column: heading.end, text: `${value}: ${amount}` }]
      : [];
  });
  const standing = loaded.actor.conditions().length > 0 && characterNow(campaign.game, name);
  const conditions = (standing && 'sheet' in standing ? standing.sheet.conditions : []).map(
    (text) => ({ line: heading.line, column: heading.end, text }),
  );
  return [...hints, ...conditions];
}
