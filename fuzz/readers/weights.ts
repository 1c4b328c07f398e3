import { parseWeights, Router } from "@puzzlestack/maze";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const { maze, costs } = parseWeights(bytes.toString());
  return new Router(maze, { costs, diagonals: true }).route();
});
