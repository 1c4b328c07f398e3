// Other programs' games in progress: what they have in common, and HoDoKu's, which need nothing more.
import type { Place } from "@puzzlestack/stack/puzzle";
import { Board } from "../../../model/board.js";
import { isSingle, lowestDigit } from "../../../model/digits.js";
import { gridOf, SIZES } from "../../../model/grid.js";
import { type Entry, findClash } from "../../entry.js";
import { positionFault, wrongLength } from "../../line.js";
import { POSITION_LINE, partsOf, positionOfLine, positionToLine } from "../../position-line.js";
import { oneLine } from "../format.js";

/** A square of a 9x9 game. Its `candidates` are all that it has left; with none, nothing is known of it. */
export interface Played {
  readonly given?: number;
  readonly placed?: number;
  readonly candidates?: number;
  /** Whether the candidates are part of the puzzle, and not the player's own. */
  readonly isBinding?: boolean;
}

/** Only givens are refused for a clash, since a player's mistakes are for a hint to point out. */
export function entryOfPosition(position: Board, place: Place): Entry {
  const { givens = position } = position;
  const plain = new Board(givens.values);
  const line = positionToLine(position, givens);
  const text = line === positionToLine(plain, plain) ? String(plain) : line;
  return findClash(givens.values, () => place) ?? { status: "read", line: place.line, text };
}

export function entryOfGame(squares: readonly Played[], place: Place): Entry {
  const values = squares.map(({ given, placed }) => given || placed || 0);
  const marks = squares.map(({ candidates }) => candidates || gridOf(9).allDigits);
  const limits = marks.map((mask, square) => (squares[square].isBinding ? mask : gridOf(9).allDigits));
  const givens = squares.map(({ given = 0 }) => given);
  return entryOfPosition(new Board(values, marks, new Board(givens, limits)), place);
}

/** Some programs write a square's digit and its last candidate alike. A digit is gone from its peers' candidates. */
export function digitAmong(masks: readonly number[], square: number): number {
  const isListed = gridOf(9).peers[square].some((peer) => !isSingle(masks[peer]) && masks[peer] & masks[square]);
  return isSingle(masks[square]) && !isListed ? lowestDigit(masks[square]) : 0;
}

/** HoDoKu's library lines, which `position-line.ts` describes. */
function readLibraryLine(text: string, place: Place): Entry | undefined {
  if (!POSITION_LINE.test(text)) return undefined;
  const { squares } = partsOf(text);
  const size = SIZES.find((side) => side * side === squares.length);
  if (!size) return wrongLength(place, squares.length);
  return positionFault(text, size, place) ?? entryOfPosition(positionOfLine(text), place);
}

export const hodokuLibrary = oneLine((text, placeAt) => readLibraryLine(text.trim(), placeAt(text.search(/\S|$/))));
