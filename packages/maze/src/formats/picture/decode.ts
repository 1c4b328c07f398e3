// From a file's bytes to pixels, by this package's decoders or by the caller's.

import { pictureFormatOf, textAt } from "@puzzlestack/stack/puzzle";
import { type ImageMeta, imageMeta } from "image-meta";
import { MazeError } from "../../model/error.js";
import { WITH_COSTS } from "../../model/shades.js";
import { ONLY_SHADED } from "../png/costs.js";
import { checkPixels } from "../png/lattice.js";
import { decodeJpeg, readJpegHeader } from "./jpeg.js";
import { type Header, MOST_PIXELS, type PixelData, type Pixels, pack } from "./pixels.js";
import { checkUnpacking, decodePng, readPngHeader } from "./png.js";

/** A PNG's or a JPEG's bytes, or the pixels of any picture. */
export type Picture = Uint8Array | PixelData;

/** Decodes a file to upright pixels, or gives nothing if it cannot. An SVG comes with `svgSize`, the size to draw it at. */
export type Decoder = (
  bytes: Uint8Array,
  svgSize?: { width: number; height: number },
) => Promise<PixelData | undefined>;

/** An SVG's units may be whole squares, so a small one is drawn about this many pixels long. */
const SVG_SIDE = 2000;
/** Every decoder reads these, so one that fails is at fault itself. */
const COMMON = ["PNG", "WebP", "GIF", "SVG"];

const notPicture = (): MazeError => new MazeError("bad-picture", "this is not a picture.");

function undecodable(format: string): MazeError {
  const cause = COMMON.includes(format) ? "is damaged or cut short" : "cannot be opened here: save it again as a PNG";
  return new MazeError("bad-picture", `this ${format} picture ${cause}.`);
}

/** What one of our own files says beside its pixels. */
function statementsIn(file: Uint8Array): Pick<Pixels, "statement" | "costs"> {
  if (pictureFormatOf(file) === "SVG")
    return textAt(file, 0, 1000).includes(`${WITH_COSTS}</title>`) ? { costs: ONLY_SHADED } : {};
  if (pictureFormatOf(file) !== "PNG") return {};
  const { statement, costs } = readPngHeader(file);
  return { statement, costs };
}

export function decodePicture(picture: Picture): Pixels {
  if (picture instanceof Uint8Array) {
    const format = pictureFormatOf(picture);
    if (format === "PNG") return decodePng(picture);
    if (format === "JPEG") return decodeJpeg(picture);
    if (!format) throw notPicture();
    throw new MazeError("bad-picture", `this ${format} picture is read only as pixels: decode it first.`);
  }
  const { width, height, data, file } = picture;
  checkPixels(width, height);
  function readRow(y: number, row: Int32Array): void {
    for (let x = 0, at = 4 * y * width; x < width; x++, at += 4)
      row[x] = pack(data[at], data[at + 1], data[at + 2], data[at + 3]);
  }
  return { width, height, readRow, ...(file && statementsIn(file)) };
}

function metaOf(bytes: Uint8Array, format: string): ImageMeta {
  try {
    return imageMeta(bytes);
  } catch {
    if (format !== "SVG") throw undecodable(format);
    throw new MazeError("bad-picture", "this SVG states no size: give it a viewBox, or a width and a height.");
  }
}

export function isAnimated(bytes: Uint8Array): boolean {
  const format = pictureFormatOf(bytes);
  return format !== undefined && metaOf(bytes, format).animated === true;
}

/** Refuses what is no picture, or too large a one. */
export function readHeader(bytes: Uint8Array): Header & { readonly format: string } {
  const format = pictureFormatOf(bytes);
  if (!format) throw notPicture();
  if (format === "PNG") return { format, ...readPngHeader(bytes) };
  if (format === "JPEG") return { format, ...readJpegHeader(bytes) };
  const size = metaOf(bytes, format);
  const scale = format === "SVG" ? Math.max(1, Math.round(SVG_SIDE / Math.max(size.width, size.height))) : 1;
  const [width, height] = [size.width * scale, size.height * scale];
  checkPixels(width, height, MOST_PIXELS);
  return { format, width, height, isPlain: false };
}

/** Decodes with the caller's decoder, which sees no file that would fill the memory. */
export async function decodeWith(decoder: Decoder, file: Uint8Array): Promise<PixelData> {
  const { format, ...size } = readHeader(file);
  if (format === "PNG") checkUnpacking(file);
  const svgSize = format === "SVG" ? { width: size.width, height: size.height } : undefined;
  const decoded = await decoder(file, svgSize);
  if (!decoded) throw undecodable(format);
  return { width: decoded.width, height: decoded.height, data: decoded.data, file };
}
