// What a solved puzzle needed, and where help was taken.
import { ALL_TECHNIQUES, PRACTICE_TECHNIQUES, RULE_TECHNIQUES, type Technique } from "@puzzlestack/sudoku";
import type { Help } from "../../shared/storage/format.js";
import { plural, sayList } from "../../shared/ui/words.js";

export interface TechniqueUse {
  readonly technique: Technique;
  /** How often the easiest way through the puzzle uses it. */
  readonly steps: number;
  /** The hints that were about it. */
  readonly hints: readonly Help[];
  readonly hasLesson: boolean;
}

/** `needed` has the technique of each step. Those that took a hint come first, and then the hardest. */
export function usesOf(needed: readonly Technique[], help: readonly Help[]): TechniqueUse[] {
  return [...ALL_TECHNIQUES, ...RULE_TECHNIQUES]
    .reverse()
    .map((technique) => ({
      technique,
      steps: needed.filter((each) => each === technique).length,
      hints: help.filter((each) => each.technique === technique),
      hasLesson: PRACTICE_TECHNIQUES.includes(technique),
    }))
    .filter(({ steps, hints }) => steps > 0 || hints.length > 0)
    .sort((one, other) => Math.sign(other.hints.length) - Math.sign(one.hints.length));
}

const MOST_NAMED = 3;

function sayTechniques(uses: readonly TechniqueUse[]): string {
  const named: string[] = uses.map(({ technique }) => technique);
  const others = named.length - (MOST_NAMED - 1);
  return sayList(named.length > MOST_NAMED ? [...named.slice(0, MOST_NAMED - 1), `${others} more`] : named);
}

export function sayNeeded(needed: readonly Technique[]): string {
  return needed.length > 0 ? `It needed ${sayTechniques(usesOf(needed, []))}.` : "";
}

/** A game may be assisted with no record of how, as by showing legal moves. */
export function sayHelp(help: readonly Help[], isAssisted: boolean): string {
  const count = (means: string): number => help.filter((each) => each.means === means).length;
  const hinted = usesOf([], help);
  const hints = hinted.reduce((sum, { hints }) => sum + hints.length, 0);
  const taken = [
    hints > 0 && `${plural(hints, "hint")} on ${sayTechniques(hinted)}`,
    count("mistake") > 0 && `${plural(count("mistake"), "hint")} on a mistake`,
    count("check") > 0 && "Check",
    count("walk-through") > 0 && "the walk-through",
    count("all steps") > 0 && "the list of all steps",
  ].filter((part) => part !== false);
  if (taken.length > 0) return `Help: ${taken.join("; ")}.`;
  return isAssisted ? "" : "You took no help.";
}
