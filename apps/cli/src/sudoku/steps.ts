// Steps as text, and the verb that lists those of a position.
import { type Step, steps } from "@puzzlestack/sudoku";
import { type Answer, progressOptions, type Settings } from "./answer.js";

export const sayStep = ({ technique, rating, level, text }: Step): string =>
  `${technique[0].toUpperCase()}${technique.slice(1)} (${level ?? rating.toFixed(1)}): ${text}`;

const outlineOf = (branches: Step["outline"] = [], indent = "  "): string[] =>
  branches.flatMap((branch) => [
    `${indent}- ${branch.title}`,
    `${indent}  ${branch.text}`,
    ...outlineOf(branch.branches, `${indent}  `),
  ]);

/** A step, with any branches as an indented list below it. */
export const sayInFull = (step: Step): string => [sayStep(step), ...outlineOf(step.outline)].join("\n");

export const numbered = (some: readonly Step[]): string[] =>
  some.map((step, index) => `${index + 1}. ${sayInFull(step)}`);

export function answerSteps(puzzle: string, settings: Settings): Answer {
  const { technique, chains } = settings;
  const json = steps(puzzle, { technique, chains, ...progressOptions(settings) });
  const text = (): string => {
    if (json.status === "none") return "This puzzle has no solution.";
    if (json.status === "mistake") return "This position has a mistake. `sudoku hint` points it out.";
    return numbered(json.steps).join("\n") || `No step${technique ? ` of ${technique}` : ""} applies here.`;
  };
  return { json, text, hasNoSolution: json.status === "none" };
}
