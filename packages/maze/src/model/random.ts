import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { MazeError } from "./error.js";

/** Draws a whole number from 0 to `count - 1`. */
export type Random = (count: number) => number;

const SEEDS = 2 ** 32;

export function createRandom(seed: number = Math.floor(Math.random() * SEEDS)): Random {
  if (!Number.isInteger(seed) || seed < 0 || seed >= SEEDS) {
    throw new MazeError("bad-option", `the seed must be a whole number from 0 to ${SEEDS - 1}, not ${seed}.`);
  }
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike; a jump sets them far apart.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}
