// The verbs that answer each puzzle of an input, which streams.

import { fstatSync, statSync } from "node:fs";
import { PuzzleError } from "@puzzlestack/stack/puzzle";
import { type Board, type Entry, format, parse, Reader, SAMPLES, solve } from "@puzzlestack/sudoku";
import type { Subject } from "@puzzlestack/web/book";
import { saveAnswers } from "../book/artwork-options.js";
import { type Answers, runBatch } from "../shared/batch.js";
import type { Piece } from "../shared/chunks.js";
import { extensionOf, isStdout } from "../shared/destination.js";
import { type Input, textPieces } from "../shared/input.js";
import { createProgress } from "../shared/progress.js";
import { noteOnce, UsageError } from "../shared/report.js";
import { openRows, type Rows } from "../shared/rows/open.js";
import { loadPuzzle, openPuzzles, PICTURES } from "./load.js";
import type { BatchArguments } from "./options.js";
import type { Verb } from "./verbs.js";
import answerAll, { type Task } from "./worker.js";
import { formatFor } from "./written.js";

type Read = Extract<Entry, { status: "read" }>;

const LABEL = "Working";
const GRID_BESIDE = "A filled grid beside a puzzle is passed over. To mark it, use: puzzlestack sudoku check";
const GRID_BELOW = "If the second grid is an answer to the first, mark it with: puzzlestack sudoku check";

/** How long a pipe may be silent before its sender is taken to wait for an answer. */
const PAUSE_MS = 250;
/** A lone puzzle is laid out unlike one of many, so a sender that is only slow to end is given longer. */
const ALONE_MS = 750;
const TURN_MS = 50;
/** Programs that write through a buffer send at least this much at a time, and cut it anywhere. */
const BUFFER = 4096;

const isWhole = ({ text, path, size }: Input): boolean =>
  text !== undefined || (size !== undefined && (path === undefined ? fstatSync(0) : statSync(path)).isFile());

/** Whether `next` is still pending after this long, and after a last look for input that came while we were busy. */
function isLate(next: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => setImmediate(resolve, true), milliseconds);
    const arrive = (): void => {
      clearTimeout(timer);
      resolve(false);
    };
    next.then(arrive, arrive);
  });
}

/** A rule may follow any puzzle, so the last one read waits for the next line, unless a pipe falls silent. */
async function* piecesOf(input: Input, mayBeAwaited: boolean): AsyncGenerator<Piece<Read>> {
  const reader = new Reader({ onAnswer: () => noteOnce(GRID_BESIDE) });
  let count = 0;
  /** A wrong grid below a lone puzzle reads as a second one, whose digits clash. */
  function noted(entries: Entry[]): Entry[] {
    const second = entries[1 - count];
    if (second?.status === "invalid" && second.error.code === "clash") noteOnce(GRID_BELOW);
    count += entries.length;
    return entries;
  }
  const [texts, mayPause] = [textPieces(input, { transcriber: PICTURES }), mayBeAwaited && !isWhole(input)];
  let [offset, lastPause, patience] = [0, 0, PAUSE_MS];
  try {
    for (;;) {
      const next = texts.next();
      if (offset - lastPause >= BUFFER) patience = PAUSE_MS;
      if (mayPause && offset > lastPause && (await isLate(next, patience))) {
        lastPause = offset;
        yield { entries: noted(reader.flush()), offset };
        // A sender that goes on as soon as it is answered is taking turns with us, and is kept waiting less each time.
        patience = (await isLate(next, TURN_MS)) ? PAUSE_MS : patience / 2;
        if (await isLate(next, ALONE_MS)) yield { entries: [], offset, isAwaited: true };
      }
      const { done, value } = await next;
      if (done) break;
      offset += value.length;
      yield { entries: noted(reader.read(value)), offset };
    }
  } catch (error) {
    // A picture is refused as a whole.
    if (!(error instanceof PuzzleError)) throw error;
    yield { entries: [{ status: "invalid", error }], offset };
    return;
  } finally {
    // Not awaited: a read may still be pending on a silent pipe.
    void texts.return(undefined);
  }
  yield { entries: noted(reader.end()), offset };
}

async function* piecesOfRows(rows: Rows): AsyncGenerator<Piece<Read>> {
  const [{ entriesOf }, { sudokuIn }] = [await import("../shared/rows/answer.js"), await import("./rows.js")];
  yield* entriesOf<Read>(rows, (row) => ({ status: "read", line: row.line, text: sudokuIn(row) }));
}

/** `onPuzzle` hears of each puzzle that is read, in order. */
export async function answerEach(verb: Verb, args: BatchArguments, onPuzzle?: (text: string) => void): Promise<void> {
  if (args.json) extensionOf(args.output, [".jsonl"]);
  const to = args.json ? undefined : formatFor(args.output, args.to);
  const input: Input = args.random
    ? { name: "<random>", text: SAMPLES[Math.floor(Math.random() * SAMPLES.length)] }
    : openPuzzles(args.input);
  const givens = args.givens === undefined ? undefined : format(await loadPuzzle(args.givens));
  const rows = await openRows(input, parse);
  await runBatch<Read, Read, Task, Answers>(
    {
      input,
      rows,
      label: LABEL,
      worker: "sudoku-worker",
      pieces: rows ? piecesOfRows(rows) : piecesOf(input, isStdout(args.output) && to !== "svg"),
      length: input.size,
      looksAhead: !args.json,
      omitsInvalid: verb === "convert",
      puzzleOf: (entry) => entry,
      answer({ puzzles, isAlone }, pool, isLong) {
        if (to === "svg" && !isAlone)
          throw new UsageError(`${input.name} holds several puzzles, and an SVG holds one.`);
        if (onPuzzle) for (const { text } of puzzles) onPuzzle(text);
        const settings = { ...args, givens, isAlone, onProgress: isAlone ? createProgress(LABEL) : undefined };
        const task = {
          verb,
          settings,
          puzzles: puzzles.map(({ text }) => text),
          lines: puzzles.map(({ line }) => line),
        };
        return isLong ? pool.run(task) : answerAll(task);
      },
    },
    args,
  );
}

export async function solveEach({ output, ...args }: BatchArguments): Promise<void> {
  if (output === undefined) return answerEach("solve", args);
  const texts: string[] = [];
  await answerEach("solve", args, (text) => texts.push(text));
  const answerTo = (board: Board): Subject | undefined =>
    solve(board).status === "none" ? undefined : { kind: "sudoku", board };
  await saveAnswers(output, () => texts.map((text) => answerTo(parse(text))));
}
