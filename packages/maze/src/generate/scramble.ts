import type { Random } from "@puzzlestack/stack/puzzle";

/** A random one-to-one map on numbers of `bits` bits. It stands in for a shuffled list, which takes 8 bytes a square. */
export function createScramble(bits: number, random: Random): (value: number) => number {
  const mask = 2 ** bits - 1;
  const keys = Int32Array.from({ length: 8 }, () => random(2 ** 31));
  return (value) => {
    let mixed = value;
    for (let round = 0; round < keys.length; round += 2) {
      mixed = Math.imul(mixed + keys[round], keys[round + 1] | 1) & mask;
      mixed ^= mixed >> ((bits + 1) >> 1);
    }
    return mixed;
  };
}
