import * as sudoku from "@puzzlestack/sudoku";
import { openInput, readText } from "../shared/input.js";
import { print, printJson } from "../shared/output.js";
import { EXIT, locate, note, raiseExit } from "../shared/report.js";

interface Arguments {
  input?: string;
  json?: boolean;
  smart?: boolean;
  random?: boolean;
  constrained?: boolean;
  legalMoves?: boolean;
}

async function each({ input: argument, json }: Arguments, answer: (puzzle: string) => Promise<void>): Promise<void> {
  const input = openInput(argument, /[\d.]{16}/);
  for (const entry of sudoku.parseAll(await readText(input))) {
    if (entry.status === "read") await answer(entry.text);
    else {
      note(locate(input.name, entry.error));
      raiseExit(EXIT.badInput);
      if (json) await printJson({ status: "invalid", error: entry.error.message });
    }
  }
}

export function show(args: Arguments): Promise<void> {
  return each(args, async (puzzle) => {
    const survey = sudoku.survey(puzzle, args);
    if (args.json) return printJson(survey);
    await print(sudoku.format(puzzle, { to: args.legalMoves ? "pencil-marks" : "grid" }));
    if (args.constrained)
      await print(survey.constrained.map((square) => `${sudoku.squareName(square)}=${square.digit}`).join(" "));
  });
}

export async function solve(args: Arguments): Promise<void> {
  const answer = async (puzzle: string): Promise<void> => {
    const outcome = sudoku.solve(puzzle);
    if (outcome.status === "none") raiseExit(EXIT.noSolution);
    if (args.json) return printJson(outcome);
    return print(outcome.status === "none" ? "No solution." : sudoku.format(outcome.solution, { to: "grid" }));
  };
  if (!args.random) return each(args, answer);
  const puzzle = sudoku.SAMPLES[Math.floor(Math.random() * sudoku.SAMPLES.length)];
  if (!args.json) await print(sudoku.format(puzzle, { to: "grid" }));
  return answer(puzzle);
}
