import { checkChoice, createRandom, readGenerateOptions } from "@puzzlestack/stack/puzzle";
import { readMask } from "../formats/mask.js";
import { type Difficulty, measure } from "../generate/difficulty.js";
import { make } from "../generate/levels.js";
import { type CheckedOptions, type GenerateOptions, recipeOf } from "../generate/recipe.js";
import type { Outline } from "../generate/shapes/outline.js";
import { MazeError } from "../model/error.js";
import { GRIDS } from "../model/grids/index.js";
import type { Layout, Maze } from "../model/maze.js";
import type { GeneratorName } from "../model/names.js";
import { GRID_NAMES, type GridName } from "../model/names.js";
import { markSound } from "../model/soundness.js";
import { GENERATE_OPTIONS } from "./generate-options.js";
import { type MazeInput, toMaze } from "./input.js";
import { checkOutline, maskOfShape, maskOfText } from "./shapes.js";

function outlineOf({ shape, text }: GenerateOptions): Outline | undefined {
  if (text !== undefined) return maskOfText(text);
  return typeof shape === "string" ? maskOfShape(shape) : shape === undefined ? undefined : checkOutline(shape);
}

export function readChoices(given: GenerateOptions | undefined): [options: CheckedOptions, mask: Layout | undefined] {
  const options = readGenerateOptions(given, GENERATE_OPTIONS, MazeError);
  return [{ ...options, shape: outlineOf(options) }, options.mask === undefined ? undefined : readMask(options.mask)];
}

/** Makes a maze. Unless it is braided, there is exactly one way between any two of its squares. */
export function generate(options?: GenerateOptions): Maze {
  return markSound(make(...readChoices(options)).maze);
}

/** Makes mazes without end. The first is `generate`'s, and the seed decides them all. Options are checked at once. */
export function generateMany(options?: GenerateOptions): Generator<Maze, never> {
  const [choices, mask] = readChoices(options);
  const random = createRandom(choices.seed, MazeError);
  recipeOf(choices, mask);
  function* mazes(): Generator<Maze, never> {
    for (let { seed } = choices; ; seed = random(2 ** 32)) yield markSound(make({ ...choices, seed }, mask).maze);
  }
  return mazes();
}

/** The generators that work on a grid. */
export function generatorsFor(grid: GridName): readonly GeneratorName[] {
  return GRIDS[checkChoice("the grid", grid, GRID_NAMES, MazeError)].generators;
}

/** How hard a maze is for a person; `undefined` if it has no way through. */
export function difficulty(maze: MazeInput): Difficulty | undefined {
  return measure(toMaze(maze));
}
