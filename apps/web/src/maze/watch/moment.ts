import type { Carving, CarvingStep, Maze, Square } from "@puzzlestack/maze";

const SHOWN_SQUARES = 24;

/** How a maze stands at one step of its making, as plain data that can leave a worker. */
export interface Moment extends Pick<Carving, "position" | "isDone" | "holder" | "waitingCount"> {
  readonly maze: Maze;
  readonly last: CarvingStep | undefined;
  readonly waiting: readonly Square[];
  /** A letter a cell, row by row: the first of its state. */
  readonly states: string;
}

export function momentAt(carving: Carving, wanted: number): Moment {
  // A carving names a step only by taking it, so the last one is always taken forwards.
  while (carving.position >= wanted && carving.back());
  let last: CarvingStep | undefined;
  while (carving.position < wanted && !carving.isDone) last = carving.forward();
  const { maze, position, isDone, holder, waitingCount } = carving;
  let states = "";
  for (let row = 0; row < maze.rows; row++)
    for (let column = 0; column < maze.columns; column++) states += carving.stateOf({ row, column })[0];
  const moment = { maze, position, isDone, holder, last };
  // A generator stops at its last cell, and drops whatever still waits.
  return isDone
    ? { ...moment, states: states.replaceAll("w", "v"), waitingCount: 0, waiting: [] }
    : { ...moment, states, waitingCount, waiting: carving.waiting(SHOWN_SQUARES) };
}
