// The sudoku of a row.
import { type Entry, parseAll, SudokuError } from "@puzzlestack/sudoku";
import { cellOf, fieldOf, puzzleIn, type Row } from "../shared/rows/row.js";

type Read = Extract<Entry, { status: "read" }>;

// Other columns are the user's own, but one that is named or written in these ways may say what the rules are.
const NAMES_CLUES = /cage|region|thermo|arrow/i;
const NAMES_RULES = /rule|variant|constraint|^(type|kind)$/i;
const NAMES_REMARK = /note|comment|remark|title|description|tag|label|category/i;
const STATES_CLUE = /^"\s*[a-z][a-z -]{0,20}( \d+)?:\s*r\d+c\d/i;
const IS_ON = /^"?(true|yes)"?$/i;
const IS_OFF = /^"?(|false|no|none|null|0|\[\]|\{\})"?$/i;

function onlyEntry(text: string): Read {
  const entries = [...parseAll(text)];
  for (const entry of entries) if (entry.status === "invalid") throw entry.error;
  const [entry] = entries;
  if (entries.length === 1 && entry.status === "read") return entry;
  throw new SudokuError("bad-text", `this row holds ${entries.length} puzzles, not one.`);
}

/** Whether the reader would take these words beside the puzzle for a rule. */
const namesRule = (puzzle: string, words: string): boolean =>
  [...parseAll(`${puzzle} # ${words.replace(/\s+/g, " ")}`)].some(
    (entry) => entry.status === "invalid" || entry.text !== puzzle,
  );

function mayAddRule(row: Row, puzzle: string, name: string, json: string): boolean {
  if (IS_OFF.test(json)) return false;
  if (IS_ON.test(json)) return namesRule(puzzle, name);
  if (NAMES_CLUES.test(name) && /^"?[[{]|r\dc\d|^"[\w ]{16,}"$/i.test(json) && !puzzle.includes(";")) return true;
  if (NAMES_RULES.test(name)) return STATES_CLUE.test(json) || namesRule(puzzle, cellOf(json));
  if (!STATES_CLUE.test(json) && !NAMES_REMARK.test(name)) return false;
  // Beside an answer, a remark is about that.
  return fieldOf(row, "answer") === undefined && (STATES_CLUE.test(json) || namesRule(puzzle, cellOf(json)));
}

/** The puzzle on one line. It is refused if another column names a rule that it lacks. */
export function sudokuIn(row: Row): string {
  const { text } = onlyEntry(puzzleIn(row));
  for (const [name, json] of row.fields) {
    if (!mayAddRule(row, text, name, json)) continue;
    const advice = "Write the rule in the puzzle itself, or rename the column.";
    throw new SudokuError("unread-rule", `the column ${name} may hold a rule that the puzzle lacks. ${advice}`);
  }
  return text;
}
