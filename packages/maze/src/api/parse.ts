import { pictureFormatOf, readOptions, refuse } from "@puzzlestack/stack/puzzle";
import { chooseEnds } from "../formats/ends.js";
import { isMaz, readMaz } from "../formats/lenient/micromouse.js";
import { decodePicture } from "../formats/picture/decode.js";
import { readPicture } from "../formats/picture/read.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import { checkSquare, type Maze } from "../model/maze.js";
import { markSound } from "../model/soundness.js";
import { type MazeInput, toMaze } from "./input.js";
import { PARSE_OPTIONS } from "./options.js";

export function parseOptions(given: ParseOptions | undefined): ParseOptions {
  const options = readOptions(given, PARSE_OPTIONS, MazeError);
  const { start, finishes = [] } = options;
  if (options.wall !== undefined && /^\s*$|[\ud800-\udfff]/.test(options.wall))
    refuse("wall", 'one or more plain characters, such as "@"', options.wall, MazeError);
  if (start !== undefined) checkSquare("start", start);
  if (!Array.isArray(finishes)) refuse("finishes", "an array of squares", finishes, MazeError);
  for (const finish of finishes) checkSquare("finish", finish);
  return options;
}

export const checkBytes = (bytes: Uint8Array): Uint8Array =>
  bytes instanceof Uint8Array ? bytes : refuse("a file's bytes", "a Uint8Array", bytes, MazeError);

/**
 * Reads a maze on any grid from text in any format, told apart by content, from rows of 0 and 1, or from what JSON made of one.
 * Throws {@link MazeError} with the place of a fault.
 */
export function parse(text: MazeInput, options?: ParseOptions): Maze {
  return toMaze(text, parseOptions(options));
}

/** Whether a file's bytes are a PNG or a JPEG, for `parsePicture`. */
export const isPicture = (bytes: Uint8Array): boolean =>
  ["PNG", "JPEG"].includes(pictureFormatOf(checkBytes(bytes)) ?? "");

/** Whether a file's bytes are a PNG, a JPEG or a micromouse .maz, for `parseBinary`, and not text, for `parse`. */
export const isBinary = (bytes: Uint8Array): boolean => isPicture(bytes) || isMaz(bytes);

/** Reads a maze from a PNG, a JPEG or a micromouse .maz, told apart by content. */
export function parseBinary(bytes: Uint8Array, options?: ParseOptions): Maze {
  const checked = parseOptions(options);
  if (isMaz(checkBytes(bytes))) return markSound(chooseEnds(readMaz(bytes, checked), checked));
  return markSound(readPicture(decodePicture(bytes), checked).maze);
}
