import { parse, stats, toText } from "@puzzlestack/maze";
import { attempt } from "../../apps/web/src/shared/storage/attempt.js";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const maze = parse(bytes.toString());
  // A clone is checked afresh, where the reader's own result is trusted.
  if (!attempt(() => stats(structuredClone(maze)))) throw new Error("the maze that was read is not sound.");
  const again = attempt(() => parse(toText(maze)));
  if (!again) throw new Error("its own text does not open.");
  if (String(again.costs) !== String(maze.costs)) throw new Error("its own text has other costs.");
});
