// How a mistake that a hint has found is put right.
import type { MoveResult } from "@puzzlestack/stack/puzzle";
import type { Game, Mistake, Move } from "@puzzlestack/sudoku";

interface Correction {
  /** For its button. */
  readonly label: string;
  readonly act: (game: Game) => MoveResult;
  /** What is said afterwards. */
  readonly done: string;
}

/** Takes back moves until the wrong digit is gone. Returns whether it is: a game may have been opened with it. */
function undoTo(game: Game, mistake: Mistake): boolean {
  while (game.board.at(mistake) === mistake.digit) if (!game.undo()) return false;
  return true;
}

function moveDespiteStrict(game: Game, move: Move): MoveResult {
  const { strict } = game;
  game.strict = false;
  const result = game.move(move);
  game.strict = strict;
  return result;
}

/** Strict lets no digit be erased, so moves are taken back, unless no move wrote the digit. */
export function correctionOf(current: Game, { mistake, mend }: { mistake: Mistake; mend: Move }): Correction {
  if (mistake.kind === "notes")
    return { label: "Put it back", act: (game) => game.move(mend), done: "The note is back." };
  if (!current.strict || !undoTo(current.copy(), mistake))
    return { label: "Erase it", act: (game) => moveDespiteStrict(game, mend), done: "Erased." };
  const act = (game: Game): MoveResult => {
    undoTo(game, mistake);
    return { status: "moved" };
  };
  return { label: "Undo to there", act, done: "Taken back." };
}
