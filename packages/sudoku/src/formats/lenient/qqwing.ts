import { type Format, SKIPPED } from "./format.js";

const REMARKS = [
  /^Number of [A-Z][\w /]+: \d+$/,
  /^Difficulty: \w+$/,
  /^Time: [\d.e+-]+ milliseconds$/,
  /^(\d+\. )?Round: \d+ - /,
  /^\d+ puzzles? (generated|solved) in /,
  /^The solution to the puzzle is unique/,
  /^There (is|are) (\d+|no) solutions? to the puzzle/,
  /^Puzzle (is not possible|has no solution)/,
  /^No solve instructions|^History was not recorded/,
];

/** What qqwing prints between its puzzles: statistics, timings, counts and steps. */
export const qqwingRemark: Format = ({ text }) =>
  REMARKS.some((remark) => remark.test(text.trim())) ? SKIPPED : undefined;
