import { MazeError } from "../../model/error.js";
import { isJpeg, isPng } from "../png/signature.js";
import { decodeJpeg } from "./jpeg.js";
import { greyOf, mapPixels, type Pixels } from "./pixels.js";
import { decodePng } from "./png.js";

/** A picture's pixels, row by row, from 0 for black to 255 for white or transparent. */
export interface Greys {
  readonly width: number;
  readonly height: number;
  readonly greys: Uint8Array;
}

/** Tells a PNG from a JPEG by content. One that is too large is refused from its header. */
export function decodePicture(bytes: Uint8Array): Pixels {
  if (isPng(bytes)) return decodePng(bytes);
  if (isJpeg(bytes)) return decodeJpeg(bytes);
  throw new MazeError("bad-picture", "this is not a PNG or a JPEG.");
}

export function readGreys(bytes: Uint8Array): Greys {
  const pixels = decodePicture(bytes);
  return { width: pixels.width, height: pixels.height, greys: mapPixels(pixels, greyOf) };
}
