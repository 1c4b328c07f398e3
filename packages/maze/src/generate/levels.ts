// Tries seeds for a maze that measures at a level, or that parts evenly into an unsolvable one.
import { checkIn, createRandom } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { GRIDS } from "../model/grids/index.js";
import type { Layout, Maze } from "../model/maze.js";
import type { GeneratorName } from "../model/names.js";
import { FLOORS, LEVELS, type Level, measure } from "./difficulty.js";
import { build } from "./generate.js";
import { type CheckedOptions, type Recipe, recipeOf, refuseRecipe } from "./recipe.js";
import { type GridSize, sizeToFit } from "./shapes/fit.js";
import { sizeOf } from "./size.js";
import { type Parted, part } from "./unsolvable.js";

/** A maze, and the recipe that makes it again. */
export interface Made {
  readonly recipe: Recipe;
  readonly maze: Maze;
}

/** The cells with which the backtracker scores about the middle of each level, and that score. */
const AIMS: Readonly<Record<Level, readonly [cells: number, score: number]>> = {
  easy: [64, 35],
  medium: [225, 100],
  hard: [625, 240],
  expert: [1600, 550],
  diabolical: [4225, 1200],
};

const MOST_TRIES = 400;
/** The cells that all the tries may carve between them. */
const BUDGET = 3_000_000;
/** Misses in a row before something changes. Fewer would make the sizes of one level differ for no reason. */
const TRIES_A_ROUND = 10;
/** From the highest scores to the lowest. */
const BY_SCORE: readonly GeneratorName[] = ["backtracker", "kruskal", "prim", "binary-tree"];

function sizeWith({ grid, shape }: Recipe, cells: number): GridSize {
  if (shape) return sizeToFit(grid, shape, cells);
  return sizeOf(grid, { rows: Math.max(2, Math.round(Math.sqrt(cells / GRIDS[grid].sizing.cellsPerRowSquared))) });
}

/** Tries seeds until one hits the level. After a round of misses it changes what the caller left open. */
function reach(level: Level, first: Recipe, options: CheckedOptions): Made {
  const random = createRandom(first.seed, MazeError);
  const isSized = [options.rows, options.columns, options.mask].some((given) => given !== undefined);
  const algorithms = options.algorithm
    ? [options.algorithm]
    : BY_SCORE.filter((name) => GRIDS[first.grid].generators.includes(name));
  const scores: number[] = [];
  let [cells, aim] = AIMS[level];
  let size: GridSize = isSized ? first : sizeWith(first, cells);
  let [turn, spent] = [0, 0];
  while (scores.length < MOST_TRIES && spent < BUDGET) {
    const { rows, columns } = size;
    const recipe = { ...first, rows, columns, algorithm: algorithms[turn % algorithms.length], seed: random(2 ** 32) };
    const maze = build(recipe, { shouldStop: options.shouldStop });
    const measured = measure(maze);
    if (measured?.level === level) return { recipe, maze };
    spent += rows * columns;
    checkIn(options, MazeError, { done: Math.min(spent, BUDGET), total: BUDGET });
    if (scores.push(measured?.score ?? 0) % TRIES_A_ROUND > 0) continue;
    if (!isSized) {
      const mean = scores.slice(-TRIES_A_ROUND).reduce((sum, score) => sum + score) / TRIES_A_ROUND;
      cells *= Math.min(aim / mean, 4);
      size = sizeWith(first, cells);
    }
    if (size.rows === rows && size.columns === columns) turn++;
  }
  const isTooEasy = Math.max(...scores) < FLOORS[level];
  const [nearest, advice] = isTooEasy ? [Math.max(...scores), "larger"] : [Math.min(...scores), "smaller"];
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  const band = next ? `${FLOORS[level]} to ${FLOORS[next] - 1}` : `${FLOORS[level]} or more`;
  const change = first.mask
    ? `Give a ${advice} mask.`
    : isSized
      ? `Give a ${advice} size, or none.`
      : `Choose another level${first.shape ? " or shape" : ""}.`;
  const kind = GRIDS[first.grid].isRound ? `${size.rows} rings` : `${size.rows} by ${size.columns}`;
  refuseRecipe(
    `found no ${level} maze of ${kind}: that takes a score of ${band}, and the nearest was ${nearest}. ${change}`,
  );
}

/** The share of the cells that each part of an unsolvable maze should have, and the mazes to try for it. */
const LEAST_BALANCE = 1 / 3;
const MOST_PARTINGS = 30;

function makeUnsolvable(options: CheckedOptions, mask: Layout | undefined): Made {
  const random = createRandom(options.seed, MazeError);
  let best: (Made & Parted) | undefined;
  for (let tries = 0, spent = 0; tries < MOST_PARTINGS; tries++) {
    // Each try has a seed of its own, so that the solvable maze of the same seed does not give the cut away.
    const { recipe, maze } = make({ ...options, unsolvable: false, seed: random(2 ** 32) }, mask);
    const parted = part(maze);
    if (parted && parted.balance > (best?.balance ?? 0)) best = { recipe, ...parted };
    spent += maze.cells.length;
    if (best && (best.balance >= LEAST_BALANCE || spent > BUDGET)) break;
  }
  return (
    best ?? refuseRecipe("this maze has no place for a wall between its start and its finish. Give a larger size.")
  );
}

/** Makes the maze that the options ask for. `mask` is the option of that name, read already. */
export function make(options: CheckedOptions, mask: Layout | undefined): Made {
  if (options.unsolvable) return makeUnsolvable(options, mask);
  const recipe = recipeOf(options, mask);
  if (options.level === undefined) return { recipe, maze: build(recipe, options) };
  return reach(options.level, recipe, options);
}
