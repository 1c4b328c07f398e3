// Streams many puzzles through a verb: read a chunk, answer it here or in a worker, write the answers in order.
import { availableParallelism } from "node:os";
import { type Chunk, chunksOf, type Read, type Source } from "./chunks.js";
import { isStdout } from "./destination.js";
import type { Input } from "./input.js";
import { plural } from "./output.js";
import { inOrder, Pool } from "./pool.js";
import { createProgress } from "./progress.js";
import { EXIT, locate, note, type Refusal, raiseExit, UsageError } from "./report.js";
import type { Rows } from "./rows/open.js";
import { deliverWritten, type Write } from "./save-file.js";

/** A chunk is sized to take about this long: worth a message, and soon over. */
const CHUNK_MS = 20;
/** Threads take about this long to start, so shorter work does without. */
const THREADS_AFTER_MS = 60;
const TICK_MS = 100;

/** The answers to one chunk. */
export interface Answers {
  /** Pieces of text, written as they are, and the refusals of puzzles that get no answer. */
  readonly output: Iterable<string | Refusal>;
  readonly hasNoSolution: boolean;
  readonly milliseconds: number;
}

export interface Batch<Entry extends Read, Puzzle, Task, Result> extends Source<Entry, Puzzle> {
  readonly input: Input;
  /** Given if the puzzles come from rows, which `--json` then hands on with each answer's fields. */
  readonly rows?: Rows;
  /** The progress bar's label. */
  readonly label: string;
  /** The pool's script. */
  readonly worker: string;
  /** `isLong` says that the batch has lasted long enough to be worth threads. */
  answer(chunk: Chunk<Puzzle>, pool: Pool<Task, Result>, isLong: boolean): Answers | Promise<Answers>;
  /** Whether a bad puzzle's JSON `error` begins with its place. */
  readonly locatesErrors?: boolean;
  /** Whether a bad puzzle leaves no line in the text output. */
  readonly omitsInvalid?: boolean;
  /** Once this holds, what is under way is finished and the rest is left. */
  isStopped?(): boolean;
  /** How the work under way is going, for the progress bar between answers. */
  status?(): string;
}

interface BatchOptions {
  readonly threads?: number;
  readonly json?: boolean;
  readonly output?: string;
}

export async function runBatch<Entry extends Read, Puzzle, Task, Result>(
  batch: Batch<Entry, Puzzle, Task, Result>,
  { threads, json, output }: BatchOptions,
): Promise<void> {
  const pool = new Pool<Task, Result>(batch.worker, threads ?? availableParallelism());
  const progress = createProgress(batch.label);
  let [done, offset, spent, size] = [0, 0, 0, 1];
  let hasFault = false;
  const showProgress = (): void =>
    progress({ done: offset, total: offset && batch.length }, batch.status?.() ?? plural(done, "puzzle"));

  async function* chunks(): AsyncGenerator<Chunk<Puzzle>> {
    for await (const chunk of chunksOf(batch, () => size)) {
      if (batch.isStopped?.()) return;
      yield chunk;
    }
  }

  function reportFault(fault: Refusal, isAlone: boolean): string {
    const { message, code, line, column } = fault;
    const located = locate(batch.input.name, fault);
    note(located);
    raiseExit(EXIT.badInput);
    hasFault = true;
    const error = batch.locatesErrors ? located : message;
    if (json) return `${JSON.stringify({ status: "invalid", error, code, line, column })}\n`;
    return isAlone || batch.omitsInvalid ? "" : "invalid\n";
  }

  const start = (chunk: Chunk<Puzzle>): Answers | Promise<Answers> | undefined =>
    chunk.fault ? undefined : batch.answer(chunk, pool, pool.threads > 1 && spent > (threads ? 0 : THREADS_AFTER_MS));

  async function finish(answers: Answers | undefined, chunk: Chunk<Puzzle>, write: Write): Promise<void> {
    if (chunk.fault) await write(reportFault(chunk.fault, chunk.isAlone));
    if (!answers) return;
    if (answers.hasNoSolution) raiseExit(EXIT.noSolution);
    done += chunk.puzzles.length;
    offset = chunk.offset;
    spent += answers.milliseconds;
    size = Math.max(1, Math.min(2 * size, (CHUNK_MS * done) / spent));
    for (const piece of answers.output)
      await write(typeof piece === "string" ? piece : reportFault(piece, chunk.isAlone));
    showProgress();
  }

  async function run(writerOf: (chunk: Chunk<Puzzle>) => Write): Promise<void> {
    const ticker = batch.status && setInterval(showProgress, TICK_MS);
    const window = pool.threads === 1 ? 1 : 4 * pool.threads;
    try {
      await inOrder(chunks(), window, start, (answers, chunk) => finish(answers, chunk, writerOf(chunk)));
      if (hasFault && !(batch.rows && json) && !isStdout(output)) throw new UsageError(`${output} was not written.`);
    } finally {
      clearInterval(ticker);
      await pool.close();
    }
  }

  if (!batch.rows || !json) return deliverWritten(output, (write) => run(() => write));
  const { deliverJoined } = await import("./rows/answer.js");
  return deliverJoined(batch.rows, output, run);
}
