import { format, generateMany } from "@puzzlestack/fifteen";
import { firstLines } from "../shared/options.js";
import { printLines } from "../shared/output.js";

export async function generate({ count, seed }: { count: number; seed?: number }): Promise<void> {
  await printLines(firstLines(generateMany({ seed }), count, (board) => format(board)));
}
