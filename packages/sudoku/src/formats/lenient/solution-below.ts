const FEWEST_GIVENS = 17;

/** qqwing and many books print the solution under each puzzle. A grid that is nearly empty fits others by chance. */
export const isSolutionOf = (puzzle: string, below: string): boolean =>
  !below.includes(".") &&
  below.length === 81 &&
  puzzle.length === 81 &&
  puzzle.includes(".") &&
  [...puzzle].every((symbol, square) => symbol === "." || symbol === below[square]) &&
  puzzle.replaceAll(".", "").length >= FEWEST_GIVENS;
