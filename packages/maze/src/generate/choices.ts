// Small random choices, many from each random number. A cell's sides are given as bits.
import type { Random } from "@puzzlestack/stack/puzzle";

const MEMBERS = Array.from({ length: 256 }, (_, sides) => [0, 1, 2, 3, 4, 5, 6, 7].filter((at) => (sides >> at) & 1));

export const countSides = (sides: number): number => MEMBERS[sides].length;

const UNEVEN = 255;

/** For each set of sides, twelve entries shared evenly among its members, if they can be. */
const PICKS = Uint8Array.from({ length: 256 * 12 }, (_, at) => {
  const members = MEMBERS[Math.floor(at / 12)];
  return 12 % members.length === 0 ? members[at % members.length] : UNEVEN;
});

/** Picks one of some sides, each as likely as the next. One random number serves eight picks. */
export function createSidePicker(random: Random): (sides: number) => number {
  let picks = 0;
  let digits = 0;
  return (sides) => {
    digits = (picks++ & 7) === 0 ? random(12 ** 8) | 0 : (digits / 12) | 0;
    const side = PICKS[sides * 12 + (digits % 12)];
    return side === UNEVEN ? MEMBERS[sides][random(countSides(sides))] : side;
  };
}

/** One random number serves 30 tosses. */
export function createCoin(random: Random): () => boolean {
  let bits = 1;
  return () => {
    if (bits === 1) bits = random(1 << 30) | (1 << 30);
    const isHeads = (bits & 1) === 1;
    bits >>= 1;
    return isHeads;
  };
}
