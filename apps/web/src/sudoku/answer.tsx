// Check an answer: its digits on the puzzle, with the squares of its first fault marked.
import type { Check } from "@puzzlestack/sudoku";
import { format } from "@puzzlestack/sudoku/play";
import type { JSX } from "preact";
import { answerView } from "../shared/ui/answer.js";
import { Statements } from "./board/statements.js";
import { StillBoard } from "./board/still.js";
import { session, worker } from "./session.js";

function Board({ marked }: { marked: Check | undefined }): JSX.Element {
  const { verdict, digits, squares = [] } = marked ?? {};
  return (
    <StillBoard
      label={digits ? "The answer on the puzzle" : "The puzzle"}
      values={digits ? Array.from(digits, (symbol) => Number.parseInt(symbol, 17) || 0) : session.game.seen.values}
      marked={verdict === "wrong" ? { clash: squares } : { unit: squares }}
    />
  );
}

export const view = answerView(session, {
  tip: "Give the filled grid, on one line or a line a row, or “unsolvable”.",
  example: "1234 3412 2143 4321",
  async mark(answer) {
    const { puzzle, fogged } = session.game;
    const marked = await worker.call((api) => api.checkAnswer(format(puzzle), answer));
    // The reason may name a given or a clue that the fog hides.
    return fogged.length > 0 && marked.verdict === "wrong"
      ? { ...marked, reason: "This is not the solution.", squares: [] }
      : marked;
  },
  Board,
  Legend: () => <Statements />,
});
