import { strokes } from "../marks/pen.js";
import { type GridRule, range } from "./rule.js";

function diagonal(way: "falling" | "rising", columnIn: (row: number, size: number) => number): GridRule {
  return {
    name: `${way}-diagonal`,
    statement: `The ${way} diagonal holds every digit once.`,
    conditions: (size) => [
      {
        kind: "unit",
        squares: range(size).map((row) => row * size + columnIn(row, size)),
        label: `the ${way} diagonal`,
        demand: "it holds every digit once",
      },
    ],
    draw: (size) => [
      strokes(
        "diagonal",
        way === "falling"
          ? [
              [0, 0],
              [size, size],
            ]
          : [
              [0, size],
              [size, 0],
            ],
      ),
    ],
  };
}

export const fallingDiagonal = diagonal("falling", (row) => row);
export const risingDiagonal = diagonal("rising", (row, size) => size - 1 - row);

export const diagonals: GridRule = {
  name: "diagonals",
  statement: "Both diagonals hold every digit once.",
  conditions: (size, variant) => [fallingDiagonal, risingDiagonal].flatMap((rule) => rule.conditions(size, variant)),
  draw: (size) => [fallingDiagonal, risingDiagonal].flatMap((rule) => rule.draw?.(size) ?? []),
};
