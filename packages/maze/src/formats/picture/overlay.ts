// Writes a picture again, with a way and its ends drawn on it.

import { pictureFormatOf } from "@puzzlestack/stack/puzzle";
import { fromByteArray as toBase64 } from "base64-js";
import { encode } from "fast-png";
import type { Maze, Square } from "../../model/maze.js";
import { COLOURS, type Colour } from "../../model/shades.js";
import { readJpegHeader, turnOf, withoutExif } from "./jpeg.js";
import { channelOf, type Pixels } from "./pixels.js";
import { readPngHeader } from "./png.js";

type Point = readonly [x: number, y: number];

/** A line with round ends. Of one point, it is a dot. */
export interface Stroke {
  readonly points: readonly Point[];
  readonly radius: number;
  readonly colour: Colour;
}

/** Without a way, the ends are still shown: they may be why there is none. */
export function strokesOf(maze: Maze, scale: number, way?: { squares: readonly Square[]; room: number }): Stroke[] {
  const { squares = [], room = 4 } = way ?? {};
  const pointOf = (near: readonly Square[]): Point => {
    const mean = (axis: keyof Square): number => near.reduce((sum, square) => sum + square[axis], 0) / near.length;
    return [(mean("column") + 0.5) * scale, (mean("row") + 0.5) * scale];
  };
  // Each point is averaged with its neighbours, as far as the passages leave room, to smooth the steps away.
  const reach = Math.floor(room / 2);
  const points = squares.map((_, at) => pointOf(squares.slice(Math.max(0, at - reach), at + reach + 1)));
  const radius = Math.max(0.6, 0.3 * room * scale);
  const dot = (end: Square, colour: Colour): Stroke => ({ points: [pointOf([end])], radius: 2 * radius, colour });
  return [
    ...(way ? [{ points, radius, colour: COLOURS.path }] : []),
    dot(maze.start, COLOURS.start),
    ...maze.finishes.map((finish) => dot(finish, COLOURS.finish)),
  ];
}

export function overlayPng(pixels: Pixels, strokes: readonly Stroke[]): Uint8Array {
  const { width, height } = pixels;
  const [data, row] = [new Uint8Array(3 * width * height), new Int32Array(width)];
  for (let y = 0, at = 0; y < height; y++) {
    pixels.readRow(y, row);
    for (const colour of row) for (let shift = 16; shift >= 0; shift -= 8) data[at++] = channelOf(colour, shift);
  }
  const stamp = (centreX: number, centreY: number, { radius, colour }: Stroke): void => {
    for (let y = Math.max(0, Math.floor(centreY - radius)); y < Math.min(height, centreY + radius); y++)
      for (let x = Math.max(0, Math.floor(centreX - radius)); x < Math.min(width, centreX + radius); x++)
        if ((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2 <= radius ** 2) data.set(colour, 3 * (y * width + x));
  };
  for (const stroke of strokes) {
    stroke.points.forEach(([x, y], at) => {
      const [toX, toY] = stroke.points[at + 1] ?? [x, y];
      const stamps = Math.max(1, Math.ceil((3 * Math.hypot(toX - x, toY - y)) / stroke.radius));
      for (let n = 0; n < stamps; n++) stamp(x + ((toX - x) * n) / stamps, y + ((toY - y) * n) / stamps, stroke);
    });
  }
  return encode({ width, height, data, depth: 8, channels: 3 }, { zlib: { level: 2 } });
}

function imageOf(type: string, file: Uint8Array, { width, height }: Pixels, orientation = 1): string {
  const { isTurned, flipsX, flipsY } = turnOf(orientation);
  const [x, y] = [flipsX ? -1 : 1, flipsY ? -1 : 1];
  const matrix = [...(isTurned ? [0, y, x, 0] : [x, 0, 0, y]), flipsX ? width : 0, flipsY ? height : 0];
  const size = isTurned ? `width="${height}" height="${width}"` : `width="${width}" height="${height}"`;
  return `<image ${size} transform="matrix(${matrix.join(" ")})" xlink:href="data:image/${type};base64,${toBase64(file)}"/>`;
}

/** Viewers agree only on PNG and plain JPEG, and not on EXIF. So the SVG turns a photo itself, and holds the rest as PNG. */
function pictureIn(pixels: Pixels, file?: Uint8Array): string {
  if (file && pictureFormatOf(file) === "PNG" && !readPngHeader(file).hasExif) return imageOf("png", file, pixels);
  if (file && pictureFormatOf(file) === "JPEG") {
    const { isPlain, orientation } = readJpegHeader(file);
    if (isPlain) return imageOf("jpeg", withoutExif(file), pixels, orientation);
  }
  return imageOf("png", overlayPng(pixels, []), pixels);
}

/** `file` is what the pixels were decoded from, if that is known. */
export function overlaySvg(pixels: Pixels, strokes: readonly Stroke[], file?: Uint8Array): string {
  const { width, height } = pixels;
  const size = `width="${width}" height="${height}"`;
  const lines = strokes.map(({ points, radius, colour }) => {
    const pairs = [points[0], ...points].map((point) => point.map((value) => Number(value.toFixed(1))).join(","));
    return `<polyline points="${pairs.join(" ")}" stroke="rgb(${colour})" stroke-width="${(2 * radius).toFixed(1)}"/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${size} viewBox="0 0 ${width} ${height}">`,
    `<rect ${size} fill="#fff"/>${pictureIn(pixels, file)}`,
    `<g fill="none" stroke-linecap="round" stroke-linejoin="round">${lines.join("")}</g>`,
    "</svg>\n",
  ].join("\n");
}
