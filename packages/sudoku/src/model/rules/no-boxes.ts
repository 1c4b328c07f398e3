import { NO_BOXES } from "../variant.js";
import type { GridRule } from "./rule.js";

/** It has no conditions, since it takes units away: the grid is built without regions. */
export const noBoxes: GridRule = {
  name: NO_BOXES,
  title: "No boxes",
  statement: "There are no boxes: only rows and columns hold every digit once.",
  conditions: () => [],
  words: { anywhere: "no.?boxes|boxless" },
  iss: "NoBoxes",
};
