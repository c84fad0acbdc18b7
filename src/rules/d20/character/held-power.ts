// Finding one of a creature's powers by the words that name it.
import { findName } from '../../contract/fields';
import { holdingNamed, type Holding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { RuleSet } from '../../language/rule-set';

export function heldPower(
  usable: readonly Holding[],
  rules: RuleSet,
  text: string,
): Holding | undefined {
  const all = [
    ...usable,
    ...rules.holdings.filter(({ definition }) => partsOfAction(definition, 'on hit').length > 0),
  ];
  const held = (name: string): Holding | undefined =>
    all.find(({ definition }) => findName(name, [definition.name, ...(definition.aliases ?? [])]));
  const said = holdingNamed(
    text,
    (name) => held(name)?.definition ?? rules.book.find(name, ['spells', 'weapon properties']),
  );
  const own = said && held(said.definition.name);
  return (
    said && {
      ...own,
      ...said,
      choice: said.choice ?? own?.choice,
      amount: said.amount ?? own?.amount,
      uses: own?.uses,
    }
  );
}
