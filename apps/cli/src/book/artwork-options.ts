// What `generate` and `solve` take for artwork.
import { extname } from "node:path";
import type { ArtworkFormat, Subject } from "@puzzlestack/web/book";
import type { InferredOptionTypes } from "yargs";
import { numbered } from "../shared/destination.js";
import { OUTPUT_OPTION } from "../shared/options.js";
import { EXIT, note, UsageError } from "../shared/report.js";
import { refuseSheetOptions, type SheetArguments } from "./options.js";

const FORMATS = ["svg", "png", "pdf"] as const;

export const ARTWORK_OPTIONS = {
  artwork: {
    type: "boolean",
    describe: "A black and white file for each puzzle, cropped to the grid: .svg, .png or .pdf",
  },
  "answer-files": { type: "boolean", describe: "Make artwork, and add NAME-answer for each puzzle" },
} as const;

type ArtworkArguments = Partial<InferredOptionTypes<typeof ARTWORK_OPTIONS> & SheetArguments>;

const formatOf = (output = ""): ArtworkFormat | undefined =>
  FORMATS.find((format) => extname(output).toLowerCase() === `.${format}`);

export function neededFormat(output: string | undefined, flag: string): ArtworkFormat {
  const format = formatOf(output);
  if (format) return format;
  throw new UsageError(`${flag} draws pictures, so give --output a name that ends in .svg, .png or .pdf.`);
}

/** Unless a flag asks for artwork, a PDF is sheets. `isUsual` says whether any other picture is artwork. */
export function wantsArtwork(args: ArtworkArguments, isUsual = true): boolean {
  const flag = args["answer-files"] ? "--answer-files" : args.artwork ? "--artwork" : undefined;
  const format = flag ? neededFormat(args.output, flag) : formatOf(args.output);
  if (!flag && (!format || format === "pdf" || !isUsual)) return false;
  refuseSheetOptions(args, "is for sheets, not for artwork.");
  return true;
}

export async function saveArtwork<Board>(
  args: ArtworkArguments & { readonly count: number },
  firstDay: string | undefined,
  boards: Iterable<Board>,
  subjectOf: (board: Board) => Subject,
): Promise<void> {
  function* subjects(): Generator<Subject> {
    for (const board of boards) yield subjectOf(board);
  }
  const { count, output = "" } = args;
  const run = { count, firstDay, hasAnswers: args["answer-files"] === true };
  await (await import("./artwork.js")).saveRun(subjects(), run, output, neededFormat(output, "--artwork"));
}

/** The `--output` of a `solve` that prints its text all the same. */
export const ANSWER_OUTPUT = {
  ...OUTPUT_OPTION,
  describe: "Also draw the answer in this .svg, .png or .pdf; several are numbered",
  coerce(value: string | string[]): string {
    const output = OUTPUT_OPTION.coerce(value);
    neededFormat(output, "solve --output");
    return output;
  },
} as const;

/** A puzzle with no solution is `undefined`. It has no file, and keeps its number. */
export async function saveAnswers(output: string, list: () => (Subject | undefined)[]): Promise<void> {
  if (Number(process.exitCode ?? 0) > EXIT.noSolution) return note(`${output} was not written.`);
  const answers = list();
  const names = answers.map((_, at) => numbered(output, at + 1, answers.length));
  for (const [at, name] of names.entries()) if (!answers[at]) note(`${name} was not written, as there is no solution.`);
  const files = answers.flatMap((subject, at) => (subject ? [[names[at], subject] as const] : []));
  await (await import("./artwork.js")).saveEach(files, "answer", neededFormat(output, "solve --output"));
}
