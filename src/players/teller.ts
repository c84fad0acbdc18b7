// From the lines of a session to its story: deeds, and the scenes, rounds, turns and falls around them.
import { printDuration, unitOf } from '../record/duration';
import type { Effect } from '../record/effect';
import { keyOf } from '../record/names';
import { capitalised, listed } from '../record/prose';
import { INITIATIVE } from '../rules/common/initiative';
import { TURN } from '../state/ledger';
import { watchHealth, watchThings } from './changes';
import { Deeds, type Telling } from './deeds';
import { endsBattle, isTables, type Knowledge } from './knowledge';
import type { PlayedLine, ReadLine } from './lines';
import { asReadAloud } from './places';
import type { Beat, Deed, RecapPart } from './story';
import { secretChangesSum } from './traces';
import type { Sighting, Witness } from './witness';

/** A beat and the line that it came from, which stays in this layer. */
export interface ToldBeat {
  readonly beat: Beat;
  readonly line: ReadLine;
  /** The effects that a deed tells of. */
  readonly effects?: readonly Effect[];
}

/** How far a teller has followed the battle. */
export type Pace = Pick<Teller, 'round' | 'turn' | 'isFighting' | 'waitingTurn'>;

export class Teller {
  readonly told: ToldBeat[] = [];
  /** The last round and turn that the players have seen begin. */
  round: number;
  turn: string | undefined;
  /** From the party's initiative, or the battle's start, to its end. */
  isFighting = false;
  /** A round or a turn that opens with someone unseen waits for the next thing that is seen. */
  waitingTurn: string | undefined;
  /** Where that turn began, while nothing but its own consequences has been told since. */
  private gap: number | undefined;
  private chain: ReadLine[] = [];
  private readonly knowledge: Knowledge;
  private readonly deeds: Deeds;

  constructor(
    private readonly witness: Witness,
    private readonly include: readonly RecapPart[],
  ) {
    const { knowledge } = witness;
    const { round, turn } = knowledge.known;
    this.knowledge = knowledge;
    this.deeds = new Deeds(knowledge, include);
    this.round = round;
    this.turn = turn !== undefined && knowledge.nameOf(turn) !== undefined ? turn : undefined;
  }

  tell(played: PlayedLine): void {
    this.witness.takeIn(played, (sighting) => {
      const { line, effects } = sighting;
      const deed = sighting.cue ? undefined : this.deedOf(sighting, played);
      const changes = watchHealth(effects, this.knowledge);
      const endings = watchThings(sighting, this.knowledge);
      return () => {
        this.tellTable(sighting);
        this.tellCue(sighting);
        if (deed) this.addDeed(sighting, deed, played.isSecret);
        // The end of a battle makes its monsters whole, which is no news.
        const isOver = effects.some(endsBattle);
        for (const { kind, text } of [...endings(), ...(isOver ? [] : changes())])
          this.say(line, kind, text);
        if (isOver) this.setFighting(line, false);
      };
    });
  }

  /** Keeps up with the battle, the round and the turn, and tells nothing else. */
  follow(played: PlayedLine): void {
    this.witness.takeIn(played, (sighting) => () => {
      this.tellTable(sighting);
      if (sighting.effects.some(endsBattle)) this.setFighting(sighting.line, false);
    });
  }

  /** A line that has not been played, as things stand now. */
  foretell(line: ReadLine): Deed | undefined {
    const occasion = { ...this.witness.occasionOf(line), isTraced: false };
    const isParty = keyOf(line.who ?? '') === 'party';
    const { action } = occasion.request;
    const told = isParty
      ? ({ side: 'hero', who: 'The party', phrase: action, roll: {}, outcomes: [] } as const)
      : this.deeds.tell(occasion);
    return told && { ...told, kind: 'deed', level: 0, comment: this.commentOn(line) };
  }

  private deedOf(sighting: Sighting, played: PlayedLine): Telling | undefined {
    const { line, heads, request, isNobodys } = sighting;
    const involved = [line.doer ?? '', ...(heads.at(-1) ?? request).named.map(({ name }) => name)];
    const isTraced =
      played.record.sum !== undefined && secretChangesSum(played, involved, this.knowledge);
    const own = isNobodys ? { ...line, doer: undefined } : line;
    // What time ends is told in one way, whether or not the record has an effect for it.
    const isTimes = isNobodys && sighting.effects.some(isTables);
    const effects = sighting.effects.filter(({ kind }) => !isTimes || kind !== 'end');
    return this.deeds.tell({ ...sighting, line: own, effects, isTraced });
  }

