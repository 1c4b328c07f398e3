// What a plan's fields take. Each schema's message completes "takes …".
import { readChoice } from "@puzzlestack/stack/puzzle";
import * as v from "valibot";
import { LIMITS } from "./limits.js";

export type Schema<Output, Input = Output> = v.GenericSchema<Input, Output>;

export const flag: Schema<boolean> = v.boolean("true or false");

export function whole(least: number, most: number): Schema<number> {
  const takes = `a whole number from ${least} to ${most.toLocaleString("en")}`;
  return v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most, takes);
}

/** A value as `read` understands it. That gives `undefined` for what it does not. */
export function reading<Output, Input>(
  takes: string,
  read: (value: Input) => Output | undefined,
): Schema<Output, Input> {
  return v.pipe(
    v.custom<Input>(() => true),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const output = read(value);
      if (output !== undefined) return output;
      addIssue({ message: takes });
      return NEVER;
    }),
  );
}

/** The same for short text, or a number. */
export const written = <Output>(
  takes: string,
  read: (text: string) => Output | undefined,
): Schema<Output, string | number> =>
  reading(takes, (value) =>
    ["string", "number"].includes(typeof value) && String(value).length <= LIMITS.text
      ? read(String(value).trim())
      : undefined,
  );

/** One of some names, in any letter case. */
export const choice = <const Name extends string>(names: readonly Name[]): Schema<Name, string | number> =>
  written(`one of ${names.join(", ")}`, (text) => readChoice(text, names));

/** An accent that was typed apart is joined to its letter, as the font has it. */
export const asOneLine = (text: string): string => text.normalize().replace(/[\t\n\r ]+/g, " ");

/** Words to print. */
export const words: Schema<string, string | number> = written(`text of up to ${LIMITS.text} characters`, asOneLine);

/** Words that keep their line breaks. An empty line parts two paragraphs. */
export const prose: Schema<string> = reading(`text of up to ${LIMITS.prose.toLocaleString("en")} characters`, (text) =>
  typeof text === "string" && text.length <= LIMITS.prose
    ? text
        .normalize()
        .replace(/\r\n?|[\u2028\u2029]/g, "\n")
        .replace(/[\t ]+/g, " ")
        .trim()
    : undefined,
);

const SEEDS = `text, or a whole number from 0 to ${2 ** 32 - 1}`;
export const seed: Schema<string | number> = v.custom<string | number>(
  (value) =>
    typeof value === "string" ? value !== "" && value.length <= LIMITS.text : v.is(whole(0, 2 ** 32 - 1), value),
  SEEDS,
);

export const fileName: Schema<string> = v.custom<string>(
  (value) => typeof value === "string" && value !== "",
  "the name of a file",
);

/** One, or a list of them. */
export const several = <Output, Input>(item: Schema<Output, Input>): Schema<Output[], Input | readonly Input[]> =>
  v.pipe(
    v.custom<Input | readonly Input[]>((value) => !Array.isArray(value) || value.length > 0, "at least one"),
    v.transform((value) => (Array.isArray(value) ? value : [value])),
    v.array(item),
  );
