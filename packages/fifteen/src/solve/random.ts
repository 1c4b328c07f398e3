import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { FifteenError } from "../model/error.js";

/** Draws a whole number from 0 to `count - 1`. */
export type Random = (count: number) => number;

const SEEDS = 2 ** 32;

export function createRandom(seed: number = Math.floor(Math.random() * SEEDS)): Random {
  if (!Number.isInteger(seed) || seed < 0 || seed >= SEEDS) {
    throw new FifteenError("bad-option", `the seed must be a whole number from 0 to ${SEEDS - 1}, not ${seed}.`);
  }
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike; a jump sets them far apart.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

/** The numbers from 0 to `count - 1`, with every order equally likely. */
export function permutation(count: number, random: Random): number[] {
  const order: number[] = [];
  for (let next = 0; next < count; next++) {
    const place = random(next + 1);
    order[next] = order[place];
    order[place] = next;
  }
  return order;
}
