// Completion of a request, in a roll block or outside one.
import type { Block, BlockLine } from '../../notes/block';
import { readRollLine } from '../../notes/roll-line';
import { fits, openingsIn } from '../../play/completion';
import type { Planning } from '../../play/planning';
import { obstacleTo, Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import { keyOf } from '../../record/names';
import { lineAt, type Page } from '../../workspace/page';
import { candidatesFor, namesInOrder, RANK, type Candidate } from './candidates';
import { endOfWord, MOST_COMPLETIONS, type Completion } from './completion';
import { summaryOf } from './summary';

/** Its `start` counts from the start of the request. */
interface Continuation extends Omit<Candidate, 'rank'> {
  readonly label: string;
  readonly detail?: string;
  /** Whether the request then reads as a whole one. */
  readonly isComplete: boolean;
  /** It reads, but the rules do not allow it now. */
  readonly isForbidden?: boolean;
}

const LONGEST_COMPLETED = 300;
/** Odds take time, and only the top of the list is in view. */
const MOST_WEIGHED = 10;
/** Each target must be read from its block first. */
const MOST_TARGETS_WEIGHED = 6;

/** A request that is being typed, under the lines of a script that come before `index`. */
export class Draft {
  private readonly line: ScriptLine;
  private readonly phraseStart: number;
  private readonly script: Script;

  constructor(
    private readonly page: Page,
    private readonly text: string,
    above = new Script([], page.campaign.game, page.verbs),
    private readonly index = 0,
  ) {
    // A last letter keeps the spaces at the end, which say that a word is finished.
    const {
      who,
      depth = 0,
      phraseStart = 0,
    } = readRollLine({ line: 0, column: 0, text: `${text}x` }) ?? {};
    this.phraseStart = phraseStart;
    this.line = { who, depth, phrase: text.slice(phraseStart) };
    this.script = above.trying(index, this.line);
  }

  planning(phrase = this.line.phrase): Planning {
    return this.script.trying(this.index, { ...this.line, phrase: phrase.trim() }).plan(this.index);
  }

  /** Only the steps that can follow, for a line on which nothing is typed yet. */
  steps(): Continuation[] {
    return this.described(this.candidates().filter(({ rank }) => rank === RANK.step)).filter(
      ({ isForbidden }) => !isForbidden,
    );
  }

  continuations(): Continuation[] {
    return this.described(this.candidates()).sort(
      (a, b) => Number(a.isForbidden ?? false) - Number(b.isForbidden ?? false),
    );
  }

  private candidates(): Candidate[] {
    const { page, line } = this;
    if (this.text.length > LONGEST_COMPLETED) return [];
    const grammar = this.script.grammar(this.index);
    // What stands before the colon is a label, so dice are far likelier than any word.
    if (line.who !== undefined && !grammar.actor && line.phrase === '') return [];
    const all = [
      ...(line.who === undefined ? this.names() : []),
      ...openingsIn(line.phrase, grammar, page.campaign.game).flatMap((opening) =>
        candidatesFor(page, line.phrase, opening, grammar.steps),
      ),
    ];
    const isInside = ({ start, text }: Candidate): number =>
      Number(!keyOf(text).startsWith(keyOf(line.phrase.slice(start))));
    const best = new Map<string, Candidate>();
    for (const each of all.sort((a, b) => isInside(a) - isInside(b) || a.rank - b.rank)) {
      const key = keyOf(line.phrase.slice(0, each.start) + each.text);
      if (!best.has(key)) best.set(key, each);
      if (best.size === MOST_COMPLETIONS) break;
    }
    return [...best.values()];
  }

  /** Who could stand before the colon, after any that are listed already. */
  private names(): Candidate[] {
    const { phrase } = this.line;
    const start = /^.*,\s*/.exec(phrase)?.[0].length ?? 0;
    const listed = phrase.slice(0, start).split(',').slice(0, -1).map(keyOf);
    const { game } = this.page.campaign;
    if (listed.some((name) => name !== 'party' && game.find(name) === undefined)) return [];
    const party = game.party().length > 0 ? ['party'] : [];
    const present = game.namesPresent();
    return [...new Set([...present, ...party, ...namesInOrder(this.page)])]
      .filter((name) => fits(phrase.slice(start), name) && !listed.includes(keyOf(name)))
      .map((name, at) => ({
        start,
        text: `${name}:`,
        kind: 'name',
        // A bestiary must not crowd out the table's events.
        rank: (name === 'party' || present.includes(name) ? RANK.name : RANK.other) + at,
      }));
  }

  private described(candidates: readonly Candidate[]): Continuation[] {
    const titles = new Set<string>();
    let endsInName = false;
    return candidates.flatMap(({ start, text, kind }, at): Continuation[] => {
      const own = { start: this.phraseStart + start, text, kind, label: text };
      if (kind === 'name' && text.endsWith(':'))
        return [{ ...own, label: text.slice(0, -1), isComplete: false }];
      if (kind === 'name' && at >= MOST_TARGETS_WEIGHED)
        return [{ ...own, isComplete: endsInName }];
      const planning = this.planning(this.line.phrase.slice(0, start) + text);
      endsInName ||= kind === 'name' && 'plan' in planning;
      if ('fault' in planning) return [{ ...own, isComplete: false }];
      // `Fortitude` would only repeat `Fort`.
      const title = `${start} ${planning.plan.title}`;
      if (kind === 'value' && planning.plan.topic?.name !== undefined && start === 0) {
        if (titles.has(title)) return [];
        titles.add(title);
      }
      const isForbidden = obstacleTo(planning) !== undefined;
      const figures = [
        summaryOf(planning, at < MOST_WEIGHED) ?? [],
        isForbidden ? 'not allowed' : [],
      ].flat();
      return [{ ...own, detail: figures.join(' · ') || undefined, isComplete: true, isForbidden }];
    });
  }
}

const RESULT_OR_COMMENT = /=>|#(?=\s|$)/;

export function lineCompletions(
  page: Page,
  block: Block,
  { line, column: first, text }: BlockLine,
  column: number,
  asked: boolean,
): Completion[] {
  const typed = text.slice(0, column - first);
  if (RESULT_OR_COMMENT.test(typed)) return [];
  if (!asked && /^\s*[^\s#]/.test(text.slice(typed.length))) return [];
  const above = page.note.rolls
    .find((roll) => roll.block === block)
    ?.lines.findLast((each) => each.line < line);
  const at = above && lineAt(page, above.line);
  // A line with no name may be a step. Planning the line above once saves doing so for each candidate.
  if (!typed.includes(':')) at?.script.plan(at.index);
  const draft = new Draft(page, typed, at?.script, at ? at.index + 1 : 0);
  const isBlank = typed.trim() === '';
  if (!asked && !isBlank && 'plan' in draft.planning()) return [];

  const end = first + endOfWord(text, typed.length);
  const hasColon = /^\s*:/.test(text.slice(end - first));
  return (!asked && isBlank ? draft.steps() : draft.continuations()).map(
    ({ start, text: words, label, kind, detail, isComplete }) => {
      const goesOn = !isComplete && text.slice(end - first).trim() === '';
      return {
        label,
        kind,
        detail,
        span: { line, start: first + start, end },
        typed: typed.slice(start),
        text: (hasColon ? label : words) + (goesOn ? ' ' : ''),
        goesOn,
      };
    },
  );
}
