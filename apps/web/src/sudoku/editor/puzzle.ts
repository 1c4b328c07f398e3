// A whole puzzle as a draft, and a draft as a whole puzzle.
import { Board, type Square } from "@puzzlestack/sudoku";
import { statements } from "@puzzlestack/sudoku/play";
import { type About, digitsIn, type Mark, readSketch, type Sketch, sideOf, squareAt } from "./sketch.js";
import { TOOLS } from "./tools.js";

export function draftOf({ size, values, marks, variant }: Board): { sketch: Sketch; about: About } {
  const { title, author, text, solution, regions, rules = [], clues = [], fog } = variant ?? {};
  const indexOf = ({ row, column }: Square): number => row * size + column;
  const drawn = clues.flatMap((clue): Mark[] => {
    const mark = { ...clue, squares: clue.squares.map(indexOf) };
    // Each is then cleared by a tap of its own.
    return TOOLS[clue.kind].shape === "square"
      ? mark.squares.map((square) => ({ ...mark, squares: [square] }))
      : [mark];
  });
  return {
    sketch: { values, limits: marks, regions, rules, marks: drawn, fog: fog?.map(indexOf), solution },
    about: { title, author, text },
  };
}

/** Our own statement of the rules, which a draft's text follows until its setter writes one. */
export const ownText = (board: Board): string =>
  [
    `Fill the grid so that each row${board.hasRegions ? `, column and ${board.variant?.regions ? "region" : "box"}` : " and column"} has every digit once.`,
    ...statements(board),
  ].join(" ");

/** Whether a solution that came with the puzzle has outlived the changes. */
function fits(solution: string, { values, variant }: Board): boolean {
  const digits = digitsIn(solution).map((digit, square) => digit || values[square]);
  return (
    values.every((digit, square) => digit === 0 || digit === digits[square]) &&
    new Board(digits, undefined, undefined, variant).clashes().length === 0
  );
}

/** The sound parts. Our own text is left out, since it follows from the rules and must not pass for a rule more. */
export function puzzleOf(sketch: Sketch, about: About = {}): Board {
  const { board } = readSketch(sketch);
  const more = {
    ...about,
    solution: sketch.solution && fits(sketch.solution, board) ? sketch.solution : undefined,
    fog: sketch.fog?.map((index) => squareAt(index, sideOf(sketch))),
  };
  if (!Object.values(more).some(Boolean)) return board;
  return new Board(board.values, board.marks, undefined, { rules: [], clues: [], ...board.variant, ...more });
}
