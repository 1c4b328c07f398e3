import type { Pixels } from "../pixels.js";

/** A picture's brightness, from 0 to 255. One of its pixels covers `scale` by `scale` of the original's. */
export interface Grey {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly data: Float32Array;
}

/** Enough for a grid that spans a tenth of the picture. */
const MOST_PIXELS = 1_500_000;
const SHORTEST_SIDE = 64;

/** The grey that lies behind a transparent picture: white, unless nearly all that is drawn is light. */
export function backdropOf({ data }: Pixels): number {
  // An odd stride does not keep to the same few columns.
  const stride = 4 * (Math.floor(data.length / 400_000) | 1);
  let [drawn, dark] = [0, 0];
  for (let at = 0; at < data.length; at += stride) {
    drawn += data[at + 3];
    if (data[at] + data[at + 1] + data[at + 2] < 330) dark += data[at + 3];
  }
  return dark < drawn / 100 ? 0 : 255;
}

/** The picture in grey, at a working size and then at each half of that. */
export function pyramidOf(pixels: Pixels): Grey[] {
  const levels = [greyOf(pixels)];
  for (let last = levels[0]; Math.min(last.width, last.height) >= 2 * SHORTEST_SIDE; levels.push(last))
    last = halve(last);
  return levels;
}

function greyOf(pixels: Pixels): Grey {
  const scale = Math.max(1, Math.ceil(Math.sqrt((pixels.width * pixels.height) / MOST_PIXELS)));
  const [width, height] = [Math.floor(pixels.width / scale), Math.floor(pixels.height / scale)];
  const data = new Float32Array(width * height);
  const backdrop = 16 * backdropOf(pixels);
  const source = new DataView(pixels.data.buffer, pixels.data.byteOffset, pixels.data.length);
  for (let y = 0; y < height * scale; y++) {
    const row = Math.floor(y / scale) * width;
    addRow(source, 4 * y * pixels.width, scale, backdrop, data.subarray(row, row + width));
  }
  return { width, height, scale, data };
}

function addRow(source: DataView, start: number, scale: number, backdrop: number, row: Float32Array): void {
  const share = 1 / (16 * scale * scale);
  for (let x = 0, at = start; x < row.length; x++) {
    let sum = 0;
    for (const end = at + 4 * scale; at < end; at += 4) {
      // Blue counts for more than it does to the eye, so that yellow lines on white, and blue ones on black, remain.
      const pixel = source.getInt32(at, true);
      const grey = 5 * (pixel & 255) + 7 * ((pixel >> 8) & 255) + 4 * ((pixel >> 16) & 255);
      const alpha = pixel >>> 24;
      sum += alpha === 255 ? grey : backdrop + (((grey - backdrop) * alpha) >> 8);
    }
    row[x] += sum * share;
  }
}

function halve(grey: Grey): Grey {
  const width = grey.width >> 1;
  const height = grey.height >> 1;
  const data = new Float32Array(width * height);
  const { data: source, width: stride } = grey;
  for (let y = 0; y < height; y++)
    for (let x = 0, at = 2 * y * stride; x < width; x++, at += 2)
      data[y * width + x] = (source[at] + source[at + 1] + source[at + stride] + source[at + stride + 1]) / 4;
  return { width, height, scale: 2 * grey.scale, data };
}
