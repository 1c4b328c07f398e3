// SudokuWiki's packed boards, of two characters a square. See sudokuwiki.org/Sudoku_String_Definitions.
import type { Place } from "@puzzlestack/stack/puzzle";
import { isSingle, lowestDigit } from "../../../model/digits.js";
import { type Entry, invalid } from "../../entry.js";
import { digitAmong, entryOfGame, type Played } from "./played.js";
import { refuseVariant } from "./unread-programs.js";

const HEADED = /^([a-z])9b([\da-z]{100,})$/i;
const VARIANTS: Readonly<Record<string, string | undefined>> = { X: "diagonal (X)", J: "jigsaw", L: "killer" };

const isFaulty = (number: number): boolean => number % 2 === 1 && !isSingle(number >> 1);

const numbersOf = (pairs: string, base: number): number[] =>
  (pairs.match(/../g) ?? []).map((pair) => Number.parseInt(pair, base));

/** In base 36: up to 9 a given, up to 18 a placed digit plus 9, and above that the candidates' bits plus 18. */
function readHeaded(kind: string, pairs: string, place: Place): Entry {
  if (kind !== "S") return refuseVariant(place, VARIANTS[kind] ?? `${kind}9B`);
  const numbers = numbersOf(pairs, 36);
  if (pairs.length !== 162 || numbers.some((number) => number > 18 + 511))
    return invalid(
      place,
      "this SudokuWiki board is damaged: S9B needs 81 pairs of characters, from 00 to ep. Copy it again.",
    );
  const squareOf = (number: number): Played => {
    if (number <= 9) return { given: number };
    return number <= 18 ? { placed: number - 9 } : { candidates: number - 18 };
  };
  return entryOfGame(numbers.map(squareOf), place);
}

/** The older form, in base 32: the lowest bit marks a given, and the bits above it are the square's digits. */
function readHeadless(pairs: string, place: Place): Entry {
  const numbers = numbersOf(pairs, 32);
  if (numbers.some(isFaulty))
    return invalid(
      place,
      "this packed SudokuWiki board has a given of several digits. Copy its link from the site again.",
    );
  const masks = numbers.map((number) => number >> 1);
  const squares = masks.map((mask, square) =>
    numbers[square] & 1 ? { given: lowestDigit(mask) } : { placed: digitAmong(masks, square), candidates: mask },
  );
  return entryOfGame(squares, place);
}

export function readPackedBoard(text: string, place: Place): Entry | undefined {
  if (/^(?=.*[a-v])[\da-v]{162}$/i.test(text) && !/^[sjl]9b/i.test(text)) return readHeadless(text, place);
  const headed = HEADED.exec(text);
  // A 12x12 or a 16x16 on a line may begin the same way.
  return headed && !/^[\da-gx]+$/i.test(text) ? readHeaded(headed[1].toUpperCase(), headed[2], place) : undefined;
}
