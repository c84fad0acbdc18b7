// A character block, read against the ledger.
import { openingCount, withCounters } from '../rules/common/counters';
import { INITIATIVE } from '../rules/common/initiative';
import { Field, type Fault } from '../rules/contract/fields';
import type { Actor, Lifetime, RuleSystem, ActorContext, GameView } from '../rules/contract/system';
import type { Doubt } from './account';
import type { Ledger } from './ledger';
import type { Character } from './roster';
import { readSystem, type Settings } from './settings';

export interface LoadedCharacter extends ActorContext {
  readonly actor: Actor;
  readonly system: RuleSystem;
  readonly faults: readonly Fault[];
  readonly doubts: readonly Doubt[];
  /** The entries of the block that neither a rule nor a counter reads. */
  readonly others: readonly Field[];
}

export function systemOf(character: Character, settings: Settings): RuleSystem {
  if (character.printed) return character.printed.system;
  return readSystem(new Field(character.source.data).get('system')) ?? settings.system;
}

/** Reads any block, sound or not. */
export function loadCharacter(
  { name, source }: Character,
  settings: Settings,
  ledger: Ledger,
  game: GameView,
): LoadedCharacter {
  const block = new Field(source.data);
  const system = readSystem(block.get('system')) ?? settings.system;
  const doubts: Doubt[] = [];
  const lasts = (value: string): Lifetime =>
    value === INITIATIVE ? 'battle' : system.lasts(value, block);
  const context = { name, block, game, tally: ledger.account(name).tally(ledger, lasts, doubts) };
  const unread = block.others(['name', 'system', ...system.fields]);
  const actor = withCounters(settings.rulesOf(system).actor(context), context, unread);
  const others = unread.filter((other) => openingCount(other) === undefined);
  return { ...context, actor, system, faults: block.faults, doubts, others };
}
