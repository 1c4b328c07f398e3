// The names that f-puzzles gives to our rules, and the writing of its links: JSON, packed by lz-string.
import lz from "lz-string";
import type { Board } from "../model/board.js";
import { digitsOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import { type Square, squareAt } from "../model/grid.js";
import { lineOf } from "../model/rules/sandwich.js";
import type { Clue } from "../model/variant.js";

/** The packing can square a text's length, so the packed text is limited as well as the JSON. */
export const LONGEST = { packed: 20_000, json: 1_000_000 };

/** Each of its switches, and the rules of ours that turn it on. The first is the one that it is read as. */
export const SWITCHES: Readonly<Record<string, readonly string[]>> = {
  "diagonal+": ["rising-diagonal", "diagonals"],
  "diagonal-": ["falling-diagonal", "diagonals"],
  antiknight: ["anti-knight"],
  antiking: ["anti-king"],
  disjointgroups: ["disjoint"],
  nonconsecutive: ["all-white", "non-consecutive", "all-dots"],
};

/** The same for the members of its list `negative`. */
export const NEGATIVES: Readonly<Record<string, readonly string[]>> = {
  ratio: ["all-black", "all-dots"],
  xv: ["all-xv"],
};

/** Its list for each kind of clue. */
export const LISTS: Readonly<Record<string, string>> = {
  cage: "killercage",
  thermo: "thermometer",
  arrow: "arrow",
  white: "difference",
  black: "ratio",
  x: "xv",
  v: "xv",
  greater: "thermometer",
  even: "even",
  odd: "odd",
  whisper: "whispers",
  renban: "renban",
  palindrome: "palindrome",
  between: "betweenline",
  quad: "quadruple",
  "little-killer": "littlekillersum",
  sandwich: "sandwichsum",
};

/** Lines that f-puzzles shows only with an add-on are drawn as well. */
const COLOURS: Readonly<Record<string, string>> = { whisper: "#60C060", renban: "#C060C0" };

const nameOf = ({ row, column }: Square): string => `R${row + 1}C${column + 1}`;

function cannotHold(what: string): never {
  throw new SudokuError("bad-option", `f-puzzles cannot hold ${what}. Write the puzzle as line or grid.`);
}

/** Where a little killer's number stands, and which way it points. */
function pointerOf([first, second]: readonly Square[], size: number): object {
  const down = second ? second.row - first.row : first.row === 0 ? 1 : -1;
  const right = second ? second.column - first.column : first.column === 0 ? -1 : 1;
  const cell = nameOf({ row: first.row - down, column: first.column - right });
  if (Math.abs(down * right) !== 1 || !new RegExp(`[RC](0|${size + 1})(C|$)`).test(cell))
    cannotHold("a little killer that does not begin a diagonal");
  return { cell, direction: (down > 0 ? "D" : "U") + (right > 0 ? "R" : "L") };
}

function itemsOf(clue: Clue, size: number): object[] {
  const { kind, squares, numbers } = clue;
  const cells = squares.map(nameOf);
  const value = numbers.length > 0 ? String(numbers[0]) : undefined;
  if (kind === "even" || kind === "odd") return cells.map((cell) => ({ cell }));
  if (kind === "x" || kind === "v") return [{ cells, value: kind.toUpperCase() }];
  if (kind === "greater") return [{ lines: [cells.toReversed()] }];
  if (kind === "arrow") return [{ lines: [cells], cells: [cells[0]] }];
  if (kind === "quad") return [{ cells, values: numbers }];
  if (kind === "little-killer") return [{ ...pointerOf(squares, size), cells, value }];
  if (kind === "sandwich")
    return [{ cell: nameOf({ row: -1, column: -1, [lineOf(clue).axis]: lineOf(clue).index }), value }];
  return [["cage", "white", "black"].includes(kind) ? { cells, value } : { lines: [cells], value }];
}

export function fPuzzlesLink({ size, values, marks, grid, variant }: Board): string {
  const { title, regions, rules = [], clues = [] } = variant ?? {};
  const lists: Record<string, object[]> = {};
  const add = (list: string, items: object[]): void => {
    lists[list] = [...(lists[list] ?? []), ...items];
  };
  for (const clue of clues) {
    const list = LISTS[clue.kind] ?? cannotHold(`"${clue.kind}"`);
    add(list, itemsOf(clue, size));
    const outlineC = COLOURS[clue.kind];
    if (outlineC) add("line", [{ lines: [clue.squares.map(nameOf)], outlineC, width: 0.3, isNewConstraint: true }]);
  }
  for (const { source, squares } of grid.constraints)
    if (source.rule === "windoku") add("extraregion", [{ cells: squares.map((at) => nameOf(squareAt(grid, at))) }]);
  // There, a dot lifts the rule.
  if (rules.includes("non-consecutive") && (lists.difference || lists.ratio)) cannotHold("dots with non-consecutive");
  const turnedOn = (table: typeof SWITCHES): string[] =>
    Object.keys(table).filter((key) => table[key].some((rule) => rules.includes(rule)));
  const squares = values.map((value, at) => ({
    ...(value
      ? { value, given: true }
      : marks && marks[at] !== grid.allDigits && { givenPencilMarks: digitsOf(marks[at]) }),
    region: regions?.[at],
  }));
  const json = JSON.stringify({
    size,
    title,
    grid: Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size)),
    ...Object.fromEntries(turnedOn(SWITCHES).map((key) => [key, true])),
    negative: turnedOn(NEGATIVES),
    ...lists,
  });
  const packed = lz.compressToBase64(json);
  if (packed.length > LONGEST.packed) cannotHold("so many clues in a link");
  return `https://www.f-puzzles.com/?load=${packed}`;
}
