import { permutation, type Random } from "@puzzlestack/stack/puzzle";
import { Board } from "../../model/board.js";
import { digitsOf, maskOf } from "../../model/digits.js";

/** An order of the nine rows or columns that keeps each three together. */
const shuffledLines = (random: Random): number[] =>
  permutation(3, random).flatMap((band) => permutation(3, random).map((line) => 3 * band + line));

/** A classic 9x9 position with the same logic and another look: digits renamed, lines reordered, perhaps transposed. */
export function transform(board: Board, random: Random): Board {
  const names = [0, ...permutation(9, random).map((index) => index + 1)];
  const [rows, columns, isTransposed] = [shuffledLines(random), shuffledLines(random), random(2) === 1];
  const sources = rows.flatMap((row) => columns.map((column) => (isTransposed ? column * 9 + row : row * 9 + column)));
  const move = ({ values, marks, givens }: Board): Board =>
    new Board(
      sources.map((source) => names[values[source]]),
      marks && sources.map((source) => maskOf(digitsOf(marks[source]).map((digit) => names[digit]))),
      givens && move(givens),
    );
  return move(board);
}
