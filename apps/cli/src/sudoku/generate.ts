import { distinct } from "@puzzlestack/stack/puzzle";
import {
  type Board,
  format,
  GENERATE_OPTIONS,
  type GenerateOptions,
  generateMany,
  rate,
  solve,
} from "@puzzlestack/sudoku";
import { printSheets, wantsSheets } from "../book/options.js";
import { generatesRows } from "../shared/destination.js";
import { joinLines, plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import type { Described } from "../shared/rows/generate.js";
import { deliver } from "../shared/save-file.js";
import { loadOptions } from "./load.js";
import type { GenerateArguments } from "./options.js";
import { formatFor, textIn, type Written } from "./written.js";

const MOST_REPEATS = 1000;

function* puzzlesOf(options: GenerateOptions, count: number): Generator<Board> {
  const progress = createProgress("Generating");
  let made = 0;
  const puzzles = generateMany({
    ...options,
    onProgress: ({ done, total }) =>
      progress({ done: made, total: count }, `try ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`),
  });
  for (const puzzle of distinct(puzzles, (each) => format(each), MOST_REPEATS)) {
    progress({ done: ++made, total: count });
    yield puzzle;
    if (made === count) return;
  }
  throw new UsageError(
    `found only ${plural(made, "different puzzle")} of this kind, and no more. Lower --count, or try a larger --size.`,
  );
}

function* textsOf(puzzles: Iterable<Board>, to: Written): Generator<string> {
  let made = 0;
  for (const puzzle of puzzles) {
    // An empty line parts puzzles of several lines.
    if (made++ > 0 && to !== "line") yield "";
    yield textIn(to, puzzle);
  }
}

function describe(board: Board): Described {
  const [outcome, rated] = [solve(board), rate(board)];
  return {
    puzzle: format(board),
    solution: outcome.status === "none" ? "unsolvable" : outcome.solution,
    level: rated.status === "rated" ? rated.level : "diabolical",
  };
}

export async function generate(args: GenerateArguments): Promise<void> {
  const options = await loadOptions(args);
  const hasRows = generatesRows(args);
  if (wantsSheets(args)) return printSheets(args, GENERATE_OPTIONS, { kind: "sudoku", pattern: options.pattern });
  if (hasRows)
    return (await import("../shared/rows/generate.js")).generateRows(args, {
      kind: "sudoku",
      table: GENERATE_OPTIONS,
      puzzles: (seed, count) => puzzlesOf({ ...options, seed }, count),
      describe,
    });
  const to = formatFor(args.output);
  if (to === "svg" && args.count > 1) throw new UsageError("an SVG holds one puzzle. Leave out --count.");
  const pieces = joinLines(textsOf(puzzlesOf(options, args.count), to));
  // While a file is open, Ctrl-C waits for its clean-up, which a long search would hold back.
  await deliver(args.output, args.output === undefined ? pieces : [...pieces]);
}
