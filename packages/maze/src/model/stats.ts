import { createFlood } from "./flood.js";
import { countWays, indexOf, type Maze, noFloorIn } from "./maze.js";

/** What a maze is made of. Solid squares are not counted. */
export interface Stats {
  readonly rows: number;
  readonly columns: number;
  /** Squares with one way out. */
  readonly deadEnds: number;
  /** Squares with three or more. */
  readonly junctions: number;
  /** How many passages could be walled up without cutting anything off. */
  readonly loops: number;
  /** Squares that cannot be reached from the start. */
  readonly unreachable: number;
  /** The fewest moves to a finish, or null when there is no way. */
  readonly solutionLength: number | null;
  /** Whether there is exactly one way between any two squares. */
  readonly perfect: boolean;
}

export function stats(maze: Maze): Stats {
  const { rows, columns, start, finishes } = maze;
  const [{ cells }, noFloor] = [maze, noFloorIn(maze)];
  const byWays = [0, 0, 0, 0, 0, 0, 0];
  const byBits = new Int32Array(noFloor + 1);
  for (let index = 0; index < cells.length; index++) byBits[cells[index]]++;
  for (let bits = 0; bits < noFloor; bits++) {
    if (byBits[bits] > 0) byWays[countWays(bits) + countWays(bits >> 4)] += byBits[bits];
  }
  const floor = byWays.reduce((sum, amount) => sum + amount);
  const passages = byWays.reduce((sum, amount, ways) => sum + amount * ways, 0) / 2;

  const flood = createFlood(maze);
  const seen = new Uint8Array(cells.length);
  const goals = new Set(finishes.map((finish) => indexOf(maze, finish)));
  let solutionLength: number | null = null;
  let reached = 0;
  flood(indexOf(maze, start), seen, (index, distance) => {
    reached++;
    if (solutionLength === null && goals.has(index)) solutionLength = distance;
  });
  let pieces = 1;
  for (let index = 0; index < cells.length; index++) {
    if (seen[index] || cells[index] & noFloor) continue;
    flood(index, seen, () => {});
    pieces++;
  }
  const loops = passages - floor + pieces;
  const [deadEnds, junctions] = [byWays[1], floor - byWays[0] - byWays[1] - byWays[2]];
  return {
    rows,
    columns,
    deadEnds,
    junctions,
    loops,
    unreachable: floor - reached,
    solutionLength,
    perfect: loops === 0 && pieces === 1,
  };
}
