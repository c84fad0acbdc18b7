// One line as the players see it. Free text, labels and the request itself stay behind unless listed here.
import { parseDice } from '../dice/parse';
import { printDice } from '../dice/print';
import { printDuration } from '../record/duration';
import type { Effect } from '../record/effect';
import { keyOf, sameName } from '../record/names';
import { onceEach } from '../record/once-each';
import { signed } from '../record/prose';
import type { Operand, Step, Sum, Term } from '../record/record';
import { facesIn } from '../record/working';
import { isHitCount } from '../rules/common/effects/active-effects';
import { INITIATIVE } from '../rules/common/initiative';
import { unlessRefused } from '../rules/contract/plan';
import type { SheetRow } from '../rules/contract/sheet';
import type { Actor } from '../rules/contract/system';
import { STABLE } from '../rules/d20/combat/bleeding';
import { CONSCIOUS } from '../rules/d20/combat/coming-round';
import { isTables, type Knowledge } from './knowledge';
import type { ReadLine } from './lines';
import { asReadAloud } from './places';
import { isAttack, isSpell, type Request } from './request';
import { isDraw } from './standing-alone';
import type { Deed, RecapPart } from './story';

/** A line, and what has been worked out about it. */
export interface Occasion {
  readonly line: ReadLine;
  readonly request: Request;
  /** The requests that it is a step of, nearest first, as far as the one that names its doer. */
  readonly heads: readonly Request[];
  readonly step?: Step;
  /** The effects that the players may know of, each with its owner. */
  readonly effects: readonly Effect[];
  readonly isGmsOwn: boolean;
  /** A secret has changed its sum. */
  readonly isTraced: boolean;
}

export type Telling = Pick<Deed, 'side' | 'who' | 'phrase' | 'roll' | 'outcomes'>;

/** These say no more than their effects do. */
const BOOKKEEPING = /^(?:gain|lose|adjust|award|give|hand)\b/i;
const HARM = /^(?:take|(?:crit(?:ical)? )?damage)\b/i;
/** These stand under a hero's name, and the dice are those of whoever resists or tests the hero. */
const RIVALS_DICE = /^(?:counter|(?:face )?truth magic)\b/i;
/** Counters that only work towards something else. Some would give a foe's defences away. */
const TALLIES =
  / (?:hashes|hours|minutes|allowance|xp)$|^(?:damage dealt|battle damage|hits taken|times down)$/i;
/** What a player says aloud with a roll. Any other typed label may be the GM's own reason. */
const CIRCUMSTANCES =
  /^(?:flank(?:ing)?|sneak(?: attack)?|charge|range|cover|aid|high ground|fire|cold|acid|electricity|sonic)$/i;
/** What a draw tells the GM of a faulty table: a row that was not drawn, or a broken link. */
const TABLE_FAULT = / \(the rows overlap at .*|\[[^\]]*[.?]\]/g;

