// Sorts a crisp picture's pixels into walls, floor and marks.
import { COLOURS } from "../../model/shades.js";
import { mapPixels, type Pixels, pack } from "../picture/pixels.js";
import { type Bitmap, PIXEL } from "./lattice.js";

const OWN_COLOURS = new Map<number, number>([
  [pack(...COLOURS.path), PIXEL.floor],
  [pack(...COLOURS.start), PIXEL.start],
  [pack(...COLOURS.finish), PIXEL.finish],
  [pack(...COLOURS.startAndFinish), PIXEL.start | PIXEL.finish],
]);

function classify(colour: number): number {
  const [red, green, blue] = [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
  if (colour >>> 24 < 128 || 0.299 * red + 0.587 * green + 0.114 * blue >= 128) return PIXEL.floor;
  if (Math.max(red, green, blue) < 128) return PIXEL.wall;
  return OWN_COLOURS.get(pack(red, green, blue)) ?? PIXEL.coloured;
}

export function readBitmap(picture: Pixels): Bitmap {
  const pixels = mapPixels(picture, classify);
  // Beside dark walls, a strong colour is a path that someone drew. Alone, it is the walls.
  const coloured = pixels.includes(PIXEL.wall) ? PIXEL.floor : PIXEL.wall;
  for (let at = pixels.indexOf(PIXEL.coloured); at >= 0; at = pixels.indexOf(PIXEL.coloured, at + 1))
    pixels[at] = coloured;
  return { width: picture.width, height: picture.height, pixels };
}
