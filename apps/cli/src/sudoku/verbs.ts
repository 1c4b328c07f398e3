// What each verb prints for one puzzle.
import * as sudoku from "@puzzlestack/sudoku";
import { plural } from "../shared/output.js";
import { answerAnalyse } from "./analyse.js";
import { type Answer, NOT_UNIQUE, progressOptions, type Settings } from "./answer.js";
import { answerHint } from "./hint.js";
import { gridOf, pictureOf } from "./picture.js";
import { answerSteps, numbered } from "./steps.js";
import { textIn } from "./written.js";

function show(puzzle: string, settings: Settings): Answer {
  const survey = sudoku.survey(puzzle, { smart: settings.smart });
  const text = (): string => {
    const size = Math.sqrt(survey.legalMoves.length);
    const moves = survey.legalMoves.map((digits, index) =>
      digits.length > 0
        ? `${sudoku.squareName({ row: Math.floor(index / size), column: index % size })} ${digits.map(sudoku.symbolOf).join("")}`
        : "",
    );
    const rows = Array.from({ length: size }, (_, row) =>
      moves
        .slice(row * size, (row + 1) * size)
        .filter(Boolean)
        .join("  "),
    );
    const constrained = survey.constrained.map(
      (square) => `${sudoku.squareName(square)}=${sudoku.symbolOf(square.digit)}`,
    );
    return [
      pictureOf(sudoku.parse(puzzle)),
      ...(settings["legal-moves"] ? ["Legal moves:", ...rows] : []),
      settings.constrained && `Constrained squares: ${constrained.join(" ") || "none"}`,
      survey.dead.length > 0 && `No legal move: ${survey.dead.map(sudoku.squareName).join(" ")}`,
    ]
      .filter(Boolean)
      .join("\n");
  };
  return { json: { puzzle, ...survey }, text };
}

function solve(puzzle: string, { isAlone, random }: Settings): Answer {
  const outcome = sudoku.solve(puzzle);
  const json = random ? { puzzle, ...outcome } : outcome;
  if (outcome.status === "none")
    return { json, text: () => (isAlone ? "This puzzle has no solution." : NOT_UNIQUE.none), hasNoSolution: true };
  const text = (): string => {
    const isUnique = outcome.status === "unique";
    if (!isAlone) return isUnique ? outcome.solution : `${outcome.solution} # one of several`;
    const board = sudoku.parse(puzzle);
    const digits = Array.from(outcome.solution, (symbol) => Number.parseInt(symbol, 17));
    const solved = new sudoku.Board(digits, undefined, undefined, board.variant);
    return `${random ? `${gridOf(board)}\n\n` : ""}${gridOf(solved)}${isUnique ? "" : "\nThis is one of several solutions."}`;
  };
  return { json, text };
}

const sayCount = ({ count, exact }: sudoku.Count, isAlone: boolean): string =>
  isAlone ? `${exact ? "" : "More than "}${plural(count, "solution")}.` : `${count}${exact ? "" : "+"}`;

function count(puzzle: string, { limit, onProgress, isAlone }: Settings): Answer {
  const json = sudoku.count(puzzle, { limit, onProgress });
  return { json, text: () => sayCount(json, isAlone), hasNoSolution: json.count === 0 };
}

function candidates(puzzle: string, settings: Settings): Answer {
  const { limit, isAlone } = settings;
  const json = sudoku.candidates(puzzle, { limit, shouldStop: progressOptions(settings).shouldStop });
  const text = (): string => {
    if (json.count === 0) return isAlone ? "This puzzle has no solution." : NOT_UNIQUE.none;
    const lists = json.candidates.map((digits) => digits.map(sudoku.symbolOf).join(""));
    if (!isAlone) return `${lists.join(" ")} # ${sayCount(json, false)}`;
    const size = Math.sqrt(lists.length);
    const widthOf = (column: number): number =>
      Math.max(...lists.filter((_, at) => at % size === column).map(({ length }) => length));
    const rows = Array.from({ length: size }, (_, row) =>
      lists.slice(row * size, (row + 1) * size).map((list, column) => list.padEnd(widthOf(column))),
    );
    return [...rows.map((row) => row.join("  ").trimEnd()), sayCount(json, true)].join("\n");
  };
  return { json, text, hasNoSolution: json.count === 0 };
}

function explain(puzzle: string, settings: Settings): Answer {
  const json = sudoku.explain(puzzle, progressOptions(settings));
  const text = (): string => [...numbered(json.steps), json.ending].join("\n");
  return { json, text, hasNoSolution: json.status === "none" };
}

function rate(puzzle: string, settings: Settings): Answer {
  const { isAlone } = settings;
  const json = sudoku.rate(puzzle, progressOptions(settings));
  const text = (): string => {
    if (json.status === "rated") {
      const number = json.scale === "rules" ? "" : `${json.rating.toFixed(1)} `;
      return `${number}${json.level} (${json.hardest ?? "already solved"})`;
    }
    if (json.status === "beyond") return "diabolical (past the techniques that we know)";
    return isAlone ? `This puzzle has ${NOT_UNIQUE[json.status]}, so it has no rating.` : NOT_UNIQUE[json.status];
  };
  return { json, text: () => (isAlone ? text() : `${puzzle} # ${text()}`), hasNoSolution: json.status === "none" };
}

function convert(puzzle: string, { to = "line" }: Settings): Answer {
  // These hold squares alone. Solving refuses a puzzle that needs its text, which they would lose.
  if ((to === "sdk" || to === "csv") && /; (text|solution):/.test(puzzle)) sudoku.solve(puzzle);
  const converted = textIn(to, puzzle);
  return { json: { converted }, text: () => converted };
}

export const ANSWERS = {
  show,
  solve,
  count,
  candidates,
  hint: answerHint,
  steps: answerSteps,
  explain,
  rate,
  analyse: answerAnalyse,
  convert,
} as const;
export type Verb = keyof typeof ANSWERS;
