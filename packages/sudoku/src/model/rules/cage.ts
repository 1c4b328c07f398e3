import type { Role, Shape } from "@puzzlestack/stack/puzzle";
import { combinations } from "../combinations.js";
import { type Square, squareName } from "../grid.js";
import { box, centreOf, moved, type Point, type Sheet, strokes, turned, words } from "./pen.js";
import { ANY, areDistinct, areNeighbours, type ClueRule, total } from "./rule.js";

const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The straight runs of a line that keeps `inset` within the edge of some squares. Each runs clockwise. */
function outline(squares: readonly Square[], inset: number): [Point, Point][] {
  const centres = squares.map(centreOf);
  const inside = new Set(centres.map(String));
  const has = (centre: Point): boolean => inside.has(String(centre));
  return SIDES.flatMap((out) => {
    const along = turned(out);
    const isEdge = (centre: Point): boolean => has(centre) && !has(moved(centre, out, 1));
    // A run stops short of an outer corner, and passes an inner one.
    const end = (centre: Point, way: number): Point =>
      moved(moved(centre, out, 0.5 - inset), along, way * (has(moved(centre, along, way)) ? 0.5 + inset : 0.5 - inset));
    return centres
      .filter((centre) => isEdge(centre) && !isEdge(moved(centre, along, -1)))
      .map((first): [Point, Point] => {
        let last = first;
        while (isEdge(moved(last, along, 1))) last = moved(last, along, 1);
        return [end(first, -1), end(last, 1)];
      });
  });
}

const INSETS = [0.095, 0.16, 0.225];
const SUM_SIZE = 0.25;
const SUM_MARGIN = 0.06;
const FIGURE_WIDTH = 0.15;
/** How far a sum stands from another in the same corner. */
const SUM_STEP = 0.42;

/** The parts of some squares that hang together by their sides. */
export function piecesOf(squares: readonly Square[]): Square[][] {
  const rest = new Set(squares);
  return squares.flatMap((first) => {
    if (!rest.delete(first)) return [];
    const piece = [first];
    for (const square of piece)
      piece.push(...[...rest].filter((next) => areNeighbours(square, next) && rest.delete(next)));
    return [piece];
  });
}

/** An outline, which opens at its top left corner for a label. Those that overlap lie one within another. */
export function drawOutline(role: Role, squares: readonly Square[], label: string | undefined, sheet: Sheet): Shape[] {
  const lane = sheet.lane(squares.map((square) => `cage ${squareName(square)}`));
  const inset = INSETS[lane % INSETS.length];
  const runs = outline(squares, inset);
  if (label === undefined) return [strokes(role, ...runs)];
  const [first] = squares.toSorted((one, other) => one.row - other.row || one.column - other.column);
  const [width, place] = [label.length * FIGURE_WIDTH, sheet.lane([`sum ${squareName(first)}`])];
  const [left, top] = [
    first.column + SUM_MARGIN + (place % 2) * SUM_STEP,
    first.row + SUM_MARGIN + (place >> 1) * SUM_SIZE,
  ];
  const isCorner = ([x, y]: Point): boolean => Math.hypot(x - first.column - inset, y - first.row - inset) < 0.01;
  const opened = runs.map(([from, to]): Point[] => [
    isCorner(from) ? [Math.min(left + width + 0.04, to[0]), from[1]] : from,
    isCorner(to) ? [to[0], top + SUM_SIZE + 0.02] : to,
  ]);
  return [
    strokes(role, ...opened),
    ...(lane > 0 ? [box("clue-paper", [left, top], width, SUM_SIZE)] : []),
    words("cage-sum", moved([left, top], [width, SUM_SIZE], 0.5), SUM_SIZE, label),
  ];
}

export const cage: ClueRule = {
  name: "cage",
  title: "Cage",
  shape: "area",
  how: "Drag over a cage's squares, or tap them. Then type its sum.",
  statement: "A cage's digits add up to the sum in its corner, if it has one. No digit repeats in a cage.",
  squares: [1, ANY],
  numbers: [0, 1],
  fault({ squares: { length }, numbers: [sum] }, size) {
    if (length > size) return `a cage of ${length} squares must repeat a digit, as there are only ${size}.`;
    const [least, most] = [(length * (length + 1)) / 2, (length * (2 * size + 1 - length)) / 2];
    return sum < least || sum > most
      ? `a cage of ${length} cannot add up to ${sum}: its different digits make ${least} to ${most}.`
      : undefined;
  },
  holds: (digits, { numbers: [sum] }) => areDistinct(digits) && (sum === undefined || total(digits) === sum),
  conditions: (squares, { numbers: [sum] }, size) => [
    sum === undefined
      ? { kind: "distinct", squares }
      : { kind: "set", squares, total: sum, sets: combinations(size, squares.length, sum) },
  ],
  say: ({ squares, numbers: [sum] }) => ({
    label: `the ${sum === undefined ? "" : `${sum} `}cage at ${squareName(squares[0])}`,
    demand: `its digits differ${sum === undefined ? "" : ` and add up to ${sum}`}`,
  }),
  words: { anywhere: "cages|killer|киллер|キラー|[杀殺]手|킬러", besideSudoku: "sum", keptBy: /cage|killer/ },
  iss: "Cage",
  fPuzzles: { lists: ["killercage", "extraregion"], cosmetic: "cage" },
  // Cages need no layout, since the generator cuts and recuts the whole grid into them.
  generated: { name: "killer", title: "Killer" },
  roles: {
    cage: { stroke: "#222222", strokeWidth: 0.022, dashes: [0.075, 0.05], dark: { stroke: "#adb9c0" } },
    "cage-sum": { fill: "#000000", dark: { fill: "ink" } },
  },
  draw: ({ squares, numbers: [sum] }, sheet) => drawOutline("cage", squares, sum?.toString(), sheet),
};
