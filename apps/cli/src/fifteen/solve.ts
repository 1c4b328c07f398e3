import { availableParallelism } from "node:os";
import {
  type Board,
  createTeam,
  type Entry,
  FifteenError,
  LIMITS,
  needsTables,
  type Outcome,
  parseAll,
  parseGoal,
} from "@puzzlestack/fifteen";
import { type Input, openInput, readText } from "../shared/input.js";
import { printLines } from "../shared/output.js";
import { inOrder, Pool } from "../shared/pool.js";
import { createProgress } from "../shared/progress.js";
import { atInput, EXIT, locate, note, raiseExit } from "../shared/report.js";
import { describe, explainLetters } from "./describe.js";
import type { SolveArguments } from "./options.js";
import { loadTables } from "./table-cache.js";
import solveBoards, { SIGNAL, type Task } from "./worker.js";

export const LOOKS_LIKE_BOARD = /^(?!.*\.[a-z]{2,}$).*\d.*[\s,;/|-].*\d|^[\da-fx_.]{4,}$/is;

/** Boards this small take microseconds, so many go in one task and none is worth a thread. */
const TINY = { squares: 9, perTask: 500 };

interface Batch {
  readonly entries: readonly Entry[];
  readonly tables?: Uint8Array;
  readonly isAlone: boolean;
}

const boardsOf = (entries: readonly Entry[]): Board[] =>
  entries.flatMap((entry) => (entry.status === "read" ? [entry.board] : []));
const isTiny = (entry: Entry): boolean => entry.status === "invalid" || entry.board.tiles.length <= TINY.squares;

/** Groups the entries into tasks, and fetches tables when the first board that needs them comes. */
async function* batchesOf(
  entries: Iterator<Entry>,
  args: SolveArguments,
  isStopped: () => boolean,
): AsyncGenerator<Batch> {
  const loaded = new Map<string, Uint8Array>();
  const large = args["large-tables"] === true;
  for (let next = entries.next(), isFirst = true; !next.done && !isStopped(); isFirst = false) {
    const batch: Entry[] = [];
    do {
      batch.push(next.value);
      next = entries.next();
    } while (!next.done && batch.length < TINY.perTask && isTiny(batch[0]) && isTiny(next.value));
    const board = isTiny(batch[0]) ? undefined : boardsOf(batch)[0];
    const size = `${board?.rows}x${board?.columns}`;
    if (
      board &&
      !loaded.has(size) &&
      ((large && board.tiles.length <= LIMITS.optimalSquares) || needsTables(board, args))
    ) {
      loaded.set(size, await loadTables(board, large));
    }
    yield { entries: batch, tables: loaded.get(size), isAlone: isFirst && batch.length === 1 && next.done === true };
  }
}

function* report(
  input: Input,
  { entries, isAlone }: Batch,
  outcomes: readonly Outcome[],
  args: SolveArguments,
): Generator<string> {
  let solved = 0;
  for (const entry of entries) {
    if (entry.status === "invalid") {
      const error = locate(input.name, entry.error);
      note(error);
      raiseExit(EXIT.badInput);
      if (args.json || !isAlone) yield args.json ? JSON.stringify({ status: "invalid", error }) : "invalid";
    } else {
      const outcome = outcomes[solved++];
      if (outcome.status === "unsolvable") raiseExit(EXIT.noSolution);
      yield* describe(entry.board, outcome, args, isAlone);
    }
  }
}

export async function solve(given: SolveArguments): Promise<void> {
  const input = openInput(given.input, LOOKS_LIKE_BOARD);
  const text = await readText(input);
  const args = { ...given, goal: given.goal ?? atInput(input, FifteenError, () => parseGoal(text)) };
  const notes = new Set<string>();
  const noteOnce = (said: string): unknown => notes.size < notes.add(said).size && note(said);
  const pool = new Pool<Task, Outcome[]>("fifteen-worker", args.threads ?? availableParallelism());
  const signals = new Int32Array(new SharedArrayBuffer(12));
  const stop = (): void => {
    Atomics.store(signals, SIGNAL.stop, 1);
    note("Stopped. What is under way gets the best solution at hand.");
    raiseExit(EXIT.interrupted);
  };

  async function start({ entries, tables, isAlone }: Batch): Promise<Outcome[]> {
    const options = { goal: args.goal, quick: args.quick, tables };
    const task = { boards: boardsOf(entries), options, seconds: args["time-limit"], signals };
    // Only a search in another thread leaves this one free to hear Ctrl-C.
    if (!tables && (isAlone || isTiny(entries[0]))) return solveBoards(task);
    if (process.listenerCount("SIGINT") === 0 && !signals[SIGNAL.stop]) process.once("SIGINT", stop);
    if (!isAlone || pool.threads === 1) return pool.run(task);
    const shared = { ...task, options: { ...options, team: createTeam() } };
    return (await Promise.all(Array.from({ length: pool.threads }, () => pool.run(shared))))[0];
  }

  const progress = createProgress("Solving");
  const lines = text.trimEnd().split("\n").length;
  let done: number | undefined;
  const ticker = setInterval(() => {
    const [, lowerBound, thousands] = signals;
    const detail =
      thousands > 0
        ? `at least ${lowerBound} moves, ${(thousands / 1000).toFixed(0)} million positions; Ctrl-C takes the best so far`
        : "";
    progress({ done: done ?? 0, total: done && lines }, detail);
  }, 100);
  try {
    const batches = batchesOf(parseAll(text, { onNote: noteOnce }), args, () => signals[SIGNAL.stop] === 1);
    await inOrder(batches, pool.threads * 4, start, async (outcomes, batch) => {
      done = batch.entries.at(-1)?.line;
      if (!batch.isAlone && !args.json) noteOnce(explainLetters(args));
      await printLines(report(input, batch, outcomes, args));
    });
  } finally {
    clearInterval(ticker);
    await pool.close();
  }
}
