// The numbers in the cells: g+h above and f below where a search has been, and elsewhere a cost other than 1.
import { gridOf, type Maze, type RouteStep, type Square } from "@puzzlestack/maze";
import { costOf, geometryOf, kindOf } from "../board/geometry.js";
import type { View } from "./view.js";

export type ScoreOf = (square: Square) => RouteStep | undefined;

/** The pixels a square from which there is room for a cost, for f, and for g and h too. */
const [COST_FROM, F_FROM, ALL_FROM] = [14, 28, 44];

/** Large scores drop their tenths, to fit a square. */
export const figure = (score: number): string => String(Number(score.toFixed(score < 100 ? 1 : 0)));

export function paintLabels(view: View, maze: Maze, scoreOf?: ScoreOf): void {
  const { context, palette, from, to, scale, pixels } = view;
  const room = scale * kindOf(maze).look.textRoom;
  if (room < COST_FROM || !(scoreOf || maze.costs)) return;
  const [grid, geometry] = [gridOf(maze), geometryOf(maze)];
  context.save();
  // Browsers round a font's size, so text is set in the page's pixels.
  context.setTransform(pixels / scale, 0, 0, pixels / scale, -from.x * pixels, -from.y * pixels);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineWidth: 3, lineJoin: "round" });
  Object.assign(context, { fillStyle: palette.ink, strokeStyle: palette.surface, globalAlpha: 1 });
  for (const cell of geometry.patchesIn(from, to).flat()) {
    const square = { row: Math.floor(cell / maze.columns), column: cell % maze.columns };
    const [score, cost] = [room < F_FROM ? undefined : scoreOf?.(square), costOf(maze, square)];
    if (!score && (cost === 1 || !geometry.hasFloor(square))) continue;
    const { x, y } = grid.centreOf(cell);
    const write = (text: string, down: number, size: number, weight: number): void => {
      context.font = `${weight} ${Math.round(Math.max(10, Math.min(18, size * room)))}px system-ui, sans-serif`;
      context.strokeText(text, x * scale, y * scale + down * room, 0.86 * room);
      context.fillText(text, x * scale, y * scale + down * room, 0.86 * room);
    };
    if (!score) write(String(Number(cost.toPrecision(3))), 0, 0.36, 400);
    else if (room < ALL_FROM) write(figure(score.f), 0, 0.34, 700);
    else {
      write(`${figure(score.g)}+${figure(score.h)}`, -0.22, 0.2, 400);
      write(figure(score.f), 0.2, 0.26, 700);
    }
  }
  context.restore();
}
