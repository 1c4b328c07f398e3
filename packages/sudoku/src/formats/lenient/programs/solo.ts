// A game ID of Simon Tatham's Solo, as 3x3:c2b6_4…: a region's height and width, then digits and runs of blanks.
// After commas come a jigsaw's borders, and a killer's borders and sums.
import type { Place } from "@puzzlestack/stack/puzzle";
import { Board } from "../../../model/board.js";
import { fail } from "../../../model/error.js";
import { gridOf, hasBoxes } from "../../../model/grid.js";
import { range } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { type Entry, invalid } from "../../entry.js";
import { isLineLength } from "../../line.js";
import { entryOfBoard } from "../../native.js";
import { type Format, puzzle } from "../format.js";
import { boxesOf, squaresWith } from "./areas.js";
import { unescaped } from "./escapes.js";

const ID = /^(\d\d?)(?:x(\d\d?)|(?=j))([a-z][a-z\d]{0,15})?(?::(?=\w*[a-z_])([\w,]{2,3000})|#\d{6,})$/;
const DAMAGED = "this Solo ID is damaged. Copy it again.";

const runOf = (letter: string): number => Number.parseInt(letter, 36) - 9 || 0;

function numbersOf(text: string, size: number): number[] {
  if (/[A-Z]|(^|\D)0/.test(text)) fail(DAMAGED);
  const numbers = (text.match(/\d+|[a-z]/g) ?? []).flatMap((part) =>
    part >= "a" ? range(runOf(part)).fill(0) : Number(part),
  );
  if (numbers.length !== size * size)
    fail(`this Solo ID has ${numbers.length} squares, not ${size * size}. Copy it again.`);
  return numbers;
}

/**
 * Each square's area. The edges are listed along the rows and then down the columns, and a letter counts the open ones
 * before a border. A z is 25 open edges, with no border after them.
 */
function areasOf(text: string, size: number): number[] {
  const half = size * (size - 1);
  const isOpen = [...text].flatMap((letter) =>
    letter === "z" ? range(25).map(() => true) : [...range(runOf(letter)).map(() => true), false],
  );
  if (/[^a-z_]/.test(text) || isOpen.length !== 2 * half + 1) fail(DAMAGED);
  let areas = range(size * size);
  for (const edge of range(2 * half).filter((at) => isOpen[at])) {
    const [line, along] = [Math.floor((edge % half) / (size - 1)), edge % (size - 1)];
    const [square, step] = edge < half ? [line * size + along, 1] : [along * size + line, size];
    const [kept, joined] = [areas[square], areas[square + step]];
    areas = areas.map((area) => (area === joined ? kept : area));
  }
  return areas;
}

function cagesOf([borders, sums]: readonly string[], size: number): Clue[] {
  const [areas, numbers] = [areasOf(borders, size), numbersOf(sums, size)];
  return [...new Set(areas)].map((area) => ({
    kind: "cage",
    squares: squaresWith(areas, area),
    numbers: numbers.filter((sum, square) => sum > 0 && areas[square] === area),
  }));
}

function boardOf(height: number, width: number, flags: string, [givens, ...parts]: readonly string[]): Board {
  const size = height * width;
  if (size < 4 || size > 16) fail(`this Solo ID is a ${size}x${size}. Only 4x4 to 16x16 can be read.`);
  const [isJigsaw, isKiller] = [width === 1 || flags.includes("j"), flags.includes("k")];
  const values = numbersOf(givens, size);
  if (parts.length !== Number(isJigsaw) + 2 * Number(isKiller)) fail(DAMAGED);
  const hasOurBoxes = hasBoxes(size) && gridOf(size).regionRows === height;
  const regions = isJigsaw ? areasOf(parts[0], size) : hasOurBoxes ? undefined : boxesOf(height, width);
  const rules = flags.includes("x") ? ["diagonals"] : [];
  const clues = isKiller ? cagesOf(parts.slice(-2), size) : [];
  return new Board(values, undefined, undefined, { ...(regions && { regions }), rules, clues });
}

export function readSoloId(text: string, place: Place): Entry | undefined {
  const id = ID.exec(text);
  if (!id) return undefined;
  const [, height, width = "1", flags = "", squares] = id;
  if (!squares) return invalid(place, "this is Solo's random seed, which holds no puzzle. Copy its game ID instead.");
  // A size may also stand as a label, before a word or a plain line.
  if (!/\d|^z|,/.test(squares) || (isLineLength(squares.length) && /^[\d_x]+$/.test(squares))) return undefined;
  // Of the other flags, a d and its letter give the difficulty, and the rest the symmetry.
  const rules = flags.replace(/md|d./g, "");
  return entryOfBoard(
    () => boardOf(Number(height), Number(width), rules, squares.split(",")),
    () => place,
  );
}

/** A variant's ID has commas, which would part it as CSV. */
export const soloVariant: Format = ({ text, placeAt }) => {
  const id = /\b\d\d?(x\d\d?)?x?[jk]\w{0,15}:\w+(,[a-z_]+)+(,\w*[a-z_]\w*)?/.exec(unescaped(text.slice(0, 5000)));
  const parts = id?.[0].split(",") ?? [];
  const count = 1 + Number(/^\w*j\w*:/.test(parts[0])) + 2 * Number(/^\w*k\w*:/.test(parts[0]));
  const written = parts.slice(0, count).join();
  const entry = id && readSoloId(written, placeAt(id.index));
  // Its borders look like a map of marked squares, which is no sign of another rule.
  return entry ? { found: [puzzle(entry)], statesRules: written === text.trim() } : undefined;
};
