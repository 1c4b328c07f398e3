import { csv } from "./csv.js";
import { blankLine, comment, decoration, qqwingRemark, section } from "./decoration.js";
import type { Format, Found, Line, Reading } from "./format.js";
import { nativeLine } from "./native-line.js";
import { nestedArrays } from "./nested-arrays.js";
import { iss } from "./programs/iss-link.js";
import { jsudokuCode } from "./programs/jsudoku.js";
import { openSudokuGame, xml } from "./programs/opensudoku.js";
import { packedLinks } from "./programs/packed-link.js";
import { hodokuLibrary } from "./programs/played.js";
import { sdxRow } from "./programs/sdx.js";
import { soloVariant } from "./programs/solo.js";
import { bareLink, linksAndIds } from "./programs/words.js";
import { pzprv3 } from "./pzprv3.js";
import { spacedRow } from "./spaced.js";
import { squareALine } from "./square-a-line.js";
import { overlongLine, squares } from "./squares.js";
import { tooLarge } from "./too-large.js";

/** Every format, in the order tried. The first that takes a line has it, so the more particular stand first. */
const FORMATS: readonly Format[] = [
  blankLine,
  nativeLine,
  pzprv3,
  packedLinks,
  iss,
  section,
  xml,
  bareLink,
  comment,
  jsudokuCode,
  soloVariant,
  nestedArrays,
  csv,
  // The formats above take a line of any length.
  overlongLine,
  decoration,
  qqwingRemark,
  tooLarge,
  squareALine,
  spacedRow,
  hodokuLibrary,
  openSudokuGame,
  sdxRow,
  linksAndIds,
];

/** What no format takes is plain squares, or words. */
export function readAnyFormat(line: Line): Reading {
  for (const format of FORMATS) {
    const reading = format(line, readPart);
    if (reading) return reading;
  }
  return squares(line);
}

export function readPart(part: Line): readonly Found[] {
  const reading = readAnyFormat(part);
  // Rules in a cell may be meant for a grid in the next, so they are left as words, to be doubted.
  const { found, unfinished } = reading.belowGrid ? squares(part) : reading;
  return unfinished ? [...found, ...unfinished()] : found;
}
