import { distinct } from "@puzzlestack/stack/puzzle";
import {
  type Board,
  dailyOptions,
  format,
  GENERATE_OPTIONS,
  type GenerateOptions,
  generateMany,
  generate as generateOne,
  rate,
  solve,
} from "@puzzlestack/sudoku";
import { saveArtwork, wantsArtwork } from "../book/artwork-options.js";
import { printDailies, printSheets, wantsSheets } from "../book/options.js";
import { dailiesOf, eachDaily } from "../shared/daily.js";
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
  const dailies = dailiesOf(args, GENERATE_OPTIONS);
  const options = await loadOptions(args);
  const boards = (seed = options.seed, count = args.count): Iterable<Board> =>
    dailies ? eachDaily(dailies, (daily) => generateOne(dailyOptions(daily))) : puzzlesOf({ ...options, seed }, count);
  const [hasRows, kind] = [generatesRows(args), "sudoku" as const];
  // A lone SVG is the picture that `convert` draws, whose text is text.
  const isLoneSvg = !dailies && args.count === 1 && /\.svg$/i.test(args.output ?? "");
  if (wantsArtwork(args, !isLoneSvg))
    return saveArtwork(args, dailies?.[0].day, boards(), (board) => ({ kind, board }));
  if (wantsSheets(args))
    return dailies
      ? printDailies(args, dailies, { kind, puzzles: Array.from(boards(), (board) => format(board)) })
      : printSheets(args, GENERATE_OPTIONS, { kind, pattern: options.pattern });
  if (hasRows)
    return (await import("../shared/rows/generate.js")).generateRows(args, {
      kind,
      dailies,
      table: GENERATE_OPTIONS,
      puzzles: boards,
      describe,
    });
  const to = formatFor(args.output);
  const pieces = joinLines(textsOf(boards(), to));
  // While a file is open, Ctrl-C waits for its clean-up, which a long search would hold back.
  await deliver(args.output, args.output === undefined ? pieces : [...pieces]);
}
