// Reads which squares are to be given: on one line, or a row to a line.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../model/error.js";

/** A 16x16 pattern, ruled and titled, has some 2,000. */
const MOST_CHARACTERS = 20_000;
/** Digits count as givens, so a puzzle serves as its own pattern. */
const GIVEN = /[x×*#1-9A-G]/iu;
const BLANK = /[.·0_-]/u;
const DECORATION = /[\s|!"'[\],;/\u2500-\u257f]/u;
const RULED = /^[\s|!,;"*+=\u2500-\u257f-]*$/u;

interface Line {
  readonly text: string;
  readonly number: number;
}

interface Row extends Line {
  readonly squares: readonly boolean[];
}

const ADVICE = "Write x for a given and a dot for a blank.";

const isSquare = (symbol: string): boolean => GIVEN.test(symbol) || BLANK.test(symbol);
const badSymbolIn = ({ text }: Line): string | undefined =>
  Array.from(text).find((symbol) => !isSquare(symbol) && !DECORATION.test(symbol));
/** As against a title or a remark. */
const looksLikeRow = ({ text }: Line): boolean =>
  2 * (text.match(/[x.]/gi)?.length ?? 0) >= text.replace(/[\s,;|]/g, "").length;

const badSymbolFault = (line: Line): string =>
  `line ${line.number} of the pattern has ${nameValue(badSymbolIn(line))}. ${ADVICE}`;

/** A sheet's empty rows, or a separator that ends each row, are no squares if the grid is square only without them. */
function withoutPadding(rows: Row[]): Row[] {
  const width = rows[0]?.squares.length;
  const used = rows.filter(({ squares }) => squares.includes(true));
  if (used.length === width) return used;
  const hasEnding = width === rows.length + 1 && rows.every(({ squares }) => !squares.at(-1));
  return hasEnding ? rows.map((row) => ({ ...row, squares: row.squares.slice(0, -1) })) : rows;
}

/** The squares of each line that has any. What the lines use for a blank tells what dashes and commas mean. */
function rowsOf(lines: readonly Line[]): Row[] {
  const hasDots = lines.some(({ text }) => /[.·0_]/u.test(text));
  const hasDashes = !hasDots && lines.some(({ text }) => text.includes("-") && /[x×#1-9]/iu.test(text));
  const isSheet = !hasDots && !hasDashes && lines.some(({ text }) => /[,;\t]/.test(text));
  const isRuled = (text: string): boolean =>
    RULED.test(text) && (/[+=\u2500-\u257f]/u.test(text) || (text.includes("-") && (hasDots || isSheet)));
  // A spreadsheet leaves a blank's cell empty.
  const filledIn = (text: string): string =>
    text
      .split(/[,;\t]/)
      .map((cell) => cell.replaceAll('"', "").trim() || ".")
      .join("");
  const rows = lines.flatMap((line) => {
    if (isRuled(line.text) || !/[^ ]/.test(line.text)) return [];
    const symbols = Array.from(isSheet ? filledIn(line.text) : line.text).filter(isSquare);
    return symbols.length > 0 ? { ...line, squares: symbols.map((symbol) => GIVEN.test(symbol)) } : [];
  });
  return isSheet ? withoutPadding(rows) : rows;
}

/** For each square, whether it is given. Titles and remarks on lines of their own are passed over. */
export function readPattern(text: string): boolean[] {
  if (text.length > MOST_CHARACTERS) fail("a pattern has at most 20,000 characters.", "too-large");
  // Word processors make one character of three dots.
  const lines = text
    .replaceAll("…", "...")
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line, number: index + 1 }));
  const faulty = lines.find((line) => badSymbolIn(line) && looksLikeRow(line));
  if (faulty) fail(badSymbolFault(faulty));
  const rows = rowsOf(lines.filter((line) => !badSymbolIn(line)));
  const squares = rows.flatMap((row) => row.squares);
  const size = Math.sqrt(squares.length);
  const width = rows.length === 1 ? squares.length : size;
  if (Number.isInteger(size) && size >= 4 && size <= 16 && rows.every((row) => row.squares.length === width))
    return squares;
  const worded = rows.length === 0 && lines.find(badSymbolIn);
  if (worded) fail(badSymbolFault(worded));
  const usual = rows.map((row) => row.squares.length).sort((one, other) => one - other)[rows.length >> 1];
  const odd = rows.find((row) => row.squares.length !== usual);
  if (odd) fail(`line ${odd.number} of the pattern has ${odd.squares.length} squares, where others have ${usual}.`);
  const shape = rows.length > 1 ? `${rows.length} rows of ${usual}` : squares.length;
  return fail(`the pattern has ${shape} squares, but a 9x9 has 81, on one line or in 9 rows. ${ADVICE}`);
}
