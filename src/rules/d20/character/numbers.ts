// What each d20 system supplies to the part that they share.
import type { Harm } from '../../common/damage';
import type { EffectHolder } from '../../common/effects/active-effects';
import type { Victim } from '../../common/health';
import type { Mending } from '../../common/mending';
import type { Addend } from '../../contract/addend';
import type { Aim, Guard, Weapon } from '../../contract/crossing';
import type { Args, Consequence, Verb } from '../../contract/plan';
import type { SheetRow } from '../../contract/sheet';
import type { TableEvent } from '../../contract/system';
import type { AttackTraining } from '../combat/wielding';
import type { Save } from './abilities';
import type { Body } from './body';
import type { Check } from './checks';
import type { Skill, SkillList } from './skills';

export interface Health {
  readonly beyondHelp: string | undefined;
  /** Whether the rules count nonlethal damage apart. */
  readonly countsNonlethal?: boolean;
  suffer(harm: Harm): Consequence;
  /** `sum` is what was rolled for it. */
  heal(amount: number, sum: readonly Addend[]): Consequence;
  /** What follows from a rest of so many hours, which has healed them by that much. */
  rested?(healed: number, hours: number): Consequence;
  at(event: TableEvent, mending: Mending): Consequence;
  verbs(victim: Victim): Verb[];
  /** Those that follow from its numbers. Each brings the rules of the condition of that name. */
  conditions(): string[];
  values(): Record<string, number>;
  rows(): SheetRow[];
}

/** Each is handed the body as it is in that roll. */
export interface Numbers extends AttackTraining {
  /** Further optional words of a skill check, in a verb's pattern. */
  readonly skillTerms?: string;
  readonly skills?: SkillList;
  /** The skills that the sheet puts first, each with its note, such as a rank. */
  trained(): ReadonlyMap<string, string>;
  /** `args` is absent when the sheet asks. */
  skill(body: Body, skill: Skill, args?: Args): Omit<Check, 'topic' | 'title'> & Partial<Check>;
  save(body: Body, save: Save): readonly Addend[];
  armourClass?(body: Body, guard: Guard): readonly Addend[];
  initiative?(body: Body): readonly Addend[];
}

export interface CreatureParts extends EffectHolder, Victim {
  readonly body: Body;
  readonly bearer: Body;
  readonly health: Health;
  readonly numbers: Numbers;
  readonly skills: SkillList;
  weapon(name: string | undefined, aim?: Aim): Weapon;
  armourClass(guard: Guard): readonly Addend[];
  /** `facts` are what its rules may test of this check, such as `defensively`. */
  skillCheck(skill: Skill, args?: Args, facts?: readonly string[]): Check;
  initiative(): readonly Addend[];
}
