// The rectangles of four empty squares that the ladder leaves out: hidden ones, type 6, and those that lack a candidate.

import { bitOf, countBits, digitsOf, symbolOf } from "../../../model/digits.js";
import type { Candidate } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Finder, type Link, type Step, tell } from "../step.js";
import { sayDigits, sayRemoved, saySquare, saySquares, sayUnit } from "../words.js";
import { type Corners, rectanglesOf, settledBy } from "./corners.js";
import { conclusions, sayConclusion } from "./deadly.js";

/** A side, and the row or column that it lies in. */
interface Side {
  readonly unit: number;
  readonly ends: readonly number[];
}

/** The side from a corner to the next. */
function sideAt({ grid }: Position, corners: Corners, at: number): Side {
  return { unit: grid.unitsOf[corners[at % 4]][1 + (at % 2)], ends: [corners[at % 4], corners[(at + 1) % 4]] };
}

const areLocked = (position: Position, sides: readonly Side[], digit: number): boolean =>
  sides.every(({ unit, ends }) => position.homes(unit, digit).every((square) => ends.includes(square)));

const sayLocked = (position: Position, [one, other]: readonly Side[], digit: number): string =>
  `In ${sayUnit(position, one.unit)} and ${sayUnit(position, other.unit)}, ${symbolOf(digit)} fits only in these corners.`;

function linksAlong(position: Position, sides: readonly Side[], digit: number): Link[] {
  return sides.flatMap(({ ends }) => {
    const [from, to] = candidatesIn(position, ends, bitOf(digit));
    return to ? [{ from, to, strong: true }] : [];
  });
}

interface Rectangle {
  readonly corners: Corners;
  readonly pair: number;
  /** Whether every corner still has both digits. */
  readonly isWhole: boolean;
}

interface Deduction {
  readonly eliminations: readonly Candidate[];
  readonly reason: string;
  readonly links?: readonly Link[];
}

/** Those with a corner of just the two digits, which still fit one way round, and which no digit placed rules out. */
function* rectanglesIn({ grid, candidates, values }: Position): Generator<Rectangle> {
  for (const corners of rectanglesOf(grid)) {
    if (corners.some((square) => values[square])) continue;
    const masks = corners.map((square) => candidates[square]);
    for (const pair of new Set(masks.filter((mask) => countBits(mask) === 2))) {
      const [one, other] = [masks[0] & masks[2] & pair, masks[1] & masks[3] & pair];
      if (!one || !other || (one | other) !== pair) continue;
      if (corners.some((square) => grid.peers[square].some((peer) => values[peer] && bitOf(values[peer]) & pair)))
        continue;
      yield { corners, pair, isWhole: one === other };
    }
  }
}

/** A corner has just the pair, and one digit is locked in both sides at the opposite corner. */
function* hidden(position: Position, { corners, pair }: Rectangle): Generator<Deduction> {
  for (const [at, square] of corners.entries()) {
    if (position.candidates[corners[at ^ 2]] !== pair) continue;
    const sides = [at, at + 3].map((from) => sideAt(position, corners, from));
    for (const digit of digitsOf(pair & position.candidates[square])) {
      if (!areLocked(position, sides, digit)) continue;
      const other = pair ^ bitOf(digit);
      const reason = `${sayLocked(position, sides, digit)} If ${saySquare(position, square)} were ${sayDigits(other)}, the two next to it would be ${symbolOf(digit)} and ${saySquare(position, corners[at ^ 2])} would be ${sayDigits(other)}, which is that pattern.`;
      const eliminations = candidatesIn(position, [square], other);
      yield {
        eliminations,
        reason: `${reason} So ${sayRemoved(eliminations)}.`,
        links: linksAlong(position, sides, digit),
      };
    }
  }
}

/** Type 6: two opposite corners have just the pair, and one digit is locked in two opposite sides. */
function* crossed(position: Position, { corners, pair }: Rectangle): Generator<Deduction> {
  const roof = corners.filter((square) => position.candidates[square] !== pair);
  if (roof.length !== 2 || corners[corners.indexOf(roof[0]) ^ 2] !== roof[1]) return;
  for (const digit of digitsOf(pair)) {
    const sides = [0, 1]
      .map((at) => [at, at + 2].map((from) => sideAt(position, corners, from)))
      .find((both) => areLocked(position, both, digit));
    if (!sides) continue;
    const reason = `${sayLocked(position, sides, digit)} If ${saySquares(position, roof, "or")} were ${symbolOf(digit)}, both would be, and the other two would be ${sayDigits(pair ^ bitOf(digit))}, which is that pattern.`;
    const eliminations = candidatesIn(position, roof, bitOf(digit));
    yield {
      eliminations,
      reason: `${reason} So ${sayRemoved(eliminations)}.`,
      links: linksAlong(position, sides, digit),
    };
  }
}

/** Types 1 to 5, which the ladder finds in a whole rectangle. */
function* lacking(position: Position, { corners, pair, isWhole }: Rectangle): Generator<Deduction> {
  const roof = corners.filter((square) => position.candidates[square] & ~pair);
  if (isWhole || roof.length === 0) return;
  const extras = new Map(roof.map((square) => [square, position.candidates[square] & ~pair]));
  for (const conclusion of conclusions(position, extras))
    yield { eliminations: conclusion.eliminations, reason: sayConclusion(position, extras, conclusion) };
}

function* stepsOf(
  position: Position,
  technique: "unique rectangle" | "hidden rectangle",
  kinds: readonly (typeof hidden)[],
): Generator<Step> {
  if (!position.isUnique) return;
  const isSettled = settledBy(position, position.values);
  for (const rectangle of rectanglesIn(position)) {
    const { corners, pair, isWhole } = rectangle;
    for (const deduction of kinds.flatMap((kind) => [...kind(position, rectangle)])) {
      const { eliminations, reason, links } = deduction;
      if (eliminations.length === 0 || !(isWhole || isSettled())) continue;
      const aside = isWhole ? "" : " That holds though a note is crossed out, since no digit on the board forbids it.";
      yield tell(position, technique, { eliminations }, () => ({
        squares: corners,
        candidates: candidatesIn(position, corners, pair),
        links,
        where: `Look for a rectangle of ${sayDigits(pair)}.`,
        text: `If ${saySquares(position, corners)} held only ${sayDigits(pair)}, the two could swap for a second solution.${aside} ${reason}`,
      }));
    }
  }
}

/** The unique rectangles that the ladder's finder passes over: with a candidate missing, or with strong links across. */
export const incompleteRectangles: Finder = (position) => stepsOf(position, "unique rectangle", [lacking, crossed]);

export const hiddenRectangles: Finder = (position) => stepsOf(position, "hidden rectangle", [hidden]);
