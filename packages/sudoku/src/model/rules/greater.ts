import { edgeMark } from "./edge-mark.js";

export const greater = edgeMark("greater", (first, second) => first > second, {
  statement: "A sign between two squares points at the smaller digit.",
  noun: "sign",
  demand: "it points at the smaller digit",
});
