import {
  type Board,
  BUDGETS,
  compare as compareAll,
  format,
  type GoalInput,
  HEURISTICS,
  heuristicsFor,
  reachableGoals,
  type SearchReport,
} from "@puzzlestack/fifteen";
import { runBatch } from "../shared/batch.js";
import { grouped } from "../shared/output.js";
import { noteOnce } from "../shared/report.js";
import { openBoards } from "./boards.js";
import { OTHER_GOALS, writeGoal } from "./describe.js";
import { budgetOf, checkSize, IN_TURN } from "./lab.js";
import type { CompareArguments } from "./options.js";

/** Fixed widths let each row be printed as soon as it is known. Names go to the left. */
const COLUMNS = { Algorithm: -14, Heuristic: -16, h: 3, Moves: 8, Generated: 10, Expanded: 10, Frontier: 9 };

const lineOf = (cells: readonly string[]): string =>
  Object.values(COLUMNS)
    .map((width, at) => (width < 0 ? cells[at].padEnd(-width) : cells[at].padStart(width)))
    .join(" ");

function rowOf(report: SearchReport): string {
  const { algorithm, heuristic, estimate, nodes, expanded, largestFrontier } = report;
  const moves = report.status === "solved" ? `${grouped(report.moves)}${report.optimal ? " " : "?"}` : "stopped ";
  const guide = heuristic === "none" ? ["-", "-"] : [heuristic, String(estimate)];
  return lineOf([algorithm, ...guide, moves, ...[nodes, expanded, largestFrontier].map(grouped)]);
}

function* tableOf(reports: Iterable<SearchReport>, args: CompareArguments): Generator<string> {
  const stoppedBy = { memory: new Set<string>(), positions: new Set<string>(), caller: new Set<string>() };
  let weight: number | undefined;
  yield lineOf(Object.keys(COLUMNS).with(3, "Moves "));
  for (const report of reports) {
    weight ??= report.weight;
    if (report.status === "stopped") stoppedBy[report.limit].add(report.algorithm);
    yield rowOf(report);
  }
  yield "\nh is the estimate at the start, and Frontier the most positions that waited.";
  yield `? marks moves that are not proven the fewest. weighted-astar takes f = g + ${weight}h.`;
  const { memory, positions } = stoppedBy;
  if (memory.size > 0)
    yield `Stopped at ${args.memory ?? BUDGETS.compare.megabytes} MB (--memory): ${[...memory].join(", ")}.`;
  if (positions.size > 0) yield `Stopped at the budget of positions (--max-nodes): ${[...positions].join(", ")}.`;
}

function* linesFor(board: Board, goal: GoalInput | undefined, args: CompareArguments): Generator<string> {
  const reports = compareAll(board, { goal, heuristics: args.heuristic, weight: args.weight, ...budgetOf(args) });
  if (reachableGoals(board, goal).length === 0) {
    const [report] = reports;
    if (report.status === "unsolvable")
      yield args.json
        ? JSON.stringify({ status: report.status, reason: report.reason, board: format(board) })
        : report.reason;
  } else if (!args.json) yield* tableOf(reports, args);
  else {
    for (const report of reports)
      yield JSON.stringify({
        ...report,
        ...("goal" in report && { goal: writeGoal(report.goal, goal) }),
        board: format(board),
      });
  }
}

export async function compare(args: CompareArguments): Promise<void> {
  const { goalOf, source } = await openBoards(args, (board) => args.heuristic?.map((each) => checkSize(board, each)));

  function* output(board: Board, isAlone: boolean): Generator<string> {
    const goal = goalOf(board);
    const hasTitle = !isAlone && !args.json;
    const leftOut = HEURISTICS.filter((name) => !args.heuristic && !heuristicsFor(board).includes(name));
    if (leftOut.length > 0) noteOnce(`${board.rows}x${board.columns} is too large for ${leftOut.join(" and ")}.`);
    if (!goal && reachableGoals(board).length > 1)
      noteOnce("Both goals can be reached, and each search ends at the first that it meets. --goal picks one.");
    if (!goal && reachableGoals(board).length === 0) noteOnce(OTHER_GOALS);
    if (hasTitle) yield `${format(board)}\n`;
    for (const line of linesFor(board, goal, args)) yield `${line}\n`;
    if (hasTitle) yield "\n";
  }

  await runBatch(
    {
      ...source,
      ...IN_TURN,
      answer: ({ puzzles: [board], isAlone }) => ({
        output: output(board, isAlone),
        hasNoSolution: reachableGoals(board, goalOf(board)).length === 0,
        milliseconds: 0,
      }),
    },
    { json: args.json, threads: 1 },
  );
}
