// HoDoKu's library lines, which `position-line.ts` describes.
import type { Place } from "@puzzlestack/stack/puzzle";
import { SIZES } from "../../../model/grid.js";
import { badSymbol, digitOfCode, type Entry, invalid } from "../../entry.js";
import { wrongLength } from "../../line.js";
import { POSITION_LINE, partsOf, positionOfLine } from "../../position-line.js";
import { oneLine } from "../format.js";
import { entryOfPosition } from "./played.js";

function readLibraryLine(text: string, place: Place): Entry | undefined {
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

export const hodokuLibrary = oneLine((text, placeAt) => readLibraryLine(text.trim(), placeAt(text.search(/\S|$/))));
