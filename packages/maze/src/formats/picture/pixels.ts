/** A picture of any format, upright. It gives a row at a time, since the whole in colour may fill the memory. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** What one of our own PNGs says of its lattice. */
  readonly statement?: string | undefined;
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
