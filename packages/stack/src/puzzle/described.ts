// Options that people give, by a flag, a plan's field or a form's control: how each is written, and what suits it.
import { type ErrorClass, PuzzleError } from "./error.js";
import { type Option, type OptionTable, readOptions } from "./options.js";

/** What a menu offers. */
export type Choice = string | number;

/** An option with all that a flag, a plan's field, a form's control and a manual need. */
export type DescribedOption<Options = never> = Option & {
  /** Its name in a form. */
  readonly label: string;
  /** For "choices", that of the second menu. */
  readonly secondLabel?: string;
  /** A line of help. */
  readonly description: string;
  /** Its name in a plan and a flag, where its own has another use. */
  readonly field?: string;
  /** The value that it has when left out. */
  readonly default?: Choice;
  /** What leaving it out means, if no one value says it. */
  readonly unset?: string;
  /** What a menu offers, if not all `choices`. Without `read` or limits, nothing else may be written. */
  readonly offers?: readonly Choice[];
  /** What a menu calls a choice, if not by its name. */
  readonly title?: (choice: Choice) => string;
  /** Reads a value that its type does not say how to write, or gives `undefined`. */
  readonly read?: (text: string) => unknown;
  /** What `read` understands. It completes "takes …". */
  readonly takes?: string;
  /** "more" is for the few who need it, "none" has no control, and a "file" is named by people and read for the library. */
  readonly control?: "more" | "none" | "file";
  /** The options that it picks itself, unless they are given. A form offers those only without it. */
  readonly picks?: readonly string[];
  /** Throws if its value does not suit the other options. */
  check?(options: Options): unknown;
  /** Whether a form offers its value beside the other options. The library tries the rest too, mostly in vain. */
  isOffered?(options: Options): boolean;
  /** Why it has no effect beside the other options. The library passes over it, and a person is told. */
  whyUnused?(options: Options): string | undefined;
};

/** The options of `generate`, each after those that it depends on. Only programs give one that has no label. */
export type GenerateTable<Options> = { readonly [Name in keyof Options]-?: Option | DescribedOption<Options> };

/** A described option with its names. */
export type NamedOption<Options = never> = DescribedOption<Options> & { readonly name: string; readonly field: string };

/** The options that people give, in the table's order. */
export function describedOptions<Options>(table: GenerateTable<Options>): NamedOption<Options>[] {
  return Object.entries<Option | DescribedOption<Options>>(table).flatMap(([name, option]) =>
    "label" in option ? { field: name, ...option, name } : [],
  );
}

/** What a menu of an option may offer, if it has one. */
export const choicesOf = (option: DescribedOption): readonly Choice[] | undefined =>
  option.offers ?? ("choices" in option ? option.choices : undefined);

/** What a menu calls a choice. */
export const titleOf = ({ title }: DescribedOption, choice: Choice): string =>
  (title?.(choice) ?? String(choice)).replace(/^./, (letter) => letter.toUpperCase());

/** How an option is written. It completes "takes …". */
export function takesOf(option: DescribedOption): string {
  if (option.takes) return option.takes;
  if ("least" in option) {
    const { type, least, most } = option;
    const range = `from ${least}${most === undefined ? "" : ` to ${most.toLocaleString("en")}`}`;
    return type === "whole" ? `a whole number ${range}` : `a number ${range}`;
  }
  const names = choicesOf(option)?.join(", ");
  if (names) return option.type === "choices" ? `some of ${names}` : `one of ${names}`;
  return option.type === "switch" ? "true or false" : option.control === "file" ? "the name of a file" : "text";
}

/** The choice that a text names, in any letter case. */
export const readChoice = <Name extends Choice>(text: string, choices: readonly Name[]): Name | undefined =>
  choices.find((choice) => String(choice).toLowerCase() === text.toLowerCase());

