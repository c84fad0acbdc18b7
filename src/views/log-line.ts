// A record cut down to what a GM takes in at a glance.
import { basisOf } from '../record/details';
import { TABLE, type Effect } from '../record/effect';
import { printEffects, printStep } from '../record/print';
import { passed, standingTotal, type Face, type StampedStep, type Step } from '../record/record';
import { findStamp, printStamp } from '../record/stamp';
import { facesIn } from '../record/working';

/** More dice than this would push the total off a narrow line. */
const MOST_FACES = 6;

interface LogLine {
  readonly faces: readonly Face[];
  readonly hasMoreFaces: boolean;
  /** Such as "18", or "18 vs 11" for an opposed check. */
  readonly total?: string;
  readonly verdict?: { readonly word: string; readonly passed: boolean };
  /** Its free text and its effects. */
  readonly outcome: string;
  /** The whole record, less its stamp. */
  readonly working: string;
}

/** These say themselves how much time passes. */
const PASSES_TIME = /^(?:round|wait|rest)\b/i;

export function logLine({ request, record }: { request: string; record: Step }): LogLine {
  const { sum, against, verdict, text, effects } = record;
  const faces = facesIn(sum?.terms ?? []);
  const total = standingTotal(record);
  const news = PASSES_TIME.test(request) ? [] : effects.map(tableNews);
  return {
    faces: faces.slice(0, MOST_FACES),
    hasMoreFaces: faces.length > MOST_FACES,
    total: total === undefined ? undefined : `${total}${against ? ` vs ${against.total}` : ''}`,
    verdict: verdict && { word: verdict, passed: passed(verdict) },
    outcome: [...news, text, printEffects(effects.filter(isNews).map(withoutBasis))]
      .filter(Boolean)
      .join(' · '),
    working: printStep(record),
  };
}

function tableNews(effect: Effect): string | undefined {
  if (effect.owner !== TABLE) return undefined;
  if (effect.kind === 'begin' && effect.name === 'turn') return `${effect.detail ?? ''}'s turn`;
  if (effect.kind !== 'count') return undefined;
  if (/^(?:round|burst)s$/.test(effect.name) && effect.by === 1)
    return `new ${effect.name.slice(0, -1)}`;
  return printEffects([{ ...effect, owner: undefined }]);
}

/** What the block said at the time is kept for later edits, and is no news. */
function withoutBasis(effect: Effect): Effect {
  return effect.kind === 'count' && basisOf(effect) ? { ...effect, detail: undefined } : effect;
}

/** A place in the order only repeats the total beside it. */
function isNews({ owner, kind, name }: Effect): boolean {
  return owner !== TABLE && !(kind === 'begin' && name === 'initiative');
}

/** The request that removes these lines, which have just been played. */
export function takingBack(written: string): string | undefined {
  const stamp = findStamp(written.split('\n')[0] ?? '')?.stamp;
  return stamp && `${printStamp(stamp)} take back`;
}

/** The request that removes a logged record with its steps. */
export function takeBackRequest({ record }: { readonly record: StampedStep }): string {
  return `${printStamp(record.stamp)} take back`;
}
