import { generate as generateMaze, solve } from "@puzzlestack/maze";
import { openInput, readText } from "../shared/input.js";
import { print } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { atInput } from "../shared/report.js";
import { draw } from "./draw.js";
import type { GenerateArguments } from "./options.js";
import { checkFits, pictureOf } from "./picture.js";
import { summarise } from "./summary.js";

export async function generate(args: GenerateArguments): Promise<void> {
  const { rows = args.columns ?? 1, columns = rows } = args;
  // Only a corridor comes out with no wall between its squares.
  checkFits(pictureOf(args.output), { rows, columns }, () => rows === 1 || columns === 1);
  const input = args.mask === undefined ? undefined : openInput(args.mask);
  const options = { ...args, mask: input && (await readText(input)), onProgress: createProgress("Generating") };
  const maze = input ? atInput(input, () => generateMaze(options)) : generateMaze(options);
  if (!args.summary || args.output) await draw({ maze, input }, args, "native");
  if (args.summary)
    await print(summarise(maze, solve(maze, { algorithm: "bfs", onProgress: createProgress("Solving") })));
}
