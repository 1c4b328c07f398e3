import { type Drawing, fromFields, type Seed } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import type { Say } from "../../languages/index.js";
import { refuse } from "../error.js";
import type { SectionOf } from "../plan/plan.js";
import { checkUsed, found, type Job, type Kind, type Studied, textOf, tryStarting } from "./kind.js";
import { sudokuKey } from "./sudoku-key.js";

type Options = SectionOf<"sudoku">;
type Board = sudoku.Board;

/** Above every rating. */
const BEYOND = 99;

function deal(options: Options, seed: Seed, { shouldStop }: Pick<Job, "shouldStop">): Iterator<Board, never> {
  const choices = checkUsed(sudoku.GENERATE_OPTIONS, fromFields(sudoku.GENERATE_OPTIONS, options));
  return sudoku.generateMany({ ...choices, seed, shouldStop });
}

function sound(input: sudoku.PuzzleInput, { shouldStop }: Job): Board {
  const position = sudoku.parse(input);
  // A game in progress holds a player's digits too.
  const board = position.givens ?? position;
  const { status } = sudoku.solve(board, { shouldStop });
  if (status !== "unique") refuse(`this sudoku has ${status === "none" ? "no solution" : "several solutions"}.`);
  if (board.isSolved) refuse("this sudoku is solved already.");
  return board;
}

function aimOf(boards: readonly Board[], say: Say): string {
  const sizes = new Set<number>(boards.map(({ size }) => size));
  const [size] = sizes;
  const range = size < 10 ? "sudoku.digits" : size === 10 ? "sudoku.digits-and-a" : "sudoku.digits-and-letters";
  const digits = say(sizes.size > 1 ? "sudoku.digits-mixed" : range, { last: sudoku.symbolOf(size) });
  const lacksBoxes = boards.every(({ variant, hasRegions }) => variant?.regions || !hasRegions);
  return say(lacksBoxes ? "sudoku.aim-no-boxes" : "sudoku.aim", { digits });
}

/** A sentence may stand after its rule's title. The pairs that one lists have none. */
const wordingOf =
  (say: Say): sudoku.Wording =>
  (key, values) => {
    const [statement, [name]] = [say(`rule.${key}`, values), key.split(".")];
    return name === "pair" ? statement : say("sudoku.rule", { title: say(`title.${name}`), statement });
  };

function rulesOf(boards: readonly Board[], say: Say): string[] {
  const stated = boards.map((board) => sudoku.statements(board, { wording: wordingOf(say) }));
  const all = [...new Set(stated.flat())];
  const shared = all.filter((rule) => stated.every((own) => own.includes(rule)));
  const others = all.filter((rule) => !shared.includes(rule));
  const caveat = say("sudoku.some-rules");
  return [aimOf(boards, say), ...shared, ...(others.length > 0 ? [[caveat, ...others].join(" ")] : [])];
}

/** The title goes into the label, and rules that the whole section shares are stated above it. */
function drawn(board: Board, say: Say, hasCaption: boolean, solution?: string): Drawing {
  const { values, marks, variant } = board;
  // Cages would crowd the small digits of an answer.
  const clues = variant?.clues.filter(({ kind }) => !solution || kind !== "cage") ?? [];
  const untitled = { values, marks, variant: variant && { ...variant, clues, title: undefined, text: undefined } };
  const drawing = sudoku.draw(untitled, {
    wording: wordingOf(say),
    solution: solution && { ...untitled, marks: undefined, values: digitsOf(solution) },
  });
  if (hasCaption || !drawing.shapes.some(({ role }) => role === "caption")) return drawing;
  const { top, height } = sudoku.drawRules(board);
  return { ...drawing, top, height, shapes: drawing.shapes.filter(({ role }) => role !== "caption") };
}

export const digitsOf = (solution: string): number[] => Array.from(solution, (symbol) => Number.parseInt(symbol, 17));

function study(board: Board, hasCaption: boolean, { shouldStop }: Job, say: Say): Studied {
  const rated = sudoku.rate(board, { shouldStop });
  const level = "level" in rated ? rated.level : "diabolical";
  const blanks = board.values.filter((digit) => digit === 0).length;
  return {
    text: sudoku.format(board),
    label: [board.variant?.title?.normalize(), say(`level.${level}`)].filter(Boolean).join(" · "),
    // Ratings go by tenths, so the blanks only break ties.
    difficulty: ("rating" in rated ? rated.rating : BEYOND) + blanks / 10_000,
    puzzle: drawn(board, say, hasCaption),
    answer() {
      const outcome = sudoku.solve(board, { shouldStop });
      return drawn(board, say, false, outcome.status === "none" ? undefined : outcome.solution);
    },
  };
}

export const SUDOKU: Kind<Options, Board> = {
  heading(options, say) {
    const { level, rules = [] } = fromFields(sudoku.GENERATE_OPTIONS, options);
    const heading = say(level ? `sudoku.${level}` : "sudoku");
    return rules.length > 0
      ? say("sudoku.variant", { heading, rules: rules.map((name) => say(`title.${name}`)) })
      : heading;
  },
  perPage: 2,
  check: (options) => tryStarting((shouldStop) => deal(options, 0, { shouldStop }).next()),
  deal,
  *read(source, _, job) {
    if (Array.isArray(source)) return yield found(undefined, () => sound(source, job));
    for (const entry of sudoku.parseAll(textOf(source as string | Uint8Array)))
      yield entry.status === "invalid" ? entry : found(entry.line, () => sound(entry.text, job));
  },
  keyOf: sudokuKey,
  drawingOf: (board, _, say) => drawn(board, say, false),
  titleOf: (board) => board.variant?.title,
  present(boards, _, job, say) {
    const hasCaption = new Set(boards.map(({ variant }) => String([...(variant?.rules ?? [])].sort()))).size > 1;
    return { rules: rulesOf(boards, say), study: (board) => study(board, hasCaption, job, say) };
  },
};
