import { extended } from '../record/extended';
import { withoutMarks } from '../record/line';
import { keyOf, nearest } from '../record/names';
import type { Stamp } from '../record/stamp';
import { Refusal, unlessRefused, type Plan, type Result, type Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import { VerbList } from '../rules/contract/verb-list';
import { namelessVerbs } from '../rules/d20/moves/traps';
import type { GameState, Planner } from '../state/game-state';
import { Kept } from '../state/kept';
import { argsOf } from './args';
import { bareAmount } from './bare-amount';
import { onTheClock } from './clock';
import { delayVerbs } from './delay';
import { calledInitiative, healingToFull } from './everyday-verbs';
import { givingVerbs } from './giving';
import { againstOneRoll, groupPlan, withoutTheDead, type Member } from './group';
import { dropMeaning, keepMeaning, keptMeaning } from './kept-meanings';
import { expectations, match } from './match';
import { meaningOf } from './meaning';
import { explain, unknownName, type LineFault } from './mismatch';
import { whyPassed } from './moment';
import { asTimedRest } from './named-rest';
import { plainDice } from './plain-dice';
import { planOfMatch, type Grammar, type Planned, type Planning } from './planning';
import { missChanceVerb } from '../rules/common/miss-chance';
import { headingOf, resultOf, stepsUnder } from './result';
import { PARTY_UNLESS_NAMED, type ScriptLine } from './script-line';
import { namesIn, whyNoCopies } from './several';
import { sharesOf } from './sharing';
import { planStep, stepsAbove } from './steps';
import { tableEvents } from './table-events';
import { fallenTarget, groupOf, withCastersDice, wordsTakenOver } from './lines-above';

/** A verb that depends on the note, or some that depend on the state of play too. */
export type LocalVerb = Verb | ((game: GameState) => readonly Verb[]);

interface Offer {
  readonly step: string;
  readonly plan: Plan;
}
/** Stands in a further attack for a target who has fallen. */
export const NO_TARGET = '?';
export const WAITS_FOR_TARGET = /\b(?:vs|versus|against) \?(?: |$)/i;
const MISS_CHANCE = missChanceVerb(undefined, () => []);
const LONGEST_REQUEST = 2_000;

/** An actor lasts as long as the state of play does, and so do the plans of their requests. */
const ownPlans = new Kept<Map<string, Pick<Planned, 'plan' | 'args'>>>();
const MOST_KEPT = 500;

/** The lines of one roll block, read against one state of the table. */
export class Script {
  private common: Verb[] | undefined;
  private readonly plannings = new Map<number, Planning>();

  constructor(
    readonly lines: readonly ScriptLine[],
    readonly game: GameState,
    /** The verbs that depend on the note, such as `draw`. */
    readonly local: readonly LocalVerb[] = [],
  ) {}

  /** What needs no character. */
  private get anyones(): Verb[] {
    return (this.common ??= [
      ...this.local.flatMap((each) => (typeof each === 'function' ? each(this.game) : each)),
      ...this.game.verbs,
      plainDice,
    ]);
  }

  /** In groups, which a `VerbList` makes only as far as a request reads. */
  private verbsOf(actor: Actor): (() => Iterable<Verb>)[] {
    const { game } = this;
    return [
      () => [healingToFull(game, actor)],
      () => actor.verbs(),
      () => [
        ...delayVerbs(game, actor),
        ...givingVerbs(game, actor),
        calledInitiative(game, actor),
      ],
    ];
  }

  plan(index: number): Planning {
    let planning = this.plannings.get(index);
    if (!planning) {
      planning = this.asMeantBefore(index) ?? this.asMeant(index);
      this.plannings.set(index, planning);
    }
    return planning;
  }

  /** The same block with this line in place of those from `index` on. */
  trying(index: number, line: ScriptLine): Script {
    const script = new Script(this.lines.slice(0, index).concat(line), this.game, this.local);
    for (const [at, planning] of this.plannings) if (at < index) script.plannings.set(at, planning);
    return script;
  }

  /** The same block, read against the state in which a record was played. */
  before(stamp: Stamp): Script {
    return new Script(this.lines, this.game.before(stamp), this.local);
  }

  /** A request to several is read as the first one's. */
  grammar(index: number): Grammar {
    const { who, phrase = '' } = this.lines[index] ?? {};
    const asked = who ?? (PARTY_UNLESS_NAMED.test(phrase) ? 'party' : undefined);
    if (asked !== undefined) {
      const actor = unlessRefused(() => this.game.actor(namesIn(asked, this.game)[0] ?? ''));
      const own = new VerbList(actor ? this.verbsOf(actor) : []);
      return { verbs: [...own, ...this.anyones], steps: [], actor };
    }
    const { verbs: steps = [], actor } = unlessRefused(() => stepsAbove(this, index)) ?? {};
    const own = (headingOf(this.lines, index) !== index && actor?.verbs()) || [];
    return { verbs: [...steps, ...own, ...tableEvents(this.game), ...this.anyones], steps, actor };
  }

  /** The line that this one amends, or else this one. */
  subject(index: number): number {
    while (index > 0 && this.lines[index]?.record?.kept) index--;
    return index;
  }

  /** What the actor could add under a played line, whether or not the rules allow it now. */
  offers(index: number): Offer[] {
    const { sum, effects = [] } = this.lines[index]?.record ?? {};
    // A line that only begins or ends something has no figure to change.
    const isBookkeeping =
      !sum && effects.length > 0 && effects.every(({ kind }) => kind === 'begin' || kind === 'end');
    if (isBookkeeping || this.lines[index + 1]?.record?.kept) return [];
    const subject = this.subject(index);
    const planning = this.plan(subject);
    if ('fault' in planning || !planning.actor?.reactions) return [];
    const result = resultOf(this.lines, subject, planning.plan);
    const offers = result?.session === this.game.session ? offersTo(planning.actor, result) : [];
    const forbidden = offers.length > 0 && whyPassed(this.lines, subject, this.game, true);
    return forbidden
      ? offers.map(({ step, plan }) => ({ step, plan: { ...plan, forbidden } }))
      : offers;
  }

  private asMeant(index: number): Planning {
    const [line, written] = [this.lines[index], this.asWritten(index)];
    if (line && 'plan' in written) dropMeaning(line, this.game);
    if (!line || 'plan' in written) return written;
    const planning = meaningOf(line, written, {
      game: this.game,
      lines: this.lines,
      plan: (request) => this.trying(index, { ...line, ...request }).asWritten(index),
      grammar: (request) => this.trying(index, { ...line, ...request }).grammar(index),
    });
    if ('plan' in planning) keepMeaning(line, this.game, planning);
    return planning;
  }

  private asMeantBefore(index: number): Planning | undefined {
    const line = this.lines[index];
    const meant = line && keptMeaning(line, this.game);
    if (!line || meant === undefined) return undefined;
    const marks = line.phrase.slice(withoutMarks(line.phrase).length);
    const planning = this.trying(index, { ...line, phrase: meant + marks }).asWritten(index);
    return 'fault' in planning ? undefined : extended(planning, { meant });
  }

  private asWritten(index: number): Planning {
    try {
      return this.planAfresh(index);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const whole = this.lines[index]?.phrase ?? '';
      const phrase = withoutMarks(whole);
      const [fix, ...otherFixes] = error.answers.map(
        (answer) => `${phrase} ${answer}${whole.slice(phrase.length)}`,
      );
      return { fault: { ...refused(error.message).fault, fix, otherFixes } };
    }
  }

  private planAfresh(index: number): Planning {
    const { who, phrase: whole = '' } = this.lines[index] ?? {};
    if (whole.length > LONGEST_REQUEST) {
      throw new Refusal(`A request may be ${LONGEST_REQUEST} characters long at most.`);
    }
    const phrase = withoutMarks(whole);
    if (WAITS_FOR_TARGET.test(phrase))
      return {
        fault: {
          code: 'waiting',
          part: 'phrase',
          message: `The last target has fallen. Name the next in place of "${NO_TARGET}", or delete this line.`,
        },
      };
    const line = { head: index, anyway: /anyway/i.test(whole.slice(phrase.length)) };
    const asked = who ?? (PARTY_UNLESS_NAMED.test(phrase) ? 'party' : undefined);
    let planning =
      asked === undefined
        ? this.planUnnamed(index, phrase, line.anyway)
        : this.planNamed(asked, phrase, line);
    if ('fault' in planning) return planning;
    planning = withCastersDice(this, index, planning);
    const taken = wordsTakenOver(this, index, planning);
    if (taken.length > 0 && asked !== undefined) {
      const fuller = this.planNamed(asked, [phrase, ...taken].join(' '), line);
      if ('plan' in fuller) planning = fuller;
    }
    const fallen = fallenTarget(this.lines, this.game, index, planning);
    if (fallen !== undefined) {
      const message = `${fallen} has fallen. Name another target, delete this line, or end it in "anyway".`;
      return { fault: { code: 'waiting', part: 'phrase', message } };
    }
    const group =
      planning.plan.takes || planning.plan.against
        ? groupOf(this.lines, this.game, index)
        : undefined;
    if (group !== undefined) {
      const fellows = who === undefined ? [] : stepsUnder(this.lines, group);
      return { ...planning, plan: againstOneRoll(planning.plan, this.lines[index], fellows) };
    }
    const doers = (planning.members ?? (planning.actor ? [planning.actor] : [])).map(
      ({ name }) => name,
    );
    return extended(planning, { plan: onTheClock(planning.plan, this.game, doers) });
  }

  private planNamed(who: string, phrase: string, line: Omit<Planned, 'plan'>): Planning {
    const asked = namesIn(who, this.game);
    const found = asked.map((name) => this.game.find(name));
    const stranger = asked.find((_, at) => found[at] === undefined);
    if (stranger !== undefined) {
      const limit = whyNoCopies(stranger, this.game);
      if (limit !== undefined) throw new Refusal(limit);
      const fix = nearest(stranger, this.game.names());
      if (found.every((name) => name === undefined)) {
        const verbs = [...this.anyones, ...namelessVerbs(this.game, who, fix !== undefined)];
        const labelled = match(phrase, verbs, this.game, undefined);
        if (labelled) return { ...line, plan: labelled.verb.plan(labelled.args) };
        const fault = explain(phrase, expectations(phrase, verbs, this.game, undefined, true));
        const isAttack = /\battack [-+]\d/i.test(phrase);
        if ((fault.code === 'bad-dice' || isAttack) && fix === undefined) return { fault };
      }
      const start = who.indexOf(stranger);
      const span = start < 0 ? {} : { start, end: start + stranger.length };
      return { fault: { ...unknownName(stranger, fix), ...span } };
    }

    const names = [...new Set(found.filter((name) => name !== undefined))];
    const [first] = names;
    if (first === undefined)
      throw new Refusal('The party is empty: no character block names anyone.');
    const shares = sharesOf(phrase, names, this.game);
    // A record belongs to the name on its line, so any other way to say it gets a line below.
    if (keyOf(who) === keyOf(first)) return this.planFor(first, shares?.get(first) ?? phrase, line);
    if (names.length === 1 && this.lines[line.head]?.typed) {
      const message = `A typed result needs the name that the records use. Write "${first}".`;
      return { fault: { code: 'bad-request', part: 'who', message, fix: first } };
    }
    const members: Member[] = [];
    for (const name of shares?.keys() ?? names) {
      const planning = this.planFor(name, shares?.get(name) ?? phrase, line);
      if ('fault' in planning) {
        const timed = asTimedRest(phrase, names, (each) => this.planFor(each, phrase, line));
        return timed === undefined ? planning : this.planNamed(who, timed, line);
      }
      members.push({ name, plan: planning.plan, share: shares?.get(name) });
    }
    const able = line.anyway ? members : withoutTheDead(members, this.game);
    return { ...line, members: able, plan: groupPlan(able, phrase, line.anyway) };
  }

  private planFor(name: string, phrase: string, line: Omit<Planned, 'plan'>): Planning {
    const actor = this.game.actor(name);
    const known = ownPlans.on(this.game.loaded(name), () => new Map());
    const key = line.anyway ? `${phrase} anyway` : phrase;
    const kept = known.get(key);
    if (kept) return extended(line, { actor, ...kept });
    const verbs = new VerbList([
      ...this.verbsOf(actor),
      () => [bareAmount, ...this.anyones, MISS_CHANCE],
    ]);
    const found = match(phrase, verbs, this.game, actor);
    if (found) {
      const fresh = planOfMatch(this.game, found, line.anyway, actor);
      if (known.size >= MOST_KEPT) known.clear();
      if (!this.local.includes(found.verb)) known.set(key, fresh);
      return extended(line, { actor, ...fresh });
    }
    return { fault: explain(phrase, expectations(phrase, verbs, this.game, actor, true), name) };
  }

  /** A line with no name is a request to the table, or else a step of the lines above it. */
  private planUnnamed(index: number, phrase: string, anyway: boolean): Planning {
    const common = [...tableEvents(this.game), ...this.anyones];
    const alone = match(phrase, common, this.game, undefined);
    if (alone) return { head: index, anyway, ...planOfMatch(this.game, alone, anyway) };
    // Under an attack a miss chance is its step, and anywhere else a plain roll.
    const chance =
      /^miss chance \d/i.test(phrase) && match(phrase, [MISS_CHANCE], this.game, undefined);
    if (!chance) return planStep(this, index, phrase, anyway, common);
    const step = unlessRefused(() => planStep(this, index, phrase, anyway, common));
    return step && 'plan' in step
      ? step
      : { head: index, anyway, ...planOfMatch(this.game, chance, anyway) };
  }
}

export function offersTo(actor: Actor, result: Result): Offer[] {
  const reactions = actor.reactions?.(result) ?? [];
  return reactions.flatMap((each) =>
    each.step ? { step: each.step, plan: each.plan(argsOf([])) } : [],
  );
}

export function refused(message: string): { fault: LineFault } {
  return { fault: { code: 'refused', part: 'phrase', message } };
}

/** What stands in the way of playing a line now, if anything. */
export function obstacleTo(planning: Planning): LineFault | undefined {
  if ('fault' in planning) return planning.fault;
  const { forbidden, slip } = planning.plan;
  if (forbidden === undefined || planning.anyway) return undefined;
  return {
    code: 'forbidden',
    part: 'phrase',
    message: `${forbidden} End the line in "anyway" to allow it.`,
    slip,
  };
}

export const planRequest: Planner = (game, who, phrase) => {
  const planning = new Script([{ who, phrase, depth: 0 }], game).plan(0);
  if ('fault' in planning) throw new Refusal(planning.fault.message);
  return planning.plan;
};
