// The sudoku of a row.
import { type Entry, parseAll, SudokuError } from "@puzzlestack/sudoku";
import { cellOf, fieldOf, puzzleIn, type Row } from "../shared/rows/row.js";

type Read = Extract<Entry, { status: "read" }>;

// Other columns are the user's own, but one that is named or written in these ways may say what the rules are.
const NAMES_CLUES = /cage|region|thermo|arrow/i;
const NAMES_RULES = /rule|variant|constraint|^(type|kind)$/i;
const NAMES_REMARK = /note|comment|remark|title|description|tag|label|category/i;
const STATES_CLUE = /^"\s*[a-z][a-z -]{0,20}( \d+)?:\s*r\d+c\d/i;
const IS_FIELD = /^"\s*(?!title|author|text|solution)[a-z][a-z-]*[\s\d,]*:/i;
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
  if (!STATES_CLUE.test(json) && !IS_FIELD.test(json) && !NAMES_REMARK.test(name)) return false;
  // Beside an answer, a remark is about that.
  return fieldOf(row, "answer") === undefined && (STATES_CLUE.test(json) || namesRule(puzzle, cellOf(json)));
}

/** The puzzle with the rule that a cell writes as a field, as `cage 3: r1c1 r1c2`. Nothing for any other cell. */
function withField(row: Row, puzzle: string, name: string, json: string): string | undefined {
  if (!IS_FIELD.test(json) || /^(puzzle|answer|solution)$/i.test(name.trim())) return undefined;
  if (NAMES_REMARK.test(name) && fieldOf(row, "answer") !== undefined) return undefined;
  const [entry, ...others] = parseAll(`${puzzle}; ${cellOf(json)}`);
  return entry.status === "read" && others.length === 0 && entry.text !== puzzle ? entry.text : undefined;
}

const lacking = (what: string, advice: string): SudokuError =>
  new SudokuError(
    "unread-rule",
    `${what} may hold a rule that the puzzle lacks. Write the rule in the puzzle itself, or ${advice}.`,
  );

/**
 * The puzzle on one line. Its fields may have cells of their own, since a semicolon parts both fields and cells. It is
 * refused if another column, or a remark above it, names a rule that it lacks.
 */
export function sudokuIn(row: Row): string {
  let { text } = onlyEntry(puzzleIn(row));
  const others: [name: string, json: string][] = [];
  for (const [name, json] of row.fields) {
    const fuller = withField(row, text, name, json);
    if (fuller) text = fuller;
    else others.push([name, json]);
  }
  for (const [name, json] of others)
    if (mayAddRule(row, text, name, json)) throw lacking(`the column ${name}`, "rename the column");
  if (row.remarks && namesRule(text, row.remarks)) throw lacking("the title or remark above", "reword that");
  return text;
}
