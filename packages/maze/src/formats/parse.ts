import { MazeError } from "../model/error.js";
import type { AnyMaze } from "../model/grid-maze.js";
import { isJson, readJson } from "./data.js";
import { chooseEnds, withEnds } from "./ends.js";
import { isGridHeader, isOwnField } from "./grid-text/header.js";
import { readGridText } from "./grid-text/read.js";
import { BITS, CROSSES, HASHES, isNumeric, type Legend, legendOf, WALL_ADVICE } from "./lenient/blocks/legend.js";
import { readGrid, unfoldArray } from "./lenient/blocks/read.js";
import { isBorder, readDrawing } from "./lenient/drawing.js";
import { isNum, readNum } from "./lenient/micromouse.js";
import { isMapHeader, readMap } from "./lenient/moving-ai.js";
import { isPyamazeHeader, readPyamaze } from "./lenient/pyamaze.js";
import { unwrapLink } from "./link.js";
import { isNativeRow, isPair, readNative } from "./native.js";
import { hasText, type Line, type ParseOptions, type Reading, splitLines } from "./source.js";
import { refuseVariantLines } from "./variants.js";

interface Format {
  readonly name: string;
  /** Gives nothing if the text is not in this format. */
  readonly read: (lines: readonly Line[], options: ParseOptions) => Reading | undefined;
}

/** A format that a line opens. What stands above that line is a title. */
const from =
  (isFirst: (line: Line) => boolean, read: Format["read"]): Format["read"] =>
  (lines, options) => {
    const first = lines.findIndex(isFirst);
    return first < 0 ? undefined : read(lines.slice(first), options);
  };

const when =
  (fits: (lines: readonly Line[]) => boolean, read: Format["read"]): Format["read"] =>
  (lines, options) =>
    fits(lines) ? read(lines, options) : undefined;

const blocks =
  (legend: Legend, fewestRows = 1): Format["read"] =>
  (source, options) => {
    const lines = isNumeric(legend) ? source.flatMap(unfoldArray) : source;
    return lines.filter(legend.isRow).length < fewestRows ? undefined : readGrid(lines, legend, options);
  };

/** Pairs of numbers also stand above block grids, and a native file's comments may look like rows of one. */
const isNative = (lines: readonly Line[]): boolean =>
  lines.filter(isPair).length > 1 && lines.some((line) => isNativeRow(line) && !isPair(line));

/** The first that fits is taken, so the more distinctive come first. */
const READERS: readonly Format[] = [
  { name: "native", read: when(isNative, from(isPair, readNative)) },
  { name: "Moving AI", read: from(isMapHeader, readMap) },
  { name: "pyamaze", read: from(isPyamazeHeader, readPyamaze) },
  { name: "micromouse .num", read: when(isNum, readNum) },
  {
    name: "blocks of a given wall",
    read: (lines, options) => (options.wall ? blocks(legendOf(options.wall))(lines, options) : undefined),
  },
  { name: "drawing", read: from(isBorder, readDrawing) },
  { name: "blocks of #", read: blocks(HASHES, 2) },
  { name: "blocks of X or %", read: blocks(CROSSES, 2) },
  { name: "0 and 1", read: blocks(BITS, 2) },
  { name: "one row with a #", read: when((lines) => lines.filter(isPair).length < 2, blocks(HASHES)) },
  { name: "native, open or damaged", read: from(isPair, readNative) },
];

function read(lines: readonly Line[], options: ParseOptions): Reading {
  for (const format of READERS) {
    const reading = format.read(lines, options);
    if (reading) return reading;
  }
  const known = "Give the native format (its size first), a +---+ drawing, a # grid, a Moving AI map or a PNG.";
  const place = { line: lines.find(hasText)?.number ?? 1, column: 1 };
  throw new MazeError("bad-text", `found no maze. ${known} ${WALL_ADVICE}`, place);
}

export function readText(text: string, options: ParseOptions = {}): AnyMaze {
  const given = splitLines(text);
  // Beside a maze, a link is only its title.
  const lines = given.some(isGridHeader) && given.filter(isOwnField).length > 1 ? given : unwrapLink(given);
  if (isJson(lines)) return withEnds(readJson(lines), options);
  if (lines.some(isGridHeader)) {
    if (options.columnsFirst) options.onNote?.('Under a "grid:" header the row always comes first, so it is read so.');
    if (options.wall) options.onNote?.('Under a "grid:" header letters give the walls, so no wall character is used.');
    return readGridText(lines, options);
  }
  refuseVariantLines(lines);
  return chooseEnds(read(lines, options), options);
}
