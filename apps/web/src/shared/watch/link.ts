// The part of an address that opens a Watch: `watch`, `step`, and whatever else the puzzle's Watch takes.
import { sayUnknown } from "../ui/words.js";

const quoted = (text: string): string => `"${text.slice(0, 40)}"`;

/** Reads a link's parameters, and throws at one that is not understood. */
export class WatchLink {
  readonly step: number;
  readonly #query: URLSearchParams;

  /** `others` are the names that it may have beside `watch` and `step`. */
  constructor(query: URLSearchParams, ...others: string[]) {
    const unknown = [...query.keys()].find((name) => !["watch", "step", ...others].includes(name));
    if (unknown !== undefined) throw new Error(sayUnknown(unknown));
    const step = query.get("step") ?? "0";
    if (!/^\d{1,15}$/.test(step)) throw new Error(`The address has the step ${quoted(step)}. Write a whole number.`);
    this.step = Number(step);
    this.#query = query;
  }

  /** Nothing if the parameter is missing or empty. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.#query.get(name);
    const choice = choices.find((each) => each === text);
    if (text && !choice) throw new Error(`The address has ${name}=${quoted(text)}. Use one of: ${choices.join(", ")}.`);
    return choice;
  }
}

export const writeQuery = (parameters: Readonly<Record<string, string | number | undefined>>): string =>
  Object.entries(parameters)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join("&");
