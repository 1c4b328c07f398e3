// The writing of f-puzzles' links: JSON, packed by lz-string.
import lz from "lz-string";
import type { Board } from "../model/board.js";
import { digitsOf } from "../model/digits.js";
import { fail } from "../model/error.js";
import { type Square, squareAt } from "../model/grid.js";
import { CLUE_RULES, GRID_RULES } from "../model/rules/list.js";
import { range } from "../model/rules/rule.js";
import { type Clue, NO_BOXES } from "../model/variant.js";
import { squareFault } from "../model/variant-faults.js";

/** The packing can square a text's length, so the packed text is limited as well as the JSON. */
export const LONGEST = { packed: 20_000, json: 1_000_000 };

const nameOf = ({ row, column }: Square): string => `R${row + 1}C${column + 1}`;

function cannotHold(what: string): never {
  return fail(`f-puzzles cannot hold ${what}. Write the puzzle as line or grid.`, "bad-option");
}

/** The squares that a little killer points along, from its number's place outside the grid. */
export function diagonalFrom({ row, column }: Square, down: number, right: number, size: number): Square[] {
  return range(size)
    .map((at) => ({ row: row + down * (at + 1), column: column + right * (at + 1) }))
    .filter((square) => !squareFault(square, size));
}

/** Where a little killer's number stands, and which way it points. */
function pointerOf(squares: readonly Square[], size: number): object {
  const [first, second] = squares;
  const down = second ? second.row - first.row : first.row === 0 ? 1 : -1;
  const right = second ? second.column - first.column : first.column === 0 ? -1 : 1;
  const outside = { row: first.row - down, column: first.column - right };
  const isWhole = String(diagonalFrom(outside, down, right, size).map(nameOf)) === String(squares.map(nameOf));
  if (Math.abs(down * right) !== 1 || !squareFault(outside, size) || !isWhole)
    cannotHold("a little killer that is not a whole diagonal");
  return { cell: nameOf(outside), direction: (down > 0 ? "D" : "U") + (right > 0 ? "R" : "L") };
}

/** An item, and the list that it goes in. */
type Listed = readonly [list: string, item: object];

function itemsOf(own: Clue, size: number): Listed[] {
  const { forFPuzzles = () => own } = CLUE_RULES.get(own.kind) ?? {};
  const clue = forFPuzzles(own, size) ?? cannotHold(`"${[own.kind, ...own.numbers].join(" ")}"`);
  const rule = CLUE_RULES.get(clue.kind);
  if (!rule?.fPuzzles) return cannotHold(`"${clue.kind}"`);
  const {
    lists: [list],
    letter,
    hasCircle,
  } = rule.fPuzzles;
  const cells = clue.squares.map(nameOf);
  const value = letter ?? clue.numbers[0]?.toString();
  switch (rule.shape) {
    case "square":
      return cells.map((cell) => [list, { cell, value }]);
    case "line":
      return [[list, { lines: [cells], cells: hasCircle && [cells[0]], value }]];
    case "area":
    case "edge":
      return [[list, { cells, value }]];
    case "corner":
      return [[list, { cells, values: clue.numbers }]];
    case "diagonal":
      return [[list, { ...pointerOf(clue.squares, size), cells, value }]];
    case "lane":
    case "side": {
      const [first, second] = clue.squares;
      const outside = { row: 2 * first.row - second.row, column: 2 * first.column - second.column };
      return [[list, { cell: nameOf(outside), value }]];
    }
  }
}

/** A line that f-puzzles shows only with an add-on is drawn as well. */
function cosmeticsOf({ kind, squares }: Clue): Listed[] {
  const addOn = CLUE_RULES.get(kind)?.fPuzzles?.addOn;
  if (!addOn) return [];
  const [cells, { name, colour, hasBulb }] = [squares.map(nameOf), addOn];
  const line: Listed = ["line", { lines: [cells], outlineC: colour, width: 0.3, isNewConstraint: true }];
  const bulb = { cells: [cells[0]], baseC: colour, outlineC: colour, width: 0.8, height: 0.8, fromConstraint: name };
  return hasBulb ? [line, ["circle", bulb]] : [line];
}

export function fPuzzlesLink({ size, values, marks, grid, variant }: Board): string {
  const { title, author, text, solution, regions, clues = [] } = variant ?? {};
  const lists: Record<string, (object | string)[]> = { negative: [] };
  const switches: Record<string, true> = {};
  const add = (list: string, item: object | string): void => {
    lists[list] = [...(lists[list] ?? []), item];
  };
  for (const clue of clues) for (const listed of [...itemsOf(clue, size), ...cosmeticsOf(clue)]) add(...listed);
  const names = new Set(variant?.rules.flatMap((name) => GRID_RULES.get(name)?.parts ?? name));
  // There, a dot lifts the rule, so it is "all-white" with no dots.
  if (names.delete("non-consecutive")) {
    if (lists.difference || lists.ratio) cannotHold("dots with non-consecutive");
    names.add("all-white");
  }
  for (const { name, fPuzzles, conditions } of GRID_RULES.values()) {
    if (!variant || !names.has(name)) continue;
    if (name === NO_BOXES) cannotHold("a grid with no boxes");
    // Its disjoint groups follow a jigsaw's regions, where ours keep to the boxes.
    if (fPuzzles?.switch && !(regions && name === "disjoint")) switches[fPuzzles.switch] = true;
    else if (fPuzzles?.negative) add("negative", fPuzzles.negative);
    else
      for (const { kind, squares } of conditions(size, variant)) {
        if (kind !== "unit") cannotHold(`"${name}"`);
        add("extraregion", { cells: squares.map((at) => nameOf(squareAt(grid, at))) });
      }
  }
  const squares = values.map((value, at) => ({
    ...(value
      ? { value, given: true }
      : marks && marks[at] !== grid.allDigits && { givenPencilMarks: digitsOf(marks[at]) }),
    region: regions?.[at],
  }));
  const json = JSON.stringify({
    size,
    title,
    author,
    ruleset: text,
    solution: solution && Array.from(solution, (symbol) => Number.parseInt(symbol, 17) || symbol),
    grid: Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size)),
    ...switches,
    ...lists,
  });
  const packed = lz.compressToBase64(json);
  if (packed.length > LONGEST.packed) cannotHold("so many clues in a link");
  return `https://www.f-puzzles.com/?load=${packed}`;
}
