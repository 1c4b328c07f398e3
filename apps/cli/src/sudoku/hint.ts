import { Board, format, Game, hint, type Step, squareName, symbolOf, withoutFog } from "@puzzlestack/sudoku";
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

export function answerHint(puzzle: string, settings: Settings): Answer {
  const { stage, givens, patterns, without } = settings;
  const game = givens === undefined ? new Game(withoutFog(puzzle)) : replay(withoutFog(puzzle), withoutFog(givens));
  const found = hint(game, { patterns, without, ...progressOptions(settings) });
  if (found.status !== "step") {
    const text = found.status === "mistake" && stage !== "step" ? found.where : found.text;
    return {
      json: { ...found, solved: found.status === "solved", steps: [] },
      text: () => text,
      hasNoSolution: found.status === "none",
    };
  }
  const { step } = found;
  const position = after(game, step);
  const text = (): string => {
    if (stage === "where") return step.where;
    return stage === "technique"
      ? `${step.where} The technique: ${step.technique}.`
      : `${sayInFull(step)}\nFor the next hint, give this position:\n${position}`;
  };
  return { json: { status: "step", solved: game.isWon, steps: [step], position }, text };
}
