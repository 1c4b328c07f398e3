const FEWEST_GIVENS = 17;
const DOT = 46;

/** qqwing and many books print the solution under each puzzle. A grid that is nearly empty fits others by chance. */
export const isSolutionOf = (puzzle: string, below: string): boolean =>
  // Most puzzles begin with a blank, which is found without a call.
  below.charCodeAt(0) !== DOT &&
  !below.includes(".") &&
  below.length === 81 &&
  puzzle.length === 81 &&
  puzzle.includes(".") &&
  [...puzzle].every((symbol, square) => symbol === "." || symbol === below[square]) &&
  puzzle.replaceAll(".", "").length >= FEWEST_GIVENS;
