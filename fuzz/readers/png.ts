import { parseBinary } from "@puzzlestack/maze";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => parseBinary(bytes));
