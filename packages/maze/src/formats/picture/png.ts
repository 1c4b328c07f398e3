import { textAt } from "@puzzlestack/stack/puzzle";
import { decode } from "fast-png";
import { strFromU8, Unzlib } from "fflate";
import { MazeError } from "../../model/error.js";
import { COSTS_KEY } from "../png/costs.js";
import { checkPixels, LATTICE_KEY } from "../png/lattice.js";
import { damaged, type Header, orDamaged, type Pixels, pack } from "./pixels.js";

/** The samples in a pixel, by colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** The steps of Adam7's passes, across and down, and where they begin. */
const PASSES = [
  [8, 8, 0, 0],
  [8, 8, 4, 0],
  [4, 8, 0, 4],
  [4, 4, 2, 0],
  [2, 4, 0, 2],
  [2, 2, 1, 0],
  [1, 2, 0, 1],
];
/** What a PNG may unpack to beyond its pixels: a colour profile, texts and spare data. */
const MOST_EXTRA = 16_000_000;
/** Deflate packs about a thousand to one at best, so a piece overshoots a limit by 16 MB at most. */
const PIECE = 16_384;
/** So much that unpacks to nothing lies past the stream's end, where the inflater slows with every piece. */
const MOST_IDLE = 1_000_000;

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  const view = viewOf(bytes);
  for (let at = 8; at + 12 <= bytes.length; at += view.getUint32(at) + 12) {
    const type = textAt(bytes, at + 4, 4);
    if (type === "IEND") return;
    // A second header would replace the size that was checked.
    if ((type === "IHDR") !== (at === 8)) break;
    yield { type, data: bytes.subarray(at + 8, at + 8 + view.getUint32(at)) };
  }
  throw damaged("PNG");
}

/** Reads what a PNG says of itself, and refuses one that is too large. `unpacked` is the size of its rows. */
export function readPngHeader(bytes: Uint8Array): Header & { readonly unpacked: number; readonly hasExif: boolean } {
  let statement: string | undefined;
  let costs: string | undefined;
  let hasExif = false;
  for (const { type, data } of chunksOf(bytes)) {
    if (type === "eXIf") hasExif = true;
    if (type === "tEXt" && textAt(data, 0, LATTICE_KEY.length + 1) === `${LATTICE_KEY}\0`)
      statement = textAt(data, LATTICE_KEY.length + 1, 80);
    if (type === "tEXt" && textAt(data, 0, COSTS_KEY.length + 1) === `${COSTS_KEY}\0`)
      costs = strFromU8(data.subarray(COSTS_KEY.length + 1), true);
  }
  const [width, height] = [16, 20].map((at) => orDamaged("PNG", () => viewOf(bytes).getUint32(at)));
  checkPixels(width, height);
  const [depth, colourType, , , isInterlaced] = bytes.subarray(24, 29);
  if (!CHANNELS[colourType] || depth > 16 || width * height === 0) throw damaged("PNG");
  const unpacked = (isInterlaced ? PASSES : [[1, 1, 0, 0]]).reduce((total, [across, down, left, top]) => {
    const rowBytes = Math.ceil((Math.ceil((width - left) / across) * depth * CHANNELS[colourType]) / 8);
    return rowBytes > 0 ? total + (1 + rowBytes) * Math.ceil((height - top) / down) : total;
  }, 0);
  // fast-png returns wrong pixels for an interlaced one of under 8 bits, without an error.
  const isPlain = !isInterlaced || depth >= 8;
  const isCompact = !hasExif && depth * CHANNELS[colourType] <= 8;
  return { width, height, statement, costs, unpacked, isPlain, isCompact, hasExif };
}

/** The zlib stream in a colour profile or a packed text. */
function streamIn({ type, data }: Chunk): Uint8Array | undefined {
  const afterZero = (from: number): number => data.indexOf(0, from) + 1;
  if (type === "iCCP" || type === "zTXt") return data.subarray(afterZero(0) + 1);
  if (type === "iTXt" && data[afterZero(0)] === 1) return data.subarray(afterZero(afterZero(afterZero(0) + 2)));
  return undefined;
}

/** Unpacks a PNG a piece at a time and keeps nothing, since a decoder keeps all, whatever size the header gives. */
export function checkUnpacking(bytes: Uint8Array): void {
  const { width, height, unpacked } = readPngHeader(bytes);
  let [total, rows, idle] = [0, 0, 0];
  const pixels = new Unzlib(({ length }) => {
    rows += length;
    total += length;
  });
  const feed = (inflater: Unzlib, stream: Uint8Array): void => {
    for (let at = 0; at < stream.length; at += PIECE) {
      const [before, piece] = [total, stream.subarray(at, at + PIECE)];
      orDamaged("PNG", () => inflater.push(piece));
      idle = total > before ? 0 : idle + piece.length;
      if (idle > MOST_IDLE) throw damaged("PNG");
      if (total > rows + MOST_EXTRA || rows > unpacked + MOST_EXTRA) {
        const size = `${width} by ${height} pixels`;
        throw new MazeError(
          "too-large",
          `this PNG of ${size} unpacks to over ${MOST_EXTRA / 1e6} MB more than they need.`,
        );
      }
    }
  };
  for (const chunk of chunksOf(bytes)) {
    const extra = streamIn(chunk);
    if (chunk.type === "IDAT") feed(pixels, chunk.data);
    else if (extra) feed(new Unzlib(({ length }) => (total += length)), extra);
  }
  if (rows < unpacked) throw damaged("PNG");
}

/** Reads a PNG of any colour type and depth. */
export function decodePng(bytes: Uint8Array): Pixels {
  const { isPlain, statement, costs } = readPngHeader(bytes);
  if (!isPlain) {
    throw new MazeError(
      "bad-picture",
      "an interlaced PNG of under 8 bits a pixel is read only as pixels. Decode it first, or save it without interlacing.",
    );
  }
  checkUnpacking(bytes);
  const { width, height, data, depth, channels, palette, transparency } = orDamaged("PNG", () =>
    decode(bytes, { checkCrc: true }),
  );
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
  return { width, height, statement, costs, readRow };
}
