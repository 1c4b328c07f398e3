import { combinations } from "../combinations.js";
import { digitRange, highestDigit } from "../constraint.js";
import { countBits, lowestDigit } from "../digits.js";
import { drawOutline } from "./cage.js";
import { lineThrough } from "./pen.js";
import { areDistinct, type ClueRule, line, range, total } from "./rule.js";

/** For each count, the sets of so many digits that add up to `sum` and leave room for a lower and a higher one. */
const fillingsOf = (length: number, size: number, sum: number): number[][] =>
  range(length - 1).map((count) => combinations(size, count, sum).filter((set) => !(set & ~digitRange(2, size - 1))));

/** Adds to `left` what the squares can hold with the lowest digit at `low`, the highest at `high`, and `set` between. */
function addLayout(masks: readonly number[], low: number, high: number, set: number, left: number[]): void {
  const [from, to] = [Math.min(low, high), Math.max(low, high)];
  let lows = masks[low] & digitRange(1, (set ? lowestDigit(set) : highestDigit(masks[high])) - 1);
  let highs = masks[high] & digitRange((set ? highestDigit(set) : lowestDigit(masks[low])) + 1, 16);
  if (!lows || !highs) return;
  const rest = digitRange(lowestDigit(lows) + 1, highestDigit(highs) - 1) & ~set;
  let outside = 0;
  for (let at = 0; at < masks.length; at++) {
    if (at >= from && at <= to) continue;
    const digits = masks[at] & rest;
    if (!digits) return;
    outside |= digits;
    lows &= digitRange(1, highestDigit(digits) - 1);
    highs &= digitRange(lowestDigit(digits) + 1, 16);
  }
  if (countBits(outside) < masks.length - (to - from + 1)) return;
  for (let at = 0; at < masks.length; at++)
    left[at] |= at === low ? lows : at === high ? highs : masks[at] & (at > from && at < to ? set : rest);
}

/** Tries each two places for the lowest and highest digits, with each filling between them. */
function narrowed(masks: readonly number[], fillings: readonly (readonly number[])[]): number[] {
  const left = masks.map(() => 0);
  for (let from = 0; from < masks.length; from++) {
    for (let to = from + 1; to < masks.length; to++) {
      for (const set of fillings[to - from - 1]) {
        let [at, offered] = [from + 1, 0];
        for (; at < to && masks[at] & set; at++) offered |= masks[at];
        if (at < to || set & ~offered) continue;
        addLayout(masks, from, to, set, left);
        addLayout(masks, to, from, set, left);
      }
    }
  }
  return left;
}

export const lunchbox: ClueRule = line({
  name: "lunchbox",
  title: "Lunchbox",
  noun: "lunchbox",
  how: "Drag or tap along the lunchbox. Then type its sum.",
  statement:
    "No digit repeats in a solid outline with a line through it. Along the line, the digits between its lowest and its highest add up to its number.",
  numbers: [1, 1],
  fault({ squares: { length }, numbers: [sum] }, size) {
    if (length > size) return `a lunchbox of ${length} squares must repeat a digit, as there are only ${size}.`;
    return fillingsOf(length, size, sum).some((sets) => sets.length > 0)
      ? undefined
      : `no digits between the lowest and highest of ${length} add up to ${sum}.`;
  },
  holds(digits, { numbers: [sum] }) {
    const ends = [Math.min(...digits), Math.max(...digits)].map((digit) => digits.indexOf(digit));
    return areDistinct(digits) && total(digits.slice(Math.min(...ends) + 1, Math.max(...ends))) === sum;
  },
  conditions(squares, { numbers: [sum] }, size) {
    const fillings = fillingsOf(squares.length, size, sum);
    return [
      { kind: "distinct", squares },
      { kind: "custom", squares, narrowed: (masks) => narrowed(masks, fillings) },
    ];
  },
  demand: ({ numbers: [sum] }) => `its digits differ, and those between its lowest and highest add up to ${sum}`,
  words: { anywhere: "lunch.?box(es)?" },
  iss: "Lunchbox",
  roles: {
    lunchbox: { stroke: "#8a5a2b", strokeWidth: 0.025, dark: { stroke: "#c9a071" }, paper: { line: 0 } },
    "lunchbox-line": {
      stroke: "#e6cfb3",
      strokeWidth: 0.06,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#6b5236" },
      paper: { line: 0.7 },
    },
  },
  draw: ({ squares, numbers: [sum] }, sheet) => [
    lineThrough("lunchbox-line", squares),
    ...drawOutline("lunchbox", squares, String(sum), sheet),
  ],
});
