// The option that whoever has the turn has in hand, which a click beside a name then plays.
import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Turn, TurnOption } from '../../protocol';
import type { Ask } from './refusal';
import { requestFor } from './turn-requests';

export interface Hand {
  readonly turn: Turn;
  readonly option: TurnOption;
  readonly amountField: RefObject<HTMLInputElement | null>;
  /** Those who are ticked so far, while the GM is choosing several targets. */
  readonly ticked?: readonly string[];
  /** Those of the option's situations that are switched on. They last for one play. */
  readonly situations: readonly string[];
  toggle(situation: string): void;
  choose(option: TurnOption): void;
  tick(names: readonly string[] | undefined): void;
  play(targets: readonly string[], ask: Ask): void;
}

interface Choice {
  /** What they fall back on: the last attack or spell that they chose. */
  readonly usual?: string;
  /** What they have just chosen, until it is played. */
  readonly once?: string;
  readonly situations?: readonly string[];
}

/** Each fighter keeps their own choice from turn to turn. */
export function useHand(turn: Turn | undefined): Hand | undefined {
  const [chosen, setChosen] = useState<ReadonlyMap<string, Choice>>(new Map());
  const [ticks, setTicks] = useState<{ owner: string; names: readonly string[] }>();
  const amountField = useRef<HTMLInputElement>(null);
  if (!turn) return undefined;
  const { name, options } = turn;
  const { usual, once, situations: switched = [] } = chosen.get(name) ?? {};
  const withPhrase = (phrase?: string): TurnOption | undefined =>
    options.find(({ control }) => control.phrase === phrase);
  const option =
    withPhrase(once) ??
    options.find(({ isUnfinished }) => isUnfinished) ??
    withPhrase(usual) ??
    options[0];
  if (!option) return undefined;

  const situations = option.control.situations?.filter((each) => switched.includes(each)) ?? [];
  const keep = (choice: Choice): void => {
    setChosen((all) => new Map(all).set(name, choice));
    setTicks(undefined);
  };
  return {
    turn,
    option,
    amountField,
    ticked: ticks?.owner === name ? ticks.names : undefined,
    situations,
    toggle: (situation) =>
      keep({
        usual,
        once,
        situations: situations.includes(situation)
          ? situations.filter((each) => each !== situation)
          : [...situations, situation],
      }),
    choose: ({ isUsual, isUnfinished, control: { purpose, phrase } }) =>
      keep({ usual: isUsual && !isUnfinished && purpose !== 'act' ? phrase : usual, once: phrase }),
    tick: (names) => setTicks(names && { owner: name, names }),
    play(targets, ask): void {
      const request = requestFor(name, option, targets, amountField.current?.value, situations);
      if (request === undefined) return amountField.current?.focus();
      void ask(request).then((isPlayed) => isPlayed && keep({ usual }));
    },
  };
}
