import { type Analysis, analyse, squareName } from "@puzzlestack/sudoku";
import { plural } from "../shared/output.js";
import { type Answer, NOT_UNIQUE, progressOptions, type Settings } from "./answer.js";

function inFull({ status, clues, minimal, redundant, symmetries, canonical, reason }: Analysis): string {
  const verdict = status === "unique" ? (minimal ? "yes" : "no") : `does not apply, as it has ${NOT_UNIQUE[status]}`;
  return [
    `Clues:      ${clues}`,
    `Minimal:    ${verdict}`,
    ...(redundant?.length ? [`Redundant:  ${redundant.map(squareName).join(" ")} (any one can go)`] : []),
    `Symmetry:   ${symmetries.join(", ") || "none"}`,
    `Canonical:  ${canonical ?? `none, as ${reason}`}`,
  ].join("\n");
}

/** The form comes first, so that sorting the lines brings equivalents together. */
function inBrief(puzzle: string, { status, clues, redundant, symmetries, canonical, reason }: Analysis): string {
  const spare = redundant?.length ? `redundant: ${redundant.map(squareName).join(" ")}` : "minimal";
  const facts = [
    plural(clues, "clue"),
    `${symmetries.join(" and ") || "no"} symmetry`,
    status === "unique" ? spare : NOT_UNIQUE[status],
    ...(reason ? [`not canonical, as ${reason}`] : []),
  ];
  return `${canonical ?? puzzle} # ${facts.join(", ")}`;
}

export function answerAnalyse(puzzle: string, settings: Settings): Answer {
  const json = analyse(puzzle, progressOptions(settings));
  const text = (): string => (settings.isAlone ? inFull(json) : inBrief(puzzle, json));
  return { json, text, hasNoSolution: json.status === "none" };
}
