// Moves as solvers write them: "RRD", or "R2D" with a count after a letter.
import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import type { Move } from "../model/board.js";
import { type ErrorCode, FifteenError } from "../model/error.js";
import { COMMENT, splitLines } from "./source.js";

/** Over ten times what the largest board takes. */
export const MOST_MOVES = 5_000_000;

/** A letter with its count, and where it is written. */
export interface Run extends Place {
  readonly move: Move;
  readonly count: number;
}

const LABEL = /^[^:]*:/;
/** What stands before a colon is no label if it is all moves, or begins with a word of them: they would be lost. */
const MOVES_FIRST = /^[udlr\d\s]*:|^\s*[udlr][udlr\d]*\b/i;
/** A move or a stranger. Single quotes pass only in pairs, since `R'` is L to a cube solver. */
const TOKEN = /('?)(up|down|left|right|[udlr↑↓←→])(\d*)\1|->|[^\s,;"[\]-]/giu;
const ARROWS: Readonly<Record<string, string>> = { "↑": "U", "↓": "D", "←": "L", "→": "R" };

export function* readRuns(text: string): Generator<Run> {
  let total = 0;
  for (const [at, raw] of splitLines(text).entries()) {
    const line = raw
      .normalize("NFKC")
      .replace(COMMENT, "")
      .replace(LABEL, (label) => (MOVES_FIRST.test(label) ? label : " ".repeat(label.length)));
    for (const { 0: token, 2: way, 3: digits, index } of line.matchAll(TOKEN)) {
      if (token === "->") continue;
      const place = { line: at + 1, column: index + 1 };
      const fault = (code: ErrorCode, message: string): FifteenError => new FifteenError(code, message, place);
      if (!way)
        throw fault(
          "bad-text",
          `${nameValue(token)} is not a move. Write U, D, L or R, with any count right after it, as in R2D.`,
        );
      const count = Number(digits || 1);
      if (count === 0) throw fault("bad-text", "a count is 1 or more.");
      total += count;
      if (total > MOST_MOVES) throw fault("too-large", `there may be up to ${MOST_MOVES.toLocaleString("en")} moves.`);
      yield { move: (ARROWS[way] ?? way[0].toUpperCase()) as Move, count, ...place };
    }
  }
}

/** A letter a move. */
export function parseMoves(text: string): string {
  let moves = "";
  for (const { move, count } of readRuns(text)) moves += move.repeat(count);
  return moves;
}

/** Writes each run of one letter as that letter and a count. */
export const formatMoves = (moves: string): string => moves.replace(/UU+|DD+|LL+|RR+/g, (run) => run[0] + run.length);
