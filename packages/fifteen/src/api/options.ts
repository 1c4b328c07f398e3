import { checkOptionsAfterPuzzle, nameValue } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";

/** By tag and not by `instanceof`, which fails for what comes from another frame. */
export function checkType(name: string, value: unknown, type: string): void {
  if (Object.prototype.toString.call(value) === `[object ${type}]`) return;
  throw new FifteenError("bad-option", `${name} must be of type ${type}, not ${nameValue(value)}.`);
}

const TYPES: Readonly<Record<string, string>> = {
  quick: "Boolean",
  keepImproving: "Boolean",
  columnsFirst: "Boolean",
  large: "Boolean",
  small: "Boolean",
  improve: "Boolean",
  moves: "Number",
  limit: "Number",
  tables: "Uint8Array",
  team: "SharedArrayBuffer",
  previous: "Object",
};

/** An option means the same in every verb, so one check serves all. */
export function readOptions<Options extends object>(given: Options | undefined): Options {
  const options = checkOptionsAfterPuzzle(given, FifteenError);
  const values = options as Record<string, unknown>;
  for (const name in TYPES) if (values[name] !== undefined) checkType(name, values[name], TYPES[name]);
  return options;
}
