import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Button, Fighter } from '../../protocol';
import { Health, Name, Plight, rowsOf } from './figure';
import { askFromField, useAsking, type Ask } from './refusal';

export function FighterView({ fighter }: { fighter: Fighter }): VNode {
  const { name, initiative, inParty, hasTurn, isOut } = fighter;
  const [ask, refusal] = useAsking();
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (hasTurn) row.current?.scrollIntoView({ block: 'nearest' });
  }, [hasTurn]);

  const [health] = rowsOf(fighter, 'health');
  const [harm, mend] = health?.buttons?.filter(({ request }) => request.includes('#')) ?? [];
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
        <Name name={name} />
        {armour && <span class="armour quiet">AC {armour.value}</span>}
        {health && <Health row={health} />}
        {harm && mend && <Amount name={name} harm={harm} mend={mend} ask={ask} />}
      </div>
      <Plight figure={fighter} />
      {refusal}
    </li>
  );
}

interface AmountProps {
  readonly name: string;
  readonly harm: Button;
  readonly mend: Button;
  readonly ask: Ask;
}

function Amount({ name, harm, mend, ask }: AmountProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const send = ({ request }: Button): void =>
    void askFromField(field.current, ask, (typed) => {
      const amount = typed.replace(/^[-+]\s*/, '');
      return `${name}: ${request.replace('#', () => amount)}`;
    });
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
        title="A number or dice. Enter deals it as damage, or heals if it begins with +."
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== 'Enter' || isComposing) return;
          send(currentTarget.value.trim().startsWith('+') ? mend : harm);
        }}
      />
      {button(harm, '−')}
      {button(mend, '+')}
    </span>
  );
}
