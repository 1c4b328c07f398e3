// Turns a PNG of any colour type and depth into walls, floor and marks.
import { type DecodedPng, decode } from "fast-png";
import { COLOURS, type Colour } from "../../model/colours.js";
import { MazeError } from "../../model/error.js";
import { type Bitmap, checkPixels, LATTICE_KEY, PIXEL } from "./lattice.js";

const HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 33 } as const;

const pack = ([red, green, blue]: Colour): number => (red << 16) | (green << 8) | blue;
const OWN_COLOURS = new Map<number, number>([
  [pack(COLOURS.path), PIXEL.floor],
  [pack(COLOURS.start), PIXEL.start],
  [pack(COLOURS.finish), PIXEL.finish],
  [pack(COLOURS.startAndFinish), PIXEL.start | PIXEL.finish],
]);

function classify(red: number, green: number, blue: number, alpha = 255): number {
  if (alpha < 128 || 0.299 * red + 0.587 * green + 0.114 * blue >= 128) return PIXEL.floor;
  if (Math.max(red, green, blue) < 128) return PIXEL.wall;
  return OWN_COLOURS.get((red << 16) | (green << 8) | blue) ?? PIXEL.coloured;
}

function classifyAll({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const byIndex =
    channels === 1 ? palette?.map(([red, green, blue, alpha]) => classify(red, green, blue, alpha)) : undefined;
  const scale = (sample: number): number => Math.round((sample * 255) / most);
  const [greenAt, blueAt] = channels < 3 ? [0, 0] : [1, 2];
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = y * rowLength + (depth < 8 ? (x * depth) >> 3 : x * channels);
      const first = depth < 8 ? (data[at] >> (8 - depth - ((x * depth) & 7))) & most : data[at];
      if (byIndex) {
        pixels[y * width + x] = byIndex[first];
        continue;
      }
      const green = greenAt ? data[at + greenAt] : first;
      const blue = blueAt ? data[at + blueAt] : first;
      const isClear = transparency?.[0] === first && transparency[greenAt] === green && transparency[blueAt] === blue;
      const alpha = channels % 2 === 0 ? scale(data[at + channels - 1]) : 255;
      pixels[y * width + x] = classify(scale(first), scale(green), scale(blue), isClear ? 0 : alpha);
    }
  }
  return pixels;
}

function decodeChecked(bytes: Uint8Array): DecodedPng {
  if (bytes.length < HEADER.end) throw new MazeError("bad-picture", "the PNG is cut short.");
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkPixels(header.getUint32(HEADER.width), header.getUint32(HEADER.height));
  // fast-png returns wrong pixels for these, without an error.
  if (bytes[HEADER.interlace] === 1 && bytes[HEADER.depth] < 8) {
    throw new MazeError(
      "bad-picture",
      "an interlaced PNG of under 8 bits a pixel cannot be read. Save it again without interlacing.",
    );
  }
  try {
    return decode(bytes, { checkCrc: true });
  } catch (error) {
    throw new MazeError("bad-picture", `the PNG is damaged or cut short (${(error as Error).message}).`);
  }
}

export function readBitmap(bytes: Uint8Array): Bitmap & { readonly statement: string | undefined } {
  const png = decodeChecked(bytes);
  const pixels = classifyAll(png);
  // Beside dark walls, a strong colour is a path that someone drew. Alone, it is the walls.
  const coloured = pixels.includes(PIXEL.wall) ? PIXEL.floor : PIXEL.wall;
  for (let at = pixels.indexOf(PIXEL.coloured); at >= 0; at = pixels.indexOf(PIXEL.coloured, at + 1))
    pixels[at] = coloured;
  return { width: png.width, height: png.height, pixels, statement: png.text[LATTICE_KEY] };
}
