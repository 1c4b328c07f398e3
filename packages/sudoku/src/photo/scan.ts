import { nameValue, type OptionTable, readOptions } from "@puzzlestack/stack/puzzle";
import { fail, SudokuError } from "../model/error.js";
import { gridOf, type Square, squareAt } from "../model/grid.js";
import { cornersOf, findGrids, fitGrid, type Lattice, squareOf } from "./grid/find.js";
import { straighten } from "./grid/straighten.js";
import type { Corners, Pixels, Point } from "./pixels.js";
import { type Decision, decide } from "./reading/decide.js";
import { hiddenSquares } from "./reading/edges.js";
import { beforeTurns, readUpright, type Upright } from "./reading/upright.js";
import { signOfVariant } from "./reading/variants.js";

/** Choices for a scan. */
export interface ScanOptions {
  /** The grid's corners, in order around it, for a picture in which it is not found. */
  readonly corners?: Corners;
}

/** What a picture is taken to hold. */
export interface Reading {
  /** Every large digit, whoever wrote it: 81 characters, with "." for a blank. */
  readonly digits: string;
  /** The puzzle's own digits, in the same form. */
  readonly givens: string;
  /** The squares to check. There are none when the picture was `read`, and may be none when the whole is in doubt. */
  readonly unsure: readonly Square[];
  /** Where the grid is in the picture, clockwise from the corner of r1c1. */
  readonly corners: Corners;
  /** The grid, straight and upright, with a margin of half a square all round. */
  readonly picture: Pixels;
}

/** A reading that is beyond doubt, or one to check, with a sentence that says why. */
export type Scan =
  (Reading & { readonly status: "read" }) | (Reading & { readonly status: "unsure"; readonly reason: string });

const SCAN_OPTIONS: OptionTable<ScanOptions> = { corners: { type: "other" } };
const MOST_PIXELS = 65_000_000;
/** So many grids of one picture are read, at most. */
const MOST_GRIDS = 3;
/** With fewer digits, a grid is not worth correcting. */
const FEWEST_DIGITS = 8;

/** All that is known of one grid in the picture. */
interface Candidate extends Upright, Decision {
  readonly lattice: Lattice;
  /** What it has that a classic sudoku has not. */
  readonly sign: string | undefined;
}

function checkPixels(pixels: Pixels): void {
  const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
  if (!isSide(pixels?.width) || !isSide(pixels.height))
    fail(`a picture has a width, a height and data, as ImageData has. This is ${nameValue(pixels)}.`, "bad-option");
  const { width, height, data } = pixels;
  if (width * height > MOST_PIXELS)
    fail(`the picture is ${width} by ${height}. Scale it to at most ${MOST_PIXELS / 1e6} megapixels.`, "too-large");
  if (data?.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * width * height)
    fail(`a picture of ${width} by ${height} needs ${4 * width * height} bytes of data, four a pixel.`, "bad-option");
}

function checkCorners(corners: Corners, { width, height }: Pixels): void {
  const isNear = (point: Point): boolean =>
    [point?.x / width, point?.y / height].every((share) => share >= -1 && share <= 2) &&
    [point.x, point.y].every(Number.isFinite);
  if (!Array.isArray(corners) || corners.length !== 4 || !corners.every(isNear))
    fail("corners are four points, each with an x and a y in the picture's pixels.", "bad-option");
  // Any three corners of a grid make a triangle.
  for (const left of corners.keys()) {
    const [a, b, c] = corners.toSpliced(left, 1);
    if (Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) < 81)
      fail("three of the corners are in line. Put one at each corner of the grid.", "bad-option");
  }
}

function readGrid(pixels: Pixels, lattice: Lattice): Candidate {
  const upright = readUpright(straighten(pixels, lattice));
  const decision = decide(upright.squares);
  // A square whose middle is cut off looks empty.
  const isCutOff = (square: number): boolean => {
    const place = beforeTurns(square, 9, upright.turns);
    const [from, to] = [0, 11].map((step) => lattice.crossings[place + Math.floor(place / 9) + step]);
    const [x, y, reach] = [(from.x + to.x) / 2, (from.y + to.y) / 2, squareOf(lattice) / 5];
    return Math.min(x, y, pixels.width - x, pixels.height - y) < reach;
  };
  const inks = upright.squares.map(({ ink }) => ink);
  const hidden = hiddenSquares(upright.picture, inks);
  const doubted = [...decision.unsure, ...hidden.filter((square) => decision.givens[square] === 0)];
  const unsure = [...inks.keys()].filter((square) => doubted.includes(square) || isCutOff(square));
  const isPart = lattice.beyond > 0.8 * lattice.seen;
  const sign = isPart ? "more than nine rows or columns" : signOfVariant(upright.picture, upright.squares);
  return { lattice, ...upright, ...decision, unsure, sign };
}

