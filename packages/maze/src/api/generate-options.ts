import { type GenerateTable, PROGRESS_OPTIONS, readChoice } from "@puzzlestack/stack/puzzle";
import { LEVELS } from "../generate/difficulty.js";
import { type GenerateOptions, gridFor, refuseRecipe } from "../generate/recipe.js";
import { SHAPES } from "../generate/shapes/built-in.js";
import { checkLegible } from "../generate/shapes/cut.js";
import { outlineOfText } from "../generate/shapes/text.js";
import { sizeOf } from "../generate/size.js";
import { GRIDS } from "../model/grids/index.js";
import { GENERATORS, GRID_NAMES, type GridName } from "../model/names.js";

const FINISHES = ["centre", "across"] as const;

function checkRoomForText(options: GenerateOptions): void {
  if (options.text === undefined) return;
  const [grid, outline] = [gridFor(options), outlineOfText(options.text)];
  checkLegible(grid, sizeOf(grid, options, outline), outline);
}

const whyUnsized = (options: GenerateOptions): string | undefined =>
  options.mask !== undefined && GRIDS[gridFor(options)].isSquare
    ? "a text mask sets the size of a square maze, so leave out the rows and columns."
    : undefined;

/** The options of `generate`, from which come its checks, and the apps' flags, recipe fields and forms. */
export const GENERATE_OPTIONS: GenerateTable<GenerateOptions> = {
  grid: {
    type: "choice",
    choices: GRID_NAMES,
    label: "Grid",
    description: "The kind of cells",
    default: "square",
    title: (grid) => GRIDS[grid as GridName].title,
  },
  weave: {
    type: "switch",
    label: "Woven",
    description: "Let passages cross under others",
    control: "none",
    check({ grid = "square", weave }) {
      if (weave && !GRIDS[grid].isSquare && !GRIDS[grid].isWoven)
        refuseRecipe(`only a square grid can be woven, not a ${grid} one.`);
    },
  },
  shape: {
    type: "other",
    offers: SHAPES,
    label: "Shape",
    description: "Cut it to this shape",
    unset: "whole grid",
    conflicts: ["text", "mask"],
  },
  text: { type: "text", label: "Word", description: "Cut it to the letters of a word", conflicts: ["mask"] },
  mask: {
    type: "text",
    label: "Mask",
    description: "Cut it to a picture, or to a text file with a dot for each square",
    control: "file",
  },
  level: {
    type: "choice",
    choices: LEVELS,
    label: "Level",
    description: "How hard it must be; picks the size, if none is given",
    unset: "any",
    picks: ["rows", "columns", "algorithm", "braid"],
  },
  rows: {
    type: "whole",
    least: 1,
    label: "Rows",
    description: "The height, or a circle's rings",
    default: 10,
    check: checkRoomForText,
    whyUnused: whyUnsized,
  },
  columns: {
    type: "whole",
    least: 1,
    label: "Columns",
    description: "The width",
    unset: "as wide as high",
    check: checkRoomForText,
    whyUnused: (options) =>
      GRIDS[gridFor(options)].isRound ? "a circle has no columns. Give its rings as rows." : whyUnsized(options),
  },
  algorithm: {
    type: "choice",
    choices: GENERATORS,
    label: "Algorithm",
    description: "How to carve it",
    default: "backtracker",
    check(options) {
      const [grid, { algorithm = "backtracker" }] = [gridFor(options), options];
      const { generators } = GRIDS[grid];
      if (!generators.includes(algorithm))
        refuseRecipe(`${algorithm} cannot make a ${grid} maze. These can: ${generators.join(", ")}.`);
    },
  },
  braid: {
    type: "number",
    least: 0,
    most: 1,
    label: "Braid",
    description: "The dead ends to remove, each making a loop",
    default: 0,
    offers: [0, 0.1, 0.25, 0.5, 0.75, 1],
    title: (share) => (share ? `Open ${100 * Number(share)}% of dead ends` : "None: one way only"),
    takes: 'a share from 0 to 1, such as 0.5 or "50%"',
  },
  ends: {
    type: "choice",
    choices: ["corners", "longest"],
    label: "Ends",
    description: "Start and finish in opposite corners, or at the ends of the longest path",
    default: "corners",
    title: (ends) => (ends === "longest" ? "Farthest apart" : "In the corners"),
    control: "more",
  },
  finish: {
    type: "choice",
    choices: FINISHES,
    field: "finishAt",
    label: "Finish",
    description: "Finish in the middle, as a whole circle does, or on the far border",
    unset: "by the grid",
    title: (finish) => (finish === "centre" ? "In the centre" : "Across from the start"),
    read: (text) => readChoice(text.replace(/^center$/i, "centre"), FINISHES),
    check({ ends, finish }) {
      if (ends === "longest")
        refuseRecipe(`the longest path has ends of its own, so its finish cannot be "${finish}".`);
    },
  },
  unsolvable: {
    type: "switch",
    label: "Unsolvable",
    description: "Wall off the finish, mid-way",
    control: "none",
  },
  seed: { type: "other" },
  ...PROGRESS_OPTIONS,
};
