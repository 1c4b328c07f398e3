import { barbs, disc, moved, strokes } from "../marks/pen.js";
import { edgeMark } from "./edge-mark.js";

export const greater = edgeMark("greater", (first, second) => first > second, {
  statement: "A sign between two squares points at the smaller digit.",
  noun: "sign",
  demand: "it points at the smaller digit",
  sides: ["greater than", "less than"],
  draw: (place, way) => [
    disc("clue-paper", place, 0.17),
    strokes("clue-line", barbs(moved(place, way, 0.08), way, 0.16, 0.11)),
  ],
});
