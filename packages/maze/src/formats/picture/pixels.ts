import { MazeError } from "../../model/error.js";

/** Pixels as `ImageData` has them: red, green, blue and alpha for each, row by row. */
export interface PixelData {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
  /** The file that they were decoded from. An SVG of the way holds it, if it can, in place of a larger PNG. */
  readonly file?: Uint8Array;
}

/** What a file says of itself before it is decoded. The size is the upright one. */
export interface Header extends Pick<Pixels, "width" | "height" | "statement" | "costs"> {
  /** Whether this package's own decoders read it. */
  readonly isPlain: boolean;
  /** Whether it is an upright PNG of at most a byte a pixel. */
  readonly isCompact?: boolean;
}

/** The limit for every format but PNG. It admits a phone's 50 megapixels. */
export const MOST_PIXELS = 65_000_000;

export const damaged = (format: string): MazeError =>
  new MazeError("bad-picture", `the ${format} is damaged or cut short.`);

export function orDamaged<T>(format: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw damaged(format);
  }
}

/** A picture of any format, upright. It gives a row at a time, since the whole in colour may fill the memory. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** What one of our own PNGs says of its lattice. */
  readonly statement?: string | undefined;
  /** What one of our own pictures says of its maze's costs. */
  readonly costs?: string | undefined;
  /** Fills `row` with a {@link pack}ed colour for each pixel. */
  readRow(y: number, row: Int32Array): void;
}

export const pack = (red: number, green: number, blue: number, alpha = 255): number =>
  (alpha << 24) | (red << 16) | (green << 8) | blue;

/** One channel of a packed colour as it looks on white paper: red is at 16, green at 8 and blue at 0. */
export const channelOf = (colour: number, shift: number): number =>
  255 - ((255 - ((colour >> shift) & 255)) * (colour >>> 24)) / 255;

export const greyOf = (colour: number): number =>
  Math.round(0.299 * channelOf(colour, 16) + 0.587 * channelOf(colour, 8) + 0.114 * channelOf(colour, 0));

/** A byte for each pixel, row by row, from its colour. */
export function mapPixels(pixels: Pixels, byteOf: (colour: number) => number): Uint8Array {
  const { width, height } = pixels;
  const [bytes, row] = [new Uint8Array(width * height), new Int32Array(width)];
  let colour = 0;
  let byte = byteOf(colour);
  for (let y = 0, at = 0; y < height; y++) {
    pixels.readRow(y, row);
    for (let x = 0; x < width; x++) {
      if (row[x] !== colour) {
        colour = row[x];
        byte = byteOf(colour);
      }
      bytes[at++] = byte;
    }
  }
  return bytes;
}