/** Rows by columns, such as "3x4", or one number for both. */
export function readSides(text: string): { rows: number; columns: number } | undefined {
  const [, rows, columns = rows] = /^(\d+)(?: *[x×] *(\d+))?$/i.exec(text) ?? [];
  return rows ? { rows: Number(rows), columns: Number(columns) } : undefined;
}

function readNumber(text: string, isWhole: boolean): number {
  if (isWhole) return /^\d[\d_]*(e\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
  if (!/^\+?(\d+\.?\d*|\.\d+)(e-?\d+)? ?%?$/.test(text)) return Number.NaN;
  return text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
}

/** The names in a list, or in text that parts them by commas or spaces. */
export const namesIn = (written: unknown): string[] => String(written ?? "").match(/[^\s,]+/g) ?? [];

/** An option's value from what a person wrote, as text or as JSON; `undefined` if it is not what the option takes. */
export function readWritten(option: DescribedOption, written: unknown): unknown {
  if (option.type === "switch") return typeof written === "boolean" ? written : undefined;
  if (option.type === "choices") {
    if (![written].flat().every((part) => typeof part === "string")) return undefined;
    const names = namesIn(written).map((name) => readChoice(name, option.choices));
    return names.includes(undefined) ? undefined : [...new Set(names)].sort();
  }
  const isRange = option.type === "other" && Array.isArray(written) && written.every((end) => typeof end === "number");
  if (!isRange && typeof written !== "string" && typeof written !== "number") return undefined;
  const text = isRange ? written.join("-") : String(written).trim();
  if (option.read) return option.read(text);
  if ("least" in option) {
    const number = readNumber(text, option.type === "whole");
    return number >= option.least && number <= (option.most ?? Number.MAX_SAFE_INTEGER) ? number : undefined;
  }
  const choices = choicesOf(option);
  return choices ? readChoice(text, choices) : String(written);
}

/** As {@link readOptions}, and each option that is given must suit the others. */
export function readGenerateOptions<Options extends object>(
  given: Options | undefined,
  table: GenerateTable<Options>,
  OwnError: ErrorClass,
): Options {
  const options = readOptions(given, table as OptionTable<Options>, OwnError);
  const checks = Object.entries<Option | DescribedOption<Options>>(table).map(([name, option]) =>
    options[name as keyof Options] !== undefined && "label" in option ? option.check : undefined,
  );
  // Options may share a check, which then runs once.
  for (const check of new Set(checks)) check?.(options);
  return options;
}

/** The first option that is given and would have no effect, and why. */
export function findUnused<Options extends object>(
  table: GenerateTable<Options>,
  options: Options,
): { field: string; reason: string } | undefined {
  for (const { name, field, whyUnused } of describedOptions(table)) {
    const reason = options[name as keyof Options] !== undefined && whyUnused?.(options);
    if (reason) return { field, reason };
  }
  return undefined;
}

/** What people wrote, by field, as the options of `generate`. Other fields are left out, and a faulty value is refused. */
export function fromFields<Options>(table: GenerateTable<Options>, fields: object): Options {
  const given = describedOptions(table).flatMap((option) => {
    const written = (fields as Readonly<Record<string, unknown>>)[option.field];
    if (written === undefined) return [];
    const value = readWritten(option, written);
    if (value === undefined) throw new PuzzleError("bad-option", `${option.field} takes ${takesOf(option)}.`);
    return [[option.name, value]];
  });
  return Object.fromEntries(given);
}

/** Whether `generate` takes what people wrote, uses all of it, and is likely to meet it. */
export function suits<Options extends object>(table: GenerateTable<Options>, fields: object): boolean {
  try {
    const options = readGenerateOptions(fromFields(table, fields), table, PuzzleError);
    const isOffered = (option: NamedOption<Options>): boolean =>
      !(option.name in options) || (option.isOffered?.(options) ?? true);
    return !findUnused(table, options) && describedOptions(table).every(isOffered);
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}
