// Where a played request's own text disagrees with itself. No rule and no character is asked, so
// changing one never adds to these. A rule may write such a line on purpose, which is for the caller to try.
import { TABLE } from '../record/effect';
import { withoutMarks } from '../record/line';
import { keyOf } from '../record/names';
import { printStep } from '../record/print';
import { passed, standingTotal, type StampedStep, type Term } from '../record/record';
import { compareStamps } from '../record/stamp';
import { keptRoll } from '../record/stranded';
import { addUp, facesIn, naturalOf } from '../record/working';
import { withUsualVerb } from './idioms';
import type { ScriptLine } from './script-line';

type Played = ScriptLine & { readonly record: StampedStep };

export interface Contradiction {
  readonly kind: 'verdict' | 'kept' | 'step' | 'target' | 'amount' | 'request';
  readonly line: Played;
  readonly message: string;
  /** Whom the records still name, though the request no longer does. */
  readonly stale?: string;
}

type Finding = Omit<Contradiction, 'line'> | undefined;

interface Action {
  readonly head: Played;
  /** The head's phrase, in lower case and without its marks. */
  readonly request: string;
  readonly lines: readonly Played[];
}

const DC = /(?:\b(?:vs\.?|versus|against|dc|dv|ac|df)\s*|>=\s*|≥\s*)(\d+)(?![\dd])/;
/** `Climb 15`, and `Ref 13 half 6d6`. */
const BARE_DC = /^(?:(?!(?:at|on|to|for|level|take) )[\p{L}()]+ )+(\d+)(?= |$)/u;
const SAVE = /^(?:fort|ref|will)/;
const HARM = /^(?:(?:crit\w* )?damage|take|fall)\b/;
const SAVED_AMOUNT = /\b(?:half|negates) (\d+)(?![\dd])(?!.*\d)/;
const AMOUNT = /^(?:take|regain|heal|adjust|award|wait|rest|gain|lose|spend)\b/;
/** No weapon threatens on less. */
const LOWEST_THREAT = 12;

const wordsOf = ({ phrase }: ScriptLine): string => keyOf(withUsualVerb(withoutMarks(phrase)));
const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** `steps` are the head's own, and the named lines directly under it. */
export function contradictionsIn(
  head: ScriptLine | undefined,
  steps: readonly ScriptLine[],
): Contradiction[] {
  const isPlayed = (line: ScriptLine | undefined): line is Played => line?.record !== undefined;
  if (!isPlayed(head)) return [];
  const action = { head, request: wordsOf(head), lines: [head, ...steps.filter(isPlayed)] };
  return action.lines.flatMap((line) => {
    const checks = line === head ? OF_REQUESTS : line.who === undefined ? OF_STEPS : OF_NAMED_STEPS;
    return checks.flatMap((check) => {
      const finding = check(line, action);
      return finding ? { ...finding, line } : [];
    });
  });
}

function wrongVerdict(line: Played, { head, request, lines }: Action): Finding {
  const { sum, against, kept, verdict, text, effects } = line.record;
  const total = standingTotal(line.record);
  if (total === undefined) return undefined;
  const finding = (message: string): Finding => ({ kind: 'verdict', message });
  const called = `but the record says ${verdict}`;
  if (against)
    return verdict && total !== against.total && total > against.total !== passed(verdict) && !text
      ? finding(`${total} ${passed(verdict) ? 'loses to' : 'beats'} ${against.total}, ${called}.`)
      : undefined;
  const amendsHead = kept && lines.slice(1, lines.indexOf(line)).every(({ record }) => record.kept);
  if (line !== head && !amendsHead && !wordsOf(line).startsWith('confirm')) return undefined;

  const naturals = (kept ? lines : [line]).map(({ record }) => naturalOf(record.sum?.terms ?? []));
  const isAttack = verdict === 'hit' || verdict === 'miss';
  if (verdict && (isAttack || SAVE.test(request))) {
    if (naturals.includes(passed(verdict) ? 20 : 1)) return undefined;
    if (!kept && naturals.includes(passed(verdict) ? 1 : 20))
      return finding(`The die shows a natural ${naturals[0]}, ${called}.`);
  }
  const asked = DC.exec(request) ?? (verdict && !isAttack ? BARE_DC.exec(request) : undefined);
  const dc = Number(asked?.[1] ?? NaN);
  // A lesson's total counts its good hours, each of which met the DC.
  if (Number.isNaN(dc) || request.startsWith('teach')) return undefined;
  if (!verdict)
    return line === head && sum && lines.every((each) => each === head || each.who === undefined)
      ? finding(`This was played with no target, and now has ${dc}.`)
      : undefined;
  // A check that cannot succeed says why.
  const isDoomed = !passed(verdict) && text !== undefined && effects.length === 0;
  return total >= dc === passed(verdict) || isDoomed
    ? undefined
    : finding(`${total} ${total >= dc ? 'reaches' : 'does not reach'} ${dc}, ${called}.`);
}

