// The rolls that an ELO's re-roll waits for: those that its gain changes.
import { lowered } from '../../../record/names';
import type { Addend } from '../../contract/addend';
import { findName, squash } from '../../contract/fields';
import type { Topic } from '../../contract/plan';
import { SAVES } from '../../d20/character/abilities';
import type { Catalogue } from '../../d20/character/catalogue';
import type { Feat } from '../../d20/character/feats';
import { holdingOfFeat } from '../../d20/character/learnt';
import { TURNING } from '../../d20/moves/turning';
import { CHOSEN } from '../../language/read-test';
import type { Derived } from './build';
import { BARDIC_KNOWLEDGE } from './class-checks';

/** An attack with a weapon that only the new class is trained in. */
export const NEW_WEAPON = 'new weapon';

/** A roll, as a pool of re-rolls sees it. */
export interface Rolled extends Topic {
  readonly sum: readonly Addend[];
}

/** The features and feats that change a roll by no bonus of their own. */
const BEARS_ON: Readonly<Record<string, string>> = {
  rage: 'attack',
  evasion: 'ref',
  trapfinding: 'Search',
  'turn undead': TURNING,
  [BARDIC_KNOWLEDGE]: BARDIC_KNOWLEDGE,
  'Weapon Finesse': 'attack',
  'Whirlwind Attack': 'attack',
  Track: 'Survival',
};

function rollsOf(number: string, { skills }: Catalogue): readonly string[] {
  if (number === 'saves') return SAVES;
  if (number.endsWith('attack')) return ['attack'];
  return ['damage', 'initiative', TURNING, ...SAVES].includes(number) || skills.find(number)
    ? [number]
    : [];
}

export function bearsOn(feat: Feat, catalogue: Catalogue): string[] {
  const definition = holdingOfFeat(feat, catalogue)?.definition;
  const known = findName(definition?.name ?? feat.name, Object.keys(BEARS_ON));
  if (known) return [BEARS_ON[known] ?? ''];
  return (definition?.rules ?? []).flatMap((rule) =>
    rule.kind === 'modifier' ? rollsOf(rule.number, catalogue) : [],
  );
}

/** Whether a feat that gives a bonus only at times has given it to this roll. */
function isInRoll(feat: Feat, catalogue: Catalogue, { name = '', sum }: Rolled): boolean {
  const holding = holdingOfFeat(feat, catalogue);
  if (!holding || findName(holding.definition.name, Object.keys(BEARS_ON))) return true;
  const { definition, choice = '' } = holding;
  const isForWeapon = definition.rules.some(
    ({ when }) => when?.test === 'weapon' && when.tag === CHOSEN,
  );
  return (
    sum.some(({ label }) => label === lowered(definition.name)) &&
    (!isForWeapon || squash(name).includes(squash(choice)))
  );
}

function isNewWeapon({ nextClass }: Derived, { kind, scope }: Rolled): boolean {
  const trainers =
    scope?.bearer.rules.givers('proficient').filter((held) => scope.holds(held)) ?? [];
  return (
    kind === 'attack' &&
    trainers.length > 0 &&
    trainers.every(
      ({ holding }) => (holding.grantedBy ?? holding.definition).name === nextClass?.name,
    )
  );
}

/** `rolls` are those that the ELO's record names, and `gained` is any feat or feature that it gave. */
export function isTiedTo(
  build: Derived,
  rolls: readonly string[],
  gained: Feat | undefined,
  roll: Rolled,
): boolean {
  const { catalogue } = build.rules;
  const name = roll.kind === 'attack' || roll.kind === 'damage' ? roll.kind : (roll.name ?? '');
  if (!findName(name, rolls)) return rolls.includes(NEW_WEAPON) && isNewWeapon(build, roll);
  // A roll that the GM has named for it needs no bonus.
  return (
    !gained || !findName(name, bearsOn(gained, catalogue)) || isInRoll(gained, catalogue, roll)
  );
}
