// Painting costs, by pointer and by keys.
import { computed, signal } from "@preact/signals";
import { gridOf, type Square, wallsOf } from "@puzzlestack/maze";
import { ARROWS, type Direction } from "../../shared/ui/events.js";
import { notify } from "../../shared/ui/notices.js";
import { follow } from "../board/canvas.js";
import { centresOf, squareUnder } from "../board/geometry.js";
import { session } from "../session.js";
import { COSTS, cellOf, costOf, paintCost, painted, setPainted } from "./costs.js";
import { maze, run, takesCosts } from "./run.js";
import { pairOf } from "./words.js";

const STRIDES: Readonly<Record<Direction, readonly number[]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
/** In cells. It is short of the narrowest. */
const PROBE = 0.3;

/** The cost that is painted, or 0 for none. */
export const brush = signal(0);
export const isPainting = computed(() => brush.value > 0 && takesCosts.value);
const moved = session.until<Square>("game");
export const cursor = computed(() => moved.value ?? maze.value.start);

export const sayCursor = (): string => `${pairOf(cursor.value)} costs ${costOf(cursor.value)}.`;

export function paintAt(square: Square, cost = brush.value): void {
  moved.value = square;
  const isSolid = !maze.value.grid && wallsOf(maze.value).isSolid(square.row, square.column);
  if (isSolid || costOf(square) === cost) return;
  run.rewind();
  paintCost(square, cost);
}

export function chooseBrush(cost: number): void {
  brush.value = cost;
  run.rewind();
  if (cost > 0)
    session.messages.show({ text: "Tap or drag to paint. Keys: arrows, then a digit; Shift and arrow paints." });
}

export function clearCosts(): void {
  const [before, { puzzle }] = [painted(), session.game];
  run.rewind();
  setPainted({});
  notify("game", "The costs are cleared.", { Undo: () => session.game.puzzle === puzzle && setPainted(before) });
}

/** The next cell that way on the screen, whatever the grid, and across any gap in its shape. */
function cellBeyond(square: Square, direction: Direction): Square {
  const [{ x, y }, [across, down], { width, height }] = [
    centresOf(maze.value)(square),
    STRIDES[direction],
    gridOf(maze.value),
  ];
  for (let far = PROBE; far < width + height; far += PROBE) {
    const found = squareUnder(maze.value, { x: x + far * across, y: y + far * down });
    if (found && cellOf(found) !== cellOf(square)) return found;
  }
  return square;
}

/** Returns whether it used the key. */
export function paintByKey({ key, shiftKey }: KeyboardEvent): boolean {
  const [direction, cost] = [ARROWS[key], COSTS.find((each) => String(each) === key)];
  if (cost) paintAt(cursor.value, cost);
  else if (!direction) return false;
  else {
    moved.value = cellBeyond(cursor.value, direction);
    if (shiftKey) paintAt(cursor.value);
    follow(cursor.value);
  }
  session.messages.announce(sayCursor());
  return true;
}
