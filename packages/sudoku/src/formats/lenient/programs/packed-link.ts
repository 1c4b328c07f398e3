// Where the data of f-puzzles and SudokuPad is found: in their links, and as JSON. Their kin's data is refused.
import type { Place } from "@puzzlestack/stack/puzzle";
import lz from "lz-string";
import { fail, SudokuError } from "../../../model/error.js";
import { type Entry, invalid } from "../../entry.js";
import { entryOfBoard } from "../../native.js";
import { LONGEST } from "../../packing.js";
import { type Format, type Found, puzzle, type Reading } from "../format.js";
import { unescaped } from "./escapes.js";
import { itemOf } from "./f-puzzles-fields.js";
import { boardOfFPuzzles } from "./f-puzzles-json.js";
import { boardOfSudokuPad, unzipped } from "./sudokupad.js";
import { programOfJson, programOfLink, refuseProgram } from "./unread-programs.js";

/** Chat programs turn a link's plus signs into spaces. */
const PACKED =
  /(?:f-puzzles\.com\/?\?load=|(?:^|[/=])(?:fpuz(?:zles)?|scl|ctc)(?=N4)|^(?=N4Ig))([\w+/%=-]*)((?: [\w+/%=]+)*)/g;
const SHORT_LINK = /^\s*(https?:\/\/)?([\w-]+\.)*(sudokupad\.app|crackingthecryptic\.com|f-puzzles\.com)\/\S+\s*$/i;
const GRID_OF_OBJECTS = /"(grid|cells|ce)"\s*:\s*\[\s*\[\s*\{/;

function checkLength({ length }: string, most: number): void {
  if (length > most)
    throw new SudokuError(
      "too-large",
      `this f-puzzles or SudokuPad data is over the limit of ${most.toLocaleString("en")} characters.`,
    );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only SudokuPad's shortened form begins with a bare name.
    if (!/^\{\w+:/.test(text)) throw error;
    return JSON.parse(unzipped(text));
  }
}

function decoded(read: () => string): unknown {
  try {
    const json = read();
    checkLength(json, LONGEST.json);
    return parsed(json);
  } catch (error) {
    if (error instanceof SudokuError) throw error;
    return fail("this f-puzzles or SudokuPad data is damaged or cut short. Copy it again.");
  }
}

function unpacked(written: string): string {
  const packed = unescaped(written).replaceAll(" ", "+");
  checkLength(packed, LONGEST.packed);
  return lz.decompressFromBase64(packed);
}

/** Whether the data ends here, so that the words after it are no part of it. */
function isWhole(written: string): boolean {
  try {
    return decoded(() => unpacked(written)) !== undefined;
  } catch {
    return false;
  }
}

/** The packed data of each link. A Markdown link gives its address twice. */
function linksIn(text: string): Set<string> {
  const links = Array.from(text.matchAll(PACKED), ([, start, more]) =>
    more && !isWhole(start) ? start + more : start,
  );
  return new Set(links);
}

/** A link with no data that we read is refused, unless it is only the source of squares below it. */
function unlessSource(refusal: Found): Reading {
  return {
    found: [],
    next(below, readPart) {
      if (below.text.trim() === "") return unlessSource(refusal);
      return /^[\s\d.|+_-]+$/.test(below.text) ? { found: readPart(below) } : undefined;
    },
    unfinished: () => [refusal],
  };
}

function entryOf(read: () => string, place: Place): Entry {
  return entryOfBoard(
    () => {
      const data = itemOf(decoded(read));
      return "cells" in data || "ce" in data ? boardOfSudokuPad(data) : boardOfFPuzzles(data);
    },
    () => place,
  );
}

export const isProgramsJson = (text: string): boolean =>
  /^\s*\{/.test(text) && (GRID_OF_OBJECTS.test(text) || programOfJson(text) !== undefined);

export const packedLinks: Format = ({ text, placeAt }) => {
  const place = placeAt(0);
  if (isProgramsJson(text)) {
    const program = GRID_OF_OBJECTS.test(text) ? undefined : programOfJson(text);
    return { found: [puzzle(program ? refuseProgram(place, program) : entryOf(() => text, place))], statesRules: true };
  }
  // In a comment, a link is a source.
  if (/^\s*(#|\/\/)|#\/sudoku/.test(text)) return undefined;
  if (text.search(PACKED) >= 0) {
    const links = linksIn(text);
    const rest = text.replace(PACKED, (_, start: string, more: string) => (links.has(start) ? more : ""));
    return { found: [...links].map((link) => puzzle(entryOf(() => unpacked(link), place))), statesRules: true, rest };
  }
  const program = programOfLink(text);
  if (!(program || SHORT_LINK.test(text)) || /[\d.]{81}/.test(text)) return undefined;
  const message = "this link only names a puzzle on a server, and nothing is fetched. Use its long f-puzzles link.";
  return unlessSource(puzzle(program ? refuseProgram(place, program) : invalid(place, message)));
};
