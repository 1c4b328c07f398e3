// Checks for callers that no type checker watches over.
import type { ErrorClass } from "./error.js";

const LONGEST_SHOWN = 40;

/** A wrong value as a message names it. */
export function nameValue(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

/** The options of a call, which may be left out. Refuses what is no object, and callbacks that cannot be called. */
export function checkOptions<Options extends object>(options: Options | undefined, OwnError: ErrorClass): Options {
  if (options === undefined) return {} as Options;
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new OwnError("bad-option", `the options must be an object, not ${nameValue(options)}.`);
  }
  for (const name of ["shouldStop", "onProgress", "onNote"]) {
    const callback = (options as Record<string, unknown>)[name];
    if (callback !== undefined && typeof callback !== "function") {
      throw new OwnError("bad-option", `${name} must be a function, not ${nameValue(callback)}.`);
    }
  }
  return options;
}

/** The same for options that follow a puzzle, where `puzzles.map(solve)` passes an index, which stands for none. */
export function checkOptionsAfterPuzzle<Options extends object>(
  options: Options | undefined,
  OwnError: ErrorClass,
): Options {
  return checkOptions(typeof options === "number" && options >= 0 ? undefined : options, OwnError);
}

/** Refuses a value that is not among `choices`. */
export function checkChoice<Choice>(
  name: string,
  value: Choice,
  choices: readonly Choice[],
  OwnError: ErrorClass,
): Choice {
  if (choices.includes(value)) return value;
  throw new OwnError("bad-option", `${name} must be one of ${choices.join(", ")}, not ${nameValue(value)}.`);
}
