import { bitOf } from "./digits.js";

/** A player's corner marks and colours, each a mask for every square. They mean what the player likes, so no hint reads them. */
export interface Markings {
  readonly corner: readonly number[];
  readonly colour: readonly number[];
}

/** Adds a digit or colour to a square or takes it away. 0 clears the square. */
export function toggleMarking(markings: Markings, layer: keyof Markings, index: number, digit: number): Markings {
  const mask = digit && markings[layer][index] ^ bitOf(digit);
  return mask === markings[layer][index] ? markings : { ...markings, [layer]: markings[layer].with(index, mask) };
}
