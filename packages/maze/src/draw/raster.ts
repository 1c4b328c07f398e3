// A drawing's paths and circles as pixels.
import { type Drawing, STYLES } from "@puzzlestack/stack/puzzle";
import type { Point } from "../model/grids/grid.js";
import { distance, towards } from "./path-data.js";

/** The pixels by which a chord may stray from its arc. */
const SAG = 0.2;

/** An arc of less than half a turn, as the ends of short chords. */
function chordsOf(from: Point, to: Point, radius: number, sweep: number): Point[] {
  const chord = distance(from, to);
  if (chord < 1) return [to];
  const half = sweep * Math.asin(Math.min(1, chord / 2 / radius));
  const [middle, reach] = [towards(from, to, 0.5), 0.5 / Math.tan(half)];
  const [x, y] = [middle.x - reach * (to.y - from.y), middle.y + reach * (to.x - from.x)];
  const [first, count] = [Math.atan2(from.y - y, from.x - x), Math.ceil(Math.abs(half) * Math.sqrt(radius / 2 / SAG))];
  return Array.from({ length: count }, (_, at) => {
    const angle = first + (2 * half * (at + 1)) / count;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/** Each line of absolute path data, in pixels. */
function* linesIn(d: string, { left, top }: Drawing, scale: number): Generator<Point[]> {
  let line: Point[] = [];
  for (const [, command, rest] of d.matchAll(/([MLHVA])([-\d. ]+)/g)) {
    const numbers = rest.split(" ").map(Number);
    const pen = line[line.length - 1];
    const x = command === "V" ? pen.x : (numbers[command === "A" ? 5 : 0] - left) * scale;
    const y = command === "H" ? pen.y : (numbers[numbers.length - 1] - top) * scale;
    if (command === "M" && pen) yield line;
    if (command === "M") line = [];
    line.push(...(command === "A" ? chordsOf(pen, { x, y }, numbers[0] * scale, numbers[4] ? 1 : -1) : [{ x, y }]));
  }
  yield line;
}

/** A pixel takes the ink of the last shape that covers its middle. */
class Canvas {
  readonly pixels: Uint8Array;
  readonly #width: number;
  ink = 0;

  constructor(width: number, height: number) {
    this.pixels = new Uint8Array(width * height);
    this.#width = width;
  }

  #span(row: number, from: number, to: number): void {
    const first = row * this.#width;
    for (let x = Math.max(0, Math.round(from)), end = Math.min(this.#width, Math.round(to)); x < end; x++)
      this.pixels[first + x] = this.ink;
  }

  disc({ x, y }: Point, radius: number): void {
    for (let row = Math.round(y - radius); row < Math.round(y + radius); row++) {
      const half = Math.sqrt(radius ** 2 - (row + 0.5 - y) ** 2);
      this.#span(row, x - half, x + half);
    }
  }

  fill(corners: readonly Point[]): void {
    const heights = corners.map(({ y }) => y);
    const crossings = new Float64Array(corners.length);
    for (let row = Math.round(Math.min(...heights)), end = Math.round(Math.max(...heights)); row < end; row++) {
      let [count, a] = [0, corners[corners.length - 1]];
      for (const b of corners) {
        if (a.y < row + 0.5 !== b.y < row + 0.5) {
          const x = a.x + ((row + 0.5 - a.y) * (b.x - a.x)) / (b.y - a.y);
          let at = count++;
          for (; at > 0 && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
          crossings[at] = x;
        }
        a = b;
      }
      for (let at = 0; at < count; at += 2) this.#span(row, crossings[at], crossings[at + 1]);
    }
  }

  stroke(line: readonly Point[], half: number, isRound: boolean): void {
    line.forEach((to, at) => {
      if (isRound) this.disc(to, half);
      if (at === 0) return;
      const from = line[at - 1];
      const share = half / distance(from, to);
      const [x, y] = [(from.y - to.y) * share, (to.x - from.x) * share];
      const [a, b] = isRound ? [from, to] : [towards(from, to, -share), towards(to, from, -share)];
      this.fill([
        { x: a.x + x, y: a.y + y },
        { x: b.x + x, y: b.y + y },
        { x: b.x - x, y: b.y - y },
        { x: a.x - x, y: a.y - y },
      ]);
    });
  }
}

/** Red, green and blue for each pixel: the mean of `samples` by `samples` places in it. */
export function rasterise(drawing: Drawing, width: number, height: number, pitch: number, samples: number): Uint8Array {
  const [canvas, scale] = [new Canvas(width * samples, height * samples), pitch * samples];
  const colours = ["#ffffff"];
  for (const shape of drawing.shapes) {
    const { fill, stroke, strokeWidth = 0, cap } = STYLES[shape.role];
    const colour = shape.colour ?? fill ?? stroke ?? colours[0];
    canvas.ink = colours.includes(colour) ? colours.indexOf(colour) : colours.push(colour) - 1;
    if (shape.kind === "circle")
      canvas.disc({ x: (shape.x - drawing.left) * scale, y: (shape.y - drawing.top) * scale }, shape.radius * scale);
    if (shape.kind !== "path" || shape.role === "paper") continue;
    for (const line of linesIn(shape.d, drawing, scale)) {
      if (fill) canvas.fill(line);
      else canvas.stroke(line, (strokeWidth * scale) / 2, cap === "round");
    }
  }
  const [reds, greens, blues] = [1, 3, 5].map((at) =>
    Uint8Array.from(colours, (colour) => Number.parseInt(colour.slice(at, at + 2), 16)),
  );
  const [data, { pixels }, count] = [new Uint8Array(3 * width * height), canvas, samples ** 2];
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * samples; row < (y + 1) * samples; row++) {
        for (let at = (row * width + x) * samples, end = at + samples; at < end; at++) {
          red += reds[pixels[at]];
          green += greens[pixels[at]];
          blue += blues[pixels[at]];
        }
      }
      data[out++] = red / count;
      data[out++] = green / count;
      data[out++] = blue / count;
    }
  }
  return data;
}
