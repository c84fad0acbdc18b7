// Takes in one line after another as the players would, and keeps their knowledge up to date.
import { namesIn } from '../play/several';
import { ownedBy, TABLE } from '../record/effect';
import { extended } from '../record/extended';
import { keyOf, sameName } from '../record/names';
import { onceForText } from '../record/once-each';
import { printStamp } from '../record/stamp';
import type { Page } from '../workspace/page';
import { withoutBookkeeping } from './bookkeeping';
import type { Occasion } from './deeds';
import type { Knowledge } from './knowledge';
import { isGmsOwn, type PlayedLine, type ReadLine } from './lines';
import { isAttack, isSpell, readRequest, type Request } from './request';
import { untraced } from './traces';
import { readCue, type Cue } from './verbs';

/** An open line, after any meeting that it brings about and before its effects. */
export interface Sighting extends Omit<Occasion, 'isTraced'> {
  readonly cue?: Cue;
  /** What those whom a cue names were called before it. */
  readonly namesBefore: readonly (string | undefined)[];
  /** A request to several, or to the table, of which each member has a line below. */
  readonly isNobodys: boolean;
}

/** A check to dispel a secret spell would show that it is there. */
const DISPEL = /^dispel (.+) on (.+?) caster level/i;

/** The lines of a session that bear on their steps, by stamp. */
export interface Concealed {
  readonly unseen: Set<string>;
  /** The steps of an open line that follow only because of a secret. */
  readonly secretSteps: Map<string, readonly string[]>;
}

const stampOf = ({ record }: ReadLine): string => (record ? printStamp(record.stamp) : '');

export class Witness {
  /** How many lines have been taken in by asking the rules. */
  planned = 0;
  private readonly requestIn = onceForText((phrase) => {
    this.knowledge.cast.hear(phrase);
    return readRequest(phrase, this.page.campaign.game);
  });
  private readonly isOnePerson = onceForText((doer) => {
    this.knowledge.cast.hear(doer);
    const [first = '', ...others] = namesIn(doer, this.knowledge.known);
    return others.length === 0 && sameName(first, doer);
  });

  constructor(
    private readonly page: Page,
    readonly knowledge: Knowledge,
    readonly concealed: Concealed = { unseen: new Set(), secretSteps: new Map() },
  ) {}

  /** `look` is called before the effects are posted, and what it returns is called after. */
  takeIn(played: PlayedLine, look?: (sighting: Sighting) => () => void): void {
    const { knowledge } = this;
    const { line, record, actor } = played;
    if (this.isUnseen(played)) {
      this.concealed.unseen.add(stampOf(line));
      return knowledge.post(played, []);
    }
    const occasion = this.occasionOf(line);
    const cue = readCue(line.meant, knowledge.known);
    const names = cue && cue.kind !== 'scene' ? cue.names : [];
    const namesBefore = names.map((name) => knowledge.nameOf(name));
    for (const name of names) {
      if (cue?.kind === 'reveal') knowledge.reveal(name, cue.alias);
      else knowledge.conceal(name);
    }
    if (!occasion.isNobodys) this.meet(occasion, played);

    const { effects, secretSteps, isPlanned } = untraced(played, knowledge);
    if (isPlanned) this.planned++;
    // What follows from a step with no name stands beside it, under the same request.
    for (const head of [line, ...(line.who === undefined && line.parent ? [line.parent] : [])]) {
      const others = this.concealed.secretSteps.get(stampOf(head)) ?? [];
      if (secretSteps.length > 0)
        this.concealed.secretSteps.set(stampOf(head), [...others, ...secretSteps]);
    }
    // What a hero spends against someone unseen would show that they are there.
    const isStalked = record.against && knowledge.nameOf(line.doer ?? '') === undefined;
    const open = isStalked ? effects.filter(({ owner }) => !knowledge.isHero(owner)) : effects;
    const owned = ownedBy(actor ?? TABLE, withoutBookkeeping(open));
    const after = look?.(extended(occasion, { step: record, effects: owned, cue, namesBefore }));
    knowledge.post(played, open);
    after?.();
  }

  occasionOf(line: ReadLine): Sighting {
    const heads: Request[] = [];
    for (let step = line; step.who === undefined && step.parent; step = step.parent)
      heads.push(this.requestIn(step.parent.phrase));
    const { doer } = line;
    const isNobodys = doer === undefined || !this.isOnePerson(doer);
    return {
      line,
      heads,
      isNobodys,
      request: this.requestIn(line.phrase),
      effects: [],
      namesBefore: [],
      isGmsOwn: isGmsOwn(line, this.page),
    };
  }

  private isUnseen({ line, isSecret }: PlayedLine): boolean {
    if (this.knowledge.seesAll) return false;
    const { parent, who = '', phrase, meant } = line;
    const [, spell, bearer] = DISPEL.exec(meant) ?? [];
    if (spell && bearer && this.knowledge.holdsInSecret(bearer, spell)) return true;
    if (isSecret || !parent) return isSecret;
    const [{ unseen, secretSteps }, above] = [this.concealed, stampOf(parent)];
    const steps = secretSteps.get(above) ?? [];
    return unseen.has(above) || steps.includes(keyOf(who ? `${who}: ${phrase}` : phrase));
  }

  private meet({ line, request, heads, isGmsOwn }: Sighting, { record }: PlayedLine): void {
    const { knowledge } = this;
    const { doer = '', isShown } = line;
    if (isGmsOwn) return;
    if (isShown) knowledge.meet(doer);
    const head = heads.at(-1) ?? request;
    const strikes = isAttack(head) || record.verdict === 'hit' || record.verdict === 'miss';
    // A spell from hiding may do harm and leave its caster unseen, but a hero sees whom they aim at.
    if (!strikes && !(isSpell(head) && knowledge.isHero(doer))) return;
    knowledge.meet(doer);
    for (const { name } of head.named) knowledge.meet(name);
  }
}
