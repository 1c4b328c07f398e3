import { bareAnswer, type Mark, sayAgainst, sayMoves } from "@puzzlestack/stack/puzzle";
import { readAnswer } from "../formats/answer.js";
import { replay } from "../formats/replay.js";
import type { Board, BoardInput } from "../model/board.js";
import { type GoalChoice, reachableGoals, solvedAs } from "../model/goals.js";
import { fewestMoves } from "../solve/fewest.js";
import { readTask } from "./input.js";
import type { ReplayOptions } from "./moves.js";
import { CHECK_OPTIONS } from "./options.js";

/** An answer's mark. */
export interface Check extends Mark {
  /** The first move that cannot be made, counted from 1. */
  readonly move?: number;
  /** How many moves were made, up to any fault. */
  readonly moves?: number;
  /** For a right answer, the fewest moves, unless they would take long to find. */
  readonly fewest?: number;
  /** The moves that were made, a letter for the way that each tile slides. */
  readonly played: string;
  /** Where they lead. */
  readonly board: Board;
  /** The tile that the answer names, and that cannot slide so. */
  readonly tile?: number;
}

/** Choices for marking. An answer that states its notation, as `solve` prints it, is read in that one. */
export interface CheckOptions extends ReplayOptions {
  /** From `buildTables`. With them, `fewest` is found for harder boards. */
  readonly tables?: Uint8Array;
}

const SWAPPED: Readonly<Record<string, string>> = { U: "L", L: "U", D: "R", R: "D" };

function markClaim(board: Board, goal: GoalChoice): Mark {
  const [reached] = reachableGoals(board, goal);
  if (!reached) return { verdict: "right", reason: "The board cannot be solved." };
  return {
    verdict: "wrong",
    reason: `The board can reach the ${typeof reached === "string" ? `${reached} ` : ""}goal.`,
  };
}

/**
 * Marks an answer: moves, the tiles that slide, the boards on the way, or "unsolvable". An answer that cannot be read
 * is a verdict, and only a bad board or option throws.
 */
export function check(input: BoardInput, answer: unknown, given?: CheckOptions): Check {
  const [start, goal, options] = readTask(input, given, CHECK_OPTIONS);
  const unplayed = { played: "", board: start };
  const tilesOf = (item: unknown): unknown => (typeof item === "object" && item && "tiles" in item ? item.tiles : item);
  const bare = bareAnswer(Array.isArray(answer) ? answer.map(tilesOf) : answer);
  if (bare.kind === "unsolvable") return { ...markClaim(start, goal), ...unplayed };
  if (bare.kind === "unreadable") return { verdict: "unreadable", reason: bare.reason, ...unplayed };
  const reading = readAnswer(start, bare.text);
  if (reading.kind === "unreadable") return { verdict: "unreadable", reason: reading.reason, ...unplayed };

  const { letters } = reading;
  const stated = (["tile", "blank"] as const).find((name) => name === bare.fields?.notation);
  const notation = reading.kind === "steps" ? "tile" : (reading.notation ?? stated ?? options.notation ?? "tile");
  const { status, played, board, illegal, solvesAs } = replay(start, letters, goal, notation);
  const moves = played.length;
  const made = { moves, played, board };
  if (reading.kind === "steps" && reading.fault)
    return { verdict: "wrong", reason: reading.fault, move: moves + 1, ...made, tile: reading.tile };
  if (status === "solved") {
    const fewest = fewestMoves(start, goal, moves, options.tables);
    const reason = `The goal is reached in ${sayMoves(moves)}${sayAgainst(moves, fewest, "fewest")}`;
    return { verdict: "right", reason, ...made, ...(fewest !== undefined && { fewest }) };
  }
  if (!letters && reading.kind === "letters")
    return { verdict: "unreadable", reason: "No answer is given.", ...unplayed };

  const hints = [
    reachableGoals(start, goal).length === 0 && "The board cannot be solved.",
    !illegal && solvedAs(board) && `It ends at the ${solvedAs(board)} goal, which is not the one that is set.`,
  ];
  if (reading.kind === "letters") {
    const swapped = letters.replace(/./g, (letter) => SWAPPED[letter]);
    if (solvesAs)
      hints.push(
        `It would be right in the ${solvesAs}'s notation, where a letter is the way that the ${solvesAs} goes.`,
      );
    else if (replay(start, swapped, goal, notation).status === "solved")
      hints.push("It would be right with row and column swapped.");
  }
  const say = (fault: string): string => [fault, ...hints].filter(Boolean).join(" ");
  return illegal
    ? { verdict: "wrong", reason: say(illegal.reason.replace("move", "Move")), move: illegal.move, ...made }
    : { verdict: "incomplete", reason: say(`The goal is not reached after ${sayMoves(moves)}.`), ...made };
}
