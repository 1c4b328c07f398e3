import {
  Board,
  format,
  Game,
  type HintOptions,
  hint,
  parse,
  type Step,
  squareName,
  symbolOf,
} from "@puzzlestack/sudoku";
import { UsageError } from "../shared/report.js";
import { type Answer, progressOptions, type Settings } from "./answer.js";
import { sayInFull } from "./steps.js";

/** The game that leads from the givens to a player's position. */
function replay(position: Board, givens: Board): Game {
  if (givens.size !== position.size)
    throw new UsageError(
      `--givens is ${givens.size}x${givens.size}, but the input is ${position.size}x${position.size}.`,
    );
  const game = new Game(new Board(givens.values, givens.marks, givens.givens, givens.variant ?? position.variant));
  if (position.marks) game.move({ kind: "fill-notes" });
  position.values.forEach((digit, index) => {
    const square = { row: Math.floor(index / givens.size), column: index % givens.size };
    const given = givens.at(square);
    if (given && given !== digit)
      throw new UsageError(`${squareName(square)} is ${symbolOf(given)} in --givens, but not in the input.`);
    if (!given && digit) game.move({ kind: "enter", ...square, digit, tidy: true });
    if (digit || !position.marks) return;
    // A pencil-mark grid is complete, so what it lacks is ruled out.
    const marks = position.marks[index];
    const gone = givens.legalMoves(square).filter((each) => !(marks & (1 << (each - 1))));
    game.move({ kind: "step", placements: [], eliminations: gone.map((each) => ({ ...square, digit: each })) });
  });
  return game;
}

/** The position after a step, on one line, with pencil marks if it takes them to say it, and any rules with their givens. */
function after(game: Game, step: Step): string {
  game.move({ kind: "step", ...step });
  const { values, size } = game.board;
  // A link's solution would give the puzzle away.
  const variant = game.board.variant && { ...game.board.variant, solution: undefined };
  const notes = values.map((_, index) => game.notes({ row: Math.floor(index / size), column: index % size }));
  const marks = notes.map((digits) => digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0) || 2 ** size - 1);
  return format(new Board(values, notes.flat().length > 0 ? marks : undefined, variant && game.puzzle, variant));
}

/**
 * A position in fog holds no notes, so the steps go on until one writes a digit. The position that follows lists what is
 * clear, since a digit over a hidden given cannot be told from that given.
 */
function throughFog(game: Game, first: Step, options: HintOptions): { steps: Step[]; position: string } {
  const steps = [first];
  for (let step = first; ; steps.push(step)) {
    game.move({ kind: "step", ...step });
    const next = step.placements.length === 0 ? hint(game, options) : undefined;
    if (next?.status !== "step") break;
    step = next.step;
  }
  const { puzzle, board, fogged } = game;
  const hidden = new Set(fogged.map(squareName));
  const fog = board.values
    .map((_, index) => ({ row: Math.floor(index / board.size), column: index % board.size }))
    .filter((square) => !hidden.has(squareName(square)));
  const variant = puzzle.variant && { ...puzzle.variant, fog, solution: undefined };
  const givens = new Board(puzzle.values, puzzle.marks, undefined, variant);
  const values = puzzle.values.map((digit, index) => digit || board.values[index]);
  return { steps, position: format(new Board(values, puzzle.marks, givens, variant)) };
}

export function answerHint(puzzle: string, settings: Settings): Answer {
  const { stage, givens, patterns, without } = settings;
  const game = givens === undefined ? new Game(puzzle) : replay(parse(puzzle), parse(givens));
  const options = { patterns, without, ...progressOptions(settings) };
  const found = hint(game, options);
  if (found.status !== "step") {
    const text = found.status === "mistake" && stage !== "step" ? found.where : found.text;
    return {
      json: { ...found, solved: found.status === "solved", steps: [] },
      text: () => text,
      hasNoSolution: found.status === "none",
    };
  }
  const { step } = found;
  const { steps, position } =
    game.fogged.length > 0 ? throughFog(game, step, options) : { steps: [step], position: after(game, step) };
  const isStuck = game.fogged.length > 0 && steps.every(({ placements }) => placements.length === 0);
  const next = isStuck
    ? "No digit follows from what is wholly clear."
    : `For the next hint, give this position:\n${position}`;
  const text = (): string => {
    if (stage === "where") return step.where;
    return stage === "technique"
      ? `${step.where} The technique: ${step.technique}.`
      : [...steps.map((each) => sayInFull(each)), next].join("\n");
  };
  return { json: { status: "step", solved: game.isWon, steps, position }, text };
}
