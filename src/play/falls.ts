// A record says when someone falls, dies, wakes or is destroyed, whatever the cause.
import { TABLE } from '../record/effect';
import type { Step } from '../record/record';
import { INITIATIVE } from '../rules/common/initiative';
import type { Fall } from '../rules/contract/system';
import type { GameState } from '../state/game-state';

const FALLING: Readonly<Record<Fall, string>> = {
  dead: 'is dead',
  destroyed: 'is destroyed',
  dying: 'falls, dying',
  unconscious: 'falls unconscious',
  down: 'is down',
};

function change(was: Fall | undefined, now: Fall | undefined): string | undefined {
  if (was === now) return undefined;
  if (now === undefined) return was === 'dying' || was === 'unconscious' ? 'wakes' : 'is up again';
  if (was === undefined || now === 'dead' || now === 'destroyed') return FALLING[now];
  return now === 'dying' ? 'is dying' : undefined;
}

/** Those whom a record may have felled or woken: its owners, and anyone whose effects have run out. */
function touchedBy(
  { effects }: Step,
  actor: string | undefined,
  before: GameState,
  after: GameState,
): Set<string> {
  const names = new Set<string>();
  for (const { owner = actor, name } of effects)
    if (owner !== undefined && owner !== TABLE && name !== INITIATIVE) names.add(owner);
  if (after.clock !== before.clock)
    for (const name of before.present())
      if (before.activeEffects(name).some(({ until = Infinity }) => until <= after.clock))
        names.add(name);
  return names;
}

/** Whether a record's text says that someone has gone down. */
export function tellsFallOf(name: string, text = ''): boolean {
  const falls = Object.values(FALLING).map((words) => `${name} ${words}`);
  return text.split('; ').some((said) => falls.includes(said));
}

/** The step's own text, and then each fall that it does not speak of already. */
export function withFalls(
  step: Step,
  actor: string | undefined,
  before: GameState,
  after: GameState,
): string | undefined {
  const texts = step.text === undefined ? [] : [step.text];
  // The end of a battle makes its monsters whole, which is no news.
  if (before.inBattle && !after.inBattle) return step.text;
  for (const name of touchedBy(step, actor, before, after)) {
    const now = after.fallOf(name);
    const words = change(before.fallOf(name), now);
    const isSaid = now !== undefined && step.text === now;
    if (words !== undefined && !isSaid) texts.push(`${name} ${words}`);
  }
  return texts.join('; ') || undefined;
}
