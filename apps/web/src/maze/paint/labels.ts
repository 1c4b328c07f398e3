// The numbers in the cells: g+h above and f below where a search has been, and elsewhere a cost other than 1.
// And the numbers of the rows and columns.
import { gridOf, type Maze, type RouteStep, type Square } from "@puzzlestack/maze";
import { costOf, geometryOf, kindOf } from "../board/geometry.js";
import type { View } from "./view.js";

export type ScoreOf = (square: Square) => RouteStep | undefined;

/** The pixels a square from which there is room for a cost, for f, and for g and h too. */
const [COST_FROM, F_FROM, ALL_FROM] = [14, 28, 44];
/** The pixels a cell from which a round maze's cells have room for their coordinates. */
const PAIR_FROM = 24;
/** The pixels above a maze and to its left that its coordinates take. */
export const RULER = 18;

/** Large scores drop their tenths, to fit a square. */
export const figure = (score: number): string => String(Number(score.toFixed(score < 100 ? 1 : 0)));

/** From 0, as in a maze file and the CLI's trace. */
export const pairOf = ({ row, column }: Square): string => `${row},${column}`;

/** Saves the context, and sets it up for text. Browsers round a font's size, so text is set in the page's pixels. */
function beginText({ context, palette, from, scale, pixels }: View): void {
  context.save();
  context.setTransform(pixels / scale, 0, 0, pixels / scale, -from.x * pixels, -from.y * pixels);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineWidth: 3, lineJoin: "round" });
  Object.assign(context, { fillStyle: palette.ink, strokeStyle: palette.surface, globalAlpha: 1 });
}

export function paintLabels(view: View, maze: Maze, scoreOf?: ScoreOf): void {
  const { context, from, to, scale } = view;
  const room = scale * kindOf(maze).look.textRoom;
  if (room < COST_FROM || !(scoreOf || maze.costs)) return;
  const [grid, geometry] = [gridOf(maze), geometryOf(maze)];
  beginText(view);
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

/** The numbers below `count` that can be labelled, where each has `room` pixels and a label needs `needed`. */
function labelled(count: number, room: number, needed: number): number[] {
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => step * room >= needed) ?? count;
  return Array.from({ length: Math.ceil(count / every) }, (_, at) => at * every);
}

/** Numbers the rows and columns along the maze's edge, or the canvas's if that is nearer. A round maze's cells hold their own. */
export function paintCoordinates(view: View, maze: Maze, scoreOf?: ScoreOf): void {
  const { context, palette, from, to, scale } = view;
  const grid = gridOf(maze);
  const size = Math.round(Math.max(9, Math.min(11, 0.4 * scale)));
  beginText(view);
  Object.assign(context, {
    font: `${size}px system-ui, sans-serif`,
    fillStyle: palette.muted,
    strokeStyle: palette.paper,
  });
  const write = (text: string | number, x: number, y: number): void => {
    context.strokeText(String(text), x, y);
    context.fillText(String(text), x, y);
  };
  if (kindOf(maze).isRound) {
    const geometry = geometryOf(maze);
    const cells =
      scale >= PAIR_FROM
        ? geometry.patchesIn(from, to).flat()
        : labelled(maze.rows, scale, PAIR_FROM).map((ring) => ring * maze.columns);
    Object.assign(context, { fillStyle: palette.ink, strokeStyle: "transparent" });
    for (const cell of cells) {
      const [square, { x, y }] = [
        { row: Math.floor(cell / maze.columns), column: cell % maze.columns },
        grid.centreOf(cell),
      ];
      const isTaken = costOf(maze, square) !== 1 || scoreOf?.(square);
      if (!isTaken && geometry.hasFloor(square)) write(pairOf(square), x * scale, y * scale);
    }
  } else {
    const [left, top] = [from.x, from.y].map((edge) => Math.max(0, edge * scale + RULER) - RULER / 2);
    const widest = context.measureText(String(maze.columns - 1)).width;
    for (const column of labelled(maze.columns, (scale * grid.width) / maze.columns, widest + 3))
      write(column, grid.centreOf(column).x * scale, top);
    for (const row of labelled(maze.rows, (scale * grid.height) / maze.rows, size + 1))
      write(row, left - 1, grid.centreOf(row * maze.columns).y * scale);
  }
  context.restore();
}
