import { type Board, canonical, RULES, type Square, solve } from "@puzzlestack/sudoku";
import { leastTurned } from "./turnings.js";

/** Names each thing by the order in which it first appears. */
function relabelled<Label>(labels: readonly Label[]): number[] {
  const order = [...new Set(labels)];
  return labels.map((label) => order.indexOf(label));
}

/**
 * The solution stands for the digits, since it settles the givens, every sum, and which way a thermometer runs.
 * So one relabelling serves all the rules, and a clue is only its kind and its squares.
 */
function turnedKey(board: Board): string {
  const { size, values, marks, variant } = board;
  const outcome = solve(board);
  const solution = outcome.status === "none" ? "" : outcome.solution;
  const indexOf = ({ row, column }: Square): number => row * size + column;
  const regions = values.map((_, at) => board.regionOf({ row: Math.floor(at / size), column: at % size }));
  return leastTurned(size, size, ({ to, from }) => {
    const swapsDiagonals = to[0] !== 0 && to[0] !== size * size - 1;
    const rules = variant?.rules.map(
      (name) => (swapsDiagonals && RULES.grid.find((rule) => rule.name === name)?.mirrored) || name,
    );
    const clues = variant?.clues.map(({ kind, squares, numbers }) => {
      const places = squares.map((square) => to[indexOf(square)]).sort((one, other) => one - other);
      return `${RULES.clues.find(({ name }) => name === kind)?.relabelled ?? kind} ${numbers.length} ${places}`;
    });
    return JSON.stringify([
      relabelled(from.map((at) => solution[at])),
      from.map((at) => (values[at] ? 1 : (marks?.[at].toString(2).replaceAll("0", "").length ?? 0))),
      relabelled(from.map((at) => regions[at])),
      rules?.sort() ?? [],
      clues?.sort() ?? [],
    ]);
  });
}

/** Small grids have too few canonical forms to fill a section, and no reader knows a puzzle by its swapped rows. */
export const sudokuKey = (board: Board): string => (board.size === 9 && canonical(board)) || turnedKey(board);
