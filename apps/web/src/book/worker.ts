// All of the book's own code runs here, for the book's page, the print dialogs and artwork.
import { plainPicture } from "@puzzlestack/maze";
import { expose } from "comlink";
import * as v from "valibot";
import {
  type Book,
  BookError,
  type BookOptions,
  checkBook,
  type Fault,
  fontLoader,
  makeBook,
  pageToSvg,
  readJson,
  readPlan,
  sampleCover,
  samplePages,
} from "../../book/index.js";
import { type Order, type Source, sampleOf, zipOf } from "../artwork/zip.js";
import { sendProgress } from "../shared/workers/progress.js";
import { DRAFT, type Draft } from "./fields.js";

export type Side = "cover" | "title" | "puzzles" | "answers";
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
  readonly cover?: Uint8Array;
}

const STAGES = { puzzles: "puzzle", answers: "answer", pages: "page" };

type Typeset = Pick<Book, "pages" | "fonts">;

const fonts = fontLoader(fetchBytes);
let lastMade: Book;

async function fetchBytes({ path }: { path: string }): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error("the font could not be loaded. Check the connection, and try again.");
  return new Uint8Array(await response.arrayBuffer());
}

/** An error would lose its fields on the way to the page, so mistakes go as data. */
async function orFaults<T>(work: () => T | Promise<T>): Promise<OrFaults<T>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BookError) return { faults: error.faults };
    throw error;
  }
}

const reading = (files: Files, notes: Fault[] = []): BookOptions => ({
  onNote: (message, field = "") => notes.push({ field, message }),
  fonts,
  files: (name) => (Object.hasOwn(files, name) ? files[name] : undefined),
});

const leafOf = ({ pages, fonts }: Typeset, number: number, name?: string): Leaf => ({
  svg: pageToSvg(pages, number, fonts, name),
  proportion: pages.paper.width / pages.paper.height,
});

const api = {
  plainPicture,
  artworkSample: async (source: Source): Promise<Uint8Array[]> => sampleOf(source, await fonts()),
  artworkZip: async (order: Order): Promise<Uint8Array> => zipOf(order, await fonts()),
  /** A plan with mistakes opens too, if the form can show them. */
  async open(text: string): Promise<OrFaults<{ draft: Draft }>> {
    const read = await orFaults(() => ({ draft: readPlan(text) }));
    if ("draft" in read) return read;
    const data = await orFaults(() => readJson(text));
    return v.is(DRAFT, data) ? { draft: data } : read;
  },
  /** The plan's mistakes, and what had to be assumed in reading the user's puzzles. */
  async check(draft: Draft, files: Files): Promise<{ faults: readonly Fault[]; notes: readonly Fault[] }> {
    const notes: Fault[] = [];
    const checked = await orFaults(() => checkBook(draft, reading(files, notes)));
    return { faults: checked?.faults ?? [], notes };
  },
  /** A page of a book that has just one page's worth of one section. */
  sample: (
    draft: Draft,
    files: Files,
    index: number,
    side: Side,
  ): Promise<OrFaults<Leaf & { notes: readonly Fault[] }>> =>
    orFaults(async () => {
      const notes: Fault[] = [];
      if (side === "cover") return { ...leafOf(await sampleCover(draft, reading(files, notes)), 1, "Cover"), notes };
      const sample = await samplePages(draft, index, reading(files));
      const [{ page, answerPage = page }] = sample.pages.places;
      return { ...leafOf(sample, { title: 1, puzzles: page, answers: answerPage }[side]), notes };
    }),
  make: (plan: object, files: Files): Promise<OrFaults<Made>> =>
    orFaults(async () => {
      const book = await makeBook(plan, {
        ...reading(files),
        onProgress: ({ stage, done, total }) =>
          sendProgress({ done, total, count: `${STAGES[stage]} ${done} of ${total}` }),
      });
      lastMade = book;
      return { bytes: book.bytes, pages: book.pages.pages.length, cover: book.cover?.bytes };
    }),
  /** Of the last book that was made. Its cover is page 0. */
  page(number: number): Leaf {
    const { cover, fonts } = lastMade;
    return cover && number === 0 ? leafOf({ pages: cover.pages, fonts }, 1, "Cover") : leafOf(lastMade, number);
  },
};

export type BookApi = typeof api;
expose(api);
