import type { Board } from "../model/board.js";
import type { Goal, GoalInput } from "../model/goals.js";

/** Choices for writing a board. */
export interface FormatOptions {
  /** "line" is `1 2 3/4 5 6/7 8 0`, and the default; "grid" is a line a row, with a dot for the blank. */
  readonly to?: "line" | "grid";
  /** Adds a line above the board, which `parseGoal` reads. */
  readonly goal?: GoalInput;
}

/** A goal's name, or its board on one line. */
export const formatGoal = (goal: Goal | "spiral"): string => (typeof goal === "string" ? goal : format(goal));

export function format({ rows, columns, tiles }: Board, to: FormatOptions["to"] = "line", goal?: Goal): string {
  const width = String(tiles.length - 1).length;
  const labels = to === "line" ? tiles : tiles.map((tile) => String(tile || ".").padStart(width));
  const lines = Array.from({ length: rows }, (_, row) => labels.slice(row * columns, (row + 1) * columns).join(" "));
  return (goal ? `goal: ${formatGoal(goal)}\n` : "") + lines.join(to === "line" ? "/" : "\n");
}
