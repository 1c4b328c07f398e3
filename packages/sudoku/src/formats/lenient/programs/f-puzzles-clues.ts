// The clues in the lists of f-puzzles' JSON.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../../model/error.js";
import { type Square, squareName } from "../../../model/grid.js";
import { CLUE_RULES } from "../../../model/rules/list.js";
import { type ClueRule, isLoop, range } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { squareFault } from "../../../model/variant-faults.js";
import { diagonalFrom } from "../../f-puzzles.js";
import { checkNames, type Item, lacks, listOf, pathsOf, squareOf, textIn } from "./f-puzzles-fields.js";

/** Each list of clues, and the rules that it holds. */
export const LISTS = new Map<string, ClueRule[]>();
for (const rule of CLUE_RULES.values())
  for (const list of rule.fPuzzles?.lists ?? []) LISTS.set(list, [...(LISTS.get(list) ?? []), rule]);

const PARTS = ["cell", "cells", "lines", "value", "values", "direction"];

function numbersOf(list: string, value: unknown): number[] {
  const text = textIn(value);
  if (text === "") return [];
  return /^\d+$/.test(text) ? [Number(text)] : lacks(`${nameValue(value)} on a "${list}"`);
}

function laneAt({ row, column }: Square, size: number, title: string): Square[] {
  const isRow = row >= 0 && row < size;
  if (isRow === (column >= 0 && column < size)) fail(`a ${title.toLowerCase()} stands beside a row or column.`);
  return range(size).map((at) => (isRow ? { row, column: at } : { row: at, column }));
}

/** Its arrow is what a solver sees. The squares may be listed as well. */
function littleKillerAt({ cell, cells, direction }: Item, size: number): Square[] {
  const listed = listOf(cells).map(squareOf);
  if (listed.length > 0 && !(cell && direction)) return listed;
  const [outside, way] = [squareOf(cell), textIn(direction).toUpperCase()];
  if (!/^[UD][LR]$/.test(way) || !squareFault(outside, size))
    fail("a little killer stands outside the grid, and points UL, UR, DL or DR.");
  const squares = diagonalFrom(outside, way[0] === "D" ? 1 : -1, way[1] === "R" ? 1 : -1, size);
  const namesOf = (some: readonly Square[]): string => String(some.map(squareName).sort());
  if (listed.length > 0 && namesOf(listed) !== namesOf(squares))
    fail(`the little killer at ${squareName(outside)} lists other squares than it points along.`);
  return squares;
}

function cloneOf({ cells, cloneCells }: Item): Clue[] {
  const groups = [cells, cloneCells].map((group) => listOf(group).map(squareOf));
  if (groups[0].length !== groups[1].length) fail("a clone has as many squares as its copy.");
  const clue = { kind: "clone", squares: groups.flat(), numbers: [], groups: groups.map(({ length }) => length) };
  return clue.squares.length > 0 ? [clue] : [];
}

/** Each line begins in the pill. A player reads the pill to the right or down, in whichever order it was drawn. */
function pillArrowsOf(item: Item): Clue[] {
  const pill = listOf(item.cells).map(squareOf);
  if (!item.lines || textIn(item.value)) lacks("a pill that is no plain arrow");
  return pathsOf(item)
    .filter(({ length }) => length > 1)
    .map(([first, ...shaft]) => {
      if (!pill.map(squareName).includes(squareName(first))) lacks("an arrow apart from its pill");
      return { kind: "pill-arrow", squares: [...pill, ...shaft], numbers: pill.length === 2 ? [] : [pill.length] };
    });
}

export function cluesOf(list: string, item: Item, size: number): Clue[] {
  checkNames(Object.entries(item), list === "clone" ? ["cells", "cloneCells"] : PARTS, "clue");
  if (list === "clone") return cloneOf(item);
  if (list === "arrow" && listOf(item.cells).length > 1) return pillArrowsOf(item);
  const rule =
    LISTS.get(list)?.find(
      ({ fPuzzles }) => !fPuzzles?.letter || fPuzzles.letter === textIn(item.value).toUpperCase(),
    ) ?? lacks(`an "${list}" with no letter`);
  const { name: kind, title, shape, fPuzzles } = rule;
  // A line that is too short to bind a digit, such as a thermometer's bulb alone, says nothing.
  const paths = pathsOf(item).filter(({ length }) => !item.lines || length >= rule.squares[0]);
  const theirs = fPuzzles?.letter
    ? []
    : [item.value, ...listOf(item.values)].flatMap((value) => numbersOf(list, value));
  const numbers = fPuzzles?.readNumbers
    ? (fPuzzles.readNumbers(theirs, size) ?? lacks(`a ${list} of ${theirs}`))
    : theirs;
  // Nor does a clue that lacks its number.
  if (numbers.length === 0 && rule.numbers?.[0]) return [];
  if (fPuzzles?.hasCircle) {
    const [circle] = listOf(item.cells).map(squareOf).map(squareName);
    if (circle && paths.some(([first]) => squareName(first) !== circle)) lacks("an arrow apart from its circle");
  }
  if (shape === "lane") return [{ kind, squares: laneAt(squareOf(item.cell), size, title), numbers }];
  if (shape === "side") {
    const outside = squareOf(item.cell);
    const squares = laneAt(outside, size, title);
    return [{ kind, squares: Math.max(outside.row, outside.column) < size ? squares : squares.reverse(), numbers }];
  }
  if (shape === "diagonal") return [{ kind, squares: littleKillerAt(item, size), numbers }];
  const clues = paths.map((squares) => ({ kind, squares, numbers }));
  // Its solver does not join the two ends of a loop, though a player would.
  const loop = rule.mayClose && clues.find(isLoop);
  if (loop)
    fail(
      `the "${list}" at ${squareName(loop.squares[0])} is a loop, which programs read in different ways. Write the puzzle's squares and rules as text.`,
    );
  return clues;
}
