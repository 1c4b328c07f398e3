import { type Board, dealsNeedTables, format, generateMany } from "@puzzlestack/fifteen";
import { distinct } from "@puzzlestack/stack/puzzle";
import { plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { UsageError } from "../shared/report.js";
import { deliverLines } from "../shared/save-file.js";
import type { DealArguments, GenerateArguments } from "./options.js";
import { loadTables } from "./table-cache.js";

export async function deals({ size, goal, moves, seed }: DealArguments): Promise<Generator<Board, never>> {
  const tables = dealsNeedTables({ ...size, goal, moves }) ? await loadTables(size, false) : undefined;
  return generateMany({ ...size, goal, moves, seed, tables });
}

/** How many repeats in a row show that no board is left. A deal at a distance takes a search, so it gets fewer. */
function mostRepeats({ size, moves }: DealArguments): number {
  if (moves !== undefined) return 1000;
  let orders = 1;
  for (let tile = Math.min(size.rows * size.columns, 9); tile > 1; tile--) orders *= tile;
  return 1000 + 10 * orders;
}

function* linesOf(boards: Iterable<Board>, args: GenerateArguments): Generator<string> {
  const progress = createProgress("Dealing");
  let done = 0;
  for (const board of distinct(boards, ({ tiles }) => String.fromCharCode(...tiles), mostRepeats(args))) {
    progress({ done: ++done, total: args.count });
    yield format(board);
    if (done === args.count) return;
  }
  throw new UsageError(
    `found only ${plural(done, "different board")} of this kind, not ${args.count}. Try another --size or --moves.`,
  );
}

export async function generate(args: GenerateArguments): Promise<void> {
  await deliverLines(args.output, linesOf(await deals(args), args));
}
