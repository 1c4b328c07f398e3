import type { GridName } from "../../model/grids/index.js";
import type { GeneratorName } from "../../model/names.js";
import { SQUARE_CARVERS } from "../squares.js";
import { braid } from "./braid.js";
import { binaryTree, borrow, eller, sidewinder } from "./by-rows.js";
import { backtracker, growingTree, huntAndKill, prim } from "./growing.js";
import { kruskal } from "./kruskal.js";
import type { GridCarver, Site } from "./site.js";
import { aldousBroder, wilson } from "./uniform.js";

type Carvers = Readonly<Partial<Record<GeneratorName, GridCarver>>>;

/** A random walk has no fair way to take a tunnel, and a row cannot know what will cross it. */
const WEAVING: Carvers = { backtracker, "hunt-and-kill": huntAndKill, kruskal, prim, "growing-tree": growingTree };
const WALKING: Carvers = { ...WEAVING, wilson, "aldous-broder": aldousBroder };
const ALL_BUT_DIVISION: Carvers = { ...WALKING, "binary-tree": binaryTree, sidewinder, eller };

const CARVERS: Readonly<Record<GridName, Carvers>> = {
  square: WALKING,
  hex: ALL_BUT_DIVISION,
  triangle: ALL_BUT_DIVISION,
  circle: ALL_BUT_DIVISION,
  weave: WEAVING,
};

/** Makes a site's maze. On a whole square grid it is the one that the square generators make from the same draws. */
export function carveSite(site: Site, algorithm: GeneratorName, braidShare: number): void {
  (CARVERS[site.layout.grid ?? "square"][algorithm] ?? borrow(SQUARE_CARVERS[algorithm]))(site);
  if (!site.isSpanned) kruskal(site);
  if (braidShare > 0) braid(site, braidShare);
}
