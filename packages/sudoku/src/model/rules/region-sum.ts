import { GREY } from "@puzzlestack/stack/puzzle";
import { bar, centreOf, heading, lineThrough, strokes } from "./pen.js";
import { type ClueRule, equalSumsOf, isLoop, line, total } from "./rule.js";

/** Cuts a line wherever it enters another region. A loop has its first square again last, and goes on through it. */
function stretchesOf(items: readonly number[], regions: readonly number[], isClosed = false): number[][] {
  const stretches: number[][] = [];
  for (const [at, item] of items.entries()) {
    if (regions[at] !== regions[at - 1]) stretches.push([]);
    stretches[stretches.length - 1].push(item);
  }
  if (!isClosed || stretches.length === 1) return stretches;
  return [[...stretches[stretches.length - 1], ...stretches[0].slice(1)], ...stretches.slice(1, -1)];
}

/** The most squares that a generated line has in one region. */
const LONGEST_STRETCH = 4;

function mayBegin(digits: readonly number[], regions: readonly number[]): boolean {
  const stretches = stretchesOf(digits, regions);
  const [last, ...whole] = stretches.map(total).reverse();
  return (
    stretches.every(({ length }) => length <= LONGEST_STRETCH) && whole.every((sum) => sum === whole[0] && last <= sum)
  );
}

export const regionSum: ClueRule = line({
  name: "region-sum",
  title: "Region sum",
  noun: "region-sum line",
  statement: "The heavy borders cut a blue line with barred ends into parts that all have the same sum.",
  needsRegions: true,
  mayClose: true,
  holds(digits, clue, size, regions) {
    const own = clue.squares.map(({ row, column }) => regions[row * size + column]);
    return new Set(stretchesOf(digits, own, isLoop(clue)).map(total)).size === 1;
  },
  conditions(squares, clue, _, regions) {
    const own = squares.map((square) => regions[square]);
    return equalSumsOf(stretchesOf(squares, own, isLoop(clue)));
  },
  demand: () => "its parts between the heavy borders all have the same sum",
  words: { anywhere: "region.?sums?" },
  iss: "RegionSumLine",
  fPuzzles: { lists: ["regionsumline"], addOn: { name: "Region Sum Line", colour: "#2ECBFF" } },
  generated: {
    name: "region-sum",
    title: "Region sum",
    layout: (size) => ({
      as: "lines",
      longest: Math.min(size, 8),
      cover: 0.6,
      mayBegin,
      mayEnd: (regions) => new Set(regions).size > 1,
    }),
  },
  roles: {
    "region-sum": {
      stroke: "#62c3f0",
      strokeWidth: 0.11,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#236c8f" },
      paper: { line: GREY.underDigits, width: 0.07, least: 1.25 },
    },
  },
  draw(clue) {
    const points = clue.squares.map(centreOf);
    // A loop has no ends, so its one bar lies across its first square.
    const ends = isLoop(clue) ? [points] : [points, points.toReversed()];
    const bars = ends.map(([end, next]) => bar(end, heading(end, next), 0.3));
    return [lineThrough("region-sum", clue.squares), strokes("region-sum", ...bars)];
  },
});
