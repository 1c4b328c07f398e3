import type { SavedGame } from "@puzzlestack/stack";
import { revive } from "@puzzlestack/stack/puzzle";
import { format } from "../formats/format.js";
import { parseGoal } from "../formats/goal.js";
import { FifteenError } from "../model/error.js";
import { Play } from "../model/game.js";
import type { GoalChoice } from "../model/goals.js";
import { type BoardInput, type GoalInput, readTask } from "./input.js";

/** A game of fifteen: a deal, its moves and an undo cursor. */
export class Game extends Play {
  constructor(puzzle: BoardInput, options?: { readonly goal?: GoalInput }) {
    const [board, { goal = "either" }] = readTask(puzzle, options);
    super(board, goal);
  }

  /** The game that {@link Game.toJSON} saved. Throws {@link FifteenError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<string> & { readonly goal?: GoalChoice }): Game {
    const begin = (): Game => {
      const own = saved.goal === "either" ? parseGoal(saved.puzzle) : undefined;
      return new Game(saved.puzzle, { goal: typeof own === "object" ? own : saved.goal });
    };
    const play = (game: Game, turn: string): boolean =>
      typeof turn === "string" && /^([UDLR])\1*$/.test(turn) && game.takeTurn(turn).status === "moved";
    return revive(saved, { fields: ["goal"], begin, play }, FifteenError);
  }

  /** The game as plain data. Each move is one turn, such as "LLL" for a whole row. A goal board is a line of `puzzle`. */
  toJSON(): SavedGame<string> & { readonly goal: GoalChoice } {
    const { moves, cursor } = this.history;
    return { puzzle: format(this.puzzle, { goal: this.ownGoal }), goal: this.choice, moves, cursor };
  }
}
