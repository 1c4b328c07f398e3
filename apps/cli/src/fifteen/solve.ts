import { type Board, createTeam, FifteenError, methodFor, type Outcome, optimalSquares } from "@puzzlestack/fifteen";
import type { Subject } from "@puzzlestack/web/book";
import { saveAnswers } from "../book/artwork-options.js";
import { type Answers, runBatch } from "../shared/batch.js";
import type { Chunk } from "../shared/chunks.js";
import { joinLines } from "../shared/output.js";
import type { Pool } from "../shared/pool.js";
import { EXIT, note, noteOnce, raiseExit, UsageError } from "../shared/report.js";
import { keyOf, openBoards, type Read } from "./boards.js";
import { describe, explainGoal, explainLetters } from "./describe.js";
import { DEFAULT_LIMIT, type SolveArguments } from "./options.js";
import { type Chosen, TableSource } from "./table-source.js";
import solveBoards, { SIGNAL, type Task } from "./worker.js";

/** Smaller boards take microseconds, so many go in one chunk and none is worth a thread. */
const isSlow = (board: Board): boolean => methodFor(board) !== "instant";

function sayProgress([, lowerBound, thousands]: Int32Array): string {
  if (thousands === 0) return "";
  return `at least ${lowerBound} moves, ${(thousands / 1000).toFixed(0)} million positions; Ctrl-C takes the best so far`;
}

function refuseMisfits(args: SolveArguments): void {
  if (args.all && args.quick)
    throw new UsageError("--all lists the shortest solutions, so it does not go with --quick.");
  if (args.limit && !args.all) throw new UsageError("--limit is for --all.");
  if (args.metric === "multi" && args["large-tables"])
    throw new UsageError("--large-tables is for single-tile moves, not for --metric multi.");
}

function checkListable({ tiles }: Board, { all, metric }: SolveArguments): void {
  if (!all || tiles.length <= optimalSquares(metric)) return;
  const flags = metric === "multi" ? "--all with --metric multi" : "--all";
  throw new FifteenError(
    "too-large",
    `${flags} is for up to ${optimalSquares(metric)} squares, and this board has ${tiles.length}.`,
  );
}

const answerOf = (board: Board, outcome: Outcome): Subject | undefined =>
  outcome.status === "solved" ? { kind: "fifteen", board, goal: outcome.goal, solution: outcome.solution } : undefined;

export async function solve(args: SolveArguments): Promise<void> {
  refuseMisfits(args);
  const { goalOf, source } = await openBoards(args, (board) => checkListable(board, args));
  if (args.quick && args["large-tables"]) note("--quick uses no tables, so --large-tables changes nothing.");
  const limit = args.all ? (args.limit ?? DEFAULT_LIMIT) : undefined;
  const tableSources = new Map<string, TableSource>();
  const signals = new Int32Array(new SharedArrayBuffer(12));
  const stop = (): void => {
    Atomics.store(signals, SIGNAL.stop, 1);
    note("Stopped. What is under way gets the best solution at hand.");
    raiseExit(EXIT.interrupted);
  };

  async function searchWith(
    { tables, maxNodes }: Chosen,
    { puzzles: boards, isAlone }: Chunk<Board>,
    pool: Pool<Task, Outcome[]>,
  ): Promise<Outcome[]> {
    const options = {
      goal: goalOf(boards[0]),
      quick: args.quick,
      metric: args.metric,
      large: args["large-tables"],
      tables,
    };
    const task = { boards, options, limit, seconds: args["time-limit"], maxNodes, signals };
    // Only a search in another thread leaves this one free to hear Ctrl-C.
    const isLong =
      tables !== undefined ||
      methodFor(boards[0]) === "short" ||
      (isSlow(boards[0]) && (args.all || args.metric === "multi"));
    if (!isLong && (isAlone || !isSlow(boards[0]))) return solveBoards(task);
    if (process.listenerCount("SIGINT") === 0 && !signals[SIGNAL.stop]) process.once("SIGINT", stop);
    if (!isAlone || !tables || args.all || pool.threads === 1) return pool.run(task);
    const shared = { ...task, options: { ...options, team: createTeam() } };
    return (await Promise.all(Array.from({ length: pool.threads }, () => pool.run(shared))))[0];
  }

  async function search(chunk: Chunk<Board>, pool: Pool<Task, Outcome[]>): Promise<Outcome[]> {
    const [board] = chunk.puzzles;
    if (!isSlow(board)) return searchWith({}, chunk, pool);
    const goal = goalOf(board);
    const tableSource = tableSources.get(keyOf(goal)) ?? new TableSource({ ...args, goal });
    tableSources.set(keyOf(goal), tableSource);
    const chosen = await tableSource.first(board);
    const [outcome, ...others] = await searchWith(chosen, chunk, pool);
    const { maxNodes = Number.POSITIVE_INFINITY } = chosen;
    if (outcome.status !== "solved" || outcome.optimal || outcome.nodes < maxNodes || signals[SIGNAL.stop])
      return [outcome, ...others];
    return searchWith(await tableSource.better(board), chunk, pool);
  }

  function* linesOf({ puzzles, isAlone }: Chunk<Board>, outcomes: readonly Outcome[]): Generator<string> {
    const asked = { ...args, goal: goalOf(puzzles[0]) };
    if (!isAlone && !args.json) noteOnce(explainLetters(args));
    for (const [index, board] of puzzles.entries()) {
      const aboutGoal = explainGoal(board, outcomes[index], asked);
      if (aboutGoal) noteOnce(aboutGoal);
      yield* describe(board, outcomes[index], asked, isAlone);
    }
  }

  /** For `--output`, by chunk. They are entered in the input's order, and may end in any. */
  const answers = new Map<Chunk<Board>, (Subject | undefined)[]>();
  await runBatch<Read, Board, Task, Outcome[]>(
    {
      ...source,
      label: "Solving",
      worker: "fifteen-worker",
      isSlow,
      isStopped: () => signals[SIGNAL.stop] === 1,
      status: () => sayProgress(signals),
      async answer(chunk, pool): Promise<Answers> {
        const started = performance.now();
        const searching = search(chunk, pool);
        // Only small boards share a chunk, and they are solved by now. A wait in the pool says nothing of their size.
        const milliseconds = performance.now() - started;
        if (args.output) answers.set(chunk, []);
        const outcomes = await searching;
        if (args.output)
          answers.set(
            chunk,
            outcomes.map((outcome, at) => answerOf(chunk.puzzles[at], outcome)),
          );
        const hasNoSolution = outcomes.some(({ status }) => status === "unsolvable");
        return { output: joinLines(linesOf(chunk, outcomes)), hasNoSolution, milliseconds };
      },
    },
    { ...args, output: undefined },
  );
  if (args.output) await saveAnswers(args.output, () => [...answers.values()].flat());
}
