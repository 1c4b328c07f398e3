// Plain squares: a whole puzzle on a line, or one row of a grid.

import type { Place } from "@puzzlestack/stack/puzzle";
import { symbolOf } from "../../model/digits.js";
import { hasBoxes, SIZES } from "../../model/grid.js";
import { BLANK_SYMBOLS, type Entry, invalid } from "../entry.js";
import { isLineLength, readLine } from "../line.js";
import { type Cell, type Line, oneLine, puzzle, type Reading, SKIPPED } from "./format.js";
import { clueIn } from "./remarks.js";

const LONGEST_ROW = 5000;
/** The longest row has 16 squares, so a run of more is meant as a whole puzzle. */
const LONG_RUN = /[^\s,;:|#"'<>=[\](){}]{20,}/g;
const SYMBOL = /[\d._*?·xa-g-]/gi;
/** A row of any size from 10 to 15, which only a jigsaw has. */
const JIGSAW_ROW = /^\s*([\da-f.][ ,]){9,14}[\da-f.]\s*$/i;
const BARS = /[|!│┃║¦]/g;
const RULE_MARK = /[+=~─━═┄]/;
const DRAWING = /^([\s+=~|!¦:.,;'"`*_#/\\\u2500-\u257f–—-]|x(?=[-=]{3})|(?<=[-=]{3})x)*$/i;
const DATE = /^\s*((19|20)\d\d([-/.])[01]\d\3[0-3]\d|[0-3]\d([-/.])[0-3]\d\4(19|20)\d\d)\s*$/;
const LETTERS_16 = /^[a-p._*?·x0-]+$/i;
/** A spreadsheet's #REF! or #N/A is a faulty cell, and begins no comment. */
const TRAILING_COMMENT = /(#(?!N\/A|[A-Z/0]+[!?])|\/\/).*/;

export const isBlank = ({ text }: Cell): boolean => text.length <= 1 && BLANK_SYMBOLS.includes(text);

/** Dashes between corners, such as `*-------*`, are a rule unless they could be a row of blanks. */
function isRule(text: string): boolean {
  if (RULE_MARK.test(text)) return DRAWING.test(text);
  const marks = text.replace(/\s/g, "");
  return text.includes("---") && /^[*.:'][-.*:']*[*.:']$/.test(marks) && !hasBoxes(marks.length);
}

export const overlongLine = oneLine((text, placeAt) => {
  if (text.length <= LONGEST_ROW) return undefined;
  const fault = `this line has ${text.length} characters, too many for one sudoku`;
  return invalid(placeAt(0), `${fault}. Put each puzzle on its own line.`);
});

export function squares({ text, placeAt }: Line): Reading {
  const { line } = placeAt(0);
  const body = text.replace(TRAILING_COMMENT, "");
  // The # of "Puzzle #1" begins no comment.
  const run = puzzleRun(body) ?? (/^[\p{L}\s]+#\d/u.test(text) ? puzzleRun(text) : undefined);
  if (run) return { found: [puzzle(readLine(run[0], (offset) => placeAt(run.index + offset)))], rest: text };
  if (isRule(body)) return SKIPPED;
  // However many of its symbols are wrong, a line of just this length is meant as a puzzle.
  if (/^(?=.*[\d.])(?!.*r\dc\d)[^\s,;|/]{81}$/i.test(body))
    return { found: [puzzle(readLine(body, placeAt))], rest: "" };

  const fields = fieldsOf(body, /[,;\t]/.exec(body)?.[0] ?? ",", placeAt);
  const faulty = fields.filter((field) => !isBlank(field) && !/^"?\d*"?$/.test(field.text));
  // A spreadsheet's row with one faulty cell is still a row, so that the fault is named.
  if (
    fields.length === 9 &&
    faulty.length === 1 &&
    faulty[0].text.length > 1 &&
    /[^\d\s.|"[\]()]/.test(faulty[0].text) &&
    fields.some((field) => /^\d$/.test(field.text))
  ) {
    return { found: [{ kind: "row", row: { line, cells: fields } }] };
  }
  const cells = splitCells(body, placeAt);
  const symbols = cells.map((cell) => cell.text).join("");
  const letters = symbols.replace(/[^\p{L}]|x/giu, "");
  const isLarge = (cells.length === 12 || cells.length === 16 || cells.length > 100) && !/[^a-g]/i.test(letters);
  const words: Reading = { found: [{ kind: "words", text, place: placeAt(0) }], rest: text };
  if (letters.length > 1 && !isLarge && !isLettered(cells.map(symbolOfCell).join("")) && !JIGSAW_ROW.test(body))
    return words;
  if (/[<>^=]/.test(body) || DATE.test(body)) return words;
  if (cells.length === 0) return SKIPPED;
  if (cells.length < 20 || (cells.every(isBlank) && !isLineLength(cells.length))) {
    const mayBeTitle = !/^[\d.]{9}$/.test(symbols) && !/\d\s\s+\d/.test(body) && !clueIn(body);
    return { found: [{ kind: "row", row: { line, cells, mayBeTitle } }] };
  }
  // A shorter list, or one with larger numbers, is more likely clues than a puzzle that is cut short.
  const isNear = SIZES.some((size) => Math.abs(cells.length - size * size) < size / 2);
  const isMeant = isNear || isLineLength(symbols.length) || (cells.length > 36 && !/[\s,][1-9]\d[\s,]/.test(body));
  return isMeant ? { found: [puzzle(readCells(cells))], rest: "" } : words;
}

/** A row or the whole of a 16x16 in the letters A to P. A word of such letters has no blank, and repeats some. */
const isLettered = (symbols: string): boolean =>
  (symbols.length === 16 || symbols.length === 256) &&
  LETTERS_16.test(symbols) &&
  (symbols.length > 16 || /[^a-p]|^(?!.*(.).*\1)/i.test(symbols));

export const symbolOfCell = ({ text }: Cell): string =>
  /^(0\d|1[0-6])$/.test(text) ? symbolOf(Number(text)) : text || ".";

/** Reads cells that make up a whole puzzle. */
export function readCells(cells: readonly Cell[]): Entry {
  const symbols = cells.map(symbolOfCell);
  const places = symbols.flatMap((symbol, index) => Array.from(symbol, () => cells[index].place));
  return readLine(symbols.join(""), (offset) => places[offset] ?? cells[0].place);
}

/** The run of characters that is meant as the puzzle, among ratings, names and solutions. */
function puzzleRun(text: string): RegExpExecArray | undefined {
  const runs = [...text.matchAll(LONG_RUN)].filter(([run]) => {
    if (/^(.)\1*$/.test(run)) return isLineLength(run.length) && run.length !== 64 && /[.0_x]/i.test(run[0]);
    const share = (run.match(SYMBOL)?.length ?? 0) / run.length;
    return isLettered(run) || (/\d/.test(run) && share > 0.8 && !isSlashed(run));
  });
  const whole = runs.filter(([run]) => isLineLength(run.length));
  const longest = runs.toSorted((a, b) => b[0].length - a[0].length).at(0);
  const hasBlanks = (run: RegExpExecArray): boolean => /[^1-9a-p]/i.test(run[0]);
  // Some files put the solution beside the puzzle, and it must not stand in for a puzzle that is cut short.
  const cutShort = whole.length > 0 ? runs.find(hasBlanks) : undefined;
  // Three bands with spaces between them are one puzzle.
  if (runs.length === 3 && runs.every(([run]) => run.length === 27)) return undefined;
  return whole.find(hasBlanks) ?? cutShort ?? whole.at(0) ?? longest;
}

const isSlashed = (run: string): boolean => run.split("/").length > 3;

function splitCells(text: string, placeAt: (offset: number) => Place): Cell[] {
  const cellsOf = (pattern: RegExp, source: string): Cell[] =>
    Array.from(source.matchAll(pattern), (match) => ({ text: match[0], place: placeAt(match.index) }));
  const unquoted = text.replace(/\b(null|none)\b/gi, (word) => ".".padEnd(word.length)).replace(/["'/]/g, " ");
  const separator = [",", ";", "\t", "|"].find((mark) => unquoted.split(mark).length > (mark === "|" ? 8 : 3));
  const fields = separator ? fieldsOf(unquoted, separator, placeAt) : undefined;
  const words = cellsOf(/[^\s,;]+/g, unquoted.replace(BARS, " "));
  const cells = fields?.every((field) => !/\s/.test(field.text)) ? fields : words;
  const isNumber = (cell: Cell): boolean => /^(.?|0\d|1[0-6])$/.test(cell.text);
  const isMarks = (cell: Cell): boolean => isBlank(cell) || /^[1-9a-g]+$/i.test(cell.text);
  if (cells.every(isNumber) && (cells.length > 9 || cells.every((cell) => cell.text.length < 2))) return cells;
  if (hasBoxes(cells.length) && cells.every(isMarks) && !isGrouped(cells)) return cells;
  const characters = cellsOf(/[^\s,;]/g, unquoted.replace(BARS, " "));
  return (cells === fields && cells.length === 9) || characters.length === 0 ? cells : characters;
}

/** Four groups of four are a full row of a 16x16, not the pencil marks of a 4x4. */
const isGrouped = (cells: readonly Cell[]): boolean =>
  cells.length === 4 && cells.some(({ text }) => /[^1-4]/.test(text));

function fieldsOf(text: string, separator: string, placeAt: (offset: number) => Place): Cell[] {
  let offset = 0;
  const fields = text.split(separator).map((field) => {
    const place = placeAt(offset + Math.max(0, field.search(/\S/)));
    offset += field.length + 1;
    // A spreadsheet or a data frame may write 5 as 5.0.
    return { text: field.trim().replace(/^(\d+)\.0$/, "$1"), place };
  });
  if (separator === "|" && fields[0].text === "" && fields.at(-1)?.text === "") return fields.slice(1, -1);
  return fields;
}