function wrongKeep(line: Played, { lines }: Action): Finding {
  // A line that says which to keep need not keep the best.
  if (!line.record.kept || /\bkeep\b/.test(wordsOf(line))) return undefined;
  const above = lines.slice(0, lines.indexOf(line) + 1);
  const chain = above.slice(above.findLastIndex(({ record }) => !record.kept));
  const best = Math.max(...chain.map(({ record }) => record.sum?.total ?? 0));
  const kept = keptRoll(line.record.kept);
  if (kept === best) return undefined;
  return { kind: 'kept', message: `This keeps ${kept}, but the best roll is ${best}.` };
}

/** The head's result as it stood when a step was played. */
function standingAt(step: Played, { head, lines }: Action): StampedStep {
  const later = lines.findIndex(({ record }, at) => at > 0 && !record.kept);
  const chain = lines.slice(0, later < 0 ? undefined : later).map(({ record }) => record);
  return chain.findLast(({ stamp }) => compareStamps(stamp, step.record.stamp) < 0) ?? head.record;
}

function needlessStep(line: Played, action: Action): Finding {
  const words = wordsOf(line);
  if (!/^(?:damage|confirm|crit|injury|overcome)/.test(words) || /anyway/i.test(line.phrase))
    return undefined;
  const { verdict, sum, kept } = standingAt(line, action);
  const { request } = action;
  const finding = (cause: string): Finding => ({
    kind: 'step',
    message: `${cause}, but this step still counts.`,
  });
  if (verdict === 'miss' && request.includes('attack')) return finding('The attack is a miss');
  if (verdict === 'success' && /\b(?:negates|defend)\b/.test(request))
    return finding('The roll above is a success');
  if (verdict === 'success' && words === 'injury' && request.startsWith('take'))
    return finding('The roll above is a success');
  if (verdict === 'failure' && request.startsWith('cast')) return finding('The spell has failed');
  const natural = naturalOf(sum?.terms ?? []) ?? 20;
  return words.startsWith('confirm') && !kept && natural < LOWEST_THREAT && verdict === 'hit'
    ? finding(`A natural ${natural} is no threat`)
    : undefined;
}

