import {
  type Board,
  dealsNeedTables,
  dealtSize,
  format,
  GENERATE_OPTIONS,
  type GenerateOptions,
  generateMany,
  reachableGoals,
} from "@puzzlestack/fifteen";
import { distinct, fromFields } from "@puzzlestack/stack/puzzle";
import { printSheets, wantsSheets } from "../book/options.js";
import { checkUsed } from "../shared/options.js";
import { plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import { deliverLines } from "../shared/save-file.js";
import type { DealArguments, GenerateArguments } from "./options.js";
import { loadTables } from "./table-cache.js";

/** The flag has read the goal already, since `--columns-first` bears on it. */
export const optionsOf = ({ goal, seed, ...flags }: DealArguments): GenerateOptions =>
  checkUsed(GENERATE_OPTIONS, { ...fromFields(GENERATE_OPTIONS, flags), goal, seed });

export async function deals(options: GenerateOptions): Promise<Generator<Board, never>> {
  const tables = dealsNeedTables(options) ? await loadTables(dealtSize(options), "small", options.goal) : undefined;
  return generateMany({ ...options, tables });
}

/** How many repeats in a row show that no board is left. A deal at a distance takes a search, so it gets fewer. */
function mostRepeats(options: GenerateOptions): number {
  if (options.moves !== undefined) return 1000;
  const size = dealtSize(options);
  let orders = 1;
  for (let tile = Math.min(size.rows * size.columns, 9); tile > 1; tile--) orders *= tile;
  return 1000 + 10 * orders;
}

function* linesOf(boards: Iterable<Board>, args: GenerateArguments): Generator<string> {
  const progress = createProgress("Dealing");
  let done = 0;
  for (const board of distinct(boards, ({ tiles }) => String.fromCharCode(...tiles), mostRepeats(optionsOf(args)))) {
    progress({ done: ++done, total: args.count });
    // Without its goal, a file of such deals would be solved as other puzzles.
    const [target] = done === 1 ? reachableGoals(board, args.goal) : [];
    yield format(board, { goal: typeof target === "object" ? target : undefined });
    if (done === args.count) return;
  }
  throw new UsageError(
    `found only ${plural(done, "different board")} of this kind, not ${args.count}. Try another --size or --moves.`,
  );
}

export async function generate(args: GenerateArguments): Promise<void> {
  if (wantsSheets(args)) {
    const goal = typeof args.goal === "object" ? format(args.goal) : args.goal;
    return printSheets(args, GENERATE_OPTIONS, { kind: "fifteen", goal });
  }
  await deliverLines(args.output, linesOf(await deals(optionsOf(args)), args));
}
