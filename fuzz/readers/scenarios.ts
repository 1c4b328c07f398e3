import { parseScenarios, parseWeights } from "@puzzlestack/maze";
import { type Target, target } from "../target.js";

const { maze } = parseWeights("111\n111");

export const fuzz: Target = target((bytes) => parseScenarios(bytes.toString(), maze));
