// One great blow calls for a save against death. The library's `massive damage` holds its figures.
import { step, type FollowUp } from '../../contract/action';
import type { Harm } from '../../common/damage';
import { immunityTo } from '../../language/protections';
import type { Body } from '../character/body';
import { DESTROYED_AT_0 } from '../character/vocabulary';
import { amountOfPart } from '../powers/use';

const NAME = 'massive damage';

/** For someone who lives through it. Bare damage that a GM types may be the sum of several blows. */
export function massiveDamageSave({ scope, catalogue }: Body, { lethal, hit }: Harm): FollowUp[] {
  const definition = catalogue.book.find(NAME, ['features']);
  const isOneBlow =
    hit.source !== undefined || hit.tags.length > 0 || hit.parts.some(({ type }) => type);
  if (!definition || !isOneBlow) return [];
  const least = amountOfPart(scope, { definition }, 'amount') ?? Infinity;
  const dc = amountOfPart(scope, { definition }, 'save dc');
  const isSafe =
    lethal < least || dc === undefined || scope.is(DESTROYED_AT_0) || immunityTo(scope, NAME);
  return isSafe ? [] : [step('Fort', 'vs', NAME, 'DC', dc, 'or', 'dead')];
}
