import {
  type Board,
  dailyOptions,
  dealsNeedTables,
  dealtGoal,
  dealtSize,
  format,
  GENERATE_OPTIONS,
  type GenerateOptions,
  generateMany,
  generate as generateOne,
  methodFor,
  reachableGoals,
  solve,
} from "@puzzlestack/fifteen";
import { distinct, fromFields } from "@puzzlestack/stack/puzzle";
import { saveArtwork, wantsArtwork } from "../book/artwork-options.js";
import { printDailies, printSheets, wantsSheets } from "../book/options.js";
import { dailiesOf, eachDaily } from "../shared/daily.js";
import { generatesRows } from "../shared/destination.js";
import { checkUsed } from "../shared/options.js";
import { plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import type { Described } from "../shared/rows/generate.js";
import { deliverLines } from "../shared/save-file.js";
import type { DealArguments, GenerateArguments } from "./options.js";
import { loadTables } from "./table-cache.js";

/** The flag has read the goal already, since `--columns-first` bears on it. */
export function optionsOf({ goal, seed, ...flags }: DealArguments): GenerateOptions {
  const options = checkUsed(GENERATE_OPTIONS, { ...fromFields(GENERATE_OPTIONS, flags), goal, seed });
  return options.unsolvable && goal === undefined ? { ...options, goal: dealtGoal(options) } : options;
}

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

function* boardsOf(boards: Iterable<Board>, args: GenerateArguments): Generator<Board> {
  const progress = createProgress("Dealing");
  let done = 0;
  for (const board of distinct(boards, ({ tiles }) => String.fromCharCode(...tiles), mostRepeats(optionsOf(args)))) {
    progress({ done: ++done, total: args.count });
    yield board;
    if (done === args.count) return;
  }
  throw new UsageError(
    `found only ${plural(done, "different board")} of this kind, not ${args.count}. Try another --size or --moves.`,
  );
}

function* linesOf(boards: Iterable<Board>, { goal, unsolvable }: GenerateOptions): Generator<string> {
  let done = 0;
  for (const board of boards) {
    // Without its goal, a file of such deals would be solved as other puzzles.
    const [target] = done++ > 0 ? [] : unsolvable ? [goal] : reachableGoals(board, goal);
    yield format(board, {
      goal: typeof target === "object" || (unsolvable && target !== "either") ? target : undefined,
    });
  }
}

/** A board's level is its fewest moves. The quick solver needs no tables, so a row is the same whatever is cached. */
function describe(board: Board, { goal, moves }: GenerateOptions): Described {
  const outcome = solve(board, { goal, quick: methodFor(board) !== "instant" });
  const isSolved = outcome.status === "solved";
  return {
    puzzle: format(board, { goal: goal === "either" ? undefined : goal }),
    solution: isSolved ? outcome.solution : "unsolvable",
    level: isSolved ? (outcome.optimal ? outcome.moves : (moves ?? null)) : null,
  };
}

export async function generate(args: GenerateArguments): Promise<void> {
  const dailies = dailiesOf(args, GENERATE_OPTIONS);
  if (args.level && !dailies) throw new UsageError("--level is for --daily. Choose a board by --size and --moves.");
  const options = (): GenerateOptions => (dailies ? dailyOptions(dailies[0]) : optionsOf(args));
  const boards = async (seed = args.seed, count = args.count): Promise<Iterable<Board>> =>
    dailies
      ? eachDaily(dailies, (daily) => generateOne(dailyOptions(daily)))
      : boardsOf(await deals(optionsOf({ ...args, seed })), { ...args, count });
  const [hasRows, kind] = [generatesRows(args), "fifteen" as const];
  if (wantsArtwork(args)) {
    const { goal } = options();
    return saveArtwork(args, dailies?.[0].day, await boards(), (board) => ({ kind, board, goal }));
  }
  if (wantsSheets(args)) {
    const asked = dailies ? options().goal : args.goal;
    const goal = typeof asked === "object" ? format(asked) : asked;
    return dailies
      ? printDailies(args, dailies, { kind, goal, puzzles: Array.from(await boards(), (board) => format(board)) })
      : printSheets(args, GENERATE_OPTIONS, { kind, goal });
  }
  if (hasRows)
    return (await import("../shared/rows/generate.js")).generateRows(args, {
      kind,
      dailies,
      table: GENERATE_OPTIONS,
      puzzles: boards,
      describe: (board) => describe(board, options()),
    });
  await deliverLines(args.output, linesOf(await boards(), options()));
}
