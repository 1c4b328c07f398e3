import { Board } from "./board.js";
import { bitOf, maskOf, symbolOf } from "./digits.js";
import { ENDINGS } from "./endings.js";
import type { Puzzle } from "./formats/parse.js";
import { Game } from "./game.js";
import { type Candidate, candidateAt, gridOf, squareAt, squareName, unitName } from "./grid.js";
import { checkStop, type Stoppable } from "./progress.js";
import { search } from "./solve/search.js";
import { solve } from "./solve/solve.js";
import { nextStep } from "./techniques/ladder.js";
import { Position } from "./techniques/position.js";
import type { Step } from "./techniques/step.js";

/** A wrong digit, or notes that leave out the right one. For notes, `digit` is 0. */
export interface Mistake extends Candidate {
  readonly kind: "entry" | "notes";
}

/** What a player should do next. A step's `where`, `technique` and `text` are the three stages of a hint. */
export type Hint =
  | { readonly status: "step"; readonly step: Step }
  | { readonly status: "mistake"; readonly mistake: Mistake; readonly where: string; readonly text: string }
  /** The board is full, or the puzzle has no solution, or no step is left: it has several, or is past these techniques. */
  | { readonly status: "solved" | "none" | "multiple" | "beyond"; readonly text: string };

/** What the player has left open in each square. One without notes keeps all that the puzzle allows. */
function playerMasks(game: Game): number[] {
  const grid = gridOf(game.puzzle.size);
  const allowed = game.puzzle.masks();
  return game.board.values.map((digit, square) =>
    digit ? bitOf(digit) : maskOf(game.notes(squareAt(grid, square))) || allowed[square],
  );
}

/** The entries, and then the notes, that no solution agrees with. With several solutions, earlier squares are believed. */
export function findMistakes(game: Game, options: Stoppable = {}): Mistake[] {
  const grid = gridOf(game.puzzle.size);
  const [masks, chosen, { values }] = [game.puzzle.masks(), playerMasks(game), game.board];
  const solutionOf = (some: readonly number[]): string | undefined =>
    search(some, 1, () => checkStop(options)).solution;
  let solution = solutionOf(masks);
  if (solution === undefined) return [];
  const mistakes: Mistake[] = [];
  for (const square of [...values.keys()].sort((one, other) => Math.sign(values[other]) - Math.sign(values[one]))) {
    const narrowed = masks[square] & chosen[square];
    const fitting: string | undefined =
      narrowed & bitOf(Number.parseInt(solution[square], 17)) ? solution : solutionOf(masks.with(square, narrowed));
    if (fitting) [solution, masks[square]] = [fitting, narrowed];
    else mistakes.push({ ...candidateAt(grid, square, values[square]), kind: values[square] ? "entry" : "notes" });
  }
  return mistakes;
}

function pointOut(mistake: Mistake): Hint {
  const [name, row] = [squareName(mistake), unitName({ kind: "row", index: mistake.row })];
  const [where, text] =
    mistake.kind === "entry"
      ? [
          `A digit in ${row} is wrong.`,
          `The ${symbolOf(mistake.digit)} in ${name} is wrong: it leads to a dead end. Erase it.`,
        ]
      : [
          `Some notes in ${row} leave out the right digit.`,
          `The notes in ${name} leave out its right digit. Complete them, or clear them.`,
        ];
  return { status: "mistake", mistake, where, text };
}

/** The easiest step from a game's position and notes, or the mistake that must be mended first. */
export function hint(from: Game | Puzzle, options: Stoppable = {}): Hint {
  const game = from instanceof Game ? from : new Game(from);
  const ending = (status: keyof typeof ENDINGS): Hint => ({ status, text: ENDINGS[status] });
  if (game.isWon) return ending("solved");
  const { status } = solve(game.puzzle, options);
  if (status === "none") return ending("none");
  const [mistake] = findMistakes(game, options);
  if (mistake) return pointOut(mistake);
  const allowed = game.puzzle.masks();
  const marks = playerMasks(game).map((mask, square) => mask & allowed[square]);
  const step = nextStep(new Position(new Board(game.board.values, marks), status === "unique"));
  return step ? { status: "step", step } : ending(status === "unique" ? "beyond" : "multiple");
}
