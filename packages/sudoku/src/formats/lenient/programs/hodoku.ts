// HoDoKu's library lines, and the grids that it and Simple Sudoku save one after another.
import type { Place } from "@puzzlestack/stack/puzzle";
import { SIZES } from "../../../model/grid.js";
import { badSymbol, boardOfLine, digitOfCode, type Entry, invalid } from "../../entry.js";
import { wrongLength } from "../../line.js";
import { POSITION_LINE, partsOf, positionOfLine } from "../../position-line.js";
import { entryOfGame, entryOfPosition } from "./played.js";

export function readLibraryLine(text: string, place: Place): Entry | undefined {
  if (!POSITION_LINE.test(text)) return undefined;
  const { squares, deleted, crossedOut } = partsOf(text);
  const size = SIZES.find((side) => side * side === squares.length);
  if (!size) return wrongLength(place, squares.length);
  const isDigit = (symbol: string): boolean => {
    const digit = digitOfCode(symbol.charCodeAt(0));
    return digit > 0 && digit <= size;
  };
  const odd = squares.find((square) => !/^[.0]$/.test(square) && !isDigit(square.slice(-1)));
  if (odd) return badSymbol(place, odd, size);
  const bad = [...deleted, ...crossedOut].find((each) => each.length !== 3 || ![...each].every(isDigit));
  if (!bad) return entryOfPosition(positionOfLine(text), place);
  const at = { line: place.line, column: place.column + text.lastIndexOf(bad) };
  return invalid(at, `${JSON.stringify(bad.slice(0, 20))} is no candidate. Write its digit, row and column, as 513.`);
}

/** A game so far, taken on by a later grid of its placed digits or its candidates; nothing if that is another puzzle. */
export function continueGame(earlier: string, later: string, place: Place): Entry | undefined {
  const [game, { values, marks }] = [boardOfLine(earlier), boardOfLine(later)];
  const isSame = game.values.every((digit, square) => digit === 0 || digit === values[square]);
  if (!isSame || game.size !== 9 || values.length !== 81 || game.marks) return undefined;
  const squares = (game.givens ?? game).values.map((given, square) => ({
    given,
    placed: marks ? game.values[square] : values[square],
    candidates: marks?.[square],
  }));
  return entryOfGame(squares, place);
}
