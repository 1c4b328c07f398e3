import type { GridGame } from "@puzzlestack/maze";
import { gridOf } from "@puzzlestack/maze";
import type { Preview } from "../shared/storage/format.js";
import { centresOf, planFor } from "./board/geometry.js";

/** A thumbnail shows at most this many cells each way, round the walker. */
const SIDE = 17;
const BORDER = 0.5;

/** The walls and the trail as lines, which the home page draws without knowing the grid. */
export function previewGrid({ board, position, trail }: GridGame): Preview {
  const [grid, plan, centreOf] = [gridOf(board), planFor(board), centresOf(board)];
  const side = Math.min(SIDE, Math.max(grid.width, grid.height) + 2 * BORDER);
  const startOf = (at: number, length: number): number =>
    length < side ? (length - side) / 2 : Math.max(-BORDER, Math.min(length + BORDER - side, at - side / 2));
  const [x, y] = [startOf(centreOf(position).x, grid.width), startOf(centreOf(position).y, grid.height)];
  const isShown = (cell: number): boolean => {
    const centre = grid.centreOf(cell);
    return Math.max(Math.abs(centre.x - x - side / 2), Math.abs(centre.y - y - side / 2)) < side / 2 + 1;
  };
  const cells = plan
    .patchesIn({ x, y }, { x: x + side, y: y + side })
    .flat()
    .filter(isShown);
  // More of the trail than this would lie outside the picture.
  const latest = trail.slice(-cells.length);
  return {
    columns: 1,
    cells: [],
    frame: [x, y, side, side],
    shapes: [
      { kind: "path", role: "trail", d: plan.walk(latest) },
      { kind: "path", role: "walls", d: plan.walls(cells) },
    ],
  };
}
