// Minimum and maximum squares, as in a fortress sudoku.
import { type Square, squareName } from "../grid.js";
import type { Clue } from "../variant.js";
import { barbs, centreOf, heading, moved, shade, strokes } from "./pen.js";
import { ANY, type ClueRule, partnersOf, type Relation } from "./rule.js";

/** A clue for each marked square, followed by its neighbours that no clue of the kind marks. */
function withNeighbours(clue: Clue, size: number, clues: readonly Clue[]): Clue[] {
  const marked = new Set(clues.flatMap(({ kind, squares }) => (kind === clue.kind ? squares.map(squareName) : [])));
  const isCompared = (square: Square): boolean =>
    [square.row, square.column].every((line) => line >= 0 && line < size) && !marked.has(squareName(square));
  return clue.squares.map(({ row, column }) => {
    const around = [-1, 1].flatMap((step) => [
      { row: row + step, column },
      { row, column: column + step },
    ]);
    return { ...clue, squares: [{ row, column }, ...around.filter(isCompared)] };
  });
}

function extreme(name: "minimum" | "maximum", holds: Relation): ClueRule {
  const [title, than, way, sign] =
    name === "maximum"
      ? (["Maximum", "greater", "outwards", 1] as const)
      : (["Minimum", "less", "inwards", -1] as const);
  return {
    name,
    title,
    shape: "square",
    relabelled: "maximum",
    statement: `A shaded square whose arrows point ${way} is ${than} than the neighbour beyond each arrow.`,
    squares: [1, ANY],
    spread: withNeighbours,
    holds: ([own, ...others]) => others.every((other) => holds(own, other)),
    conditions([own, ...others], _, size) {
      const partners = partnersOf(size, holds);
      return others.map((other) => ({ kind: "pair", squares: [own, other], partners }));
    },
    say: ({ squares }) => ({
      label: `the ${name} in ${squareName(squares[0])}`,
      demand: `its digit is ${than} than each neighbour that is no ${name}`,
    }),
    sayAt: () => `a ${name}, ${than} than its unmarked neighbours`,
    words: { besideSudoku: "fortress|min.?max", keptBy: /m(in|ax)imum:/ },
    fPuzzles: { lists: [name] },
    roles: { extreme: { fill: "#dcdcdc", isUnderGrid: true, dark: { fill: "#414b52" }, paper: { fill: 0.85 } } },
    draw: (clue, { size, clues }) =>
      withNeighbours(clue, size, clues).flatMap(({ squares }) => {
        const [centre, ...others] = squares.map(centreOf);
        const arrows = others
          .map((other) => heading(centre, other))
          .map((out) => barbs(moved(centre, out, 0.4 + 0.035 * sign), moved([0, 0], out, sign), 0.07, 0.1));
        return [shade("extreme", centre), strokes("clue-line", ...arrows)];
      }),
  };
}

export const maximum = extreme("maximum", (own, other) => own > other);
export const minimum = extreme("minimum", (own, other) => own < other);
