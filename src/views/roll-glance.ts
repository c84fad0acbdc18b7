import type { Face, Step } from '../record/record';
import { facesIn } from '../record/working';

/** More dice than this cannot be taken in from across a room. */
const MOST_FACES = 6;

/** A roll as it reads from afar: the dice as they fell, and the total that stands. */
export function glanceAt({ sum, kept }: Omit<Step, 'effects'>): {
  faces: readonly Face[];
  total?: number;
} {
  const total = (kept ?? sum)?.total;
  const faces = facesIn(sum?.terms ?? []);
  const isBare = faces.length === 1 && faces[0]?.face === total;
  return { faces: isBare || faces.length > MOST_FACES ? [] : faces, total };
}
