import type { GameRules } from "../model/game.js";
import { gridOf } from "../model/grids/index.js";
import { indexOf } from "../model/maze.js";
import { geometryOf } from "./geometry.js";

/** A thumbnail shows at most this many cells each way, round the walker. */
const SIDE = 17;
const BORDER = 0.5;

/** The walls and the trail as lines, which a list of saves draws without knowing the grid. */
export function drawThumbnail({ board, position, trail }: GameRules): {
  frame: [number, number, number, number];
  shapes: { kind: "path"; role: string; d: string }[];
} {
  const [grid, geometry] = [gridOf(board), geometryOf(board)];
  const walker = grid.centreOf(indexOf(board, position));
  const side = Math.min(SIDE, Math.max(grid.width, grid.height) + 2 * BORDER);
  const startOf = (at: number, length: number): number =>
    length < side ? (length - side) / 2 : Math.max(-BORDER, Math.min(length + BORDER - side, at - side / 2));
  const [x, y] = [startOf(walker.x, grid.width), startOf(walker.y, grid.height)];
  const isShown = (cell: number): boolean => {
    const centre = grid.centreOf(cell);
    return Math.max(Math.abs(centre.x - x - side / 2), Math.abs(centre.y - y - side / 2)) < side / 2 + 1;
  };
  const cells = geometry
    .patchesIn({ x, y }, { x: x + side, y: y + side })
    .flat()
    .filter(isShown);
  // More of the trail than this would lie outside the picture.
  const latest = trail.slice(-cells.length);
  return {
    frame: [x, y, side, side],
    shapes: [
      { kind: "path", role: "trail", d: geometry.walk(latest) },
      { kind: "path", role: "walls", d: geometry.walls(cells) },
    ],
  };
}
