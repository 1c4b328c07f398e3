// Checks of what callers pass beside the maze.
import { checkChoice, checkOptionsAfterPuzzle, nameValue } from "@puzzlestack/stack/puzzle";
import type { Edit } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import { checkSquare, DIRECTIONS } from "../model/maze.js";

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new MazeError("bad-option", `${name} must be ${wanted}, not ${nameValue(value)}.`);
}

/** The options, each of those in `types` being of its type or left out. */
export function optionsOf<Options extends object>(
  given: Options | undefined,
  types: { readonly [Name in keyof Options]?: "boolean" | "function" | "string" } = {},
): Options {
  const options = checkOptionsAfterPuzzle(given, MazeError);
  for (const name in types) {
    if (options[name] !== undefined && typeof options[name] !== types[name])
      refuse(name, `a ${types[name]}`, options[name]);
  }
  return options;
}

export function checkEdit(change: Edit): Edit {
  if (typeof change !== "object" || change === null) refuse("an edit", "an object with a kind and a square", change);
  checkSquare("edit's square", change.square);
  if (change.kind === "block" && change.walls !== undefined) {
    if (!Array.isArray(change.walls)) refuse("walls", "an array of sides", change.walls);
    for (const side of change.walls) checkChoice("a side", side, DIRECTIONS, MazeError);
  }
  return change;
}
