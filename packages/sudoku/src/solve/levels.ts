/** The levels, from the easiest. */
export const LEVELS = ["easy", "medium", "hard", "expert", "diabolical"] as const;

/** A band of ratings: easy is below 1.5, medium below 2.5, hard below 4.0, expert below 6.0, and diabolical the rest. */
export type Level = (typeof LEVELS)[number];

/** Each level's lowest and highest rating. */
export const RANGES: Readonly<Record<Level, readonly [number, number]>> = {
  easy: [0, 1.4],
  medium: [1.5, 2.4],
  hard: [2.5, 3.9],
  expert: [4, 5.9],
  diabolical: [6, Number.POSITIVE_INFINITY],
};

export const levelOf = (rating: number): Level => LEVELS.findLast((level) => rating >= RANGES[level][0]) ?? "easy";
