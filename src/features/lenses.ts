import type { RollBlock } from '../notes/note';
import { obstacleTo, type Script } from '../play/script';
import { misreading, nameOf } from '../state/roster';
import { isUnplayed, scriptOf, type Page, type PageLine } from '../workspace/page';
import { sessionMarks } from '../workspace/session-marks';
import { showableIn } from './edits/showing';
import { statBlockLenses } from './edits/stat-block-editing';
import { guidesOf } from './guides';
import type { Lens } from './lens';
import { tableLenses } from './prose';

export function lensesOf(page: Page): Lens[] {
  const sheets = page.note.characters.flatMap((source): Lens[] => {
    const name = nameOf(source);
    if (name === undefined || misreading(name)) return [];
    const span = source.block.fence;
    const guides = guidesOf(page.campaign.game, name).map(({ title }): Lens => ({
      span,
      title,
      action: { kind: 'guide', name },
    }));
    return [{ span, title: 'Sheet', action: { kind: 'sheet', name } }, ...guides];
  });
  return [
    ...sessionLenses(page),
    ...sheets,
    ...statBlockLenses(page),
    ...tableLenses(page),
    ...blockLenses(page),
    ...page.note.rolls.flatMap((roll) => rollLenses(page, roll)),
  ];
}

function sessionLenses(page: Page): Lens[] {
  const { game, folder } = page.campaign;
  if (folder === undefined && page.note.blocks.length === 0) return [];
  return sessionMarks(page)
    .filter(({ session }) => !game.started || session > game.session)
    .map(({ session, line }) => ({
      span: { line, start: 0, end: 0 },
      title: `Start session ${session}`,
      action: { kind: 'session', session },
    }));
}

function blockLenses({ note }: Page): Lens[] {
  return note.rolls.flatMap(({ block, lines }): Lens[] => {
    const waiting = lines.filter(isUnplayed).length;
    return waiting > 1 && block.missingFence === undefined
      ? [{ span: block.fence, title: `Roll all ${waiting}`, action: { kind: 'all' } }]
      : [];
  });
}

const offered = new WeakMap<Script, readonly (readonly Lens[])[]>();

/** What a block offers holds until its text or the state of play changes, wherever it moves. */
function rollLenses(page: Page, roll: RollBlock): Lens[] {
  const script = scriptOf(page, roll);
  const byLine = offered.get(script) ?? lensesByLine(page, roll, script);
  offered.set(script, byLine);
  const lenses: Lens[] = [];
  roll.lines.forEach(({ span }, index) => {
    for (const { title, action } of byLine[index] ?? []) lenses.push({ span, title, action });
  });
  return lenses;
}

function lensesByLine(page: Page, roll: RollBlock, script: Script): Lens[][] {
  const showable = showableIn(page, roll);
  return roll.lines.map((line, index) => {
    const show: Lens = { span: line.span, title: 'Show to players', action: { kind: 'show' } };
    return lineLenses({ roll, script, index, line }).concat(showable.includes(index) ? show : []);
  });
}

function lineLenses({ line, script, index }: PageLine): Lens[] {
  const { span, record } = line;
  if (isUnplayed(line)) {
    const planning = script.plan(index);
    if ('fault' in planning || obstacleTo(planning)) return [];
    const rolls =
      planning.members ?? planning.plan.sum.some(({ amount }) => typeof amount !== 'number');
    const title = line.typed
      ? 'Complete'
      : planning.plan.opens !== undefined
        ? planning.plan.title
        : rolls
          ? 'Roll'
          : 'Play';
    return [{ span, title, action: { kind: 'play' } }];
  }
  if (!record) return [];
  const offers = record.stamp.session === script.game.session ? script.offers(index) : [];
  const steps = offers
    .filter(({ plan }) => plan.forbidden === undefined)
    .map(({ step, plan }): Lens => ({ span, title: plan.title, action: { kind: 'step', step } }));
  const isStep =
    line.who === undefined &&
    (record.kept !== undefined || line.depth > (script.lines[0]?.depth ?? 0));
  const repeats = !isStep && (line.who !== undefined || record.sum !== undefined);
  return repeats ? [...steps, { span, title: 'Roll again', action: { kind: 'again' } }] : steps;
}
