import { total } from "../../../model/rules/rule.js";
import type { Layer } from "./layer.js";
import { layLines } from "./line.js";

const mayBegin = ([circle, ...shaft]: readonly number[]): boolean => total(shaft) <= circle;

export const arrow: Layer = {
  name: "arrow",
  lay: (canvas) => layLines(canvas, { kind: "arrow", longest: 5, cover: 0.55, mayBegin }),
};
