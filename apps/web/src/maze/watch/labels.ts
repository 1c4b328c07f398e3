// The numbers on the squares: g+h above and f below where the search has been, and elsewhere a painted cost.
import { gridOf, type Maze, type RouteReplay } from "@puzzlestack/maze";
import { planFor } from "../board/geometry.js";
import type { View } from "../paint/view.js";
import { costs } from "./run.js";
import { figure } from "./words.js";

/** The pixels a square from which there is room for a cost, for f, and for g and h too. */
const [COST_FROM, F_FROM, ALL_FROM] = [14, 28, 44];
/** A triangle has less room than a square of its width. */
const TRIANGLE_ROOM = 0.6;

function cellsIn({ from, to }: View, maze: Maze): number[] {
  if (maze.grid) return planFor(maze).patchesIn(from, to).flat();
  const cells: number[] = [];
  for (let row = Math.max(0, Math.floor(from.y)); row < Math.min(maze.rows, to.y); row++) {
    for (let column = Math.max(0, Math.floor(from.x)); column < Math.min(maze.columns, to.x); column++)
      cells.push(row * maze.columns + column);
  }
  return cells;
}

export function paintLabels(view: View, maze: Maze, replay: RouteReplay): void {
  const { context, palette, from, scale, pixels } = view;
  const room = scale * (maze.grid === "triangle" ? TRIANGLE_ROOM : 1);
  if (room < COST_FROM) return;
  const grid = gridOf(maze);
  context.save();
  // Browsers round a font's size, so text is set in the page's pixels.
  context.setTransform(pixels / scale, 0, 0, pixels / scale, -from.x * pixels, -from.y * pixels);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineWidth: 3, lineJoin: "round" });
  Object.assign(context, { fillStyle: palette.ink, strokeStyle: palette.surface, globalAlpha: 1 });
  for (const cell of cellsIn(view, maze)) {
    const score =
      room < F_FROM ? undefined : replay.scoreOf({ row: Math.floor(cell / maze.columns), column: cell % maze.columns });
    if (!score && !costs.value[cell]) continue;
    const { x, y } = grid.centreOf(cell);
    const write = (text: string, down: number, size: number, weight: number): void => {
      context.font = `${weight} ${Math.round(Math.max(10, Math.min(18, size * room)))}px system-ui, sans-serif`;
      context.strokeText(text, x * scale, y * scale + down * room, 0.86 * room);
      context.fillText(text, x * scale, y * scale + down * room, 0.86 * room);
    };
    if (!score) write(String(costs.value[cell]), 0, 0.36, 400);
    else if (room < ALL_FROM) write(figure(score.f), 0, 0.34, 700);
    else {
      write(`${figure(score.g)}+${figure(score.h)}`, -0.22, 0.2, 400);
      write(figure(score.f), 0.2, 0.26, 700);
    }
  }
  context.restore();
}
