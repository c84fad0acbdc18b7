import type { VNode } from 'preact';
import type { Hand } from './hand';
import type { Ask } from './refusal';

const LOOKS = {
  attack: ['Attack', 'M14 2v3l-6.5 6.5-3-3L11 2zM3 7l6 6M6 10l-4 4'],
  cast: ['Aim at', 'M8 1l1.7 5.3L15 8l-5.3 1.7L8 15l-1.7-5.3L1 8l5.3-1.7z'],
  help: ['Help', 'M8 14L2.5 8.2A3.3 3.3 0 0 1 8 4.5a3.3 3.3 0 0 1 5.5 3.7z'],
  other: ['Roll against', 'M2 8h11M9 4l4 4-4 4'],
} as const;
const TICK = 'M2.5 8.5l4 4 7-9';

/** Plays the option in hand at this fighter, or ticks them as one of several. */
export function AimButton({ name, hand, ask }: { name: string; hand: Hand; ask: Ask }): VNode {
  const { turn, option, ticked } = hand;
  const { purpose } = option.control;
  const isSpell = purpose === 'cast' || purpose === 'help';
  const [verb, picture] = LOOKS[isSpell || purpose === 'attack' ? purpose : 'other'];
  const isTicked = ticked?.includes(name);
  const defends = Object.hasOwn(option.defences ?? {}, name) ? `. ${name} rolls to defend.` : '';
  return (
    <button
      class={isTicked ? 'button aim primary' : 'button aim'}
      aria-label={`${verb} ${name}`}
      aria-pressed={isTicked}
      title={`${turn.name}: ${option.label}, at ${name}${defends}`}
      onClick={({ shiftKey }) => {
        if (!ticked && !(shiftKey && isSpell)) return hand.play([name], ask);
        hand.tick(isTicked ? ticked?.filter((each) => each !== name) : [...(ticked ?? []), name]);
      }}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={isTicked ? TICK : picture} />
      </svg>
    </button>
  );
}
