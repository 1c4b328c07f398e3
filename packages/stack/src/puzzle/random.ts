import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { ErrorClass } from "./error.js";
import { nameValue } from "./options.js";

/** A whole number from 0 to 4,294,967,295, or any text. Text that spells such a number is that number. */
export type Seed = number | string;

/** Draws a whole number from 0 to `count - 1`. */
export type Random = (count: number) => number;

const SEEDS = 2 ** 32;

/** FNV-1a over the code points, composed first so that an accent counts the same however it was typed. */
function numberOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < SEEDS) return Number(text);
  let hash = 0x811c9dc5;
  for (const character of text.normalize()) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return hash >>> 0;
}

/** The same seed gives the same draws everywhere. Without one, they differ each time. */
export function createRandom(seed: Seed | undefined, OwnError: ErrorClass): Random {
  const start =
    seed === undefined ? Math.floor(Math.random() * SEEDS) : typeof seed === "string" ? numberOf(seed) : seed;
  if (!Number.isInteger(start) || start < 0 || start >= SEEDS) {
    const message = `the seed must be text or a whole number from 0 to ${SEEDS - 1}, not ${nameValue(seed)}.`;
    throw new OwnError("bad-option", message);
  }
  const generator = xoroshiro128plus(start);
  // Neighbouring seeds begin alike; a jump sets them far apart.
  generator.jump();
  return (count) => {
    if (count < 1 || count !== (count | 0)) return uniformInt(generator, 0, count - 1);
    // These are uniformInt's draws. It takes the remainder in floating point, which is several times as slow.
    for (;;) {
      const draw = (generator.next() ^ (1 << 31)) >>> 0;
      const rest = (draw % (count >>> 0)) | 0;
      if (draw - rest + count <= 2 ** 32) return rest;
    }
  };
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
