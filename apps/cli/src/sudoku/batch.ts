// Streams an input through a verb: read a piece, answer it here or in a worker, write the answers in order.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { PassThrough } from "node:stream";
import { type Entry, format, Reader, SAMPLES } from "@puzzlestack/sudoku";
import { type Input, textPieces } from "../shared/input.js";
import { plural } from "../shared/output.js";
import { inOrder, Pool } from "../shared/pool.js";
import { createProgress } from "../shared/progress.js";
import { EXIT, locate, note, raiseExit, UsageError } from "../shared/report.js";
import { deliver } from "../shared/save-file.js";
import type { Settings } from "./answer.js";
import { loadPuzzle, openPuzzles } from "./load.js";
import type { BatchArguments } from "./options.js";
import type { Verb } from "./verbs.js";
import answerAll, { type Result, type Task } from "./worker.js";

/** A task is sized to take about this long: worth a message, and soon over. */
const TASK_MS = 20;
/** Threads take about this long to start, so shorter work does without. */
const THREADS_AFTER_MS = 60;

/** Puzzles that follow each other, or a fault. `offset` is about how far into the input they reach. */
interface Chunk {
  readonly puzzles: string[];
  readonly fault?: Extract<Entry, { status: "invalid" }>;
  readonly isAlone: boolean;
  readonly offset: number;
}

/** With `looksAhead`, the first entry waits until it is known whether there is a second. */
async function* chunksOf(input: Input, looksAhead: boolean, sizeOfNext: () => number): AsyncGenerator<Chunk> {
  const reader = new Reader();
  let [held, offset, isFirst]: [Entry[], number, boolean] = [[], 0, looksAhead];
  function* cut(entries: readonly Entry[], length: number, isAlone: boolean): Generator<Chunk> {
    for (let next = 0; next < entries.length; ) {
      const puzzles: string[] = [];
      const size = sizeOfNext();
      for (let entry = entries[next]; entry?.status === "read" && puzzles.length < size; entry = entries[++next])
        puzzles.push(entry.text);
      const fault = puzzles.length === 0 ? (entries[next++] as Chunk["fault"]) : undefined;
      yield { puzzles, fault, isAlone, offset: offset - length * (1 - next / entries.length) };
    }
  }
  for await (const piece of textPieces(input)) {
    held = held.concat(reader.read(piece));
    offset += piece.length;
    if (isFirst && held.length < 2) continue;
    yield* cut(held, piece.length, false);
    [held, isFirst] = [[], false];
  }
  held = held.concat(reader.end());
  yield* cut(held, 0, isFirst && held.length === 1);
}

async function answerInOrder(
  verb: Verb,
  args: BatchArguments,
  input: Input,
  write: (output: string) => Promise<unknown>,
): Promise<void> {
  const pool = new Pool<Task, Result>("sudoku-worker", args.threads ?? availableParallelism());
  const progress = createProgress("Working");
  let [done, spent, size] = [0, 0, 1];
  const start = ({ puzzles, isAlone }: Chunk): Result | Promise<Result> => {
    if (args.to === "svg" && !isAlone)
      throw new UsageError(`${input.name} holds several puzzles, and an SVG holds one.`);
    const settings: Settings = { ...args, isAlone };
    if (pool.threads > 1 && puzzles.length > 0 && spent > (args.threads ? 0 : THREADS_AFTER_MS))
      return pool.run({ verb, settings, puzzles });
    return answerAll({ verb, puzzles, settings: { ...settings, onProgress: isAlone ? progress : undefined } });
  };
  const finish = async (result: Result, { puzzles, fault, isAlone, offset }: Chunk): Promise<void> => {
    if (fault) {
      const { message, code, line, column } = fault.error;
      note(locate(input.name, fault.error));
      raiseExit(EXIT.badInput);
      if (args.json) await write(`${JSON.stringify({ status: "invalid", error: message, code, line, column })}\n`);
      else if (!isAlone && verb !== "convert") await write("invalid\n");
      else if (args.output !== undefined && isAlone) throw new UsageError(`${args.output} was not written.`);
      return;
    }
    if (result.hasNoSolution) raiseExit(EXIT.noSolution);
    done += puzzles.length;
    spent += result.milliseconds;
    size = Math.max(1, Math.min(2 * size, (TASK_MS * done) / spent));
    await write(result.output);
    progress({ done: offset, total: input.size }, plural(done, "puzzle"));
  };
  try {
    await inOrder(
      chunksOf(input, !args.json, () => size),
      pool.threads === 1 ? 1 : 3 * pool.threads,
      start,
      finish,
    );
  } finally {
    await pool.close();
  }
}

export async function runBatch(verb: Verb, args: BatchArguments): Promise<void> {
  const input = args.random
    ? { name: "<random>", text: SAMPLES[Math.floor(Math.random() * SAMPLES.length)] }
    : openPuzzles(args.input);
  const givens = args.givens === undefined ? undefined : format(await loadPuzzle(args.givens));
  const answers = new PassThrough();
  // The failure reaches `deliver` as well, unless that has refused the output before it began to read.
  answers.on("error", () => {});
  answerInOrder(
    verb,
    { ...args, givens },
    input,
    async (output) => answers.write(output) || once(answers, "drain"),
  ).then(
    () => answers.end(),
    (error: Error) => answers.destroy(error),
  );
  await deliver(args.output, answers, input).finally(() => answers.destroy(new Error("the output is closed.")));
}
