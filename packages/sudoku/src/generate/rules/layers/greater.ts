import type { Layer } from "./layer.js";
import { layMarks, possibleMarks } from "./marks.js";

/** Signs stand within regions only, as they do in print. */
export const greater: Layer = {
  name: "greater",
  lay(canvas) {
    const { regions, share } = canvas;
    const inner = [...possibleMarks(canvas, ["greater"])].filter(([[one, other]]) => regions[one] === regions[other]);
    return layMarks(canvas, inner, share);
  },
};
