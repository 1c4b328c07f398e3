// Marks an answer by the rules alone, so that any solution is right and nothing is solved.
import { bareAnswer, type Mark } from "@puzzlestack/stack/puzzle";
import { readDigits } from "../formats/answer.js";
import { isCleanLine } from "../formats/clean-line.js";
import { Board } from "../model/board.js";
import { narrowed } from "../model/constraint.js";
import { bitOf, symbolOf } from "../model/digits.js";
import { type Square, squareAt, squareName, unitName } from "../model/grid.js";
import { checkAsSet, solveAsSet } from "../solve/solve.js";
import { type PuzzleInput, toGivens } from "./input.js";

/** An answer's mark. */
export interface Check extends Mark {
  /** The squares of the first fault, or the empty ones of an incomplete answer. */
  readonly squares: readonly Square[];
  /** The answer on one line, with a dot for an empty square, if it is a grid of the puzzle's digits. */
  readonly digits?: string;
}

interface Fault {
  readonly reason: string;
  readonly squares: readonly number[];
}

const RIGHT = "Every square is filled, and every rule is kept.";
const [DOT, ZERO] = [46, 48];

/** The common case, with no board made: a classic 9x9 and its solution, each on a line. */
function isSolvedLine(puzzle: string, answer: string): boolean {
  if (puzzle.length !== 81 || !isCleanLine(answer)) return false;
  for (let square = 0; square < 81; square++) {
    const given = puzzle.charCodeAt(square);
    const digit = answer.charCodeAt(square);
    if (digit <= ZERO || (given !== digit && given !== DOT && given !== ZERO)) return false;
  }
  return true;
}

function firstFault({ grid, values: givens, marks }: Board, digits: readonly number[]): Fault | undefined {
  const name = (square: number): string => squareName(squareAt(grid, square));
  for (const [square, digit] of digits.entries()) {
    const at = (fault: string): Fault => ({ reason: `${name(square)} ${fault}.`, squares: [square] });
    if (digit > grid.size) return at(`holds ${digit}, but the digits run from 1 to ${grid.size}`);
    if (givens[square] && digit !== givens[square])
      return at(`is given as ${symbolOf(givens[square])}, but ${digit ? `holds ${symbolOf(digit)}` : "is empty"}`);
    if (digit && !givens[square] && marks && !(marks[square] & bitOf(digit)))
      return at(`holds ${symbolOf(digit)}, which is not among its pencil marks`);
  }
  for (const [square, digit] of digits.entries())
    for (const unit of digit ? grid.unitsOf[square] : []) {
      const other = grid.units[unit].squares.find((peer) => peer < square && digits[peer] === digit);
      if (other === undefined) continue;
      const reason = `${name(other)} and ${name(square)} both hold ${symbolOf(digit)}, in ${unitName(grid.units[unit])}.`;
      return { reason, squares: [other, square] };
    }
  for (const constraint of grid.constraints) {
    const { squares, source } = constraint;
    const filled = [...new Set(squares)].filter((square) => digits[square]);
    const masks = squares.map((square) => (digits[square] ? bitOf(digits[square]) : grid.allDigits));
    if (filled.length === 0 || !narrowed(constraint, masks).includes(0)) continue;
    const held = filled.map((square) => `${symbolOf(digits[square])} in ${name(square)}`).join(", ");
    return { reason: `With ${held}, ${source.label} is broken: ${source.demand}.`, squares: filled };
  }
  return undefined;
}

function markDigits(board: Board, written: readonly number[]): Check {
  const { grid, size, values: givens, variant } = board;
  // Who gives only their own digits leaves the givens standing.
  const omitsGivens = givens.every((given, square) => !given || !written[square]);
  const values = omitsGivens ? written.map((digit, square) => digit || givens[square]) : written;
  const digits = values.every((digit) => digit <= size) ? values.map(symbolOf).join("") : undefined;
  const squaresAt = (squares: readonly number[]): Square[] => squares.map((square) => squareAt(grid, square));
  const fault = firstFault(board, values);
  if (fault) {
    const swapped = values.map((_, square) => values[(square % size) * size + Math.floor(square / size)]);
    const hint =
      swapped.includes(0) || firstFault(board, swapped) ? "" : " It would be right with rows and columns swapped.";
    return { verdict: "wrong", reason: fault.reason + hint, squares: squaresAt(fault.squares), digits };
  }
  const empty = squaresAt([...values.keys()].filter((square) => !values[square]));
  if (empty.length > 0) {
    const which = empty.length === 1 ? `${squareName(empty[0])} is` : `${empty.length} squares are`;
    return { verdict: "incomplete", reason: `No rule is broken, but ${which} empty.`, squares: empty, digits };
  }
  // The setter's text may hold a rule that was not read, and that this answer breaks.
  if (digits !== variant?.solution) checkAsSet(board, {});
  return { verdict: "right", reason: RIGHT, squares: [], digits };
}

/**
 * Marks an answer: a grid in any format, or "unsolvable". Any solution is right. An answer that cannot be read is a
 * verdict, and only a bad puzzle throws.
 */
export function check(puzzle: PuzzleInput, answer: unknown): Check {
  if (typeof puzzle === "string" && typeof answer === "string" && isSolvedLine(puzzle, answer))
    return { verdict: "right", reason: RIGHT, squares: [], digits: answer };
  const board = toGivens(puzzle);
  const bare = bareAnswer(answer instanceof Board ? String(answer) : answer);
  if (bare.kind === "unreadable") return { verdict: "unreadable", reason: bare.reason, squares: [] };
  if (bare.kind === "unsolvable")
    return solveAsSet(board).status === "none"
      ? { verdict: "right", reason: "The puzzle has no solution.", squares: [] }
      : { verdict: "wrong", reason: "The puzzle has a solution.", squares: [] };
  const digits = bare.text ? readDigits(bare.text, board) : "No answer is given.";
  return typeof digits === "string"
    ? { verdict: "unreadable", reason: digits, squares: [] }
    : markDigits(board, digits);
}
