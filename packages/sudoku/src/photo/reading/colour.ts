// Colours in the straight picture, and the averages that are taken of them.
import type { Pixels } from "../pixels.js";

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export function colourAt({ data, width }: Pixels, x: number, y: number): Colour {
  const at = 4 * (y * width + x);
  return [data[at], data[at + 1], data[at + 2]];
}

export const greyOf = ([red, green, blue]: Colour): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/** How far a colour is from grey. */
export const chromaOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

export const minus = (one: Colour, other: Colour): Colour => [one[0] - other[0], one[1] - other[1], one[2] - other[2]];

/** The root mean square of the channels' differences. */
export const distance = (one: Colour, other: Colour): number =>
  Math.sqrt(((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2) / 3);

/** The value that a `share` of the values are below, or 0 of none. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  new Float32Array(values).sort()[Math.floor(share * values.length)] ?? 0;

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

export function medianColour(colours: readonly Colour[]): Colour {
  const of = (channel: number): number => median(colours.map((colour) => colour[channel]));
  return [of(0), of(1), of(2)];
}
