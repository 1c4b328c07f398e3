// Where f-puzzles' data is found: in its links, in some of SudokuPad's, and as JSON.
import lz from "lz-string";
import { SudokuError } from "../../../model/error.js";
import { invalid } from "../../entry.js";
import { LONGEST } from "../../f-puzzles.js";
import { entryOfBoard, refuse } from "../../native.js";
import { type Format, type Found, puzzle, type Reading } from "../format.js";
import { unescaped } from "./escapes.js";
import { boardOfFPuzzles } from "./f-puzzles-json.js";

/** Chat programs turn a link's plus signs into spaces. */
const PACKED = /(?:f-puzzles\.com\/?\?load=|(?:^|[/=])fpuz(?:zles)?(?=N4))([\w+/%=-]*)((?: [\w+/%=]+)*)/;
const OTHER_LINK = /^\s*(https?:\/\/)?([\w-]+\.)*(sudokupad\.app|crackingthecryptic\.com|f-puzzles\.com)\/\S+\s*$/i;
export const GRID_OF_OBJECTS = /"grid"\s*:\s*\[\s*\[\s*\{/;

function checkLength({ length }: string, most: number): void {
  if (length > most)
    throw new SudokuError(
      "too-large",
      `this f-puzzles data is over the limit of ${most.toLocaleString("en")} characters.`,
    );
}

function decoded(read: () => string): unknown {
  try {
    const json = read();
    checkLength(json, LONGEST.json);
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof SudokuError) throw error;
    return refuse("this f-puzzles data is damaged or cut short. Copy it again.");
  }
}

function unpacked(written: string): string {
  const packed = unescaped(written).replaceAll(" ", "+");
  checkLength(packed, LONGEST.packed);
  return lz.decompressFromBase64(packed);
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

export const fPuzzles: Format = ({ text, placeAt }) => {
  // In a comment, such a link is a source.
  const link = /^\s*(#|\/\/)|#\/sudoku/.test(text) ? null : PACKED.exec(text);
  if (link || (/^\s*\{/.test(text) && GRID_OF_OBJECTS.test(text))) {
    const read = (): string => (link ? unpacked(link[1] + link[2]) : text);
    const entry = entryOfBoard(
      () => boardOfFPuzzles(decoded(read)),
      () => placeAt(0),
    );
    return { found: [puzzle(entry)], statesRules: true };
  }
  if (!OTHER_LINK.test(text) || /[\d.]{81}/.test(text)) return undefined;
  const cause = /[/=](scl|ctc|scf)/.test(text)
    ? "is in SudokuPad's own format, which holds drawings and not rules"
    : "only names a puzzle on a server, and nothing is fetched";
  return unlessSource(puzzle(invalid(placeAt(0), `this link ${cause}. Use the puzzle's long f-puzzles link.`)));
};
