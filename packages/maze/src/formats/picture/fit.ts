// Fits squares to a figure at any scale, and keeps the fit only if the picture bears it out.
import { badPicture, type PictureReading, placeOf, type Scene } from "./reading.js";
import { findRhythm, type Rhythm } from "./rhythm.js";
import { type Ruling, rule, type Span } from "./ruling.js";
import { readBlocks, readLines, readRuled } from "./squares.js";

type Ruler = (rhythm: Rhythm, span: Span) => Ruling | undefined;

/** Blur widens a thin wall, so below this pitch one may seem as thick as its passage. */
const LEAST_FOR_BLOCKS = 7;

const asBlocks: Ruler = ({ first, pitch, wall }, span) => {
  const perPitch = Math.abs(wall / pitch - 0.5) < 0.06 && pitch >= LEAST_FOR_BLOCKS ? 2 : 1;
  const block = pitch / perPitch;
  const spread = wall - Math.round(wall / block) * block;
  return Math.abs(spread) < 0.15 * block ? rule(first + spread / 2, block, 0, span) : undefined;
};
const asLines: Ruler = ({ first, pitch, wall }, span) => rule(first + wall / 2, pitch, wall, span);

const READERS = [
  [asLines, readRuled],
  [asBlocks, readBlocks],
  [asLines, readLines],
] as const;

export function fitSquares(scene: Scene): PictureReading | undefined {
  const { ink, figure } = scene;
  const [x, y] = [findRhythm(ink, figure, true), findRhythm(ink, figure, false)];
  if (!x || !y) return undefined;
  for (const [ruler, read] of READERS) {
    const [across, down] = [ruler(x, [figure.left, figure.right]), ruler(y, [figure.top, figure.bottom])];
    const squares = across && down && Math.min(across.count, down.count) > 1 && read(scene, across, down);
    if (!squares) continue;
    const { unclear, ...found } = squares;
    const { length } = found.layout.cells;
    if (unclear.length + found.inked.length > Math.min(length / 8, 4 + length / 100)) continue;
    const notes = [`Reading a square for every ${Number(across.pitch.toFixed(1))} pixels.`];
    const doubt =
      unclear[0] && badPicture(`it is unclear whether there is a wall at ${placeOf({ across, down }, unclear[0])}.`);
    return {
      ...found,
      kind: "fitted",
      finishes: [],
      across,
      down,
      scene,
      notes,
      doubt,
    };
  }
  return undefined;
}
