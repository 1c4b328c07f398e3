import * as fifteen from "@puzzlestack/fifteen";
import { checkIn, type Drawing, fromFields, readChoice } from "@puzzlestack/stack/puzzle";
import type { Say } from "../../languages/index.js";
import { BookError, refuse } from "../error.js";
import { LIMITS } from "../plan/limits.js";
import type { SectionOf } from "../plan/plan.js";
import { checkUsed, found, type Job, type Kind, type Studied, textOf } from "./kind.js";
import { leastTurned } from "./turnings.js";

type Options = SectionOf<"fifteen">;

interface Task {
  readonly board: fifteen.Board;
  readonly goal: fifteen.GoalChoice | "spiral";
}

function goalOf({ goal, columnsFirst }: Options): fifteen.GoalChoice | "spiral" | undefined {
  if (goal === undefined) return undefined;
  const name = readChoice(goal.trim(), fifteen.GOAL_NAMES);
  if (name || /\d/.test(goal)) return name ?? fifteen.parse(goal, { columnsFirst });
  return refuse(`the goal is ${fifteen.GOAL_NAMES.join(", ")} or a board, such as "1 2 3/8 0 4/7 6 5".`);
}

function checkSize({ rows, columns }: fifteen.Size): void {
  if (Math.max(rows, columns) > LIMITS.fifteenSide)
    refuse(`a board of ${rows}x${columns} is too large for a page. The limit is ${LIMITS.fifteenSide} a side.`);
}

function choicesOf(options: Options): fifteen.GenerateOptions & Pick<Task, "goal"> {
  const choices = fromFields(fifteen.GENERATE_OPTIONS, { ...options, goal: undefined });
  return { ...checkUsed(fifteen.GENERATE_OPTIONS, choices), goal: goalOf(options) ?? "either" };
}

function sound(board: fifteen.Board, goal: fifteen.GoalChoice | "spiral" = "either"): Task {
  checkSize(board);
  const goals = fifteen.reachableGoals(board, goal);
  if (goals.length === 0) refuse("this board cannot reach its goal.");
  if (goals.some((each) => String(fifteen.goalBoard(board, each).tiles) === String(board.tiles)))
    refuse("this board is solved already.");
  return { board, goal };
}

type Solved = Extract<fifteen.Outcome, { status: "solved" }>;

function solved({ board, goal }: Task, { shouldStop }: Pick<Job, "shouldStop"> = {}): Solved {
  const outcome = fifteen.solve(board, { goal, shouldStop });
  // A search that is stopped gives the best that it has, which would make another book.
  checkIn({ shouldStop }, BookError);
  return outcome.status === "solved" ? outcome : refuse(outcome.reason);
}

/** Where each square's tile belongs, which leaves the tiles' names out. Of two goals, the nearer is the one printed. */
function keyOf(task: Task): string {
  const { board } = task;
  const goals = fifteen.reachableGoals(board, task.goal);
  const { tiles } = fifteen.goalBoard(board, goals.length === 1 ? goals[0] : solved(task).goal);
  return leastTurned(board.rows, board.columns, ({ columns, to, from }) => {
    const homes = from.map((square) => to[tiles.indexOf(board.tiles[square])]);
    return `${columns} ${to[board.tiles.indexOf(0)]} ${homes}`;
  });
}

const drawn = (board: fifteen.Board, goal: fifteen.DrawOptions["goal"], say: Say): Drawing =>
  fifteen.draw(board, { goal, startCaption: say("fifteen.start"), goalCaption: say("fifteen.goal") });

const lettersOf = (say: Say): Record<"up" | "down" | "left" | "right", string> => ({
  up: say("fifteen.up"),
  down: say("fifteen.down"),
  left: say("fifteen.left"),
  right: say("fifteen.right"),
});

/** The moves in the language's own letters, in fives. */
function spelt(solution: string, say: Say): string {
  const { up, down, left, right } = lettersOf(say);
  const letters: Record<string, string> = { U: up, D: down, L: left, R: right };
  return solution.replace(/.{5}(?=.)/g, "$& ").replace(/\S/g, (move) => letters[move]);
}

function study(task: Task, job: Job, say: Say): Studied {
  const { board } = task;
  const { goal, moves, optimal, solution } = solved(task, job);
  const shared = fifteen.format(board, { goal });
  return {
    text: task.goal === "either" ? fifteen.format(board) : shared,
    shared,
    label: `${board.rows} × ${board.columns}`,
    difficulty: moves,
    puzzle: drawn(board, goal, say),
    answer: () =>
      say(optimal ? "fifteen.answer" : "fifteen.answer-at-most", {
        moves: say("fifteen.moves", { count: moves }),
        letters: spelt(solution, say),
      }),
  };
}

export const FIFTEEN: Kind<Options, Task> = {
  heading: (_, say) => say("fifteen"),
  perPage: 2,
  check: (options) => checkSize(fifteen.dealtSize(choicesOf(options))),
  *deal(options, seed) {
    const choices = choicesOf(options);
    const boards = fifteen.generateMany({ ...choices, seed });
    for (;;) yield { board: boards.next().value, goal: choices.goal };
  },
  *read(source, options, { onNote }) {
    const { columnsFirst } = options;
    if (Array.isArray(source)) return yield found(undefined, () => sound(fifteen.parse(source), goalOf(options)));
    const text = textOf(source as string | Uint8Array);
    const goal = goalOf(options) ?? fifteen.parseGoal(text, { columnsFirst });
    for (const entry of fifteen.parseAll(text, { columnsFirst, onNote }))
      yield entry.status === "invalid" ? entry : found(entry.line, () => sound(entry.board, goal));
  },
  keyOf,
  drawingOf: ({ board }, _, say) => drawn(board, board, say),
  answerKey: (say) => say("fifteen.letters", lettersOf(say)),
  present: (_, __, job, say) => ({ rules: [say("fifteen.aim")], study: (task) => study(task, job, say) }),
};
