// The colours of a maze's pictures, and which of them each cell takes.
import { createFlood, farthest } from "./flood.js";
import { indexOf, type Maze, noFloorIn, type Square } from "./maze.js";

/** What a picture shows besides the maze. */
export interface Overlays {
  /** A walk to draw, such as the solution. */
  readonly path?: Iterable<Square>;
  /** Colour each square by its distance from the start, and not by its cost. */
  readonly distances?: boolean;
  /** Open the border at the start and finish, with an arrow at each. An end that is not on the border keeps its mark. */
  readonly gaps?: boolean;
}

/** It ends the title of a drawing that has costs, by which a reader knows that the pixels are not the whole maze. */
export const WITH_COSTS = ", with costs";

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

/** Distances and costs are drawn in this many shades, counted from 1. */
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

/** Each cell's shade by its distance from the start: from 1 to `BANDS`, or 0 where it cannot be reached. */
export function distanceBands(maze: Maze): Uint8Array {
  const bands = new Uint8Array(maze.rows * maze.columns);
  const start = indexOf(maze, maze.start);
  const span = farthest(maze, start, bands).distance + 1;
  createFlood(maze)(start, bands.fill(0), (index, distance) => {
    bands[index] = 1 + Math.floor((distance / span) * BANDS);
  });
  return bands;
}

/** Each cell's shade by its cost: 0 for the cheapest and those with no floor, up to `BANDS` for the dearest. */
function costBands(maze: Maze, costs: Float64Array): Uint8Array {
  const [{ cells }, noFloor] = [maze, noFloorIn(maze)];
  let [least, most] = [Infinity, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & noFloor) continue;
    least = Math.min(least, costs[cell]);
    most = Math.max(most, costs[cell]);
  }
  // By ratio, so that one very dear square does not wash out the rest.
  return new Uint8Array(cells.length).map((_, cell) =>
    cells[cell] & noFloor || most === least
      ? 0
      : Math.ceil(BANDS * (Math.log(costs[cell] / least) / Math.log(most / least))),
  );
}

/** Nothing for a floor that is all white. */
export const floorBands = (maze: Maze, byDistance = false): Uint8Array | undefined =>
  byDistance ? distanceBands(maze) : maze.costs && costBands(maze, maze.costs);
