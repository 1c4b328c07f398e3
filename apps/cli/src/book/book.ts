import { readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Daily, readChoice, type Seed } from "@puzzlestack/stack/puzzle";
import * as books from "@puzzlestack/web/book";
import { decoder } from "../shared/decoder.js";
import { isStdout, promisesOtherThan } from "../shared/destination.js";
import { openFile, openInput, readBytes } from "../shared/input.js";
import { flagOf } from "../shared/options.js";
import { plural, printLines } from "../shared/output.js";
import { createProgress } from "../shared/progress.js";
import { EXIT, explainSystemError, note, noteOnce, raiseExit, UsageError } from "../shared/report.js";
import { allOrNone, deliver } from "../shared/save-file.js";

export interface BookArguments {
  readonly input?: string;
  readonly output: string;
  readonly cover?: string;
  readonly seed?: Seed;
  readonly json?: boolean;
}

const STAGES = { puzzles: "Making puzzles", answers: "Solving and drawing", pages: "Writing pages" };

/** The site that `serve` serves has the same fonts, so the package holds them once. */
export const fonts = books.fontLoader(({ path }) => readFile(new URL(`site/${path}`, import.meta.url)));

function setUp(): books.BookOptions {
  const progress = createProgress("");
  return { fonts, decoder, onProgress: (made) => progress(made, STAGES[made.stage]) };
}

function readBeside(folder: string, name: string): Uint8Array {
  const path = resolve(folder, name);
  const { size = 0 } = openFile(path);
  let obstacle = `it is not a file of up to ${books.LIMITS.fontBytes / 1e6} MB`;
  try {
    if (statSync(path).isFile() && size <= books.LIMITS.fontBytes) return readFileSync(path);
  } catch (error) {
    obstacle = explainSystemError(error);
  }
  throw new books.BookError("bad-plan", `cannot read ${path}: ${obstacle}.`);
}

function tell({ listing, pages, seed }: books.Book, output: string | undefined): void {
  const size = `${plural(listing.length, "puzzle")} on ${plural(pages.pages.length, "page")}`;
  note(`Wrote ${size}${isStdout(output) ? "" : ` to ${output}`}${seed ? `, with the seed ${seed}` : ""}.`);
}

function sayCover({ paper }: books.Pages, file: string): string {
  const [width, height] = [paper.width, paper.height].map((points) => +(points / 72).toFixed(3));
  return `Wrote the cover to ${file}: ${width} x ${height} inches, with its bleed.`;
}

export async function book({ output, cover, seed, json, ...args }: BookArguments): Promise<void> {
  if (promisesOtherThan(".pdf", output)) throw new UsageError("a book is a PDF. Use --output F.pdf.");
  if (isStdout(output) && (json || process.stdout.isTTY))
    throw new UsageError(`a PDF cannot share stdout with ${json ? "--json" : "a terminal"}. Use --output F.pdf.`);
  if (
    cover !== undefined &&
    (isStdout(cover) || promisesOtherThan(".pdf", cover) || resolve(cover) === resolve(output))
  )
    throw new UsageError("the cover is a PDF of its own. Use --cover cover.pdf.");
  const input = openInput(args.input);
  const files = (name: string): Uint8Array => readBeside(dirname(input.path ?? "."), name);
  const onNote = (words: string, field?: string): void => noteOnce([field, words].filter(Boolean).join(": "));
  try {
    const plan = books.readPlan(await readBytes(input));
    const wanted = { ...plan, seed: seed ?? plan.seed, cover: cover === undefined ? plan.cover : (plan.cover ?? {}) };
    const made = await books.makeBook(wanted, { ...setUp(), files, onNote });
    await allOrNone(async () => {
      if (cover !== undefined && made.cover) await deliver(cover, [made.cover.bytes]);
      await deliver(output, [made.bytes]);
    });
    tell(made, output);
    if (made.cover)
      note(cover === undefined ? "For the plan's cover, add --cover F.pdf." : sayCover(made.cover.pages, cover));
    if (json) await printLines(made.listing.map((listed) => JSON.stringify(listed)));
  } catch (error) {
    if (!(error instanceof books.BookError)) throw error;
    for (const line of error.message.split("\n")) note(`${input.name}: ${line}`);
    raiseExit(EXIT.badInput);
  }
}

/** As JSON, from which a plan's `words` can be copied. */
export async function phrases(name: string): Promise<void> {
  const language = readChoice(name, books.LANGUAGES);
  if (!language) throw new UsageError(`the language is one of ${books.LANGUAGES.join(", ")}, not "${name}".`);
  await printLines([JSON.stringify(books.CATALOGUES[language], null, 2)]);
}

/** A fault in the plan that the flags stand for, told by its flag. */
function byFlag({ field, message }: books.Fault): string {
  const name = flagOf(field.replace(/^sections(\[0\]\.?)?/, ""));
  return name ? `--${name}: ${message}` : message;
}

export async function sheets(
  draft: { readonly seed?: Seed },
  section: object,
  output: string | undefined,
  mask?: Uint8Array,
  firstDaily?: Daily,
): Promise<void> {
  const { seed = books.pickSeed() } = draft;
  try {
    // With the seed as its own, the section deals what the command prints as text.
    const plan = { ...draft, form: "sheets", seed, sections: ["puzzles" in section ? section : { ...section, seed }] };
    const made = await books.makeBook(plan, { ...setUp(), files: () => mask, allowsRepeats: true, firstDaily });
    await deliver(output, [made.bytes]);
    tell(made, output);
  } catch (error) {
    throw error instanceof books.BookError ? new UsageError(error.faults.map(byFlag).join("\n")) : error;
  }
}
