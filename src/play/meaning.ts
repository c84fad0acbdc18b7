// A line that does not read as it is written. With one meaning it is played, and with more the GM is asked.
import { withoutMarks } from '../record/line';
import { onceForText } from '../record/once-each';
import { listed } from '../record/prose';
import { unlessRefused, type Plan, type Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { furthestFault } from './furthest-fault';
import { expectations, match } from './match';
import { withoutMarkup, type LineFault } from './mismatch';
import { rewordings, type Rewording } from './rewording';
import { withRolledAmount } from './rolled-amount';
import type { ScriptLine } from './script-line';
import { itemsOf, namesIn } from './several';
import { areKnown, fullNames } from './short-names';

export type Request = Pick<ScriptLine, 'who' | 'phrase'>;

export interface Understood {
  readonly plan: Plan;
  /** The phrase as its verb takes it, where that is not as it was typed. */
  readonly meant?: string;
  /** The request as its record must have it: with its colon, and with names in full. */
  readonly written?: Request;
  /** `meant` and `written` are the whole meaning, and no other was as near. */
  readonly isSole?: boolean;
}

interface Failed {
  readonly fault: LineFault;
}

/** The place of one line in its block, where other requests can be tried. */
interface Trial<P extends Understood> {
  readonly game: GameState;
  readonly lines: readonly ScriptLine[];
  plan(request: Request): P | Failed;
  grammar(request: Request): { readonly verbs: readonly Verb[]; readonly actor?: Actor };
}

/** Those who are named in the block. */
type Mentioned = () => readonly string[];

const MOST_MEANINGS = 12;
const LONGEST_WHO = 12;
/** No GM says more in one breath, and each word more is many readings more. */
const LONGEST_REWORDED = 200;

export function meaningOf<P extends Understood>(
  line: ScriptLine,
  failed: Failed,
  trial: Trial<P>,
): P | Failed {
  if (failed.fault.code === 'waiting' || line.phrase.length > LONGEST_REWORDED) return failed;
  const { game } = trial;
  let named: readonly string[] | undefined;
  const mentioned = (): readonly string[] => (named ??= namedIn(trial));
  const understood = (request: Request): P | Failed => {
    const planning = trial.plan(request);
    return 'fault' in planning
      ? (reworded(request, trial, mentioned, planning.fault.code !== 'bad-dice') ?? planning)
      : planning;
  };

  const isNamed = line.who === undefined || areKnown(line.who, game);
  const own =
    isNamed &&
    failed.fault.part !== 'who' &&
    reworded(line, trial, mentioned, failed.fault.code !== 'bad-dice');
  if (own) return own;
  if (isNamed && line.who !== undefined && !line.record) {
    const isName = (text: string): boolean => areKnown(text, game);
    const fault = furthestFault(line.phrase, failed.fault, isName, (phrase) => {
      const planning = trial.plan({ who: line.who, phrase });
      return 'fault' in planning ? planning.fault : undefined;
    });
    if (fault) return { fault };
  }
  // The ledger goes by the name before a record's colon, whatever else the line may mean.
  if (line.record) return failed;
  const requests = actorsIn(line, failed.fault, game, mentioned);
  const [first, ...others] = requests;
  if (!first) return failed;
  const isWhoOnly = first.phrase === line.phrase;
  if (others.length > 0) {
    const fixes = requests.map(({ who = '', phrase }) => (isWhoOnly ? who : `${who}: ${phrase}`));
    const names = requests.map(({ who = '' }) => who);
    return isWhoOnly || !('fault' in understood(first))
      ? asking(fixes, isWhoOnly ? 'who' : 'phrase', names)
      : failed;
  }
  const planning = understood(first);
  if (!('fault' in planning)) return { ...planning, written: planning.written ?? first };
  if (isWhoOnly) return planning;
  const { part, start = 0, end, code, message } = planning.fault;
  if (line.who !== undefined && code !== 'refused') return failed;
  const shift = line.phrase.length - first.phrase.length;
  return part === 'phrase' && shift > 0
    ? { fault: { ...planning.fault, start: start + shift, end: end && end + shift } }
    : { fault: { code, message, part: 'phrase' } };
}

function namedIn({ lines, game }: Pick<Trial<Understood>, 'lines' | 'game'>): string[] {
  return [...new Set(lines.map(({ who }) => who))]
    .flatMap((who) => (who === undefined ? [] : namesIn(who, game)))
    .flatMap((name) => game.find(name) ?? []);
}

/** Each that a list of names may mean. */
function whosMeant(typed: string, game: GameState, mentioned: Mentioned): string[] {
  const who = withoutMarkup(typed);
  if (areKnown(who, game)) return [who];
  return itemsOf(who, game)
    .reduce<string[][]>(
      (lists, item) => {
        const isWhole = /^\d/.test(item) || areKnown(item, game);
        const names = isWhole ? [item] : fullNames(item, game, mentioned);
        return lists.slice(0, MOST_MEANINGS).flatMap((list) => names.map((one) => [...list, one]));
      },
      [[]],
    )
    .map((list) => list.join(', '))
    .filter((each) => areKnown(each, game));
}

/** The line with each actor that it may mean: one named in short, or with no colon after them. */
function actorsIn(
  { who, phrase }: Request,
  fault: LineFault,
  game: GameState,
  mentioned: Mentioned,
): Request[] {
  if (who !== undefined) {
    if (fault.part !== 'who') return [];
    const whos = areKnown(who, game)
      ? namesIn(who, game).flatMap((name) => game.find(name) ?? [])
      : whosMeant(who, game, mentioned);
    if (whos.length > 0) return whos.map((each) => ({ who: each, phrase }));
  }
  // A colon may stand later, as in `Ogre Hide vs Ann: Spot`.
  const whole = who === undefined ? phrase : `${who}: ${phrase}`;
  const gaps = [...whole.matchAll(/:? +(?=\S)|:(?=\S)/g)].slice(0, LONGEST_WHO).reverse();
  for (const { 0: gap, index } of gaps) {
    const lead = whole.slice(0, index);
    const whos = /:|(?:,| and)$/.test(lead) ? [] : whosMeant(lead, game, mentioned);
    if (whos.length > 0)
      return whos.map((each) => ({ who: each, phrase: whole.slice(index + gap.length) }));
  }
  return [];
}

function reworded<P extends Understood>(
  { who, phrase: whole }: Request,
  trial: Trial<P>,
  mentioned: Mentioned,
  takesDice: boolean,
): P | Failed | undefined {
  const { game } = trial;
  const phrase = withoutMarks(whole);
  const marked = (text: string): Request => ({ who, phrase: text + whole.slice(phrase.length) });
  const { verbs, actor } = trial.grammar({ who, phrase });
  const read = onceForText((text) => unlessRefused(() => match(text, verbs, game, actor)));
  const isRead = read(phrase) !== undefined;
  const listener = {
    game,
    mentioned,
    read,
    sectionOf: (name: string) =>
      actor && game.parts.settings.bookOf(game.loaded(actor.name).system).gainable(name)?.section,
    expected: onceForText((text) => expectations(text, verbs, game, actor, true)),
  };
  const tryUpTo = (changes: number): (Rewording & { planning: P | Failed })[] =>
    (unlessRefused(() => rewordings(phrase, listener, changes)) ?? [])
      // A refusal stands, unless free text has swallowed a target, as in `cast Sleep Ogre`, or a slot.
      .filter(
        ({ phrase: each }) => !isRead || read(each)?.namings.length || read(each)?.args.has('slot'),
      )
      .map((each) => ({ ...each, planning: trial.plan(marked(each.phrase)) }));

  // Only the nearest readings count, and most lines are a change or two away.
  let tried = tryUpTo(1);
  for (const changes of [2, Infinity])
    if (tried.every(({ planning }) => 'fault' in planning)) tried = tryUpTo(changes);
  const plans = tried
    .flatMap(({ planning, ...each }) => ('fault' in planning ? [] : { ...each, planning }))
    .filter(({ changes }, _, [best]) => changes === best?.changes);
  const allowed = plans.filter(({ planning }) => planning.plan.forbidden === undefined);
  // Of readings that are all forbidden, one that takes the words as they stand names the cause.
  const asSaid = plans.filter(({ namesInFull }) => !namesInFull);
  const verbatim = asSaid.filter(({ completes }) => !completes);
  const meanings = ([allowed, verbatim, asSaid].find(({ length }) => length > 0) ?? plans).filter(
    (each, at, list) =>
      list.findIndex(
        (other) =>
          other.planning.plan.title === each.planning.plan.title &&
          (!each.namesInFull || other.phrase === each.phrase),
      ) === at,
  );
  const [only, rival] = meanings;
  if (rival) return asking(meanings.map((each) => marked(each.phrase).phrase));
  if (only) {
    const written = only.namesInFull ? marked(only.phrase) : undefined;
    return {
      ...only.planning,
      meant: only.phrase,
      written,
      isSole: plans.length === 1,
    };
  }
  if (isRead) return undefined;
  const refusal = tried[0]?.planning;
  if (refusal && 'fault' in refusal) {
    const { code, message } = refusal.fault;
    // A span of the reworded phrase would mark the wrong words.
    return code === 'refused' ? refusal : { fault: { code, part: 'phrase', message } };
  }
  if (!takesDice) return undefined;

  let sample: P | undefined;
  const plan = withRolledAmount(phrase, who, (text) => {
    const direct = trial.plan(marked(text));
    const planning = 'fault' in direct ? reworded(marked(text), trial, mentioned, false) : direct;
    // Dice after a check may as well be a bonus as its DC.
    if (!planning || 'fault' in planning || versuses(planning.meant) > versuses(text))
      return undefined;
    sample ??= planning;
    return planning.plan;
  });
  return (
    plan && sample && { ...sample, plan, members: undefined, written: undefined, isSole: false }
  );
}

const versuses = (phrase = ''): number => phrase.split(/\bvs \d/).length;

function asking(fixes: string[], part: LineFault['part'] = 'phrase', names = fixes): Failed {
  const [fix, ...otherFixes] = fixes.slice(0, MOST_MEANINGS);
  const shown = names.slice(0, 4).map((name) => `"${name}"`);
  const more = names.length > shown.length ? [`one of ${names.length - shown.length} more`] : [];
  const message = `Which do you mean: ${listed([...shown, ...more], 'or')}?`;
  return { fault: { code: 'bad-request', part, message, fix, otherFixes } };
}
