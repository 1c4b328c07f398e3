// Gets a picture's file ready for `parsePicture` and `maskOfPicture`.

import { pictureFormatOf, refuse } from "@puzzlestack/stack/puzzle";
import { encode } from "fast-png";
import { type Decoder, decodeWith, type Picture, readHeader } from "../formats/picture/decode.js";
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
