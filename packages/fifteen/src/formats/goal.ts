import type { Place } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";
import { type Goal, solvedAs, type Target } from "../model/goals.js";
import { formatGoal } from "./format.js";
import { readGoalLines } from "./lines.js";
import { linkIn } from "./links.js";
import { splitLines } from "./source.js";

const byName = (goal: Target): Target => (typeof goal === "string" ? goal : (solvedAs(goal) ?? goal));

function findGoal(text: string, columnsFirst: boolean): { goal: Target; place?: Place } | undefined {
  const lines = splitLines(text);
  let first: { goal: Target; place: Place } | undefined;
  for (const line of readGoalLines(lines, columnsFirst)) {
    if (line.kind === "bad-goal") throw line.error;
    if (line.kind !== "goal") continue;
    const place = { line: line.line, column: 1 };
    first ??= { goal: line.goal, place };
    const above = formatGoal(byName(first.goal));
    if (formatGoal(byName(line.goal)) === above) continue;
    const message = `this goal differs from ${above.slice(0, 60)} above. Give the boards of each goal a file of their own.`;
    throw new FifteenError("bad-text", message, place);
  }
  return first ?? (lines.some((line) => linkIn(line)?.isForeign) ? { goal: "blank-last" } : undefined);
}

/** The goal that the text states, or else the one of the program whose link it holds. */
export const parseGoal = (text: string, columnsFirst = false): Target | undefined => findGoal(text, columnsFirst)?.goal;

/** For callers that know only names. To give them none for a goal board would let them solve another puzzle. */
export function parseGoalName(text: string): Goal | undefined {
  const found = findGoal(text, false);
  const goal = found && byName(found.goal);
  if (typeof goal !== "object") return goal;
  throw new FifteenError("bad-text", "this goal is a board with no name. Read it with parseAnyGoal.", found?.place);
}
