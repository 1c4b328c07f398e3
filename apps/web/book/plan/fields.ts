// Reads an object strictly, and tells each mistake with its field.
import { namesIn, nameValue, nearestName } from "@puzzlestack/stack/puzzle";
import * as v from "valibot";
import type { Fault } from "../error.js";
import type { Schema } from "./values.js";

/** The most of a wrong name that a message repeats. */
export const LONGEST_NAME = 40;

const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");

function suggestion(wrong: string, names: readonly string[]): string {
  const near = nearestName(wrong.toLowerCase(), names);
  return near ? ` Did you mean "${near}"?` : "";
}

function faultOf({ message, input }: v.BaseIssue<unknown>): string {
  const [, amount, listed] = /^(one|some) of (.*)/.exec(message) ?? [];
  const names = listed?.split(", ") ?? [];
  const wrong = (amount === "some" && namesIn(input).find((name) => !names.includes(name.toLowerCase()))) || input;
  const given = Array.isArray(wrong) && wrong.length === 0 ? "an empty list" : nameValue(wrong);
  return `takes ${message}, not ${given}.${typeof wrong === "string" ? suggestion(wrong, names) : ""}`;
}

/** The mistakes within an object, which pass through its schema as one issue's input. */
class InnerFaults {
  constructor(readonly faults: readonly Fault[]) {}
}

function faultsOf(issue: v.BaseIssue<unknown>, field: string): Fault[] {
  if (!(issue.input instanceof InnerFaults)) return [{ field, message: faultOf(issue) }];
  const place = field + (issue.path ?? []).map(({ key }) => `[${key}]`).join("");
  return issue.input.faults.map((fault) => ({ ...fault, field: place + fault.field }));
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export type Fields<Entries> = {
  readonly [Name in keyof Entries]?: v.InferOutput<Extract<Entries[Name], v.GenericSchema>>;
};
export type Draft<Entries> = {
  readonly [Name in keyof Entries]?: v.InferInput<Extract<Entries[Name], v.GenericSchema>>;
};

export interface Whereabouts {
  /** What goes before a field's name. */
  readonly prefix: string;
  /** Such as "a maze section". */
  readonly noun: string;
  readonly faults: Fault[];
}

/** The sound fields, under the names of `entries`. `per-page` is `perPage`, and null is as good as left out. */
export function readFields<Entries extends v.ObjectEntries>(
  entries: Entries,
  input: Record<string, unknown>,
  { prefix, noun, faults }: Whereabouts,
): Fields<Entries> {
  const names = Object.keys(entries);
  const spellings = new Map<string, string>();
  const fields: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(input)) {
    const field = prefix + key.slice(0, LONGEST_NAME);
    const name = names.find((each) => plain(each) === plain(key));
    if (name === undefined) {
      const advice = suggestion(key.slice(0, LONGEST_NAME), names) || ` It takes ${names.join(", ")}.`;
      faults.push({ field, message: `${noun} has no such field.${advice}` });
    } else if (spellings.has(name)) {
      faults.push({ field, message: `is given as "${spellings.get(name)}" too. Keep one.` });
    } else if (value !== undefined && value !== null) {
      spellings.set(name, key);
      const { issues, output } = v.safeParse(entries[name], value, { abortEarly: true });
      if (issues) faults.push(...faultsOf(issues[0], field));
      else fields[name] = output;
    }
  }
  return fields as Fields<Entries>;
}

/** An object within a plan, which is read as strictly as the plan. It must have the fields that are `needed`. */
export function group<Entries extends v.ObjectEntries, const Needed extends keyof Entries & string = never>(
  noun: string,
  entries: Entries,
  needed: readonly Needed[] = [],
): Schema<Fields<Entries> & Required<Pick<Fields<Entries>, Needed>>, Draft<Entries>> {
  const isWhole = (fields: Fields<Entries>): fields is Fields<Entries> & Required<Pick<Fields<Entries>, Needed>> =>
    needed.every((name) => name in fields);
  return v.pipe(
    v.custom<Draft<Entries>>(isObject, `an object with ${Object.keys(entries).join(", ")}`),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const faults: Fault[] = [];
      const fields = readFields(entries, value, { prefix: ".", noun, faults });
      if (faults.length === 0 && isWhole(fields)) return fields;
      const missing = needed.filter((name) => !(name in fields));
      const told = faults.length > 0 ? faults : missing.map((name) => ({ field: `.${name}`, message: "is missing." }));
      addIssue({ input: new InnerFaults(told) });
      return NEVER;
    }),
  );
}
