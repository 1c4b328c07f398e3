// Choosing squares with a mouse, a pen or a finger.
import type { Square } from "@puzzlestack/sudoku";
import type { TargetedPointerEvent } from "preact";
import { shownBoard } from "../play/input.js";
import { choose, isAdding, isChosen, setChosen } from "./selection.js";

type GridEvent = TargetedPointerEvent<HTMLDivElement>;
/** Measured in squares. */
type Point = { readonly x: number; readonly y: number };

/** A drag takes a square only this near its middle, so that a diagonal one leaves the neighbours alone. */
const REACH = 0.45;
const SAMPLES_A_SQUARE = 4;

let drag: { last: Point; isIn: boolean } | undefined;

function pointOf({ currentTarget, clientX, clientY }: GridEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const { size } = shownBoard();
  return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
}

function squareAt({ x, y }: Point): Square | undefined {
  const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < shownBoard().size;
  return isOnBoard ? { row: Math.floor(y), column: Math.floor(x) } : undefined;
}

function begin(event: GridEvent): void {
  const last = pointOf(event);
  const square = squareAt(last);
  if (!square || event.button !== 0 || !event.isPrimary) return;
  const toggles = isAdding.value || event.ctrlKey || event.metaKey;
  drag = { last, isIn: !(toggles && isChosen(square)) };
  if (toggles || event.shiftKey) setChosen(square, drag.isIn);
  else choose([square], square);
  event.currentTarget.setPointerCapture(event.pointerId);
}

/** A quick drag reports few points, so the line between them is followed. */
function extend(event: GridEvent): void {
  if (!drag || !event.isPrimary) return;
  const [from, to] = [drag.last, pointOf(event)];
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_A_SQUARE);
  for (let step = 1; step <= count; step++) {
    const [x, y] = [from.x + ((to.x - from.x) * step) / count, from.y + ((to.y - from.y) * step) / count];
    const square = squareAt({ x, y });
    const isReached = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;
    if (square && isReached && isChosen(square) !== drag.isIn) setChosen(square, drag.isIn);
  }
  drag.last = to;
}

function end(): void {
  drag = undefined;
}

/** The grid's handlers. */
export const dragging = {
  onPointerDown: begin,
  onPointerMove: extend,
  // Chromium makes a fling of a quick drag, and spends the next tap on stopping it. Two fingers still zoom.
  onTouchMove: (event: TouchEvent): void => {
    if (drag && event.touches.length === 1) event.preventDefault();
  },
  onPointerUp: end,
  onPointerCancel: end,
  // The focus follows the cursor. The browser's own would undo a selection that ends on another square.
  onMouseDown: (event: Event): void => event.preventDefault(),
};
