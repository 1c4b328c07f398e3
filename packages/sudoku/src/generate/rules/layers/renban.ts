import { areDistinct } from "../../../model/rules/rule.js";
import type { Layer } from "./layer.js";
import { layLines } from "./line.js";

export const renban: Layer = {
  name: "renban",
  lay(canvas) {
    const longest = Math.min(5, canvas.size - 1);
    const mayBegin = (digits: readonly number[]): boolean =>
      areDistinct(digits) && Math.max(...digits) - Math.min(...digits) < longest;
    return layLines(canvas, { kind: "renban", longest, cover: 0.6, mayBegin });
  },
};
