import { checkOptions, type Seeded } from "@puzzlestack/stack/puzzle";
import { readMask } from "../formats/mask.js";
import { generate as carveMaze, type GenerateOptions } from "../generate/generate.js";
import { MazeError } from "../model/error.js";
import type { Maze } from "../model/maze.js";
import { vouchFor } from "../model/soundness.js";
import { optionsOf } from "./arguments.js";

/** Makes a maze. Unless it is braided, there is exactly one way between any two of its squares. */
export function generate(options?: Seeded<GenerateOptions>): Maze {
  const choices = optionsOf(checkOptions(options, MazeError), { mask: "string" });
  return vouchFor(carveMaze(choices, choices.mask === undefined ? undefined : readMask(choices.mask)));
}
