import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Gives the face of one die, from `lowest` to `highest`. */
export type FaceSource = (lowest: number, highest: number) => number;

/** Fair dice from the platform's cryptographic source. */
export function secureSource(): FaceSource {
  // A call for each die would cost more than all the rest of a roll.
  const words = new Int32Array(256);
  let used = words.length;
  const generator: RandomGenerator = {
    next(): number {
      if (used === words.length) {
        crypto.getRandomValues(words);
        used = 0;
      }
      return words[used++] ?? 0;
    },
    clone: () => generator,
    getState: () => [],
  };
  return (lowest, highest) => uniformInt(generator, lowest, highest);
}

/** Fair dice that fall the same way for the same seed. */
export function seededSource(seed: number): FaceSource {
  const generator = mersenne(seed);
  return (lowest, highest) => uniformInt(generator, lowest, highest);
}

/** One of many streams of dice for a seed. It costs next to nothing to make, as each fight has its own. */
export function seededStream(seed: number, stream: number): FaceSource {
  // Neighbouring seeds would start out alike, so each word of the state is scrambled.
  let word = Math.imul(seed | 0, 0x9e3779b1) ^ Math.floor(seed / 2 ** 32);
  const next = (): number => {
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad) + stream + 0x632be5ab;
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return word ^ (word >>> 15);
  };
  const generator = xoroshiro128plusFromState([next(), next(), next(), next() | 1]);
  return (lowest, highest) => uniformInt(generator, lowest, highest);
}

/** A face that the die in hand does not have, or none where one is needed. */
export class WrongFace extends Error {}

/** Takes faces from the front of `faces` while they last, and from `then` after that. */
export function givenSource(faces: number[], then: FaceSource): FaceSource {
  return (lowest, highest) => {
    const face = faces.shift();
    if (face === undefined) return then(lowest, highest);
    if (face >= lowest && face <= highest) return face;
    throw new WrongFace(
      `This die shows ${lowest} to ${highest}, so it cannot have rolled ${face}.`,
    );
  };
}
