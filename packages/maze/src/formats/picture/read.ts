// Reads a picture in one way after another, and answers with the first reading that its pixels bear out.
import { MazeError } from "../../model/error.js";
import { type Ends, type Maze, SOLID } from "../../model/maze.js";
import { readCosts } from "../png/costs.js";
import { type Bitmap, insideMargin, PIXEL, statedLattice } from "../png/lattice.js";
import { type Box, heightOf, widthOf } from "./blobs.js";
import { finestScaleOf, readByPixels, scaleOf } from "./by-pixels.js";
import { checkAnswer } from "./check.js";
import { type PictureOptions, placeEnds } from "./ends.js";
import { readBitmap, readExactly } from "./exact.js";
import { type Figure, findFigures } from "./figure.js";
import { fitSquares } from "./fit.js";
import { type Ink, readInk } from "./ink.js";
import { findMarks } from "./marks.js";
import { withDarkWalls } from "./negative.js";
import { greyOf, type Pixels } from "./pixels.js";
import { badPicture, type PictureReading, type Scene } from "./reading.js";
import { inkIn, pixelOf } from "./ruling.js";
import { hasNoPassage } from "./squares.js";

export type { PictureOptions };

/** No camera or screen gives more, so a larger picture is a program's, and is read exactly. */
const MOST_TO_FIT = 65_000_000;
/** Blocks of so many whole pixels are squares, however wide the passages between them. */
const PLAIN_BLOCK = 5;
/** Blocks with more than so many across a passage are likelier to be parts of thin walls. */
const WIDEST_PASSAGE = 8;
/** No camera gives walls that change so often, for each pixel. */
const FINEST = { pixels: 4_000_000, changes: 0.25 } as const;

function isTooFineToFit({ pixels }: Bitmap): boolean {
  if (pixels.length > MOST_TO_FIT) return true;
  let changes = 0;
  for (let at = 1; at < pixels.length; at++) changes += (pixels[at] ^ pixels[at - 1]) & PIXEL.wall;
  return pixels.length > FINEST.pixels && changes > FINEST.changes * pixels.length;
}

/** Whether edges pass through a middle grey, in some rows. A pixel is then no square. */
function isSmoothed(pixels: Pixels): boolean {
  const colours = new Int32Array(pixels.width);
  let [edges, blends] = [0, 0];
  for (let y = 0; y < pixels.height; y += 1 + 2 * Math.floor(pixels.height / 100)) {
    pixels.readRow(y, colours);
    const greys = colours.map(greyOf);
    for (let x = 2; x < greys.length; x++) {
      const [before, after] = [greys[x - 1] - greys[x - 2], greys[x] - greys[x - 1]];
      if (Math.abs(after) > 30) edges++;
      if (Math.min(before, after) > 30 || Math.max(before, after) < -30) blends++;
    }
  }
  return blends > 0.1 * edges;
}

function hasBorder(ink: Ink, { left, top, right, bottom }: Box): boolean {
  const sides = [
    ...[top, bottom - 1].map((y) => inkIn(ink, [left, right], [y, y + 1])),
    ...[left, right - 1].map((x) => inkIn(ink, [x, x + 1], [top, bottom])),
  ];
  return sides.every(({ darkShare }) => darkShare > 0.7);
}

/** Shrinking leaves some walls lighter than the middle grey at which an exact reading parts them from floor. */
const hasFaintWalls = ({ values, dark }: Ink, { pixels }: Bitmap): boolean =>
  values.some((value, at) => value > 1.15 * dark && pixels[at] === PIXEL.floor);

/** A map of caves or streets fills its picture and has broad walls. Each of its pixels is a square. */
function isMap(ink: Ink, { runs, ...box }: Figure): boolean {
  const area = runs.reduce((total, { from, to }) => total + to - from, 0);
  const isFilled = widthOf(box) === ink.width && heightOf(box) === ink.height;
  return ink.isCrisp && isFilled && area > 0.25 * ink.values.length;
}

