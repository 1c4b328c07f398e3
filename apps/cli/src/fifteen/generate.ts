import { type Board, dealsNeedTables, format, generateMany } from "@puzzlestack/fifteen";
import { firstLines } from "../shared/options.js";
import { createProgress } from "../shared/progress.js";
import { deliverLines } from "../shared/save-file.js";
import type { DealArguments, GenerateArguments } from "./options.js";
import { loadTables } from "./table-cache.js";

export async function deals({ size, goal, moves, seed }: DealArguments): Promise<Generator<Board, never>> {
  const tables = dealsNeedTables({ ...size, goal, moves }) ? await loadTables(size, false) : undefined;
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
