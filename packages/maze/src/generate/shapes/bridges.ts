// Every piece spreads over the empty cells at one pace. Where two meet, the ways back to them make a bridge.
import { type Grid, NOWHERE, type Point } from "../../model/grids/grid.js";
import { createDisjointSets } from "../disjoint-sets.js";
import { findPieces, NO_PIECE } from "./pieces.js";

/** The shortest bridges between two pieces, each as the two cells at which they met. */
interface Crossing {
  readonly length: number;
  readonly meetings: [number, number][];
}

function spread(grid: Grid, pieceOf: Int32Array, pieces: number): { cameFrom: Int32Array; crossings: Crossing[] } {
  const cameFrom = new Int32Array(pieceOf.length).fill(NOWHERE);
  const steps = new Int32Array(pieceOf.length);
  const waiting = new Int32Array(pieceOf.length);
  const byPair = new Map<number, Crossing>();
  let count = 0;
  for (let cell = 0; cell < pieceOf.length; cell++) if (pieceOf[cell] !== NO_PIECE) waiting[count++] = cell;
  for (let at = 0; at < count; at++) {
    const cell = waiting[at];
    for (let side = 0; side < grid.sides; side++) {
      const next = grid.neighbour(cell, side);
      if (next === NOWHERE) continue;
      if (pieceOf[next] === NO_PIECE) {
        pieceOf[next] = pieceOf[cell];
        cameFrom[next] = cell;
        steps[next] = steps[cell] + 1;
        waiting[count++] = next;
      } else if (pieceOf[next] > pieceOf[cell]) {
        const [pair, length] = [pieceOf[cell] * pieces + pieceOf[next], steps[cell] + steps[next]];
        const known = byPair.get(pair);
        if (!known || length < known.length) byPair.set(pair, { length, meetings: [[cell, next]] });
        else if (length === known.length) known.meetings.push([cell, next]);
      }
    }
  }
  return { cameFrom, crossings: [...byPair.values()].sort((a, b) => a.length - b.length) };
}

/** Keeps more cells, so that the pieces become one, by the shortest bridges that do it. */
export function buildBridges(grid: Grid, isKept: Uint8Array): void {
  const { pieceOf, sizes } = findPieces(grid, isKept);
  if (sizes.length < 2) return;
  const { cameFrom, crossings } = spread(grid, pieceOf, sizes.length);
  const { unite } = createDisjointSets(sizes.length);
  const lastBridges = sizes.map((): Point => ({ x: 0, y: 0 }));
  for (const { meetings } of crossings) {
    const [one, other] = meetings[0].map((cell) => pieceOf[cell]);
    if (!unite(one, other)) continue;
    // Bridges that lie far apart make the way cross the whole of a letter.
    const remoteness = ([cell]: readonly number[]): number => {
      const { x, y } = grid.centreOf(cell);
      return [lastBridges[one], lastBridges[other]].reduce(
        (sum, last) => sum + Math.abs(x - last.x) + Math.abs(y - last.y),
        0,
      );
    };
    const meeting = meetings.reduce((best, next) => (remoteness(next) > remoteness(best) ? next : best));
    lastBridges[one] = lastBridges[other] = grid.centreOf(meeting[0]);
    for (const end of meeting) for (let cell = end; cell !== NOWHERE; cell = cameFrom[cell]) isKept[cell] = 1;
  }
}
