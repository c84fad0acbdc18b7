import { srd } from './srd/system';
import type { RuleSystem } from './system';
import { use } from './use/system';

/** The first is the default. */
export const SYSTEMS: readonly [RuleSystem, ...RuleSystem[]] = [use, srd];
