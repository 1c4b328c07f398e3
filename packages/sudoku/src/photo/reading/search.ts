// Finds the likeliest givens that make a puzzle with one solution.
import { OpenList } from "@puzzlestack/stack/puzzle";
import { bitOf } from "../../model/digits.js";
import { gridOf } from "../../model/grid.js";
import { searchClassic } from "../../solve/kernel.js";

/** For each square, the probability that it has no given, and that its given is 1 to 9. */
export type Chances = readonly (readonly number[])[];

/** Givens with one solution. Its cost is the log of how much less likely it is than each square's own best guess. */
export interface Puzzle {
  readonly givens: readonly number[];
  readonly solution: readonly number[];
  readonly cost: number;
}

/** No classic puzzle has fewer. */
export const FEWEST_GIVENS = 17;
/** Beyond this cost, a puzzle is as likely made up as seen. */
const MOST_COST = 18;
/** A puzzle that costs this much more than the best is no rival to it. */
const RIVAL_COST = 5;
const MOST_TRIES = 2000;

export const likeliest = (chances: readonly number[]): number => chances.indexOf(Math.max(...chances));

/** The first two squares that hold one digit in one unit. */
export function clashIn(digits: readonly number[]): readonly number[] | undefined {
  const { peers } = gridOf(9);
  for (let square = 0; square < 81; square++) {
    if (digits[square] === 0) continue;
    for (const peer of peers[square]) if (digits[peer] === digits[square]) return [square, peer];
  }
  return undefined;
}

function solveGivens(givens: readonly number[]): { count: number; solution: number[] } {
  if (givens.filter(Boolean).length < FEWEST_GIVENS) return { count: 2, solution: [] };
  const masks = givens.map((digit) => (digit ? bitOf(digit) : gridOf(9).allDigits));
  const { count, solution = "" } = searchClassic(masks, 2);
  return { count, solution: count === 1 ? Array.from(solution, Number) : [] };
}

/** The likeliest puzzle and then its rivals, or none if no puzzle is near what was seen. */
export function likeliestPuzzles(chances: Chances): Puzzle[] {
  const first = chances.map(likeliest);
  const changes = chances
    .flatMap((row, square) =>
      row.map((chance, digit) => ({ square, digit, cost: Math.log(row[first[square]] / chance) })),
    )
    .filter(({ square, digit, cost }) => digit !== first[square] && cost <= MOST_COST)
    .sort((one, other) => one.cost - other.cost);
  // A reading that is tried has a list of the changes worth making to it. Only the cheapest left waits in the open list.
  const tried: { givens: readonly number[]; cost: number; next: typeof changes }[] = [];
  const [open, seen, puzzles] = [new OpenList(), new Set<string>(), [] as Puzzle[]];
  const offer = (item: number, rank: number): void => {
    const { cost, next } = tried[item];
    if (rank < next.length) open.push(cost + next[rank].cost, rank, item);
  };
  const attempt = (givens: readonly number[], cost: number): void => {
    const clash = clashIn(givens);
    const { count, solution } = clash ? { count: 0, solution: [] } : solveGivens(givens);
    if (count === 1) puzzles.push({ givens, solution, cost });
    // One of two clashing squares must change, and one more given never mends a grid with no solution.
    const next = changes.filter(
      ({ square }) =>
        givens[square] === first[square] && (clash ? clash.includes(square) : count > 0 || givens[square] > 0),
    );
    offer(tried.push({ givens, cost, next }) - 1, 0);
  };
  attempt(first, 0);
  while (!open.isEmpty && tried.length < MOST_TRIES) {
    const { f: cost, g: rank, item } = open;
    if (cost > (puzzles.length ? puzzles[0].cost + RIVAL_COST : MOST_COST)) break;
    open.pop();
    offer(item, rank + 1);
    const { square, digit } = tried[item].next[rank];
    const givens = tried[item].givens.with(square, digit);
    const key = String.fromCharCode(...givens);
    if (seen.has(key)) continue;
    seen.add(key);
    attempt(givens, cost);
  }
  return puzzles;
}
