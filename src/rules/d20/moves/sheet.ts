// The combat moves, as rows of a sheet.
import { capitalised, signed } from '../../../record/prose';
import { asTyped, step } from '../../contract/action';
import { bonusOf, partsOf } from '../../contract/addend';
import { unlessRefused } from '../../contract/plan';
import { amountButton, button, control, type SheetRow } from '../../contract/sheet';
import type { CreatureParts } from '../character/numbers';
import { MOVES, PATHFINDER } from '../character/vocabulary';
import { occasionOf, sideOf } from './bout';
import { grappleBonus } from './grapple';
import { partnersOf } from './grips';
import { manoeuvreBonus } from './manoeuvres';

const IN_A_GRAPPLE = { Damage: 'grapple damage', Pin: 'pin', Escape: 'escape', Release: 'release' };

/** None for a monster whose block gives no figure to work it out from. */
export function grappleRows({ game, name, body }: CreatureParts): SheetRow[] {
  const sum = unlessRefused(() => {
    const side = { ...sideOf(game, name), body: body.on({ occasion: occasionOf('grapple') }) };
    return body.scope.is(PATHFINDER) ? manoeuvreBonus(side, 'grapple') : grappleBonus(side);
  });
  if (!sum) return [];
  const partners = partnersOf(game, name);
  const purpose = partners.length > 1 ? 'attack' : 'act';
  return [
    {
      label: 'Grapple',
      value: signed(bonusOf(sum)),
      parts: partsOf(sum),
      control: {
        ...control('attack', step('grapple')),
        defended: { manner: 'grapple' },
        isRuling: true,
      },
      buttons: Object.entries(partners.length > 0 ? IN_A_GRAPPLE : {}).map(([label, phrase]) =>
        button(label, asTyped(phrase), purpose),
      ),
    },
  ];
}

/** What these add up to depends on the other side, so they show no figure. */
export function moveRows(): SheetRow[] {
  const row = (phrase: string, purpose: 'attack' | 'help', more = {}): SheetRow => ({
    label: capitalised(phrase),
    value: '',
    control: { ...control(purpose, asTyped(phrase)), ...more },
  });
  return [
    row('charge', 'attack'),
    ...MOVES.filter((move) => move !== 'grapple').map((move) =>
      row(move, 'attack', { defended: { manner: move } }),
    ),
    row('feint', 'attack'),
    row('coup de grace', 'attack'),
    row('aid another', 'help', { joint: 'for' }),
    row('first aid', 'help'),
    { label: 'Fall', value: '', buttons: [amountButton('Feet', 'fall ', ' ft')] },
  ];
}
