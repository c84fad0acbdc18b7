// What each d20 system supplies to the part that they share.
import type { Effect, Value } from '../../../record/effect';
import type { Guard, Hit } from '../../contract/crossing';
import type { Addend, Consequence, Args, Verb } from '../../contract/plan';
import type { SheetRow } from '../../contract/sheet';
import type { TableEvent } from '../../contract/system';
import type { Arms, AttackTraining } from '../combat/arms';
import type { Save } from './abilities';
import type { Body } from './body';
import type { Check } from './checks';
import type { Skill, SkillList } from './skills';

export interface Health {
  readonly beyondHelp: string | undefined;
  /** Absent where the rules do not count nonlethal damage apart. */
  readonly nonlethal?: number;
  hit(hit: Hit): Consequence;
  /** `sum` is what was rolled for it. */
  heal(amount: number, sum: readonly Addend[]): Consequence;
  at(event: TableEvent): Consequence;
  verbs(): Verb[];
  conditions(): string[];
  values(): Record<string, Value>;
  rows(): SheetRow[];
}

export interface Numbers extends AttackTraining {
  readonly health: Health;
  /** Criticals wound in their own way in this system, and are not multiplied. */
  readonly plainCriticals?: boolean;
  /** Further optional words of a skill check, in a verb's pattern. */
  readonly skillTerms?: string;
  readonly skills?: SkillList;
  /** The skills that the sheet puts first, each with its note, such as a rank. */
  readonly trained: ReadonlyMap<string, string>;
  /** `said` is absent when the sheet asks. */
  skill(skill: Skill, args?: Args): Omit<Check, 'topic' | 'title'> & Partial<Check>;
  save(save: Save): readonly Addend[];
  armourClass(guard: Guard): readonly Addend[];
  initiative?(): readonly Addend[];
  /** What a system does when something is gained. */
  onGain?(name: string): readonly Effect[];
}

export interface CreatureParts {
  readonly body: Body;
  readonly numbers: Numbers;
  readonly arms: Arms;
  readonly skills: SkillList;
  skillCheck(skill: Skill, args?: Args): Check;
  initiative(): readonly Addend[];
}
