// Plan → contents → pages → PDF.
import type { Decoder } from "@puzzlestack/maze";
import { checkIn } from "@puzzlestack/stack/puzzle";
import type { PuzzleKind } from "./contents.js";
import { BookError } from "./error.js";
import type { FontBytes } from "./font-files.js";
import { layOut } from "./layout/index.js";
import type { Pages } from "./page.js";
import { openFonts, writePdf } from "./pdf/index.js";
import { type CollectOptions, collect } from "./plan/collect.js";
import { withPlainPictures } from "./plan/pictures.js";
import { type PlanInput, readPlan } from "./plan/plan.js";

export interface BookOptions extends CollectOptions {
  readonly fonts: FontBytes;
  /** Without it, a picture must be a PNG or a JPEG. */
  readonly decoder?: Decoder;
}

export interface Listed {
  readonly number: number;
  readonly page: number;
  readonly answerPage?: number;
  readonly kind: PuzzleKind;
  readonly label: string;
  /** As its package reads it. */
  readonly puzzle: string;
}

export interface Book {
  readonly bytes: Uint8Array;
  readonly pages: Pages;
  readonly listing: readonly Listed[];
  /** The plan's, or the one that was picked, if it decides any puzzle. */
  readonly seed?: string;
}

/** The same plan and seed give the same bytes. Throws a {@link BookError} for a plan that cannot be met. */
export async function makeBook(input: PlanInput, options: BookOptions): Promise<Book> {
  const [plan, fonts] = [readPlan(input), openFonts(options.fonts)];
  const files = options.decoder ? await withPlainPictures(plan, options.files, options.decoder) : options.files;
  const contents = collect(plan, fonts.missing, { ...options, files });
  const pages = layOut(contents, fonts.measure);
  const onPage = (done: number, total: number): void => checkIn(options, BookError, { stage: "pages", done, total });
  const listing = contents.sections
    .flatMap(({ kind, entries }) => entries.map(({ label, text }) => ({ kind, label, puzzle: text })))
    .map((entry, at) => ({ number: at + 1, ...pages.places[at], ...entry }));
  return { bytes: await writePdf(pages, fonts, { onPage }), pages, listing, seed: contents.seed };
}