const isFull = ({ givens }: Candidate): boolean => givens.every(Boolean);
const isPuzzle = (candidate: Candidate): boolean => candidate.isSound && !isFull(candidate);
const isBare = ({ digits }: Candidate): boolean => digits.filter(Boolean).length < FEWEST_DIGITS;

function doubtOf(candidate: Candidate): string | undefined {
  const { sign, isSound, isDoubted, unsure } = candidate;
  if (sign) return `This may not be a classic sudoku: it has ${sign}.`;
  if (!isSound) return "As read, this is no classic puzzle with one solution.";
  if (isFull(candidate)) return "The grid is full, so it may be a solution.";
  if (unsure.length > 0)
    return unsure.length === 1 ? "One square is unclear." : `${unsure.length} squares are unclear.`;
  return isDoubted ? "It is unclear which way is up." : undefined;
}

/** On a page of puzzles that are alike in size, nothing tells which one is meant. */
function doubtOfChoice(pixels: Pixels, chosen: Candidate, others: readonly Lattice[]): string | undefined {
  const isInside = ({ x, y }: Point): boolean => Math.min(x, y, pixels.width - x, pixels.height - y) >= 0;
  const hasEqual = others.some((lattice) => {
    if (squareOf(lattice) < 0.9 * squareOf(chosen.lattice) || !cornersOf(lattice).every(isInside)) return false;
    const other = readGrid(pixels, lattice);
    return isPuzzle(other) && other.givens.some((digit, square) => digit !== chosen.givens[square]);
  });
  return hasEqual ? "The picture has several puzzles. For another one, give its corners." : undefined;
}

function scanOf(candidate: Candidate, reason: string | undefined): Scan {
  const lineOf = (digits: readonly number[]): string => digits.map((digit) => digit || ".").join("");
  const corners = cornersOf(candidate.lattice);
  const corner = (index: number): Point => corners[(index + 4 - candidate.turns) % 4];
  const reading: Reading = {
    digits: lineOf(candidate.digits),
    givens: lineOf(candidate.givens),
    unsure: candidate.unsure.map((square) => squareAt(gridOf(9), square)),
    corners: [corner(0), corner(1), corner(2), corner(3)],
    picture: candidate.picture,
  };
  return reason === undefined ? { status: "read", ...reading } : { status: "unsure", reason, ...reading };
}

/**
 * Reads a classic 9x9 from a photo or a screenshot. Throws {@link SudokuError} with the code "no-grid" if it finds none,
 * and "not-classic" if the grid is another puzzle's.
 */
export function scan(pixels: Pixels, options?: ScanOptions): Scan {
  checkPixels(pixels);
  const { corners } = readOptions(options, SCAN_OPTIONS, SudokuError);
  if (corners !== undefined) checkCorners(corners, pixels);
  const passed: Candidate[] = [];
  const lattices = corners ? [fitGrid(pixels, corners)] : findGrids(pixels).slice(0, MOST_GRIDS);
  for (const [index, lattice] of lattices.entries()) {
    // Beside a puzzle, a much smaller grid is the solution of another.
    if (passed.some((other) => !isBare(other) && !other.sign && squareOf(lattice) < 0.7 * squareOf(other.lattice)))
      continue;
    const candidate = readGrid(pixels, lattice);
    if (isPuzzle(candidate)) {
      // The grid that was passed over may be the one that the picture was taken for.
      const hasRival = passed.some((other) => !isFull(other) && !isBare(other));
      const rival = hasRival ? "The picture has another grid, which could not be read." : undefined;
      return scanOf(
        candidate,
        doubtOf(candidate) ?? rival ?? doubtOfChoice(pixels, candidate, lattices.slice(index + 1)),
      );
    }
    passed.push(candidate);
  }
  const first = passed.find((candidate) => candidate.sign || !isBare(candidate));
  if (!first) fail("no sudoku was found in the picture.", "no-grid");
  if (first.sign && !first.isSound) fail(`this is not a classic sudoku: it has ${first.sign}.`, "not-classic");
  return scanOf(first, doubtOf(first));
}
