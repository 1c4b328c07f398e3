// A solution, as the user reads it.
import { type AnyOutcome, type Board, format, formatGoal, reachableGoals, slide } from "@puzzlestack/fifteen";
import { plural } from "../shared/output.js";
import type { SolveArguments } from "./options.js";

type Solved = Extract<AnyOutcome, { status: "solved" }>;

const BLANK_WAYS: Readonly<Record<string, string>> = { U: "D", D: "U", L: "R", R: "L" };
const spell = (solution: string, { notation }: SolveArguments): string =>
  notation === "tile" ? solution : solution.replace(/./g, (move) => BLANK_WAYS[move]);

export const explainLetters = ({ notation }: SolveArguments): string =>
  `Each letter is the way that the ${notation === "tile" ? "tile slides" : "blank goes"}: up, down, left or right.`;

/** Most books mean blank-last, so an answer for the other goal would surprise someone who asked for neither. */
export function explainGoal(board: Board, outcome: AnyOutcome, { goal }: SolveArguments): string | undefined {
  if (goal || outcome.status !== "solved" || outcome.goal === "blank-last" || reachableGoals(board).length < 2)
    return undefined;
  return "Both goals can be reached, and blank-first is nearer. For the blank at the bottom right, add --goal blank-last.";
}

function* boardsOnTheWay(start: Board, { solution }: Solved, args: SolveArguments): Generator<string> {
  let board = start;
  yield `\n${format(board, { to: "grid" })}`;
  for (let made = 0; made < solution.length; made++) {
    const blank = board.tiles.indexOf(0);
    board = slide(board, solution[made]);
    yield `\nMove ${made + 1}: ${spell(solution[made], args)}, tile ${board.tiles[blank]}\n${format(board, { to: "grid" })}`;
  }
}

/** The lines for one board: a few when it is alone, and otherwise one. */
export function* describe(
  board: Board,
  outcome: AnyOutcome,
  args: SolveArguments,
  isAlone: boolean,
): Generator<string> {
  if (outcome.status === "unsolvable") {
    yield args.json ? JSON.stringify(outcome) : isAlone ? outcome.reason : "unsolvable";
    return;
  }
  const { moves, optimal, lowerBound } = outcome;
  const goal = typeof outcome.goal === "string" ? outcome.goal : "given";
  const solution = spell(outcome.solution, args);
  if (args.json) {
    yield JSON.stringify({ ...outcome, goal: formatGoal(outcome.goal), solution, notation: args.notation });
    return;
  }
  if (!isAlone) yield `${moves} ${goal} ${optimal ? "optimal" : "unproven"} ${solution}`.trimEnd();
  else if (moves === 0) yield `The board is at the ${goal} goal already.`;
  else {
    const proof = optimal
      ? "the fewest possible"
      : `not proven the fewest (it takes at least ${lowerBound.toLocaleString("en")})`;
    yield `${plural(moves, "move")} to the ${goal} goal, ${proof}.\n${solution}\n${explainLetters(args)}`;
  }
  if (args.boards) yield* boardsOnTheWay(board, outcome, args);
}
