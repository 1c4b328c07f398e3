// The writing of SudokuPad's `scl` links. It knows few rules, so the rest are drawn, and stated in the text.
import { type Drawing, type Shape, STYLES } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { digitsOf, symbolOf } from "../model/digits.js";
import { fail } from "../model/error.js";
import { type Square, squareAt, squareName } from "../model/grid.js";
import { piecesOf } from "../model/rules/cage.js";
import { CLUE_RULES, statementsOf } from "../model/rules/list.js";
import { range } from "../model/rules/rule.js";
import { type Clue, keepsBoxes, type Variant } from "../model/variant.js";
import { lineOf } from "./native.js";
import { checksumOf, pack } from "./packing.js";

/** The side of a square in its drawings. */
const PIXELS = 64;
/** What it adds to the size of every font. */
const FONT_EXTRA = 4;

const rounded = (length: number): number => Math.round(length * 100) / 100;
const pixels = (length: number): number => rounded(length * PIXELS);
const cellOf = ({ row, column }: Square): number[] => [row, column];

/** A circle is a path as well, so that all keep their order and their colours. */
function pathOf(shape: Exclude<Shape, { kind: "text" }>): string {
  if (shape.kind === "path") return shape.d.replace(/-?[\d.]+(e-\d+)?/g, (length) => String(pixels(Number(length))));
  const radius = pixels(shape.radius);
  const half = (way: number): string => `a${radius} ${radius} 0 1 0 ${2 * way * radius} 0`;
  return `M${pixels(shape.x - shape.radius)} ${pixels(shape.y)}${half(1)}${half(-1)}z`;
}

/** A field of a line that it does not know becomes an attribute of the SVG path. */
function lineFor(shape: Exclude<Shape, { kind: "text" }>): object {
  const { fill, stroke = "none", strokeWidth = 0, cap = "butt", dashes, isUnderGrid } = STYLES[shape.role];
  return {
    d: pathOf(shape),
    target: isUnderGrid ? "underlay" : "overlay",
    color: stroke,
    thickness: pixels(strokeWidth),
    fill,
    "stroke-linecap": cap === "round" ? undefined : cap,
    "stroke-dasharray": dashes?.map(pixels).join(" "),
  };
}

function overlayFor({ role, x, y, size, text }: Extract<Shape, { kind: "text" }>): object {
  const fontSize = Math.round(size * PIXELS) - FONT_EXTRA;
  return { center: [rounded(y), rounded(x)], width: 0, height: 0, text, fontSize, color: STYLES[role].fill };
}

/** It draws a cage well only in one piece, and where no other outline lies. */
function cagesItDraws(clues: readonly Clue[]): Clue[] {
  const outlined = clues.filter(({ kind }) => CLUE_RULES.get(kind)?.shape === "area");
  const names = outlined.flatMap(({ squares }) => squares.map(squareName));
  const shared = new Set(names.filter((name, at) => names.indexOf(name) < at));
  return outlined.filter(
    ({ kind, squares }) =>
      kind === "cage" && piecesOf(squares).length === 1 && !squares.some((square) => shared.has(squareName(square))),
  );
}

/** A hidden cage is not drawn, but its digits are checked. */
function cagesOf({ grid, values, variant, hasRegions }: Board, drawn: readonly Clue[]): object[] {
  const cellsAt = (squares: Iterable<number>): number[][] => Array.from(squares, (at) => cellOf(squareAt(grid, at)));
  const cages = (variant?.clues ?? []).filter(({ kind }) => kind === "cage");
  return [
    ...cages.map((cage) => ({
      cells: cage.squares.map(cellOf),
      unique: true,
      sum: cage.numbers[0],
      ...(drawn.includes(cage) ? { value: cage.numbers[0]?.toString() } : { hidden: true }),
    })),
    ...grid.units.flatMap(({ kind, squares }) =>
      kind === "extra" ? { cells: cellsAt(squares), unique: true, hidden: true } : [],
    ),
    // It takes the grid to end where the regions and cages do.
    ...(hasRegions ? [] : [{ cells: cellsAt(values.keys()), unique: false, hidden: true }]),
  ];
}

/** The setter's words, and then each of our statements that they lack, since ours tell what the drawings mean. */
function rulesText(size: number, variant: Variant): string {
  const { text = "" } = variant;
  const stated = [
    ...(text || !keepsBoxes(variant) ? [] : ["Normal sudoku rules apply."]),
    ...(keepsBoxes(variant) ? [] : ["Each row and column holds every digit once."]),
    ...(size > 9 ? ["The letters from A stand for the numbers from 10."] : []),
    ...statementsOf(variant),
  ];
  return [text, ...stated.filter((statement) => !text.includes(statement))].filter(Boolean).join("\n\n");
}

/** The link holds our own line too, since the drawings alone do not tell the rules. */
export function sudokuPadLink(
  board: Board,
  solution: string | undefined,
  drawMarks: (board: Board) => Drawing,
): string {
  const { size, values, marks, grid, variant = { rules: [], clues: [] } } = board;
  const { title, author, rules, clues, fog } = variant;
  if (fog && !solution)
    fail("SudokuPad clears fog by the solution, and this puzzle has none or several.", "bad-option");
  const cages = cagesItDraws(clues);
  const others = clues.filter((clue) => !cages.includes(clue));
  const { shapes } = drawMarks(new Board(values, undefined, undefined, { ...variant, clues: others }));
  const cells = values.map((digit, at) => {
    if (digit) return { value: symbolOf(digit) };
    return marks && marks[at] !== grid.allDigits ? { centremarks: digitsOf(marks[at]).map(symbolOf) } : {};
  });
  const chess = ["knight", "king"].filter((piece) => rules.includes(`anti-${piece}`)).map((piece) => `anti${piece}`);
  const data = {
    // It keeps a player's progress under this.
    id: `puzzlestack${checksumOf(lineOf(board))}`,
    cellSize: PIXELS,
    metadata: {
      title,
      author,
      rules: rulesText(size, variant),
      solution: solution?.toLowerCase().replaceAll(".", "?"),
      ...Object.fromEntries(chess.map((name) => [name, true])),
    },
    cells: range(size).map((row) => cells.slice(row * size, (row + 1) * size)),
    regions: board.hasRegions ? range(size).map((index) => board.squaresOf({ kind: "region", index }).map(cellOf)) : [],
    cages: cagesOf(board, cages),
    lines: shapes.flatMap((shape) => (shape.kind === "text" ? [] : lineFor(shape))),
    overlays: shapes.flatMap((shape) => (shape.kind === "text" ? overlayFor(shape) : [])),
    foglight: fog?.map(cellOf),
  };
  // Servers and chat programs change a slash or a plus sign that is left bare.
  const packed = pack("SudokuPad", data, lineOf(board)).replace(/=+$/, "");
  return `https://sudokupad.app/scl${encodeURIComponent(packed)}`;
}
