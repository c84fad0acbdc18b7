// The odds of a whole blow, in words. `strong` marks a figure and `plain` makes other text safe.
import type { BlowOdds, VictimOdds } from '../play/blows/blow-odds';
import { chanceText } from './chance-text';

interface Marking {
  readonly strong: (text: string) => string;
  readonly plain: (text: string) => string;
}

function mean(value: number, { estimate }: BlowOdds): string {
  return `${estimate ? 'about ' : ''}${Number(value.toFixed(estimate ? 1 : 2))}`;
}

/** One line for each victim. */
export function blowAnswers(blow: BlowOdds, { strong, plain }: Marking): string[] {
  return blow.victims.map(({ name = '', damage, fells }) => {
    const amount = `${strong(mean(damage, blow))} damage on average`;
    if (fells === undefined) return name === '' ? amount : `${amount} to ${plain(name)}`;
    return `${amount}, ${strong(chanceText(fells, blow))} to fell ${plain(name)}`;
  });
}

function defences({ stopped, nonlethal, damage }: VictimOdds, blow: BlowOdds): string[] {
  const isSeen = (value: number): boolean => value >= 0.05;
  return [
    ...(isSeen(stopped) ? [`defences take off ${mean(stopped, blow)}`] : []),
    ...(isSeen(nonlethal)
      ? [`${isSeen(damage - nonlethal) ? mean(nonlethal, blow) : 'all'} is nonlethal`]
      : []),
  ];
}

/** The dice by type, and what one victim's defences make of them. */
export function blowDetails(blow: BlowOdds): string {
  const { damages, victims } = blow;
  const dice = damages.map(({ name, dice }) =>
    damages.length > 1 && name !== undefined ? `${dice} (${name})` : dice,
  );
  const effects = victims.length === 1 ? victims.flatMap((each) => defences(each, blow)) : [];
  return [
    dice.length > 0 && `Damage: ${dice.join(', ')}.`,
    effects.length > 0 && `On average ${effects.join(', and ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
