import { countWays, opposite, WAYS } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { breadthFirst } from "./breadth-first.js";
import { FINISH, type Found, type Search, type Step, step } from "./search.js";

/**
 * Fills in each dead end back to its junction. In a perfect maze only the solution is left; where loops or rooms stay
 * open, a breadth-first walk picks the shortest way through them.
 */
export function* deadEndFilling(search: Search): Generator<Step, Found> {
  const { maze, marks, offsets, start, traced, report } = search;
  let filled = 0;
  for (let first = 0; first < marks.length; first++) {
    for (let index = first; countWays(marks[index]) === 1 && index !== start && !(marks[index] & FINISH); ) {
      const way = marks[index] & WAYS;
      marks[index] = 0;
      if (traced) yield step("visit", maze, index);
      if ((++filled & REPORT_MASK) === 0) report(filled);
      index += offsets[way];
      marks[index] &= ~opposite(way);
    }
  }
  const { path, visited } = yield* breadthFirst({ ...search, report: (done) => report(filled + done) });
  return { path, visited: filled + visited };
}
