// `solve` by one of the textbook searches.
import {
  type Board,
  type Budget,
  type HeuristicName,
  heuristicsFor,
  type SearchReport,
  type Stopped,
  search,
} from "@puzzlestack/fifteen";
import { runBatch } from "../shared/batch.js";
import { grouped, joinLines, plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { noteOnce, UsageError } from "../shared/report.js";
import { openBoards } from "./boards.js";
import { describe, explainGoal, explainLetters } from "./describe.js";
import type { BudgetArguments } from "./lab-options.js";
import type { SolveArguments } from "./options.js";

const RAISED_BY = { memory: "--memory", positions: "--max-nodes", caller: "--time-limit" } as const;

const sayStop = ({ reason, limit }: Stopped): string => `${reason} A higher ${RAISED_BY[limit]} lets it go on.`;

/** Searches share nothing and each may fill its memory, so they take turns on this thread, and no pool is started. */
export const IN_TURN = { label: "Searching", worker: "fifteen-worker", isSlow: (): boolean => true } as const;

export const budgetOf = (args: BudgetArguments): Budget => ({ megabytes: args.memory, maxNodes: args["max-nodes"] });

/** Lets the library refuse a heuristic that does not serve the board's size. */
export const checkSize = (board: Board, heuristic: HeuristicName | undefined): unknown =>
  heuristic && !heuristicsFor(board).includes(heuristic) && search(board, { heuristic });

function refuseMisfits(args: SolveArguments & Readonly<Record<string, unknown>>): void {
  const { algorithm = "astar", weight } = args;
  const misfit = ["quick", "large-tables", "all", "limit", "metric"].find(
    (name) => args[name] && args[name] !== "single",
  );
  if (misfit) throw new UsageError(`--${misfit} does not go with the laboratory's options, such as --algorithm.`);
  if (weight !== undefined && algorithm !== "astar" && algorithm !== "weighted-astar")
    throw new UsageError(`--weight is for weighted-astar, not for ${algorithm}.`);
}

function sayCounts({ algorithm, heuristic, weight, estimate, nodes, expanded, largestFrontier }: SearchReport): string {
  const guide =
    heuristic === "none" ? "" : ` with ${heuristic} (estimate ${estimate}${weight ? `, weight ${weight}` : ""})`;
  return `${algorithm}${guide}: ${plural(nodes, "position")} generated, ${grouped(expanded)} expanded, largest frontier ${grouped(largestFrontier)}.`;
}

function* describeReport(
  board: Board,
  report: SearchReport,
  args: SolveArguments,
  isAlone: boolean,
): Generator<string> {
  if (report.status !== "stopped") yield* describe(board, report, args, isAlone);
  else if (args.json) yield JSON.stringify(report);
  else yield isAlone ? sayStop(report) : "stopped";
  if (isAlone && !args.json && report.status !== "unsolvable") yield `${args.boards ? "\n" : ""}${sayCounts(report)}`;
}

export async function solveInLab(given: SolveArguments): Promise<void> {
  refuseMisfits(given);
  const { goalOf, source } = await openBoards(given, (board) => checkSize(board, given.heuristic));
  const { algorithm, heuristic, weight } = given;
  const progress = createProgress(IN_TURN.label);

  function reportOn(board: Board): SearchReport {
    const deadline = Date.now() + 1000 * (given["time-limit"] ?? Infinity);
    return search(board, {
      goal: goalOf(board),
      algorithm,
      heuristic,
      weight,
      ...budgetOf(given),
      shouldStop: () => Date.now() > deadline,
      onProgress: (made) => made.stage === "search" && progress({ done: 0 }, plural(made.nodes, "position")),
    });
  }

  await runBatch(
    {
      ...source,
      ...IN_TURN,
      answer({ puzzles: [board], isAlone }) {
        const [report, args] = [reportOn(board), { ...given, goal: goalOf(board) }];
        const aboutGoal = report.status !== "stopped" && explainGoal(board, report, args);
        if (aboutGoal) noteOnce(aboutGoal);
        if (heuristic && report.heuristic === "none")
          noteOnce(`${algorithm} uses no heuristic, so --heuristic changes nothing.`);
        if (!isAlone && !args.json) noteOnce(report.status === "stopped" ? sayStop(report) : explainLetters(args));
        const output = joinLines(describeReport(board, report, args, isAlone));
        return { output, hasNoSolution: report.status !== "solved", milliseconds: 0 };
      },
    },
    { json: given.json, threads: 1 },
  );
}
