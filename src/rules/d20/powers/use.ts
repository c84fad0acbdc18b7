// One use of a spell, a breath, a poison or a class's power, and the words that carry it from line to line.
import { printDuration, type Duration } from '../../../record/duration';
import { printCasting } from '../../common/effects/active-effects';
import { isRolled } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { Refusal, unlessRefused, type Args } from '../../contract/plan';
import type { Actor, GameView } from '../../contract/system';
import { ALIGNMENTS } from '../../language/damage-types';
import { termsOfFormula } from '../../language/formula';
import { nameOfHolding, type Holding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { ActionPart, RuleOf } from '../../language/rule';
import { amountOf, Scope, type Bearer } from '../../language/scope';
import { DEALT, REPETITION } from '../character/vocabulary';
import { usualLevel } from '../magic/spell-facts';
import { ALTERATIONS, type Alteration } from './alterations';

/** What a line says of a use, where its user's sheet would give something else. */
export interface Told extends Pick<Holding, 'casterLevel' | 'dc'> {
  /** Which later coming of a poison or a disease it is, from 1. */
  readonly again?: number;
  /** The saves against it that have been passed in a row. */
  readonly passed?: number;
  /** How long ago it was due, where a wait has gone past that. */
  readonly overdue?: Duration;
  /** A wand or the like casts it, so its user's feats do not help against spell resistance. */
  readonly isByItem?: boolean;
  /** How things stand for its touch attack: `into melee`. */
  readonly situations?: readonly string[];
  readonly alterations?: readonly Alteration[];
}

export interface Use {
  readonly user: Bearer;
  /** With all that is told. */
  readonly holding: Holding;
  readonly told: Told;
  /** Damage that has been rolled once for all targets: `24 fire`. */
  readonly rolled?: string;
  /** The damage that its attack has rolled, once that has hit. */
  readonly dealt?: number;
  /** What is so of this target, such as `ally`. Only the line of the use itself knows. */
  readonly facts?: readonly string[];
  /** It is sustained, and this is a later use of it. */
  readonly isPaid?: boolean;
}

export const SAVED = 'saved';
export const AGAIN = 'again';

/** The optional words of a pattern that `toldIn` reads. */
export const TOLD =
  '[caster level <casterLevel:n>] [cl <casterLevel:n>] [<dc>] [empowered] [maximized] [extended] [by item]';
/** The same, for a line that may be a later coming. */
export const TOLD_AGAIN = `${TOLD} [again [<nth:n>]] [passed <streak:n>] [overdue <late:duration>]`;

export function toldIn(args: Args): Told {
  return {
    casterLevel: args.number('casterLevel'),
    dc: args.number('dc'),
    again: args.has('again') ? (args.number('nth') ?? 1) : undefined,
    passed: args.number('streak'),
    overdue: args.duration('late'),
    situations: args.list('situation'),
    isByItem: args.has('by'),
    alterations: Object.values(ALTERATIONS).filter((word) => args.has(word)),
  };
}

export function printTold(told: Told): string {
  const { again, passed, overdue } = told;
  return [
    printCasting(told),
    ...(told.alterations ?? []),
    again && (again > 1 ? `${AGAIN} ${again}` : AGAIN),
    passed && `passed ${passed}`,
    overdue && `overdue ${printDuration(overdue)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function useOf(user: Bearer, usual: Holding, told: Told = {}): Use {
  const { casterLevel = usual.casterLevel, dc = usual.dc } = told;
  return { user, told, holding: { ...usual, casterLevel, dc } };
}

/** A spell that is in force, as it was cast. One that was gained with no DC has the least there can be. */
export function heldUse(user: Bearer, holding: Holding, told: Told = {}): Use {
  const level = usualLevel(holding.definition) ?? 0;
  const hasSave = partsOfAction(holding.definition, 'save').length > 0;
  const least =
    holding.definition.spell && hasSave ? 10 + level + Math.floor(level / 2) : undefined;
  const { casterLevel = holding.casterLevel, dc = holding.dc ?? least } = told;
  return useOf(user, holding, { ...told, casterLevel, dc });
}

/** Someone's power by the name on a line. Throws a `Refusal`. */
export function useNamed(user: Actor, name: string, told: Told): Use {
  const holding = user.power?.(name);
  if (!holding || !user.bearer) throw new Refusal(`${user.name} has no "${name}" to use.`);
  return useOf(user.bearer, holding, told);
}

/** The same for a save against it. A spell with no DC on the line is as they would cast it now. */
export function useSavedAgainst(game: GameView, user: string, name: string, told: Told): Use {
  const use = useNamed(game.actor(user), name, told);
  if (!use.holding.definition.spell || use.holding.dc !== undefined) return use;
  const level = told.casterLevel === undefined ? '' : ` caster level ${told.casterLevel}`;
  const usual = unlessRefused(() => game.plan(user, `cast ${name}${level}`))?.topic?.casting;
  return useOf(use.user, use.holding, { ...told, ...usual });
}

/** `Mira's Hold Person` */
export function ownedName({ user, holding }: Use): string {
  return `${user.name}'s ${nameOfHolding(holding)}`;
}

/** The user and the power in `Mira's Hold Person`, if that is someone's name. */
export function ownerIn(text: string, game: GameView): [user: string, power: string] | undefined {
  for (const { 0: mark, index } of text.matchAll(/['’]s? /g)) {
    const user = game.find(text.slice(0, index));
    if (user !== undefined) return [user, text.slice(index + mark.length)];
  }
  return undefined;
}

/** What a save against it is against, and what an immunity may call it. */
export function hazardsOf({ definition: { name, section, countsAs = [] } }: Holding): string[] {
  return [name, ...countsAs, ...(section === 'spells' ? ['spell', 'spells'] : [])];
}

/** The same with the alignment of whoever uses it, for a ward against evil. */
export function hazardsOfUse({ user, holding }: Use): string[] {
  const scope = new Scope(user);
  return [...hazardsOf(holding), ...ALIGNMENTS.filter((each) => scope.is(each))];
}

/** A d8 and a Constitution bonus of 1 or 2. */
const HP_A_DIE = 6;

/** Those of a block that gives only hit points are guessed from them. */
export function hitDiceOf(target: Bearer): number {
  return (
    target.value('hit dice') ?? Math.max(1, Math.round((target.value('max hp') ?? 0) / HP_A_DIE))
  );
}

/** The user's rules in this use. `facts` are such as `saved`. */
export function scopeOfUse(
  { user, holding, told, dealt = 0, facts: known = [] }: Use,
  target?: Bearer,
  ...facts: string[]
): Scope {
  const scope = new Scope(user, {
    facts: [...(told.again ? [AGAIN] : []), ...facts, ...known.map(squash)],
    against: hazardsOf(holding).map(squash),
    values: {
      [REPETITION]: told.again ?? 0,
      [DEALT]: dealt,
      ...(target && { 'target hit dice': hitDiceOf(target) }),
    },
  });
  if (target) scope.against(target);
  return scope;
}

/** The first rule of this part that holds in a scope. */
export function partOf(
  scope: Scope,
  holding: Holding,
  part: ActionPart,
): RuleOf<'action'> | undefined {
  return partsOfAction(holding.definition, part).find((rule) => scope.holds({ rule, holding }));
}

export function amountOfPart(scope: Scope, holding: Holding, part: ActionPart): number | undefined {
  const rule = partOf(scope, holding, part);
  return rule && amountOf({ rule, holding, owner: scope });
}

export function isRolledPart(scope: Scope, holding: Holding, part: ActionPart): boolean {
  const amount = partOf(scope, holding, part)?.amount ?? 0;
  return isRolled(termsOfFormula(amount, scope.valuesFor(holding)) ?? []);
}

/** Throws a `Refusal` if nothing gives it. */
export function dcOf(use: Use, scope: Scope): number {
  const { holding } = use;
  const dc = use.told.dc ?? amountOfPart(scope, holding, 'save dc') ?? holding.dc;
  if (dc === undefined)
    throw new Refusal(`What is the DC of ${holding.definition.name}? Add "DC 15" or the like.`);
  return dc;
}

/** The effect on someone whom it can no longer touch. */
export const immunityName = (use: Use): string => `immune to ${ownedName(use)}`;

/** What it leaves to the GM. */
export function remindersOf({ holding }: Use, scope: Scope): string[] {
  return holding.definition.rules.flatMap((rule) =>
    rule.kind === 'reminder' && scope.holds({ rule, holding }) ? rule.text : [],
  );
}

/** Throws a `Refusal` for someone whose system has no rules that a power could read. */
export function bearerNamed(game: GameView, name: string): Bearer {
  const { bearer } = game.actor(name);
  if (!bearer)
    throw new Refusal(
      `${name}'s rules know nothing of spells and the like. Play what it does by hand.`,
    );
  return bearer;
}
