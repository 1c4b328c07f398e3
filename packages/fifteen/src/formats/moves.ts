// Moves as solvers write them: "RRD", or "R2D" with a count after a letter.
import { isBinaryText, nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { type Move, REVERSE } from "../model/board.js";
import { type ErrorCode, FifteenError } from "../model/error.js";
import { COMMENT, splitLines } from "./source.js";

/** Over ten times what the largest board takes. */
const MOST_MOVES = 5_000_000;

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
  if (isBinaryText(text))
    throw new FifteenError("bad-text", "this is a binary file, and moves are read only from text.", {
      line: 1,
      column: 1,
    });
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

/** A string that grows a letter at a time holds 32 bytes for each, so letters are joined in pieces of this many runs. */
const PIECE = 4096;

/** A letter a move. */
export function parseMoves(text: string): string {
  let moves = "";
  const piece: string[] = [];
  for (const { move, count } of readRuns(text))
    if (piece.push(move.repeat(count)) === PIECE) moves += piece.splice(0).join("");
  return moves + piece.join("");
}

/** The same moves, named by the way that the other party goes: the blank's for the tile's, or the reverse. */
export const reverseWays = (moves: string): string =>
  moves.replace(new RegExp(`.{1,${PIECE}}`, "g"), (piece) =>
    Array.from(piece, (move) => REVERSE[move as Move]).join(""),
  );

/** Writes each run of one letter as that letter and a count. */
export const formatMoves = (moves: string): string => moves.replace(/UU+|DD+|LL+|RR+/g, (run) => run[0] + run.length);
