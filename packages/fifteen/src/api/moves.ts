import * as written from "../formats/moves.js";
import { type Notation, replay as play, type Replay } from "../formats/replay.js";
import type { BoardInput } from "../model/board.js";
import type { GoalInput } from "../model/goals.js";
import { readTask } from "./input.js";
import { checkType, REPLAY_OPTIONS } from "./options.js";

/** Reads moves such as "R2D", "r2 d" or "right, right, down" as a letter a move: "RRD". Throws {@link FifteenError} with the place of a fault. */
export function parseMoves(text: string): string {
  checkType("the moves", text, "String");
  return written.parseMoves(text);
}

/** Writes moves with a count after each repeated letter: "RRD" as "R2D". */
export const formatMoves = (moves: string): string => written.formatMoves(parseMoves(moves));

/** Choices for a replay. */
export interface ReplayOptions {
  /** "either" unless given. */
  readonly goal?: GoalInput;
  /** "tile" unless given. */
  readonly notation?: Notation;
}

/** Plays moves in any form that `parseMoves` reads. A move that cannot be made is a result, not an error. */
export function replay(input: BoardInput, moves: string, given?: ReplayOptions): Replay {
  const [board, goal, { notation = "tile" }] = readTask(input, given, REPLAY_OPTIONS);
  checkType("the moves", moves, "String");
  return play(board, moves, goal, notation);
}
