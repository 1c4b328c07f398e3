// What the player's choices ask of the generator, and the game that comes of it.
import {
  dailyOptions,
  Game,
  type GenerateOptions,
  type GeneratorName,
  GRIDS,
  LEVELS,
  type Outline,
} from "@puzzlestack/maze";
import type { Daily } from "@puzzlestack/stack/puzzle";
import type { Deal } from "../../shared/session/rules.js";
import type { Fields } from "../../shared/ui/generate-options.js";
import { capitalised } from "../../shared/ui/words.js";
import type { OnProgress } from "../../shared/workers/progress.js";
import { makingWorker, worker } from "../workers.js";
import type { Offers } from "./offers.js";
import { fits, type Paper } from "./paper.js";
import { forPlay, OFFERS, type Offer, type Recipe } from "./settings.js";

export interface Order {
  readonly options: GenerateOptions & { readonly shape?: Outline };
  readonly title: string;
  /** Times on a player's own word or picture cannot be compared, so those have none. */
  readonly category: string | undefined;
}

/** The chosen one is kept while another grid cannot use it. */
export const generatorOf = ({ grid, generator }: Recipe): GeneratorName =>
  GRIDS[grid.value].generators.includes(generator.value) ? generator.value : "backtracker";

export async function outlineOf({ shape: { value: shape }, word, picture }: Recipe): Promise<Outline | undefined> {
  if (shape === "none") return undefined;
  if (shape === "word") return makingWorker.call((api) => api.maskOfText(word.value));
  if (shape !== "picture") return makingWorker.call((api) => api.maskOfShape(shape));
  if (!picture.value) throw new Error("choose a picture for the maze's shape, or another shape.");
  return picture.value;
}

/** What narrows the choices: the paper that they are printed on, or the generator that is watched. */
interface Limits {
  readonly paper?: Paper;
  readonly algorithm?: GeneratorName;
}

export function offersOf({ grid, shape: name, word }: Recipe, shape: Outline, limits: Limits): Promise<Offers> {
  const terms = { grid: grid.value, shape, letters: name.value === "word" ? word.value.trim().length : 0, ...limits };
  return makingWorker.call((api) => api.offersFor(terms));
}

/** The choices that can be met, and the one that counts. */
interface Menu<T> {
  readonly choices: readonly T[];
  readonly value: T;
}

/** The chosen one is kept while it cannot be met, and the nearest that can stands in for it. */
function menu<T>(all: readonly T[], chosen: T, isMet: (choice: T) => boolean): Menu<T> {
  const choices = all.filter(isMet);
  const away = (choice: T): number => Math.abs(all.indexOf(choice) - all.indexOf(chosen));
  return { choices, value: choices.reduce((best, next) => (away(next) < away(best) ? next : best)) };
}

export interface Menus {
  readonly level: Menu<Offer<"level">>;
  readonly size: Menu<Offer<"size">>;
  readonly rows: Menu<Offer<"side">>;
  readonly columns: Menu<Offer<"side">>;
  readonly rings: Menu<Offer<"rings">>;
}

/** `offers` are those of the shape, if there is one. */
export function menusOf(recipe: Recipe, offers: Offers | undefined, paper: Paper | undefined): Menus {
  const hasRoom = (rows: number, columns: number): boolean =>
    !paper || fits(paper, recipe.grid.value, { rows, columns });
  const [levels, chosen] = [offers?.levels ?? LEVELS, recipe.level.value];
  const isCustom = chosen === "none" || levels.length === 0;
  return {
    level: {
      choices: ["none", ...levels],
      value: isCustom ? "none" : menu(LEVELS, chosen, (level) => levels.includes(level)).value,
    },
    size: menu(OFFERS.size, recipe.size.value, (size) => !offers || size in offers.sizes),
    rows: menu(OFFERS.side, recipe.rows.value, (rows) => hasRoom(rows, 1)),
    columns: menu(OFFERS.side, recipe.columns.value, (columns) => hasRoom(1, columns)),
    rings: menu(OFFERS.rings, recipe.rings.value, (rings) => hasRoom(rings, 1)),
  };
}

/** The choices that the other options depend on. */
export const fieldsOf = ({ grid }: Recipe, { level }: Menus): Fields => ({
  grid: grid.value,
  level: level.value === "none" ? undefined : level.value,
});

/** Plain squares are named by their size alone, as the bests that are already saved are. */
function titleOf(recipe: Recipe, { level, size, rows, columns, rings }: Menus): string {
  const [grid, shape] = [recipe.grid.value, recipe.shape.value];
  const figure = { none: "", word: `“${recipe.word.value.trim()}”` }[shape as string] ?? capitalised(shape);
  const sides = GRIDS[grid].isRound ? `${rings.value} rings` : `${rows.value}×${columns.value}`;
  const measure = level.value !== "none" ? capitalised(level.value) : figure ? `${size.value} size` : sides;
  const isAcross = GRIDS[grid].isRound && !figure && recipe.finish.value === "across";
  return [figure, !GRIDS[grid].isSquare && GRIDS[grid].title, measure, isAcross && "across"]
    .filter(Boolean)
    .join(" · ");
}

/** Whether the shape is the player's own word or picture. */
const isOwnShape = ({ shape }: Recipe): boolean => shape.value === "word" || shape.value === "picture";

export async function orderOf(recipe: Recipe, limits: Limits = {}): Promise<Order> {
  const shape = await outlineOf(recipe);
  const offers = shape && (await offersOf(recipe, shape, limits));
  const menus = menusOf(recipe, offers, limits.paper);
  const [grid, level, title] = [recipe.grid.value, menus.level.value, titleOf(recipe, menus)];
  const finish = GRIDS[grid].isRound && !shape ? recipe.finish.value : undefined;
  const sides = GRIDS[grid].isRound
    ? { rows: menus.rings.value }
    : { rows: menus.rows.value, columns: menus.columns.value };
  const size = offers?.sizes[menus.size.value] ?? sides;
  // A circle's columns follow from its rings, and a book's plan refuses them.
  const given = GRIDS[grid].isRound ? { rows: size.rows } : size;
  const measure =
    level === "none"
      ? { ...given, algorithm: limits.algorithm ?? generatorOf(recipe) }
      : { level, algorithm: limits.algorithm };
  const others = recipe.others.optionsBeside(fieldsOf(recipe, menus));
  return {
    options: { ...others, grid, shape, finish, ...measure },
    title,
    category: isOwnShape(recipe) ? undefined : title,
  };
}

function dailyOrder(daily: Daily): Order {
  const options = dailyOptions(daily);
  const title = `${options.rows}×${options.rows}`;
  return { options, title, category: title };
}

async function fill({ options, ...names }: Order, onProgress: OnProgress): Promise<Deal<Game>> {
  return { game: new Game(await worker.call((api) => api.generate(options), onProgress)), ...names };
}

export async function deal(onProgress: OnProgress, daily?: Daily): Promise<Deal<Game>> {
  if (daily) return fill(dailyOrder(daily), onProgress);
  try {
    return await fill(await orderOf(forPlay), onProgress);
  } catch (error) {
    if (!isOwnShape(forPlay)) throw error;
    // Left as the choice, a word or picture that makes no maze would fail each New game. The word itself is kept.
    forPlay.shape.value = "none";
    throw new Error(`${(error as Error).message} The shape is back to Whole grid.`);
  }
}
