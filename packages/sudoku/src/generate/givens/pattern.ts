// Reads which squares are to be given: on one line, or a row to a line.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";

/** A 16x16 pattern, ruled and titled, has some 2,000. */
const MOST_CHARACTERS = 20_000;
/** Digits count as givens, so a puzzle serves as its own pattern. */
const GIVEN = /[x×*#1-9A-G]/iu;
const BLANK = /[.·0_-]/u;
const DECORATION = /[\s|!"'[\],;/\u2500-\u257f]/u;
const RULED = /^[\s|!,;"*+=\u2500-\u257f-]*$/u;

const isSquare = (symbol: string): boolean => GIVEN.test(symbol) || BLANK.test(symbol);
const isStray = (symbol: string): boolean => !isSquare(symbol) && !DECORATION.test(symbol);

function refuse(fault: string, line?: number): never {
  throw new SudokuError("bad-text", `${line ? `line ${line} of the pattern` : "the pattern"} ${fault}`);
}

/** A spreadsheet leaves a blank's cell empty. */
function symbolsOf(text: string, isSheet: boolean): string[] {
  const cells = text.split(/[,;\t]/).map((cell) => cell.replaceAll('"', "").trim());
  return Array.from(isSheet ? cells.map((cell) => cell || ".").join("") : text);
}

/** For each square, whether it is given. */
export function readPattern(text: string): boolean[] {
  if (typeof text !== "string")
    throw new SudokuError("bad-option", `a pattern is text of x and dots, not ${nameValue(text)}.`);
  if (text.length > MOST_CHARACTERS) throw new SudokuError("too-large", "a pattern has at most 20,000 characters.");
  // Word processors make one character of three dots.
  const lines = text
    .replaceAll("…", "...")
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line, number: index + 1 }));
  const isWords = ({ line }: { line: string }): boolean =>
    /^\s*(#\s+\p{L}{2}|\/\/)|(?!x)\p{Ll}{2}|[h-wyz]/u.test(line.replaceAll("x", " "));
  const hasSquares = ({ line }: { line: string }): boolean => Array.from(line).filter(isSquare).length >= 4;
  const body = lines.filter((each) => !isWords(each));
  const hasDots = body.some(({ line }) => /[.·0_]/u.test(line));
  const hasDashes = !hasDots && body.some(({ line }) => line.includes("-") && /[x×#1-9]/iu.test(line));
  const isSheet = !hasDots && !hasDashes && body.some(({ line }) => /[,;\t]/.test(line));
  const isRuled = (line: string): boolean =>
    RULED.test(line) && (/[+=\u2500-\u257f]/u.test(line) || (line.includes("-") && (hasDots || isSheet)));
  const rows = body.flatMap(({ line, number }) => {
    const symbols = isRuled(line) || !/[^ ]/.test(line) ? [] : symbolsOf(line, isSheet);
    const stray = symbols.find(isStray);
    if (stray) refuse(`has ${nameValue(stray)}. Write x for a given and a dot for a blank.`, number);
    const squares = symbols.filter(isSquare).map((symbol) => GIVEN.test(symbol));
    return squares.length > 0 ? [{ squares, number }] : [];
  });
  const squares = rows.flatMap((row) => row.squares);
  const size = Math.sqrt(squares.length);
  if (Number.isInteger(size) && size >= 4 && size <= 16 && rows.every((row) => row.squares.length % size === 0))
    return squares;
  const spoilt = lines.find((each) => isWords(each) && hasSquares(each) && /[.·_]{2}|\.x|x\./iu.test(each.line));
  if (spoilt) refuse("has other letters than x. Write x for a given and a dot for a blank.", spoilt.number);
  const odd = rows.length >= 4 && rows.find((row) => row.squares.length !== rows.length);
  if (odd) refuse(`has ${odd.squares.length} squares, but there are ${rows.length} rows.`, odd.number);
  return refuse(`has ${squares.length} squares, but a 9x9 has 81: x for a given and a dot for a blank.`);
}
