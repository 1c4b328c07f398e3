import { decodePicture } from "../formats/picture/decode.js";
import { greyOf, mapPixels, type Pixels } from "../formats/picture/pixels.js";
import type { Outline } from "../generate/shapes/outline.js";
import { outlineOfTones } from "../generate/shapes/silhouette.js";
import { refuse } from "./arguments.js";

const clearnessOf = (colour: number): number => 255 - (colour >>> 24);

/** Whether a picture is a cut-out: something opaque, of any colour, with a clear corner. */
function isCutOut(pixels: Pixels): boolean {
  const row = new Int32Array(pixels.width);
  return [0, pixels.height - 1].some((y) => {
    pixels.readRow(y, row);
    return [row[0], row[row.length - 1]].some((colour) => clearnessOf(colour) > 127);
  });
}

/** The shape in a PNG or JPEG, dark on light or opaque on clear, for `generate`'s `shape`. */
export function maskOfPicture(bytes: Uint8Array): Outline {
  if (!ArrayBuffer.isView(bytes)) refuse("the picture", "a Uint8Array", bytes);
  const pixels = decodePicture(bytes);
  const values = mapPixels(pixels, isCutOut(pixels) ? clearnessOf : greyOf);
  return outlineOfTones({ width: pixels.width, height: pixels.height, values });
}