/** Each way in which the picture may be read, the most exact first. */
function* readingsOf(given: Pixels): Generator<PictureReading> {
  let whole = readBitmap(given);
  const stated = statedLattice(whole, given.statement);
  if (stated) return yield readExactly(whole, { left: 0, top: 0, right: whole.width, bottom: whole.height }, stated);
  if (isTooFineToFit(whole) && !isSmoothed(given)) return yield readExactly(whole, insideMargin(whole));
  if (whole.pixels.length > MOST_TO_FIT) {
    const limit = `The limit for one with smoothed edges is ${MOST_TO_FIT.toLocaleString("en")} pixels.`;
    throw new MazeError("too-large", `a picture of ${whole.width} by ${whole.height} pixels is too large. ${limit}`);
  }

  const pixels = withDarkWalls(given);
  if (pixels !== given) whole = readBitmap(pixels);
  const ink = readInk(pixels);
  const figures = findFigures(ink);
  if (figures.length === 0) return yield readExactly(whole, insideMargin(whole));
  const sceneOf = (figure: Figure): Scene => ({ ink, figure, marks: findMarks(ink, figure) });
  const scene = sceneOf(figures[0]);
  const { figure } = scene;
  const told = (reading: PictureReading): PictureReading =>
    pixels === given ? reading : { ...reading, notes: ["The light lines are read as walls.", ...reading.notes] };

  const exact = told({ ...readExactly(whole, hasBorder(ink, figure) ? figure : insideMargin(whole)), scene });
  const { wall, pitch } = exact.across;
  const blocksWide = figure.passage / pitch;
  const isExact = wall > 0 || pitch >= PLAIN_BLOCK || (blocksWide <= 2 && (ink.isCrisp || pitch > 1));
  const isClean = isExact && !hasFaintWalls(ink, whole) && !hasNoPassage(exact.layout);
  const isPlain = isClean && (wall > 0 || blocksWide <= WIDEST_PASSAGE);
  if (isPlain) yield exact;
  for (const other of figures) {
    const fitted = fitSquares(other === figure ? scene : sceneOf(other));
    if (!fitted) continue;
    // Fitted blocks are no better than exact ones.
    if (!(isClean && fitted.layout.cells.includes(SOLID))) yield told(fitted);
    break;
  }
  const isOfPixels = blocksWide <= 1 && !ink.isGrainy && !isSmoothed(pixels);
  if (!isPlain && (isExact || pitch > 2 || isOfPixels || isMap(ink, figures[figures.length - 1]))) yield exact;
  const scale = scaleOf(ink, figure);
  yield told(readByPixels(scene, scale));
  // Blocks close a passage that is far narrower than most, as on the far side of a photograph.
  const finer = Math.max(Math.floor(scale / 3), finestScaleOf(ink));
  if (finer < scale) yield told(readByPixels(scene, finer));
}

/** `ends` count the picture's pixels. `scale` is given for a maze that is read by pixels: a square is so many wide. */
export function readPicture(pixels: Pixels, options: PictureOptions): { maze: Maze; ends: Ends; scale?: number } {
  const addCosts = readCosts(pixels);
  let refusal: MazeError | undefined;
  for (const reading of readingsOf(pixels)) {
    if (reading.doubt) {
      if (reading.isLast) throw reading.doubt;
      refusal ??= reading.doubt;
      continue;
    }
    const { maze, areSure, notes } = placeEnds(reading, options);
    const fault = checkAnswer(reading, maze, areSure);
    if (fault?.code === "unclear-ends") throw fault;
    refusal ??= fault;
    if (fault) continue;
    for (const note of [...reading.notes, ...notes]) options.onNote?.(note);
    const ends = { start: pixelOf(reading, maze.start), finishes: maze.finishes.map((end) => pixelOf(reading, end)) };
    return reading.kind === "pixels"
      ? { maze: addCosts(maze), ends, scale: reading.across.pitch }
      : { maze: addCosts(maze), ends };
  }
  throw refusal ?? badPicture("the picture shows no maze.");
}
