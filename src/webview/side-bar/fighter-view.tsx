import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Button, Fighter } from '../../protocol';
import { Health, Name, Plight, rowsOf } from './figure';
import { askFromField, useAsking, type Ask } from './refusal';
import type { Attack } from './weapons';

/** Two letters begin a word, and never a number or dice. */
const THING = /^\p{L}{2}/u;

interface Props {
  readonly fighter: Fighter;
  /** What whoever has the turn would attack with. */
  readonly attack?: Attack;
  readonly children: ComponentChildren;
}

export function FighterView({ fighter, attack, children }: Props): VNode {
  const { name, initiative, inParty, hasTurn, isOut } = fighter;
  const [ask, refusal] = useAsking();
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
        <Name name={name} />
        {attack && !hasTurn && <Strike name={name} attack={attack} ask={ask} />}
        {armour && <span class="armour quiet">AC {armour.value}</span>}
        {health && <Health row={health} />}
        {harm && mend && <Amount name={name} harm={harm} mend={mend} ask={ask} />}
      </div>
      {children}
      <Plight figure={fighter} />
      {refusal}
    </li>
  );
}

function Strike({ name, attack, ask }: { name: string; attack: Attack; ask: Ask }): VNode {
  const { attacker, label, request } = attack;
  return (
    <button
      class="button count"
      aria-label={`Attack ${name}`}
      title={`${attacker} attacks ${name}: ${label}`}
      onClick={({ detail: clicks }) => {
        if (clicks < 2) void ask(`${attacker}: ${request} vs ${name}`);
      }}
    >
      <svg
        viewBox="0 0 16 14"
        width="12"
        height="11"
        fill="none"
        stroke="currentColor"
        stroke-width="1.4"
        aria-hidden="true"
      >
        <path d="M14 2v3l-6.5 6.5-3-3L11 2zM3 7l6 6M6 10l-4 4" />
      </svg>
    </button>
  );
}

interface AmountProps {
  readonly name: string;
  readonly harm: Button;
  readonly mend: Button;
  readonly ask: Ask;
}

/** The box is sized for a number, and takes room from the name for a condition. */
function fit({ style, value }: HTMLInputElement): void {
  style.width = THING.test(value.replace(/^[-+]\s*/, '')) ? '7em' : '';
}

function Amount({ name, harm, mend, ask }: AmountProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const send = ({ phrase, afterAmount = '' }: Button): void =>
    void askFromField(field.current, ask, (typed) => {
      const amount = typed.replace(/^[-+]\s*/, '');
      if (THING.test(amount))
        return `${name}: ${typed.startsWith('-') ? 'lose' : 'gain'} ${amount}`;
      return `${name}: ${phrase}${amount}${afterAmount}`;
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
        onInput={({ currentTarget: box }) => fit(box)}
        onKeyUp={({ currentTarget: box }) => fit(box)}
        ref={field}
        aria-label={`Amount for ${name}`}
        title="A number or dice. Enter deals it as damage, or heals if it begins with +. Or a condition, such as shaken for 2 rounds."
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
