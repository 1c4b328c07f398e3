import { type Box, centreOf, findBlobs, heightOf, widthOf } from "./blobs.js";
import type { Figure } from "./figure.js";
import { type Ink, TINT } from "./ink.js";

export interface Marks {
  readonly start: Box | undefined;
  readonly finishes: readonly Box[];
}

/** Spots of colour in or beside a maze: green starts it, red finishes it, and purple does both. A line is no spot. */
export function findMarks({ tints }: Ink, { left, top, right, bottom, passage }: Figure): Marks {
  const spots = (tint: number): Box[] => {
    const blobs = tints?.values.includes(tint) ? findBlobs(tints, tint, tint) : [];
    const largest = blobs.reduce((most, { area }) => Math.max(most, area), 0);
    return blobs.filter((blob) => {
      const [short, long] = [widthOf(blob), heightOf(blob)].sort((a, b) => a - b);
      const { x, y } = centreOf(blob);
      const isNear = Math.max(left - x, x - right, top - y, y - bottom) < 1.5 * passage;
      const isSpot = long <= 2.5 * short && blob.area > 0.45 * short * long && short >= 0.25 * passage;
      return isNear && isSpot && long < 4 * passage + 4 && blob.area > largest / 3;
    });
  };
  const [greens, reds] = [spots(TINT.green), spots(TINT.red)];
  if (greens.length + reds.length === 0) {
    const [both] = spots(TINT.purple);
    return { start: both, finishes: both ? [both] : [] };
  }
  if (reds.length === 0) return { start: greens[0], finishes: greens.length === 2 ? [greens[1]] : [] };
  const start = greens[0] ?? spots(TINT.blue)[0];
  return !start && reds.length === 2 ? { start: reds[0], finishes: [reds[1]] } : { start, finishes: reds };
}
