// A verb's options as a table, and the check that follows from it.
import { closestMatch } from "leven";
import type { ErrorClass } from "./error.js";

/** What an option takes. A value of the type "other", such as a square or a goal, is checked by the code that reads it. */
export type OptionType =
  | { readonly type: "switch" | "text" | "function" | "other" }
  | { readonly type: "choice" | "choices"; readonly choices: readonly (string | number)[] }
  | { readonly type: "whole" | "number"; readonly least: number; readonly most?: number };

/** One option of a verb. */
export type Option = OptionType & {
  /** The options that cannot be given with this one. */
  readonly conflicts?: readonly string[];
};

/** An entry for each of a verb's options, and for nothing else. */
export type OptionTable<Options> = { readonly [Name in keyof Options]-?: Option };

/** The options by which a caller follows long work and ends it. */
export const PROGRESS_OPTIONS = { onProgress: { type: "function" }, shouldStop: { type: "function" } } as const;

const LONGEST_NAME = 40;

/** A wrong value as a message names it. */
export function nameValue(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > LONGEST_NAME ? `${value.slice(0, LONGEST_NAME)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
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

/** Refuses an option's value, or another argument's. `wanted` completes "NAME must be …". */
export function refuse(name: string, wanted: string, value: unknown, OwnError: ErrorClass): never {
  throw new OwnError("bad-option", `${name} must be ${wanted}, not ${nameValue(value)}.`);
}

/** The one of `names` that `wrong` is likely to be a slip for. */
export function nearestName(wrong: string, names: readonly string[]): string | undefined {
  return closestMatch(wrong.slice(0, LONGEST_NAME), names, { maxDistance: wrong.length > 3 ? 2 : 1 });
}

function checkValue(name: string, option: Option, value: unknown, OwnError: ErrorClass): void {
  const need = (isMet: boolean, wanted: string): unknown => isMet || refuse(name, wanted, value, OwnError);
  if (option.type === "switch") need(typeof value === "boolean", "true or false");
  else if (option.type === "text") need(typeof value === "string", "a string");
  else if (option.type === "function") need(typeof value === "function", "a function");
  else if (option.type === "choice") checkChoice(name, value, option.choices, OwnError);
  else if (option.type === "choices") {
    need(Array.isArray(value), "an array of names");
    for (const each of value as unknown[]) checkChoice(`each of ${name}`, each, option.choices, OwnError);
  } else if (option.type === "whole" || option.type === "number") {
    const { type, least, most = Infinity } = option;
    const isNumber = typeof value === "number" && (type === "number" || Math.floor(value) === value);
    const range = most === Infinity ? `from ${least}` : `from ${least} to ${most}`;
    need(isNumber && value >= least && value <= most, `a ${type === "whole" ? "whole " : ""}number ${range}`);
  }
}

/**
 * The options of a call, checked against the verb's table. They may be left out, and so may each by `undefined`.
 * `puzzles.map(solve)` passes an index in their place, which stands for none.
 */
export function readOptions<Options extends object>(
  given: Options | undefined,
  table: OptionTable<Options>,
  OwnError: ErrorClass,
): Options {
  if (given === undefined || (typeof given === "number" && given >= 0)) return {} as Options;
  if (typeof given !== "object" || given === null || Array.isArray(given))
    refuse("the options", "an object", given, OwnError);
  const [values, options] = [given as Record<string, unknown>, table as Readonly<Record<string, Option>>];
  for (const name in values) {
    const value = values[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(options, name)) {
      const near = nearestName(name, Object.keys(options));
      const advice = near ? `Did you mean "${near}"?` : `The options are ${Object.keys(options).join(", ")}.`;
      throw new OwnError("bad-option", `${nameValue(name)} is not an option here. ${advice}`);
    }
    const option = options[name];
    checkValue(name, option, value, OwnError);
    const rival = value !== false && option.conflicts?.find((other) => (values[other] ?? false) !== false);
    if (rival) throw new OwnError("bad-option", `give ${name} or ${rival}, not both.`);
  }
  return given;
}
