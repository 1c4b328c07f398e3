// All of the book's own code runs here, for the book's page and for the print dialogs.
import { plainPicture } from "@puzzlestack/maze";
import { expose } from "comlink";
import * as v from "valibot";
import {
  BookError,
  type BookOptions,
  checkBook,
  type Fault,
  type Fonts,
  loadFonts,
  makeBook,
  type Pages,
  pageToSvg,
  readJson,
  readPlan,
  samplePages,
} from "../../book/index.js";
import { sendProgress } from "../shared/workers/progress.js";
import { DRAFT, type Draft } from "./fields.js";

export type Side = "title" | "puzzles" | "answers";
type Files = Readonly<Record<string, Uint8Array>>;
type OrFaults<T> = T | { readonly faults: readonly Fault[] };

export interface Leaf {
  readonly svg: string;
  /** Its width over its height. */
  readonly proportion: number;
}

export interface Made {
  readonly bytes: Uint8Array;
  readonly pages: number;
}

const STAGES = { puzzles: "puzzle", answers: "answer", pages: "page" };

let fonts: Fonts | undefined;
let lastMade: Pages;

async function fetchBytes({ path }: { path: string }): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error("the font could not be loaded. Check the connection, and try again.");
  return new Uint8Array(await response.arrayBuffer());
}

/** An error would lose its fields on the way to the page, so mistakes go as data. */
async function withFonts<T>(work: (fonts: Fonts) => T | Promise<T>): Promise<OrFaults<T>> {
  fonts ??= await loadFonts(fetchBytes);
  try {
    return await work(fonts);
  } catch (error) {
    if (error instanceof BookError) return { faults: error.faults };
    throw error;
  }
}

const reading = (files: Files, fonts: Fonts): BookOptions => ({
  fonts,
  files: (name) => (Object.hasOwn(files, name) ? files[name] : undefined),
});

const leafOf = (pages: Pages, number: number, fonts: Fonts): Leaf => ({
  svg: pageToSvg(pages, number, fonts),
  proportion: pages.paper.width / pages.paper.height,
});

const api = {
  plainPicture,
  /** A plan with mistakes opens too, if the form can show them. */
  async open(text: string): Promise<OrFaults<{ draft: Draft }>> {
    const read = await withFonts(() => ({ draft: readPlan(text) }));
    if ("draft" in read) return read;
    const data = await withFonts(() => readJson(text));
    return v.is(DRAFT, data) ? { draft: data } : read;
  },
  /** The plan's mistakes, and what had to be assumed in reading the user's puzzles. */
  async check(draft: Draft, files: Files): Promise<{ faults: readonly Fault[]; notes: readonly Fault[] }> {
    const notes: Fault[] = [];
    const onNote = (message: string, field = ""): unknown => notes.push({ field, message });
    const checked = await withFonts((fonts) => checkBook(draft, { ...reading(files, fonts), onNote }));
    return { faults: checked?.faults ?? [], notes };
  },
  /** A page of a book that has just one page's worth of one section. */
  sample: (draft: Draft, files: Files, index: number, side: Side): Promise<OrFaults<Leaf>> =>
    withFonts((fonts) => {
      const pages = samplePages(draft, index, reading(files, fonts));
      const [{ page, answerPage = page }] = pages.places;
      return leafOf(pages, { title: 1, puzzles: page, answers: answerPage }[side], fonts);
    }),
  make: (plan: object, files: Files): Promise<OrFaults<Made>> =>
    withFonts(async (fonts) => {
      const { bytes, pages } = await makeBook(plan, {
        ...reading(files, fonts),
        onProgress: ({ stage, done, total }) =>
          sendProgress({ done, total, count: `${STAGES[stage]} ${done} of ${total}` }),
      });
      lastMade = pages;
      return { bytes, pages: pages.pages.length };
    }),
  /** Of the last book that was made. */
  page: (number: number): Leaf => leafOf(lastMade, number, fonts as Fonts),
};

export type BookApi = typeof api;
expose(api);
