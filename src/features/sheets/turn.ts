// What whoever has the turn can do: every deed that their sheet declares.
import { sameName } from '../../record/names';
import { plural } from '../../record/prose';
import { printStamp } from '../../record/stamp';
import { step } from '../../rules/contract/action';
import { unlessRefused } from '../../rules/contract/plan';
import {
  amountButton,
  button,
  type Button,
  type Control,
  type Purpose,
  type Sheet,
  type SheetRow,
} from '../../rules/contract/sheet';
import type { GameState } from '../../state/game-state';
import { GO_ON, waitingBlows } from '../edits/waiting-blows';
import type { Glimpse } from './character-now';
import type { Located } from './log';

type Defending = readonly [before: string, after: string];

export interface TurnOption {
  readonly label: string;
  /** The title of its section of the sheet. */
  readonly group: string;
  /** It is worth a button of its own. The rest wait in a list. */
  readonly isUsual: boolean;
  readonly control: Control;
  /** The same deed with an amount, such as more dice or a higher power. */
  readonly stronger?: Button;
  /** It is the rest of a full attack whose target fell, and its phrase is a whole request. */
  readonly isUnfinished?: true;
  /** By target, the request in which they roll in the attacker's place, in two parts around any situation. */
  readonly defences?: Readonly<Record<string, Defending>>;
}

export interface Turn {
  readonly name: string;
  readonly options: readonly TurnOption[];
}

const DEEDS: readonly Purpose[] = ['attack', 'cast', 'help', 'act'];

/** These stand on no sheet. The last is for a spell that the block does not list, or the like. */
const FOR_ANYONE: readonly TurnOption[] = [
  button('Delay', step('delay'), 'act'),
  button('Ready', step('ready'), 'act'),
  { ...amountButton('Any request', '', '', 'cast'), example: 'cast Bless' },
].map((control) => ({ label: control.label, group: 'Other', isUsual: false, control }));

function optionsOf(row: SheetRow): Pick<TurnOption, 'label' | 'control' | 'stronger'>[] {
  const { label, value, gauge, control, buttons = [] } = row;
  const isVariant = ({ purpose, afterAmount }: Button): boolean =>
    purpose === control?.purpose && afterAmount !== undefined;
  const stronger = buttons.find(isVariant);
  const others = buttons.filter((each) => !isVariant(each) && DEEDS.includes(each.purpose));
  const isRolled = control?.purpose === 'attack' || control?.purpose === 'check';
  const named = gauge ? `${label} ${gauge.left}/${gauge.max}` : label;
  return [
    ...(control && (isRolled || DEEDS.includes(control.purpose))
      ? [{ label: isRolled ? `${label} ${value}`.trim() : named, control, stronger }]
      : []),
    ...others.map((each) => ({
      label: control || others.length > 1 ? `${label}, ${each.label.toLowerCase()}` : named,
      control: each,
    })),
  ];
}

function unfinished(newest: Located | undefined, name: string): TurnOption[] {
  if (!newest || !sameName(newest.actor ?? '', name)) return [];
  const { roll, line, record } = newest;
  const left = waitingBlows({ roll, index: roll.lines.indexOf(line) }).length;
  const control: Control = { purpose: 'attack', phrase: `${printStamp(record.stamp)} ${GO_ON}` };
  const label = `${plural(left, 'attack')} left`;
  return left === 0
    ? []
    : [{ label, group: 'Attacks', isUsual: true, isUnfinished: true, control }];
}

/** `party` are the members' sheets. One with a `defence` rolls it against anyone outside the party. */
export function turnOf(
  game: GameState,
  { name, sections }: Sheet,
  party: readonly Glimpse[],
  newest?: Located,
): Turn {
  const defenders = (party.some((each) => each.name === name) ? [] : party).flatMap((sheet) => {
    const rows = sheet.sections.flatMap((section) => section.rows);
    const phrase = rows.find(({ control }) => control?.purpose === 'defence')?.control?.phrase;
    return phrase === undefined ? [] : { defender: sheet.name, phrase };
  });
  const defencesTo = ({
    manner,
    weapon,
  }: NonNullable<Control['defended']>): [string, Defending][] =>
    defenders.flatMap(({ defender, phrase }): [string, Defending][] => {
      const before = manner === undefined ? phrase : `${phrase} ${manner}`;
      const after = weapon === undefined ? `vs ${name}` : `vs ${name}: ${weapon}`;
      // Some attacks, such as a swarm's, allow no such roll.
      const plan = unlessRefused(() => game.plan(defender, `${before} ${after}`));
      return plan ? [[defender, [`${defender}: ${before}`, after]]] : [];
    });
  const all = sections.flatMap(({ title, folded, rows }) =>
    rows.flatMap(optionsOf).map((option): TurnOption => {
      const { purpose, defended } = option.control;
      return {
        ...option,
        group: title,
        isUsual: !folded && DEEDS.includes(purpose),
        defences: defended && Object.fromEntries(defencesTo(defended)),
      };
    }),
  );
  // A feature with uses has a row among the pools, and another among the features.
  const options = all.filter(
    (each, at) => all.findIndex(({ control }) => control.phrase === each.control.phrase) === at,
  );
  const rank = ({ control }: TurnOption): number =>
    [...DEEDS, 'check'].indexOf(control.purpose) + (control.defended?.weapon ? -1 : 0);
  return {
    name,
    options: [
      ...unfinished(newest, name),
      ...options.sort((a, b) => rank(a) - rank(b)),
      ...FOR_ANYONE,
    ],
  };
}
