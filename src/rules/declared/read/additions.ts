// What a campaign's `rules` blocks add to a system's mechanics, and the words that its rules then have.
import type { HouseEntries } from '../../contract/system';
import { NO_MECHANICS, type Declared, type Mechanics } from '../../language/declaration';
import type { Reference, Vocabulary } from '../../language/vocabulary';
import { powerKind } from '../kinds';
import { MechanicsIndex } from '../mechanics-index';
import { withMechanics, withSituations } from '../words';
import { readMechanics, type Entries } from './mechanics';

/** `base` are the system's own words, and `declared` what it is made from if it is not written in code. */
export function readAdditions(
  house: HouseEntries,
  base: Vocabulary,
  declared: Declared | undefined,
  references: Reference[],
): { vocabulary: Vocabulary; mechanics: Mechanics } {
  // A system that is written in code reads weapons in its own way.
  const entries: Entries = (heading) =>
    heading === 'weapons' && !declared ? [] : house.defined(heading);
  const situations = house.defined('situations').map(({ key }) => key);
  const kinds = base.sections.includes('actions') ? base.kinds : [...(base.kinds ?? []), powerKind];
  const words = withSituations({ ...base, kinds }, situations);
  const taken = declared ? [] : base.values.filter((name) => !['amount', 'dc'].includes(name));
  const mechanics = readMechanics(
    entries,
    declared?.declaration ?? NO_MECHANICS,
    words,
    references,
    taken,
  );
  return { mechanics, vocabulary: withMechanics(words, new MechanicsIndex(mechanics)) };
}
