// The verbs that answer each puzzle of an input, which streams.
import { type Entry, format, Reader, SAMPLES } from "@puzzlestack/sudoku";
import { type Answers, runBatch } from "../shared/batch.js";
import type { Piece } from "../shared/chunks.js";
import { type Input, textPieces } from "../shared/input.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import { loadPuzzle, openPuzzles } from "./load.js";
import type { BatchArguments } from "./options.js";
import type { Verb } from "./verbs.js";
import answerAll, { type Task } from "./worker.js";
import { formatFor } from "./written.js";

type Read = Extract<Entry, { status: "read" }>;

const LABEL = "Working";

async function* piecesOf(input: Input): AsyncGenerator<Piece<Read>> {
  const reader = new Reader();
  let offset = 0;
  for await (const text of textPieces(input)) {
    offset += text.length;
    yield { entries: reader.read(text), offset };
  }
  yield { entries: reader.end(), offset };
}

export async function answerEach(verb: Verb, args: BatchArguments): Promise<void> {
  const to = formatFor(args.output, args.to);
  const input: Input = args.random
    ? { name: "<random>", text: SAMPLES[Math.floor(Math.random() * SAMPLES.length)] }
    : openPuzzles(args.input);
  const givens = args.givens === undefined ? undefined : format(await loadPuzzle(args.givens));
  await runBatch<Read, string, Task, Answers>(
    {
      input,
      label: LABEL,
      worker: "sudoku-worker",
      pieces: piecesOf(input),
      length: input.size,
      looksAhead: !args.json,
      omitsInvalid: verb === "convert",
      puzzleOf: (entry) => entry.text,
      answer({ puzzles, isAlone }, pool, isLong) {
        if (to === "svg" && !isAlone)
          throw new UsageError(`${input.name} holds several puzzles, and an SVG holds one.`);
        const settings = { ...args, givens, isAlone, onProgress: isAlone ? createProgress(LABEL) : undefined };
        return isLong ? pool.run({ verb, settings, puzzles }) : answerAll({ verb, settings, puzzles });
      },
    },
    args,
  );
}
