// All of the book's own code runs here, for the book's page and for the print dialogs.
import { plainPicture } from "@puzzlestack/maze";
import { expose } from "comlink";
import * as v from "valibot";
import {
  BookError,
  type CollectOptions,
  collect,
  type Fault,
  loadFonts,
  makeBook,
  readPlan,
} from "../../book/index.js";
import { layOut } from "../../book/layout/index.js";
import type { Pages } from "../../book/page.js";
import { type Fonts, openFonts, pageToSvg } from "../../book/pdf/index.js";
import { checkPlan } from "../../book/plan/check.js";
import { jobOf } from "../../book/plan/collect.js";
import { readJson } from "../../book/plan/json.js";
import { isOwn } from "../../book/plan/plan.js";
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

async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error("the font could not be loaded. Check the connection, and try again.");
  return new Uint8Array(await response.arrayBuffer());
}

/** An error would lose its fields on the way to the page, so mistakes go as data. */
async function withFonts<T>(work: (fonts: Fonts) => T | Promise<T>): Promise<OrFaults<T>> {
  fonts ??= openFonts(await loadFonts(fetchBytes));
  try {
    return await work(fonts);
  } catch (error) {
    if (error instanceof BookError) return { faults: error.faults };
    throw error;
  }
}

const reading = (files: Files): CollectOptions => ({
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
    const job = jobOf({ ...reading(files), onNote });
    const checked = await withFonts(({ missing }) => checkPlan(readPlan(draft), job, missing));
    return { faults: "faults" in checked ? checked.faults : [], notes };
  },
  /** A page of a book that has just one page's worth of one section. */
  async sample(draft: Draft, files: Files, index: number, side: Side): Promise<OrFaults<Leaf>> {
    const drawn = await withFonts((fonts) => {
      const { sections, seed = 0, ...look } = readPlan(draft);
      const section = sections[index];
      const count = isOwn(section) && !section.count ? undefined : Math.min(section.count ?? 1, section.perPage ?? 2);
      const contents = collect({ ...look, seed, sections: [{ ...section, count }] }, fonts.missing, reading(files));
      const pages = layOut(contents, fonts.measure);
      const [{ page, answerPage = page }] = pages.places;
      return leafOf(pages, { title: 1, puzzles: page, answers: answerPage }[side], fonts);
    });
    if (!("faults" in drawn)) return drawn;
    const placed = (fault: Fault): Fault => ({
      ...fault,
      field: fault.field.replace("sections[0]", `sections[${index}]`),
    });
    return { faults: drawn.faults.map(placed) };
  },
  make: (plan: object, files: Files): Promise<OrFaults<Made>> =>
    withFonts(async (fonts) => {
      const { bytes, pages } = await makeBook(plan, {
        ...reading(files),
        fonts: fonts.bytes,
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
