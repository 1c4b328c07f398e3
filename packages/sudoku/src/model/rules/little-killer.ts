import { squareName } from "../grid.js";
import { barbs, centreOf, heading, lineThrough, moved, type Point, strokes, words } from "./pen.js";
import { ANY, type ClueRule, total } from "./rule.js";

const STEPS: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** The step from each centre to the next, if they run along a diagonal from edge to edge. */
function stepAlong(points: readonly Point[], size: number): Point | undefined {
  const isOutside = (point: Point): boolean => point.some((length) => length < 0 || length > size);
  return STEPS.find(
    (step) =>
      [-1, points.length].every((at) => isOutside(moved(points[0], step, at))) &&
      points.every((point, at) => String(point) === String(moved(points[0], step, at))),
  );
}

export const littleKiller: ClueRule = {
  name: "little-killer",
  title: "Little killer",
  shape: "diagonal",
  how: "Drag along a diagonal, or tap two of its squares. Then type its sum.",
  statement:
    "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat.",
  squares: [1, ANY],
  numbers: [1, 1],
  fault: ({ squares: { length }, numbers: [sum] }, size) =>
    sum < length || sum > length * size
      ? `a little killer of ${length} cannot add up to ${sum}: its digits make ${length} to ${length * size}.`
      : undefined,
  holds: (digits, { numbers: [sum] }) => total(digits) === sum,
  conditions: (squares, { numbers: [sum] }) => [{ kind: "sum", squares, total: sum, negatives: 0 }],
  say: ({ squares, numbers: [sum] }) => ({
    label: `the ${sum} diagonal from ${squareName(squares[0])}`,
    demand: `its digits add up to ${sum}`,
  }),
  iss: "LittleKiller",
  fPuzzles: { lists: ["littlekillersum"] },
  roles: {
    "sum-line": {
      stroke: "#8a8a8a",
      strokeWidth: 0.04,
      dashes: [0.2, 0.1],
      isUnderGrid: true,
      paper: { line: 0.45, least: 1 },
    },
  },
  draw({ squares, numbers: [sum] }, sheet) {
    const points = squares.map(centreOf);
    const step = stepAlong(points, sheet.size);
    // Squares that are no whole diagonal cannot be pointed at, so a line joins them.
    if (!step)
      return [lineThrough("sum-line", squares), words("clue-text", moved(points[0], [-0.25, -0.3], 1), 0.25, sum)];
    const lane = sheet.lane([`outside ${moved(points[0], step, -1)}`]);
    const back = (steps: number): Point => moved(points[0], step, -steps - 0.55 * lane);
    const [tip, way] = [moved(points[0], step, -0.58), heading([0, 0], step)];
    return [strokes("clue-line", [back(0.8), tip], barbs(tip, way, 0.11)), words("clue-text", back(1.02), 0.36, sum)];
  },
};
