import { countBits, digitsOf } from "./digits.js";

const tables = new Map<number, number[][][]>();

export const sumOf = (mask: number): number => digitsOf(mask).reduce((sum, digit) => sum + digit, 0);

/** The sets of so many different digits up to `size` that add up to `total`, as masks. */
export function combinations(size: number, count: number, total: number): readonly number[] {
  let table = tables.get(size);
  if (!table) {
    table = Array.from({ length: size + 1 }, () => []);
    const sums = new Uint8Array(1 << size);
    for (let mask = 0; mask < 1 << size; mask++) {
      if (mask) sums[mask] = sums[mask & (mask - 1)] + 32 - Math.clz32(mask & -mask);
      const bySum = table[countBits(mask)];
      bySum[sums[mask]] ??= [];
      bySum[sums[mask]].push(mask);
    }
    tables.set(size, table);
  }
  return table[count]?.[total] ?? [];
}
