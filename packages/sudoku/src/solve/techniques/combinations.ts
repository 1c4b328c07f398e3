import { countBits } from "../../model/digits.js";

/** Some masks, as a mask of their indices, and all the bits that they have between them. */
export interface Combination {
  readonly members: number;
  readonly union: number;
}

/** Every choice of `count` masks that have exactly `bits` bits between them. A mask of under two bits is left out. */
export function combinations(masks: readonly number[], count: number, bits: number = count): Combination[] {
  const found: Combination[] = [];
  const extend = (from: number, left: number, members: number, union: number): void => {
    for (let next = from; next <= masks.length - left; next++) {
      const mask = masks[next];
      if ((mask & (mask - 1)) === 0) continue;
      const width = countBits(union | mask);
      if (width > bits) continue;
      if (left > 1) extend(next + 1, left - 1, members | (1 << next), union | mask);
      else if (width === bits) found.push({ members: members | (1 << next), union: union | mask });
    }
  };
  extend(0, count, 0, 0);
  return found;
}
