import { FifteenError } from "../model/error.js";
import type { Goal } from "../model/goals.js";

/** Spreadsheets add quotes and separators, and people a comment. */
const GOAL_LINE = /^[\s"',;]*goal\s*[:=][\s"',;]*blank[\s_–-]*(first|last)[\s"',;.]*(#.*|\/\/.*)?$/i;

export function parseGoal(text: string): Goal | undefined {
  let goal: Goal | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const end = GOAL_LINE.exec(line.normalize("NFKC").slice(0, 200))?.[1].toLowerCase();
    if (!end) continue;
    if (goal && goal !== `blank-${end}`) {
      const message = `this goal differs from ${goal} above. Give the boards of each goal a file of their own.`;
      throw new FifteenError("bad-text", message, { line: index + 1, column: 1 });
    }
    goal = `blank-${end}` as Goal;
  }
  return goal;
}
