// What whoever has the turn can do, under their name.
import type { VNode } from 'preact';
import type { Control } from '../../protocol';
import { ChoiceList } from '../choice-list';
import type { Hand } from './hand';
import { useAsking, type Ask } from './refusal';
import { amountControl } from './turn-requests';

export function TurnView({ hand }: { hand: Hand }): VNode {
  const [ask, refusal] = useAsking();
  const { turn, option: inHand } = hand;
  const rest = turn.options.filter(({ isUsual }) => !isUsual);
  const groups = [...new Set(rest.map(({ group }) => group))];
  return (
    <div class="turn">
      <div class="chips" role="group" aria-label={`Actions of ${turn.name}`}>
        {turn.options
          .filter((option) => option.isUsual || option === inHand)
          .map((option) => (
            <button
              key={option.control.phrase}
              class={option === inHand ? 'chip button primary' : 'chip button'}
              aria-pressed={option === inHand}
              onClick={() => hand.choose(option)}
            >
              {option.label}
            </button>
          ))}
        <select
          class="chip"
          aria-label={`More actions of ${turn.name}`}
          value={rest.indexOf(inHand)}
          onChange={({ currentTarget: { value } }) => {
            const option = rest[Number(value)];
            if (option) hand.choose(option);
          }}
        >
          <option value={-1} disabled>
            More…
          </option>
          {groups.map((title) => (
            <optgroup key={title} label={title}>
              {rest
                .filter(({ group }) => group === title)
                .map((option) => (
                  <option key={option.control.phrase} value={rest.indexOf(option)}>
                    {option.label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
      <Terms key={inHand.control.phrase} hand={hand} ask={ask} />
      {refusal}
    </div>
  );
}

/** The button that plays an option with no target. An attack has none. */
const UNAIMED: Partial<Record<Control['purpose'], string>> = {
  cast: 'No target',
  help: 'No target',
  check: 'Roll',
  act: 'Do it',
};

/** How much, how, and at how many. */
function Terms({ hand, ask }: { hand: Hand; ask: Ask }): VNode | null {
  const { option, ticked, amountField } = hand;
  const { purpose, situations = [] } = option.control;
  const [amount, unaimed] = [amountControl(option), UNAIMED[purpose]];
  if (!amount && unaimed === undefined && situations.length === 0) return null;
  return (
    <div class="terms">
      {amount && (
        <label class={amount.example === undefined ? undefined : 'words'}>
          {amount.label}
          <input
            ref={amountField}
            list={amount.choices && 'choices'}
            placeholder={amount.example}
            autocomplete="off"
            onKeyDown={({ key }) => key === 'Enter' && purpose === 'act' && hand.play([], ask)}
          />
          <ChoiceList id="choices" choices={amount.choices} />
        </label>
      )}
      {situations.map((situation) => (
        <button
          key={situation}
          class="button"
          aria-pressed={hand.situations.includes(situation)}
          onClick={() => hand.toggle(situation)}
        >
          {situation}
        </button>
      ))}
      {unaimed !== undefined && (
        <button
          class={ticked?.length || purpose === 'act' ? 'button primary' : 'button'}
          onClick={() => hand.play(ticked ?? [], ask)}
        >
          {ticked?.length ? `At these ${ticked.length}` : unaimed}
        </button>
      )}
      {(purpose === 'cast' || purpose === 'help') && (
        <button
          class="button"
          aria-pressed={ticked !== undefined}
          title="Tick several targets. A click with Shift ticks one too."
          onClick={() => hand.tick(ticked ? undefined : [])}
        >
          Several
        </button>
      )}
    </div>
  );
}
