import type { RefObject, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Button, Fighter } from '../../protocol';
import { jotted } from '../shorthand';
import { AimButton } from './aim-button';
import { Health, Name, Plight, rowsOf } from './figure';
import type { Hand } from './hand';
import { askFromField, useAsking, type Ask } from './refusal';
import { reaches } from './turn-requests';
import { TurnView } from './turn-view';

export function FighterView({ fighter, hand }: { fighter: Fighter; hand?: Hand }): VNode {
  const { name, initiative, inParty, hasTurn, isOut, isWaiting } = fighter;
  const field = useRef<HTMLInputElement>(null);
  const [ask, refusal] = useAsking(() => field.current && (field.current.value = ''));
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (hasTurn) row.current?.scrollIntoView({ block: 'nearest' });
  }, [hasTurn]);

  const [health] = rowsOf(fighter, 'health');
  const [harm, mend] = ['harm', 'heal'].map((wanted) =>
    health?.buttons?.find(({ purpose }) => purpose === wanted),
  );
  const armour = rowsOf(fighter, 'defence').find(({ label }) => label === 'AC');
  return (
    <li
      ref={row}
      class={`fighter ${inParty ? 'friend' : 'foe'}${isOut ? ' out' : ''}`}
      aria-label={name}
      aria-current={hasTurn}
    >
      <div class="line">
        {initiative === undefined ? (
          <button
            class="count button"
            aria-label={`Roll initiative for ${name}`}
            title="Roll initiative"
            onClick={() => void ask(`${name}: initiative`)}
          >
            ?
          </button>
        ) : (
          <span class="count" title="Initiative">
            <span class="unseen">Initiative </span>
            {initiative}
          </span>
        )}
        <span class="who">
          <Name name={name} /> {armour && <span class="armour quiet">AC {armour.value}</span>}
        </span>
        {health && <Health row={health} />}
        <span class="aim">
          {hand && reaches(hand.option, hasTurn) && <AimButton name={name} hand={hand} ask={ask} />}
        </span>
        {harm && mend && <Amount name={name} harm={harm} mend={mend} ask={ask} field={field} />}
      </div>
      <Plight figure={fighter}>
        {isWaiting && !hasTurn && (
          <li>
            <button
              class="chip button"
              aria-label={`Act now: ${name}`}
              onClick={() => void ask(`${name}: act`)}
            >
              Act now
            </button>
          </li>
        )}
      </Plight>
      {hasTurn && hand && <TurnView hand={hand} />}
      {refusal}
    </li>
  );
}

interface AmountProps {
  readonly name: string;
  readonly harm: Button;
  readonly mend: Button;
  readonly ask: Ask;
  readonly field: RefObject<HTMLInputElement | null>;
}

function Amount({ name, harm, mend, ask, field }: AmountProps): VNode {
  const send = (usual: Button): void =>
    void askFromField(
      field.current,
      ask,
      (typed) => `${name}: ${jotted(typed, harm, mend, usual)}`,
    );
  const button = (action: Button, sign: string): VNode => (
    <button
      class="button"
      aria-label={`${action.label} ${name}`}
      title={action.label}
      onClick={() => send(action)}
    >
      {sign}
    </button>
  );
  return (
    <span class="amount">
      <input
        ref={field}
        aria-label={`Amount for ${name}`}
        placeholder=" "
        autocomplete="off"
        title="7 or 2d6 for damage, +5 or heal 5, shaken 2 for two rounds, -shaken. Then Enter."
        onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && send(harm)}
      />
      {button(harm, '−')}
      {button(mend, '+')}
    </span>
  );
}
