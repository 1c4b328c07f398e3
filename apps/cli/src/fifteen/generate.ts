import { type Board, format, generateMany, mostMoves } from "@puzzlestack/fifteen";
import { firstLines } from "../shared/options.js";
import { createProgress } from "../shared/progress.js";
import { deliverLines } from "../shared/save-file.js";
import type { DealArguments, GenerateArguments } from "./options.js";
import { loadTables } from "./table-cache.js";

/** Shorter deals are found without tables. */
const TABLES_FROM_MOVES = 25;

export async function deals({ size, goal, moves, seed }: DealArguments): Promise<Generator<Board, never>> {
  const isLong = moves !== undefined && moves >= TABLES_FROM_MOVES && moves <= mostMoves(size, goal);
  const tables = isLong && size.rows * size.columns > 9 ? await loadTables(size, false) : undefined;
  return generateMany({ ...size, goal, moves, seed, tables });
}

export async function generate(args: GenerateArguments): Promise<void> {
  const progress = createProgress("Dealing");
  const toLine = (board: Board, done: number): string => {
    progress({ done, total: args.count });
    return format(board);
  };
  await deliverLines(args.output, firstLines(await deals(args), args.count, toLine));
}
