import { checkIn } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { bitOf, digitsOf, maskOf, symbolOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import type { GameRules } from "../model/game.js";
import { type Candidate, candidateAt, indexOf, squareAt, squareName, unitName } from "../model/grid.js";
import type { Move } from "../model/move.js";
import { ENDINGS } from "./explain.js";
import { survey } from "./legal-moves.js";
import { type Advice, towardsDigit } from "./next-digit.js";
import type { Stoppable } from "./outcome.js";
import { search } from "./search.js";
import { solve } from "./solve.js";
import { nestedStep } from "./techniques/chains/nested/steps.js";
import { method } from "./techniques/finders.js";
import { worthTrying } from "./techniques/ladder.js";
import { allMethods } from "./techniques/methods.js";
import { ladderOf } from "./techniques/next-step.js";
import type { Step } from "./techniques/step.js";
import type { Technique } from "./techniques/table.js";
import { techniqueNamed } from "./techniques/table.js";
import { speltOut } from "./techniques/words.js";

/** A wrong digit, or the right one crossed out of full notes. For notes, `digit` is 0. */
export interface Mistake extends Candidate {
  readonly kind: "entry" | "notes";
}

/** What a player should do next. A step's `where`, `technique` and `text` are the three stages of a hint. */
export type Hint =
  /** `candidates` are the digits of each square, row by row, that the step reasons from. */
  | { readonly status: "step"; readonly step: Step; readonly candidates: readonly (readonly number[])[] }
  /** `mend` erases the wrong digit, or puts back the one note. */
  | {
      readonly status: "mistake";
      readonly mistake: Mistake;
      readonly mend: Move;
      readonly where: string;
      readonly text: string;
    }
  /** The board is full, or the puzzle has no solution, or no step is left: it has several, or is past these techniques. */
  | { readonly status: "solved" | "none" | "multiple" | "beyond"; readonly text: string };

/** How to hint. */
export interface HintOptions extends Stoppable {
  /** Start from the smart legal moves, for a player who is shown them. */
  readonly smart?: boolean;
  /** Use the players' techniques too, and prefer any named pattern to a chain. */
  readonly patterns?: boolean;
  /** Techniques to leave out, by any of their names. */
  readonly without?: readonly string[];
}

interface Finding {
  readonly mistake: Mistake;
  readonly mend: Move;
}

/** `first` is any solution of the puzzle. */
function review(game: GameRules, first: string, options: Stoppable): Finding[] {
  const { grid } = game.puzzle;
  const masks = game.puzzle.masks();
  const { values, marks = masks } = game.position;
  const solutionOf = (some: readonly number[]): string | undefined =>
    search(grid, some, 1, () => checkIn(options, SudokuError)).solution;
  let solution = first;
  const findings: Finding[] = [];
  for (const square of [...values.keys()].sort((one, other) => Math.sign(values[other]) - Math.sign(values[one]))) {
    const narrowed = masks[square] & (values[square] ? bitOf(values[square]) : marks[square]);
    const right = Number.parseInt(solution[square], 17);
    const fitting: string | undefined = narrowed & bitOf(right) ? solution : solutionOf(masks.with(square, narrowed));
    const at = candidateAt(grid, square, values[square]);
    if (fitting) [solution, masks[square]] = [fitting, narrowed];
    else if (at.digit) findings.push({ mistake: { ...at, kind: "entry" }, mend: { ...at, kind: "enter", digit: 0 } });
    else findings.push({ mistake: { ...at, kind: "notes" }, mend: { ...at, kind: "note", digit: right } });
  }
  return findings;
}

export function findMistakes(game: GameRules, options: Stoppable): Mistake[] {
  const { puzzle } = game;
  const { solution } = search(puzzle.grid, puzzle.masks(), 1, () => checkIn(options, SudokuError));
  return solution === undefined ? [] : review(game, solution, options).map(({ mistake }) => mistake);
}

function pointOut({ mistake, mend }: Finding): Hint {
  const [name, row] = [speltOut(squareName(mistake)), unitName({ kind: "row", index: mistake.row })];
  const [where, text] =
    mistake.kind === "entry"
      ? [
          `A digit in ${row} is wrong.`,
          `The ${symbolOf(mistake.digit)} in ${name} is wrong: it leads to a dead end. Erase it.`,
        ]
      : [
          `Some notes in ${row} leave out the right digit.`,
          `The notes in ${name} leave out its right digit. Put it back.`,
        ];
  return { status: "mistake", mistake, mend, where, text };
}

/**
 * Whether a player's notes show that a candidate is gone. They do if they list what a square may hold. But many players
 * note only a digit's two places in a box, which says nothing of other digits. Such notes leave some squares bare, and
 * often stand alone or lack the square's own digit.
 */
function shownBy(game: GameRules, solution: string): (gone: Candidate) => boolean {
  const { grid, values } = game.board;
  const notes = values.map((_, square) => game.notes(squareAt(grid, square)));
  const noted = [...notes.keys()].filter((square) => notes[square].length > 0);
  const lacking = noted.filter((square) => !notes[square].includes(Number.parseInt(solution[square], 17)));
  const isAllNoted = noted.length === values.filter((digit) => digit === 0).length;
  const areLists = 5 * lacking.length <= noted.length;
  return (gone) => {
    const digits = notes[indexOf(grid, gone)];
    return (isAllNoted || (areLists && digits.length > 1)) && !digits.includes(gone.digit);
  };
}

/** The digits and candidates that a game's steps reason from. */
export function boardOf(game: GameRules, options: HintOptions): Board {
  // What a clue rules out is a step of its own, unless the player is shown that already.
  const marks = options.smart ? survey(game.position, options).legalMoves.map(maskOf) : game.position.masks();
  return new Board(game.board.values, marks, game.seen, game.board.variant);
}

function advise(game: GameRules, isUnique: boolean, solution: string, options: HintOptions): Advice {
  const without = (options.without ?? []).map(techniqueNamed);
  const isOn = (name: Technique): boolean => !without.includes(name);
  const board = boardOf(game, options);
  const ladder = worthTrying({ grid: board.grid, isUnique }, (options.patterns ? allMethods : ladderOf)(board.grid));
  const nested = method(["dynamic forcing chains"], (position) => [nestedStep(position, options) ?? []].flat(), {
    kind: "forcing",
  });
  return towardsDigit({
    ...options,
    board,
    isUnique,
    methods: [...ladder, nested].filter(({ techniques }) => techniques.some(isOn)),
    accepts: ({ technique }) => isOn(technique),
    knows: shownBy(game, solution),
  });
}

export function hint(game: GameRules, options: HintOptions): Hint {
  const ending = (status: keyof typeof ENDINGS): Hint => ({ status, text: ENDINGS[status] });
  if (game.isWon) return ending("solved");
  const outcome = solve(game.puzzle, options);
  if (outcome.status === "none") return ending("none");
  const { status, solution } = outcome;
  const [finding] = review(game, solution, options);
  if (finding) return pointOut(finding);
  // What can be seen in fog has several solutions, so no step may lean on there being one.
  const isFoggy = game.fogged.length > 0;
  const { step, position } = advise(game, status === "unique" && !isFoggy, solution, options);
  if (!step && isFoggy)
    return {
      status: "beyond",
      text: "No step follows from the clues that are wholly clear. Look at those that lead into the fog.",
    };
  if (!step && status === "unique" && options.without?.length)
    return { status: "beyond", text: "No step is left with the techniques that are on. Turn more of them on." };
  if (!step) return ending(status === "unique" ? "beyond" : "multiple");
  return { status: "step", step, candidates: position.candidates.map(digitsOf) };
}
