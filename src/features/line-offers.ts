// What can be done with one line of a roll block, wherever the editor shows it.
import type { RollLine } from '../notes/roll-line';
import { stepsUnder } from '../play/result';
import { obstacleTo } from '../play/script';
import type { Step } from '../record/record';
import { facesIn } from '../record/working';
import type { Addend } from '../rules/contract/addend';
import { isUnplayed, type PageLine } from '../workspace/page';
import type { Lens } from './lens';

export function lineOffers(at: PageLine): Lens[] {
  const { line, script, index } = at;
  const { span, record } = line;
  if (isUnplayed(line)) return playOffer(at);
  if (!record) return [];
  const offers = record.stamp.session === script.game.session ? script.offers(index) : [];
  const steps = offers
    .filter(({ plan }) => plan.forbidden === undefined)
    .map(({ step, plan }): Lens => ({ span, title: plan.title, action: { kind: 'step', step } }));
  return !isStep(line, at.roll.lines) && hasDice(at, record)
    ? [...steps, { span, title: 'Roll again', action: { kind: 'again' } }]
    : steps;
}

function playOffer({ line, script, index }: PageLine): Lens[] {
  const planning = script.plan(index);
  if ('fault' in planning || obstacleTo(planning)) return [];
  const { plan, members } = planning;
  const title = line.typed
    ? 'Complete'
    : plan.opens !== undefined
      ? plan.title
      : [plan, ...(members ?? []).map((each) => each.plan)].some(({ sum }) => rolls(sum))
        ? 'Roll'
        : 'Play';
  return [{ span: line.span, title, action: { kind: 'play' } }];
}

function isStep({ who, record, depth }: RollLine, lines: readonly RollLine[]): boolean {
  return who === undefined && (record?.kept !== undefined || depth > (lines[0]?.depth ?? 0));
}

function rolls(sum: readonly Addend[]): boolean {
  return sum.some(({ amount }) => typeof amount !== 'number');
}

function showsDice({ sum, against }: Step): boolean {
  return facesIn([...(sum?.terms ?? []), ...(against?.terms ?? [])]).length > 0;
}

function hasDice({ roll, script, index }: PageLine, record: Step): boolean {
  if (showsDice(record)) return true;
  // A request to several, or a full attack, is only a heading, and its steps hold the dice.
  if (!record.sum)
    return (
      record.effects.length === 0 &&
      stepsUnder(roll.lines, index).some((step) => step.record && showsDice(step.record))
    );
  // A total that was called out does not show whether dice gave it.
  const planning = record.sum.terms.length === 0 && script.plan(index);
  return planning && 'plan' in planning && rolls(planning.plan.sum);
}
