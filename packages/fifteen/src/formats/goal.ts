import { isBinaryText } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";
import { fitGoal, type Goal, solvedAs } from "../model/goals.js";
import { formatGoal } from "./format.js";
import { readGoalLines } from "./lines.js";
import { linkIn } from "./links.js";
import { splitLines } from "./source.js";

const byName = (goal: Goal | "spiral"): Goal | "spiral" => (typeof goal === "string" ? goal : (solvedAs(goal) ?? goal));

/** A name and a board are one goal if the name gives that board. */
function isSameGoal(one: Goal | "spiral", other: Goal | "spiral"): boolean {
  const [name, board] = typeof one === "string" ? [one, other] : [other, one];
  const goals =
    typeof name === "string" && typeof board === "object" ? [fitGoal(board, name), byName(board)] : [one, other];
  return JSON.stringify(goals[0]) === JSON.stringify(goals[1]);
}

/** The goal that the text states, by its name if it has one, or else the goal of the program whose link it holds. */
export function parseGoal(text: string, columnsFirst = false): Goal | "spiral" | undefined {
  if (isBinaryText(text)) return undefined;
  const lines = splitLines(text);
  let first: Goal | "spiral" | undefined;
  for (const line of readGoalLines(lines, columnsFirst)) {
    if (line.kind === "refusal") throw line.error;
    if (line.kind !== "goal") continue;
    const place = { line: line.line, column: 1 };
    first ??= line.goal;
    if (isSameGoal(first, line.goal)) continue;
    const above = formatGoal(byName(first));
    const message = `this goal differs from ${above.slice(0, 60)} above. Give the boards of each goal a file of their own.`;
    throw new FifteenError("bad-text", message, place);
  }
  if (first) return byName(first);
  return lines.some((line) => linkIn(line)?.isForeign) ? "blank-last" : undefined;
}
