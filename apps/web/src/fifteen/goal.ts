// The page has one goal in play at a time, where the library would take either.
import { type Board, format, Game, type Goal, goalBoard, reachableGoals } from "@puzzlestack/fifteen";

export const goalOf = (game: Game): Goal => game.targets[0];

/** The goal at which a board stands, or else the usual one if it can be reached. */
export function usualGoal(board: Board): Goal {
  const goals = reachableGoals(board);
  return goals.find((goal) => format(goalBoard(board, goal)) === format(board)) ?? goals[0];
}

export const withGoal = (game: Game, goal: Goal): Game => Game.fromJSON({ ...game.toJSON(), goal });

/** A save that either goal would win takes the one at which its moves end, undone or not, or else the usual one. */
export function reviveGame(saved: Parameters<typeof Game.fromJSON>[0]): Game {
  const game = Game.fromJSON(saved);
  if (game.targets.length === 0) throw new Error("its board cannot reach its goal.");
  if (game.targets.length === 1) return game;
  return withGoal(game, usualGoal(Game.fromJSON({ ...saved, cursor: saved.moves.length }).board));
}

/** The deal as text, which names the goal if the board alone would get another. */
export function shareGame(game: Game): string {
  const goal = goalOf(game);
  return format(game.puzzle, goal === usualGoal(game.puzzle) ? {} : { goal });
}
