// The geometry of drawing. A stroke is the squares that a drag passed over, in order, and a tap is a stroke of one.
import { squareAt } from "./sketch.js";
import type { DrawingTool } from "./tools.js";

function offset(from: number, to: number, side: number): [down: number, across: number] {
  const [one, other] = [squareAt(from, side), squareAt(to, side)];
  return [other.row - one.row, other.column - one.column];
}

export const touch = (one: number, other: number, side: number): boolean =>
  Math.max(...offset(one, other, side).map(Math.abs)) === 1;
export const shareEdge = (one: number, other: number, side: number): boolean =>
  Math.hypot(...offset(one, other, side)) === 1;

/** A stroke led on to a square, through any that a quick drag skipped. Going back a square takes the last one off. */
export function ledTo(stroke: readonly number[], to: number, side: number, retracts: boolean): number[] {
  const led = [...stroke];
  for (let last = led[led.length - 1]; last !== to; last = led[led.length - 1]) {
    const [down, across] = offset(last, to, side).map(Math.sign);
    const next = last + down * side + across;
    if (retracts && next === led.at(-2)) led.pop();
    else led.push(next);
  }
  return led;
}

/** The whole of the quad, diagonal, row or column that a stroke points out, if it points one out. */
export function spanOf(shape: DrawingTool["shape"], stroke: readonly number[], side: number): number[] | undefined {
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  if (shape === "corner") {
    const [row, column] = (["row", "column"] as const).map((axis) =>
      Math.min(side - 2, ...stroke.map((index) => squareAt(index, side)[axis])),
    );
    return [0, 1, side, side + 1].map((step) => row * side + column + step);
  }
  const [down, across] = offset(first, last, side);
  const isStraight = shape === "lane" || shape === "side" ? down * across === 0 : Math.abs(down) === Math.abs(across);
  if (first === last || !isStraight) return undefined;
  const span = Array.from({ length: side ** 2 }, (_, index) => index).filter((index) => {
    const [rows, columns] = offset(first, index, side);
    return rows * across === columns * down;
  });
  const isBackwards = shape === "side" ? last < first : shape === "diagonal" && down < 0;
  return isBackwards ? span.reverse() : span;
}
