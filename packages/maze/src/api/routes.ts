import { refuse } from "@puzzlestack/stack/puzzle";
import { readScenarios, type Scenario } from "../formats/lenient/scenarios.js";
import { readWeights } from "../formats/lenient/weights.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import { markSound } from "../model/soundness.js";
import type { Terrain } from "../model/terrain.js";
import { networkOf } from "../solve/routes/cell-network.js";
import { type MazeInput, toMaze } from "./input.js";
import { parseOptions } from "./parse.js";
import { BaseRouter, type RouterOptions } from "./router.js";

/** Finds the cheapest ways on one map. It is built once, and a question costs only the squares that it looks at. */
export class Router extends BaseRouter {
  constructor(maze: MazeInput, options?: RouterOptions) {
    super(toMaze(maze), options, networkOf);
  }
}

const checkText = (text: string): string =>
  typeof text === "string" ? text : refuse("the text", "a string", text, MazeError);

/** Reads a grid of digits or parted numbers, each the cost of entering its square. 0 and # are walls. */
export function parseWeights(text: string, options?: ParseOptions): Terrain {
  const { maze, costs } = readWeights(checkText(text), parseOptions(options));
  return { maze: markSound(maze), costs };
}

/** Reads a Moving AI .scen file, and refuses one that is for a map of another size. */
export function parseScenarios(text: string, map: MazeInput): Scenario[] {
  return readScenarios(checkText(text), toMaze(map));
}
