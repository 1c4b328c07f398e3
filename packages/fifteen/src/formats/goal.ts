import { FifteenError } from "../model/error.js";
import type { Goal } from "../model/goals.js";
import { linkIn } from "./links.js";
import { splitLines } from "./source.js";

/** Spreadsheets add quotes and separators, and people a comment. */
const GOAL_LINE = /^[\s"',;]*goal[\s"',;:=]+(?:blank[\s_–-]*(first|last)|either)[\s"',;.]*(#.*|\/\/.*)?$/i;
const JSON_FIELD = /[{,]\s*"goal"\s*:\s*"blank-(first|last)"/;

const matchGoal = (line: string): RegExpExecArray | null => GOAL_LINE.exec(line.slice(0, 200).normalize("NFKC"));
export const isGoalLine = (line: string): boolean => matchGoal(line) !== null;

/** The goal that the text states, or else the one of the program whose link it holds. */
export function parseGoal(text: string): Goal | undefined {
  let goal: Goal | undefined;
  let implied: Goal | undefined;
  for (const [index, line] of splitLines(text).entries()) {
    const link = linkIn(line);
    if (link?.isForeign) implied = "blank-last";
    for (const each of link?.text ? splitLines(link.text) : [line]) {
      const end = (matchGoal(each) ?? JSON_FIELD.exec(each))?.[1]?.toLowerCase();
      if (!end) continue;
      if (goal && goal !== `blank-${end}`) {
        const message = `this goal differs from ${goal} above. Give the boards of each goal a file of their own.`;
        throw new FifteenError("bad-text", message, { line: index + 1, column: 1 });
      }
      goal = `blank-${end}` as Goal;
    }
  }
  return goal ?? implied;
}
