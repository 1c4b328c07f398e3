import { checkChoice, checkOptions, createRandom, type Seeded } from "@puzzlestack/stack/puzzle";
import { readMask } from "../formats/mask.js";
import { CarvingPlayer } from "../generate/carving.js";
import { type Difficulty, measure } from "../generate/difficulty.js";
import { make } from "../generate/levels.js";
import { type GridOptions, planOf } from "../generate/plan.js";
import type { GenerateOptions } from "../generate/squares.js";
import { MazeError } from "../model/error.js";
import type { AnyMaze } from "../model/grid-maze.js";
import { GRID_NAMES, GRIDS, type GridName } from "../model/grids/index.js";
import type { Layout, Maze } from "../model/maze.js";
import type { GeneratorName } from "../model/names.js";
import { vouchFor } from "../model/soundness.js";
import { optionsOf } from "./arguments.js";
import { type AnyMazeInput, toAnyMaze } from "./input.js";
import { checkOutline } from "./shapes.js";

function read(options: Seeded<GridOptions> | undefined): [choices: Seeded<GridOptions>, mask: Layout | undefined] {
  const choices = optionsOf(checkOptions(options, MazeError), { mask: "string", weave: "boolean" });
  if (choices.shape !== undefined) checkOutline(choices.shape);
  return [choices, choices.mask === undefined ? undefined : readMask(choices.mask)];
}

/** Makes a maze. Unless it is braided, there is exactly one way between any two of its squares. */
export function generate(
  options?: Seeded<GridOptions> & { readonly grid?: "square"; readonly weave?: false; readonly shape?: undefined },
): Maze;
/** Makes a maze on any grid, or cut to a shape. Only plain squares give a `Maze`. */
export function generate(options: Seeded<GridOptions>): AnyMaze;
/** Makes a maze of squares. */
export function generate(options?: Seeded<GenerateOptions>): Maze;
export function generate(options?: Seeded<GridOptions>): AnyMaze {
  return vouchFor(make(...read(options)).maze);
}

/** Makes mazes without end. The first is `generate`'s, and the seed decides them all. Options are checked at once. */
export function generateMany(options?: Seeded<GridOptions>): Generator<AnyMaze, never> {
  const [choices, mask] = read(options);
  const random = createRandom(choices.seed, MazeError);
  planOf(choices, mask);
  function* mazes(): Generator<AnyMaze, never> {
    for (let { seed } = choices; ; seed = random(2 ** 32)) yield vouchFor(make({ ...choices, seed }, mask).maze);
  }
  return mazes();
}

/** The generators that work on a grid. */
export function generatorsFor(grid: GridName): readonly GeneratorName[] {
  return GRIDS[checkChoice("the grid", grid, GRID_NAMES, MazeError)].generators;
}

/** How hard a maze is for a person; `undefined` if it has no way through. */
export function difficulty(maze: AnyMazeInput): Difficulty | undefined {
  return measure(toAnyMaze(maze));
}

/** The making of a maze, to step through in both directions. It takes `generate`'s options, but for division. */
export class Carving extends CarvingPlayer {
  constructor(options?: Seeded<GridOptions>) {
    super(...read(options));
  }
}
