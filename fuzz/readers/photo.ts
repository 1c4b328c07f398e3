// Scans a grey picture: a byte for the width, then one for each block of 3 by 3 pixels. An odd width gives the corners too.
import { type Corners, scan } from "@puzzlestack/sudoku/photo";
import { type Target, target } from "../target.js";

const BLOCK = 3;
/** Any grid costs a pass of the model, which is slow once instrumented. */
const SLOW_MS = 20_000;

export const fuzz: Target = target((bytes) => {
  const columns = bytes[0] || 1;
  const [width, height] = [BLOCK * columns, BLOCK * Math.ceil(bytes.subarray(1).length / columns)];
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const block = Math.floor(at / width / BLOCK) * columns + Math.floor((at % width) / BLOCK);
    data.fill(bytes[1 + block], 4 * at, 4 * at + 3);
  }
  const corners: Corners = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  scan({ width, height, data }, columns % 2 ? { corners } : {});
}, SLOW_MS);
