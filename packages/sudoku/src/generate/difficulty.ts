// What a caller asks of a new puzzle, checked.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../model/error.js";
import { type Level, RANGES } from "../solve/levels.js";
import { canBeNeeded, descriptionOf, TECHNIQUES, type Technique } from "../solve/techniques/table.js";

/** How hard a new puzzle is to be. All that are given must hold. */
export interface Difficulty {
  readonly level?: Level;
  /** The lowest and the highest rating allowed. */
  readonly rating?: readonly [number, number];
  /** A technique that the puzzle needs. Unless a level or rating is given too, it needs no harder one. */
  readonly technique?: Technique;
}

/** A difficulty as the ratings that meet it. */
export interface Target {
  readonly lowest: number;
  readonly highest: number;
  readonly technique: Technique | undefined;
  /** Such as "that is expert and needs X-Wing". */
  readonly description: string;
}

/** The ratings that a technique's steps can have, from the lowest. A hidden single is 1.2 in a region and 1.5 in a line. */
function ratingsOf(technique: Technique, size: number): number[] {
  const { rating = 0, highest = 0 } = descriptionOf(technique);
  if (technique === "hidden single") return size === 4 ? [rating] : [rating, highest];
  const [first, last] = [Math.round(10 * rating), Math.round(10 * highest)];
  return Array.from({ length: last - first + 1 }, (_, tenths) => (first + tenths) / 10);
}

function checkRange(rating: readonly [number, number]): void {
  if (!Array.isArray(rating) || typeof rating[0] !== "number" || typeof rating[1] !== "number") {
    throw new SudokuError("bad-option", `a range of ratings is two numbers in an array, not ${nameValue(rating)}.`);
  }
  if (!(rating[0] <= rating[1]))
    throw new SudokuError("bad-option", `a range of ratings runs from low to high, not ${rating.join(" to ")}.`);
}

/** `undefined` when any puzzle will do. */
export function targetOf({ level, rating, technique }: Difficulty, size: number): Target | undefined {
  if (rating !== undefined) checkRange(rating);
  if (!level && !rating && !technique) return undefined;
  const { rating: easiest = 0, highest: hardest = 0 } = technique ? descriptionOf(technique) : {};
  const ranges = [level && RANGES[level], rating, technique && [easiest, level || rating ? 99 : hardest]].filter(
    (range) => range !== undefined,
  );
  const lowest = Math.max(...ranges.map((range) => range[0]));
  const highest = Math.min(...ranges.map((range) => range[1]));
  const demands = [
    level && `is ${level}`,
    rating && `is rated ${[...new Set(rating)].join(" to ")}`,
    technique && `needs "${technique}"`,
  ];
  const description = `that ${demands.filter(Boolean).join(" and ")}`;
  // No search is begun for what a size cannot have.
  const isMetAt = (side: number): boolean =>
    (!technique || canBeNeeded(technique, side)) &&
    TECHNIQUES.some(
      (each) => canBeNeeded(each, side) && ratingsOf(each, side).some((it) => lowest <= it && it <= highest),
    );
  if (isMetAt(size)) return { lowest, highest, technique, description };
  if (!isMetAt(16)) throw new SudokuError("bad-option", `there is no puzzle ${description}.`);
  throw new SudokuError("not-found", `there is no ${size}x${size} puzzle ${description}. Try a larger size.`);
}
