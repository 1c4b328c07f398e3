import { combinations } from "../combinations.js";
import { withinSet } from "../constraint.js";
import { bitOf } from "../digits.js";
import { centreOf, moved, type Point, words } from "./pen.js";
import { ANY, type ClueRule, laneOf, range, total } from "./rule.js";

/** The sets of so many digits, other than the lowest and the highest, that add up to `sum`. */
const fillings = (size: number, count: number, sum: number): number[] =>
  combinations(size, count, sum).filter((set) => !(set & (1 | bitOf(size))));

/** Tries each two places for the crusts, with each filling between them. */
function narrowed(masks: readonly number[], byCount: readonly (readonly number[])[]): number[] {
  const size = masks.length;
  const crusts = 1 | bitOf(size);
  const left = masks.map(() => 0);
  for (let from = 0; from < size; from++) {
    for (let to = from + 1; to < size && masks[from] & crusts; to++) {
      const ends = byCount[to - from - 1].length > 0 && withinSet([masks[from], masks[to]], crusts);
      if (!ends) continue;
      const outer = [...masks.slice(0, from), ...masks.slice(to + 1)];
      for (const set of byCount[to - from - 1]) {
        const inside = withinSet(masks.slice(from + 1, to), set);
        const outside = inside && withinSet(outer, 2 ** size - 1 - crusts - set);
        if (!outside) continue;
        const line = outside.toSpliced(from, 0, ends[0], ...inside, ends[1]);
        for (let at = 0; at < size; at++) left[at] |= line[at];
      }
    }
  }
  return left;
}

function sumBetweenCrusts(digits: readonly number[]): number {
  const [from, to] = [digits.indexOf(1), digits.indexOf(digits.length)].sort((a, b) => a - b);
  return total(digits.slice(from + 1, to));
}

export const sandwich: ClueRule = {
  name: "sandwich",
  title: "Sandwich",
  shape: "lane",
  how: "Drag along a row or column, or tap two of its squares. Then type its sum.",
  statement: "A number outside a row or column is the sum of the digits between its lowest and its highest digit.",
  squares: [2, ANY],
  numbers: [1, 1],
  fault(clue, size) {
    const { axis, index } = laneOf(clue);
    const along = axis === "row" ? "column" : "row";
    const [sum] = clue.numbers;
    if (
      clue.squares.length !== size ||
      clue.squares.some((square, at) => square[axis] !== index || square[along] !== at)
    )
      return "a sandwich stands at a whole row or column, such as r4 or c4.";
    return range(size - 1).some((count) => fillings(size, count, sum).length > 0)
      ? undefined
      : `no digits from 2 to ${size - 1} add up to ${sum}.`;
  },
  holds: (digits, { numbers: [sum] }) => sumBetweenCrusts(digits) === sum,
  conditions(squares, { numbers: [sum] }, size) {
    const byCount = range(size - 1).map((count) => fillings(size, count, sum));
    return [{ kind: "custom", squares, narrowed: (masks) => narrowed(masks, byCount) }];
  },
  say(clue) {
    const { axis, index } = laneOf(clue);
    return {
      label: `the sandwich of ${axis} ${index + 1}`,
      demand: `the digits between its lowest and highest add up to ${clue.numbers[0]}`,
    };
  },
  sayAt: (clue) => `${sandwich.say(clue).label}, with a sum of ${clue.numbers[0]}`,
  words: { anywhere: "sandwich" },
  iss: "Sandwich",
  fPuzzles: { lists: ["sandwichsum"] },
  generated: { name: "sandwich", title: "Sandwich", layout: () => ({ as: "lanes", numberOf: sumBetweenCrusts }) },
  draw(clue, sheet) {
    const out: Point = laneOf(clue).axis === "row" ? [-1, 0] : [0, -1];
    const first = centreOf(clue.squares[0]);
    const lane = sheet.lane([`outside ${moved(first, out, 1)}`]);
    return [words("clue-text", moved(first, out, 0.92 + 0.7 * lane), 0.42, clue.numbers[0])];
  },
};
