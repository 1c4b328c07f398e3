// What a caller asks of a new puzzle, checked.
import { SudokuError } from "../model/error.js";
import { LEVELS, type Level, RANGES } from "../solve/levels.js";
import { RATINGS, TECHNIQUES, type Technique } from "../solve/techniques/names.js";

/** How hard a new puzzle is to be. All that are given must hold. */
export interface Difficulty {
  readonly level?: Level;
  /** The lowest and the highest rating allowed. */
  readonly rating?: readonly [number, number];
  /** A technique that the puzzle needs. Unless a level or rating is given too, it needs no harder one. */
  readonly technique?: Technique;
}

export interface Target {
  readonly lowest: number;
  readonly highest: number;
  readonly technique: Technique | undefined;
  /** Such as "that is expert and needs X-Wing". */
  readonly description: string;
}

export function checkChoice<T>(name: string, value: T | undefined, choices: readonly T[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new SudokuError("bad-option", `the ${name} is one of ${choices.join(", ")}, not ${JSON.stringify(value)}.`);
}

/** `undefined` when any puzzle will do. */
export function targetOf({ level, rating, technique }: Difficulty): Target | undefined {
  checkChoice("level", level, LEVELS);
  checkChoice("technique", technique, TECHNIQUES);
  if (rating && !(rating[0] <= rating[1]))
    throw new SudokuError("bad-option", `a range of ratings runs from low to high, not ${rating.join(" to ")}.`);
  if (!level && !rating && !technique) return undefined;
  const ranges = [
    level && RANGES[level],
    rating,
    technique && [RATINGS[technique][0], level || rating ? 99 : RATINGS[technique][1]],
  ].filter((range) => range !== undefined);
  const lowest = Math.max(...ranges.map((range) => range[0]));
  const highest = Math.min(...ranges.map((range) => range[1]));
  const wishes = [
    level && `is ${level}`,
    rating && `is rated ${[...new Set(rating)].join(" to ")}`,
    technique && `needs "${technique}"`,
  ];
  const description = `that ${wishes.filter(Boolean).join(" and ")}`;
  if (!(lowest <= highest && Object.values(RATINGS).some(([low, high]) => low <= highest && high >= lowest))) {
    throw new SudokuError("bad-option", `there is no puzzle ${description}.`);
  }
  return { lowest, highest, technique, description };
}
