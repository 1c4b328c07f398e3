// A game ID of Simon Tatham's Solo, as 3x3:c2b6_4…: a region's height and width, then digits and runs of blanks.
import type { Place } from "@puzzlestack/stack/puzzle";
import { symbolOf } from "../../../model/digits.js";
import { gridOf, SIZES } from "../../../model/grid.js";
import { badSymbol, type Entry, invalid } from "../../entry.js";
import { isLineLength, readLine } from "../../line.js";
import { refuseVariant } from "./variant.js";

const ID = /^(\d\d?)(?:x(\d\d?)|(?=j))([a-z][a-z\d]{0,15})?(?::(?=\w*[a-z_])([\w,]{4,})|#\d{6,})$/;
const VARIANTS = { x: "diagonal (X)", j: "jigsaw", k: "killer" } as const;

export function readSoloId(text: string, place: Place): Entry | undefined {
  const id = ID.exec(text);
  if (!id) return undefined;
  const [, height, width = "1", flags = "", squares] = id;
  // A size may also stand as a label, before a word or a plain line.
  if (squares && (!/\d|^z/.test(squares) || (isLineLength(squares.length) && /^[\d_x]+$/.test(squares))))
    return undefined;
  // Of the other flags, a d and its letter give the difficulty, and the rest the symmetry.
  const rules = flags.replace(/md|d./g, "") + (width === "1" ? "j" : "");
  const variants = Object.entries(VARIANTS).flatMap(([flag, name]) => (rules.includes(flag) ? name : []));
  if (variants.length > 0) return refuseVariant(place, variants.join(", "));
  if (!squares) return invalid(place, "this is Solo's random seed, which holds no puzzle. Copy its game ID instead.");
  const size = SIZES.find((side) => side === Number(height) * Number(width));
  if (!size || gridOf(size).regionRows !== Number(height)) {
    const grid = `${Number(height) * Number(width)}`;
    return invalid(
      place,
      `this Solo ID is a ${grid}x${grid} with regions of ${height}x${width}. Only 2x2, 2x3, 3x3, 3x4 and 4x4 can be read.`,
    );
  }
  const odd = squares.match(/\d+|[A-Z,]/g)?.find((part) => !(Number(part) >= 1 && Number(part) <= size));
  if (odd) return badSymbol(place, odd.slice(0, 20), size);
  const line = squares.replace(/\d+|./g, (part) => {
    if (part === "_") return "";
    return part >= "a" ? ".".repeat(Number.parseInt(part, 36) - 9) : symbolOf(Number(part));
  });
  if (line.length === size * size) return readLine(line, () => place);
  return invalid(place, `this Solo ID has ${line.length} squares, not ${size * size}. Copy it again.`);
}
