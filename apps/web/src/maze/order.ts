// What the player's choices ask of the generator.
import type { GeneratorName, GridName, GridOptions, Outline } from "@puzzlestack/maze";
import { capitalised } from "../shared/ui/words.js";
import type { Offer, Recipe } from "./settings.js";
import { GRID_TITLES } from "./titles.js";
import { makingWorker } from "./workers.js";

/** The build supplies this, since the package's own list would bring every generator into the page. */
declare const GENERATORS_BY_GRID: Readonly<Record<GridName, readonly GeneratorName[]>>;

const CELLS: Readonly<Record<Offer<"size">, number>> = { small: 200, medium: 500, large: 1200, huge: 4000 };
/** A longer word gets more cells, so that a size means the same to each letter. */
const LETTERS_TO_A_SHAPE = 3;

export interface Order {
  readonly options: GridOptions;
  readonly title: string;
  /** Times on a player's own word or picture cannot be compared, so those have none. */
  readonly category: string | undefined;
}

export const generatorsOn = (grid: GridName): readonly GeneratorName[] => GENERATORS_BY_GRID[grid];

/** The chosen one is kept while another grid cannot use it. */
export const generatorOf = ({ grid, generator }: Recipe): GeneratorName =>
  generatorsOn(grid.value).includes(generator.value) ? generator.value : "backtracker";

export async function outlineOf({ shape: { value: shape }, word, picture }: Recipe): Promise<Outline | undefined> {
  if (shape === "none") return undefined;
  if (shape === "word") return makingWorker.call((api) => api.maskOfText(word.value));
  if (shape !== "picture") return makingWorker.call((api) => api.maskOfShape(shape));
  if (!picture.value) throw new Error("choose a picture for the maze's shape, or another shape.");
  return picture.value;
}

async function sizeFor(recipe: Recipe, shape: Outline | undefined): Promise<GridOptions> {
  const grid = recipe.grid.value;
  if (!shape)
    return grid === "circle"
      ? { rows: recipe.rings.value }
      : { rows: recipe.rows.value, columns: recipe.columns.value };
  const letters = recipe.shape.value === "word" ? recipe.word.value.trim().length : 0;
  const cells = Math.round(CELLS[recipe.size.value] * Math.max(1, letters / LETTERS_TO_A_SHAPE));
  return makingWorker.call((api) => api.sizeForShape(shape, cells, grid));
}

/** Plain squares are named by their size alone, as the bests that are already saved are. */
function titleOf(recipe: Recipe): string {
  const [grid, shape, level] = [recipe.grid.value, recipe.shape.value, recipe.level.value];
  const figure = { none: "", word: `“${recipe.word.value.trim()}”` }[shape as string] ?? capitalised(shape);
  const sides = grid === "circle" ? `${recipe.rings.value} rings` : `${recipe.rows.value}×${recipe.columns.value}`;
  const measure = level !== "none" ? capitalised(level) : figure ? `${recipe.size.value} size` : sides;
  const isAcross = grid === "circle" && !figure && recipe.finish.value === "across";
  return [figure, grid !== "square" && GRID_TITLES[grid], measure, isAcross && "across"].filter(Boolean).join(" · ");
}

export async function orderOf(recipe: Recipe): Promise<Order> {
  const [grid, level, title] = [recipe.grid.value, recipe.level.value, titleOf(recipe)];
  const category = ["word", "picture"].includes(recipe.shape.value) ? undefined : title;
  const shape = await outlineOf(recipe);
  const finish = grid === "circle" && !shape ? recipe.finish.value : undefined;
  const measure =
    level === "none"
      ? { ...(await sizeFor(recipe, shape)), algorithm: generatorOf(recipe), braid: recipe.braid.value }
      : { level };
  return { options: { grid, shape, finish, ...measure }, title, category };
}
