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

/** Refuses options that belong to another call, or have another name here: passed over, they would give a wrong answer. */
export function refuseStrays(options: object, advice: Readonly<Record<string, string>>): void {
  const stray = Object.entries(options).find(([name, value]) => value && Object.hasOwn(advice, name))?.[0];
  if (stray) throw new MazeError("bad-option", `${stray} is not an option here. ${advice[stray]}`);
}

export const checkMost = (most: number): number =>
  typeof most === "number" && most >= 0 ? most : refuse("most", "a number from 0", most);
