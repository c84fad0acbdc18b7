// The words that can stand at a place in an encounter block.
import { ENCOUNTER_KEYS } from '../../forecast/encounter';
import { SIDES, TARGET_RULES } from '../../forecast/tactics/orders';
import { keyOf } from '../../record/names';
import type { GameState } from '../../state/game-state';
import type { BlockCursor } from '../completion/block-cursor';

const TACTICS: Readonly<Record<string, readonly string[]>> = {
  target: TARGET_RULES,
  flee: ['never', 'half down', '25% health'],
  never: [],
  spend: ['freely', 'nothing'],
};

export function encounterWords(game: GameState, { path, expects }: BlockCursor): readonly string[] {
  const [key, ...inner] = path.map(keyOf);
  if (key === undefined) return ENCOUNTER_KEYS;
  if (key === 'players') return game.party();
  if (key === 'surprise' || key === 'surprised') return SIDES;
  if (key === 'creatures' || key === 'allies') return game.names();
  if (key !== 'tactics') return [];
  const last = inner.at(-1) ?? '';
  if (Object.hasOwn(TACTICS, last)) return TACTICS[last] ?? [];
  return expects === 'value' ? [] : [...(inner.length === 0 ? SIDES : []), ...Object.keys(TACTICS)];
}
