import { strokes } from "./pen.js";
import { type GridRule, range } from "./rule.js";

function diagonal(way: "falling" | "rising", title: string): GridRule {
  const [name, falls] = [`${way}-diagonal`, way === "falling"];
  return {
    name,
    title,
    statement: `The ${way} diagonal holds every digit once.`,
    mirrored: falls ? "rising-diagonal" : "falling-diagonal",
    conditions: (size) => [
      {
        kind: "unit",
        squares: range(size).map((row) => row * size + (falls ? row : size - 1 - row)),
        label: `the ${way} diagonal`,
        demand: "it holds every digit once",
      },
    ],
    iss: falls ? "Diagonal~-1" : "Diagonal~1",
    fPuzzles: { switch: falls ? "diagonal-" : "diagonal+" },
    generated: { name, title },
    draw: (size) => [
      strokes("diagonal", [
        [0, falls ? 0 : size],
        [size, falls ? size : 0],
      ]),
    ],
  };
}

export const fallingDiagonal = diagonal("falling", "Falling diagonal");
export const risingDiagonal = diagonal("rising", "Rising diagonal");

const BOTH = [fallingDiagonal, risingDiagonal];

export const diagonals: GridRule = {
  name: "diagonals",
  title: "Both diagonals (X)",
  statement: "Both diagonals hold every digit once.",
  parts: BOTH.map(({ name }) => name),
  conditions: (size, variant) => BOTH.flatMap((rule) => rule.conditions(size, variant)),
  words: {
    anywhere: "diagonals|diagona(l(e[ns]?|es|i)?|al)|anti.?diagonal|диагональ|[対对對]角[線线]|대각선",
    besideSudoku: "x",
    keptBy: /diagonal|little-killer/,
  },
  generated: { name: "diagonals", title: "Sudoku X" },
  iss: "Diagonal~1.Diagonal~-1",
  roles: {
    diagonal: {
      stroke: "#8fb4dd",
      strokeWidth: 0.04,
      isUnderGrid: true,
      dark: { stroke: "#4a76a3" },
      paper: { line: 0.65, width: 0.06, least: 1.25 },
    },
  },
  draw: (size) => BOTH.flatMap((rule) => rule.draw?.(size) ?? []),
};
