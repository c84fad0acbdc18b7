// The systems that ship as notes. The build has read each already, and its data is parsed on first use.
import type { RuleSystem } from '../contract/system';
import { declaredSystem } from '../declared/system';
import type { Declared } from '../language/declaration';
import { COMPILED_SYSTEMS } from './library.generated';
import { SYSTEMS } from './registry';

const SHIPPED: readonly RuleSystem[] = COMPILED_SYSTEMS.map(({ json, ...heading }) =>
  declaredSystem(heading, () => JSON.parse(json) as Declared),
);

/** Every system that a campaign has without declaring it. */
export const BUILT_IN: readonly RuleSystem[] = [...SYSTEMS, ...SHIPPED];
