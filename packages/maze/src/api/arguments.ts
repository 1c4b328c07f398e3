// Checks of what callers pass beside the maze.
import { checkOptionsAfterPuzzle, nameValue } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";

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
