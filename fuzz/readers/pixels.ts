// Few changes to a PNG get past its compression, so this makes a sound one: a byte for the width, then one a pixel.
import { crc32, deflateSync } from "node:zlib";
import { parseBinary } from "@puzzlestack/maze";
import { type Target, target } from "../target.js";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_GREY = Buffer.of(8, 0, 0, 0, 0);

const word = (value: number): Buffer => Buffer.of(value >>> 24, value >>> 16, value >>> 8, value);

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(name), ...parts]);
  return Buffer.concat([word(body.length - name.length), body, word(crc32(body))]);
}

export const fuzz: Target = target((bytes) => {
  const width = bytes[0] || 1;
  const height = Math.ceil(bytes.subarray(1).length / width);
  const rows = Buffer.alloc(height * (width + 1));
  for (let row = 0; row < height; row++)
    bytes.copy(rows, row * (width + 1) + 1, 1 + row * width, 1 + (row + 1) * width);
  const header = chunk("IHDR", word(width), word(height), EIGHT_BIT_GREY);
  parseBinary(Buffer.concat([SIGNATURE, header, chunk("IDAT", deflateSync(rows)), chunk("IEND")]));
});