/** Whether a request can mean this creature, by its name or by a part of it. */
export function mentions(request: string, name: string): boolean {
  const words = (text: string): string[] => keyOf(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const own = words(name);
  const whole = ` ${words(request).join(' ')} `.split(` ${own.join(' ')} `);
  if (whole.slice(1).some((rest) => !/^\d+ $/.test(rest))) return true;
  const said = words(/.*\b(?:vs|versus|against|on)\b([^:]*)/i.exec(request)?.[1] ?? '');
  const isPart = (word: string): boolean =>
    own.some((each) => (/^\d/.test(word) ? each === word : each.startsWith(word)));
  const number = own.find((word) => /^\d+$/.test(word));
  return said.length > 0 && said.every(isPart) && (number === undefined || said.includes(number));
}

function wrongTarget(line: Played, { head, request }: Action): Finding {
  const isNamedStep = line !== head && line.who !== undefined;
  const owners = isNamedStep ? [line.who] : line.record.effects.map(({ owner }) => owner);
  // Time passes for everyone, and a request to several has a line for each.
  if (head.who === undefined || owners.includes(TABLE)) return undefined;
  if (isNamedStep && !/^(?:take|regain|gain)\b/.test(wordsOf(line))) return undefined;
  if (!/\b(?:attack|cast|aid|teach|vs|versus|against)\b/.test(request)) return undefined;
  const asked = `${head.who} ${request}`;
  const stale = owners.find(
    (owner) => owner !== undefined && !mentions(asked, owner) && !mentions(line.phrase, owner),
  );
  if (stale === undefined || (isNamedStep && !/attack|cast|first aid/.test(request)))
    return undefined;
  const message = `This still counts for ${stale}, whom the request no longer names.`;
  return { kind: 'target', message, stale };
}

function totalOn({ effects }: StampedStep, names: RegExp): number | undefined {
  const counts = effects.flatMap((e) => (e.kind === 'count' && names.test(e.name) ? e.by : []));
  return counts.length > 0 ? counts.reduce((a, b) => a + b) : undefined;
}

function wrongHarm(line: Played, action: Action): Finding {
  const { record } = line;
  const { request } = action;
  const saved = line === action.head ? SAVED_AMOUNT.exec(request)?.[1] : undefined;
  const isRolledHere = HARM.test(wordsOf(line)) && !record.verdict && !record.kept;
  const whole = saved === undefined ? (isRolledHere ? record.sum?.total : undefined) : +saved;
  const [lethal, other] = [totalOn(record, /^[hvw]p$/i), totalOn(record, /^nonlethal$/i)];
  if (whole === undefined) return undefined;

  const isSaved = /\b(?:half|negates)\b/.test(request) && passed(standingAt(line, action).verdict);
  const share = request.includes('negates') ? 0 : Math.floor(whole / 2);
  const due = isSaved ? share : whole;
  // Where a defence took some off, the record says what it started from.
  const before = /(?:^|[;:] )(\d+) (?:less|plus) \d/i.exec(record.text ?? '')?.[1];
  const isUnharmed = before === undefined && lethal === undefined && other === undefined;
  if (isUnharmed && (saved === undefined || isSaved || record.effects.length > 0)) return undefined;
  const dealt = before === undefined ? (other ?? 0) - (lethal ?? 0) : Number(before);
  if (dealt === due || (due < 1 && dealt === 1)) return undefined;
  return { kind: 'amount', message: `This comes to ${due} damage, but ${dealt} is counted.` };
}

function wrongAmount(line: Played): Finding {
  const { sum, effects, text, verdict } = line.record;
  if (!sum || verdict || text !== undefined) return undefined;
  const words = wordsOf(line);
  const counted = effects.flatMap((effect) => {
    if (effect.kind === 'count')
      return /^(?:regain|heal|adjust|gain|lose)\b/.test(words) ? effect.by : [];
    return effect.kind === 'begin' && keyOf(effect.name) === 'initiative'
      ? Number(effect.detail)
      : [];
  });
  const [first] = counted;
  // Tier heals wounds, at several points each.
  if (first === undefined || effects.some(({ name }) => keyOf(name) === 'wounds')) return undefined;
  if (counted.some((each) => Math.abs(each) === Math.abs(sum.total))) return undefined;
  return { kind: 'amount', message: `This comes to ${sum.total}, but ${first} is counted.` };
}

/** A step that play wrote with the total, or the DC, of the line before it. */
function wrongCarry(line: Played, { head, request, lines }: Action): Finding {
  const source = lines[lines.indexOf(line) - 1]?.record;
  if (!source || source.verdict || source.stamp.entry + 1 !== line.record.stamp.entry)
    return undefined;
  const words = wordsOf(line);
  const [asked, met] = [DC.exec(request)?.[1], DC.exec(words)?.[1]];
  if (source === head.record && line.who !== undefined && asked && met && asked !== met) {
    const isAll = lines.slice(1).every((each) => DC.exec(wordsOf(each))?.[1] !== asked);
    if (isAll)
      return {
        kind: 'amount',
        message: `The lines below were played against ${met}, not ${asked}.`,
      };
  }
  const carried = /\b(?:take|half|negates) (\d+(?![\dd]).*)/.exec(words)?.[1];
  const total = carried && numbersIn(carried).reduce((a, b) => a + b);
  if (!source.sum || typeof total !== 'number' || total === source.sum.total) return undefined;
  if (totalOn(source, /^[hvw]p$/i) !== undefined) return undefined;
  const message = `The roll comes to ${source.sum.total}, but ${total} was passed on.`;
  return { kind: 'amount', message };
}

function missingPart(line: Played, action: Action): Finding {
  const words = wordsOf(line).replace(DC, '');
  const own = line === action.head ? action.lines : [line];
  const finding = (part: string): Finding => ({
    kind: 'request',
    message: `The request says "${part.trim()}", but that is not what was played.`,
  });
  const terms = own.flatMap(({ record }): readonly Term[] => record.sum?.terms ?? []);
  const pools = terms.map((term) => facesIn([term])).filter(({ length }) => length > 0);
  if (pools.length > 0 && terms.every(({ operand }) => /^(?:number|faces)$/.test(operand.kind)))
    for (const [dice, count, sides] of words.matchAll(/(?<![\w)])(\d*)d(\d+)(?=[\s+-]|$)/g)) {
      const fits = pools.some(
        (faces) =>
          faces.length % Number(count || 1) === 0 &&
          (line !== action.head || own.length > 1 || faces.length === Number(count || 1)) &&
          faces.every(({ face }) => face <= Number(sides)),
      );
      const isWaiting = /\b(?:damage|half|negates)\b.*d\d/.test(words) && own.length === 1;
      if (!fits && !isWaiting && sides !== '66') return finding(dice);
    }

  const isCritical = action.lines.some((each) => /^(?:confirm|crit)/.test(wordsOf(each)));
  const bonuses = words.replace(/\b(?:damage|half|negates)\b.*/, (rest) =>
    own.length > 1 || line !== action.head ? rest : '',
  );
  if (terms.length > 0 && !words.startsWith('buy'))
    for (const [part, sign, size, label] of bonuses.matchAll(
      /([-+]) ?(\d+)(?![\dd])(?: (\p{L}+))?/gu,
    )) {
      const value = Number(`${sign}${size}`);
      const isIt = (term: Term): boolean =>
        (term.label === undefined || keyOf(term.label).split(' ')[0] === label) &&
        (addUp([term]) === value || (isCritical && addUp([term]) % value === 0));
      if (value !== 0 && !terms.some(isIt)) return finding(part.replace(/ vs$/, ''));
    }

  // A rise or a price takes the amount apart, and then the record says so.
  if (!AMOUNT.test(words) || line.record.effects.some(({ kind }) => kind === 'change'))
    return undefined;
  const amount = (/\bfor (\d+) \w+/.exec(words) ?? /(?<![\w])(\d+)(?![\dd])/.exec(words))?.[1];
  const said = own.map((each) => `${each === line ? '' : each.phrase} ${printStep(each.record)}`);
  const isRolledAgainst = line.record.verdict !== undefined && line.record.against === undefined;
  return amount === undefined ||
    isRolledAgainst ||
    numbersIn(said.join(' ')).includes(Number(amount))
    ? undefined
    : finding(amount);
}

const OF_REQUESTS = [wrongVerdict, wrongTarget, wrongHarm, wrongAmount, missingPart];
const OF_STEPS = [...OF_REQUESTS, wrongKeep, needlessStep, wrongCarry];
const OF_NAMED_STEPS = [wrongTarget, wrongCarry];
