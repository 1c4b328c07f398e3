// HoDoKu's library lines, which `position-line.ts` describes.
import type { Place } from "@puzzlestack/stack/puzzle";
import { SIZES } from "../../../model/grid.js";
import type { Entry } from "../../entry.js";
import { positionFault, wrongLength } from "../../line.js";
import { POSITION_LINE, partsOf, positionOfLine } from "../../position-line.js";
import { oneLine } from "../format.js";
import { entryOfPosition } from "./played.js";

function readLibraryLine(text: string, place: Place): Entry | undefined {
  if (!POSITION_LINE.test(text)) return undefined;
  const { squares } = partsOf(text);
  const size = SIZES.find((side) => side * side === squares.length);
  if (!size) return wrongLength(place, squares.length);
  return positionFault(text, size, place) ?? entryOfPosition(positionOfLine(text), place);
}

export const hodokuLibrary = oneLine((text, placeAt) => readLibraryLine(text.trim(), placeAt(text.search(/\S|$/))));
