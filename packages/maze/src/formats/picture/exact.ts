// Reads a picture whose squares are whole pixels.
import { COLOURS } from "../../model/shades.js";
import { type Bitmap, cropped, findLattice, type Lattice, PIXEL } from "../png/lattice.js";
import { readSquares } from "../png/squares.js";
import type { Box } from "./blobs.js";
import { mapPixels, type Pixels, pack } from "./pixels.js";
import { badPicture, type PictureReading } from "./reading.js";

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

/** Sorts a crisp picture's pixels into walls, floor and marks. */
export function readBitmap(picture: Pixels): Bitmap {
  const pixels = mapPixels(picture, classify);
  // Beside dark walls, a strong colour is a path that someone drew. Alone, it is the walls.
  const coloured = pixels.includes(PIXEL.wall) ? PIXEL.floor : PIXEL.wall;
  for (let at = pixels.indexOf(PIXEL.coloured); at >= 0; at = pixels.indexOf(PIXEL.coloured, at + 1))
    pixels[at] = coloured;
  return { width: picture.width, height: picture.height, pixels };
}

/** `box` is the part of the picture that the maze fills. */
export function readExactly(whole: Bitmap, box: Box, stated?: Lattice): PictureReading {
  const bitmap = cropped(whole, box);
  const lattice = stated ?? findLattice(bitmap);
  const reading = readSquares(bitmap, lattice);
  const across = { ...lattice, first: box.left + lattice.wall / 2, count: reading.layout.columns };
  const down = { ...lattice, first: box.top + lattice.wall / 2, count: reading.layout.rows };
  const notes = [
    ...(bitmap.pixels.length < whole.pixels.length ? ["The margin round the picture is left out."] : []),
    ...(lattice.pitch > 1 && !stated ? [`Reading a square for every ${lattice.pitch} pixels.`] : []),
  ];
  const hasWalls = stated || whole.pixels.includes(PIXEL.wall);
  const doubt = hasWalls
    ? undefined
    : badPicture("the picture has no walls.", "They must be plainly darker or lighter than the floor.");
  return { ...reading, kind: "exact", across, down, notes, doubt };
}
