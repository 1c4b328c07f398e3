import { parse, stats, toText } from "@puzzlestack/maze";
import { attempt } from "../../apps/web/src/shared/storage/attempt.js";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const maze = parse(bytes.toString());
  // A clone is checked afresh, where the reader's own result is trusted.
  if (!attempt(() => stats(structuredClone(maze)))) throw new Error("the maze that was read is not sound.");
  if (!attempt(() => parse(toText(maze)))) throw new Error("its own text does not open.");
});
