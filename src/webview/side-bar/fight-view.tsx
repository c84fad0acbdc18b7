import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ShownOverview } from '../../protocol';
import { walkRows } from './arrow-keys';
import { FighterView } from './fighter-view';
import { useHand } from './hand';
import { askFromField, useAsking } from './refusal';

export function fightSummary({ fight, round }: ShownOverview): string {
  const acting = fight.find(({ hasTurn }) => hasTurn);
  return round === 0 ? '' : `Round ${round}${acting ? ` · ${acting.name}'s turn` : ''}`;
}

export function FightView({ overview }: { overview: ShownOverview }): VNode {
  const { fight, party, names, inBattle, turn, wayBack } = overview;
  const [ask, refusal] = useAsking();
  const hand = useHand(turn);
  const isOn = inBattle || fight.length > 0;
  const lacking = fight.filter((each) => each.initiative === undefined && each.error === undefined);
  // A stat block answers to its name without the comma, which in a list would split it.
  const late = lacking.map(({ name }) => name.replaceAll(',', '')).join(', ');
  const seated = new Set([...party, ...fight].map(({ name }) => name));
  const primary = useRef<HTMLButtonElement>(null);
  const advance = (): void => void ask(isOn ? 'next turn' : 'initiative');
  /** For a button that goes away once it has played, and would take the focus with it. */
  const askOnce = (request: string): void => {
    primary.current?.focus();
    void ask(request);
  };
  return (
    <>
      <div class="controls">
        {/* One button in both states, so that the focus stays on it when the fight starts. */}
        <button class="button primary" ref={primary} onClick={advance}>
          {isOn ? 'Next turn' : 'Start a fight'}
        </button>
        {wayBack && (
          <button
            class="button"
            aria-label="Back a turn"
            title="Back a turn"
            onClick={() => {
              if (wayBack.question === undefined) primary.current?.focus();
              void ask(wayBack.request, { question: wayBack.question, answer: 'Go back anyway' });
            }}
          >
            Back
          </button>
        )}
        {lacking.length > 0 && (
          <button class="button" title={late} onClick={() => askOnce(`${late}: initiative`)}>
            Initiative for {lacking.length}
          </button>
        )}
        {isOn && (
          <button class="button end" onClick={() => askOnce('end battle')}>
            End battle
          </button>
        )}
      </div>
      {refusal}
      {fight.length > 0 && (
        <ol class="rows" aria-label="Order of initiative" onKeyDown={walkRows}>
          {fight.map((fighter) => (
            <FighterView key={fighter.name} fighter={fighter} hand={hand} />
          ))}
        </ol>
      )}
      <Newcomers key="newcomers" names={names.filter((name) => !seated.has(name))} />
    </>
  );
}

/** Whoever is typed here joins the fight by rolling initiative. */
function Newcomers({ names }: { names: readonly string[] }): VNode {
  const [ask, refusal] = useAsking();
  const field = useRef<HTMLInputElement>(null);
  const join = (): void =>
    void askFromField(field.current, ask, (typed) => ({ kind: 'bringIn', typed }));
  return (
    <>
      <div class="controls">
        <input
          ref={field}
          list="newcomers"
          aria-label="Monsters to bring in"
          placeholder="3 goblins, or Goblin 1-3"
          autocomplete="off"
          onKeyDown={({ key, isComposing }) => {
            if (key === 'Enter' && !isComposing) join();
          }}
        />
        <button class="button" onClick={join}>
          Bring in
        </button>
        <datalist id="newcomers">
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {refusal}
    </>
  );
}
