// The writing of f-puzzles' links.
import type { Board } from "../model/board.js";
import { digitsOf } from "../model/digits.js";
import { fail } from "../model/error.js";
import { type Square, squareAt } from "../model/grid.js";
import { CLUE_RULES, GRID_RULES, statementsOf } from "../model/rules/list.js";
import { groupsOf, isLoop, range } from "../model/rules/rule.js";
import { type Clue, keepsBoxes, NO_BOXES } from "../model/variant.js";
import { squareFault } from "../model/variant-faults.js";
import { pack } from "./packing.js";

const nameOf = ({ row, column }: Square): string => `R${row + 1}C${column + 1}`;

function cannotHold(what: string): never {
  return fail(`f-puzzles cannot hold ${what}. Write the puzzle as line, grid or sudokupad.`, "bad-option");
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
type Listed = readonly [list: string, item: Readonly<Record<string, unknown>>];

/** Where the number of a clue along a row or column stands. */
const outsideOf = ({ squares: [first, second] }: Clue): string =>
  nameOf({ row: 2 * first.row - second.row, column: 2 * first.column - second.column });

/** The clue that it is given for one of ours, which may be of another kind. */
function translated(own: Clue, size: number): Clue {
  const { forFPuzzles = () => own, mayClose } = CLUE_RULES.get(own.kind) ?? {};
  // There, the two ends of a loop are not joined.
  if (mayClose && isLoop(own)) cannotHold(`a "${own.kind}" that is a loop`);
  return forFPuzzles(own, size) ?? cannotHold(`"${[own.kind, ...own.numbers].join(" ")}"`);
}

/** The line begins in the square of the pill that is nearest to the shaft. */
function pillOf({ squares, numbers: [length = 2] }: Clue): Listed {
  const [pill, shaft] = [squares.slice(0, length), squares.slice(length)];
  const distance = ({ row, column }: Square): number => Math.hypot(row - shaft[0].row, column - shaft[0].column);
  const [nearest] = pill.toSorted((one, other) => distance(one) - distance(other));
  pill.sort((one, other) => one.row - other.row || one.column - other.column);
  return ["arrow", { lines: [[nearest, ...shaft].map(nameOf)], cells: pill.map(nameOf) }];
}

function itemsOf(clue: Clue, size: number): Listed[] {
  if (clue.kind === "pill-arrow") return [pillOf(clue)];
  const rule = CLUE_RULES.get(clue.kind);
  if (!rule?.fPuzzles) return cannotHold(`"${clue.kind}"`);
  const {
    lists: [list],
    letter,
    hasCircle,
    addOn,
  } = rule.fPuzzles;
  const cells = clue.squares.map(nameOf);
  const value = letter ?? clue.numbers[0]?.toString();
  if (clue.groups) {
    const [first, ...copies] = groupsOf(cells, clue);
    return copies.map((cloneCells) => [list, { cells: first, cloneCells }]);
  }
  switch (rule.shape) {
    case "square":
      return addOn ? [[list, { cells }]] : cells.map((cell) => [list, { cell, value }]);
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
    case "side":
      return [[list, { cell: outsideOf(clue), value }]];
  }
}

/** What the add-on draws for the clues that only it knows, so that f-puzzles and SudokuPad show them without it. */
export function cosmeticsOf(clues: readonly Clue[]): Listed[] {
  return [...CLUE_RULES.values()].flatMap(({ name: kind, shape, fPuzzles }): Listed[] => {
    const own = clues.filter((clue) => clue.kind === kind);
    if (!fPuzzles?.addOn || own.length === 0) return [];
    const { name: fromConstraint, colour: outlineC, circles = [], symbol } = fPuzzles.addOn;
    const ink = { fontC: "#000000", fromConstraint };
    if (shape === "square")
      return [["cage", { cells: own.flatMap(({ squares }) => squares.map(nameOf)), outlineC, ...ink }]];
    return own.flatMap((clue): Listed[] => {
      if (shape === "side")
        return [
          ["text", { cells: [outsideOf(clue)], value: symbol, size: 1.2, ...ink }],
          ["text", { cells: [outsideOf(clue)], value: String(clue.numbers), size: 0.7, ...ink }],
        ];
      const cells = clue.squares.map(nameOf);
      const disc = { baseC: outlineC, outlineC, width: 0.8, height: 0.8, fromConstraint };
      return [
        ["line", { lines: [cells], outlineC, width: 0.3, fromConstraint }],
        ...circles.map((end): Listed => ["circle", { cells: [cells.at(end)], ...disc }]),
      ];
    });
  });
}

export function fPuzzlesLink(board: Board, solution: string | undefined): string {
  const { size, values, marks, grid, variant } = board;
  const { title, author, text, regions, fog } = variant ?? {};
  const clues = (variant?.clues ?? []).map((clue) => translated(clue, size));
  const lists: Record<string, (object | string)[]> = { negative: [] };
  const switches: Record<string, true> = {};
  const add = (list: string, item: object | string): void => {
    lists[list] = [...(lists[list] ?? []), item];
  };
  for (const listed of [...clues.flatMap((clue) => itemsOf(clue, size)), ...cosmeticsOf(clues)]) add(...listed);
  for (const square of fog ?? []) add("foglight", nameOf(square));
  if (fog?.length === 0) add("negative", "foglight");
  const names = new Set(variant?.rules.flatMap((name) => GRID_RULES.get(name)?.parts ?? name));
  // There, a dot lifts the rule, so it is "all-white" with no dots.
  if (names.delete("non-consecutive")) {
    if (lists.difference || lists.ratio) cannotHold("dots with non-consecutive");
    names.add("all-white");
  }
  for (const { name, fPuzzles, conditions } of GRID_RULES.values()) {
    if (!variant || !names.has(name) || name === NO_BOXES) continue;
    // Its disjoint groups follow a jigsaw's regions, where ours keep to the boxes.
    if (fPuzzles?.switch && (keepsBoxes(variant) || name !== "disjoint")) switches[fPuzzles.switch] = true;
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
    region: board.hasRegions ? regions?.[at] : null,
  }));
  const stated = variant ? statementsOf({ ...variant, clues }).join("\n\n") : "";
  const data = {
    size,
    title,
    author,
    ruleset: text ?? (stated || undefined),
    solution: solution && Array.from(solution, (symbol) => Number.parseInt(symbol, 17) || symbol),
    grid: Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size)),
    ...switches,
    ...lists,
  };
  const filledIn = [!text && stated && "ruleset", solution !== variant?.solution && "solution"].filter(Boolean);
  return `https://www.f-puzzles.com/?load=${pack("f-puzzles", data, filledIn.join(" "))}`;
}
