// A solution, as the user reads it.
import {
  type AllOutcome,
  type Board,
  format,
  formatGoal,
  formatMoves,
  type Goal,
  type GoalInput,
  type Outcome,
  reachableGoals,
  slide,
} from "@puzzlestack/fifteen";
import { grouped, plural } from "../shared/output.js";
import { DEFAULT_LIMIT, type SolveArguments, type WritingArguments } from "./options.js";

type Solved = Extract<Outcome, { status: "solved" }> & Partial<Extract<AllOutcome, { status: "solved" }>>;

const BLANK_WAYS: Readonly<Record<string, string>> = { U: "D", D: "U", L: "R", R: "L" };
/** It goes by pieces, since `replace` holds all its matches at once. */
export const spell = (solution: string, { notation }: WritingArguments): string =>
  notation === "tile"
    ? solution
    : solution.replace(/.{1,4096}/g, (piece) => piece.replace(/./g, (move) => BLANK_WAYS[move]));

/** The library gives the spiral back as a board. Whoever asked for it by name is answered by name. */
export const writeGoal = (goal: Goal, asked: GoalInput | undefined): string =>
  formatGoal(asked === "spiral" ? asked : goal);

export const nameGoal = (goal: Goal, asked: GoalInput | undefined): string =>
  typeof goal === "string" || asked === "spiral" ? writeGoal(goal, asked) : "given";

export const explainLetters = ({ notation }: SolveArguments): string =>
  `Each letter is the way that the ${notation === "tile" ? "tile slides" : "blank goes"}: up, down, left or right.`;

export const OTHER_GOALS =
  'The goals tried have the tiles in order. For another, add --goal spiral, or its board, as in --goal "1 2 3/8 0 4/7 6 5".';

/** Most books mean blank-last, so an answer for the other goal would surprise someone who asked for neither. */
export function explainGoal(board: Board, outcome: Outcome, { goal }: SolveArguments): string | undefined {
  if (goal) return undefined;
  if (outcome.status === "unsolvable") return OTHER_GOALS;
  if (outcome.goal === "blank-last" || reachableGoals(board).length < 2) return undefined;
  return "Both goals can be reached, and blank-first is nearer. For the blank at the bottom right, add --goal blank-last.";
}

export function* boardsOnTheWay(start: Board, letters: string, args: WritingArguments): Generator<string> {
  let [board, made] = [start, 0];
  yield `\n${format(board, { to: "grid" })}`;
  for (const [turn] of letters.matchAll(args.metric === "multi" ? /U+|D+|L+|R+/g : /./g)) {
    const tiles = Array.from(turn, (move) => {
      const blank = board.tiles.indexOf(0);
      board = slide(board, move);
      return board.tiles[blank];
    });
    const slid = `${tiles.length > 1 ? "tiles" : "tile"} ${tiles.join(" ")}`;
    yield `\nMove ${++made}: ${spell(turn, args)}, ${slid}\n${format(board, { to: "grid" })}`;
  }
}

function toJson(outcome: Solved, args: SolveArguments): object {
  const { notation, metric } = args;
  const solution = spell(outcome.solution, args);
  const solutions = outcome.solutions?.map((each) => spell(each, args));
  const compact = args.compact ? formatMoves(solution) : undefined;
  return { ...outcome, goal: writeGoal(outcome.goal, args.goal), solution, solutions, notation, metric, compact };
}

function sayListed({ solutions = [], complete }: Solved, { limit = DEFAULT_LIMIT }: SolveArguments): string {
  if (complete)
    return solutions.length > 1
      ? `These are all ${grouped(solutions.length)} of the shortest solutions.`
      : "No other solution is as short.";
  return solutions.length === limit
    ? "There are more; a higher --limit lists them."
    : "The search stopped before it had listed all the shortest solutions.";
}

/** The lines for one board: a few when it is alone, and otherwise one. */
export function* describe(
  board: Board,
  outcome: Outcome | AllOutcome,
  args: SolveArguments,
  isAlone: boolean,
): Generator<string> {
  if (outcome.status === "unsolvable") {
    yield args.json ? JSON.stringify(outcome) : isAlone ? outcome.reason : "unsolvable";
    return;
  }
  if (args.json) {
    yield JSON.stringify(toJson(outcome, args));
    return;
  }
  const { moves, optimal, lowerBound, solution, solutions = [], complete }: Solved = outcome;
  const goal = nameGoal(outcome.goal, args.goal);
  const listed = (solutions.length > 0 ? solutions : [solution]).map((each) =>
    args.compact ? formatMoves(spell(each, args)) : spell(each, args),
  );
  if (!isAlone) {
    yield `${moves} ${goal} ${optimal ? "optimal" : "unproven"} ${listed.join(" ")}${complete === false ? " ..." : ""}`.trimEnd();
  } else if (moves === 0) yield `The board is at the ${goal} goal already.`;
  else {
    const proof = optimal ? "the fewest possible" : `not proven the fewest (it takes at least ${grouped(lowerBound)})`;
    yield `${plural(moves, args.metric === "multi" ? "multi-tile move" : "move")} to the ${goal} goal, ${proof}.`;
    yield* listed;
    if (args.all) yield sayListed(outcome, args);
    yield explainLetters(args);
  }
  if (args.boards) yield* boardsOnTheWay(board, solution, args);
}
