import { Int32Stack } from "@puzzlestack/stack";
import { DOWN, LEFT, opposite, RIGHT, UP, WAYS } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { FINISH, type Found, type Search, type Step, step, VISITED } from "./search.js";

const ON_STACK = 32;
/** A quarter turn to the right, looked up by a way's bit. */
const CLOCKWISE = [0, RIGHT, LEFT, 0, DOWN, 0, 0, 0, UP];

/** Right if it can, or else ahead, left or back. */
function nextWay(ways: number, heading: number): number {
  let way = CLOCKWISE[heading];
  while (!(ways & way)) way = opposite(CLOCKWISE[way]);
  return way;
}

/** Keeps its right hand on the wall. The stack is its walk with every detour cut out. */
export function* wallFollower({ maze, marks, offsets, start, traced, report }: Search): Generator<Step, Found> {
  const stack = new Int32Stack();
  let index = start;
  let heading = UP;
  let visited = 0;
  /** The first move made with a hand on a wall. To come to it again is to have gone full circle. */
  let firstMove = -1;
  for (;;) {
    if (!(marks[index] & ON_STACK)) {
      stack.push(index);
      if (traced) yield step("push", maze, index);
    }
    while (stack.peek() !== index) {
      const detour = stack.pop();
      marks[detour] &= ~ON_STACK;
      if (traced) yield step("pop", maze, detour);
    }
    if (!(marks[index] & VISITED)) {
      if (traced) yield step("visit", maze, index);
      if ((++visited & REPORT_MASK) === 0) report(visited);
    }
    marks[index] |= VISITED | ON_STACK;
    if (marks[index] & FINISH) return { path: stack.view(), visited };

    const ways = marks[index] & WAYS;
    if (ways === 0) return { path: undefined, visited };
    // In the middle of a room there is no wall to follow, so it walks straight on until it meets one.
    if (firstMove >= 0 || ways !== WAYS) {
      if (firstMove < 0) while (ways & CLOCKWISE[heading]) heading = CLOCKWISE[heading];
      heading = nextWay(ways, heading);
      const move = index * 16 + heading;
      if (move === firstMove) return { path: undefined, visited };
      if (firstMove < 0) firstMove = move;
    }
    index += offsets[heading];
  }
}
