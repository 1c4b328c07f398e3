import { generate } from "@puzzlestack/maze";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => generate({ mask: bytes.toString(), seed: 1 }));
