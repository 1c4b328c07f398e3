import {
  type Board,
  dealsNeedTables,
  format,
  generateMany,
  parse,
  reachableGoals,
  type Size,
} from "@puzzlestack/fifteen";
import { distinct } from "@puzzlestack/stack/puzzle";
import { printSheets, wantsSheets } from "../book/options.js";
import { plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import { deliverLines } from "../shared/save-file.js";
import type { DealArguments, GenerateArguments } from "./options.js";
import { loadTables } from "./table-cache.js";

function sizeOf({ size, goal }: DealArguments): Size {
  const { rows, columns } = size ?? (typeof goal === "object" ? parse(goal) : { rows: 4, columns: 4 });
  return { rows, columns };
}

export async function deals(args: DealArguments): Promise<Generator<Board, never>> {
  const size = sizeOf(args);
  const { goal, moves, seed } = args;
  const tables = dealsNeedTables({ ...size, goal, moves }) ? await loadTables(size, "small", goal) : undefined;
  return generateMany({ ...size, goal, moves, seed, tables });
}

/** How many repeats in a row show that no board is left. A deal at a distance takes a search, so it gets fewer. */
function mostRepeats(args: DealArguments): number {
  if (args.moves !== undefined) return 1000;
  const size = sizeOf(args);
  let orders = 1;
  for (let tile = Math.min(size.rows * size.columns, 9); tile > 1; tile--) orders *= tile;
  return 1000 + 10 * orders;
}

function* linesOf(boards: Iterable<Board>, args: GenerateArguments): Generator<string> {
  const progress = createProgress("Dealing");
  let done = 0;
  for (const board of distinct(boards, ({ tiles }) => String.fromCharCode(...tiles), mostRepeats(args))) {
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
    const { rows, columns } = sizeOf(args);
    return printSheets(args, { kind: "fifteen", size: `${rows}x${columns}`, goal, moves: args.moves });
  }
  await deliverLines(args.output, linesOf(await deals(args), args));
}
