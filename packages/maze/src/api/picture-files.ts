// Gets a picture's file ready for `parsePicture` and `maskOfPicture`.

import { pictureFormatOf, refuse } from "@puzzlestack/stack/puzzle";
import { encode } from "fast-png";
import { type Decoder, decodePicture, decodeWith, type Picture, readHeader } from "../formats/picture/decode.js";
import { channelOf, greyOf, MOST_PIXELS, mapPixels } from "../formats/picture/pixels.js";
import { checkPixels } from "../formats/png/lattice.js";
import { MazeError } from "../model/error.js";
import { checkBytes } from "./parse.js";

export function checkPicture(picture: Picture): Picture {
  if (picture instanceof Uint8Array) return picture;
  const { width, height, data, file } = picture ?? {};
  const isSide = (side: number): boolean => Number.isInteger(side) && side > 0;
  const isBytes = data instanceof Uint8ClampedArray || data instanceof Uint8Array;
  if (!isSide(width) || !isSide(height) || !isBytes || data.length !== 4 * width * height)
    refuse("the picture", "a Uint8Array, or a width, a height and data of 4 bytes a pixel", picture, MazeError);
  if (file !== undefined) checkBytes(file);
  return picture;
}

const checkDecoder = (decoder: Decoder): Decoder =>
  typeof decoder === "function" ? decoder : refuse("the decoder", "a function", decoder, MazeError);

/** The name of a picture's format, such as "WebP", or nothing for a file that is no picture. */
export const pictureFormat = (bytes: Uint8Array): string | undefined => pictureFormatOf(checkBytes(bytes));

/**
 * Decodes a picture of any format with the caller's decoder, once its size has been checked. A PNG of at most a byte
 * a pixel, as ours are, stays as it is: a browser may change its exact colours, and its pixels take many times the memory.
 */
export async function openPicture(bytes: Uint8Array, decoder: Decoder): Promise<Picture> {
  const { isPlain, isCompact } = readHeader(checkBytes(bytes));
  checkDecoder(decoder);
  return isPlain && isCompact ? bytes : decodeWith(decoder, bytes);
}

/**
 * A picture as a PNG or a JPEG that this package decodes itself. Decoders differ in a JPEG's last bits, so this is the
 * way for a shape or a book, whose seed must give the same mazes everywhere.
 */
export async function plainPicture(bytes: Uint8Array, decoder: Decoder): Promise<Uint8Array> {
  const { isPlain } = readHeader(checkBytes(bytes));
  checkDecoder(decoder);
  if (isPlain) return bytes;
  const { width, height, data } = await decodeWith(decoder, bytes);
  return encode({ width, height, data }, { zlib: { level: 2 } });
}

/** A picture with nothing transparent. It has a byte for each of a pixel's `channels`: grey, or red, green and blue. */
export interface FlatPicture {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 3;
  readonly data: Uint8Array;
}

/** A PNG or a JPEG, upright, as it looks on white paper. */
export function flatPicture(bytes: Uint8Array, colours: "grey" | "rgb"): FlatPicture {
  const { width, height } = readHeader(checkBytes(bytes));
  checkPixels(width, height, MOST_PIXELS);
  const pixels = decodePicture(bytes);
  if (colours === "grey") return { width, height, channels: 1, data: mapPixels(pixels, greyOf) };
  const [data, row] = [new Uint8Array(3 * width * height), new Int32Array(width)];
  for (let y = 0, at = 0; y < height; y++) {
    pixels.readRow(y, row);
    for (const colour of row) for (let shift = 16; shift >= 0; shift -= 8) data[at++] = channelOf(colour, shift);
  }
  return { width, height, channels: 3, data };
}
