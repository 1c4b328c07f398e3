// Puzzles from pictures: the verb that scans, and the line that every other verb takes in a picture's place.
import { PuzzleError, pictureFormatOf } from "@puzzlestack/stack/puzzle";
import { Board, type Square, squareName } from "@puzzlestack/sudoku";
import { type Corners, type Reading, type Scan, scan } from "@puzzlestack/sudoku/photo";
import { colours } from "../shared/colour.js";
import { decoder } from "../shared/decoder.js";
import { openInput, readBytes } from "../shared/input.js";
import { grouped, hasScreen, print, printJson } from "../shared/output.js";
import { EXIT, locate, note, raiseExit } from "../shared/report.js";
import { frame } from "./frame.js";
import type { ScanArguments } from "./options.js";

/** It admits a phone's 50 megapixels. */
const MOST_PIXELS = 65_000_000;
const SVG_SIZE = { width: 1500, height: 1500 };

function checkSize({ width, height }: { width: number; height: number }): void {
  if (width * height <= MOST_PIXELS) return;
  throw new PuzzleError(
    "too-large",
    `a picture of ${width} by ${height} pixels is too large. The limit is ${grouped(MOST_PIXELS)} pixels.`,
  );
}

async function scanBytes(bytes: Uint8Array, corners?: Corners): Promise<Scan> {
  const format = pictureFormatOf(bytes);
  if (!format) throw new PuzzleError("bad-picture", "this is not a picture.");
  const pixels = await decoder(bytes, format === "SVG" ? SVG_SIZE : undefined, checkSize);
  if (!pixels)
    throw new PuzzleError(
      "bad-picture",
      `this ${format} picture is damaged, or of a kind that cannot be opened here. Save it again as a JPEG or a PNG.`,
    );
  try {
    return scan(pixels, { corners });
  } catch (error) {
    if (corners || !(error instanceof PuzzleError && error.code === "no-grid")) throw error;
    throw new PuzzleError(error.code, `${error.message} \`sudoku scan --corners\` says where it is.`);
  }
}

/** A game in progress is a HoDoKu line, with + before the player's digits. */
function lineOf({ digits, givens }: Reading): string {
  const squares = Array.from(digits, (digit, at) => (digit === givens[at] ? digit : `+${digit}`));
  return digits === givens ? givens : `:0000:x:${squares.join("")}::::`;
}

function sayDoubt({ reason, unsure }: Extract<Scan, { status: "unsure" }>): string {
  const check = unsure.length > 0 ? unsure.map(squareName).join(", ") : "each square";
  return `the reading is unsure. ${reason} Check ${check} against the picture`;
}

export async function sureLine(bytes: Uint8Array): Promise<string> {
  const reading = await scanBytes(bytes);
  if (reading.status === "read") return lineOf(reading);
  throw new PuzzleError("unsure", `${sayDoubt(reading)}, and give this line in its place:\n${lineOf(reading)}`);
}

function drawn({ digits, givens, unsure }: Reading): string[] {
  const cell = ({ row, column }: Square): string => {
    const at = 9 * row + column;
    const colour = digits[at] === "." ? colours.dim : digits[at] === givens[at] ? colours.bold : colours.cyan;
    const isUnsure = unsure.some((square) => square.row === row && square.column === column);
    return ` ${colour(digits[at])}${isUnsure ? colours.yellow("?") : " "}`;
  };
  return frame(new Board(Array<number>(81).fill(0)), cell);
}

export async function scanPicture({ input: argument, corners, json }: ScanArguments): Promise<void> {
  const input = openInput(argument);
  const reading = await scanBytes(await readBytes(input), corners).catch((error: unknown) => {
    if (error instanceof PuzzleError) return error;
    throw error;
  });
  if (reading instanceof PuzzleError) {
    note(locate(input.name, reading));
    raiseExit(EXIT.badInput);
    if (json) await printJson({ status: "invalid", error: reading.message, code: reading.code });
    return;
  }
  const { picture: _, ...fields } = reading;
  const puzzle = lineOf(reading);
  const rounded = reading.corners.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  if (json) await printJson({ ...fields, corners: rounded, puzzle });
  else await print([...(hasScreen() ? drawn(reading) : []), puzzle].join("\n"));
  if (reading.status === "read") return;
  if (!json) note(`${input.name}: ${sayDoubt(reading)}.`);
  raiseExit(EXIT.noSolution);
}
