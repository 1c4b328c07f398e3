import { RUN } from "./ranks.js";

/** Runs taken together, so that both what is read and what is written stay in the processor's cache. */
const STRIPE = 16;

/** Mirrors 32 words of 32 bits about their diagonal, by swapping ever smaller squares. */
function mirror(square: Int32Array): void {
  for (let width = 16, mask = 0xffff; width > 0; width >>= 1, mask ^= mask << width) {
    for (let row = 0; row < 32; row = (row + width + 1) & ~width) {
      const change = ((square[row] >>> width) ^ square[row + width]) & mask;
      square[row] ^= change << width;
      square[row + width] ^= change;
    }
  }
}

/** Turns a row of three-byte runs for each block into a row of bits for each rank. */
export function transpose(byBlock: Uint8Array, runs: number, byRank: Int32Array): void {
  const wordsPerRank = byRank.length / (runs * RUN);
  const square = new Int32Array(32);
  for (let stripe = 0; stripe < runs; stripe += STRIPE) {
    for (let word = 0; word < wordsPerRank; word++) {
      for (let run = stripe; run < Math.min(runs, stripe + STRIPE); run++) {
        for (let block = 0, at = (word * 32 * runs + run) * 3; block < 32; block++, at += runs * 3)
          square[block] = byBlock[at] | (byBlock[at + 1] << 8) | (byBlock[at + 2] << 16);
        mirror(square);
        for (let member = 0; member < RUN; member++)
          byRank[(run * RUN + member) * wordsPerRank + word] = square[member];
      }
    }
  }
}
