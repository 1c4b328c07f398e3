// The sudoku of a row.
import { type Entry, parseAll, SudokuError } from "@puzzlestack/sudoku";
import { cellOf, fieldOf, puzzleIn, type Row } from "../shared/rows/row.js";

type Read = Extract<Entry, { status: "read" }>;

/** Other columns are the user's own, but one that is named or written so may say what the puzzle's rules are. */
const NAMES_RULES = /rule|variant|constraint|cage|region|thermo|arrow|^(type|kind)$/i;
/** Beside an answer, these are what its writer or marker says of that. */
const NAMES_REMARK = /note|comment|remark|title|description|tag|label|category/i;
const STATES_CLUE = /^"\s*[a-z][a-z -]{0,20}( \d+)?:\s*r\d+c\d/i;

function onlyEntry(text: string): Read {
  const entries = [...parseAll(text)];
  for (const entry of entries) if (entry.status === "invalid") throw entry.error;
  const [entry] = entries;
  if (entries.length === 1 && entry.status === "read") return entry;
  throw new SudokuError("bad-text", `this row holds ${entries.length} puzzles, not one.`);
}

/** The puzzle on one line. It is refused if another column names a rule that it lacks. */
export function sudokuIn(row: Row): string {
  const { text } = onlyEntry(puzzleIn(row));
  for (const [name, json] of row.fields) {
    const isRemark = NAMES_REMARK.test(name) && fieldOf(row, "answer") === undefined;
    if (!isRemark && !NAMES_RULES.test(name) && !STATES_CLUE.test(json)) continue;
    const value = cellOf(json).replace(/\s+/g, " ").trim();
    if (/^(|false|no|none|0|\[\]|\{\})$/i.test(value)) continue;
    const remark = isRemark || /^(rules?|variants?|constraints?|type|kind)$/i.test(name) ? value : `${name} ${value}`;
    if ([...parseAll(`${text} # ${remark}`)].every(({ status }) => status === "read")) continue;
    const advice = "Write the rule in the puzzle itself, or rename the column.";
    throw new SudokuError("unread-rule", `the column ${name} may hold a rule that the puzzle lacks. ${advice}`);
  }
  return text;
}
