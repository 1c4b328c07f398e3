// The whole book: making it, leafing through it and saving it.
import { effect, signal } from "@preact/signals";
import { download } from "../shared/storage/download.js";
import { bookWorker, fileNameOf } from "../shared/workers/book.js";
import { Work } from "../shared/workers/work.js";
import { draft, files, type Kept, plans } from "./draft.js";
import { faults } from "./proof.js";
import type { Leaf, Made } from "./worker.js";

/** It keeps the pages of the last book. */
const maker = bookWorker();

export const view = signal<"plan" | "preview">("plan");
/** It is there for as long as the plan is unchanged. */
export const made = signal<Made | undefined>(undefined);
export const pageNumber = signal(1);
export const leaf = signal<Leaf | undefined>(undefined);

export const work = new Work({
  revision: () => 0,
  stopWorkers: () => maker.stop(),
  onFailure({ message }) {
    faults.value = [{ field: "", message }];
  },
});

/** The plan that `made` and `work` are for. */
let followed: Kept | undefined;

/** Returns the way to stop. */
export const dropOutdatedBook = (): (() => void) =>
  effect(() => {
    if (followed === plans.value) return;
    followed = plans.value;
    work.cancel();
    [made.value, leaf.value] = [undefined, undefined];
  });

/** The cover counts as page 0. */
export const firstPageOf = ({ cover }: Made): number => (cover ? 0 : 1);

let isTurning = false;

/** Pages that the slider passes over while one is drawn are skipped. */
export async function turnTo(number: number): Promise<void> {
  pageNumber.value = number;
  if (isTurning) return;
  isTurning = true;
  const book = made.value;
  const drawn = await maker.call((api) => api.page(number));
  isTurning = false;
  if (made.value !== book) return;
  leaf.value = drawn;
  if (pageNumber.value !== number) await turnTo(pageNumber.value);
}

export function showMistake(): void {
  view.value = "plan";
  setTimeout(() => {
    const first = document.querySelector(".book-form .fault");
    first?.scrollIntoView({ block: "center" });
    first?.parentElement?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  });
}

export function make(): Promise<void> {
  return work.run(
    "Making the book",
    (onProgress) => maker.call((api) => api.make(draft.value, files.value), onProgress),
    (answer) => {
      if ("faults" in answer) {
        faults.value = answer.faults;
        return showMistake();
      }
      [made.value, view.value, faults.value, isTurning] = [answer, "preview", [], false];
      void turnTo(firstPageOf(answer));
    },
  );
}

export const saveCover = (bytes: Uint8Array): void =>
  download(fileNameOf(draft.value.title, "pdf").replace(/\.pdf$/, "-cover.pdf"), bytes, "application/pdf");

export const saveBook = ({ bytes }: Made): void =>
  download(fileNameOf(draft.value.title, "pdf"), bytes, "application/pdf");
