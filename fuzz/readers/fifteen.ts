import { parse, parseAll, parseMoves } from "@puzzlestack/fifteen";
import { mayRefuse, type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  mayRefuse(() => [...parseAll(bytes.toString())]);
  mayRefuse(() => parseMoves(bytes.toString()));
  parse(bytes.toString());
});
