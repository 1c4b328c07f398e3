/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export const COLOURS = {
  floor: [255, 255, 255],
  wall: [30, 36, 51],
  path: [47, 111, 237],
  start: [22, 150, 90],
  finish: [222, 60, 60],
  startAndFinish: [150, 70, 200],
} as const satisfies Record<string, Colour>;

/** Distances are drawn in this many shades, counted from 1. */
export const BANDS = 48;

// All light, so that walls and the path stand out and a picture reads back.
const RAMP: readonly Colour[] = [
  [255, 249, 196],
  [255, 200, 140],
  [240, 160, 180],
  [165, 155, 230],
];

export function bandColour(band: number): Colour {
  const along = ((band - 1) / BANDS) * (RAMP.length - 1);
  const [from, to] = [RAMP[Math.floor(along)], RAMP[Math.floor(along) + 1]];
  const mix = (channel: number): number => Math.round(from[channel] + (to[channel] - from[channel]) * (along % 1));
  return [mix(0), mix(1), mix(2)];
}
