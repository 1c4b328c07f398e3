// Lines that hold no squares.
import { type Format, SKIPPED } from "./format.js";
import { isRowOfSpaces } from "./spaced.js";

/** A spreadsheet's #REF! or #N/A is a faulty cell, and a first cell of #12 is a name. Neither begins a comment. */
const COMMENT = /^\s*(#(?!N\/A|([A-Z/0]+[!?]|\d+)[,;\t])|\/\/|%|```)/;
const CLOSING_BRACKETS = /^\s*[\]})][\]}),;\s]*$/;
const TABLE_RULE = /^\s*\|?(\s*:?-{3,}:?\s*\|){8}/;
const LOGGED_MOVE = /^\s*[EIK]\d{3,6}\s*$/;
const SECTION = /^\s*\[([a-z]+)\]\s*$/i;
/** Simple Sudoku and HoDoKu draw this around the grids of a saved game. */
const FRAME = /^\s*\*-+\*\s*$/;

/** Tabs alone are a spreadsheet's row of empty cells, and spaces as wide as a grid may be a row too. */
export const blankLine: Format = ({ text }) =>
  text.trim() === "" && !text.includes("\t") && !isRowOfSpaces(text) ? { found: [{ kind: "empty" }] } : undefined;

export const section: Format = ({ text }) => {
  const name = SECTION.exec(text)?.[1].toLowerCase();
  return name ? { found: [{ kind: "section", isProgress: name !== "puzzle" }] } : undefined;
};

export const comment: Format = ({ text }) => (COMMENT.test(text) ? SKIPPED : undefined);

export const decoration: Format = ({ text }) => {
  if (FRAME.test(text)) return { found: [{ kind: "frame" }] };
  return [CLOSING_BRACKETS, TABLE_RULE, LOGGED_MOVE].some((shape) => shape.test(text)) ? SKIPPED : undefined;
};

const QQWING_REMARKS = [
  /^(\d+\. )?Round: \d+ - /,
  /^\d+ puzzles? (generated|solved) in /,
  /^The solution to the puzzle is unique/,
  /^There (is|are) (\d+|no) solutions? to the puzzle/,
  /^Puzzle (is not possible|has no solution)/,
  /^No solve instructions|^History was not recorded/,
];

/** What qqwing prints between its puzzles: counts and steps. Its statistics are metadata like any other. */
export const qqwingRemark: Format = ({ text }) =>
  QQWING_REMARKS.some((remark) => remark.test(text.trim())) ? SKIPPED : undefined;
