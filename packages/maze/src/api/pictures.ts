import { readOptions } from "@puzzlestack/stack/puzzle";
import { decodePicture, isAnimated, type Picture } from "../formats/picture/decode.js";
import { overlayPng, overlaySvg, type Stroke, strokesOf } from "../formats/picture/overlay.js";
import { type PictureOptions, readPicture } from "../formats/picture/read.js";
import { MazeError } from "../model/error.js";
import type { Maze } from "../model/maze.js";
import { markSound } from "../model/soundness.js";
import { clearWay } from "../solve/clear-way.js";
import { PARSE_OPTIONS } from "./options.js";
import { parseOptions } from "./parse.js";
import { checkPicture } from "./picture-files.js";

/** A picture whose maze has no even squares, with the way through drawn on it. If there is none, just the ends are. */
export interface SolvedPicture {
  /** A square of the maze is this many of the picture's pixels wide, from its top left corner. */
  readonly scale: number;
  toPng(): Uint8Array;
  toSvg(): string;
}

/** The maze in a picture. */
export interface PictureMaze {
  readonly maze: Maze;
  /** Where its start and finishes lie, in the picture's pixels. */
  readonly ends: Pick<Maze, "start" | "finishes">;
  /** Given if the maze is read by pixels, and so is made of small blocks. */
  readonly byPixels?: SolvedPicture;
}

/**
 * Reads a maze from pixels, or from a PNG or a JPEG. A square maze seen straight on gives its true squares. Any other is
 * read by pixels inside its outline, and then the options' `start` and `finishes` count the picture's pixels.
 * If its ends are unclear it throws `unclear-ends`: call again with them, and with `endsInPixels` if they are taps.
 */
export function parsePicture(picture: Picture, options?: PictureOptions): PictureMaze {
  const { endsInPixels, ...rest } = readOptions(
    options,
    { ...PARSE_OPTIONS, endsInPixels: { type: "switch" } },
    MazeError,
  );
  const checked = { ...parseOptions(rest), endsInPixels };
  const pixels = decodePicture(checkPicture(picture));
  const file = picture instanceof Uint8Array ? picture : picture.file;
  if (file && isAnimated(file)) checked.onNote?.("Only the first frame of the animation is read.");
  const { maze, ends, scale } = readPicture(pixels, checked);
  markSound(maze);
  if (scale === undefined) return { maze, ends };
  const strokes = (): Stroke[] => strokesOf(maze, scale, clearWay(maze));
  const toPng = (): Uint8Array => overlayPng(pixels, strokes());
  return { maze, ends, byPixels: { scale, toPng, toSvg: () => overlaySvg(pixels, strokes(), file) } };
}
