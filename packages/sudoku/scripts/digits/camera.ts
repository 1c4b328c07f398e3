// What a lens, a sensor, JPEG and an imperfect straightening do to a painted grid.
import sharp, { type Sharp } from "sharp";
import { SIDE, SQUARE } from "../../src/photo/grid/straighten.js";
import type { Pixels } from "../../src/photo/pixels.js";
import type { Chance } from "./chance.js";

/** Values that drift smoothly about 0, between random knots `pitch` pixels apart. */
function drift(chance: Chance, pitch: number, deviation: number, mean = 0): Float32Array {
  const side = Math.ceil(SIDE / pitch) + 1;
  const knots = Float32Array.from({ length: side * side }, () => mean + chance.spread(deviation));
  const values = new Float32Array(SIDE * SIDE);
  for (let y = 0; y < SIDE; y++) {
    const down = (y % pitch) / pitch;
    for (let x = 0, knot = Math.floor(y / pitch) * side; x < SIDE; knot++) {
      const left = knots[knot] + (knots[knot + side] - knots[knot]) * down;
      const step = (knots[knot + 1] + (knots[knot + side + 1] - knots[knot + 1]) * down - left) / pitch;
      for (let i = 0; i < pitch && x < SIDE; i++, x++) values[y * SIDE + x] = left + step * i;
    }
  }
  return values;
}

/** Moves everything by about `error` pixels, as when the crossings were found a little off. */
function displaced(greys: Float32Array, chance: Chance, error: number): Float32Array {
  const [across, down] = [0, 1].map(() => drift(chance, 2 * SQUARE, error, chance.spread(0.7 * error)));
  const moved = new Float32Array(greys.length);
  for (let y = 0, i = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++, i++) {
      const u = Math.max(0, Math.min(SIDE - 2, x + across[i]));
      const v = Math.max(0, Math.min(SIDE - 2, y + down[i]));
      const at = (v | 0) * SIDE + (u | 0);
      const upper = greys[at] + (greys[at + 1] - greys[at]) * (u - (u | 0));
      const lower = greys[at + SIDE] + (greys[at + SIDE + 1] - greys[at + SIDE]) * (u - (u | 0));
      moved[i] = upper + (lower - upper) * (v - (v | 0));
    }
  }
  return moved;
}

/** Uneven light, blotchy paper, the edge of a shadow, and haze. */
function light(greys: Float32Array, chance: Chance): void {
  const broad = drift(chance, 160, chance.between(0, 0.16), 1);
  const blotches = drift(chance, chance.whole(3, 20), chance.between(0, chance.happens(0.25) ? 0.055 : 0.025));
  const [exposure, haze] = [chance.between(0.4, 1), chance.happens(0.3) ? chance.between(0, 0.55) : 0];
  const [depth, penumbra] = [chance.happens(0.4) ? chance.between(0.15, 0.6) : 0, chance.pick([3, 8, 20, 50])];
  const [angle, pitch] = [chance.between(0, 2 * Math.PI), chance.between(150, 500)];
  const [cos, sin] = [Math.cos(angle) / pitch, Math.sin(angle) / pitch];
  for (let y = 0, i = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++, i++) {
      const phase = x * cos + y * sin;
      const shadow = Math.max(
        0,
        Math.min(1, 0.5 + ((Math.abs(phase - Math.floor(phase) - 0.5) - 0.28) * pitch) / penumbra),
      );
      greys[i] = (greys[i] + (200 - greys[i]) * haze) * exposure * (broad[i] + blotches[i]) * (1 - depth * shadow);
    }
  }
}

/** A shaking hand smears each point along a line. */
function shake(chance: Chance, length: number): { width: number; height: number; kernel: number[] } {
  const angle = chance.between(0, Math.PI);
  const kernel = Array.from({ length: 49 }, () => 0);
  for (let along = -0.5; along <= 0.5; along += 1 / 16) {
    kernel[Math.round(3 + along * length * Math.sin(angle)) * 7 + Math.round(3 + along * length * Math.cos(angle))]++;
  }
  return { width: 7, height: 7, kernel };
}

const open = (greys: Uint8ClampedArray, width: number, height: number): Sharp =>
  sharp(greys, { raw: { width, height, channels: 1 } }).toColourspace("b-w");

export type Shot = "screenshot" | "sharp photo" | "poor photo";

/** The straight picture that such a shot of the painted greys would give. */
export async function capture(painted: Float32Array, shot: Shot, chance: Chance): Promise<Pixels> {
  const [isPhoto, isPoor] = [shot !== "screenshot", shot === "poor photo"];
  const greys = displaced(painted, chance, chance.between(0.2, chance.happens(0.25) ? 3.2 : isPhoto ? 1.6 : 0.8));
  if (isPhoto) light(greys, chance);
  const width = chance.happens(0.5) ? chance.whole(isPoor ? 170 : 250, 400) : SIDE;
  const height = isPhoto ? Math.round(width * chance.between(0.8, 1)) : width;
  let lens = open(new Uint8ClampedArray(greys), SIDE, SIDE).resize(width, height, { fit: "fill", kernel: "linear" });
  if (isPhoto) {
    const blur = (isPoor ? chance.between(1.2, 3.2) : chance.between(0.3, 1.4)) * (width / SIDE);
    lens = lens.blur({ sigma: Math.max(0.3, blur), minAmplitude: 0.03 });
    if (chance.happens(isPoor ? 0.35 : 0.06))
      lens = lens.convolve(shake(chance, (chance.between(3, 6.9) * width) / SIDE));
  }
  const sensed = new Uint8ClampedArray(await lens.raw().toBuffer());
  if (isPhoto) {
    const deviation = chance.between(0.3, chance.happens(0.3) ? 6 : 2.5);
    const noise = Float32Array.from({ length: 8191 }, () => chance.spread(deviation));
    for (let y = 0; y < height; y++) {
      const start = chance.whole(0, noise.length - width);
      for (let x = 0; x < width; x++) sensed[y * width + x] += noise[start + x];
    }
  }
  if (chance.happens(isPhoto ? 0.4 : 0.1)) {
    const soft = await open(sensed, width, height).blur(chance.between(1, 2.5)).raw().toBuffer();
    const sharpening = chance.between(0.3, 1.6);
    for (let i = 0; i < sensed.length; i++) sensed[i] += sharpening * (sensed[i] - soft[i]);
  }
  const quality = chance.whole(isPhoto ? 35 : 50, 100);
  const file = await open(sensed, width, height).jpeg({ quality, optimiseCoding: false }).toBuffer();
  const straight = await sharp(file)
    .resize(SIDE, SIDE, { fit: "fill", kernel: "linear" })
    .toColourspace("b-w")
    .raw()
    .toBuffer();
  const data = new Uint8ClampedArray(4 * straight.length);
  for (let i = 0; i < straight.length; i++) data[4 * i] = data[4 * i + 1] = data[4 * i + 2] = straight[i];
  return { data, width: SIDE, height: SIDE };
}
