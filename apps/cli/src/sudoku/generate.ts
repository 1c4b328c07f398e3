import { generateMany } from "@puzzlestack/sudoku";
import { firstLines } from "../shared/options.js";
import { plural } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { deliverLines } from "../shared/save-file.js";
import type { GenerateArguments } from "./options.js";

export async function generate(args: GenerateArguments): Promise<void> {
  const progress = createProgress("Generating");
  let made = 0;
  const puzzles = generateMany({
    ...args,
    onProgress: ({ done }) => progress({ done: made, total: args.count }, `${plural(done, "grid")} tried`),
  });
  const lines = firstLines(puzzles, args.count, (puzzle, done) => {
    made = done;
    progress({ done, total: args.count });
    return String(puzzle);
  });
  // While a file is open, Ctrl-C waits for its clean-up, which a long search would hold back.
  await deliverLines(args.output, args.output === undefined ? lines : [...lines]);
}
