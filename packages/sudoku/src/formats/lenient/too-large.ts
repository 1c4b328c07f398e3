// A 25x25 is refused once, by its size, and not row by row for its symbols.
import { invalid } from "../entry.js";
import { type Format, puzzle, type Reading } from "./format.js";
import { squares } from "./squares.js";

const SIDE = 25;
const MESSAGE = `this is a ${SIDE}x${SIDE} sudoku, and the largest that can be read is 16x16.`;
const RUN_TOGETHER = /^[\s|]*([\w.*-]{25}|([\w.*-]{5}[\s|]+){4}[\w.*-]{5}|[\w.*-]{625})[\s|]*$/;
const RULE_OR_GAP = /^[^a-z\d]*$/i;

/** How many squares a line has, if they stand apart. */
function countSquares(text: string): number {
  const bare = text.replace(/["'|]/g, " ").trim();
  const cells = /[,;]/.test(bare) ? bare.split(/[,;]/) : text.includes("\t") ? text.split("\t") : bare.split(/ +/);
  return cells.every((cell) => cell.trim().length <= 2) ? cells.length : 0;
}

const isRow = (text: string): boolean => countSquares(text) === SIDE || RUN_TOGETHER.test(text);

const skipRows = (left: number): Format => {
  return ({ text }) => {
    if (left > 0 && RULE_OR_GAP.test(text)) return { found: [], next: skipRows(left) };
    return left > 0 && isRow(text) ? { found: [], next: skipRows(left - 1) } : undefined;
  };
};

export const tooLarge: Format = (line) => {
  const { text } = line;
  if (RULE_OR_GAP.test(text)) return undefined;
  const refusal = (left: number): Reading => ({
    found: [puzzle(invalid(line.placeAt(0), MESSAGE))],
    rest: "",
    next: skipRows(left),
  });
  const count = countSquares(text);
  if (count === SIDE ** 2 || (RUN_TOGETHER.test(text) && text.trim().length >= SIDE ** 2)) return refusal(0);
  if (!isRow(text)) return undefined;
  // One such line may be a title or a spreadsheet's padded row; the next decides.
  if (/[,;\t]{9}\s*$/.test(text)) return undefined;
  if (count === SIDE && /\d\d/.test(text)) return refusal(SIDE - 1);
  return {
    found: [],
    next: (below) => (isRow(below.text) && !RULE_OR_GAP.test(below.text) ? refusal(SIDE - 2) : undefined),
    unfinished: () => squares(line).found,
  };
};
