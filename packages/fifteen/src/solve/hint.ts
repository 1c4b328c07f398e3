import { type Board, type Move, movingTile, slide, WAY_NAMES } from "../model/board.js";
import { type GoalChoice, solvedAs } from "../model/goals.js";
import { methodFor } from "./method.js";
import { type SolveOptions, solve } from "./solve.js";

/** The next move, and the solution that it begins. */
export interface Hint {
  /** The board that the hint is for. */
  readonly board: Board;
  readonly move: Move;
  /** The tile to slide. */
  readonly tile: number;
  readonly text: string;
  readonly solution: string;
  readonly optimal: boolean;
}

/** Choices for a hint. */
export interface HintOptions extends Omit<SolveOptions, "metric"> {
  /** The last hint. While the player follows it, its solution is kept, so that hints on a large board never go in circles. */
  readonly previous?: Hint;
  /** Drops the solution of `previous` if a search could prove a shorter one. */
  readonly improve?: boolean;
}

/** What is left of a hint's solution, if the board lies on it. */
function restOf({ board: start, solution }: Hint, board: Board): string | undefined {
  if (start.rows !== board.rows || start.columns !== board.columns) return undefined;
  const tiles = [...start.tiles];
  for (let made = 0, blank = tiles.indexOf(0); made <= solution.length; made++) {
    if (board.tiles[blank] === 0 && tiles.every((tile, square) => tile === board.tiles[square]))
      return solution.slice(made);
    const from = movingTile(start, blank, solution[made] as Move);
    [tiles[blank], tiles[from], blank] = [tiles[from], 0, from];
  }
  return undefined;
}

export function hint(board: Board, goal: GoalChoice, options: HintOptions): Hint | undefined {
  const { previous } = options;
  const isDropped = options.improve && !previous?.optimal && methodFor(board) !== "short";
  const rest = previous && !isDropped ? restOf(previous, board) : undefined;
  const isKept = previous && rest !== undefined && solvedAs(slide(board, rest), goal);
  const found = isKept ? { solution: rest, optimal: previous.optimal } : solve(board, goal, options);
  if (!("solution" in found) || found.solution === "") return undefined;
  const { solution, optimal } = found;
  const move = solution[0] as Move;
  const tile = slide(board, move).tiles[board.tiles.indexOf(0)];
  const left = `${solution.length.toLocaleString("en")} ${solution.length === 1 ? "move" : "moves"}`;
  const text = `Slide ${tile} ${WAY_NAMES[move]}. From here it takes ${optimal ? "" : "at most "}${left}.`;
  return { board, move, tile, text, solution, optimal };
}
