import type { RuleSystem } from '../contract/system';
import { legendary } from './legendary/system';
import { pointbuy } from './pointbuy/system';
import { skill20 } from './skill20/system';
import { srd } from './srd/system';
import { tier } from './tier/system';
import { use } from './use/system';

/** The first is the default. */
export const SYSTEMS: readonly [RuleSystem, ...RuleSystem[]] = [
  use,
  legendary,
  tier,
  skill20,
  pointbuy,
  srd,
];
