import { parse, parseAll } from "@puzzlestack/fifteen";
import { mayRefuse, type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  mayRefuse(() => [...parseAll(bytes.toString())]);
  parse(bytes.toString());
});
