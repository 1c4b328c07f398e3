import { textAt } from "@puzzlestack/stack/puzzle";
import { imageMeta } from "image-meta";
import jpeg from "jpeg-js";
import { MazeError } from "../../model/error.js";
import { checkPixels } from "../png/lattice.js";
import { damaged, type Header, MOST_PIXELS, orDamaged, type Pixels, pack } from "./pixels.js";

const MARKER = { jfif: 0xe0, exif: 0xe1, adobe: 0xee, scan: 0xda, end: 0xd9 } as const;
/** The frames with Huffman codes and a DCT: baseline, extended and progressive. */
const PLAIN_FRAMES = [0xc0, 0xc1, 0xc2];

interface Segment {
  readonly marker: number;
  /** Where its marker stands. Its data begins 4 bytes on. */
  readonly at: number;
  readonly end: number;
}

/** The segments above the pixels. A JPEG with no end is refused here, since a browser would fill it up with grey. */
function* segmentsOf(bytes: Uint8Array): Generator<Segment> {
  let isScanning = false;
  for (let at = bytes.indexOf(255, 2); at >= 0; at = bytes.indexOf(255, at + 1)) {
    const marker = bytes[at + 1];
    if (isScanning && marker === MARKER.end) return;
    isScanning ||= marker === MARKER.scan;
    if (isScanning || marker === 0 || marker === 255 || at + 4 > bytes.length) continue;
    const end = at + 2 + bytes[at + 2] * 256 + bytes[at + 3];
    yield { marker, at, end };
    at = end - 1;
  }
  throw damaged("JPEG");
}

/** Reads what a JPEG says of itself, and refuses one that is too large. */
export function readJpegHeader(bytes: Uint8Array): Header & { readonly orientation: number; readonly isRgb: boolean } {
  const { orientation = 1, width, height } = orDamaged("JPEG", () => imageMeta(bytes));
  checkPixels(width, height, MOST_PIXELS);
  let [isPlain, hasJfif, channels] = [false, false, ""];
  let transform: number | undefined;
  for (const { marker, at } of segmentsOf(bytes)) {
    if (marker === MARKER.jfif && textAt(bytes, at + 4, 4) === "JFIF") hasJfif = true;
    if (marker === MARKER.adobe && textAt(bytes, at + 4, 5) === "Adobe") transform = bytes[at + 15];
    if (!PLAIN_FRAMES.includes(marker)) continue;
    isPlain = bytes[at + 4] === 8;
    if (bytes[at + 9] === 3) channels = String.fromCharCode(bytes[at + 10], bytes[at + 13], bytes[at + 16]);
  }
  // JFIF means YCbCr. Without it Adobe's marker decides, and without that the channels' names do.
  const isRgb = channels !== "" && !hasJfif && (transform === undefined ? channels === "RGB" : transform === 0);
  const size = orientation > 4 ? { width: height, height: width } : { width, height };
  return { ...size, orientation, isPlain, isRgb };
}

/** The file without its EXIF, which every viewer then shows as it is stored. */
export function withoutExif(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let [from, length] = [0, 0];
  for (const { marker, at, end } of segmentsOf(bytes)) {
    if (marker !== MARKER.exif) continue;
    kept.set(bytes.subarray(from, at), length);
    [from, length] = [end, length + at - from];
  }
  kept.set(bytes.subarray(from), length);
  return kept.subarray(0, length + bytes.length - from);
}

/** What makes a stored picture upright: rows and columns change places, and then it is mirrored across or down. */
export const turnOf = (orientation: number): { isTurned: boolean; flipsX: boolean; flipsY: boolean } => ({
  isTurned: orientation > 4,
  flipsX: [2, 3, 6, 7].includes(orientation),
  flipsY: [3, 4, 7, 8].includes(orientation),
});

/** Reads a JPEG, and turns it as its EXIF orientation says. */
export function decodeJpeg(bytes: Uint8Array): Pixels {
  const { orientation, isPlain, isRgb } = readJpegHeader(bytes);
  if (!isPlain) {
    throw new MazeError(
      "bad-picture",
      "an arithmetic, lossless or 12-bit JPEG is read only as pixels. Decode it first, or save it as a PNG.",
    );
  }
  const limits = { maxResolutionInMP: MOST_PIXELS / 1e6, maxMemoryUsageInMB: 2048 };
  const options = { useTArray: true, formatAsRGBA: false, ...limits, ...(isRgb && { colorTransform: false }) } as const;
  const { data, ...stored } = orDamaged("JPEG", () => jpeg.decode(bytes, options));
  const { isTurned, flipsX, flipsY } = turnOf(orientation);
  const [width, height] = isTurned ? [stored.height, stored.width] : [stored.width, stored.height];
  const [across, down] = isTurned ? [3 * stored.width, 3] : [3, 3 * stored.width];
  function readRow(y: number, row: Int32Array): void {
    const first = (flipsY ? height - 1 - y : y) * down;
    for (let x = 0; x < width; x++) {
      const at = first + (flipsX ? width - 1 - x : x) * across;
      row[x] = pack(data[at], data[at + 1], data[at + 2]);
    }
  }
  return { width, height, readRow };
}
