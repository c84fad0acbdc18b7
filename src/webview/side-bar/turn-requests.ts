// The request that an option of the turn comes to.
import type { Button, TurnOption } from '../../protocol';
import { phraseAt, phraseOf } from '../sheet/aim';

/** The control whose amount may be typed, if the option has one. */
export function amountControl({ control, stronger }: TurnOption): Button | undefined {
  return control.afterAmount === undefined ? stronger : { label: 'Amount', ...control };
}

/** Whether a name in the fight gets a button for it. Nobody attacks themselves. */
export function reaches({ control: { purpose } }: TurnOption, isSelf: boolean): boolean {
  return purpose === 'help' || purpose === 'cast' || (purpose !== 'act' && !isSelf);
}

/** Nothing while it lacks an amount that it needs. */
export function requestFor(
  name: string,
  option: TurnOption,
  targets: readonly string[],
  amount = '',
  situations: readonly string[] = [],
): string | undefined {
  const isBare = amount.trim() === '';
  const control = isBare
    ? { ...option.control, phrase: [option.control.phrase, ...situations].join(' ') }
    : (amountControl(option) ?? option.control);
  if (isBare && control.afterAmount !== undefined) return undefined;
  if (targets.length === 0) return `${name}: ${phraseOf(control, amount)}`;
  if (option.isUnfinished) return phraseAt(control, targets.join(', '));
  const [target = '', ...others] = targets;
  const { defences = {} } = option;
  const defence = others.length === 0 && Object.hasOwn(defences, target) && defences[target];
  if (defence) return [defence[0], ...situations, defence[1]].join(' ');
  return `${name}: ${phraseAt(control, targets.join(', '), amount)}`;
}