  private addDeed({ line, heads, effects }: Sighting, telling: Telling, isSecret: boolean): void {
    this.catchUp(line);
    const level = this.chain.findLastIndex((above) => isStepOf(line, above)) + 1;
    const isStep = line.who === undefined && telling.side !== 'table';
    // A step that was played some time after its line must say what it is a step of.
    const head = isStep && level === 0 ? heads.at(-1)?.action : undefined;
    const beat: Deed = {
      ...telling,
      kind: 'deed',
      level,
      who: isStep && level > 0 ? undefined : telling.who,
      phrase: head ? `${telling.phrase} (${head})` : telling.phrase,
      ...(isSecret && { isSecret }),
      comment: this.commentOn(line),
    };
    this.push({ beat, line, effects });
    const isCauseless = telling.who === undefined && telling.phrase === '';
    if (!isCauseless) this.chain = [...this.chain.slice(0, level), line];
  }

  private commentOn({ remarks, comment }: ReadLine): string | undefined {
    if (!this.include.includes('comments')) return undefined;
    return [...remarks, comment ?? ''].map(asReadAloud).filter(Boolean).join('; ') || undefined;
  }

  /** A banner goes where the unseen turn began, so that the order of the story does not betray it. */
  private push(told: ToldBeat): void {
    const { kind } = told.beat;
    if (this.gap !== undefined && (kind === 'round' || kind === 'turn'))
      this.told.splice(this.gap++, 0, told);
    else this.told.push(told);
    let root = told.line;
    while (root.parent) root = root.parent;
    const isTurns = root.record?.effects.some((each) => isTables(each) && each.name === TURN);
    if (kind === 'turn' || (kind !== 'round' && !isTurns)) this.gap = undefined;
  }

  private add(line: ReadLine, beat: Beat): void {
    this.push({ beat, line });
    if (beat.kind !== 'news' && beat.kind !== 'fall') this.chain = [];
  }

  private setFighting(line: ReadLine, isFighting: boolean): void {
    if (isFighting !== this.isFighting) this.add(line, { kind: isFighting ? 'battle' : 'peace' });
    this.isFighting = isFighting;
  }

  private say(line: ReadLine, kind: 'news' | 'fall', text: string): void {
    this.catchUp(line);
    this.add(line, { kind, text });
  }

  /** Announces the round, and the turn of someone who has just come into view. */
  private catchUp(line: ReadLine): void {
    const { round, roundUnit } = this.knowledge.known;
    if (round !== this.round) this.turn = undefined;
    if (round !== this.round && round > 0)
      this.add(line, { kind: 'round', text: `${capitalised(roundUnit)} ${round}` });
    this.round = round;
    const name =
      this.waitingTurn === undefined ? undefined : this.knowledge.nameOf(this.waitingTurn);
    if (name === undefined) return;
    [this.turn, this.waitingTurn] = [this.waitingTurn, undefined];
    this.add(line, { kind: 'turn', text: `${name}'s turn` });
  }

  private tellTable({ line, request, effects, isNobodys }: Sighting): void {
    const { known } = this.knowledge;
    const joins = effects.some(
      ({ name, owner }) => name === INITIATIVE && this.knowledge.isHero(owner),
    );
    if (joins || known.inBattle) this.setFighting(line, true);
    const tables = effects.filter(isTables);
    if (tables.length === 0) return;
    const turn = tables.findLast(({ name }) => name === TURN);
    if (turn || !known.inBattle)
      this.waitingTurn = turn?.kind === 'begin' ? turn.detail : undefined;
    const isUnseen =
      this.waitingTurn !== undefined && this.knowledge.nameOf(this.waitingTurn) === undefined;
    if (!isUnseen) this.catchUp(line);
    this.gap = isUnseen ? (this.gap ?? this.told.length) : undefined;

    const [, verb] = /^(wait|rest)\b/i.exec(request.meant) ?? [];
    const isPartys = isNobodys && keyOf(line.who ?? 'party') === 'party';
    for (const effect of verb && isPartys ? tables : []) {
      const unit = unitOf(effect.name);
      if (effect.kind !== 'count' || !unit) continue;
      const time = printDuration({ amount: effect.by, unit });
      const text = keyOf(verb ?? '') === 'rest' ? `The party rests for ${time}` : `${time} later`;
      this.add(line, { kind: 'time', text });
    }
  }

  private tellCue({ cue, namesBefore, line }: Sighting): void {
    if (cue?.kind === 'scene') this.add(line, { kind: 'scene', title: asReadAloud(cue.title) });
    if (cue?.kind !== 'reveal') return;
    const names = cue.names.map((name) => this.knowledge.nameOf(name) ?? '');
    const fresh = names.filter((_, at) => namesBefore[at] === undefined);
    const verb = fresh.length > 1 ? 'appear' : 'appears';
    if (fresh.length > 0) this.say(line, 'news', `${listed(fresh, 'and')} ${verb}`);
    for (const [at, before] of namesBefore.entries()) {
      if (before !== undefined && before !== names[at])
        this.say(line, 'news', `${before} turns out to be ${names[at] ?? ''}`);
    }
  }
}

function isStepOf({ parent }: ReadLine, above: ReadLine): boolean {
  return parent !== undefined && (parent === above || isStepOf(parent, above));
}
