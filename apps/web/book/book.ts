// Plan → contents → pages → PDF.
import { type Decoder, pictureFormat, plainPicture } from "@puzzlestack/maze";
import { addDays, checkIn, type Daily } from "@puzzlestack/stack/puzzle";
import type { Contents, PuzzleKind } from "./contents.js";
import { layOutCover, SAMPLES } from "./cover/index.js";
import { BookError } from "./error.js";
import { layOut } from "./layout/index.js";
import { checkBinding } from "./layout/print.js";
import type { Pages } from "./page.js";
import type { FontLoader, Fonts } from "./pdf/fonts.js";
import { writePdf } from "./pdf/write.js";
import { coverOf, logoOf, withOwnFonts } from "./plan/assets.js";
import { checkPlan } from "./plan/check.js";
import { type CollectOptions, collect, jobOf } from "./plan/collect.js";
import { filesOf, isOwn, type Plan, type PlanInput, readPlan } from "./plan/plan.js";

export interface BookOptions extends CollectOptions {
  readonly fonts: FontLoader;
  /** Without it, a picture must be a PNG or a JPEG. */
  readonly decoder?: Decoder;
  /** Says that each section's puzzles are the dailies from this one on. */
  readonly firstDaily?: Daily;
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
  /** What its pages are set in. */
  readonly fonts: Fonts;
  /** If the plan has one. It is one page, in the same fonts. */
  readonly cover?: Pick<Book, "bytes" | "pages">;
  readonly listing: readonly Listed[];
  /** The plan's, or the one that was picked, if it decides any puzzle. */
  readonly seed?: string;
}

/** The plan's files, with each picture as one that the maze package decodes itself. A fault waits until its file is asked for. */
async function withPlainPictures(
  plan: Plan,
  files: CollectOptions["files"],
  decoder: Decoder,
): Promise<CollectOptions["files"]> {
  const changed = new Map<string, () => Uint8Array>();
  for (const name of filesOf(plan)) {
    try {
      const bytes = files?.(name);
      if (!bytes || !pictureFormat(bytes)) continue;
      const plain = await plainPicture(bytes, decoder);
      if (plain !== bytes) changed.set(name, () => plain);
    } catch (error) {
      changed.set(name, () => {
        throw error;
      });
    }
  }
  return (name) => (changed.get(name) ?? files)?.(name);
}

const fontsFor = async (plan: Plan, options: BookOptions): Promise<Fonts> =>
  withOwnFonts(await options.fonts(plan.design), plan, jobOf(options));

/** Throws every mistake that shows before any puzzle is made. */
export async function checkBook(input: PlanInput, options: BookOptions): Promise<undefined> {
  const plan = readPlan(input);
  logoOf(plan, jobOf(options));
  checkPlan(plan, jobOf(options), (await fontsFor(plan, options)).missing);
}

/** The pages of a book that has just one page's worth of one section. Its mistakes name the section's own place. */
export async function samplePages(
  input: PlanInput,
  index: number,
  options: BookOptions,
): Promise<Pick<Book, "pages" | "fonts">> {
  const plan = readPlan(input);
  const { sections, seed = 0, ...look } = plan;
  const [section, fonts] = [sections[index], await fontsFor(plan, options)];
  const count = isOwn(section) && !section.count ? undefined : Math.min(section.count ?? 1, section.perPage ?? 2);
  try {
    const contents = collect({ ...look, seed, sections: [{ ...section, count }] }, fonts.missing, options);
    return { pages: layOut(contents, fonts.measure), fonts };
  } catch (error) {
    if (!(error instanceof BookError)) throw error;
    const faults = error.faults.map(({ field, message }) => ({
      field: field.replace("sections[0]", `sections[${index}]`),
      message,
    }));
    throw new BookError(error.code, faults);
  }
}

/** The cover of a book that repeats a few puzzles, and so has nearly the real one's thickness without the wait. */
export async function sampleCover(input: PlanInput, options: BookOptions): Promise<Pick<Book, "pages" | "fonts">> {
  const plan = readPlan(input);
  const [fonts, { sections, seed = 0 }] = [await fontsFor(plan, options), plan];
  const most = Math.ceil(SAMPLES / sections.length);
  const few = sections.map((each) => (isOwn(each) ? each : { ...each, count: Math.min(each.count ?? 1, most) }));
  const sample = collect({ ...plan, seed, sections: few }, fonts.missing, options);
  const filled = sample.sections.map(({ entries, ...section }, index) => {
    const length = sections[index].count ?? entries.length;
    return { ...section, entries: Array.from({ length }, (_, at) => entries[at % entries.length]) };
  });
  const contents = { ...sample, sections: filled };
  const count = layOut(contents, fonts.measure).pages.length;
  return { pages: layOutCover(contents, count, fonts.measure, coverOf(plan, jobOf(options))), fonts };
}

/** A daily is labelled as on the page: by its day and its own level, which for a maze is its size and not its score. */
function dated(contents: Contents, first: Daily | undefined): Contents {
  if (!first) return contents;
  const level = contents.say(`level.${first.level}`);
  const sections = contents.sections.map((section) => ({
    ...section,
    entries: section.entries.map((entry, at) => ({ ...entry, label: `${addDays(first.day, at)} · ${level}` })),
  }));
  return { ...contents, sections };
}

/** The same plan and seed give the same bytes. Throws a {@link BookError} for a plan that cannot be met. */
export async function makeBook(input: PlanInput, options: BookOptions): Promise<Book> {
  const plan = readPlan(input);
  const fonts = await fontsFor(plan, options);
  const files = options.decoder ? await withPlainPictures(plan, options.files, options.decoder) : options.files;
  const look = plan.cover && coverOf(plan, jobOf({ ...options, files }));
  const contents = dated(collect(plan, fonts.missing, { ...options, files }), options.firstDaily);
  const pages = layOut(contents, fonts.measure);
  if (contents.isForPrint) checkBinding(pages.pages.length, contents.paper, look?.stock);
  const sheet = look && layOutCover(contents, pages.pages.length, fonts.measure, look);
  const cover = sheet && { pages: sheet, bytes: await writePdf(sheet, fonts) };
  const onPage = (done: number, total: number): void => checkIn(options, BookError, { stage: "pages", done, total });
  const listing = contents.sections
    .flatMap(({ kind, entries }) => entries.map(({ label, text }) => ({ kind, label, puzzle: text })))
    .map((entry, at) => ({ number: at + 1, ...pages.places[at], ...entry }));
  return { bytes: await writePdf(pages, fonts, { onPage }), pages, fonts, cover, listing, seed: contents.seed };
}
