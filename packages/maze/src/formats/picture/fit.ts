// Fits squares to a figure at any scale, and keeps the fit only if the picture bears it out.
import { describe } from "../../model/maze.js";
import { count, type Reading } from "../source.js";
import type { Figure } from "./figure.js";
import type { Ink } from "./ink.js";
import type { Marks } from "./marks.js";
import { findRhythm, type Rhythm } from "./rhythm.js";
import { endsUnder, type Ruling, rule, type Span } from "./ruling.js";
import { readBlocks, readLines } from "./squares.js";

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
  [asBlocks, readBlocks],
  [asLines, readLines],
] as const;

export function fitSquares(ink: Ink, figure: Figure, marks: Marks): (Reading & { notes: string[] }) | undefined {
  const [x, y] = [findRhythm(ink, figure, true), findRhythm(ink, figure, false)];
  if (!x || !y) return undefined;
  for (const [ruler, read] of READERS) {
    const [across, down] = [ruler(x, [figure.left, figure.right]), ruler(y, [figure.top, figure.bottom])];
    const squares = across && down && Math.min(across.count, down.count) > 1 && read(ink, across, down);
    if (!squares) continue;
    const { layout, openings, unclear } = squares;
    if (unclear.length > Math.min(layout.squares.length / 8, 4 + layout.squares.length / 100)) continue;
    const notes = [`Reading a square for every ${Number(across.pitch.toFixed(1))} pixels.`];
    if (unclear.length > 0)
      notes.unshift(`The picture is unclear in ${count(unclear.length, "place")}: check ${describe(unclear[0])}.`);
    return { layout, openings, notes, ...endsUnder(marks, across, down) };
  }
  return undefined;
}
