// The clues in the lists of f-puzzles' JSON, which may hold anything.
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Square } from "../../../model/grid.js";
import { range } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { LISTS } from "../../f-puzzles.js";
import { refuse } from "../../native.js";

export type Item = Readonly<Record<string, unknown>>;

export const lacks = (name: string): never => refuse(`this puzzle has ${name}, a rule that cannot be read.`);

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value
    : (value ?? undefined) === undefined
      ? []
      : refuse(`found ${nameValue(value)} in place of a list.`);

export const itemOf = (value: unknown): Item =>
  typeof value === "object" && value !== null
    ? (value as Item)
    : refuse(`found ${nameValue(value)} in place of an object.`);

function squareOf(name: unknown): Square {
  const [, row, column] =
    (typeof name === "string" && /^R(\d+)C(\d+)$/i.exec(name)) || refuse(`${nameValue(name)} is not a square.`);
  return { row: Number(row) - 1, column: Number(column) - 1 };
}

/** Each of an item's lines, or else its squares. */
export const pathsOf = ({ lines, cells, cell }: Item): Square[][] =>
  (lines ? listOf(lines) : [cells ?? (cell ? [cell] : [])]).map((path) => listOf(path).map(squareOf));

function numbersOf(list: string, value: unknown): number[] {
  if ((value ?? "") === "") return [];
  return typeof value !== "object" && /^\d+$/.test(String(value))
    ? [Number(value)]
    : lacks(`${nameValue(value)} on a "${list}"`);
}

function sandwichAt({ row, column }: Square, size: number): Square[] {
  const isRow = row >= 0 && row < size;
  if (isRow === (column >= 0 && column < size)) refuse("a sandwich stands beside a row or column.");
  return range(size).map((at) => (isRow ? { row, column: at } : { row: at, column }));
}

export function cluesOf(list: string, item: Item, size: number): Clue[] {
  const kind =
    list === "extraregion"
      ? "cage"
      : (Object.keys(LISTS).find((each) => LISTS[each] === list) ?? lacks(nameValue(list)));
  const paths = pathsOf(item);
  const each = (name: string, numbers: number[]): Clue[] => paths.map((squares) => ({ kind: name, squares, numbers }));
  if (list === "xv")
    return each(item.value === "X" ? "x" : item.value === "V" ? "v" : lacks('an "xv" with no letter'), []);
  if (kind === "quad") {
    const digits = listOf(item.values).flatMap((digit) => numbersOf(list, digit));
    return digits.length > 0 ? each(kind, digits) : [];
  }
  const numbers = numbersOf(list, item.value);
  if (kind === "arrow" && listOf(item.cells).length > 1) lacks("an arrow with a pill of several digits");
  if (kind === "white" || kind === "black")
    return numbers.every((number) => number === (kind === "white" ? 1 : 2))
      ? each(kind, [])
      : lacks(`a ${list} of ${numbers}`);
  // An outside clue with no number says nothing.
  if (numbers.length === 0 && (kind === "sandwich" || kind === "little-killer")) return [];
  if (kind === "sandwich") return [{ kind, squares: sandwichAt(squareOf(item.cell), size), numbers }];
  return each(kind, numbers);
}