const EMPHASIS = /(?<![\p{L}\p{N}])(\*{1,3}|_{1,3}|==|`)(?=\S)(.+?)\1(?![\p{L}\p{N}])/gu;

/** `Wyvern's Poison` must not name a creature that the players have not met, or know by another name. */
function withOwnerMasked(name: string, knowledge: Knowledge): string {
  const [, lead = '', rest = name] = /^(immune to )(.*)$/.exec(name) ?? [];
  for (const { 0: mark, index } of rest.matchAll(/['’]s /g)) {
    const owner = knowledge.known.find(rest.slice(0, index));
    if (owner === undefined || knowledge.isUnmasked(owner)) continue;
    const alias = knowledge.nameOf(owner);
    return `${lead}${alias === undefined ? '' : `${alias}'s `}${rest.slice(index + mark.length)}`;
  }
  return name;
}

/** What stands in brackets after a thing, or says whom it came from, is the GM's remark. */
export function thingName(name: string, knowledge: Knowledge): string {
  const bare = withOwnerMasked(name, knowledge).replace(/(?<=\S)\s*[([].*$/, '');
  const [, thing, joint, source = ''] =
    /^(.+?) (by|from) (?:the )?(.+?)(?:['’]s .*)?$/i.exec(bare) ?? [];
  const giver = knowledge.known.find(source);
  if (thing === undefined || giver === undefined || knowledge.isUnmasked(giver)) return bare;
  const alias = knowledge.nameOf(giver);
  return alias === undefined ? thing : `${thing} ${joint ?? ''} ${alias}`;
}

const wordsOnSheet = onceEach((actor: Actor): ReadonlySet<string> => {
  const listed = (row: SheetRow): string[] => [
    row.label,
    ...row.value.split(', '),
    ...(row.parts ?? []).map((part) => part.label),
  ];
  const words = actor.sections().flatMap(({ rows }) => rows.flatMap(listed));
  return new Set(words.map((each) => keyOf(each.replace(/ \(.*/, ''))));
});

export class Deeds {
  constructor(
    private readonly knowledge: Knowledge,
    private readonly include: readonly RecapPart[],
  ) {}

  tell(occasion: Occasion): Telling | undefined {
    const { line, request, effects } = occasion;
    if (occasion.isGmsOwn) return this.gmsOwn(occasion);
    const who = line.doer === undefined ? undefined : this.knowledge.nameOf(line.doer);
    if (who === undefined) {
      // What befalls the party is told, though its cause is not.
      const outcomes = this.outcomes(effects, undefined);
      return outcomes.length > 0 ? { side: 'table', phrase: '', roll: {}, outcomes } : undefined;
    }
    const side = this.knowledge.isHero(line.doer) ? 'hero' : 'foe';
    const [roll, outcomes] = [this.roll(occasion), this.outcomes(effects, line.doer)];
    const told = { side, who, phrase: this.phrase(occasion), roll, outcomes } as const;
    if (!occasion.step || this.seesEverything) return told;
    if (this.hasHiddenRival(occasion) && /^tiebreak/i.test(request.meant)) return undefined;
    if (/^rest\b/i.test(request.meant) && !roll.sum)
      return outcomes.length > 0 ? { ...told, phrase: 'rests' } : undefined;
    if (BOOKKEEPING.test(request.meant)) {
      const isRolled = facesIn(roll.sum?.terms ?? []).length > 0;
      const phrase = this.outcomes(effects, line.doer, true).join(', ');
      return phrase ? { ...told, phrase, roll: isRolled ? roll : {}, outcomes: [] } : undefined;
    }
    const isNews = roll.sum ?? roll.verdict ?? outcomes[0];
    const isOwnAct = side === 'hero' && !HARM.test(request.meant);
    return isOwnAct || isNews || isAttack(request) || isSpell(request) ? told : undefined;
  }

  private has(part: RecapPart): boolean {
    return this.include.includes(part);
  }

  /** Nothing is left to hide, so the GM's own words can stand. */
  private get seesEverything(): boolean {
    return this.has('secret') && this.has('monsters') && this.has('dcs');
  }

  private target({ target }: Request): string {
    return this.has('dcs') && target !== undefined ? ` vs ${target}` : '';
  }

  private gmsOwn({ line, request, step }: Occasion): Telling | undefined {
    const { who, phrase, meant } = line;
    const isFoes = !isDraw(meant) && this.knowledge.nameOf(who ?? '') !== undefined;
    if (!line.isShown && !this.has('secret') && !(isFoes && this.has('monsters'))) return undefined;
    const { sum, verdict, text = '' } = step ?? {};
    const isNamed = who !== undefined && this.knowledge.known.find(who) !== undefined;
    const parsed = parseDice(meant.replace(/,?\s*\(?\b(?:vs|versus|dc|dv|ac)\b.*$/i, ''));
    const words = isDraw(meant)
      ? 'draw'
      : 'sum' in parsed
        ? printDice(parsed.sum).replace(/\[[^\]]*\]/g, '')
        : request.action;
    const drawn = isDraw(meant)
      ? asReadAloud(text.replace(TABLE_FAULT, '')).replace(EMPHASIS, '$2')
      : '';
    const label = this.has('dcs') ? who : who?.replace(/\W*\b(?:vs|dc|dv|ac)\W*\d.*/i, '');
    return {
      side: 'table',
      who: isNamed ? this.knowledge.nameOf(who) : label,
      phrase: this.seesEverything ? phrase : words + this.target(request),
      roll: { sum, verdict, text: drawn || undefined },
      outcomes: [],
    };
  }

  private phrase({ line, request, step }: Occasion): string {
    if (this.seesEverything) return line.phrase;
    const { action, meant, named } = request;
    if (/^take\b/i.test(meant)) return step?.verdict ? 'resists damage' : 'takes damage';
    if (/^(?:regain|(?:heal|recover) (?:to|all|full))/i.test(meant)) return 'is healed';
    const seen = named.flatMap(({ name }) => this.knowledge.nameOf(name) ?? []);
    const joint = named[0]?.joint?.replace(/versus|against/, 'vs');
    const whom = seen.length > 0 ? [joint, seen.join(', ')] : [];
    return [action, ...whom].filter(Boolean).join(' ') + this.target(request);
  }

  /** The outcome of such a roll would say that someone is there, and how well they rolled. */
  private hasHiddenRival({ request, heads, step }: Occasion): boolean {
    const head = heads.at(-1) ?? request;
    const seen = head.named.filter(({ name }) => this.knowledge.nameOf(name) !== undefined);
    const isOpposed = step?.against !== undefined || (head.named.length > 0 && !head.target);
    return isOpposed && seen.length === 0 && !this.has('secret');
  }

  private roll(occasion: Occasion): Deed['roll'] {
    const { line, step, isTraced } = occasion;
    if (!step) return {};
    const { sum, kept, against, verdict, text } = step;
    if (this.seesEverything) return { sum, kept, against, verdict, text };
    const isBlind = this.hasHiddenRival(occasion);
    const showsDice = this.has('monsters') || this.isHerosDice(occasion);
    const told = (each: Sum | undefined): Sum | undefined =>
      each && showsDice ? this.sum(isTraced ? { ...each, terms: [] } : each, line.doer) : undefined;
    const rival = (occasion.heads.at(-1) ?? occasion.request).named[0]?.name;
    const showsRival = !isBlind && (this.has('monsters') || this.knowledge.isHero(rival));
    const theirs = against && showsRival ? this.rivalsSum(against, rival) : undefined;
    return {
      sum: told(sum),
      kept: told(kept),
      against: theirs,
      verdict: isBlind ? undefined : verdict,
      text: isBlind || isTraced || !showsDice ? undefined : this.band(text, line.doer),
    };
  }

  /** Of a record's text, only the name of one of the bands of outcome that its doer's rules declare. */
  private band(text: string | undefined, name = ''): string | undefined {
    const bands =
      text === undefined ? undefined : unlessRefused(() => this.knowledge.known.actor(name).bands);
    return bands?.find((band) => band === text?.split('; ')[0]);
  }

  private rivalsSum(sum: Sum, rival: string | undefined): Sum {
    const hasSecrets = rival !== undefined && this.knowledge.hasSecrets(rival);
    return this.sum(hasSecrets ? { ...sum, terms: [] } : sum, rival);
  }

  /** Damage that a hero takes is rolled on the hero's line, and its dice are the foe's or the trap's. */
  private isHerosDice({ line, request, heads, step }: Occasion): boolean {
    if (!this.knowledge.isHero(line.doer) || RIVALS_DICE.test(request.meant)) return false;
    if (!HARM.test(request.meant) || step?.verdict !== undefined) return true;
    const head = heads.at(-1);
    return head !== undefined && !/^def/i.test(head.meant) && (isAttack(head) || isSpell(head));
  }

  private sum({ terms, total }: Sum, name = ''): Sum {
    const isSafe = (label: string): boolean =>
      this.has('secret') || CIRCUMSTANCES.test(label) || this.isOnSheet(label, name);
    return { terms: relabelled(terms, isSafe), total };
  }

  /** A word of the rules, or the name of something that its owner openly has. */
  private isOnSheet(label: string, name: string): boolean {
    const { known } = this.knowledge;
    const loaded = unlessRefused(() => known.loaded(name));
    if (!loaded) return false;
    const words = [...Object.keys(loaded.system.glossary), ...loaded.actor.conditions()];
    return (
      words.some((each) => sameName(each, label)) || wordsOnSheet(loaded.actor).has(keyOf(label))
    );
  }

  private outcomes(
    effects: readonly Effect[],
    doer: string | undefined,
    asWords = false,
  ): string[] {
    return effects.flatMap((effect) => {
      const { owner = '' } = effect;
      const isTold = this.knowledge.isHero(owner) || (this.has('monsters') && !isTables(effect));
      const name = isTold ? this.knowledge.nameOf(owner) : undefined;
      const words = name === undefined ? undefined : this.outcome(effect, asWords);
      if (words === undefined) return [];
      return sameName(owner, doer ?? '') ? words : `${name ?? ''}: ${words}`;
    });
  }

  /** A thing's detail, and whose turn ends it, may name anyone. */
  private outcome(effect: Effect, asWords: boolean): string | undefined {
    if (keyOf(effect.name) === INITIATIVE || TALLIES.test(effect.name) || isHitCount(effect))
      return undefined;
    const name = this.seesEverything ? effect.name : thingName(effect.name, this.knowledge);
    switch (effect.kind) {
      case 'count':
        if (asWords) return `${effect.by < 0 ? 'loses' : 'gains'} ${Math.abs(effect.by)} ${name}`;
        return `${name} ${signed(effect.by).replace('-', '−')}`;
      case 'change':
        return effect.from === 'none' ? undefined : `${effect.name} ${effect.from} → ${effect.to}`;
      case 'begin': {
        if (effect.name === STABLE && effect.detail === CONSCIOUS) return 'comes round';
        const { amount, unit } = effect.duration ?? {};
        return `gains ${name}${amount && unit ? ` for ${printDuration({ amount, unit })}` : ''}`;
      }
      case 'end':
        return `loses ${name}`;
    }
  }
}

function relabelled(terms: readonly Term[], isSafe: (label: string) => boolean): Term[] {
  const within = (operand: Operand): Operand => {
    switch (operand.kind) {
      case 'number':
        return operand;
      case 'faces':
        return operand.count ? { ...operand, count: within(operand.count) } : operand;
      case 'group':
        return { ...operand, terms: relabelled(operand.terms, isSafe) };
      case 'product':
        return { ...operand, left: within(operand.left), right: within(operand.right) };
      case 'call':
        return { ...operand, args: operand.args.map((arg) => relabelled(arg, isSafe)) };
    }
  };
  return terms.map(({ sign, operand, label }) => ({
    sign,
    operand: within(operand),
    ...(label !== undefined && isSafe(label) && { label }),
  }));
}
