import { distinct } from "@puzzlestack/stack/puzzle";
import { format, GENERATE_OPTIONS, type GenerateOptions, generateMany } from "@puzzlestack/sudoku";
import { printSheets, wantsSheets } from "../book/options.js";
import { joinLines, plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import { deliver } from "../shared/save-file.js";
import { loadOptions } from "./load.js";
import type { GenerateArguments } from "./options.js";
import { formatFor, textIn, type Written } from "./written.js";

const MOST_REPEATS = 1000;

function* textsOf(options: GenerateOptions, count: number, to: Written): Generator<string> {
  const progress = createProgress("Generating");
  let made = 0;
  const puzzles = generateMany({
    ...options,
    onProgress: ({ done, total }) =>
      progress({ done: made, total: count }, `try ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`),
  });
  for (const puzzle of distinct(puzzles, (each) => format(each), MOST_REPEATS)) {
    // An empty line parts puzzles of several lines.
    if (made > 0 && to !== "line") yield "";
    progress({ done: ++made, total: count });
    yield textIn(to, puzzle);
    if (made === count) return;
  }
  throw new UsageError(
    `found only ${plural(made, "different puzzle")} of this kind, and no more. Lower --count, or try a larger --size.`,
  );
}

export async function generate(args: GenerateArguments): Promise<void> {
  const options = await loadOptions(args);
  if (wantsSheets(args)) return printSheets(args, GENERATE_OPTIONS, { kind: "sudoku", pattern: options.pattern });
  const to = formatFor(args.output);
  if (to === "svg" && args.count > 1) throw new UsageError("an SVG holds one puzzle. Leave out --count.");
  const pieces = joinLines(textsOf(options, args.count, to));
  // While a file is open, Ctrl-C waits for its clean-up, which a long search would hold back.
  await deliver(args.output, args.output === undefined ? pieces : [...pieces]);
}
