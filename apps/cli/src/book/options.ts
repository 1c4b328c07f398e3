// What every `generate` takes for a PDF. The book's code loads only when one is asked for.
import { extname } from "node:path";
import { type Daily, describedOptions, type GenerateTable, type Seed } from "@puzzlestack/stack/puzzle";
import type { SectionDraft } from "@puzzlestack/web/book";
import type { InferredOptionTypes } from "yargs";
import { last, wholeNumber } from "../shared/options.js";
import { UsageError } from "../shared/report.js";

const group = "With --output F.pdf:";
const text = { group, type: "string", requiresArg: true, coerce: last<string> } as const;

export const SHEET_OPTIONS = {
  "per-page": { group, describe: "1, 2, 4 or 6", requiresArg: true, coerce: wholeNumber("per-page", 1) },
  paper: { ...text, describe: "a4, letter, a5, or a size such as 6x9 or 170x240mm", defaultDescription: "a4" },
  answers: { group, type: "boolean", describe: "Add the answers; --no-answers leaves them out" },
  "large-print": { group, type: "boolean", describe: "Larger text and puzzles" },
  title: { ...text, describe: "A heading for the sheets" },
} as const;

export type SheetArguments = InferredOptionTypes<typeof SHEET_OPTIONS> & { readonly output?: string };

export function refuseSheetOptions(args: Partial<SheetArguments>, why: string): void {
  const unused = Object.keys(SHEET_OPTIONS).find((name) => args[name as keyof SheetArguments] !== undefined);
  if (unused) throw new UsageError(`--${unused === "answers" ? "no-answers" : unused} ${why}`);
}

/** Refuses these options for any other output, where they would do nothing. */
export function wantsSheets(args: SheetArguments): boolean {
  if (extname(args.output ?? "").toLowerCase() === ".pdf") return true;
  refuseSheetOptions(args, "is for a PDF. Add --output sheets.pdf.");
  return false;
}

/** `section` has the fields that are not just the table's flags, and `mask` the bytes of the one file that those may name. */
export async function printSheets<Options>(
  args: SheetArguments & { readonly count: number; readonly seed?: Seed; readonly firstDaily?: Daily },
  table: GenerateTable<Options>,
  section: SectionDraft,
  mask?: Uint8Array,
): Promise<void> {
  const { title, paper, answers, "large-print": largePrint, "per-page": perPage, count, seed, output } = args;
  const fields = Object.entries(args).filter(([name]) => describedOptions(table).some(({ field }) => field === name));
  const whole = { ...Object.fromEntries(fields), ...section, perPage, count };
  const plan = { title, paper, answers, largePrint, seed };
  await (await import("./book.js")).sheets(plan, whole, output, mask, args.firstDaily);
}

/** Sheets of puzzles that are made already, in the order of their days. */
export function printDailies(
  args: SheetArguments & { readonly count: number },
  dailies: readonly Daily[],
  section: SectionDraft,
): Promise<void> {
  const days = new Set([dailies[0].day, dailies[dailies.length - 1].day]);
  return printSheets({ ...args, title: args.title ?? [...days].join(" – "), firstDaily: dailies[0] }, {}, section);
}
