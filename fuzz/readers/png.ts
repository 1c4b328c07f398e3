import { parsePng } from "@puzzlestack/maze";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => parsePng(bytes));
