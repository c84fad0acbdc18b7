import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ShownSheet } from '../../protocol';
import type { Plays } from './plays';

/** What every part of the sheet may need. */
interface Desk extends ShownSheet {
  readonly plays: Plays;
  /** As typed in the two fields. */
  readonly target: string;
  readonly ally: string;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('A part of the sheet was drawn outside the sheet.');
  return desk;
}
