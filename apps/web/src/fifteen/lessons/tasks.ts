// What each lesson by hand asks of the learner, and on which boards.
import { type Board, reachableGoals } from "@puzzlestack/fifteen";
import { type Advice, advise } from "./guide.js";

export interface Task {
  /** The first board, which shows the lesson's idea in few moves. */
  readonly first: string;
  /** How many tiles are home on each later board. */
  readonly given: number;
  /** How many must be home at the end. */
  readonly wanted: number;
  readonly opening: string;
  readonly ending: string;
}

/** A board that can be solved, with its first tiles home and more to do. */
export function shuffled({ given, wanted }: Task): Board {
  for (;;) {
    const rest = Array.from({ length: 16 - given }, (_, at) => (given + at + 1) % 16);
    const tiles = Array.from({ length: 16 }, (_, at) =>
      at < given ? at + 1 : rest.splice(Math.floor(Math.random() * rest.length), 1)[0],
    );
    const board = { rows: 4, columns: 4, tiles };
    if (reachableGoals(board, "blank-last").length > 0 && adviceFor(board, wanted)) return board;
  }
}

/** Nothing once `wanted` tiles are home. */
export function adviceFor(board: Board, wanted: number): Advice | undefined {
  const advice = advise(board);
  return advice && advice.finished.length < wanted ? advice : undefined;
}

export const FIRST_ROW: Task = {
  first: "9 5 14 7/13 1 2 3/6 0 11 8/10 15 4 12",
  given: 0,
  wanted: 4,
  opening: "Tap the tile with the dashed ring. A finished tile turns teal, and stays put.",
  ending: "Every row goes the same way, but for the last two.",
};

export const LAST_ROWS: Task = {
  first: "1 2 3 4/5 6 7 8/14 12 13 15/11 9 0 10",
  given: 8,
  wanted: 15,
  opening: "A finished third row would leave the fourth no room, so these two go by columns.",
  ending: "It is the trick for a row's last two tiles, turned on its side.",
};

export const WHOLE_BOARD: Task = {
  first: "5 11 2 8/14 1 7 3/9 0 13 4/6 15 10 12",
  given: 0,
  wanted: 15,
  opening: "Two rows, two columns, and a circle. Try it with the ring off.",
  ending: "The same way solves any board that can be solved, of any size.",
};
