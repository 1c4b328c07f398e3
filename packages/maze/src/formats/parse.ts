import { MazeError } from "../model/error.js";
import type { Maze } from "../model/maze.js";
import { checkTitle, readBeside } from "./beside.js";
import { readCosts, splitCosts } from "./costs.js";
import { isJson, readJson } from "./data.js";
import { chooseEnds, withEnds } from "./ends.js";
import { isGridHeader, isOwnField } from "./grid-text/header.js";
import { readGridText } from "./grid-text/read.js";
import {
  BITS,
  CROSSES,
  HASHES,
  isNumeric,
  type Legend,
  legendOf,
  WALL_ADVICE,
  wallCharacters,
} from "./lenient/blocks/legend.js";
import { readDigits, readGrid } from "./lenient/blocks/read.js";
import { readBoxDrawing } from "./lenient/drawing/box.js";
import { readPostDrawing } from "./lenient/drawing/posts.js";
import { isNum, readNum } from "./lenient/micromouse.js";
import { isMapHeader, readMap } from "./lenient/moving-ai.js";
import { isPyamazeHeader, readPyamaze } from "./lenient/pyamaze.js";
import { readTiles } from "./lenient/tiles.js";
import { isLink, unwrapLink } from "./link.js";
import { isNativeRow, isPair, readNative } from "./native.js";
import {
  hasText,
  type Line,
  type ParseOptions,
  splitLines,
  type TextReading,
  textError,
  withoutRemarks,
} from "./source.js";
import { refuseRules } from "./variants.js";

interface Format {
  readonly name: string;
  /** Gives nothing if the text is not in this format. */
  readonly read: (lines: readonly Line[], options: ParseOptions) => TextReading | undefined;
}

/** A format that a line opens. */
const from =
  (isFirst: (line: Line) => boolean, read: Format["read"]): Format["read"] =>
  (lines, options) => {
    const first = lines.findIndex(isFirst);
    const reading = first < 0 ? undefined : read(lines.slice(first), options);
    return reading && { ...reading, rest: [...lines.slice(0, first), ...reading.rest] };
  };

const when =
  (fits: (lines: readonly Line[]) => boolean, read: Format["read"]): Format["read"] =>
  (lines, options) =>
    fits(lines) ? read(lines, options) : undefined;

const blocks =
  (legend: Legend, fewestRows = 1): Format["read"] =>
  (lines, options) => {
    if (isNumeric(legend)) return readDigits(lines, legend, options);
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
  { name: "tiles of a given wall", read: readTiles },
  { name: "micromouse .num", read: when(isNum, readNum) },
  {
    name: "blocks of a given wall",
    read: (lines, options) =>
      options.wall ? blocks(legendOf(wallCharacters(options.wall, lines)))(lines, options) : undefined,
  },
  { name: "box drawing", read: readBoxDrawing },
  { name: "drawing of posts", read: readPostDrawing },
  { name: "blocks of #", read: blocks(HASHES, 2) },
  { name: "blocks of X or %", read: blocks(CROSSES, 2) },
  { name: "0 and 1", read: blocks(BITS) },
  { name: "one row with a #", read: when((lines) => lines.filter(isPair).length < 2, blocks(HASHES)) },
  { name: "native, open or damaged", read: from(isPair, readNative) },
];

function read(lines: readonly Line[], options: ParseOptions): TextReading {
  for (const format of READERS) {
    const reading = format.read(lines, options);
    if (reading) return reading;
  }
  const known =
    "Give the native format (its size first), a drawing in +---+ or ┌───┐, a # grid, a Moving AI map or a PNG.";
  const place = { line: lines.find(hasText)?.number ?? 1, column: 1 };
  throw new MazeError("bad-text", `found no maze. ${known} ${WALL_ADVICE}`, place);
}

export function readText(text: string, options: ParseOptions = {}): Maze {
  const given = withoutRemarks(splitLines(text), options);
  const svg = given.find(({ text }) => /<svg[\s>]|<svg$/i.test(text));
  if (svg)
    throw textError(
      svg,
      0,
      "this is an SVG picture, which is not read as text. Open it as a picture, or save it as a PNG.",
    );
  // Beside a maze, a link is only its title.
  const lines = given.some(isGridHeader) && given.filter(isOwnField).length > 1 ? given : unwrapLink(given);
  if (lines !== given) {
    const titles = given.filter((line) => !isLink(line));
    refuseRules(titles);
    for (const title of titles) checkTitle(title, false);
    if (options.columnsFirst || options.wall)
      options.onNote?.("A link is read as the page reads it, whatever order or wall characters are given.");
    options = { ...options, columnsFirst: undefined, wall: undefined, onOtherOrder: undefined };
  }
  if (isJson(lines)) return withEnds(readJson(lines), options);
  const [own, costs] = splitCosts(lines);
  return readCosts(readMaze(own, options), costs);
}

function readMaze(lines: readonly Line[], options: ParseOptions): Maze {
  if (lines.some(isGridHeader)) {
    if (options.columnsFirst) options.onNote?.('Under a "grid:" header the row always comes first, so it is read so.');
    if (options.wall) options.onNote?.('Under a "grid:" header letters give the walls, so no wall character is used.');
    return readGridText(lines, options);
  }
  refuseRules(lines);
  return chooseEnds(readBeside(read(lines, options), options), options);
}
