// What the artwork of each kind of puzzle shows.
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { refuse } from "../error.js";
import { bestWay, lookOf } from "../kinds/maze.js";
import { digitsOf } from "../kinds/sudoku.js";

/** A puzzle to draw. One with no `solution` is solved when its answer is drawn. */
export type Subject =
  | { readonly kind: "sudoku"; readonly board: sudoku.Board }
  | {
      readonly kind: "maze";
      readonly board: maze.Maze;
      readonly gaps?: boolean;
      readonly solution?: Iterable<maze.Square>;
    }
  | {
      readonly kind: "fifteen";
      readonly board: fifteen.Board;
      readonly goal?: fifteen.GoalInput;
      readonly solution?: string;
    };

export type Side = "puzzle" | "answer";
type SubjectOf<Kind> = Extract<Subject, { kind: Kind }>;

/** The most squares along a side. Past these, a PNG or a list of moves grows out of all use. */
const MOST_SQUARES = { maze: 200, fifteen: 10 };
const UNSOLVABLE = "a puzzle with no solution has no answer to draw.";

function checkSides(kind: keyof typeof MOST_SQUARES, ...sides: number[]): void {
  if (Math.max(...sides) > MOST_SQUARES[kind])
    refuse(`this puzzle is too large for artwork. The limit is ${MOST_SQUARES[kind]} squares a side.`);
}

const without = (drawing: Drawing, isLeftOut: (shape: Shape) => boolean): Drawing => ({
  ...drawing,
  shapes: drawing.shapes.filter((shape) => !isLeftOut(shape)),
});

/** A puzzle keeps its caption, which states the rules that have no mark. */
function drawSudoku({ board }: SubjectOf<"sudoku">, side: Side): Drawing {
  if (side === "puzzle") return sudoku.draw(board);
  const outcome = sudoku.solve(board);
  if (outcome.status === "none") refuse(UNSOLVABLE);
  const values = digitsOf(outcome.solution);
  const drawing = sudoku.draw(board, { solution: { values, variant: board.variant } });
  return without(drawing, ({ role }) => role === "title" || role === "caption");
}

function drawMaze({ board, gaps = true, solution }: SubjectOf<"maze">, side: Side): Drawing {
  checkSides("maze", board.rows, maze.gridOf(board).width);
  const look = lookOf(board, gaps);
  if (side === "puzzle") return maze.draw(board, look);
  return maze.draw(board, { ...look, path: solution ?? bestWay(board) ?? refuse(UNSOLVABLE) });
}

const MOVES_IN_A_ROW = 15;

/** The board and its goal, with no words. An answer lists the tiles to slide, which needs no key in any language. */
function drawFifteen({ board, goal, solution }: SubjectOf<"fifteen">, side: Side): Drawing {
  checkSides("fifteen", board.rows, board.columns);
  const [target = goal] = fifteen.reachableGoals(board, goal);
  const captioned = fifteen.draw(board, { goal: target });
  const drawing = without(captioned, (shape) => shape.kind === "text" && shape.y > board.rows);
  if (side === "puzzle") return drawing;
  const solve = (): string => {
    // The quick solver needs no tables, so the answer is the same everywhere.
    const outcome = fifteen.solve(board, { goal: target, quick: fifteen.methodFor(board) !== "instant" });
    return outcome.status === "solved" ? outcome.solution : refuse(UNSOLVABLE);
  };
  const pitch = (drawing.width + 2 * drawing.left) / MOVES_IN_A_ROW;
  let now = board;
  const moves = Array.from(solution ?? solve(), (move, at): Shape => {
    const blank = now.tiles.indexOf(0);
    now = fifteen.slide(now, move);
    const [x, y] = [(at % MOVES_IN_A_ROW) + 0.5, Math.floor(at / MOVES_IN_A_ROW) + 1].map((place) => place * pitch);
    return { kind: "text", role: "answer", x, y: board.rows + y, size: 0.55 * pitch, text: String(now.tiles[blank]) };
  });
  return { ...drawing, shapes: [...drawing.shapes, ...moves] };
}

export function drawingOf(subject: Subject, side: Side): Drawing {
  if (subject.kind === "sudoku") return drawSudoku(subject, side);
  return subject.kind === "maze" ? drawMaze(subject, side) : drawFifteen(subject, side);
}
