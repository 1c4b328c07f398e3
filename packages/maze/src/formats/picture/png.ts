import { type DecodedPng, decode } from "fast-png";
import { MazeError } from "../../model/error.js";
import { checkPixels, LATTICE_KEY } from "../png/lattice.js";
import { type Pixels, pack } from "./pixels.js";

const HEADER = { width: 16, height: 20, depth: 24, interlace: 28, end: 33 } as const;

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

/** Reads a PNG of any colour type and depth. */
export function decodePng(bytes: Uint8Array): Pixels {
  const { width, height, data, depth, channels, palette, transparency, text } = decodeChecked(bytes);
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const byIndex =
    channels === 1 ? palette?.map(([red, green, blue, alpha]) => pack(red, green, blue, alpha)) : undefined;
  const scale = (sample: number): number => (depth === 8 ? sample : Math.round((sample * 255) / most));
  const [greenAt, blueAt] = channels < 3 ? [0, 0] : [1, 2];
  function readRow(y: number, row: Int32Array): void {
    for (let x = 0; x < width; x++) {
      const at = y * rowLength + (depth < 8 ? (x * depth) >> 3 : x * channels);
      const first = depth < 8 ? (data[at] >> (8 - depth - ((x * depth) & 7))) & most : data[at];
      if (byIndex) {
        row[x] = byIndex[first];
        continue;
      }
      const green = greenAt ? data[at + greenAt] : first;
      const blue = blueAt ? data[at + blueAt] : first;
      const isClear = transparency?.[0] === first && transparency[greenAt] === green && transparency[blueAt] === blue;
      const alpha = channels % 2 === 0 ? scale(data[at + channels - 1]) : 255;
      row[x] = pack(scale(first), scale(green), scale(blue), isClear ? 0 : alpha);
    }
  }
  return { width, height, statement: text[LATTICE_KEY], readRow };
}
