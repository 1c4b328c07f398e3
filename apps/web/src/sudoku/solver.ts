// All that reads a puzzle, reasons about one or makes a variant, which the worker loads when it is first asked.
import type { Progress, ProgressOptions } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { sendProgress } from "../shared/workers/progress.js";

type Saved = ReturnType<sudoku.Game["toJSON"]>;
/** `candidates` are what the steps reason from. */
export type Listing = sudoku.Steps & { readonly candidates: sudoku.Survey["legalMoves"] };
/** A puzzle with a rule that was not read can be played by its text, which stands beside the board. */
export type Verdict = sudoku.Rating | { readonly status: "unread-rule" };

/** How long opening waits to count the solutions, and then to rate. It is enough for all but the hardest puzzles. */
const GLANCE_MS = { solving: 2000, rating: 300 };

/** Nobody has asked for a review, so it does not keep the processor for long. */
const REVIEW_MS = 20_000;

const countSquares: ProgressOptions = {
  onProgress: ({ done, total }: Progress) => sendProgress({ done, total, count: `${done} of ${total} squares` }),
};

/** The search for one step cannot tell how far it has come. */
function countSeconds(): Pick<ProgressOptions, "shouldStop"> {
  const start = performance.now();
  return {
    shouldStop() {
      const seconds = Math.floor((performance.now() - start) / 1000);
      if (seconds > 0) sendProgress({ count: `${seconds} s` });
      return false;
    },
  };
}

/** A puzzle in fog is given its solution, by which the page clears it. */
export const playable = (puzzle: string): string =>
  sudoku.parse(puzzle).variant?.fog ? new sudoku.Game(puzzle).toJSON().puzzle : puzzle;

/** A link that another program opens, or why it cannot hold the puzzle. */
export function linkFor(puzzle: string, to: "sudokupad" | "f-puzzles"): { link: string } | { refusal: string } {
  try {
    return { link: sudoku.format(puzzle, { to }) };
  } catch (error) {
    // What follows the first sentence names formats that the page does not offer.
    if (error instanceof sudoku.SudokuError) return { refusal: error.message.replace(/ Write .*/, "") };
    throw error;
  }
}

export function open(text: string, index: number): Opened<string> {
  const entries = [...sudoku.parseAll(text)];
  const entry = entries[index];
  if (entry.status === "invalid") return { ...faultOf(entry.error), count: entries.length };
  return { found: playable(entry.text), count: entries.length, notes: [] };
}

export function hint(saved: Saved, { smart, without }: { smart: boolean; without: readonly string[] }): sudoku.Hint {
  const [game, options] = [sudoku.Game.fromJSON(saved), { smart, patterns: true, ...countSeconds() }];
  // The setting may come from a version with other techniques.
  const off = [...sudoku.ALL_TECHNIQUES, ...sudoku.RULE_TECHNIQUES].filter((name) => without.includes(name));
  const found = sudoku.hint(game, { ...options, without: off });
  if (off.length === 0 || (found.status !== "beyond" && found.status !== "multiple")) return found;
  const withAll = sudoku.hint(game, options);
  if (withAll.status !== "step") return withAll;
  const text = `Only a technique that is off would help here: ${withAll.step.technique}. Turn it on under More, Study.`;
  return { status: "beyond", text };
}

function stopAfter(milliseconds = Number.POSITIVE_INFINITY): Pick<ProgressOptions, "shouldStop"> {
  const end = performance.now() + milliseconds;
  return { shouldStop: () => performance.now() > end };
}

export function verdict(puzzle: string, limits?: typeof GLANCE_MS): Verdict | undefined {
  try {
    const { status } = sudoku.solve(puzzle, stopAfter(limits?.solving));
    return status === "unique" ? sudoku.rate(puzzle, stopAfter(limits?.rating)) : { status };
  } catch (error) {
    if (error instanceof sudoku.SudokuError && error.code === "stopped") return undefined;
    if (error instanceof sudoku.SudokuError && error.code === "unread-rule") return { status: error.code };
    throw error;
  }
}

export { check as checkAnswer, generate, judge, practice, solve } from "@puzzlestack/sudoku";

export const rate = (puzzle: string): sudoku.Rating => sudoku.rate(puzzle, countSquares);

/** The editor asks unbidden, after each change, so it gives up on a question after this long. */
const SETTING_MS = 60_000;

function inTime<Answer>(ask: (options: Pick<ProgressOptions, "shouldStop">) => Answer): Answer {
  try {
    return ask(stopAfter(SETTING_MS));
  } catch (error) {
    const isLate = error instanceof sudoku.SudokuError && error.code === "stopped";
    throw isLate ? new Error("the search was given up after a minute, so what it shows is not complete.") : error;
  }
}

const showFound = ({ candidates, count }: sudoku.Candidates): void =>
  sendProgress({ candidates, count: `${count.toLocaleString("en")} found` });

export const candidates = (puzzle: string): sudoku.Candidates =>
  inTime((options) => sudoku.candidates(puzzle, { ...options, onProgress: showFound }));
export const hintsEnd = (puzzle: string): sudoku.HintsEnd => inTime((options) => sudoku.hintsEnd(puzzle, options));
export const spareClues = (puzzle: string): sudoku.SpareClues =>
  inTime((options) => sudoku.spareClues(puzzle, options));

/** Only true candidates are tried, which saves refuting the others again. */
export function decidingGivens(puzzle: string, found: sudoku.Candidates): sudoku.DecidingGivens {
  const { values, variant } = sudoku.parse(puzzle);
  const marks = found.candidates.map((digits) => digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0));
  return inTime((options) => sudoku.decidingGivens({ values, marks, variant }, options));
}

export const explain = (puzzle: string): sudoku.Explanation => sudoku.explain(puzzle, countSquares);

/** The technique of each step of the easiest way through a puzzle, or none if there is no such way. */
export function needs(puzzle: string): sudoku.Technique[] {
  const { solved, steps } = sudoku.explain(puzzle, stopAfter(REVIEW_MS));
  return solved ? steps.map(({ technique }) => technique) : [];
}

/** The verdict, unless a player would have to wait for it. */
export const glance = (puzzle: string): Verdict | undefined => verdict(puzzle, GLANCE_MS);

export function steps(saved: Saved, options: { smart: boolean }): Listing {
  const game = sudoku.Game.fromJSON(saved);
  const candidates = sudoku.survey(game.position, options).legalMoves;
  return { ...sudoku.steps(game, { ...options, ...countSeconds() }), candidates };
}

export const check = (saved: Saved): sudoku.Mistake[] | undefined =>
  sudoku.solve(saved.puzzle).status === "none" ? undefined : sudoku.findMistakes(sudoku.Game.fromJSON(saved));
