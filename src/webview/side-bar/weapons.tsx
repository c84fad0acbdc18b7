// The attacks of whoever has the turn, and which of them the fight's attack buttons make.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sheet } from '../../protocol';

export interface Attack {
  readonly attacker: string;
  readonly label: string;
  readonly request: string;
}

function attacksOf({ name: attacker, sections }: Sheet): Attack[] {
  return sections
    .flatMap(({ rows }) => rows)
    .flatMap(({ label, value, control, buttons = [] }) => [
      ...(control ? [{ ...control, label: `${label} ${value}` }] : []),
      ...buttons.map((button) => ({ ...button, label: `${label}, ${button.label.toLowerCase()}` })),
    ])
    .filter(({ purpose, afterAmount }) => purpose === 'attack' && afterAmount === undefined)
    .map(({ label, phrase }) => ({ attacker, label, request: phrase }));
}

/** The attack in hand, and the buttons that choose another. Each fighter keeps their last choice. */
export function useWeapons(acting: Sheet | undefined): [Attack | undefined, VNode | null] {
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  const attacks = acting ? attacksOf(acting) : [];
  const inHand = attacks.find((each) => each.request === chosen.get(each.attacker)) ?? attacks[0];
  if (!inHand) return [undefined, null];
  return [
    inHand,
    <div class="chips" role="group" aria-label={`Attacks of ${inHand.attacker}`}>
      {attacks.map((attack) => (
        <button
          key={attack.request}
          class={attack === inHand ? 'chip button primary' : 'chip button'}
          aria-pressed={attack === inHand}
          onClick={() => setChosen(new Map(chosen).set(attack.attacker, attack.request))}
        >
          {attack.label}
        </button>
      ))}
    </div>,
  ];
}
